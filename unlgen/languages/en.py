"""English words and sentences, cut as in the English Web Treebank. The word lists are in tokens.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

from unlgen.neural import NeuralLanguage
from unlgen.parse import Span
from unlgen.parsing.segmentation import BLANKS, Segmenter, cut, find_words, mask
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS
from unlgen.support.spelling import APOSTROPHE, ENTITY, PLACEHOLDER

_LISTS = LEXICONS / "en" / "tokens.yaml"
# Accents, soft hyphens, joiners and variation selectors belong to the character before them.
_MARKS = r"\u00ad\u0300-\u036f\u0900-\u0963\u200c\u200d\ufe00-\ufe0f"
_LETTER = rf"(?:[^\W_]|[{_MARKS}])"
_CONTEXT = 40
_LONGEST_QUOTATION = 400
_LONGEST_CODE = 200

_CITATION = r"\[(?:\d{1,3}(?:[-–,] ?\d{1,3}){0,9}|[a-z]|note \d\d?|[a-z]{3,15} needed)\]"
_STOP = re.compile(
    r"(?<![.!?…])([.!?…]++)"  # The marks,
    rf"""(["'”’»)\]]*+(?:\ [:;]-?[()DP](?!\S))?)(?:{_CITATION})*+"""  # closing quotes, a smiley, citations,
    rf"(?:[{BLANKS}]++|(?<=[a-z\d]{{2}}[.!?])(?=[A-Z][a-z]*+[ ,'’]))"  # a space, unless it was left out,
    r"""(?=["'“‘«(\[]{0,3}(\w{1,20}|.))"""  # and what follows.
)
_LAST_WORD = re.compile(r"(?<![\w.'’])[\w.'’]*+\Z")
_ITEM_NUMBER = re.compile(r"\s{0,20}(?:\d{1,3}(?:\.\d\d?){0,4}|[IVX]{1,5}|[ivx]{1,5})")
_INITIALS = re.compile(r"(?:[a-z]\.)*[a-z]")
_ENCLOSED = re.compile(
    "|".join(
        f"{left}[^{left}{right}]{{1,{_LONGEST_QUOTATION}}}+{right}"
        for left, right in ('""', "“”", (r"\(", r"\)"), (r"\{", r"\}"))
    )
)
# Kinds of word that the treebanks lack, each with a word that behaves like it.
_READ_AS = {
    rf"{_CITATION}|\(e?s\)": "*",
    r"[A-Z]+\$": "$",
    r"[°º] ?[CF]|[℃℉]": "degrees",
    r"(?:[-~./*]{1,3}|[A-Z]:\\)[A-Za-z].*|.+\(\)": "XYZ",
    r"[☀-➿\U0001f000-\U0001faff].*": ":)",
}


def _any(words: Iterable[str]) -> str:
    """Match the longest of the words. Grouping them by their first letter halves the tokenizer's time."""
    endings: dict[str, list[str]] = {}
    for word in sorted(words, key=len, reverse=True):
        endings.setdefault(word[0].lower(), []).append(re.escape(word[1:]))
    choices = "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items())
    return f"(?i:{choices})".replace("'", "['’]")


def _word_pattern(lists: dict[str, list[str]]) -> re.Pattern[str]:
    """Every repeat is possessive or bounded, so that any text is cut in linear time."""
    # Tokenizers for translation write "didn 't".
    clitic = rf"(?:[nN] ?{APOSTROPHE} ?[tT]|{APOSTROPHE}{_any(lists['clitics'])})(?!{_LETTER})"
    fused = [word.replace("_", " ").split("|") for word in lists["fused"]]
    first_parts = "|".join(rf"{first}(?={second}\b)" for first, second in fused)
    listed = _any(word.replace("_", " ") for word in lists["whole"])
    whole = _any([*map("".join, fused), *(word.replace("_", " ") for word in lists["whole"] if "_" in word)])
    letters = rf"(?:(?!{clitic}){_LETTER})++"
    not_last = r"(?=\W{0,9}\w|[.?!])"
    abbreviation = _any(lists["titles"] + lists["abbreviations"])
    # A dash is a minus sign between a word's space and a digit. After a number it makes a range.
    number = r"(?:\d|(?<![\w.])[.+]\d|(?<=[^\W\d] )-\d|(?<!\w)−\d)\d*+(?:[.:,]\d++){0,8}+"
    suffix = rf"(?:{_any(lists['number_endings'])}|(?<=0)['’]s)\b"
    step = r"[\w.*-]{0,80}[\w*]"
    kinds = {
        # Most words are of the first two kinds, which are quick to find.
        "plain word": rf"(?!{whole}\b)[A-Za-z]++(?= (?!['’&])|[,;:)?!] |[.?!]\Z)",
        "plain mark": r"[,)](?= )|[.?!]\Z",
        "placeholder": PLACEHOLDER,
        "link": rf"(?i:[a-z]{{2,8}}://|www\.|mailto:)[^{BLANKS}<>\"“”]*[\w/=#]",
        "e-mail address": r"\w[\w.+'-]{0,63}+@\w(?:[\w.-]{0,80}\w)?",
        "host or file": rf"(?:\w[\w-]{{0,40}}+\.){{1,5}}(?!(?!Com)[A-Z][a-z]){_any(lists['domains'])}\b"
        r"(?:/[\w/.~%?=&#-]*[\w/])?",
        "path": rf"(?<![\w/)])(?:(?:~|\.\.?)/{step}|/(?!\d){step}(?=/\w))(?:/{step}){{0,20}}/?"
        rf"|[A-Z]:(?:\\{step}){{1,20}}",
        "call, option or ending": r"[A-Za-z_][\w.]{0,80}+\(\)|(?<!\S)(?:--[a-z][\w-]*+(?:=\w++)?"
        r"|-[b-z](?![\w'’])|\*?\.[a-z]{2,12}\b)",
        "listed word": rf"(?<!\w)(?:(?i:{first_parts})|{listed}(?!(?<=\w)\w))",
        "tag, handle or keys": r"(?<!\w)[#@][A-Za-z]\w*+|(?i:ctrl|alt|shift|cmd)(?:\+\w++){1,3}",
        "citation or optional plural": rf"(?<=[.,;:!?\"”)\]]){_CITATION}|(?<=[a-z]{{2}})\(e?s\)",
        "clitic or year": rf"{clitic}|(?<!\w)['’]\d\ds?(?![\w'’])",
        "escaped mark": f"{ENTITY}|@-@",
        "currency or temperature": r"(?<!\w)[A-Z]{1,3}\$(?= ?\d)|[°º] ?[CF]\b",
        "abbreviation": rf"(?:{abbreviation}|[A-Z])\.(?!\.\.|[A-Z]\b){not_last}",
        "initials": rf"(?:[A-Za-z]\.){{1,8}}[A-Za-z]\b(?:\.(?!\.\.){not_last})?",
        "dotted name": r"[a-z]\w{1,20}+(?:(?:\.[A-Za-z]\w{1,20}+){2,}+|\.[a-z]++_\w++)|v\d++(?:\.\d++){1,4}",
        "abbreviation before a number": rf"{_any(lists['before_numbers'])}\.(?= ?\d)",
        "telephone or postcode": r"(?:(?:\d-)?(?:\d{3}[-/.])?\d{3}|\d|\d{5})-\d{4}\b",
        "date, fraction or reading": r"\d{1,4}(?:/\d\d?/|-\d\d?-|[/⁄])\d{1,4}\b(?![.,]\d)(?:/[A-Z]{2,5}\b)?",
        "legal reference": r"\d{1,4}(?:\.\d{1,3})?[A-Za-z]?(?:\((?:\d\d?|[A-Za-z]|[ivx]{2,4})\)){1,5}",
        "number": rf"{number}(?:{suffix}|(?![A-Z]++\d|[AC-JN-UXYZ]\b))|\d++\.\d++",
        "initials with a mark": r"[A-Za-z]{1,2}&(?:amp;)?[A-Za-z]{1,2}\b(?!;)|[A-Z]/[A-Z]{2}\w{0,6}+",
        "name with a number": rf"(?!{_any(lists['before_amounts'])}-)[A-Z][A-Za-z\d]{{0,9}}+-\d{{1,4}}+"
        r"(?:-\d{1,4}+){0,3}+[A-Za-z]?+(?![\w%]|[-.,:]\w)",
        "word": rf"(?:{_any(lists['prefixes'])}-(?=\w)){{0,3}}{letters}"
        rf"(?:(?:_++|(?!{clitic})['’`´]){letters})*+",
        "emoticon": r"(?:[:;=]-?[()DPp]|:/|<3(?![.\d])|\^_*+\^)(?![\w/])",
        "run of marks": r"\.{2,}+|[.!?]++|[<>]=|[-=]++>?|[*+_~#<>]++|\$++|''|``|,++",
        "symbol or emoji": rf"[\U0001f1e6-\U0001f1ff]{{2}}|[^{BLANKS}]"
        rf"(?:\u200d[^{BLANKS}]|[{_MARKS}\U0001f3fb-\U0001f3ff])*+",
    }
    return re.compile(f"(?=[^{BLANKS}])(?:{'|'.join(kinds.values())})")


class EnglishSegmenter(Segmenter):
    def __init__(self) -> None:
        lists = {name: words.split() for name, words in cached_yaml(_LISTS).items()}
        self._word = _word_pattern(lists)
        self._lists = {name: frozenset(words) for name, words in lists.items()}
        self._speaker = re.compile(rf"(?:\w{{1,20}}\.? ){{1,2}}{_any(lists['speech_verbs'])}\b")
        self._readings: dict[str, str] = dict(x.replace("_", " ").rsplit("=", 1) for x in lists["read_as"])

    def words(self, text: str, limit: int) -> tuple[list[str], list[Span]]:
        return find_words(self._word, text, limit)

    def read_as(self, word: str) -> str:
        if listed := self._readings.get(word) or self._readings.get(word.lower()):
            return listed
        if word.isalnum() or word in ".,?" or len(word) > _LONGEST_CODE:
            return word
        if re.fullmatch(PLACEHOLDER, word):
            names = set(re.findall(r"[a-z]+", word.lower()))
            return "XYZ" if names and names.isdisjoint(self._lists["counters"]) else "5"
        return next((like for pattern, like in _READ_AS.items() if re.fullmatch(pattern, word)), word)

    def sentences(self, text: str, *, cautious: bool) -> list[Span]:
        breaks = [stop for stop in _STOP.finditer(text) if self._ends_sentence(stop, cautious)]
        if cautious and breaks:
            outside = mask(_ENCLOSED, text)
            breaks = [stop for stop in breaks if outside[stop.end() - 1] != "_"]
        return cut(text, (stop.end() for stop in breaks))

    def _ends_sentence(self, stop: re.Match[str], cautious: bool) -> bool:
        text, (marks, closers, following) = stop.string, stop.groups()
        last = _LAST_WORD.search(text, max(0, stop.start() - _CONTEXT), stop.start())
        word = last[0].lower() if last else ""
        is_capital, opens = following[0].isupper(), following.lower() in self._lists["openers"]
        # With no space, only plain words make two sentences: not "System.Console" or "a.b.Item".
        if stop.end() == stop.end(1) and not (last and _is_plain(last, opens)):
            return False
        if not is_capital:
            if following[0] in ",;:.!?)" or (closers and following.islower()):
                return False
            # Whoever writes the first word in lower case does so with the others too.
            if cautious and not (following.isalpha() and (text[0].islower() or following == "i")):
                return False
        if marks == ".":
            if word in self._lists["titles"] or _ITEM_NUMBER.fullmatch(text, 0, stop.start()):
                return False
            if word in self._lists["abbreviations"] or _INITIALS.fullmatch(word):
                return is_capital and opens and not text.startswith(".", stop.end(3))
            return not (word in self._lists["before_numbers"] and following[0].isdigit())
        if marks.endswith(("..", "…")):
            return is_capital and not cautious
        return not (closers and self._speaker.match(text, stop.end()))


def _is_plain(word: re.Match[str], is_before_opener: bool) -> bool:
    stands_alone = not word.start() or word.string[word.start() - 1] in " $£€"
    return stands_alone and word[0].isalnum() and (is_before_opener or word[0].islower())


class English(NeuralLanguage):
    @cached_property
    def segmenter(self) -> EnglishSegmenter:
        return EnglishSegmenter()


LANGUAGE = English.built_in("en", "English")
