"""Whether a sentence asserts what a query has matched, or negates, asks, only considers or reports it.

The words and attributes that decide are in ``rules/stance.yaml``.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import compress
from typing import NamedTuple

from unlgen.graph import Node
from unlgen.query.edges import COORDINATION, Edge, Member, SearchedGraph, Viewpoint
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import RULES

Flags = frozenset[str]

_NONE: Flags = frozenset()
_NEGATED, _ASKED, _MODAL, _REPORTED = (frozenset([x]) for x in ("negated", "asked", "modal", "reported"))
_TENSES = frozenset({"past", "present", "future"})
_SUBJECTS = frozenset({"agt", "aoj"})
_CORE = _SUBJECTS | {"obj"}
_PARTICIPANTS = _CORE | {"ben", "gol", "src", "ptn", "plc", "plt"}
_MODIFIERS = frozenset({"man", "tim", "mod", "dur", "tmt"})
_COMPLEMENTS = _CORE | {"gol", "cnt", "src", "mod", "bas"}
_LINKS = COORDINATION | {"nxt"}


class Stance(NamedTuple):
    negated: bool = False
    asked: bool = False
    modal: bool = False
    reported: bool = False

    def flags(self) -> list[str]:
        return list(compress(self._fields, self))


class _Vocabulary(NamedTuple):
    attributes: Mapping[str, Flags]
    modifiers: Mapping[str, Flags]
    participants: Mapping[str, Flags]
    quantities: Mapping[str, Flags]
    of_finite: Mapping[str, Flags]
    of_nonfinite: Mapping[str, Flags]


@cache
def _vocabulary() -> _Vocabulary:
    def by_word(section: Mapping[str, list[object]]) -> dict[str, Flags]:
        flags: dict[str, Flags] = {}
        for name, words in section.items():
            flags |= {str(word): flags.get(str(word), _NONE) | {name} for word in words}
        return flags

    sections = {name: by_word(section) for name, section in cached_yaml(RULES / "stance.yaml").items()}
    governors = sections.pop("governors")
    for name in ("of_finite", "of_nonfinite"):
        sections[name] = governors | sections[name]
    return _Vocabulary(**sections)


class Stances:
    """The stances of one graph. Nothing is worked out until one is asked for."""

    def __init__(self, view: SearchedGraph) -> None:
        self._matched = view
        self._flags: dict[str, Flags] = {}

    @cached_property
    def _view(self) -> SearchedGraph:
        return SearchedGraph(self._matched.graph, Viewpoint(self._matched.kinds))

    def of(self, parts: Iterable[Edge | Member]) -> Stance:
        """Return the stance towards some arcs and words together."""
        words, flags = self._view.words, _NONE
        for part in parts:
            start, end = (words.get(x.id) for x in (part[1:3] if isinstance(part, Edge) else (part, part)))
            if start:
                flags |= self._of_word(start)
            if isinstance(part, Edge) and start and end:
                if self._is_predicate(end, start, part):
                    flags |= self._of_word(end)
                elif not self._is_clause(end):
                    flags |= self._of_participant(end) | self._of_alternative(end)
        return Stance("negated" in flags, "asked" in flags, "modal" in flags, "reported" in flags)

    def _of_word(self, word: Node) -> Flags:
        """Go up through what governs the word, and then hand each stance down."""
        chain: dict[str, tuple[Node, Edge | None]] = {}
        above: Node | None = word
        while above and above.id not in self._flags and above.id not in chain:
            edge = self._governing(above)
            chain[above.id] = above, edge
            above = self._view.words.get(edge.start.id) if edge else self._around(above)
        flags = self._flags.get(above.id, _NONE) if above else _NONE
        for each, edge in reversed(chain.values()):
            handed = self._handed_down(flags, edge, each) if edge else flags & _REPORTED
            flags = self._flags[each.id] = handed | self._own(each)
        return flags

    def _around(self, word: Node) -> Node | None:
        """Return the main word of the clause that a word stands in."""
        view, home = self._view, word.scope
        while home is not None and view.words.get(home) is word:
            home = view.members[home].scope
        return None if home is None else view.words.get(home)

    def _own(self, word: Node) -> Flags:
        view, vocabulary = self._view, _vocabulary()
        flags = self._of_alternative(word).union(*[vocabulary.attributes.get(x, ()) for x in word.attributes])
        if not self._is_clause(word):
            return (flags - _REPORTED) | self._of_participant(word)
        flags = flags.union(*[vocabulary.attributes.get(x, ()) for x in view.attributes(word)])
        by_arc: dict[object, Flags] = {}
        for edge in view.leaving.get(word.id, ()):
            if not isinstance(end := edge.end, Node):
                continue
            if edge.relation in _MODIFIERS and "not" not in end.attributes:
                flags |= vocabulary.modifiers.get(end.headword.lower(), _NONE)
            if edge.relation in _PARTICIPANTS:
                # "Tom, not Ann, left" says that someone left.
                denied = _NONE if self._is_clause(end) else self._of_participant(end)
                by_arc[edge.arc] = by_arc.get(edge.arc, denied) & denied
            elif edge.relation == "con" and self._is_condition(end):
                flags |= _MODAL
        return flags.union(*by_arc.values())

    def _of_participant(self, word: Node) -> Flags:
        vocabulary = _vocabulary()
        flags = _NEGATED if "not" in word.attributes else vocabulary.participants.get(word.headword, _NONE)
        for edge in self._view.leaving.get(word.id, ()):
            if edge.relation in ("qua", "mod") and isinstance(end := edge.end, Node):
                is_denied = edge.relation == "qua" and "not" in end.attributes
                flags |= _NEGATED if is_denied else vocabulary.quantities.get(end.headword.lower(), _NONE)
        return flags

    def _of_alternative(self, word: Node) -> Flags:
        """Of "A or B", neither is asserted."""
        edges = *self._view.leaving.get(word.id, ()), *self._view.arriving.get(word.id, ())
        return _MODAL if any(edge.relation == "or" for edge in edges) else _NONE

    def _governing(self, word: Node) -> Edge | None:
        """Return the edge that makes a clause part of another. A relative clause has none."""
        if not self._is_clause(word):
            return None
        # A clause comes as a scope. Without one, the word must be a verb, a preposition or an adjective.
        edges = [
            edge
            for edge in self._view.arriving.get(word.id, ())
            if edge.arc.target != word.id or not _is_noun(word) or edge.relation in _LINKS
        ]
        return min(edges, key=lambda edge: edge.relation in _LINKS, default=None)

    def _handed_down(self, flags: Flags, edge: Edge, word: Node) -> Flags:
        """Return what a clause gets from its governor, which has `flags`."""
        relation, is_finite = edge.relation, not _TENSES.isdisjoint(word.attributes)
        if relation in _LINKS:
            is_one_clause = edge.arc.target == word.id and relation != "nxt"
            return flags & (_REPORTED | _ASKED) if is_one_clause else _NONE
        if relation == "pur" or (relation == "con" and self._is_condition(word)):
            return flags & _REPORTED | _MODAL
        if relation not in _COMPLEMENTS:
            is_presupposed = "past" in word.attributes or relation in ("rsn", "con")
            return flags & _REPORTED if is_presupposed else flags - _NEGATED if is_finite else flags
        vocabulary = _vocabulary()
        headword = edge.start.headword.lower() if isinstance(edge.start, Node) else ""
        # A governor that is not listed never makes a fact.
        effect = (vocabulary.of_finite if is_finite else vocabulary.of_nonfinite).get(headword)
        effect = effect or (_REPORTED if is_finite else _MODAL)
        if "presupposed" in effect:
            return flags & _REPORTED
        return (flags ^ (effect & _NEGATED)) | (effect - _NEGATED - {"implied"})

    def _is_condition(self, word: Node) -> bool:
        return "although" not in self._view.attributes(word) and "presupposed" not in (
            _vocabulary().of_finite.get(word.headword.lower(), _NONE)
        )

    def _is_clause(self, word: Node) -> bool:
        if _is_verb(word) or not _TENSES.isdisjoint(word.attributes):
            return True
        own = _SUBJECTS if _is_noun(word) else _CORE
        return any(edge.relation in own for edge in self._view.leaving.get(word.id, ()))

    def _is_predicate(self, end: Node, start: Node, edge: Edge) -> bool:
        """In ``plc(key, drawer.@entry.@not)``, it is the target that has the tense and the negation."""
        return (
            edge.relation not in _CORE | _LINKS
            and edge.arc.target == end.id
            and "entry" in end.attributes
            and not self._is_clause(start)
        )


def _is_verb(word: Node) -> bool:
    return "%2" in word.sense if word.sense else _top(word) in ("do", "occur", "be")


def _is_noun(word: Node) -> bool:
    return "%1" in word.sense if word.sense else _top(word) == "thing" or word.restriction.startswith("iof")


def _top(word: Node) -> str:
    return word.restriction.partition(",")[0].rpartition(">")[2]
