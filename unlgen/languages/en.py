"""English words and sentences, cut as in the English Web Treebank. The word lists are in tokens.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

from unlgen.neural import NeuralLanguage
from unlgen.parse import Span
from unlgen.parsing.segmentation import BLANKS, Segmenter, cut, find_words, mask
from unlgen.support.cache import cached
from unlgen.support.resources import LEXICONS

_LISTS = LEXICONS / "en" / "tokens.yaml"
# Accents, soft hyphens, joiners and variation selectors belong to the character before them.
_MARKS = r"\u00ad\u0300-\u036f\u0900-\u0963\u200c\u200d\ufe00-\ufe0f"
_LETTER = rf"(?:[^\W_]|[{_MARKS}])"
_APOSTROPHE = "['’´`]"
_CONTEXT = 40
_LONGEST_QUOTATION = 400

_STOP = re.compile(
    r"(?<![.!?…])([.!?…]++)"  # The marks,
    r"""(["'”’)\]]*+(?:\ [:;]-?[()DP](?!\S))?)"""  # closing quotes and a smiley,
    rf"""[{BLANKS}]++(?=["'“‘(\[]{{0,3}}(\w{{1,20}}|.))"""  # and what follows.
)
_LAST_WORD = re.compile(r"(?<![\w.'’])[\w.'’]*+\Z")
_ITEM_NUMBER = re.compile(r"\s{0,20}\d\d?")
_INITIALS = re.compile(r"(?:[a-z]\.)*[a-z]")
_ENCLOSED = re.compile(
    "|".join(
        f"{left}[^{left}{right}]{{1,{_LONGEST_QUOTATION}}}+{right}"
        for left, right in ('""', "“”", (r"\(", r"\)"))
    )
)


def _read_lists() -> dict[str, list[str]]:
    from unlgen.support import yamlfile

    return {name: words.split() for name, words in yamlfile.read(_LISTS).data.items()}


def _any(words: Iterable[str]) -> str:
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return f"(?i:{choices})".replace("'", _APOSTROPHE)


def _word_pattern(lists: dict[str, list[str]]) -> re.Pattern[str]:
    """Every repeat is possessive or bounded, so that any text is cut in linear time."""
    ends = rf"(?!{_LETTER})"
    clitic = _any(lists["clitics"]) + ends
    fused = [word.split("|") for word in lists["fused"]]
    first_parts = "|".join(f"{first}(?={second.replace('_', ' ')}\\b)" for first, second in fused)
    whole = _any(first + second.replace("_", " ") for first, second in fused)
    letters = rf"(?:(?!{clitic}){_LETTER})++"
    not_last = r"(?=\W{0,9}\w|[.?!])"
    abbreviation = _any(lists["titles"] + lists["abbreviations"])
    # A dash is a minus sign between a word's space and a digit. After a number it makes a range.
    number = r"(?:\d|(?<![\w.])[.+]\d|(?<=[^\W\d] )-\d|(?<!\w)−\d)\d*+(?:[.:,]\d++){0,8}+"
    suffix = rf"(?:{_any(lists['number_endings'])}|(?<=0)['’]s)\b"
    kinds = {
        # Most words are of the first two kinds, which are quick to find.
        "plain word": rf"(?!{whole}\b)[A-Za-z]++(?= |, )",
        "comma": r",(?= )",
        "link": rf"(?i:https?://|ftp://|www\.|mailto:)[^{BLANKS}<>\"“”]*[\w/=#]",
        "e-mail address": r"\w[\w.+'-]{0,63}+@\w(?:[\w.-]{0,80}\w)?",
        "host or file": rf"(?:\w[\w-]{{0,40}}+\.){{1,5}}{_any(lists['domains'])}\b(?:/[\w/.~%?=&#-]*[\w/])?",
        "listed word": rf"(?<!\w)(?:(?i:{first_parts})|{_any(lists['whole'])}(?!(?<=\w)\w))",
        "tag or handle": r"(?<!\w)[#@][A-Za-z]\w*+",
        "clitic or year": rf"{clitic}|(?<!\w)['’]\d\ds?(?![\w'’])",
        "abbreviation": rf"(?:{abbreviation}|[A-Z])\.(?!\.\.|[A-Z]\b){not_last}",
        "initials": rf"(?:[A-Za-z]\.){{1,8}}[A-Za-z]\b(?:\.(?!\.\.){not_last})?",
        "dotted name": r"[a-z]{2,20}+(?:\.[a-z]{2,20}+){2,}+",
        "abbreviation before a number": rf"{_any(lists['before_numbers'])}\.(?= ?\d)",
        "telephone or postcode": r"(?:(?:\d-)?(?:\d{3}[-/.])?\d{3}|\d|\d{5})-\d{4}\b",
        "date or fraction": r"\d{1,4}(?:/\d\d?/|-\d\d?-)\d{1,4}\b|\d\d?/\d\d?\b",
        "number": rf"{number}(?:{suffix}|(?![A-Z]++\d|[A-JLN-Z]\b))",
        "initials with an ampersand": r"[A-Za-z]{1,2}&[A-Za-z]{1,2}\b",
        "word": rf"(?:{_any(lists['prefixes'])}-(?=\w)){{0,3}}{letters}(?:(?:_|(?!{clitic})['’]){letters})*+",
        "emoticon": r"(?:[:;=]-?[()DPp]|:/|<3|\^_*+\^)(?![\w/])",
        "run of marks": r"\.{2,}+|[.!?]++|[-=]++>?|[*+_~#<>]++|\$++|''|``|,++",
        "symbol or emoji": rf"[^{BLANKS}](?:\u200d[^{BLANKS}]|[{_MARKS}\U0001f3fb-\U0001f3ff])*+",
    }
    return re.compile(f"(?=[^{BLANKS}])(?:{'|'.join(kinds.values())})")


class EnglishSegmenter(Segmenter):
    def __init__(self) -> None:
        lists = cached("tokens", [_LISTS], _read_lists)
        self._word = _word_pattern(lists)
        self._lists = {name: frozenset(words) for name, words in lists.items()}
        self._speaker = re.compile(rf"(?:\w{{1,20}}\.? ){{1,2}}{_any(lists['speech_verbs'])}\b")

    def words(self, text: str, limit: int) -> tuple[list[str], list[Span]]:
        return find_words(self._word, text, limit)

    def sentences(self, text: str, *, cautious: bool) -> list[Span]:
        breaks = [stop for stop in _STOP.finditer(text) if self._ends_sentence(stop, cautious)]
        if cautious and breaks:
            outside = mask(_ENCLOSED, text)
            breaks = [stop for stop in breaks if outside[stop.end() - 1] != "_"]
        return cut(text, (stop.end() for stop in breaks))

    def _ends_sentence(self, stop: re.Match[str], cautious: bool) -> bool:
        text, (marks, closers, following) = stop.string, stop.groups()
        is_capital = following[0].isupper()
        if not is_capital and (cautious or following[0] in ",;:.!?)" or (closers and following.islower())):
            return False
        if marks == ".":
            last = _LAST_WORD.search(text, max(0, stop.start() - _CONTEXT), stop.start())
            word = last[0].lower() if last else ""
            if word in self._lists["titles"] or _ITEM_NUMBER.fullmatch(text, 0, stop.start()):
                return False
            if word in self._lists["abbreviations"] or _INITIALS.fullmatch(word):
                opens = is_capital and following.lower() in self._lists["openers"]
                return opens and not text.startswith(".", stop.end(3))
            return not (word in self._lists["before_numbers"] and following[0].isdigit())
        if marks.endswith(("..", "…")):
            return is_capital and not cautious
        return not (closers and self._speaker.match(text, stop.end()))


class English(NeuralLanguage):
    @cached_property
    def segmenter(self) -> EnglishSegmenter:
        return EnglishSegmenter()


LANGUAGE = English.built_in("en", "English")
