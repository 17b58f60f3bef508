"""Split conjunctions, prepositions and pronouns off a token.

Every way to split it is listed, and a log-linear model picks one by what is known of the word that is left.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from unlgen.languages.ar.knowledge import REMEMBERED_WORDS, knowledge
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser
from unlgen.languages.ar.spelling import fold, is_arabic

_COMMON = 8
"""A count in the treebank."""
_AGAINST_A_WORD, _PLAIN, _AUTHORED = 0.5, 1.0, 1.0
"""The evidence that a name needs, the score of a plain reading, and what that adds to a split."""


class Split(NamedTuple):
    before: tuple[str, ...]
    stem: str
    """The main word, spelt as it is alone."""
    after: tuple[str, ...] = ()
    change: str = ""
    """How its spelling was restored."""

    @property
    def places(self) -> list[str]:
        """What each word is in the token. The parts of a fused word need be no pronouns."""
        last = (
            ["host", "suffix"] if self.after and " " not in self.change else ["stem"] * (1 + len(self.after))
        )
        return ["prefix"] * len(self.before) + last

    @property
    def words(self) -> tuple[str, ...]:
        return *self.before, self.stem, *self.after


def splits(token: str) -> Iterator[Split]:
    """Yield each way to split a bare token. The first leaves it whole."""
    clitics = knowledge()["clitics"]
    for conjunction in ("", *clitics["conjunctions"]):
        for particle in ("", *clitics["particles"]):
            before = tuple(filter(None, (conjunction, particle)))
            if not (token.startswith(conjunction + particle) and (rest := token[len(before) :])):
                continue
            if len(rest) > 1 or not before:
                yield Split(before, rest)
            if fused := clitics["fused"].get(fold(rest)):
                first, *others = fused.split()
                yield Split(before, first, tuple(others), fused)
            if particle == rest[0] == "ل" and len(rest) > 2:
                yield Split(before, "ا" + rest, (), ARTICLE)
                yield Split(before, ARTICLE + rest, (), ARTICLE + "ل")
            for pronoun in clitics["pronouns"]:
                stem = rest.removesuffix(pronoun)
                if stem != rest and (len(stem) > 1 or (stem in ("ب", "ل") and not particle)):
                    yield Split(before, stem, (pronoun,))
                    for old, new in clitics["restored"]:
                        if stem.endswith(old):
                            yield Split(before, stem.removesuffix(old) + new, (pronoun,), new)


def split_features(split: Split, count: int, tag: str, hint: str) -> list[str]:
    """Describe a split whose stem the treebank has `count` times, mostly with `tag`."""
    stem, often = fold(split.stem), min(count.bit_length(), 5)
    start, end = "".join(split.before), "".join(split.after)
    last, kind = start[-1:], f"{len(start)}{bool(end):d}"
    return [
        *(
            f"a{start} {end} {split.change}",
            f"c{often} {kind}",
            f"ch{often} {hint.isupper():d}{bool(hint):d}",
        ),
        *(
            f"n{min(len(stem), 7)} {kind} {often > 0:d}",
            f"st{last} {tag}",
            f"sh{last} {hint}",
            f"h{hint} {kind}",
        ),
        *(f"et{end} {tag}", f"eh{end} {hint}", f"x{split.change} {often} {hint}", f"o{end} {often}"),
        *(f"s{last} {stem[0]}", f"ss{last} {stem[:2]}", f"sss{last} {stem[:3]} {often > 0:d}"),
        *(f"e{end} {stem[-1]}", f"ee{end} {stem[-2:]} {often > 0:d}", f"d{stem.startswith(ARTICLE):d} {end}"),
    ]


class Splitter:
    """`model` has the features' `weights`, each count and tag of the treebank's `words`, and `exceptions`."""

    def __init__(self, model: Mapping[str, Any], analyser: Analyser) -> None:
        self._weights, self._words, self._exceptions = (model[x] for x in ("weights", "words", "exceptions"))
        self._analyser, self._as_name = analyser, analyser.lexicon.names.evidence
        self._remembered = lru_cache(REMEMBERED_WORDS)(self._split)

    def split(self, token: str) -> Split:
        is_word = len(token) <= LONGEST_WORD and is_arabic(token)
        return self._remembered(token) if is_word else Split((), token)

    def _split(self, token: str) -> Split:
        ways = list(splits(token))
        if fused := [way for way in ways if " " in way.change and len(way.before) < 1 + (token[0] == "و")]:
            return fused[0]
        if fold(token) in self._analyser.names and len(token) > 3:
            return ways[0]
        if fold(token) in self._exceptions:
            return ways[int(self._exceptions[fold(token)])]
        best = max(ways, key=self._score)
        count = self._words.get(fold(best.stem), (0,))[0]
        if count >= _COMMON or len(token) <= 3 or self._is_authored(best.stem):
            return best
        # The treebank has few foreign names, and many start with the letter of a clitic.
        is_word = count or self._analyser.hint(best.stem).isupper()
        if self._as_name(token) > _AGAINST_A_WORD * bool(is_word):
            return ways[0]
        return best if is_word else self._split_unknown(token, ways) or best

    def _split_unknown(self, token: str, ways: Sequence[Split]) -> Split | None:
        """The token may be a negated verb with its space left out, or a clitic and a name."""
        clitics = knowledge()["clitics"]
        for way in (x for x in ways if not x.after and set(x.before) <= {"و", "ف"} and len(x.stem) > 4):
            verb = self.split(way.stem[2:]) if way.stem[:2] in clitics["negators"] else None
            if verb and not verb.before and "V" in self._analyser.hint(verb.stem):
                return verb._replace(before=(*way.before, way.stem[:2]))
        is_prefixed = token[0] in "ولب" and self._as_name(token[1:]) > _AGAINST_A_WORD
        return Split((token[0],), token[1:]) if is_prefixed or re.match(clitics["no_name"], token) else None

    def _is_authored(self, word: str) -> bool:
        return any(x.score > _PLAIN and self._analyser.is_authored(x) for x in self._analyser.readings(word))

    def _score(self, split: Split) -> float:
        stem, hint = fold(split.stem), self._analyser.hint(split.stem)
        # The counts ignore hamzas, so a restored word that only its hamza makes unlikely has none.
        is_other = split.change and hint.islower() and hint != self._analyser.hint(stem)
        count, tag = (0, "") if is_other else self._words.get(stem, (0, ""))
        score: float = sum(self._weights.get(x, 0.0) for x in split_features(split, count, tag, hint))
        return score + _AUTHORED * self._is_authored(split.stem)
