"""One spelling for a word, however it was typeset."""

from __future__ import annotations

import re
import unicodedata

APOSTROPHE = r"(?:['’‘‛´`ʼʻʹ′＇]|&(?:apos|rsquo|#0?39|#x27|#8217);)"
"""A pattern for each mark that people type, and tools write, for an apostrophe."""
ENTITY = r"&(?:quot|amp|apos|lt|gt|[lr][sd]quo|[nm]dash|hellip|#\d{2,5}|#x[\da-fA-F]{2,4});"
"""A pattern for the characters that HTML and translation tools escape."""
PLACEHOLDER = (
    r"\{\{[^{}]{1,80}\}\}|[$%]?\{[^{}\s]{0,80}\}"
    r"|(?<!\d)%(?:\d\$|\(\w{1,40}\))?[-+0#]?\d{0,2}(?:\.\d)?(?:l{0,2}[diuf]|[sx@])(?!\w)"
)
"""A pattern for what a program fills in: ``{name}``, ``%d``."""

_ESCAPING = re.compile("[&`@]| '")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Other scripts are left to their languages. Signs such as ½ and ² mean more than their plain forms.
_TYPESET = re.compile(
    "[\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff]|[A-Za-z][\u0300-\u036f]{1,4}"
)
_IN_WORD = re.compile(rf" ?(?!'){APOSTROPHE}(?=[A-Za-z]{{1,2}}\Z)|(?<=n) ' ?(?=t\Z)", re.IGNORECASE)
_ACCENTS = re.compile("[\u0300-\u036f]")
_HYPHENS = re.compile("@-@|[\u2010\u2011]")


def regular(word: str) -> str:
    """Undo escapes, odd apostrophes, soft hyphens, ligatures, wide letters and accents typed apart."""
    if word.isascii() and (word.isalnum() or not _ESCAPING.search(word)):
        return word
    word = _HYPHENS.sub("-", _IN_WORD.sub("’", word))
    if "&" in word:
        from html import unescape

        word = re.sub(ENTITY, lambda found: unescape(found[0]), word)
    visible = _INVISIBLE.sub("", word) or word
    return _TYPESET.sub(lambda found: unicodedata.normalize("NFKC", found[0]), visible)


def unaccented(word: str) -> str:
    return word if word.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", word))
