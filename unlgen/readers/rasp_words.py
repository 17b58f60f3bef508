"""Work out which words of a sentence RASP's relations speak of."""

from __future__ import annotations

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from unlgen.limits import check_words
from unlgen.parse import Token
from unlgen.readers.network import Dependency

_INDEXED = re.compile(r"(.+?):(\d{1,6})(?::(\d{1,6})?)?(?:_([^_\s]+))?")
_TAGGED = re.compile(r"(.+)_([^_a-z\s]+)")
_AFFIX = re.compile(r"(.+)\+(s|ed|en|ing|)")
_MARKUP = re.compile(r"</?w(?: [^<>]*)?>")
_PIECE = re.compile(r"\w+(?:[-.,/&:]\w+)*|``|''|--|\.\.\.|['’]\w+|\S")

_CLOSERS = {"(": ")", "[": "]", "``": "''", '"': '"', "“": "”"}
_SUBJECTS = ("ncsubj", "xsubj", "csubj")
# The side of its head on which a dependent usually stands.
_SIDES = dict.fromkeys(("det", "aux", "ncmod:poss", "ncmod:part", *_SUBJECTS), -1) | dict.fromkeys(
    ("dobj", "obj2", "iobj", "pcomp", "xcomp", "ccomp", "ncmod:prt", "ncsubj:inv"), 1
)
_ONE_A_HEAD = ("det", "dobj", "ncsubj")
_WRONG_SIDE = 12
# In the others, a subtype is the word that introduces the dependent.
_CLOSED_SUBTYPES = ("ncmod", "ta")


class Relation(NamedTuple):
    name: str
    subtype: str
    head: str
    dependent: str
    """Empty for a property of the head, such as ``passive``."""


class Mention(NamedTuple):
    """A word as RASP spells it: ``be+s:3_VBZ``, ``is_VBZ``, ``is`` or, for a run of words, ``tax_gene:2:3``."""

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
        return sum(map(_is_word, self.tokens))

    def link(self, relations: Sequence[Relation]) -> list[Dependency]:
        """Return the relations by position. A word that none of them names gets the label "unattached"."""
        links = []
        for relation, head, dependent in self._settle([x for x in relations if x.dependent]):
            links.append((head, _label(relation), dependent))
        used = {end for head, _, dependent in links for end in (head, dependent)} or {self._longest()}
        for relation in relations:
            if not relation.dependent:
                heads = self._candidates(relation.head)
                token = self.tokens[next((x for x in heads if not self.tokens[x - 1].feats), heads[0]) - 1]
                token.feats = "|".join(filter(None, [token.feats, f"{relation.name.title()}=Yes"]))
        return [*links, *self._leftovers(links, used)]

    def _longest(self) -> int:
        return max(range(len(self.tokens)), key=lambda n: sum(map(str.isalnum, self.tokens[n].form))) + 1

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

    def _settle(self, relations: Sequence[Relation]) -> Iterator[tuple[Relation, int, int]]:
        """Where a word repeats, take the shortest links that give each of its tokens one head.

        Subjects and relations that are still open then may give a token a second head.
        """
        wanted = Counter(relations)
        options = sorted(
            (cost, number, head, dependent, relation)
            for number, relation in enumerate(wanted)
            for cost, head, dependent in self._options(relation)
        )
        governed: set[int] = set()
        filled: set[tuple[int, str, bool]] = set()
        taken: set[tuple[int, int]] = set()
        for strict in (True, False):
            for _, _, head, dependent, relation in options:
                slot, pair = (head, relation.name, dependent > head), (head, dependent)
                # A noun may be an argument in the clause that modifies it.
                has_head = dependent in governed and (dependent, head) not in taken
                if not wanted[relation] or (strict and (has_head or slot in filled or pair in taken)):
                    continue
                wanted[relation] -= 1
                taken.add(pair)
                governed |= set() if relation.name in _SUBJECTS else {dependent}
                is_last_conjunct = relation.name == "conj" and dependent > head
                filled |= {slot} if is_last_conjunct or relation.name in _ONE_A_HEAD else set()
                yield relation, head, dependent

    def _options(self, relation: Relation) -> Iterator[tuple[int, int, int]]:
        """Pair each token of the rarer word with the nearest tokens of the other. A sure pair costs nothing."""
        heads, dependents = self._candidates(relation.head), self._candidates(relation.dependent)
        side = _SIDES.get(_label(relation)) or _SIDES.get(relation.name, 0)
        few, many = sorted((heads, dependents), key=len)
        for one in few:
            middle = bisect(many, one)
            for other in many[max(middle - 3, 0) : middle + 2]:
                head, dependent = (one, other) if few is heads else (other, one)
                cost = abs(dependent - head) + _WRONG_SIDE * ((dependent - head) * side < 0)
                if head != dependent:
                    yield cost if len(many) > 1 else 0, head, dependent

    def _leftovers(self, links: Sequence[Dependency], used: set[int]) -> Iterator[Dependency]:
        """A subtype's word hangs from what it introduces. Any other hangs from the nearest word before it."""
        for _, label, dependent in links:
            name, _, subtype = label.partition(":")
            places = () if name in _CLOSED_SUBTYPES else self._places.get(subtype, ())
            if free := [x for x in places if x < dependent and x not in used]:
                used.add(free[-1])
                yield dependent, "introducer", free[-1]
        heads = {dependent: head for head, _, dependent in reversed(links)}
        hosts = sorted({*heads, *heads.values()} or used)
        for position in range(1, len(self.tokens) + 1):
            if position not in used:
                label = "unattached" if _is_word(self.tokens[position - 1]) else "punct"
                yield hosts[max(bisect(hosts, position) - 1, 0)], label, position


def raise_punctuation(tokens: Sequence[Token]) -> None:
    """Hang an opening mark from the top of what it encloses, and any other from the top of what it follows."""
    closers: dict[str, int] = {}
    for position, token in reversed(list(enumerate(tokens, 1))):
        if token.label != "punct":
            continue
        end = closers.pop(_CLOSERS.get(token.form, ""), 0)
        if end and tokens[position].label != "punct":
            word, phrase = position + 1, range(position, end)
        else:
            word, phrase = token.head, range(1, position)
            closers |= {} if end else {token.form: position}
        while word and tokens[word - 1].head in phrase:
            word = tokens[word - 1].head
        token.head = word


def _is_word(token: Token) -> bool:
    return any(map(str.isalnum, token.form))


def _label(relation: Relation) -> str:
    subtype = Mention.of(relation.subtype).form.lower() if relation.subtype else ""
    return f"{relation.name}:{subtype}" if subtype else relation.name


def _ends_word(text: str, end: int, known: set[str]) -> bool:
    """A word may end at a break, or where another known word is attached, as a clitic is."""
    if not (text[end - 1 : end].isalnum() and text[end : end + 1].isalnum()):
        return not (text[end : end + 1] in "-.," and text[end + 1 : end + 2].isdigit())
    return "'" in text[end : end + 2] and text[end : end + 3].lower() in known
