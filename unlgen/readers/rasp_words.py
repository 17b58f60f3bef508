"""Find the tokens of a sentence, and which of them each of RASP's symbols may mean."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from unlgen.parse import OpenLink, Token
from unlgen.support.limits import check_words

_INDEXED = re.compile(r"(.+?):(\d{1,6})(?::(\d{1,6})?)?(?:_([^_\s]+))?")
_TAGGED = re.compile(r"(.+)_([^_a-z\s]+)")
_AFFIX = re.compile(r"(.+)\+(s|ed|en|ing|)")
_MARKUP = re.compile(r"</?w(?: [^<>]*)?>")
_PIECE = re.compile(r"\w+(?:[-.,/&:]\w+)*|``|''|--|\.\.\.|['’]\w+|\S")

# In the others, a subtype is the word that introduces the dependent.
_CLOSED_SUBTYPES = ("ncmod", "ta")


class Relation(NamedTuple):
    name: str
    subtype: str
    head: str
    dependent: str
    """Empty for a property of the head, such as ``passive``."""


class Mention(NamedTuple):
    """A word as RASP spells it: ``be+s:3_VBZ``, ``is_VBZ``, ``is``, or the run ``tax_gene:2:3``."""

    form: str
    lemma: str = ""
    tag: str = ""
    first: int = 0
    last: int = 0

    @classmethod
    def of(cls, symbol: str) -> Mention:
        symbol = _MARKUP.sub("", symbol) or symbol if "<" in symbol else symbol
        if not (found := _INDEXED.fullmatch(symbol)) or (symbol[0].isdigit() and "_" not in symbol):
            return cls(symbol)
        word, first, last, tag = found.groups("")
        if stem := _AFFIX.fullmatch(word):
            return cls(stem[1] + stem[2], stem[1], tag, int(first), int(first))
        return cls(word.replace("_", " ") if last else word, "", tag, int(first), int(last or first))


class Words:
    """The tokens of one sentence."""

    def __init__(self, tokens: list[Token], text: str, ordered: bool = True) -> None:
        check_words(len(tokens))
        self.tokens, self.text, self.ordered = tokens, text, ordered
        self._places: dict[str, list[int]] = defaultdict(list)
        for position, token in enumerate(tokens, 1):
            self._places[token.form.lower()].append(position)
        self._numbered = dict(enumerate(range(1, len(tokens) + 1), 1))

    @classmethod
    def of_symbols(cls, symbols: Iterable[str]) -> Words:
        """The words of the parser's header line."""
        return cls._spaced([Token(x.form, x.lemma, xpos=x.tag) for x in map(Mention.of, symbols)])

    @classmethod
    def of_line(cls, line: str, relations: Sequence[Relation]) -> Words:
        """The words of a line of tokens, which may be tagged. With no line, the relations give the words."""
        mentions = dict.fromkeys(Mention.of(symbol) for x in relations for symbol in x[2:] if symbol)
        tagged = [_TAGGED.fullmatch(word) for word in line.split()]
        if tagged and all(tagged):
            return cls._spaced([Token(word[1], xpos=word[2]) for word in tagged if word])
        if not any(mention.first for mention in mentions):
            return cls.of_prose(line, relations) if line else cls([], "", ordered=False)
        forms = dict(enumerate(line.split(), 1))
        if not forms:
            forms = dict(sorted((mention.first, mention.form) for mention in mentions if mention.first))
        for mention in mentions:
            run = range(mention.first, min(mention.last, mention.first + len(forms)) + 1)
            if len(run) > 1 and " ".join(forms.get(index, "") for index in run) == mention.form:
                forms[mention.first] = " ".join([forms.pop(index) for index in run])
        words = cls._spaced([Token(forms[index]) for index in sorted(forms)])
        words._numbered = {index: position for position, index in enumerate(sorted(forms), 1)}
        return words

    @classmethod
    def of_prose(cls, text: str, relations: Sequence[Relation]) -> Words:
        """Split running text so that the words of the relations are tokens."""
        known = {symbol.lower() for relation in relations for symbol in relation[2:] if symbol}
        lengths = sorted({len(word) for word in known}, reverse=True)
        tokens: list[Token] = []
        at = 0
        while piece := _PIECE.search(text, at):
            start = piece.start()
            ends = (start + n for n in lengths if text[start : start + n].lower() in known)
            at = min(next((end for end in ends if _ends_word(text, end, known)), piece.end()), len(text))
            tokens.append(Token(text[start:at], span=(start, at)))
            check_words(len(tokens))
        return cls(tokens, text)

    @classmethod
    def _spaced(cls, tokens: list[Token]) -> Words:
        at = 0
        for token in tokens:
            token.span = at, at + len(token.form)
            at += len(token.form) + 1
        return cls(tokens, " ".join(token.form for token in tokens))

    def count(self) -> int:
        """Return the number of tokens that are not punctuation."""
        return sum(any(map(str.isalnum, token.form)) for token in self.tokens)

    def links(self, relations: Sequence[Relation]) -> Iterator[OpenLink]:
        """Yield the relations by position. A property, such as ``passive``, becomes a feature of its word."""
        named = Counter(Mention.of(x.dependent).form.lower() for x in relations)
        for name, subtype, head, dependent in relations:
            heads = tuple(self._candidates(head))
            if not dependent:
                token = self.tokens[next((x for x in heads if not self.tokens[x - 1].feats), heads[0]) - 1]
                token.feats = "|".join(filter(None, [token.feats, f"{name.title()}=Yes"]))
                continue
            word, dependents = Mention.of(subtype).form.lower(), tuple(self._candidates(dependent))
            yield OpenLink(heads, f"{name}:{word}" if word else name, dependents)
            if name not in _CLOSED_SUBTYPES and named[word] < len(self._places.get(word, ())):
                named[word] += 1
                yield OpenLink(dependents, "introducer", tuple(self._candidates(subtype)))

    def _candidates(self, symbol: str) -> list[int]:
        """Return the positions that a symbol may mean. A word that the sentence lacks is added."""
        if symbol.lower() in self._places:
            places = self._places[symbol.lower()]
            return [x for x in places if self.tokens[x - 1].form == symbol] or places
        mention = Mention.of(symbol)
        if position := self._numbered.get(mention.first):
            token = self.tokens[position - 1]
            if mention.tag or token.form.lower() == mention.form.lower():
                token.lemma, token.xpos = mention.lemma or token.lemma, mention.tag or token.xpos
                return [position]
        places = self._places[mention.form.lower()]
        if not places:
            self.tokens.append(Token(mention.form, mention.lemma, xpos=mention.tag))
            places.append(len(self.tokens))
            check_words(len(self.tokens))
        return places


def _ends_word(text: str, end: int, known: set[str]) -> bool:
    """A word may end at a break, or where another known word is attached, as a clitic is."""
    if not (text[end - 1 : end].isalnum() and text[end : end + 1].isalnum()):
        return not (text[end : end + 1] in "-.," and text[end + 1 : end + 2].isdigit())
    return "'" in text[end : end + 2] and text[end : end + 3].lower() in known
