"""Reconcile the tagger's words with the dictionary and the grammar, by the cheapest path over syllables.

myPOS cuts "standing ovation" into five words, and calls every particle "part". Phrases need whole lexical
units, and need to know which of its meanings a particle has.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from unlgen.languages.my.dictionary import Dictionary, DictionaryEntry, WordClass

_AFFIXES = ("suffix", "negator", "case", "numeral", "focus")
_ASAT = "\u103a"
_CACHED = 30_000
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


_Cut = tuple[str, str, bool, bool, bool, bool]
"""How a word lies across the tagger's, as `_disagreement` unpacks it."""
_Candidate = tuple[int, DictionaryEntry, float]
"""A word's number of syllables, its reading and its cost."""
_Path = tuple[float, int, DictionaryEntry | None, "_Path | None"]
"""Its cost, the start and reading of its last word, and the path before. Named tuples are slow to make."""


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
    reached[0]["gap"] = 0, 0, None, None
    for start, paths in enumerate(reached[:-1]):
        if not paths:
            continue
        for size, reading, own in _candidates(syllables, start, owners, dictionary):
            end = start + size
            if keep_words and (start, end) != owners[start][:2]:
                continue
            after, leaves = reading.word_class.after, reading.word_class.leaves
            rival = reached[end].get(leaves)
            for state, path in paths.items():
                cost = path[0] + own + after.get(state, _UNGRAMMATICAL)
                if rival is None or cost < rival[0]:
                    rival = reached[end][leaves] = cost, start, reading, path
    ending = dictionary.classes["stop"].after
    best: _Path | None
    _, best = min(
        reached[-1].items(), key=lambda x: x[1][0] + ending.get(x[0], _UNGRAMMATICAL) * (x[0] != "gap")
    )
    steps, end = [], len(syllables)
    while best and best[2]:
        steps.append(LatticeEdge(best[1], end, best[2]))
        end, best = best[1], best[3]
    return steps[::-1]


def _candidates(
    syllables: Sequence[str], start: int, owners: Sequence[_Tagged], dictionary: Dictionary
) -> list[_Candidate]:
    """Return the known words that start here, and the rest of the tagger's word as an unknown one."""
    first, form, end, has_postposition = owners[start], "", start, False
    found: list[_Candidate] = []
    while end < len(syllables) and (not form or form in dictionary.beginnings):
        last = owners[end]
        form, end = form + syllables[end], end + 1
        has_postposition |= last.tag == "ppm"
        if dictionary.readings(form):
            rest = "".join([*syllables[first.start : start], *syllables[end : last.end]])
            cut = first.tag, last.tag, first is last, start != first.start, end != last.end, has_postposition
            found += _known(form, end - start, rest, cut, dictionary)
    return found + _guesses(tuple(syllables[start : first.end]), first.tag, start != first.start, dictionary)


@lru_cache(_CACHED)
def _known(form: str, size: int, rest: str, cut: _Cut, dictionary: Dictionary) -> list[_Candidate]:
    """`rest` is what the word leaves of the tagger's."""
    has_affix = any(x.word_class.kind in _AFFIXES for x in dictionary.readings(rest))
    found = []
    for reading in dictionary.readings(form):
        cost = _WORD + _disagreement(reading.word_class, size, cut, has_affix)
        found.append((size, reading, cost - _KNOWN_SYLLABLE * (size - 1) * reading.word_class.is_open))
    return found


@lru_cache(_CACHED)
def _guesses(syllables: Sequence[str], tag: str, is_cut: bool, dictionary: Dictionary) -> list[_Candidate]:
    """An unknown word may also be misspelt, or a name that has run into the noun or postposition after it."""
    form, size, classes = "".join(syllables), len(syllables), dictionary.classes
    if size == 1 and form[0].isdigit():
        return [(1, DictionaryEntry(classes[name], form), _WORD) for name in ("figure", "whole-figure")]
    if any(x.word_class.pos == "PUNCT" for x in dictionary.readings(form)):
        return []
    cost = _WORD + _UNKNOWN + _UNKNOWN_SYLLABLE * max(size - 2, 0) + _NEW_EDGE * is_cut
    found = [
        (size, DictionaryEntry(x, form), cost + 2 * _OTHER_TAG * (tag not in x.tags))
        for x in dictionary.unknown[tag]
    ]
    cost -= _PARTLY_KNOWN
    misspelt = dictionary.misspelt(form) if size > 1 else []
    found += [(size, x, cost + _OTHER_TAG * (tag not in x.word_class.tags)) for x in misspelt]
    for cut in range(max(size - _LONGEST_KNOWN, 1), size):
        rest = dictionary.readings("".join(syllables[cut:]))
        is_case = syllables[cut - 1].endswith(_ASAT) and any(x.word_class.kind == "case" for x in rest)
        if rest and (is_case or cut < size - 1):
            found.append((cut, DictionaryEntry(classes["noun"], "".join(syllables[:cut])), cost))
    return found


def _disagreement(word_class: WordClass, size: int, cut: _Cut, has_affix: bool) -> float:
    """Return the cost of departing from the tagger's words under this one."""
    first_tag, last_tag, is_one_word, is_new_start, is_new_end, has_postposition = cut
    swallowed = _SWALLOWED_POSTPOSITION * (has_postposition and "ppm" not in word_class.tags)
    agrees = first_tag in word_class.tags or last_tag in word_class.tags
    if not (new_edges := is_new_start + is_new_end):
        return swallowed + (0 if agrees else _OTHER_TAG if is_one_word else _OTHER_TAG / 2)
    is_first_noun = word_class.pos == "NOUN" and not is_new_start
    if word_class.kind in ("numeral", "suffix") or (has_affix and is_first_noun):
        return swallowed + new_edges * _NEW_EDGE
    # myPOS often joins a verb to its object, or to another verb.
    is_half = first_tag == "v" and (word_class.pos == "VERB" or is_first_noun)
    is_weak = word_class.is_open and not (is_half or has_affix)
    edge = _NEW_EDGE if size > 1 else _NEW_EDGE_OF_SYLLABLE if is_weak else _NEW_EDGE_OF_PARTICLE
    return swallowed + new_edges * edge + (0 if agrees or is_half else _OTHER_TAG / 2)
