"""Make each number one word whose lemma is its value, in any language and however the parser linked it.

Values are compared and multiplied here. rules/common/numbers.yaml has what can be said without arithmetic.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from unicodedata import category

from unlgen.entries.times import join_clock_time, join_date, join_year
from unlgen.lexicon.numbers import MINUS_SIGNS, NumberReader, written
from unlgen.words import edits
from unlgen.words.entries import PUNCT, Sentence, WordEntry
from unlgen.words.runs import is_phrase, join, touch

_MOST_WORDS = 30
_LONGEST_GAP = 4
"""The most words that can be needed to go on with a number: "two | and three - quarters"."""
_RANGE_MARKS = frozenset([*MINUS_SIGNS, "~", "∼", "～", "—"])
_RANGE_IN_ONE_TOKEN = re.compile(r"([\d.,]+)[-–~]([\d.,]+)")
_TELEPHONE = re.compile(r"\d{3}-\d{4}|\d{5}-\d{4}|0\d.*")
_DECIMAL = re.compile(r"-?\d+(?:\.\d+)?")
_YEAR = re.compile(r"\d{4}")
_SLASHED = re.compile(r"\d+/\d+")


def join_numbers(sentence: Sentence, starts: Sequence[WordEntry]) -> None:
    """`starts` are the tokens that are tagged as numbers or that name a fraction."""
    numerals = _Numerals(sentence, sentence.vocabulary.lexicon.numbers)
    found = [number for word in starts if word.link.function and (number := numerals.number_at(word))]
    for number in found:
        numerals.add_sign(number)
    for number in found:
        if number.link.function:
            numerals.make_range(number)


class _Numerals:
    def __init__(self, sentence: Sentence, reader: NumberReader) -> None:
        self._sentence, self._reader, self._table = sentence, reader, reader.table
        self._read_to = 0
        self._scales: dict[WordEntry, int] = {}

    def number_at(self, word: WordEntry) -> WordEntry | None:
        """Merge the longest number that has this word as its first with a value."""
        sentence = self._sentence
        if word.position <= self._read_to or join_date(sentence, word) or join_clock_time(sentence, word):
            return None
        start = word.position - 1
        firsts = (start - 1, start) if self._spelling(start - 1) in self._table["articles"] else (start,)
        found = [(stop, first, value) for first in firsts for stop, value in self._readings(first, start)]
        for stop, first, value in sorted(found, key=lambda reading: -reading[0]):
            if number := self._join(first, stop, value):
                self._read_to = stop
                return number
        if word.pos != "NUM" or join_year(sentence, word):
            return None
        if _SLASHED.fullmatch(word.form):
            # Where it counts nothing, 3/4 may be a date.
            has_whole = any(link.function == "ADJUNCT" for link in word.links)
            is_amount = has_whole or word.link.function in ("QUANT", "MOD")
            edits.set_features(sentence, word, (("fraction", "yes"),) if is_amount else (("pos", "SYM"),))
        return word

    def _readings(self, first: int, start: int) -> Iterator[tuple[int, str]]:
        """Yield the end and the value of each number of several words that begins at `first`."""
        tokens, known = self._sentence.tokens, start
        for index in range(start, min(len(tokens), start + _MOST_WORDS)):
            if index - known > _LONGEST_GAP or not self._may_be_part(index):
                return
            if index > first and self._spelling(index) != "-":
                text = " ".join(map(self._spelling, range(first, index + 1))).replace(" - ", "-")
                if (value := self._reader.read(text)) is not None:
                    known = index
                    yield index + 1, value

    def _token(self, index: int) -> WordEntry | None:
        tokens = self._sentence.tokens
        return tokens[index] if 0 <= index < len(tokens) and tokens[index].link.function else None

    def _spelling(self, index: int) -> str:
        if not (word := self._token(index)):
            return ""
        form = word.form.lower()
        return form if form in self._reader.words or form == "-" else word.lemma.lower()

    def _may_be_part(self, index: int) -> bool:
        spelling, word = self._spelling(index), self._sentence.tokens[index]
        if spelling in self._table["scales"]:
            # The m of "$5m" is a million, and that of "5m tall" is not.
            is_money = _is_symbol(self._token(index - 2)) or _is_symbol(self._token(index - 4))
            return is_money or _is_number(word) or len(spelling) > 1
        if spelling == "-":
            return touch(*self._sentence.tokens[index - 1 : index + 2])
        if spelling in self._table["cardinals"]:
            # Many such words also mean something else, and the tagger knows which is meant.
            is_multiplier = "multiplier" in word.features.get("class", ())
            follows_year = word.features.get("num") == "pl" and _YEAR.fullmatch(self._spelling(index - 1))
            return _is_number(word) or (is_multiplier and not follows_year)
        return spelling in self._reader.words or spelling[-1:].isnumeric()

    def _join(self, start: int, stop: int, value: str) -> WordEntry | None:
        words = self._sentence.tokens[start:stop]
        spellings = [self._spelling(index) for index in range(start, stop)]
        if self._is_accident(words, spellings):
            return None
        is_fraction = "/" in value or (spellings[-1] in self._table["denominators"] and "." in value)
        is_ordinal = not is_fraction and not self._table["ordinals"].keys().isdisjoint(spellings)
        scale = self._reader.scale(spellings[-1])
        counts = any(word.link.function == "QUANT" for word in words)
        number = join(self._sentence, words, value, "ADJ" if is_ordinal else "NUM")
        if counts and number.link.function == "MOD" and not is_ordinal:
            edits.relabel(self._sentence, number, "QUANT")
        marks = ("ordinal", "yes" if is_ordinal else "none"), ("fraction", "yes" if is_fraction else "none")
        edits.set_features(self._sentence, number, marks)
        self._scales[number] = scale
        return number

    def _is_accident(self, words: Sequence[WordEntry], spellings: Sequence[str]) -> bool:
        """Tell whether words that could be one number are neighbours only by chance."""
        table, last = self._table, words[-1]
        before, following = self._spelling(words[0].position - 2), self._spelling(last.position)
        # "Two hundred and three | hundred"
        if self._reader.scale(following) and not set(table["joiners"]).isdisjoint(spellings):
            return True
        # "£125 million | three years ago"
        is_after_scale = self._reader.scale(spellings[-2]) and not self._reader.scale(spellings[-1])
        if is_after_scale and spellings[0][0].isdigit() and spellings[-1] in table["cardinals"]:
            return True
        # "On May 5 300 people came"
        if spellings[0].isdecimal() and spellings[1].isdecimal():
            is_telephone = before.startswith("0")
            return is_telephone or not (any(x.startswith("0") for x in spellings[1:]) or is_phrase(words))
        if "-" in spellings[-2:]:
            return False
        if spellings[-1] in table["denominators"]:
            has_whole = following in table["partitives"]
            if len(words) > 2:
                # "He is 20 and | half of them are older"
                return has_whole and spellings[-2] in table["joiners"]
            if before in table["joiners"] and table["denominators"][spellings[-1]] == 2:
                return True  # "A year and | a half of work"
            # "A third time", "for three quarters"
            is_doubtful = last.pos == "ADJ" or "time" in last.features.get("is_a", ())
            return not has_whole and (is_doubtful or spellings[0] in table["articles"])
        # "A thirty second delay", "twenty one-day passes"
        is_noun = spellings[-1] in table["ordinals"] and last.pos == "NOUN"
        return is_noun or (following == "-" and not is_phrase(words))

    def _beside(self, number: WordEntry, direction: int) -> int:
        """Return the index of the token before or after a number, passing over a sign such as $ or %."""
        index = _edge(number, direction) + direction
        return index + direction if _is_symbol(self._token(index)) else index

    def add_sign(self, number: WordEntry) -> None:
        index = self._beside(number, -1)
        if not (sign := self._token(index)):
            return
        tokens = self._sentence.tokens
        before = tokens[index - 1] if index else None
        if before and (before.pos == "NUM" or before.form == "%"):
            return
        if sign.form in MINUS_SIGNS:
            follows_word = before is not None and touch(before, sign) and before.form not in "([=:~/$£€"
            is_sign = sign.form == "−" or (touch(sign, tokens[index + 1]) and not follows_word)
        else:
            is_sign = sign.form.lower() in self._table["minus_words"] and sign.link.function != "COORD"
            # "The price minus 5 dollars"
            is_sign &= sign.link.function != "CASE" or not before or before.pos != "NOUN"
        if is_sign and (value := self._reader.read(number.lemma)):
            edits.merge(self._sentence, number, sign)
            edits.set_features(self._sentence, number, (("lemma", f"-{value}"),))

    def make_range(self, first: WordEntry) -> None:
        """Link "5-10" and "5 to 10", and give the first number the scale of the second."""
        sentence = self._sentence
        if (ends := _RANGE_IN_ONE_TOKEN.fullmatch(first.form)) and not _TELEPHONE.fullmatch(first.form):
            low, high = self._value(ends[1]), self._value(ends[2])
            if low is not None and high is not None and low < (high := _in_full(low, high)):
                edits.set_features(sentence, first, (("lemma", written(low)),))
                edits.add(sentence, first, "RANGE", written(high), "NUM")
            return
        index = self._beside(first, 1)
        mark, spelling = self._token(index), self._spelling(index)
        is_mark = mark is not None and mark.form in _RANGE_MARKS
        if not (mark and (is_mark or spelling in self._table["range_words"] + self._table["choice_words"])):
            return
        following = (x for x in sentence.tokens[index + 1 : index + 8] if x.link.function and _is_number(x))
        last = next((word for word in following if self._beside(word, -1) == index), None)
        if not last or (low := self._value(first.lemma)) is None or (high := self._value(last.lemma)) is None:
            return
        if low > 31 and _is_month(self._token(last.position)):
            return  # 1799-18 August
        scale = self._scales.get(last) or self._scale_in(last)
        if scale and not self._scales.get(first) and 0 < low * scale < high:
            edits.set_features(sentence, first, (("lemma", written(low := low * scale)),))
        is_tight = is_mark and touch(*sentence.tokens[index - 1 : index + 2])
        if is_tight and _in_full(low, high) != high:
            edits.set_features(sentence, last, (("lemma", written(high := _in_full(low, high))),))
        one, other = (x.link.head if _is_symbol(x.link.head) else x for x in (first, last))
        is_linked = first.link.head is last or last.link.head is first or other.link.head is one
        if is_mark and (is_tight or is_linked) and low >= high >= 0 and last.position - first.position == 2:
            score = join(sentence, [first, mark, last], f"{first.lemma}-{last.lemma}", "NUM")
            edits.set_features(sentence, score, (("score", "yes"),))
        elif spelling in self._table["choice_words"]:
            if first.link.head is last:
                _link(sentence, first, last, "CONJ", mark, "COORD")
        elif is_tight or is_linked or mark.form == "~":
            self._share_symbol(first, last)
            _link(sentence, first, last, "RANGE", mark, PUNCT if is_mark else "EXPL")

    def _share_symbol(self, first: WordEntry, last: WordEntry) -> None:
        """$5-$10 and 5%-10% have one unit."""
        for direction in (-1, 1):
            one, other = (self._token(_edge(number, direction) + direction) for number in (first, last))
            if one and other and one is not other and one.form == other.form and _is_symbol(one):
                edits.move(
                    self._sentence, first, join(self._sentence, [one, other], one.lemma, "SYM"), "QUANT"
                )
                edits.move(self._sentence, last, first, "RANGE")

    def _value(self, text: str) -> Fraction | None:
        digits = text if _DECIMAL.fullmatch(text) else self._reader.read(text)
        return Fraction(digits) if digits and len(digits) < _MOST_WORDS else None

    def _scale_in(self, word: WordEntry) -> int:
        """Some tokenizers keep a figure and its multiplier together."""
        return self._reader.scale(word.form.lstrip("0123456789.,").strip())


def _is_number(word: WordEntry) -> bool:
    return word.pos == "NUM"


def _is_symbol(word: WordEntry | None) -> bool:
    return word is not None and (word.form == "%" or any(category(mark) == "Sc" for mark in word.form[-1:]))


def _is_month(word: WordEntry | None) -> bool:
    return word is not None and "gregorian_calendar_month" in word.features.get("is_a", ())


def _edge(word: WordEntry, direction: int) -> int:
    """Return the index of a word's first or last token."""
    return (word.parts[0 if direction < 0 else -1][0] if word.parts else word).position - 1


def _in_full(low: Fraction, high: Fraction) -> Fraction:
    """1914-18 ends in 1918."""
    is_short = 1000 <= low < 2100 and low.denominator == high.denominator == 1 and low % 100 < high < 100
    return low - low % 100 + high if is_short else high


def _link(
    sentence: Sentence, first: WordEntry, last: WordEntry, function: str, mark: WordEntry, its_function: str
) -> None:
    """The first number stands for both. It takes the last one's place unless it is the higher."""
    if not sentence.is_under(last, first):
        edits.move(sentence, first, last, function)
        edits.promote(sentence, first, function)
    edits.move(sentence, last, first, function)
    edits.adopt(sentence, first, last)
    edits.move(sentence, mark, last, its_function)
