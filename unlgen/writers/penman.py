"""Write PENMAN notation, which AMR tools such as ``smatch`` read."""

from __future__ import annotations

from collections import deque
from typing import Any

import penman  # type: ignore[import-untyped]

from unlgen.graph.model import Arc, Graph, Node, Scope
from unlgen.graph.notation import headword_of, one_line, quote

HEADER = FOOTER = ""
SIGN = r"(?m)^\(\w+ / "

# penman writes and reads by recursion, so a longer path goes on as a part of its own.
_MAX_NESTING = 100
_STRUCTURE = ("entry", "member")
_Branch = tuple[str, list[tuple[str, Any]]]


def encode(graph: Graph) -> str:
    parts = _Layout(graph).parts()
    top: _Branch = ("g", [("/", "unl-parts" if parts else "unl-empty"), *((":part", p) for p in parts)])
    details = {"id": graph.id, "lang": graph.lang, "snt": graph.text, "error": graph.error}
    details["doubtful"] = "true" if graph.doubtful else None
    metadata = {key: _comment(value) for key, value in details.items() if value}
    tree = penman.Tree(parts[0] if len(parts) == 1 else top, metadata)
    return f"{penman.format(tree, indent=4)}\n\n"


def _comment(text: str) -> str:
    """Quote text that would not read back from a comment as it is."""
    if (
        text == one_line(text).strip()
        and "::" not in text
        and text[0] != ":"
        and not text[0] == text[-1] == '"'
    ):
        return text
    return quote(text).replace("::", r":\u003a")


def _branch(variable: str, member: Node | Scope) -> _Branch:
    branches = [("/", "unl-scope")]
    if isinstance(member, Node):
        branches = [("/", member.uw if member.uw.isalpha() else quote(member.uw))]
        if headword_of(member.uw) != member.headword:
            branches.append((":headword", quote(member.headword)))
    return variable, [*branches, *((":attribute", f"@{name}") for name in member.attributes)]


def _only_listed(graph: Graph) -> list[Node | Scope]:
    """Return the members of scopes that neither arcs nor ``:entry`` would put there."""
    entries = {scope.id: scope.entry for scope in graph.scopes}
    linked = graph.linked()
    return [
        member
        for member in graph.members().values()
        if member.scope is not None
        and (entry := entries[member.scope]) != member.id
        and (entry is None or member.id not in linked or "entry" in member.attributes)
    ]


class _Layout:
    """Hang a graph from its entry as a tree, turning an arc round only if nothing else reaches it."""

    def __init__(self, graph: Graph) -> None:
        members = graph.members()
        outermost = sorted(members, key=lambda id: members[id].scope is not None)
        self._starts = [id for id in (graph.entry, *outermost) if id is not None]
        self._branches = {id: _branch(f"n{number}", members[id]) for number, id in enumerate(members, 1)}
        self._links = [Arc("entry", s.id, s.entry, s.id) for s in graph.scopes if s.entry is not None]
        self._links += graph.arcs
        self._links += [Arc("member", str(x.scope), x.id, x.scope) for x in _only_listed(graph)]
        self._outgoing: dict[str, list[int]] = {id: [] for id in members}
        self._incoming: dict[str, list[int]] = {id: [] for id in members}
        for number, (_, source, target, *_) in enumerate(self._links):
            self._outgoing[source].append(number)
            self._incoming[target].append(number)
        self._depths: dict[str, int] = {}
        self._homes: dict[str, str | None] = {}
        """The scope that each member's branches stand in."""
        self._written: set[int] = set()

    def parts(self) -> list[_Branch]:
        return [self._grow(id) for id in self._starts if id not in self._depths]

    def _grow(self, root: str) -> _Branch:
        self._depths[root], self._homes[root] = 0, None
        forward, backward = deque(self._outgoing[root]), deque(self._incoming[root])
        while queue := forward or backward:
            number = queue.popleft()
            if number in self._written:
                continue
            self._written.add(number)
            link = self._links[number]
            parent, child = (link.target, link.source) if queue is backward else (link.source, link.target)
            role, home = f":{link.relation}", self._homes[parent]
            if link.relation not in _STRUCTURE and link.scope != home:
                role += f".{'top' if link.scope is None else self._branches[link.scope][0]}"
            if queue is backward:
                role += "-of"
            if role[1:] in _STRUCTURE:
                home = parent
            nests = child not in self._depths and self._depths[parent] < _MAX_NESTING
            self._branches[parent][1].append(
                (role, self._branches[child] if nests else self._branches[child][0])
            )
            if nests:
                self._depths[child], self._homes[child] = self._depths[parent] + 1, home
                forward += self._outgoing[child]
                backward += self._incoming[child]
        return self._branches[root]
