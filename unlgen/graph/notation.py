"""How UNL spells words, restrictions and attributes, so that any text reads back as itself."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

from unlgen.support.limits import MAX_DEPTH
from unlgen.support.memo import bounded_cache

CACHE_SIZE = 1 << 15

# Control characters, line separators, lone surrogates, the byte-order mark and non-characters.
_UNWRITABLE = r"\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_ESCAPED = re.compile(rf'["\\]|([{_UNWRITABLE}])')
_ESCAPE = re.compile(r'\\(?:(["\\])|u([0-9a-fA-F]{4}))')
# The ASCII marks that the grammar of UWs does not allow in a headword, and "@". A decimal number stays bare.
_SYNTAX_IN_WORD = re.compile(rf"""[(),:;@"'`&*/\\\[\]{{}}{_UNWRITABLE}]|^(?!-?\d+\.\d+$).*\.|^\s|\s$|^$""")
_SYNTAX_IN_TAG = re.compile(rf'["\]}}{_UNWRITABLE}]|^\s|\s$')
_SYNTAX_IN_RESTRICTION = re.compile(rf'["\[\]{{}}{_UNWRITABLE}]')
_RESTRICTION = re.compile(r"\(\w++[<>]")
_SPACED_PUNCTUATION = re.compile(r" ?([(),<>]) ?")
_BREAK = re.compile(r"\r\n|[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def quote(text: str) -> str:
    return '"' + _ESCAPED.sub(lambda m: f"\\u{ord(m[1]):04x}" if m[1] else f"\\{m[0]}", text) + '"'


def unquote(text: str) -> str:
    """Undo `quote`. Text that is not in quotes stays as it is."""
    if len(text) < 2 or text[0] != '"' or text[-1] != '"':
        return text
    return _ESCAPE.sub(lambda m: m[1] or chr(int(m[2], 16)), text[1:-1])


def fold(headword: str) -> str:
    """Return what is compared when letter case, underscores and the way of typing accents do not matter."""
    return unicodedata.normalize("NFC", headword.replace("_", " ").casefold())


def headword_of(uw: str) -> str:
    """Return the headword of an unquoted UW. A bracket that opens no restriction is part of it."""
    opening = _RESTRICTION.search(uw, 1) if uw.endswith(")") else None
    return uw[: opening.start()] if opening else uw


def tidy_restriction(text: str) -> str:
    """Drop the white space that means nothing in a restriction."""
    text = " ".join(text.split())
    return _SPACED_PUNCTUATION.sub(r"\1", text) if " " in text else text


@bounded_cache(CACHE_SIZE)
def spell_uw(headword: str, restriction: str = "") -> str:
    """Return a Universal Word, with quotes around a part that holds syntax characters."""
    word = quote(headword) if _SYNTAX_IN_WORD.search(headword) else headword
    if not restriction:
        return word
    return f"{word}({restriction if _is_plain(restriction) else quote(restriction)})"


@bounded_cache(CACHE_SIZE)
def _is_plain(restriction: str) -> bool:
    if _SYNTAX_IN_RESTRICTION.search(restriction) or restriction != tidy_restriction(restriction):
        return False
    depths = [0, *accumulate(1 if mark == "(" else -1 for mark in restriction if mark in "()")]
    return depths[-1] == min(depths) == 0 and max(depths) < MAX_DEPTH


@lru_cache(CACHE_SIZE)
def spell_attributes(attributes: tuple[str, ...]) -> str:
    return "".join(f".@{name}" for name in attributes)


def spell_tag_value(value: str) -> str:
    """Return what follows the name in a tag such as ``[S:1]`` or ``{org:en}``."""
    if value.isalnum():
        return f":{value}"
    return value and f":{quote(value) if _SYNTAX_IN_TAG.search(value) else value}"


def encodable(text: str) -> str:
    """Replace lone surrogates, which no file can hold."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return text if text.isprintable() else encodable(_BREAK.sub(" ", text))
