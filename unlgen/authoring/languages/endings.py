"""Learn from a dictionary how its language forms words, to work out those that the dictionary lacks."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from itertools import takewhile
from typing import Any

from unlgen.lexicon import Lexicon, formation
from unlgen.lexicon.bilingual import Target
from unlgen.lexicon.glosser import OPEN_CLASSES

Dictionary = Mapping[str, Set[str]]
"""The lemmas of one part of speech, each with all its English words."""
Change = tuple[str, str]

_SHORTEST_STEM, _LONGEST_ENDING = 4, 6
_FEWEST_EXAMPLES = 8
_LOWEST_PRECISION = 0.6
_NEIGHBOURS = 4
_LONG_NOUN = 10
_COMPOUNDING = 0.12
"""The share of long nouns that are compounds, in a language that writes them as one word."""
_BASES = {"ADV": ("ADJ",), "ADJ": ("VERB", "NOUN"), "NOUN": ("NOUN", "VERB", "ADJ"), "VERB": ("NOUN",)}


def learn(dictionaries: Mapping[str, Dictionary], english: Lexicon) -> dict[str, Any]:
    """Return the content of the key ``word_formation``."""
    derivations = {
        pos: {base: x for base in bases if (x := _derivations(dictionaries, pos, base, english))}
        for pos, bases in _BASES.items()
    }
    return {
        "cognates": {pos: x for pos in OPEN_CLASSES if (x := _cognates(dictionaries[pos], pos, english))},
        "derivations": {pos: bases for pos, bases in derivations.items() if bases},
        "compound_links": _compound_links(dictionaries["NOUN"]),
    }


def _stem(word: str, other: str) -> int:
    """Return how many letters two words start with in common."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(word, other, strict=False))))


def _changes(word: str, other: str, stem: int) -> Iterator[Change]:
    """Yield the endings in which two words differ after their stem, with more or less of the stem."""
    for cut in range(stem, max(stem - 3, _SHORTEST_STEM - 1), -1):
        if max(len(word), len(other)) - cut <= _LONGEST_ENDING + stem - cut:
            yield f"-{word[cut:]}", f"-{other[cut:]}"


def _reliable(
    changes: Iterable[Change], dictionary: Dictionary, guess: Callable[[str, Change], Set[str]]
) -> dict[str, list[str]]:
    """Keep the changes by which `guess` mostly finds one of a word's translations, if it finds any word."""
    by_ending = defaultdict(list)
    for lemma in dictionary:
        for cut in range(max(formation.SHORTEST_STEM, len(lemma) - _LONGEST_ENDING - 2), len(lemma) + 1):
            by_ending[f"-{lemma[cut:]}"].append(lemma)
    kept: dict[Change, float] = {}
    for (old, new), count in sorted(Counter(changes).items(), key=lambda item: (len(item[0][0]), item)):
        # A change that only adds a letter of the stem to a kept one says nothing new.
        if count < _FEWEST_EXAMPLES or any(
            old[1:n] == new[1:n] and (f"-{old[n:]}", f"-{new[n:]}") in kept for n in (2, 3)
        ):
            continue
        guesses = ((lemma, guess(lemma, (old, new))) for lemma in by_ending[old])
        hits = [not found.isdisjoint(dictionary[lemma]) for lemma, found in guesses if found]
        if sum(hits) >= max(_FEWEST_EXAMPLES, _LOWEST_PRECISION * len(hits)):
            kept[old, new] = sum(hits) / (len(hits) + 2)
    endings = defaultdict(list)
    for old, new in sorted(kept, key=lambda change: (change[0], -kept[change])):
        endings[old].append(new)
    return dict(endings)


def _cognates(dictionary: Dictionary, pos: str, english: Lexicon) -> dict[str, list[str]]:
    def changes() -> Iterator[Change]:
        for lemma, translations in dictionary.items():
            plain = formation.without_accents(lemma).replace("k", "c")
            for word in filter(str.isalpha, translations) if len(plain) == len(lemma) else ():
                yield from _changes(lemma, word, _stem(plain, word.replace("k", "c")))

    def guess(lemma: str, change: Change) -> Set[str]:
        return set(formation.cognates(lemma, pos, {change[0]: [change[1]]}, english))

    return _reliable(changes(), dictionary, guess)


def _derivations(
    dictionaries: Mapping[str, Dictionary], pos: str, base_pos: str, english: Lexicon
) -> dict[str, list[str]]:
    dictionary, bases = dictionaries[pos], dictionaries[base_pos]
    in_order = sorted(bases)

    def recast(base: str) -> set[str]:
        targets = (Target(word, base_pos) for word in bases.get(base, ()))
        return {(formation.recast(target, pos, english) or target).lemma for target in targets}

    def changes() -> Iterator[Change]:
        for lemma, translations in dictionary.items():
            at = bisect_left(in_order, lemma)
            for base in in_order[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]:
                stem = _stem(lemma, base)
                if len(base) <= len(lemma) + 1 and base != lemma and stem >= _SHORTEST_STEM:
                    yield from _changes(lemma, base, stem) if translations & recast(base) else ()

    def guess(lemma: str, change: Change) -> Set[str]:
        return recast(next(formation.respelt(lemma, {change[0]: [change[1]]})))

    return _reliable(changes(), dictionary, guess)


def _compound_links(nouns: Dictionary) -> list[str]:
    long_nouns = [noun for noun in nouns if len(noun) >= _LONG_NOUN]
    links = Counter(
        link
        for noun in long_nouns
        for link in {
            f"-{noun[end:cut]}"
            for cut in range(_SHORTEST_STEM, len(noun) - formation.SHORTEST_HEAD + 1)
            for end in (cut, cut - 1, cut - 2)
            if noun[cut:] in nouns and end >= _SHORTEST_STEM and noun[:end] in nouns
        }
    )
    if links["-"] < max(_FEWEST_EXAMPLES, _COMPOUNDING * len(long_nouns)):
        return []
    return [link for link, count in links.most_common() if count >= max(_FEWEST_EXAMPLES, links["-"] / 25)]
