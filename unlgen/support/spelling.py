"""One spelling for a word, however it was typeset."""

from __future__ import annotations

import re
import unicodedata

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Other scripts are left to their languages. Signs such as ½ and ² mean more than their plain forms.
_TYPESET = re.compile(
    "[\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff]|[A-Za-z][\u0300-\u036f]{1,4}"
)


def regular(word: str) -> str:
    """Undo soft hyphens, ligatures, wide and bold letters, and accents that were typed apart."""
    if word.isascii():
        return word
    visible = _INVISIBLE.sub("", word) or word
    return _TYPESET.sub(lambda found: unicodedata.normalize("NFKC", found[0]), visible)
