"""Read XLE's Prolog f-structures, and flatten them to transfer facts."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, islice

from unlgen.errors import RecordError
from unlgen.parse import Parse, Span
from unlgen.readers import prolog
from unlgen.readers.fstructure import OWN_FORMS, Fact, Node, to_parse
from unlgen.readers.prolog import Term
from unlgen.readers.xle_choices import Reading, fault
from unlgen.support.limits import MAX_WORDS

MAX_FACTS = 100 * MAX_WORDS

_START = re.compile(r"^[ \t]*fstructure\(\s*'", re.MULTILINE)
OWN_LINE = re.compile(r"\s*(?:\w+\(|[\[\]%]|'\w+'\()")
_END = re.compile(r"\]\s*\)\s*\.\s*")
# Meaning constructors are written as attributes, but belong to another level.
_SEMANTICS = "GLUE"


def recognises(head: str) -> bool:
    return bool(_START.search(head))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Text between terms, such as the footer of a web page, is passed over unless it holds facts."""
    block: list[str] = []
    start = 0
    for number, line in enumerate(lines, 1):
        stripped = line.lstrip()
        if block and stripped.startswith("fstructure("):
            yield start, "\n".join(block)
            block = []
        if block or stripped.startswith(("fstructure(", "cf(")):
            start = start if block else number
            block.append(line)
            if _END.fullmatch(stripped):
                yield start, "\n".join(block)
                block = []
    if not start:
        yield 1, ""
    if block:
        yield start, "\n".join(block)


def decode(body: str) -> Parse:
    match term := prolog.read(body):
        case ("fstructure", str(text), list(about), list(choices), list(equal), list(facts), list(tree)):
            reading = Reading(choices, equal)
        case _:
            raise fault(term, "fstructure(Sentence, Properties, Choices, Equivalences, Constraints, Tree)")
    properties = {x[0]: x[1] for x in about if isinstance(x, tuple) and isinstance(x[1], str)}
    structure = _Structure(list(_in_reading(facts, reading)))
    flat = list(structure.facts())
    if not flat:
        raise RecordError("no parse")
    # Offsets count in the sentence with its markup.
    spans = _spans(_in_reading(tree, reading), structure.words.values(), text)
    root = structure.words.get(structure.find(0))
    parse = to_parse(flat, text, properties.get("sentence_id"), root, spans)
    parse.note = reading.note
    return parse


def _in_reading(terms: list[Term], reading: Reading) -> Iterator[Term]:
    for term in terms:
        match term:
            case ("cf", context, fact):
                if context == "1" or reading.includes(context):
                    yield fact
            case _:
                raise fault(term, "cf(Context, Fact)")


class _Structure:
    """The attributes and members of each f-structure, with equal ones taken together."""

    def __init__(self, constraints: list[Term]) -> None:
        self._same: dict[int, int] = {}
        for constraint in constraints:
            match constraint:
                case ("eq", int(first), int(second)) if self.find(first) != self.find(second):
                    self._same[self.find(first)] = self.find(second)
        self._values: dict[int, Term] = {}
        self._attributes: dict[int, list[tuple[str, Term]]] = defaultdict(list)
        self._members: dict[int, list[Term]] = defaultdict(list)
        for constraint in constraints:
            self._add(constraint)
        self.words: dict[int, Node] = {}
        self._unused = count(1 + max(map(_index, self._semforms(constraints)), default=0))

    def find(self, node: int) -> int:
        same = self._same
        while node in same:
            same[node] = same.get(same[node], same[node])
            node = same[node]
        return node

    def _add(self, constraint: Term) -> None:
        match constraint:
            case ("eq", ("attr", int(node), str(name)), value) | (
                "eq",
                value,
                ("attr", int(node), str(name)),
            ):
                self._attributes[self.find(node)].append((name, value))
            case ("eq", ("proj", *_), _) | ("eq", _, ("proj", *_)):
                pass
            case ("eq", int(node), value) | ("eq", value, int(node)) if not isinstance(value, int):
                self._values[self.find(node)] = value
            case ("in_set", member, int(node)):
                self._members[self.find(node)].append(member)

    @staticmethod
    def _semforms(constraints: list[Term]) -> Iterator[Term]:
        return (part for x in constraints if isinstance(x, tuple) for part in x if _is_semform(part))

    def _resolve(self, value: Term) -> Term:
        return self._values.get(node := self.find(value), node) if isinstance(value, int) else value

    def _word(self, node: int) -> Node | None:
        """A word has a PRED or a form, or is a set with attributes: a coordination."""
        if node not in self.words:
            own = {name: self._resolve(value) for name, value in self._attributes.get(node, ())}
            if _is_semform(pred := own.get("PRED", "")):
                self.words[node] = Node(_index(pred), pred[1])
            elif node in self._members and own:
                self.words[node] = Node(next(self._unused), "coord")
            elif form := next((own[name] for name in OWN_FORMS if isinstance(own.get(name), str)), None):
                self.words[node] = Node(next(self._unused), form)
        return self.words.get(node)

    def facts(self) -> Iterator[Fact]:
        """Yield the facts of every word below the root. Features of inner structures become the word's."""
        root = self.find(0)
        queue, queued, budget = [root], {root}, MAX_FACTS
        for node in queue:
            word = self._word(node)
            if word:
                yield "PRED", word, word.word
            inner, seen = list(self._contents(node, "CONJ")), {node}
            for name, value in islice(inner, budget):
                budget -= 1
                if isinstance(value := self._resolve(value), str) and word:
                    yield name, word, value
                elif not isinstance(value, int):
                    continue
                elif dependent := self._word(value):
                    yield from [(name, word, dependent)] if word else []
                    queue += [] if value in queued else [value]
                    queued.add(value)
                elif value not in seen:
                    seen.add(value)
                    inner += self._contents(value, name)
            if not budget:
                raise RecordError(f"the f-structure is too large; the limit is {MAX_FACTS:,} facts")

    def _contents(self, node: int, set_name: str) -> Iterator[tuple[str, Term]]:
        yield from (pair for pair in self._attributes.get(node, ()) if pair[0] != _SEMANTICS)
        yield from ((set_name, member) for member in self._members.get(node, ()))


def _is_semform(term: Term) -> bool:
    match term:
        case tuple(("semform", str(word), str(index), _, _)):
            return bool(word) and index.isdecimal() and len(index) < 10
    return False


def _index(semform: Term) -> int:
    return int(semform[2])


def _spans(tree: Iterable[Term], words: Iterable[Node], text: str) -> dict[Node, Span]:
    """Offsets count from 1. A word that overlaps an earlier one, as a null pronoun does, gets no span."""
    offsets: dict[str, Span] = {}
    for fact in tree:
        match fact:
            case ("semform_data", str(index), _, str(first), str(past)):
                if first.isdecimal() and past.isdecimal() and len(first + past) < 20:
                    offsets[index] = int(first) - 1, int(past) - 1
    found = sorted(
        (offsets[str(x.number)], x.word.endswith("pro"), x) for x in words if str(x.number) in offsets
    )
    spans, done = {}, 0
    for (start, end), _, word in found:
        if done <= start < end <= len(text):
            spans[word], done = (start, end), end
    return spans
