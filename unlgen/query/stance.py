"""Whether a sentence asserts what a query has matched, or negates, asks, only considers or reports it.

The words and attributes that decide are in ``rules/stance.yaml``.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from unlgen.graph import Arc, Node
from unlgen.query.edges import COORDINATION, Edge, Member, SearchedGraph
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
_CIRCUMSTANCES = frozenset({"tim", "tmf", "tmt", "dur", "coo", "seq", "man", "met", "rsn", "con", "plc"})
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


@lru_cache(1024)
def _of_attributes(attributes: tuple[str, ...]) -> Flags:
    return _NONE.union(*[_vocabulary().attributes.get(name, ()) for name in attributes])


@cache
def _stance(flags: Flags) -> Stance:
    return Stance(*[name in flags for name in Stance._fields])


class Stances:
    """The stances of one graph. A scope's arcs count as those of each word that it stands for."""

    def __init__(self, view: SearchedGraph) -> None:
        self._view, self._words, self._vocabulary = view, view.words, _vocabulary()
        view.renew_steps()
        self._flags: dict[str, Flags] = {}
        self._leaving: dict[str, list[Arc]] = defaultdict(list)
        self._arriving: dict[str, list[Arc]] = defaultdict(list)
        for arc in view.graph.arcs:
            self._leaving[arc[1]].append(arc)
            self._arriving[arc[2]].append(arc)
        self._marks: dict[str, tuple[str, ...]] = {}
        for scope in view.graph.scopes:
            for word in view.stood_for(scope):
                if word is not scope:
                    self._leaving[word.id] += view.spend(self._leaving[scope.id])
                    self._arriving[word.id] += view.spend(self._arriving[scope.id])
                    self._marks[word.id] = self._marks.get(word.id, ()) + scope.attributes
        alternatives = [end for arc in view.graph.arcs if arc[0] == "or" for end in arc[1:3]]
        self._alternatives = {word.id for end in alternatives for word in self._at(end)}
        """Of "A or B", neither is asserted."""

    def of(self, parts: Iterable[Edge | Member]) -> Stance:
        """Return the stance towards some arcs and words together."""
        words, flags = self._words, _NONE
        for part in parts:
            if not isinstance(part, Edge):
                flags |= self._of_word(word) if (word := words.get(part.id)) else _NONE
            elif (start := words.get(part[1][0])) and (end := words.get(part[2][0])):
                flags |= self._of_word(start)
                if "entry" in end.attributes and self._is_predicate(end, start, part.arc):
                    flags |= self._of_word(end)
                elif not self._is_clause(end):
                    flags |= self._of_participant(end) | (_MODAL if end.id in self._alternatives else _NONE)
        return _stance(flags)

    def _at(self, id: str) -> list[Node]:
        """Return the words at one end of an arc."""
        member = self._view.members[id]
        if isinstance(member, Node):
            return [member]
        return [word for word in self._view.stood_for(member) if isinstance(word, Node)]

    def _of_word(self, word: Node) -> Flags:
        """Go up through what governs the word, and then hand each stance down."""
        if word.id in self._flags:
            return self._flags[word.id]
        chain: dict[str, tuple[Node, bool, Arc | None]] = {}
        above: Node | None = word
        while above and above.id not in self._flags and above.id not in chain:
            is_clause = self._is_clause(above)
            arc = self._governing(above) if is_clause else None
            chain[above.id] = above, is_clause, arc
            above = self._words.get(arc.source) if arc else self._around(above)
        flags = self._flags.get(above.id, _NONE) if above else _NONE
        for each, is_clause, arc in reversed(chain.values()):
            flags = self._handed_down(flags, arc, each) if arc else flags & _REPORTED
            flags |= self._of_clause(each) if is_clause else self._of_phrase(each)
            self._flags[each.id] = flags = flags | _MODAL if each.id in self._alternatives else flags
        return flags

    def _around(self, word: Node) -> Node | None:
        """Return the main word of the clause that a word stands in."""
        home = word.scope
        while home is not None and self._words.get(home) is word:
            home = self._view.members[home].scope
        return None if home is None else self._words.get(home)

    def _of_phrase(self, word: Node) -> Flags:
        """Quotation marks around a term report nothing."""
        return (_of_attributes(word.attributes) - _REPORTED) | self._of_participant(word)

    def _of_clause(self, word: Node) -> Flags:
        flags = _of_attributes(word.attributes + self._marks.get(word.id, ()))
        for relation, _, target, *_ in self._leaving[word.id]:
            if relation in _PARTICIPANTS:
                # "Tom, not Ann, left" says that someone left.
                ends = self._at(target)
                if ends and all(map(self._of_participant, ends)) and not any(map(self._is_clause, ends)):
                    flags |= _NEGATED
            elif relation in _MODIFIERS:
                for end in self._at(target):
                    if "not" not in end.attributes:
                        flags |= self._vocabulary.modifiers.get(end.headword.lower(), _NONE)
            elif relation == "con" and any(map(self._is_condition, self._at(target))):
                flags |= _MODAL
        return flags

    def _of_participant(self, word: Node) -> Flags:
        if "not" in word.attributes or word.headword in self._vocabulary.participants:
            return _NEGATED
        for arc in self._leaving.get(word.id, ()):
            if (arc[0] == "qua" or arc[0] == "mod") and (end := self._words.get(arc[2])):
                is_denied = arc[0] == "qua" and "not" in end.attributes
                if is_denied or (end.headword.lower() in self._vocabulary.quantities and _counts(arc, end)):
                    return _NEGATED
        return _NONE

    def _governing(self, word: Node) -> Arc | None:
        """Return the arc that makes a clause part of another. A relative clause has none."""
        link = None
        for arc in self._arriving.get(word.id, ()):
            if arc.relation in _LINKS:
                link = arc
            # A clause comes as a scope. Without one, the word must be a verb, a preposition or an adjective.
            elif arc.target != word.id or not _is_noun(word):
                return arc
        return link

    def _handed_down(self, flags: Flags, arc: Arc, word: Node) -> Flags:
        """Return what a clause gets from its governor, which has `flags`."""
        relation, is_finite = arc.relation, not _TENSES.isdisjoint(word.attributes)
        if relation in _LINKS:
            is_one_clause = arc.target == word.id and relation != "nxt"
            return flags & (_REPORTED | _ASKED) if is_one_clause else _NONE
        if relation == "pur" or (relation == "con" and self._is_condition(word)):
            return flags & _REPORTED | _MODAL
        governors = self._vocabulary.of_finite if is_finite else self._vocabulary.of_nonfinite
        governor = self._words.get(arc.source)
        effect = governors.get(governor.headword.lower(), _NONE) if governor else _NONE
        # What someone is accused of is a reason too, but no fact.
        if relation in _CIRCUMSTANCES and not (
            relation == "rsn" and _is_verb(word) and not is_finite and effect
        ):
            if "past" in word.attributes or relation in ("rsn", "con"):
                return flags & _REPORTED
            return flags - _NEGATED if is_finite else flags
        # A governor that is not listed never makes a fact.
        effect = effect or (_REPORTED if is_finite else _MODAL)
        if "presupposed" in effect:
            return flags & _REPORTED
        return (flags ^ (effect & _NEGATED)) | (effect - _NEGATED - {"implied"})

    def _is_condition(self, word: Node) -> bool:
        """A concession, with "although" or "despite", is none."""
        effect = self._vocabulary.of_finite.get(word.headword.lower(), _NONE)
        is_conceded = "although" in word.attributes + self._marks.get(word.id, ())
        return not is_conceded and (_is_verb(word) or "presupposed" not in effect)

    def _is_clause(self, word: Node) -> bool:
        if _is_verb(word) or not _TENSES.isdisjoint(word.attributes):
            return True
        for arc in self._leaving.get(word.id, ()):
            if arc[0] in _SUBJECTS or (arc[0] == "obj" and not _is_noun(word)):
                return True
        return False

    def _is_predicate(self, entry: Node, start: Node, arc: Arc) -> bool:
        """In ``plc(key, drawer.@entry.@not)``, it is the target that has the tense and the negation."""
        return arc.target == entry.id and arc.relation not in _CORE | _LINKS and not self._is_clause(start)


def _counts(arc: Arc, word: Node) -> bool:
    """In "level 0", the number is a label."""
    return arc.relation == "qua" or word.headword.isalpha()


def _is_verb(word: Node) -> bool:
    return "%2" in word.sense if word.sense else _top(word) in ("do", "occur", "be")


def _is_noun(word: Node) -> bool:
    return "%1" in word.sense if word.sense else _top(word) == "thing" or word.restriction.startswith("iof")


def _top(word: Node) -> str:
    return word.restriction.partition(",")[0].rpartition(">")[2]
