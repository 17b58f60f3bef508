"""Read dates in figures, and clock times and years in words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from unlgen.words import edits
from unlgen.words.entries import Sentence, WordEntry
from unlgen.words.runs import join

_YEAR = r"[12]\d{3}"
_DATE = re.compile(
    rf"(?:({_YEAR})(-|/|\. ?)(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6({_YEAR}))(?![-/.:]?\w)", re.ASCII
)
_LONGEST_DATE = 7
_LONGEST_TIME = 6


def join_date(sentence: Sentence, word: WordEntry) -> bool:
    """Give a date its `year`, `month` and `day`, unless its day could be its month."""
    if not (date := _DATE.match(sentence.text, word.span[0]) if word.span else _DATE.match(word.form)):
        return False
    if date[1]:
        year, month, day = map(int, date.group(1, 3, 4))
    else:
        day, month, year = map(int, date.group(5, 7, 8))
        if month > 12:
            day, month = month, day
        elif day <= 12 and day != month and not sentence.vocabulary.lexicon.numbers.table["day_first"]:
            return False
    if not (0 < month <= 12 and 0 < day <= 31):
        return False
    following = sentence.tokens[word.position : word.position + _LONGEST_DATE]
    words = [word, *(token for token in following if token.span and token.span[0] < date.end())]
    joined = join(sentence, words, date[0], "NUM")
    edits.set_features(sentence, joined, (("year", str(year)), ("month", str(month)), ("day", str(day))))
    return True


def join_clock_time(sentence: Sentence, word: WordEntry) -> bool:
    """Make "ten past two", "a quarter to six" and "at seven thirty" one word each."""
    table = sentence.vocabulary.lexicon.numbers.table
    start = word.position - 1
    words = sentence.tokens[start : start + _LONGEST_TIME]
    forms = [token.form.lower() for token in words]
    before = sentence.tokens[start - 1].form.lower() if start else ""
    is_expected = before in table["clock_prepositions"]
    middle = next((n for n, form in enumerate(forms[:-1]) if form in table["clock_words"]), 0)
    if not middle:
        pair = _pair(sentence, words) if is_expected else None
        return bool(pair and pair[0] <= 12 and pair[1] < 60 and _join_time(sentence, pair[2], *pair[:2]))
    has_unit = forms[middle - 1] in table["minute_words"]
    is_part = middle == 1 and table["denominators"].get(forms[0]) in (2, 4)
    minutes = (
        60 // table["denominators"][forms[0]] if is_part else _whole(sentence, words[: middle - has_unit])
    )
    hour, direction = _whole(sentence, [words[middle + 1]]), table["clock_words"][forms[middle]]
    if not (0 < minutes <= 30 and 0 < hour <= 12):
        return False
    # "Five to ten" is far more often a range.
    if forms[middle] in table["range_words"] and not (is_part or has_unit):
        counts = "QUANT" in (word.link.function, words[middle + 1].link.function)
        if counts or not is_expected or minutes % 5:
            return False
    start -= is_part and before in table["articles"]
    hour, minutes = divmod(hour * 60 + direction * minutes, 60)
    return _join_time(sentence, sentence.tokens[start : word.position + middle + 1], hour or 12, minutes)


def join_year(sentence: Sentence, word: WordEntry) -> bool:
    """Make "nineteen eighty-four" one word."""
    pair = _pair(sentence, sentence.tokens[word.position - 1 : word.position + 3])
    if not (pair and 14 < pair[0] <= 20):
        return False
    edits.set_features(sentence, join(sentence, pair[2], f"{pair[0]}{pair[1]}", "NUM"), (("is_a", "time"),))
    return True


def _pair(sentence: Sentence, words: Sequence[WordEntry]) -> tuple[int, int, Sequence[WordEntry]] | None:
    """Return two numbers in words, the second of two digits, and their words."""
    if words[1:] and words[0].form.isalpha() and words[1].pos == "NUM":
        for end in range(min(len(words), 4), 1, -1):
            first, second = _whole(sentence, words[:1]), _whole(sentence, words[1:end])
            if first and 10 <= second < 100 and words[end - 1].form.isalpha():
                counts = any(x.link.function == "QUANT" and x.link.head not in words for x in words[:end])
                return None if counts else (first, second, words[:end])
    return None


def _whole(sentence: Sentence, words: Sequence[WordEntry]) -> int:
    value = sentence.vocabulary.lexicon.number(" ".join(word.form for word in words)) or ""
    return int(value) if value.isdecimal() and not words[-1].features.get("ordinal") else 0


def _join_time(sentence: Sentence, words: Sequence[WordEntry], hour: int, minutes: int) -> bool:
    edits.set_features(sentence, join(sentence, words, f"{hour}:{minutes:02}", "NUM"), (("is_a", "time"),))
    return True
