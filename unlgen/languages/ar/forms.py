"""The features that a word shows by its letters and any written vowels, by ``lexicons/ar/forms.yaml``.

No model sees the vowels, so they change a graph only through what is here.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from unlgen.languages.ar.knowledge import REMEMBERED_WORDS, Features, knowledge, read_features
from unlgen.languages.ar.morphology import LONGEST_WORD
from unlgen.languages.ar.spelling import bare, vowels
from unlgen.parse import Token


@lru_cache(REMEMBERED_WORDS)
def shown(table: str, **facts: str) -> Features:
    """Return what the rows of a table say of a word. A later row overrules an earlier one."""
    fitting = (
        row["then"]
        for row in knowledge()[table]
        if all(re.search(row[name], fact) for name, fact in facts.items() if name in row)
    )
    return read_features("|".join(fitting))


def features_of(word: Token, written: str, context: str, *, is_first: bool) -> Features:
    """`context` has the features that a model predicted. The vowels may also give the word its sense."""
    # Before a pronoun, a word may be written a letter shorter.
    marks, place = vowels(written).ljust(len(word.form), "-")[:LONGEST_WORD], "first" if is_first else "later"
    facts = {"pos": word.upos, "word": f"{word.form} {word.lemma}"[: 2 * LONGEST_WORD], "feats": word.feats}
    features = shown("defaults", context=context, **facts) | read_features(word.feats)
    features |= shown("readings", vowels=marks.lower(), place=place, **facts)
    row, start = _homographs().get((word.lemma, word.upos)), word.form.find(word.lemma)
    if row and start >= 0 and features.get("Aspect") != "Imp" and features.get("Voice") != "Pass":
        own = marks[start : start + len(word.lemma) - 1].replace("-", ".")
        own = own[:1].lower().replace("~", ".") + own[1:].replace("~", "[A-Z]")  # As after the article.
        fitting = [english for spelt, english in row.items() if re.match(own, vowels(spelt))]
        word.sense = fitting[0] if 0 < len(fitting) < len(row) else word.sense
    return features


@cache
def _homographs() -> dict[tuple[str, str], dict[str, str]]:
    rows = knowledge()["homographs"].items()
    return {(bare(next(iter(row))), pos): row for pos, listed in rows for row in listed}
