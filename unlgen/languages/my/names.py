"""Recognise the names among unknown words, and spell them in Latin letters.

Nearly every syllable is a word, so the segmenter cuts up a name that it has not seen: Mexico is "Mexi" and a
postposition. A short neighbour is therefore taken back if the whole then sounds like an English name.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, groupby, product, takewhile
from typing import NamedTuple

from unlgen.languages.my.sentence import MyanmarWord
from unlgen.languages.my.syllables import syllables
from unlgen.lexicon.bilingual import is_latin
from unlgen.lexicon.name_sounds import Alphabet, NameFinder, Respelling
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

_LONGEST_NAME, _LONGEST_PART, _LONGEST_NEIGHBOUR, _NEIGHBOURS = 12, 6, 2, 2
"""In syllables, but for the last."""
_TOLERANCE = 0.33
"""For each consonant that a word shares with a name, beyond those that it may share by chance."""
_BY_CHANCE, _BY_CHANCE_IF_NATIVE, _BY_CHANCE_IF_RECUT = 1.0, 1.3, 0.3
_CHOICE_COST, _PART_COST, _MISFIT_COST, _DIGRAPH_COST = 0.12, 0.45, 1.0, 0.15
_PERSON = frozenset({"person", "animate", "proper"})
_OF_A_PERSON = ("subject", "topic", "of", "from", "dative")
"""The glosses of the postpositions that follow a name more often than a loan."""


class _Name(NamedTuple):
    cost: float
    start: int
    end: int
    english: str


class Names:
    """`kinds` returns those of an English name."""

    def __init__(self, honorifics: Collection[str], kinds: Callable[[str], frozenset[str]]) -> None:
        known = cached_yaml(LEXICONS / "my/grammar/names.yaml")
        self._finder = NameFinder(known["sounds"], partial(_misfit, known["vowel_fits"]), _CHOICE_COST)
        self._alphabet = Alphabet(known["alphabet"])
        self._letters, self._foreign = Respelling(known["letters"]), re.compile(known["foreign"])
        self._honorifics, self._kinds = honorifics, kinds

    def recognise(self, words: Sequence[MyanmarWord], keep_words: bool) -> list[MyanmarWord]:
        """Return the words, with each name as one whose lemma is in Latin letters."""
        found, at = list(words), 0
        if not any(word.is_unknown for word in words):
            return found
        while at < len(found):
            names = self._around(found, at, keep_words) if found[at].is_unknown else ()
            if name := min(names, default=None):
                found[name.start : name.end] = [self._word(found[name.start : name.end], name.english)]
                at = name.start
            at += 1
        for at, word in enumerate(found):
            if word.is_unknown and len(parts := syllables(word.form)[0]) <= _LONGEST_NAME:
                spelt = [self._letters.likeliest(part) for part in parts]
                is_titled = at and found[at - 1].word_class == "title"
                if len(parts) > 1 and parts[0] in self._honorifics and word.word_class == "noun":
                    found[at] = self._word([word], " ".join(spelt).title(), _PERSON)
                elif is_titled or (_has_clue(found, at) and self._foreign.search(word.form)):
                    found[at] = self._word([word], "".join(spelt).title())
        runs = [list(run) for _, run in groupby(found, lambda x: (not keep_words and _is_spelt(x)) or x)]
        return [self._word(run, " ".join(x.lemma for x in run)) if run[1:] else run[0] for run in runs]

    def _word(
        self, parts: Sequence[MyanmarWord], name: str, kinds: frozenset[str] = frozenset()
    ) -> MyanmarWord:
        form, span = "".join(part.form for part in parts), (parts[0].start, parts[-1].end)
        word = MyanmarWord(form, name, "name", "PROPN", span)
        word.word_kind = kinds or self._kinds(name)
        return word

    def _around(self, words: Sequence[MyanmarWord], at: int, keep_words: bool) -> Iterator[_Name]:
        """Yield the names that an unknown word spells, alone or with its neighbours."""
        if not keep_words and (gloss := _gloss(words, at)):
            yield gloss
        reach = range(1 if keep_words else _NEIGHBOURS + 1)
        is_foreign, has_clue = self._foreign.search(words[at].form), _has_clue(words, at)
        for start, end in product((at - n for n in reach if n <= at), (at + 1 + n for n in reach)):
            run = [syllables(word.form)[0] for word in words[start:end]]
            units = [unit for word in run for unit in word]
            pieces = (
                x.is_unknown or _may_be_piece(x, len(its))
                for x, its in zip(words[start:end], run, strict=True)
            )
            is_marker = start < at and words[start].pos in ("ADP", "SCONJ", "AUX")
            if is_marker or end > len(words) or len(units) > _LONGEST_NAME or not all(pieces):
                continue
            if len(acronym := self._alphabet.read("".join(units))) > 2:
                yield _Name(-len(acronym), start, end, acronym)
            elif is_foreign or (len(units) > 2 - has_clue and words[at].word_class in ("noun", "name")):
                edges = list(accumulate(map(len, run), initial=0))
                cuts = range(edges[at - start] + 1, edges[at - start + 1]) if is_foreign else ()
                chance = _BY_CHANCE + _BY_CHANCE_IF_NATIVE * (not is_foreign)
                excess, english = self._spell(units, cuts, chance + _BY_CHANCE_IF_RECUT * (len(run) - 1))
                if excess < 0:
                    yield _Name(excess, start, end, english)

    def _spell(self, units: Sequence[str], cuts: Sequence[int], chance: float) -> tuple[float, str]:
        """Return by how much the best English names for the syllables exceed what is tolerated, and those."""
        best = {0: (0.0, "")}
        for end in (*cuts, len(units)):
            for start, (total, names) in list(best.items()):
                if end - start <= _LONGEST_PART:
                    cost, name, consonants = self._finder.best("".join(units[start:end]))
                    is_part = end - start < len(units)
                    excess = cost * (1 + is_part) - _TOLERANCE * (consonants - chance)
                    if excess < 0:
                        way = total + excess + _PART_COST * bool(start), f"{names} {name}".lstrip()
                        best[end] = min(best.get(end, way), way)
        return best.get(len(units), best[0])


def _misfit(fits: Mapping[str, Mapping[str, str]], written: str, spoken: str, is_outer: bool) -> float:
    """Myanmar writes every vowel, so each needs its own in the English name, which may have silent ones."""
    if is_outer and spoken == "e" and written not in ("", "e", "i"):
        return _MISFIT_COST
    spare = _DIGRAPH_COST if written or spoken == "e" else _MISFIT_COST
    costs = [spare * n for n in range(len(spoken) + 1)]
    for letter in written:
        unsaid = float(fits[letter].get("none", _MISFIT_COST))
        before, costs = costs, [costs[0] + unsaid]
        for n, english in enumerate(spoken):
            same = before[n] + float(fits[letter].get(english, _MISFIT_COST))
            costs.append(min(same, before[n + 1] + unsaid, costs[n] + spare))
    return costs[-1]


def _has_clue(words: Sequence[MyanmarWord], at: int) -> bool:
    """A loan looks as foreign as a name, and a short name as native as a word. A neighbour must tell."""
    before, after = words[max(at - 1, 0) : at], words[at + 1 : at + 2]
    return any(_is_foreign(x) or "person" in x.word_kind for x in before) or any(
        _is_foreign(x) or "named" in x.word_kind or x.lemma in _OF_A_PERSON for x in after
    )


def _gloss(words: Sequence[MyanmarWord], at: int) -> _Name | None:
    """Return the name that the writer gives in Latin letters, in brackets after an unknown word."""
    opener, *rest = [x.form for x in words[at + 1 : at + _LONGEST_PART]] or [""]
    inside = list(takewhile(lambda form: form.isascii() and form.istitle(), rest))
    if opener == "(" and inside and rest[len(inside) : len(inside) + 1] == [")"]:
        return _Name(-_LONGEST_NAME, at, at + len(inside) + 3, " ".join(inside))
    return None


def _may_be_piece(word: MyanmarWord, size: int) -> bool:
    is_plain = word.span and word.pos not in ("PUNCT", "NUM") and not word.form.isascii()
    return (
        bool(is_plain) and size <= _LONGEST_NEIGHBOUR and word.word_class != "title" and not _is_foreign(word)
    )


def _is_foreign(word: MyanmarWord) -> bool:
    return word.word_class in ("noun", "name") and is_latin(word.lemma)


def _is_spelt(word: MyanmarWord) -> bool:
    """Whether it is a name that got its Latin letters here, and is no acronym."""
    return (
        word.word_class == "name"
        and is_latin(word.lemma)
        and not (word.form.isascii() or word.lemma.isupper())
    )
