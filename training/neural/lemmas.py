"""Learn the tables of `unlgen.neural.lemmas` from a treebank and a dictionary."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from os.path import commonprefix
from typing import Any

from training.neural.corpus import Word
from unlgen.neural.lemmas import LONGEST_ENDING, Lemmas
from unlgen.neural.pieces import plain

_MIN_TYPES = 3
_MIN_USES = 3


def learn(
    treebank: Iterable[Word], inflected: Iterable[Word], headwords: dict[str, list[str]]
) -> dict[str, Any]:
    """`inflected` are a dictionary's forms. They teach no edits, and correct only the rare verbs."""
    seen: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for word in treebank:
        # A noun's initial stands for whatever its one text was about.
        is_initial = word.upos == "NOUN" and len(word.form.rstrip(".")) == 1 and len(word.lemma) > 2
        if word.lemma and "Typo" not in word.feats and not is_initial:
            seen[plain(word.form), word.upos, word.xpos][word.lemma] += 1
    lemmas = {key: counts.most_common(1)[0][0] for key, counts in seen.items()}
    capitals: Counter[str] = Counter()
    endings: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for (form, upos, xpos), lemma in lemmas.items():
        if form[0].isupper():
            capitals[f"{upos}/{xpos}"] += 1 if lemma[0].isupper() else -1
        form, lemma = form.lower(), lemma.lower()
        if stem := len(commonprefix([form, lemma])):  # noqa: RUF071
            for length in range(len(form) - stem, min(LONGEST_ENDING, len(form)) + 1):
                endings[f"{upos}/{xpos} {form[len(form) - length :]}"][len(form) - stem, lemma[stem:]] += 1
    edits = {
        ending: [edit for edit, count in counts.most_common(4) if count >= 0.05 * counts.total()]
        for ending, counts in sorted(endings.items())
        if counts.total() >= _MIN_TYPES
    }
    cased = sorted(kind for kind, balance in capitals.items() if balance > 0)
    table = Lemmas({}, edits, cased, {upos: frozenset(words) for upos, words in headwords.items()})
    listed = {(word.form, word.upos, word.xpos): word.lemma for word in inflected}
    slips = [key for key in lemmas if key[1] == "VERB" and seen[key].total() < _MIN_USES and key in listed]
    lemmas = listed | lemmas | {key: listed[key] for key in slips}
    # Lower-case forms come first, as they also answer for the others.
    for (form, upos, xpos), lemma in sorted(lemmas.items(), key=lambda item: not item[0][0].islower()):
        if table.find(form, upos, xpos) != lemma:
            table.irregular[f"{upos}/{xpos} {form}"] = lemma
    return asdict(table) | {"dictionary": headwords}
