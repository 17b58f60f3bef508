"""Find the matches of a query in a graph."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.matching import Bindings
from unlgen.query.clauses import Clause, parse_query
from unlgen.query.edges import Edge, ExplosionError, Member, SearchedGraph
from unlgen.query.kinds import Kinds
from unlgen.query.matcher import GRAPHS
from unlgen.query.planning import Plan
from unlgen.query.stance import Stance, Stances

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon

MAX_MATCHES = 1_000
"""In one graph, besides one for each of its arcs and members."""


class Match(NamedTuple):
    view: SearchedGraph
    members: dict[str, Member | None]
    """What each variable stands for, by its name without the ``$``."""
    parts: list[tuple[Clause, Edge | Member]]
    """What each arc or lone word of the query has matched."""
    stances: Callable[[], Stances]
    """Shared by a graph's matches, and made only if a stance is asked for."""

    @property
    def stance(self) -> Stance:
        return self.stances().of([part for clause, part in self.parts if clause.need == "required"])

    def word(self, variable: str) -> Node | None:
        member = self.members[variable]
        return member and self.view.words.get(member.id)

    def headword(self, variable: str) -> str | None:
        """Return a variable's word, with the name if it is a title. A scope is its entry word in brackets."""
        if (member := self.members[variable]) is None:
            return None
        if isinstance(member, Scope):
            return self.view.name(member.id)
        name = self.view.names.get(member.id)
        if isinstance(name, Node) and name not in self.members.values():
            return f"{member.headword} {name.headword}"
        return member.headword

    def words(self) -> dict[str, Node]:
        """Return the words that take part, by id."""
        members = [x for _, part in self.parts for x in (part[1:3] if isinstance(part, Edge) else [part])]
        return {word.id: word for member in members if (word := self.view.words.get(member.id))}

    def lit(self) -> list[Node | Scope | Arc]:
        """Return the words and arcs of the graph that a picture should mark."""
        return [
            *self.words().values(),
            *(part.arc if isinstance(part, Edge) else part for _, part in self.parts),
        ]

    def described(self) -> str:
        """Return the match as patterns, and then its flags."""
        flags = ", ".join(self.stance.flags())
        return f"{self}  ({flags})" if flags else str(self)

    def __str__(self) -> str:
        return "; ".join(self._spell(clause, part) for clause, part in self.parts)

    def _spell(self, clause: Clause, part: Edge | Member) -> str:
        if not isinstance(part, Edge):
            return self.view.spell(part)
        ends = zip(clause.terms, part[1:3], part.arc[1:3], strict=True)
        source, target = (id if term.word.is_scope else member.id for term, member, id in ends)
        return self.view.spell(Arc(part.relation, source, target))


class Query:
    """Unless it is `exact`, a query sees through scopes, coordination and titles."""

    def __init__(self, text: str, lexicon: Lexicon, exact: bool = False) -> None:
        plan = Plan(parse_query(text), Kinds(lexicon), exact)
        self.clauses = plan.clauses
        written = [term.variable for clause in plan.clauses for term in clause.terms]
        self.variables = [x[1:] for x in dict.fromkeys(written) if x in plan.variables and x[0] == "$"]
        """Without their ``$``. One that is only in a forbidden pattern is left out."""
        self._viewpoint = plan.viewpoint
        self._shown = sorted(plan.shown.items())
        # Two matches differ in a word that the query speaks of or, if it has no variable, in any arc.
        self._telling = plan.variables if self.variables else list(plan.shown)
        self._solutions = GRAPHS.solutions(plan.condition, set(self._telling))

    def matches(self, graph: Graph) -> list[Match]:
        """Return the matches, or raise an `ExplosionError` if the search for them gets out of hand."""
        view = SearchedGraph(graph, self._viewpoint)
        matches: list[Match] = []
        made: list[Stances] = []

        def stances() -> Stances:
            if not made:
                made.append(Stances(view))
            return made[0]

        for bindings in self._distinct(view):
            if len(matches) >= MAX_MATCHES + len(graph.arcs) + len(view.members):
                message = f"the query has over {len(matches):,} matches; name more words or relations"
                raise ExplosionError(message)
            members = {name: bindings[f"${name}"] for name in self.variables}
            parts = [(clause, part) for name, clause in self._shown if (part := bindings[name])]
            matches.append(Match(view, members, parts, stances))
        return matches

    def _distinct(self, view: SearchedGraph) -> Iterator[Bindings]:
        seen = set()
        for bindings in self._solutions(view, {"graph": view}):
            if (key := tuple([id(bindings[name]) for name in self._telling])) not in seen:
                seen.add(key)
                yield bindings
