"""Write numbers in digits."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from decimal import Context, Decimal, localcontext
from typing import Any

MAX_LENGTH = 300
_EXACT = Context(prec=4 * MAX_LENGTH)


class NumberReader:
    """Reads the number words of one language, as `schema.Numbers` describes them."""

    def __init__(self, knowledge: Mapping[str, Any]) -> None:
        self._ordinals: Mapping[str, int] = knowledge["ordinals"]
        self._values: Mapping[str, int] = {**knowledge["cardinals"], **self._ordinals}
        self._multipliers = frozenset(knowledge["multipliers"])
        self._articles = frozenset(knowledge["articles"])
        self._joiners = frozenset(knowledge["joiners"])
        self._decimal_words = frozenset(knowledge["decimal_words"])
        self._group_mark: str = knowledge["group_mark"]
        group, point = re.escape(self._group_mark), re.escape(knowledge["decimal_mark"])
        endings = "|".join(map(re.escape, knowledge["ordinal_endings"]))
        # Groups of two allow the Indian 1,00,000.
        whole = rf"\d{{1,3}}(?:(?:{group}\d{{2,3}})*{group}\d{{3}})|\d*"
        self._figure = re.compile(rf"(?=(?:{point})?\d)({whole})(?:{point}(\d+)|{endings})?")

    def read(self, text: str) -> str | None:
        if len(text) > MAX_LENGTH:
            return None
        text = text.strip().lower()
        sign = "-" if text.startswith(("-", "−")) else ""
        text = text[len(sign) :]
        if (digits := self._digits(text)) is not None:
            return sign + digits
        with localcontext(_EXACT):
            value = self._value(text.replace("-", " ").split())
            return None if value is None else f"{sign}{value.normalize():f}"

    def _digits(self, word: str) -> str | None:
        if not (match := self._figure.fullmatch(word)):
            return None
        digits = (match[1].replace(self._group_mark, "") or "0") + (f".{match[2]}" if match[2] else "")
        return digits if digits.isascii() else "".join(c if c == "." else str(int(c)) for c in digits)

    def _value(self, words: Sequence[str]) -> Decimal | None:
        """Sum terms that fall in size, so that "one two" and "five twenty" are no numbers."""
        terms: list[Decimal] = []
        room: Decimal | None = None  # the next term must be smaller than this
        decimals: Decimal | None = None  # the place of the next digit after a decimal word
        for word, following in zip(words, [*words[1:], ""], strict=False):
            if word in self._ordinals and following:
                return None
            if word in self._multipliers:
                room, decimals = Decimal(self._values[word]), None
                smaller = [term for term in terms if term < room]
                if terms and not smaller:
                    return None
                terms = [term for term in terms if term >= room] + [room * (sum(smaller) if terms else 1)]
            elif word in self._decimal_words and terms and decimals is None and following in self._values:
                decimals = Decimal(1)
            elif word in self._values:
                value = Decimal(self._values[word])
                if decimals is not None and value < 10:
                    decimals /= 10
                    terms.append(value * decimals)
                elif decimals is not None or (room is not None and not 0 < value < room):
                    return None
                else:
                    terms.append(value)
                    room = Decimal(10 if value >= 20 and value % 10 == 0 else 0)
            elif not terms and following in self._multipliers:
                digits = "1" if word in self._articles else self._digits(word)
                if digits is None:
                    return None
                terms.append(Decimal(digits))
            elif not (word in self._joiners and room and room > 10 and following in self._values):
                return None
        return sum(terms, Decimal(0)) if terms else None
