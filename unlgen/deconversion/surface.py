"""Put word entries in a row, and join their forms into text."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter

from unlgen.deconversion import features
from unlgen.deconversion.choices import NOTHING, Choices
from unlgen.deconversion.features import Profile
from unlgen.deconversion.spelling import Spelling
from unlgen.words.entries import Link, Sentence, WordEntry

HEAD = "HEAD"
"""Among the functions, which are declared in the order of the sentence, the place of the head itself."""

# What a piece of text is. It decides the space on each side.
_WORD, _FUNCTION_WORD, _PREFIX, _SUFFIX, _HYPHEN, _OPENING, _CLOSING, _PUNCTUATION, _CAPITAL = range(9)
_GLUED = {"right": _PREFIX, "left": _SUFFIX}
_NO_SPACE_BEFORE = (_SUFFIX, _HYPHEN, _CLOSING, _PUNCTUATION)
_NO_SPACE_AFTER = (_PREFIX, _HYPHEN, _OPENING)

Piece = tuple[int, str]
_function = attrgetter("function")


class Surface:
    def __init__(self, ranks: Mapping[str, int], spelling: Spelling, choices: Choices) -> None:
        self._ranks = ranks
        self._spelling = spelling
        self._choices = choices

    def text(self, sentence: Sentence, words: dict[WordEntry, Profile]) -> str:
        """`words` are those that the plan had. Later ones are function words, which take no commas."""
        phrases: dict[WordEntry, tuple[list[Piece], bool]] = {}
        for link in reversed(sentence.links):
            if (word := link.dependent).link is link:
                phrases[word] = (
                    self._phrase(word, phrases, words) if word.links else (self._say(word, words), False)
                )
        pieces: list[Piece] = [(_CAPITAL, "")]
        for link in sentence.top.links:
            pieces += self._introduced(link, phrases[link.dependent][0])
        return self._joined(pieces)

    def _phrase(
        self,
        head: WordEntry,
        phrases: dict[WordEntry, tuple[list[Piece], bool]],
        words: dict[WordEntry, Profile],
    ) -> tuple[list[Piece], bool]:
        """Return a word with its dependents, and whether a comma began the last of them."""
        pieces: list[Piece] = []
        left: Link | None = None
        end, is_open = -1, False
        """Where the last content word's phrase ends."""
        for link in self._in_order(head, words):
            if link is None:
                word, said, ends_open = head, self._say(head, words), False
            else:
                word = link.dependent
                said, ends_open = phrases.pop(word) if word.link is link else ([], False)
                said = self._introduced(link, said)
            if (
                word in words
                and (link is None or word.link is link)
                and (said or link is None)
                and head in words
            ):
                joint = self._joint(head, left, link, is_open, words) if end > 0 else ""
                if joint and not (joint == "-" and (end < len(pieces) or not said)):
                    pieces.insert(end, (_HYPHEN if joint == "-" else _PUNCTUATION, joint))
                left, is_open = link, ends_open or (joint == "," and link is not None)
                pieces += said
                end = len(pieces) if said or words[head].pos != "VERB" else -1
            else:
                pieces += said
        return pieces, is_open

    def _joint(
        self,
        head: WordEntry,
        left: Link | None,
        right: Link | None,
        is_open: bool,
        words: dict[WordEntry, Profile],
    ) -> str:
        """A rule's "comma" stands on the side of a dependent that faces its head."""
        for link, faces in ((right, 1), (left, -1)):
            comma = link and link.traits.values.get("comma")
            if link and comma and (self._ranks[link.function] - self._ranks[HEAD]) * faces > 0:
                return "," if comma == "yes" else ""
        return self._choices.joint(head, left, right, is_open, words)

    def _in_order(self, head: WordEntry, words: dict[WordEntry, Profile]) -> list[Link | None]:
        ranks, row = self._ranks, list[Link | None]()
        middle = ranks[HEAD]
        for function, alike in groupby(sorted(head.links, key=lambda x: ranks[x.function]), _function):
            if ranks[function] >= middle:
                row.append(None)
                middle = len(ranks)
            links = list(alike)
            if len(links) > 1 and head in words:
                content = [link for link in links if link.dependent in words]
                others = [link for link in links if link.dependent not in words]
                links = (
                    others + self._choices.ordered(content, words) if len(content) > 1 else others + content
                )
            row += links
        return row if middle == len(ranks) else [*row, None]

    def _say(self, word: WordEntry, words: dict[WordEntry, features.Profile]) -> list[Piece]:
        get = word.traits.values.get
        text = get("text") or self._spelling.form(word.lemma, str(get("inflection")), str(get("spelling")))
        if not text or get("text") == NOTHING:
            return []
        if get("pos") == "PUNCT" and word not in words:
            return [(_PUNCTUATION, str(text))]
        if get("capitalized") == "yes":
            text = self._spelling.capitalized(str(text))
        return [(_GLUED.get(str(get("glue")), _WORD if word in words else _FUNCTION_WORD), str(text))]

    def _introduced(self, link: Link, pieces: list[Piece]) -> list[Piece]:
        """Return a dependent's phrase with its preposition, and inside its brackets or quotation marks."""
        get = link.traits.values.get
        preposition, enclosure = get("preposition", NOTHING), get("enclosure")
        if get("capital"):
            pieces = [(_CAPITAL, ""), *pieces]
        before: list[Piece] = [] if preposition == NOTHING else [(_WORD, str(preposition))]
        if enclosure and pieces:
            opening, closing = self._spelling.marks[str(enclosure)]
            if enclosure in ("parentheses", "brackets"):
                return [(_OPENING, opening), *before, *pieces, (_SUFFIX, closing)]
            pieces = [(_OPENING, opening), *pieces, (_CLOSING, closing)]
        return before + pieces if before else pieces

    def _joined(self, pieces: list[Piece]) -> str:
        spelling, texts = self._spelling, list[str]()
        last, article, needs_capital = _OPENING, -1, False
        mark = -1
        """Where the punctuation stands that nothing but closing quotes has followed."""
        for kind, text in pieces:
            if kind == _CAPITAL:
                needs_capital = True
                continue
            if kind == _PUNCTUATION:
                if mark >= 0:
                    texts[mark] = texts[mark] if texts[mark] in spelling.stops else text
                elif texts:
                    mark = len(texts) - (last == _CLOSING and text in spelling.inside_quotes)
                    # The stop of an abbreviation ends the sentence too.
                    texts.insert(mark, "" if texts[mark - 1].endswith(text) else text)
                    last, needs_capital = kind, text == "."
                continue
            if kind not in _NO_SPACE_BEFORE and last not in _NO_SPACE_AFTER:
                texts.append(" ")
            if kind not in (_OPENING, _CLOSING):
                if article >= 0:
                    form = spelling.before(texts[article].lower(), text)
                    texts[article] = texts[article][0] + form[1:]
                article = len(texts) if kind == _FUNCTION_WORD and text in spelling.changing else -1
                if needs_capital:
                    text, needs_capital = spelling.capitalized(text), False
            mark = mark if kind == _CLOSING else -1
            texts.append(text)
            last = kind
        return "".join(texts)
