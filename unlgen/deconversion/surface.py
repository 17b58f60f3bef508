"""Put the word entries of a sentence in a row."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter

from unlgen.deconversion.choices import NOTHING, Choices
from unlgen.deconversion.features import Profiles
from unlgen.deconversion.pieces import (
    CAPITAL,
    CLOSING,
    FUNCTION_WORD,
    HYPHEN,
    OPENING,
    PREFIX,
    PUNCTUATION,
    SUFFIX,
    WORD,
    Piece,
    join,
)
from unlgen.deconversion.rulebase import TextRules
from unlgen.words.entries import Link, Sentence, WordEntry

HEAD = "HEAD"
"""Among the functions, which are declared in the order of a phrase, the place of the head itself."""

_GLUED = {"right": PREFIX, "left": SUFFIX}
_function = attrgetter("function")


class Surface:
    """Says one sentence. `words` are its content words, the only ones that take commas between them."""

    def __init__(self, rules: TextRules, choices: Choices, words: Profiles) -> None:
        self._ranks, self._spelling = rules.order, rules.spelling
        self._choices = choices
        self._words = words
        self._phrases: dict[WordEntry, list[Piece]] = {}
        self._open: dict[WordEntry, bool] = {}
        """The words whose phrase ends in a part that a comma began, and whether that part is an aside."""

    def text(self, sentence: Sentence) -> str:
        for link in reversed(sentence.links):
            if (word := link.dependent).link is link and word.links:
                self._phrases[word] = self._phrase(word)
        return join([piece for link in sentence.top.links for piece in self._dependent(link)], self._spelling)

    def _phrase(self, head: WordEntry) -> list[Piece]:
        words, pieces = self._words, list[Piece]()
        left: Link | None = None
        # The last content word's phrase ends at `end`, and a comma goes there.
        end, is_aside = 0, None
        for link in self._in_order(head):
            said = self._dependent(link) if link else self._word(head)
            word = link.dependent if link else head
            if word in words and head in words and (not link or (said and word.link is link)):
                joint = "," if is_aside else self._joint(head, left, link, is_aside is False) if end else ""
                touches = said and end == len(pieces) and not (link and _is_introduced(link))
                if joint and (joint != "-" or touches):
                    pieces.insert(end, (HYPHEN if joint == "-" else PUNCTUATION, joint))
                is_aside = self._ending(link, joint) if link else None
                # A verb that only its auxiliaries say has no comma after it.
                left, end = link, len(pieces) + len(said) if said or words[head].pos != "VERB" else 0
            elif end and link and self._ranks[link.function] > self._ranks[HEAD]:
                end = len(pieces) + len(said)
            pieces += said
        if is_aside is not None:
            self._open[head] = is_aside
        return pieces

    def _ending(self, link: Link, joint: str) -> bool | None:
        """Tell whether a dependent ends in an aside, which a comma must close. None is for no comma."""
        values = link.traits.values
        if "enclosure" in values:
            return None
        inner = self._open.get(link.dependent)
        if joint != ",":
            return inner
        if self._ranks[link.function] < self._ranks[HEAD] or values.get("relation") in ("and", "or"):
            return bool(inner)
        return inner or self._words[link.head].pos != "VERB" or values.get("comma") == "yes"

    def _in_order(self, head: WordEntry) -> list[Link | None]:
        """Return a word's links, and None for the word itself."""
        ranks, words, links = self._ranks, self._words, head.links
        if len(links) == 1:
            return [links[0], None] if ranks[links[0].function] < ranks[HEAD] else [None, links[0]]
        links = sorted(links, key=lambda link: ranks[link.function])
        middle = sum([ranks[link.function] < ranks[HEAD] for link in links])
        if head in words and len(set(map(_function, links))) < len(links):
            links = [link for _, alike in groupby(links, _function) for link in self._ranked(list(alike))]
        return [*links[:middle], None, *links[middle:]]

    def _ranked(self, links: list[Link]) -> list[Link]:
        """Function words stay in the order in which they were added."""
        content = [link for link in links if link.dependent in self._words]
        others = [link for link in links if link.dependent not in self._words]
        return others + (self._choices.ordered(content, self._words) if len(content) > 1 else content)

    def _joint(self, head: WordEntry, left: Link | None, right: Link | None, is_open: bool) -> str:
        """A rule's "comma" is about the side of a dependent that faces its head."""
        for link, is_after in ((right, True), (left, False)):
            comma = link and link.traits.values.get("comma")
            if link and comma and (self._ranks[link.function] > self._ranks[HEAD]) == is_after:
                return "," if comma == "yes" else ""
        return self._choices.joint(head, left, right, is_open, self._words)

    def _word(self, word: WordEntry) -> list[Piece]:
        get = word.traits.values.get
        given = get("text")
        text = str(given or self._spelling.form(word.lemma, str(get("inflection")), str(get("spelling"))))
        if not text or given == NOTHING:
            return []
        if get("capitalized") == "yes":
            text = self._spelling.capitalized(text)
        kind = WORD if word in self._words else PUNCTUATION if get("pos") == "PUNCT" else FUNCTION_WORD
        return [(_GLUED.get(str(get("glue")), kind), text)]

    def _dependent(self, link: Link) -> list[Piece]:
        """Return a dependent's phrase with its preposition, and inside its brackets or quotation marks."""
        word, get = link.dependent, link.traits.values.get
        pieces = [] if word.link is not link else self._phrases.pop(word) if word.links else self._word(word)
        preposition, enclosure = get("preposition", NOTHING), get("enclosure")
        if get("capital"):
            pieces = [(CAPITAL, ""), *pieces]
        before: list[Piece] = [] if preposition == NOTHING else [(WORD, str(preposition))]
        if enclosure and pieces:
            opening, closing = self._spelling.marks[str(enclosure)]
            if enclosure in ("parentheses", "brackets"):
                return [(OPENING, opening), *before, *pieces, (SUFFIX, closing)]
            # An article stays outside the quotation marks.
            start = int(pieces[0][0] == FUNCTION_WORD and word.pos != "VERB" and len(pieces) > 1)
            pieces = [*pieces[:start], (OPENING, opening), *pieces[start:], (CLOSING, closing)]
        return before + pieces if before else pieces


def _is_introduced(link: Link) -> bool:
    return link.features.get("preposition", NOTHING) != NOTHING
