"""Split conjunctions, prepositions and pronouns off a token.

Every way to split it is listed, and a log-linear model picks one by what is known of the word that is left.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from unlgen.languages.ar.knowledge import knowledge
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser
from unlgen.languages.ar.spelling import fold, is_arabic

_REMEMBERED_TOKENS = 1 << 15
_RARE = 8
"""A count in the treebank."""


class Split(NamedTuple):
    before: tuple[str, ...]
    stem: str
    """The main word, spelt as it is alone."""
    after: tuple[str, ...] = ()
    change: str = ""
    """How its spelling was restored."""

    @property
    def is_fused(self) -> bool:
        return " " in self.change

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

    def __init__(self, model: Mapping[str, Mapping[str, object]], analyser: Analyser) -> None:
        self._negators = knowledge()["clitics"]["negators"]
        self._names = frozenset(map(fold, analyser.lexicon.authored_lemmas["PROPN"]))
        self._weights: Mapping[str, float] = model["weights"]  # type: ignore[assignment]
        self._words: Mapping[str, tuple[int, str]] = model["words"]  # type: ignore[assignment]
        self._exceptions: Mapping[str, int] = model["exceptions"]  # type: ignore[assignment]
        self._hint, self._analyser = analyser.hint, analyser
        self._as_name = analyser.lexicon.names.evidence
        self._remembered = lru_cache(_REMEMBERED_TOKENS)(self._split)

    def split(self, token: str) -> Split:
        return self._remembered(token) if len(token) <= LONGEST_WORD else Split((), token)

    def _split(self, token: str) -> Split:
        ways = list(splits(token)) if is_arabic(token) else [Split((), token)]
        if fused := [way for way in ways if way.is_fused and len(way.before) < 1 + (token[0] == "و")]:
            return fused[0]
        if fold(token) in self._names and len(token) > 3:
            return ways[0]
        if (number := self._exceptions.get(fold(token))) is not None:
            return ways[number]
        best = max(ways, key=self._score) if len(ways) > 1 else ways[0]
        if not is_arabic(token):
            return best
        if not self._is_word(stem := fold(best.stem)):
            return self._split_unknown(token, ways, best)
        # The treebank has few foreign names, and many start with the letter of a clitic.
        is_rare = best != ways[0] and self._words.get(stem, (0, ""))[0] < _RARE and len(token) > 3
        if is_rare and not any(map(self._analyser.is_authored, self._analyser.readings(best.stem))):
            return ways[0] if self._as_name(token) > 0.5 else best
        return best

    def _split_unknown(self, token: str, ways: Sequence[Split], best: Split) -> Split:
        """The token may be a name, a negated verb with its space left out, or a clitic and a name."""
        if self._as_name(token) > 0.5:
            return ways[0]
        for way in (x for x in ways if not x.after and set(x.before) <= {"و", "ف"} and len(x.stem) > 4):
            negator, verb = way.stem[:2], self.split(way.stem[2:]) if way.stem[:2] in self._negators else None
            if verb and not verb.before and "V" in self._hint(verb.stem):
                return verb._replace(before=(*way.before, negator))
        for way in (x for x in ways if len(x.before) == 1 and not x.after and len(x.stem) > 3):
            if way.before != ("س",) and (fold(way.stem) in self._names or self._as_name(way.stem) > 0.5):
                return way
        return ways[0] if self._as_name(token) else best

    def _is_word(self, word: str) -> bool:
        return fold(word) in self._words or self._hint(word).isupper()

    def _score(self, split: Split) -> float:
        stem, hint = fold(split.stem), self._hint(split.stem)
        # The counts ignore hamzas, so a restored word that only its hamza makes unlikely has none.
        is_other = split.change and hint.islower() and hint != self._hint(stem)
        count, tag = (0, "") if is_other else self._words.get(stem, (0, ""))
        return sum(self._weights.get(feature, 0.0) for feature in split_features(split, count, tag, hint))
