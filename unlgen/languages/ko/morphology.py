"""Cut Korean text into words (eojeol) and their morphemes, with Kiwi. Tags are those of the Sejong corpus."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from unlgen.errors import RecordError
from unlgen.languages.ko import knowledge
from unlgen.parse import Probabilities, Span
from unlgen.parsing.segmentation import BLANKS
from unlgen.support.limits import MAX_WORDS, check_words

Tree = tuple[list[int], list[str]]
"""Each word's head, counted from 1, and its label."""

PUNCTUATION = frozenset({"SF", "SP", "SS", "SSO", "SSC", "SE", "SO"})
MAX_CHARACTERS = 30 * MAX_WORDS

_FAVOUR = 4.0
_BLANK = re.compile(f"[{BLANKS}\ud800-\udfff]")
_CHUNK = re.compile(r"\S+")
_COMPOSABLE = re.compile(".[\u0300-\u036f\u1160-\u11ff]*", re.DOTALL)
_SENTENCE_END = re.compile(r"""(?:(?<=[^\W\da-zA-Z]|[)%"”’'])\.|[?!。？！])[.?!…]*["”’')」』]*(?=\s+\S)""")
# A particle, or a short clause that only says who spoke, keeps a quotation in its sentence.
_QUOTED_ON = re.compile(
    r"""\s+(?:이?라[고는며]|하[고는며]|고)\s"""
    r"""|(?<=["”’'])\s+(?:[^\s"“.]+ ){1,4}(?:말했|말한|덧붙였|물었)(?:습니)?다"""
)
_QUOTATION = re.compile(r'"[^"]{0,400}"|“[^“”]{0,400}”|「[^「」]{0,400}」')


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

    # The two dictionaries that are left out double the time to load, and one joins words across spaces.
    kiwi = Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)
    for word in knowledge.read("tokens")["favoured"]:
        kiwi.add_user_word(*word.split("/"), score=_FAVOUR)
    return kiwi


@cache
def _spellings() -> dict[str, str]:
    return dict(knowledge.read("tokens")["spellings"])


def sentences(text: str) -> list[Span]:
    """Return the sentences of running text. One does not end inside a quotation."""
    text, places = _compose(text)
    masked = _QUOTATION.sub(lambda quote: "가" * (len(quote[0]) - 2) + quote[0][-2:], text)
    ends = [end.end() for end in _SENTENCE_END.finditer(masked) if not _QUOTED_ON.match(masked, end.end())]
    found = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        if stripped := text[start:end].strip():
            start = text.index(stripped[0], start)
            found.append((places[start], places[start + len(stripped)]))
    return found


def analyse(text: str, offset: int = 0, *, tokenized: bool = False) -> list[Eojeol]:
    """Return the words of a sentence that begins at `offset`. A `tokenized` one is cut only at spaces."""
    text, places = _compose(text)
    chunks = [chunk.span() for chunk in _CHUNK.finditer(text)]
    check_words(len(chunks))
    words = _words(text, chunks)
    if not tokenized:
        words = [part for word in words for part in _without_punctuation(word, text)]
        check_words(len(words))
    if offset or not isinstance(places, range):
        for word in words:
            word.span = offset + places[word.span[0]], offset + places[word.span[1]]
            word.morphemes = [
                Morpheme(form, tag, offset + places[start], offset + places[end])
                for form, tag, start, end in word.morphemes
            ]
    return words


def analyse_given(text: str, spans: Sequence[Span]) -> list[Eojeol]:
    """Return one word for each span of a sentence that someone else has cut."""
    morphemes = [morpheme for word in analyse(text) for morpheme in word.morphemes]
    return _shared_out(morphemes, spans, text)


def _words(text: str, spans: Sequence[Span]) -> list[Eojeol]:
    if len(text) > MAX_CHARACTERS:
        raise RecordError(f"the sentence has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}")
    morphemes, spellings = [], _spellings()
    for token in _kiwi().tokenize(text, compatible_jamo=True, z_coda=False):
        form, tag = token.form, token.tag.removesuffix("-R").removesuffix("-I")
        if tag == "SW" and form in "`´":
            tag = "SS"
        elif tag == "SB":
            form = form.strip(".()[]") or form
        elif tag[0] in "JE":
            form = spellings.get(f"{form}/{tag}") or form.removeprefix("으") or form
        morphemes.append(Morpheme(form, tag, token.start, token.end))
    return _shared_out(morphemes, spans, text)


def _shared_out(morphemes: Sequence[Morpheme], spans: Sequence[Span], text: str) -> list[Eojeol]:
    """Give each morpheme to the word that it starts in. A word that gets none counts as a noun."""
    words = [Eojeol(unicodedata.normalize("NFC", text[start:end]), (start, end), []) for start, end in spans]
    starts = [start for start, _ in spans]
    for morpheme in morphemes if words else ():
        # An unspoken morpheme has an empty span, at the end of its word.
        place = morpheme.start - (morpheme.start == morpheme.end)
        word = words[max(bisect_right(starts, place) - 1, 0)]
        if morpheme.end > word.span[1]:
            end = word.span[1]
            if morpheme.start >= end:
                continue
            morpheme = Morpheme(word.form[morpheme.start - end :], morpheme.tag, morpheme.start, end)
        word.morphemes.append(morpheme)
    for word in words:
        if not word.morphemes:
            tag = "NNP" if any(map(str.isalnum, word.form)) else "SP"
            word.morphemes.append(Morpheme(word.form, tag, *word.span))
        elif (first := word.morphemes[0]).start > word.span[0]:
            # The rest of a name that began in the word before.
            word.morphemes.insert(
                0, Morpheme(text[word.span[0] : first.start], "NNP", word.span[0], first.start)
            )
    return words


def _without_punctuation(word: Eojeol, text: str) -> list[Eojeol]:
    """Make each mark a word, as the treebank does. A hyphen or a dot between letters stays."""
    if len(word.morphemes) == 1 or word.form.isalnum():
        return [word]
    groups: list[list[Morpheme]] = []
    was_mark = True
    for number, morpheme in enumerate(word.morphemes):
        is_inside = 0 < number < len(word.morphemes) - 1 and morpheme.form in "-."
        is_mark = (morpheme.tag in PUNCTUATION or morpheme.tag == "SW") and not is_inside
        if (is_mark or was_mark) and not (groups and morpheme.start < groups[-1][-1].end):
            groups.append([])
        groups[-1].append(morpheme)
        was_mark = is_mark
    spans = [(group[0].start, max(morpheme.end for morpheme in group)) for group in groups]
    return [
        Eojeol(text[start:end], (start, end), group)
        for (start, end), group in zip(spans, groups, strict=True)
        if start < end
    ]


def _compose(text: str) -> tuple[str, Sequence[int]]:
    """Return the text with whole syllables and plain spaces, and where each of its places was."""
    text = _BLANK.sub(" ", text)
    if unicodedata.is_normalized("NFC", text):
        return text, range(len(text) + 1)
    letters, places = [], []
    for cluster in _COMPOSABLE.finditer(text):
        letters.append(composed := unicodedata.normalize("NFC", cluster[0]))
        places += [cluster.start()] * len(composed)
    return "".join(letters), [*places, len(text)]
