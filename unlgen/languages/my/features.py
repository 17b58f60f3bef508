"""What the segmenter and the tagger look at. Training uses the same functions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

LONGEST_WORD = 8
"""In syllables, for looking words up."""
_CACHED = 20_000


class Known(NamedTuple):
    """What the training text says of a word."""

    tags: str
    """Its usual tags, the most frequent first, joined by "+"."""
    cohesion: str
    """How often its syllables are one word where they stand together, as a grade."""


Dictionary = Mapping[str, Known]


@lru_cache(_CACHED)
def _shape(unit: str) -> str:
    """Numbers and foreign words are too many to learn one by one."""
    if unit[0].isdigit():
        return f"{'0' if unit.isascii() else '၀'}{min(len(unit), 5)}"
    return "A" if unit[0].isalpha() and not "က" <= unit[0] <= "႟" else unit


@lru_cache(_CACHED)
def _marks(size: int, known: Known) -> tuple[str, str, list[str], list[str], list[str]]:
    """Return a word's grade and tag, and the features of its start, of what follows it and of its inside."""
    grade, tag = f"{size}{known.cohesion}", known.tags.partition("+")[0]
    at_start, within = [f"S{grade}", f"s{grade}{tag}"], [f"I{grade}", f"u{grade}{tag}"]
    return grade, tag, at_start, [f"E{grade}", f"t{size}{tag}"], within


def syllable_features(syllables: Sequence[str], dictionary: Dictionary) -> list[list[str]]:
    """Describe each syllable by its neighbours, and by the known words that start, end or go on there."""
    units = [*map(_shape, syllables)]
    padded = ["<", "<", *units, ">", ">"]
    items = [
        [f"a{a}", f"b{b}", f"c{c}", f"d{d}", f"e{e}", f"f{a} {b}", f"g{b} {c}", f"h{c} {d}", f"i{d} {e}",
         f"j{a} {b} {c}", f"k{b} {c} {d}"]
        for a, b, c, d, e in zip(padded, padded[1:], units, padded[3:], padded[4:], strict=False)
    ]  # fmt: skip
    count = len(units)
    starting, ending, crossing = ["0"] * count, ["0"] * (count + 1), [(0, "")] * count
    last_word, next_word = [("", "")] * (count + 1), [("", "")] * count
    for start in range(count):
        for end, word in enumerate(accumulate(units[start : start + LONGEST_WORD]), start + 1):
            if not (known := dictionary.get(word)):
                continue
            size = min(end - start, 4)
            grade, tag, at_start, at_end, within = _marks(size, known)
            items[start] += at_start
            starting[start], next_word[start] = grade, (word, tag)
            if end < count:
                items[end] += at_end
                ending[end] = max(ending[end], grade)
                last_word[end] = last_word[end] if last_word[end][0] else (word, tag)
            for inside in range(start + 1, end):
                items[inside] += within
                crossing[inside] = max(crossing[inside], (size, known.cohesion))
            if size > 1:
                items[start].append(f"w{word}")
                if end < count:
                    items[end].append(f"x{word}")
    for item, unit, before, after, (size, cohesion) in zip(
        items, units, ending, starting, crossing, strict=False
    ):
        item += (
            f"J{before} {after}",
            f"K{before[0]}{after[0]}{size}{cohesion}",
            f"L{unit} {before[0]}{size}",
        )
    for item, (left, left_tag), (right, right_tag), (size, _) in zip(
        items, last_word, next_word, crossing, strict=False
    ):
        item += (f"M{left_tag} {right_tag} {size}", f"N{left_tag} {right} {size > 0}", f"O{left} {right_tag}")
    return items


def word_features(words: Sequence[Sequence[str]], dictionary: Dictionary) -> list[list[str]]:
    """Describe each word, given as its syllables."""
    forms = ["<", "<", *(spelling(word) for word in words), ">", ">"]
    tags = [known.tags if (known := dictionary.get(form)) else "?" for form in forms]
    items = []
    for at, word in enumerate(words, 2):
        a, b, c, d, e = forms[at - 2 : at + 3]
        before, own, after = tags[at - 1 : at + 2]
        first, last = _shape(word[0]), _shape(word[-1])
        item = [f"a{a}", f"b{b}", f"c{c}", f"d{d}", f"e{e}", f"f{b} {c}", f"g{c} {d}", f"h{b} {d}",
                f"i{own}", f"j{before}", f"k{after}", f"l{before} {c}", f"m{c} {after}", f"n{own} {d}",
                f"o{own} {b}", f"p{first}", f"q{last}", f"r{min(len(word), 5)}{own == '?'}",
                f"s{c} {d} {e}", f"t{own} {after} {tags[at + 2]}"]  # fmt: skip
        if len(word) > 1:
            stem, rest = dictionary.get("".join(word[:-1])), dictionary.get("".join(word[1:]))
            item += (f"u{stem and stem.tags} {last}", f"v{first} {rest and rest.tags}")
            item += (f"w{word[-1] == word[-2]}", f"x{word[-2]}{last}")
        items.append(item)
    return items


def spelling(word: Sequence[str]) -> str:
    """Return the key of a word in the dictionary."""
    return "".join(map(_shape, word))
