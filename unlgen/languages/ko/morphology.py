"""Cut Korean text into words (eojeol) and their morphemes, with Kiwi. Tags are those of the Sejong corpus."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from unlgen.errors import RecordError
from unlgen.languages.ko.knowledge import composed, read
from unlgen.parse import Probabilities, Span
from unlgen.parsing.segmentation import BLANKS, cut
from unlgen.support.limits import MAX_WORDS, check_words

Tree = tuple[list[int], list[str]]
"""Each word's head, counted from 1, and its label."""

PUNCTUATION = frozenset({"SF", "SP", "SS", "SSO", "SSC", "SE", "SO"})
MAX_CHARACTERS = 30 * MAX_WORDS

_FAVOUR = 4.0
_BLANK = re.compile(f"[{BLANKS}\ud800-\udfff]")
_CHUNK = re.compile(f"[^{BLANKS}\ud800-\udfff]+")
_COMPOSABLE = re.compile(".[\u0300-\u036f\u1160-\u11ff]*", re.DOTALL)


class Morpheme(NamedTuple):
    form: str
    tag: str
    start: int
    end: int
    """The spans of morphemes that share a syllable overlap."""


@dataclass(slots=True)
class Eojeol:
    """What stands between spaces, less its punctuation. Its span is in the text as given."""

    form: str
    span: Span
    morphemes: list[Morpheme]
    probabilities: Probabilities | None = None
    """How sure the parser was of its head, once it is parsed."""


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    # Its further dictionaries take most of the time to load, and tag the treebank no better.
    kiwi = Kiwi(num_workers=1, load_default_dict=False, load_multi_dict=False, load_typo_dict=False)
    for word in read("tokens")["favoured"]:
        kiwi.add_user_word(*word.split("/"), score=_FAVOUR)
    return kiwi


def sentences(text: str) -> list[Span]:
    """Return the sentences of running text. One does not end inside a quotation."""
    plain, places = _compose(text)
    masked = _pattern("quotation").sub(lambda quote: "가" * (len(quote[0]) - 2) + quote[0][-2:], plain)
    ends = (end.end() for end in _pattern("end").finditer(masked))
    return cut(text, [places[end] for end in ends if not _pattern("goes_on").match(masked, end)])


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(read("tokens")["sentences"][name], re.VERBOSE)


def analyse(text: str, span: Span | None = None, *, tokenized: bool = False) -> list[Eojeol]:
    """Return the words of the sentence at `span`. A `tokenized` one is cut only at spaces."""
    spans = [chunk.span() for chunk in _CHUNK.finditer(text, *span or ())]
    check_words(len(spans))
    words = analyse_given(text, spans)
    if not tokenized:
        words = [part for word in words for part in _without_punctuation(word, text)]
        check_words(len(words))
    return words


def analyse_given(text: str, spans: Sequence[Span]) -> list[Eojeol]:
    """Return a word for each span, with the morphemes that start in it. One that gets none is a noun."""
    words, starts = [Eojeol(composed(text[a:b]), (a, b), []) for a, b in spans], [start for start, _ in spans]
    for form, tag, start, end in _morphemes(text, starts[0], spans[-1][1]) if spans else ():
        # An unspoken morpheme has an empty span, at the end of its word.
        word = words[max(bisect_right(starts, start - (start == end)) - 1, 0)]
        if end <= (limit := word.span[1]):
            word.morphemes.append(Morpheme(form, tag, start, end))
        elif start < limit:
            word.morphemes.append(Morpheme(composed(text[start:limit]), tag, start, limit))
    for word in words:
        start, end = word.span[0], word.morphemes[0].start if word.morphemes else word.span[1]
        if start < end or not word.morphemes:
            # The rest of a name that began in the word before.
            form = composed(text[start:end])
            word.morphemes.insert(
                0, Morpheme(form, "NNP" if any(map(str.isalnum, form)) else "SP", start, end)
            )
    return words


def _morphemes(text: str, start: int, end: int) -> Iterator[Morpheme]:
    plain, places = _compose(text[start:end])
    if len(plain) > MAX_CHARACTERS:
        raise RecordError(f"the sentence has {len(plain):,} characters; the limit is {MAX_CHARACTERS:,}")
    for token in _kiwi().tokenize(plain, compatible_jamo=True, z_coda=False):
        form, tag = token.form, token.tag.removesuffix("-R").removesuffix("-I")
        if tag == "SW" and form in "`´":
            tag = "SS"
        elif tag == "SB":
            form = form.strip(".()[]") or form
        elif tag[0] in "JE":
            form = read("tokens")["spellings"].get(f"{form}/{tag}") or form.removeprefix("으") or form
        yield Morpheme(form, tag, start + places[token.start], start + places[token.end])


def _without_punctuation(word: Eojeol, text: str) -> list[Eojeol]:
    """Make each mark a word, as the treebank does. Those inside B-2, 3.5 and O'Neil stay."""
    if len(morphemes := word.morphemes) == 1 or word.form.isalnum():
        return [word]
    groups: list[list[Morpheme]] = []
    was_mark = True
    for number, morpheme in enumerate(morphemes):
        around = [x.tag for x in morphemes[max(number - 1, 0) : number + 2 : 2]] if number else []
        is_inside = len(around) == 2 and (
            morpheme.form in "-." or (morpheme.form in "'’&" and around == ["SL"] * 2)
        )
        is_mark = (morpheme.tag in PUNCTUATION or morpheme.tag == "SW") and not is_inside
        if (is_mark or was_mark) and not (groups and morpheme.start < groups[-1][-1].end):
            groups.append([])
        groups[-1].append(morpheme)
        was_mark = is_mark
    spans = ((group[0].start, max(morpheme.end for morpheme in group)) for group in groups)
    return [Eojeol(composed(text[a:b]), (a, b), x) for (a, b), x in zip(spans, groups, strict=True) if a < b]


def _compose(text: str) -> tuple[str, Sequence[int]]:
    """Return the text with whole syllables and plain spaces, and where each of its places was."""
    if unicodedata.is_normalized("NFC", text := _BLANK.sub(" ", text)):
        return text, range(len(text) + 1)
    places = [cluster.start() for cluster in _COMPOSABLE.finditer(text) for _ in composed(cluster[0])]
    return _COMPOSABLE.sub(lambda cluster: composed(cluster[0]), text), [*places, len(text)]
