"""The value of a number, however it is written. A language's `numbers` table has its words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any, NamedTuple

MAX_LENGTH = 300
MINUS_SIGNS = ("-", "−", "–", "‐", "‑", "－")
_EXACT = Context(prec=4 * MAX_LENGTH)
_LARGE = 100_000
_VULGAR = "¼-¾⅐-⅞"
# Other pairs of figures are seldom fractions: 9/11, 24/7.
_SLASHED = re.compile(r"([1-9]\d?)[/⁄]([2-68]|10|16|32|64|100)")
# A hyphen between two figures makes a range, and not a number, unless the second is a fraction.
_BREAK = re.compile(rf"\s+|-(?=\D|\d\d?[/⁄])|(?<=\D)-|(?<=\d)(?=[{_VULGAR}])")
_SPACED_GROUPS = re.compile(r"(?<!\S)(?!0)\d{1,3}(?:\s\d{3})+(?![\d/,])")


class _Part(NamedTuple):
    kind: str
    """"word", "figure", "fraction", "multiplier", or else the table that lists a word with no value."""
    value: Fraction = Fraction()
    text: str = ""
    """Its figures, if it is written in figures or is a digit."""


class _Term(NamedTuple):
    value: Fraction
    room: Fraction
    """What follows must be smaller than this."""


class NumberReader:
    """Reads the number words of one language, as `schema.Numbers` describes them."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.table = table
        values = {**table["cardinals"], **table["ordinals"]}
        self._parts = {word: _Part(kind) for kind in _PLAIN_WORDS for word in table[kind]}
        for word, value in values.items():
            self._parts[word] = _Part(
                "multiplier" if word in table["multipliers"] else "word", Fraction(value)
            )
        self.words = frozenset([*self._parts, *table["denominators"], *table["scales"]])
        """Every word that may be part of a number."""
        self._named = frozenset(table["cardinals"].values())
        group, point = re.escape(table["group_mark"]), re.escape(table["decimal_mark"])
        endings = "|".join(map(re.escape, table["ordinal_endings"]))
        # Groups of two allow the Indian 1,00,000.
        whole = rf"\d{{1,3}}(?:(?:{group}\d{{2,3}})*{group}\d{{3}})|\d*"
        self._figure = re.compile(rf"(?=(?:{point})?\d)({whole})(?:{point}(\d+)|{endings})?")

    def read(self, text: str) -> str | None:
        """Return the value in plain digits, or as "2/3" where no decimal is exact."""
        if len(text) > MAX_LENGTH:
            return None
        text = text.strip().lower()
        sign = "-" if text.startswith(MINUS_SIGNS) else ""
        text = text[len(sign) :] if sign else text.removeprefix("+")
        text = _SPACED_GROUPS.sub(lambda groups: "".join(groups[0].split()), text)
        if (digits := self._digits(text)) is not None:
            return sign + digits
        words = [word for word in _BREAK.split(text) if word]
        if self.table["multiplier_first"] and words and self.scale(words[0]) >= _LARGE:
            words.append(words.pop(0))
        value = self._sum(list(self._parse(words)))
        return None if value is None else sign + written(value)

    def scale(self, word: str) -> int:
        """Return what a word such as "million" multiplies by, or 0."""
        part = self._parts.get(self.table["scales"].get(word, word))
        return int(part.value) if part and part.kind == "multiplier" else 0

    def _digits(self, word: str) -> str | None:
        if not (match := self._figure.fullmatch(word)):
            return None
        whole = match[1].replace(self.table["group_mark"], "") or "0"
        digits = f"{whole}.{match[2]}" if match[2] else whole
        return digits if digits.isascii() else "".join(c if c == "." else str(int(c)) for c in digits)

    def _parse(self, words: Sequence[str]) -> Iterator[_Part]:
        """Yield the parts, with "two thirds" and "point one four" as one each."""
        left = list(reversed(words))
        while left:
            part = self._part(word := left.pop())
            is_ordinal = word in self.table["ordinals"]
            count = 1 if part.kind == "articles" else part.value if part.kind == "word" else 0
            whole = self.table["denominators"].get(left[-1], 0) if left and not is_ordinal else 0
            if 0 < count < whole and Fraction(count, whole).denominator == whole:
                left.pop()
                yield _Part("fraction", Fraction(count, whole))
            elif part.kind == "decimal_words":
                digits = ""
                while left and (digit := self._part(left[-1])).text.isdecimal():
                    digits += digit.text
                    left.pop()
                yield _Part("decimals", Fraction(f"0.{digits}")) if digits else _Part("")
            elif is_ordinal and left and not self.table["units_first"]:
                yield _Part("")
            else:
                yield part

    def _part(self, word: str) -> _Part:
        if part := self._parts.get(self.table["scales"].get(word, word)):
            return part._replace(text=str(part.value)) if part.kind == "word" and part.value < 10 else part
        if (digits := self._digits(word)) is not None:
            return _Part("figure", Fraction(digits), digits)
        if word in self.table["denominators"]:
            return _Part("fraction", Fraction(1, self.table["denominators"][word]))
        if re.fullmatch(f"[{_VULGAR}]", word):
            word = unicodedata.normalize("NFKC", word)
            return _Part("fraction", Fraction(word.replace("⁄", "/")), word)
        if (slashed := _SLASHED.fullmatch(word)) and int(slashed[1]) < int(slashed[2]):
            return _Part("fraction", Fraction(int(slashed[1]), int(slashed[2])), word)
        return _Part("")

    def _sum(self, parts: Sequence[_Part]) -> Fraction | None:
        """Sum terms that fall in size, so that "one two" and "five twenty" are no numbers."""
        terms: list[_Term] = []
        kinds = ["start", *(part.kind for part in parts), "end"]
        for before, part, after in zip(kinds, parts, kinds[2:], strict=False):
            if part.kind in _PLAIN_WORDS:
                is_valid = before in _PLAIN_WORDS[part.kind][0] and after in _PLAIN_WORDS[part.kind][1]
                if not is_valid or (part.kind == "joiners" and not self._joins(terms[-1], after)):
                    return None
            elif not (part.kind and (term := self._term(part, before, terms))):
                return None
            else:
                terms.append(term)
        return sum((term.value for term in terms), Fraction()) if terms else None

    def _joins(self, last: _Term, kind: str) -> bool:
        return kind == "fraction" or last.room > 10 or self.table["units_first"]

    def _term(self, part: _Part, before: str, terms: list[_Term]) -> _Term | None:
        """Return the next term, if it can follow the others. A multiplier uses up the smaller ones."""
        value = part.value
        if part.kind == "multiplier":
            smaller = []
            while terms and terms[-1].room < value and before != "joiners":
                smaller.append(terms.pop().value)
            product = value * (sum(smaller) if smaller else 1)
            return _Term(product, value) if not terms or product < terms[-1].room else None
        if not terms:
            return None if part.kind == "decimals" else _Term(value, _room(part))
        last = terms[-1]
        if part.kind == "fraction":
            # "A million and a half" adds half a million.
            is_joined = before == "joiners" or (before == "figure" and bool(part.text))
            is_mixed = is_joined and last.value.denominator == 1
            return _Term(value * (last.room if last.room > 10 else 1), Fraction()) if is_mixed else None
        if part.kind == "decimals":
            return _Term(value, Fraction()) if last.value.denominator == 1 else None
        if part.kind == "figure":
            fits = self.table["mixed_figures"] and value < last.room
        elif self.table["units_first"] and 0 < last.value < 10 <= value < 100:
            return _Term(value, Fraction()) if (before == "joiners") == (value > 10) else None
        else:
            # A sum that has a word of its own is not spelt out: "ten five".
            fits = 0 < value < last.room and last.value + value not in self._named
        return _Term(value, _room(part)) if fits else None


_VALUES = ("word", "figure", "fraction", "multiplier")
_PLAIN_WORDS = {
    # What may stand before and after each kind of word that has no value.
    "articles": (("start", "fraction", "partitives"), ("multiplier",)),
    "partitives": (("fraction",), ("articles", "multiplier")),
    "joiners": (_VALUES, _VALUES),
    "decimal_words": ((), ()),
}


def _room(part: _Part) -> Fraction:
    """A round word leaves room for smaller ones: "twenty one"."""
    digits = str(part.value)
    zeros = len(digits) - len(digits.rstrip("0")) if part.kind == "word" and part.value else 0
    return Fraction(10**zeros if zeros else 0)


def written(value: Fraction) -> str:
    decimal = _EXACT.divide(Decimal(value.numerator), Decimal(value.denominator))
    return f"{decimal.normalize(_EXACT):f}" if Fraction(decimal) == value else str(value)
