"""Read Zawgyi, the older encoding that gives Myanmar's code points other meanings."""

from __future__ import annotations

import re
from functools import cache, lru_cache

import icu
from myanmartools import ZawgyiDetector

from unlgen.parse import Span

_MYANMAR = re.compile("[\u1000-\u109f]+")
_BEFORE = "[\u1031\u103b\u107e-\u1084]"
_SIGN = (
    "[\u102b-\u103a\u103c-\u103e\u105a\u1060-\u1069\u106c\u106d\u1070-\u107d\u1085\u1087-\u108e\u1093-\u1096]"
)
_CLUSTER = re.compile(
    rf"([0-9၀-၉]+(?:[.,][၀-၉]+)*(?!{_SIGN}|င္း))|[၄၎]င္း|{_BEFORE}{{0,4}}.(?:(?!{_BEFORE}){_SIGN}){{0,8}}",
    re.DOTALL,
)
_SAMPLE = 400
_SURE = 0.999
"""A few short words read well in both encodings, so valid Unicode gets the benefit of the doubt."""
# In Unicode, "e" and the medials follow a letter, and a virama stacks two letters of one row of the alphabet.
_NOT_UNICODE = re.compile(
    "(?<![က-အဿ၀၇\u1031\u103a-\u103e])[\u1031\u103b]|\u1039(?![က-အ])|[\u1033\u1034\u105a\u1060-\u1097]"
    "|[က-င]\u1039[^က-င]|[စ-ည]\u1039[^စ-ည]|[တ-န]\u1039[^တ-န]|[ပ-မ]\u1039[^ပ-မ]|ယ\u1039[^ယ]"
)
# Zawgyi would read Unicode's asat as a medial that these letters never take.
_NOT_ZAWGYI = re.compile("[ညယန]\u103a")


def is_zawgyi(text: str) -> bool:
    """Judge by the Myanmar letters alone, so that spaces make no difference."""
    letters = "".join(_MYANMAR.findall(text))[:_SAMPLE]
    threshold = 0.01 if _NOT_UNICODE.search(letters) else _SURE
    if threshold == _SURE and _NOT_ZAWGYI.search(letters):
        return False
    return bool(_detector().get_zawgyi_probability(letters) > threshold)


def to_unicode(text: str) -> tuple[str, list[Span]]:
    """Return the text in Unicode, and where each of its characters came from.

    Zawgyi reorders signs only around one letter, so each letter is converted with its signs.
    """
    clusters = [
        (cluster[1] or _transliterate(cluster[0]), cluster.span()) for cluster in _CLUSTER.finditer(text)
    ]
    return "".join(new for new, _ in clusters), [span for new, span in clusters for _ in new]


@lru_cache(4096)
def _transliterate(cluster: str) -> str:
    if cluster == "၎":
        return "၎င်း"  # Alone, ICU would take it for the digit that it looks like.
    return str(_transliterator().transliterate(cluster)) if _MYANMAR.search(cluster) else cluster


@cache
def _detector() -> ZawgyiDetector:
    return ZawgyiDetector()


@cache
def _transliterator() -> icu.Transliterator:
    return icu.Transliterator.createInstance("Zawgyi-my")
