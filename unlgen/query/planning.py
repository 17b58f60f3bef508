"""Put a query's clauses in a good order, and make one condition of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from unlgen.errors import UnlgenError
from unlgen.matching import AllOf, AnyOf, At, Bind, Condition, Follow, Maybe, Not, Same, Test
from unlgen.query.clauses import Clause, Term
from unlgen.query.edges import Viewpoint
from unlgen.query.kinds import Kinds
from unlgen.query.matcher import words_in

_COMMON_RELATIONS = frozenset({"agt", "obj", "aoj", "mod", "man", "and"})


class Plan:
    """Besides the user's variables, it binds one for each word that the query names, and for each clause."""

    def __init__(self, written: Sequence[Clause], kinds: Kinds, exact: bool) -> None:
        self._kinds, self._exact = kinds, exact
        self.clauses = _with_hidden_variables(written)
        self._shared = set() if exact else set(_fellow_roles(self.clauses))
        self._limits: dict[str, list[Term]] = defaultdict(list)
        self.variables: list[str] = []
        """In the order in which they are bound."""
        self.shown: dict[str, Clause] = {}
        """The clauses that a match shows, by the variable for the edge or member that each has matched."""
        self.condition = AllOf(tuple(self._conditions()))

    @property
    def viewpoint(self) -> Viewpoint:
        relations = [clause.relations for clause in self.clauses if clause.is_arc]
        parts = [part for clause in self.clauses for term in clause.terms for part in term.parts]
        seen = frozenset().union(*relations) if all(relations) else None
        return Viewpoint(self._kinds, self._exact, seen, {len(words_in(part)) for part in parts})

    def _conditions(self) -> Iterator[Condition]:
        steps = dict(enumerate(self.clauses))
        in_arcs = {term.variable for clause in self.clauses if clause.is_arc for term in clause.terms} - {""}
        for number, clause in enumerate(self.clauses):
            if clause.need == "required" and not clause.is_arc and clause.terms[0].variable in in_arcs:
                self._limits[clause.terms[0].variable] += steps.pop(number).terms
        while steps:
            number = min(steps, key=lambda number: self._rank(steps[number]))
            clause = steps.pop(number)
            if clause.need == "forbidden":
                yield Not(self._forbidden(clause, list(steps.values())))
                continue
            self.shown[f"#{number:02}"] = clause
            condition = self._clause(clause, Bind(f"#{number:02}"))
            yield condition if clause.need == "required" else Maybe(condition)

    def _rank(self, clause: Clause) -> tuple[int, ...]:
        """Go on from what is bound, and start with what is rare. Optional clauses stay in their order."""
        if clause.need != "required":
            return (1 if clause.need == "optional" else 2,)
        bound = sum(term.variable in self.variables for term in clause.terms)
        named = sum(x.is_named for term in clause.terms for x in (term, *self._limits[term.variable]))
        return 0, -bound, -named, not clause.relations, bool(clause.relations & _COMMON_RELATIONS)

    def _forbidden(self, clause: Clause, later: Sequence[Clause]) -> Condition:
        own = {term.variable for term in clause.terms} - {"", *self.variables}
        for variable in own.intersection(term.variable for other in later for term in other.terms):
            if variable.startswith("$"):
                raise UnlgenError(f"{variable} is only in forbidden patterns, so it cannot join them")
        bound = self.variables.copy()
        condition = self._clause(clause)
        self.variables = bound
        return condition

    def _clause(self, clause: Clause, *last: Condition) -> Condition:
        is_apart = clause.need != "forbidden"
        known = [term.variable if term.variable in self.variables else None for term in clause.terms]
        if not clause.is_arc:
            [term] = clause.terms
            word = AllOf((*self._kind(term, is_alone=True), self._term(term, is_apart, is_alone=True), *last))
            return At(known[0], word) if known[0] else Follow("members", word)
        tests: list[Condition] = [Test("relation", tuple(clause.relations))] if clause.relations else []
        for side, term in zip(("start", "end"), clause.terms, strict=True):
            if term.word.is_scope:
                tests.append(Test("entered", (side,)))
            elif self._exact and self._kind(term):
                tests.append(Follow(side, AllOf(self._kind(term))))
            tests.append(Follow(side, self._term(term, is_apart)))
        edge = AllOf((*tests, *last))
        for variable, path in zip(known, ("leaving", "arriving"), strict=True):
            if variable:
                return At(variable, Follow(path, edge))
        return Follow("edges", edge)

    def _kind(self, term: Term, is_alone: bool = False) -> tuple[Condition, ...]:
        """A word is a node, and never the scope that has it as its entry."""
        if term.word.is_scope:
            return (Test("kind", ("scope",)),)
        is_word = term.is_named or (is_alone and term.variable and not self._exact)
        return (Test("kind", ("node",)),) if is_word else ()

    def _term(self, term: Term, is_apart: bool, is_alone: bool = False) -> Condition:
        variable = term.variable
        tests = list(self._tests(term, is_alone and variable not in self.variables))
        if variable in self.variables:
            return AllOf((Same(variable), *tests))
        if variable:
            tests += [test for limit in self._limits[variable] for test in self._tests(limit)]
            others = [x for x in self.variables if is_apart and frozenset((x, variable)) not in self._shared]
            tests += [*(Not(Same(other)) for other in others), Bind(variable)]
            self.variables.append(variable)
        return AllOf(tuple(tests))

    def _tests(self, term: Term, is_itself: bool = False) -> Iterator[Condition]:
        """Unless it must be itself, a word also answers for its scopes, and a title for its name."""
        word = term.word
        attributes = "attributes" if is_itself and not term.variable else "all_attributes"
        yield from (Test(attributes, (name,)) for name in word.has)
        if word.lacks:
            yield Test(attributes, word.lacks, negated=True)
        values = {
            "headword": word.names,
            "restriction": [word.restriction] if word.restriction else [],
            "sense": term.senses,
            "parts": [" ".join(words_in(part)) for part in term.parts],
            "is_a": [name for kind in term.kinds for name in self._kinds.named(kind)],
        }
        if tests := tuple(Test(feature, tuple(wanted)) for feature, wanted in values.items() if wanted):
            yield AllOf(tests) if is_itself else AnyOf((AllOf(tests), Follow("name", AllOf(tests))))


def _with_hidden_variables(clauses: Sequence[Clause]) -> list[Clause]:
    """A word that is written twice is one node, unless it is both ends of an arc or two roles of one word."""
    named: list[Clause] = []
    heads: dict[str, set[str]] = defaultdict(set)
    for clause in clauses:
        terms: list[Term] = []
        for term in clause.terms:
            if term.is_named and not term.variable:
                spelling = term.word.names, term.word.restriction, term.kinds, term.parts, term.senses
                variable = repr([sorted(x) if isinstance(x, frozenset) else x for x in spelling])
                if not clause.is_arc and term.word.is_scope:
                    variable = f"[{variable}]"
                while terms and (variable == terms[0].variable or terms[0].variable in heads[variable]):
                    variable += "'"
                if terms and terms[0].variable and clause.need != "forbidden":
                    heads[variable].add(terms[0].variable)
                term = term._replace(variable=variable)
            terms.append(term)
        named.append(clause._replace(terms=tuple(terms)))
    return named


def _fellow_roles(clauses: Sequence[Clause]) -> Iterator[frozenset[str]]:
    """Yield the pairs of variables that may be one node, as "boy" is twice in "The boy cut himself"."""
    for one, other in combinations([clause for clause in clauses if clause.is_arc and clause.relations], 2):
        head = one.terms[0].variable
        if head and head == other.terms[0].variable and one.relations.isdisjoint(other.relations):
            yield frozenset((one.terms[1].variable, other.terms[1].variable))
