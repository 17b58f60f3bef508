"""Tell a past verb from the noun that is spelt like it, by whether its clause has another predicate.

أكل is "he ate" and "eating". The tagger sees only two words to each side, and the answer may lie further off.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser
from unlgen.languages.ar.spelling import fold

_COMMON = 3.0
"""The score of a reading that is a common word."""
_NAMES = ("X", "PROPN")
_LONGEST_SUBJECT = 4


def settle_predicate(words: Sequence[str], tags: list[str], analyser: Analyser) -> None:
    """Mend the tags of the first clause, in place."""
    end = len(list(takewhile(lambda tag: tag != "PUNCT", tags)))
    first = int(tags[:1] == ["CCONJ"])
    verbs = [n for n in range(end) if tags[n] in ("VERB", "AUX")]

    def is_definite(n: int) -> bool:
        return words[n].startswith(ARTICLE) or tags[n] in (*_NAMES, "PRON")

    # An indefinite adjective cannot modify a definite noun, and with no accusative alef it is no adverb.
    has_predicate = any(
        tags[n] == "ADJ" and is_definite(n - 1) and not is_definite(n) and not words[n].endswith("ا")
        for n in range(first + 1, end)
    )
    for n in range(first, min(first + _LONGEST_SUBJECT, end - 1)):
        if not (is_definite(n + 1) or tags[n + 1] == "ADP") or (n > first and not is_definite(n - 1)):
            continue
        readings = analyser.readings(words[n][: LONGEST_WORD + 1])
        common = (x.lemma for x in readings if x.pos == "VERB" and x.score > _COMMON)
        verb = next((lemma for lemma in common if fold(lemma) == fold(words[n])), "")
        if not verb or tags[n] not in ("NOUN", "VERB"):
            continue
        is_act = analyser.verb_of(verb) == verb and "person" not in analyser.lexicon.kinds(verb, "NOUN")
        if not verbs and not has_predicate and (is_act or (n == first and tags[n + 1] in _NAMES)):
            tags[n] = "VERB"
        elif verbs == [n] == [first] and has_predicate and is_act and end - n < _LONGEST_SUBJECT + 1:
            tags[n] = "NOUN"
        return
