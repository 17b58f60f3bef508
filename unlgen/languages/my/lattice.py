"""Reconcile the tagger's words with the dictionary and the grammar, by the cheapest path over syllables.

myPOS cuts "standing ovation" into five words, and calls every particle "part". Phrases need whole lexical
units, and need to know which of its meanings a particle has.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unlgen.languages.my.dictionary import Dictionary, DictionaryEntry, WordClass

_AFFIXES = ("suffix", "negator", "case", "numeral", "focus")
_ASAT = "\u103a"
_WORD = 1.0
_UNKNOWN, _UNKNOWN_SYLLABLE = 3.1, 0.35
_KNOWN_SYLLABLE = 0.25
"""A long word of the lexicon is seldom there by chance."""
_PARTLY_KNOWN = 1.2
_LONGEST_KNOWN = 8
_OTHER_TAG = 1.2
_SWALLOWED_POSTPOSITION = 1.0
_UNGRAMMATICAL = 7.0
_NEW_EDGE, _NEW_EDGE_OF_PARTICLE, _NEW_EDGE_OF_SYLLABLE = 0.3, 0.5, 1.6
"""For an edge where the segmenter saw none. Almost any one syllable is a word, so that is weak evidence."""


class LatticeEdge(NamedTuple):
    start: int
    end: int
    reading: DictionaryEntry


class _Tagged(NamedTuple):
    start: int
    end: int
    tag: str


class _Path(NamedTuple):
    cost: float
    start: int
    reading: DictionaryEntry | None
    before: _Path | None


def best_path(
    syllables: Sequence[str],
    words: Sequence[tuple[int, int]],
    tags: Sequence[str],
    dictionary: Dictionary,
    keep_words: bool = False,
) -> list[LatticeEdge]:
    """Return the likeliest words and readings. With `keep_words`, choose only the readings."""
    tagged = (_Tagged(start, end, tag) for (start, end), tag in zip(words, tags, strict=True))
    owners = [word for word in tagged for _ in range(word.start, word.end)]
    reached: list[dict[str, _Path]] = [{} for _ in range(len(syllables) + 1)]
    reached[0]["gap"] = _Path(0, 0, None, None)
    for start, paths in enumerate(reached[:-1]):
        if not paths:
            continue
        for end, reading, own in _candidates(syllables, start, owners, dictionary):
            if keep_words and (start, end) != owners[start][:2]:
                continue
            after, leaves = reading.word_class.after, reading.word_class.leaves
            rival = reached[end].get(leaves)
            for state, path in paths.items():
                step = after.get(state, _UNGRAMMATICAL) if state != "any" else min(after.values())
                cost = path.cost + own + step
                if rival is None or cost < rival.cost:
                    rival = reached[end][leaves] = _Path(cost, start, reading, path)
    ending = dictionary.classes["stop"].after
    _, best = min(
        reached[-1].items(), key=lambda x: x[1].cost + ending.get(x[0], _UNGRAMMATICAL) * (x[0] != "gap")
    )
    steps, end = [], len(syllables)
    while best.reading and best.before:
        steps.append(LatticeEdge(best.start, end, best.reading))
        best, end = best.before, best.start
    return steps[::-1]


def _candidates(
    syllables: Sequence[str], start: int, owners: Sequence[_Tagged], dictionary: Dictionary
) -> Iterator[tuple[int, DictionaryEntry, float]]:
    """Yield the known words that start here, and the rest of the tagger's word as an unknown one."""
    first, form, end, has_postposition = owners[start], "", start, False
    while end < len(syllables) and (not form or form in dictionary.beginnings):
        last = owners[end]
        form, end = form + syllables[end], end + 1
        has_postposition |= last.tag == "ppm"
        if not (readings := dictionary.readings.get(form)):
            continue
        rest = "".join([*syllables[first.start : start], *syllables[end : last.end]])
        has_affix = any(x.word_class.kind in _AFFIXES for x in dictionary.readings.get(rest, ()))
        for reading in readings:
            cost = _disagreement(reading.word_class, start, end, first, last, has_affix)
            if has_postposition and "ppm" not in reading.word_class.tags:
                cost += _SWALLOWED_POSTPOSITION
            yield (
                end,
                reading,
                _WORD + cost - _KNOWN_SYLLABLE * (end - start - 1) * reading.word_class.is_open,
            )
    form, size = "".join(syllables[start : first.end]), first.end - start
    if size == 1 and form[0].isdigit():
        for name in ("figure", "whole-figure"):
            yield first.end, DictionaryEntry(dictionary.classes[name], form), _WORD
    elif not any(x.word_class.pos == "PUNCT" for x in dictionary.readings.get(form, ())):
        cost = _WORD + _UNKNOWN + _UNKNOWN_SYLLABLE * max(size - 2, 0) + _NEW_EDGE * (start != first.start)
        for word_class in dictionary.unknown[first.tag]:
            doubt = 0 if first.tag in word_class.tags else 2 * _OTHER_TAG
            yield first.end, DictionaryEntry(word_class, form), cost + doubt
        yield from _near_misses(
            syllables[start : first.end], start, first.tag, cost - _PARTLY_KNOWN, dictionary
        )


def _near_misses(
    syllables: Sequence[str], start: int, tag: str, cost: float, dictionary: Dictionary
) -> Iterator[tuple[int, DictionaryEntry, float]]:
    """An unknown word may be misspelt, or a name that has run into the noun or postposition after it."""
    for reading in dictionary.misspelt("".join(syllables)) if len(syllables) > 1 else ():
        yield start + len(syllables), reading, cost + _OTHER_TAG * (tag not in reading.word_class.tags)
    for cut in range(max(len(syllables) - _LONGEST_KNOWN, 1), len(syllables)):
        rest = dictionary.readings.get("".join(syllables[cut:]), [])
        is_case = syllables[cut - 1].endswith(_ASAT) and any(x.word_class.kind == "case" for x in rest)
        if rest and (is_case or cut < len(syllables) - 1):
            yield start + cut, DictionaryEntry(dictionary.classes["noun"], "".join(syllables[:cut])), cost


def _disagreement(
    word_class: WordClass, start: int, end: int, first: _Tagged, last: _Tagged, has_affix: bool
) -> float:
    """Return the cost of departing from the tagger's `first` and `last` words under this one."""
    agrees = first.tag in word_class.tags or last.tag in word_class.tags
    if not (new_edges := (start != first.start) + (end != last.end)):
        return 0 if agrees else _OTHER_TAG if first is last else _OTHER_TAG / 2
    if word_class.kind in ("numeral", "suffix") or (
        has_affix and start == first.start and word_class.pos == "NOUN"
    ):
        return new_edges * _NEW_EDGE
    # myPOS often joins a verb to its object, or to another verb.
    is_half = first.tag == "v" and (
        word_class.pos == "VERB" or (word_class.pos == "NOUN" and start == first.start)
    )
    if end - start > 1:
        edge = _NEW_EDGE
    else:
        edge = (
            _NEW_EDGE_OF_SYLLABLE
            if word_class.is_open and not (is_half or has_affix)
            else _NEW_EDGE_OF_PARTICLE
        )
    return new_edges * edge + (0 if agrees or is_half else _OTHER_TAG / 2)
