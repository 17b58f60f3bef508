"""Tell hard-wrapped prose from text with one record on each line.

Each line end is evidence: how full the line is, how it ends, and how the next begins. The weights come from
``python -m training.wrapping``.
"""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise

SENTENCE_END = re.compile(r"""[.!?…。။؟।]["'”’»)\]]*\s*$""")
RULE = re.compile(r"\s*([-=_*~])\1{2,}\s*")
"""A line across the page, or under a heading."""

WEIGHTS: dict[str, float] = {}

_MARGINS = range(28, 141)
_NEARLY_FULL = 0.8
_OUTLIERS = 0.03
_LINE_ENDS = 60
_DANGLING = re.compile(r"(?:[,;(&]|\w-|(?<!\S)[a-z]{1,3})$")
_ABBREVIATION = re.compile(r"(?<!\S)(?:[A-Z][a-z]{0,2}|(?:\w\.)+\w|vs?)\.$")
_INNER_END = re.compile(r"""[^\W\d]{3}[.!?…。။؟।]["'”’»)]? +["“]?[^\Wa-z\d]""")


def dangles(line: str) -> bool:
    """Whether a line stops at a comma, a hyphen or a short word, as few sentences and headings do."""
    return bool(_DANGLING.search(line[-5:] if len(line) > 5 else line))


def odds(head: str) -> float | None:
    """Return the log-odds that the text is wrapped, or None if no line end could be a wrap."""
    found = evidence(head)
    return sum(WEIGHTS.get(sign, 0) * count for sign, count in found.items()) if found else None


def evidence(head: str) -> Counter[str]:
    lines = ["" if RULE.fullmatch(line) else line.rstrip() for line in head.split("\n")]
    # A few lines may pass the margin: a URL, a table, a line that was edited.
    lengths = sorted(len(line) for line in lines if " " in line.lstrip())
    widths = {lengths[-1 - over] for over in range(2 + int(_OUTLIERS * len(lengths))) if over < len(lengths)}
    pairs = [(line, following.split(None, 1)[0]) for line, following in pairwise(lines) if line and following]
    margin = max(
        (width for width in sorted(widths) if width in _MARGINS),
        key=lambda width: sum(_FIT_SCORES[_fit(line, word, width)] for line, word in pairs)
        - 2 * (len(lines[-1]) > width),
        default=0,
    )
    # Without capitals, or with one at the start of every line, the next word says nothing.
    has_case = not head.islower() and head.lower() != head.upper() != head
    ends = [(_fit(line, word, margin), _ending(line, word, has_case)) for line, word in pairs]
    if not margin or not any(fit in ("full", "nearly") and ending != "closed" for fit, ending in ends):
        return Counter()
    signs: Counter[str] = Counter(f"{fit} {ending}" for fit, ending in ends)
    signs["sentence ends inside"] = sum(bool(_INNER_END.search(line)) for line in lines)
    signs["too long"] = sum(length > margin for length in lengths)
    for line, following in pairwise([*lines, ""]):
        if line and not following:
            signs["closed paragraph" if SENTENCE_END.search(line[-20:]) else "open paragraph"] += 1
    # Line ends are far from independent, so many of them count for little more than some.
    scale = (min(len(pairs), _LINE_ENDS) ** 0.5) / len(pairs)
    scaled: Counter[str] = Counter({sign: count * scale for sign, count in signs.items()})
    scaled["start"] = 1
    scaled["starts in lower case"] = has_case and head.lstrip()[0].islower()
    scaled["usual margin"] = 55 <= margin <= 125
    return scaled


_FIT_SCORES = {"full": 2, "nearly": 1, "short": 0, "over": -2}


def _fit(line: str, word: str, margin: int) -> str:
    """A line is full if the next word would not have fitted on it."""
    if len(line) > margin and " " in line.lstrip():
        return "over"
    needed = len(line) + 1 + len(word)
    return "full" if needed > margin else "nearly" if needed > _NEARLY_FULL * margin else "short"


def _ending(line: str, word: str, has_case: bool) -> str:
    end, goes_on = line[-20:], has_case and word[0].islower()
    if SENTENCE_END.search(end):
        return "doubtful" if goes_on or _ABBREVIATION.search(end) else "closed"
    start = "caseless" if not has_case else "lower" if goes_on else "upper"
    return f"{'dangling' if dangles(line) else 'open'} {start}"
