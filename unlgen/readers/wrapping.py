"""Tell hard-wrapped prose from text with one record on each line.

Each line end is evidence: how full the line is, how it ends, and how the next begins. The weights come from
``python -m training.wrapping``.
"""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise
from math import inf
from typing import Literal

Layout = Literal["wrapped", "unclear", "probably lines", "lines"]

SENTENCE_END = re.compile(r"""[.!?…。။؟।]["'”’»)\]]*\s*$""")
RULE = re.compile(r"\s*([-=_*~])\1{2,}\s*")
"""A line across the page, or under a heading."""

WEIGHTS: dict[str, float] = {
    "any text": -2.1,
    "closed paragraph": 2.5,
    "every line is full": 0.7,
    "full at an address": 1.4,
    "full before an opener": -2.8,
    "full closed": -0.2,
    "full dangling caseless": 5.5,
    "full dangling lower": 9.3,
    "full dangling upper": 1.2,
    "full doubtful": -2.2,
    "full last line": -2.7,
    "full open caseless": 1.4,
    "full open lower": 3.5,
    "full open upper": 0.4,
    "narrow": -0.5,
    "nearly at an address": -0.3,
    "nearly before an opener": -6.7,
    "nearly closed": -2.9,
    "nearly dangling caseless": 1.3,
    "nearly dangling lower": 6.1,
    "nearly dangling upper": 1.6,
    "nearly doubtful": -3.3,
    "nearly open caseless": -1.2,
    "nearly open lower": -0.6,
    "nearly open upper": -1.1,
    "no sentence ends inside": -1.5,
    "open paragraph": -1.3,
    "sentence ends inside": 2.7,
    "short at an address": -1.2,
    "short before an opener": -1.1,
    "short closed": -0.8,
    "short dangling caseless": 0.2,
    "short dangling lower": -2.0,
    "short dangling upper": -3.7,
    "short doubtful": 0.0,
    "short open caseless": -2.6,
    "short open lower": -2.1,
    "short open upper": -0.8,
    "starts in lower case": -0.3,
    "too long": -2.5,
}

_SURE, _UNCLEAR, _UNLIKELY = 1.5, 0.8, -4.0
"""Log-odds that the text is wrapped."""
_PLAIN_CUTS = ("full dangling lower", "full dangling upper", "full open lower")
_MARGINS = range(28, 181)
_NEARLY_FULL = 0.8
_OUTLIERS = 0.03
_LINE_ENDS = 60
_NARROW = 48
_LOWER_CASE_WORD = re.compile(r" [a-zа-яα-ω]")
_OPENER = re.compile(r"[A-Z][a-z]{1,2}|A")
_FIT_SCORES = {"full": 2, "nearly": 1, "short": 0, "over": -2}
_ADDRESS = re.compile(r"[!-~]{40}|://")
_DANGLING = re.compile(r"(?:[,;(&]|\w-|(?<!\S)[a-z]{1,3})$")
_ABBREVIATION = re.compile(r"(?<!\S)(?:[A-Z][a-z]{0,2}|Prof|Capt|Sept|(?:\w\.)+\w|vs?)\.$|\.\.$|…$")
_INNER_END = re.compile(r"""[^\W\d]{3}[.!?…。။؟।]["'”’»)]? +["“]?[^\Wa-z\d]""")


def dangles(line: str) -> bool:
    """Whether a line stops at a comma, a hyphen or a short word, as few sentences and headings do."""
    return bool(_DANGLING.search(line[-5:] if len(line) > 5 else line))


def layout(head: str) -> Layout:
    signs = evidence(head)
    odds = sum(WEIGHTS.get(sign, 0) * amount for sign, amount in signs.items()) if signs else -inf
    if odds >= _UNCLEAR:
        return "wrapped" if odds >= _SURE else "unclear"
    # However unlikely the words make it, a program may have wrapped text that keeps to a margin.
    is_cut = not signs.get("too long") and any(map(signs.get, _PLAIN_CUTS))
    is_possible = odds >= _UNLIKELY or is_cut or signs.get("every line is full") or _runs_on(head)
    return "probably lines" if is_possible else "lines"


def _runs_on(head: str) -> bool:
    """Whether many sentences plainly go on in the next line, though to no margin."""
    pairs = list(pairwise(map(str.strip, head.split("\n"))))
    count = sum(following[:1].islower() and dangles(line) for line, following in pairs)
    return count >= max(3, len(pairs) / 8) and not head.islower()


def evidence(head: str) -> dict[str, float]:
    """Return how much there is of each sign, or nothing if no line end could be a wrap."""
    lines = ["" if RULE.fullmatch(line) else line.rstrip() for line in head.split("\n")]
    pairs = [(line, following.split(None, 1)[0]) for line, following in pairwise(lines) if line and following]
    lengths = sorted(len(line) for line in lines if shows_margin(line))
    margin = _margin(lengths, pairs[:_LINE_ENDS])
    has_case = head != head.lower() and bool(_LOWER_CASE_WORD.search(head))
    ends = [(_fit(line, word, margin), _ending(line, word, has_case)) for line, word in pairs]
    harmless = ("closed", "before an opener") if margin < _NARROW else ("closed",)
    if not margin or not any(fit in ("full", "nearly") and ending not in harmless for fit, ending in ends):
        return {}
    signs = Counter(f"{fit} {ending}" for fit, ending in ends if fit != "over")
    signs["sentence ends inside"] = sum(bool(_INNER_END.search(line)) for line in lines)
    signs["too long"] = sum(length > margin for length in lengths)
    for line, following in pairwise([*lines, ""]):
        if line and not following:
            signs["closed paragraph" if SENTENCE_END.search(line[-20:]) else "open paragraph"] += 1
            signs["full last line"] += len(line) > _NEARLY_FULL * margin
    # Line ends are far from independent, so many of them count for little more than some.
    scale = min(len(pairs), _LINE_ENDS) ** 0.5 / len(pairs)
    return {
        **{sign: count * scale for sign, count in signs.items()},
        "any text": 1,
        "starts in lower case": head.lstrip()[0].islower(),
        "every line is full": all(fit == "full" for fit, _ in ends),
        "narrow": margin < _NARROW,
        "no sentence ends inside": len(pairs) > 1 and not signs["sentence ends inside"],
    }


def _margin(lengths: list[int], pairs: list[tuple[str, str]]) -> int:
    """Return the width that suits the most lines. A few may pass it: a table, a line that was edited."""
    widths = sorted({width for width in lengths[-2 - int(_OUTLIERS * len(lengths)) :] if width in _MARGINS})
    return max(widths, key=lambda x: sum(_FIT_SCORES[_fit(*pair, x)] for pair in pairs), default=0)


def shows_margin(line: str) -> bool:
    """A line with a long address in it says nothing about the margin."""
    return " " in line.lstrip() and not _ADDRESS.search(line)


def _fit(line: str, word: str, margin: int) -> str:
    """A line is full if the next word would not have fitted on it."""
    if len(line) > margin and shows_margin(line):
        return "over"
    needed = len(line) + 1 + len(word)
    return "full" if needed > margin else "nearly" if needed > _NEARLY_FULL * margin else "short"


def _ending(line: str, word: str, has_case: bool) -> str:
    end, goes_on = line[-20:], has_case and word[0].islower() and word.islower()
    if SENTENCE_END.search(end):
        return "doubtful" if goes_on or word[0] in ":;,.)" or _ABBREVIATION.search(end) else "closed"
    if _ADDRESS.search(word) or _ADDRESS.search(line.rpartition(" ")[2]):
        return "at an address"
    if has_case and _OPENER.fullmatch(word) and not dangles(line):
        return "before an opener"
    start = "caseless" if not has_case else "lower" if goes_on else "upper"
    return f"{'dangling' if dangles(line) else 'open'} {start}"
