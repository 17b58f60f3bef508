"""Cut Arabic text into sentences and tokens, and find where each word of a token stands."""

from __future__ import annotations

import re
from functools import cache
from itertools import accumulate, pairwise

from unlgen.languages.ar.clitics import Split
from unlgen.languages.ar.knowledge import knowledge
from unlgen.languages.ar.spelling import MARKS, SILENT, letters
from unlgen.lexicon.name_sounds import Alphabet
from unlgen.parse import Span
from unlgen.parsing.segmentation import BLANKS, cut, mask

_ARABIC = rf"\u0621-\u064a\u0671-\u06d3\ufb50-\ufd3d\ufdf2\ufe70-\ufefc{MARKS}{SILENT}"
_OTHER_LETTER = rf"(?:[^\W\d_{_ARABIC}]|[\u0300-\u036f])"
_KINDS = {
    "Arabic word": rf"[{_ARABIC}]++",
    "link": rf"(?:https?://|www\.)[^{BLANKS}<>\"«»،]{{0,2000}}[\w/]",
    "e-mail address": r"[A-Za-z\d][A-Za-z\d._+-]{0,63}+@[A-Za-z\d.-]{1,80}[A-Za-z]",
    "number": r"\d++(?:[.,:،٫٬]\d++){0,8}+",
    "other word": rf"{_OTHER_LETTER}(?:{_OTHER_LETTER}|\d|['’.&-](?=[A-Za-z]))*+",
    "run of marks": r"\.{2,}+|[!?؟]++",
    "symbol or emoji": rf"[^{BLANKS}](?:\u200d[^{BLANKS}]|[\ufe0f\U0001f3fb-\U0001f3ff])*+",
}

_STOP = re.compile(rf"""(?<![.!?؟])[.!?؟]++["'»”)\]]*+[{BLANKS}]++(?![،,;؛:])""")
# One letter or an item's number before a full stop, as in the title "د. أحمد".
_ABBREVIATION = re.compile(rf"(?:(?<![\w{MARKS}])[^\W\d][{MARKS}]*|^\s*\d\d?)\Z")
_ENCLOSED = re.compile(r'"[^"]{1,600}+"|«[^«»]{1,600}+»|“[^“”]{1,600}+”|\([^()]{1,600}+\)')
_CONTEXT = 8


@cache
def pattern() -> re.Pattern[str]:
    """Return that of a token. An abbreviated title is one, and so is an acronym that is spelt out."""
    known = knowledge()
    letter = "(?:" + "|".join(sorted(_alphabet().letters, key=len, reverse=True)) + ")"
    titles = "|".join(map(re.escape, sorted(known["abbreviations"], key=len, reverse=True)))
    # Several letters are also words. Those alone make no acronym, and end none that has three letters.
    word = "(?:" + "|".join(known["letters_that_are_words"]) + ")"
    only_words = rf"(?:{word} ){{1,5}}{word}(?![{_ARABIC}]| {letter}(?![{_ARABIC}]))"
    next_letter = rf"(?:[ .-]{letter}(?![{_ARABIC}]))"
    more = rf"{next_letter}{{1,2}}(?:{next_letter}{{0,2}}(?![ .-]{word}(?![{_ARABIC}])){next_letter})?"
    acronym = rf"(?P<clitic>[ولب]??)(?!{only_words})(?P<acronym>{letter}{more})"
    return re.compile("|".join([rf"(?P<title>{titles})(?= ?[{_ARABIC}]{{3}})", acronym, *_KINDS.values()]))


def spell_out(token: re.Match[str]) -> Split | None:
    """Return the word that an abbreviation stands for."""
    if token["title"]:
        return Split((), knowledge()["abbreviations"][token["title"]])
    if token["acronym"]:
        return Split(tuple(token["clitic"]), _alphabet().read(re.sub("[ .-]", "", token["acronym"])))
    return None


@cache
def _alphabet() -> Alphabet:
    return Alphabet(knowledge()["transliteration"]["alphabet"])


def sentences(text: str, *, cautious: bool) -> list[Span]:
    """Return the sentences of `text`. If `cautious`, none ends inside quotation marks or at a row of dots."""
    outside = mask(_ENCLOSED, text) if cautious else text

    def ends_sentence(stop: re.Match[str]) -> bool:
        if outside[stop.end() - 1] == "_" or (cautious and stop[0].startswith("..")):
            return False
        return stop[0][0] != "." or not _ABBREVIATION.search(
            text, max(0, stop.start() - _CONTEXT), stop.start()
        )

    return cut(text, (stop.end() for stop in _STOP.finditer(text) if ends_sentence(stop)))


def spans(token: re.Match[str], split: Split) -> list[Span | None]:
    """Return the place of each word. A letter keeps its vowel marks, and a ligature goes to its last word."""
    if not (split.before or split.after):
        return [token.span()]
    written = token[0]
    counts = list(accumulate(len(letters(character)) for character in written))
    after = [counts[-1] - size for size in accumulate(map(len, reversed(split.after)))]
    cuts = [*accumulate(map(len, split.before)), *reversed(after)]
    edges = [0, *(sum(count <= at for count in counts) for at in cuts), len(written)]
    places = pairwise(token.start() + edge for edge in accumulate(edges, max))
    return [(start, end) if start < end else None for start, end in places]
