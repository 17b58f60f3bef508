"""Read PENMAN notation, as ``--to penman`` writes it, or as a model or an AMR tool lays it out again."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from unlgen.errors import RecordError
from unlgen.graph.model import Graph
from unlgen.graph.notation import headword_of, unquote
from unlgen.readers.unl_assembly import Mention, Statement, assemble

OWN_LINE = re.compile(r"\s*(?:# ::|# provenance|\(\w+ / \S|:[\w.-]+ \S)")

_OPENING = re.compile(r"(?m)^\(\w+ / \S")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ROLE = re.compile(r":([^\W\d][\w-]*?)(?:\.(\w+))?(-of)?")
_ATTRIBUTE = re.compile(r"@([\w-]+)")
_WRAPPERS = ("unl-parts", "unl-empty")

Link = tuple[str, str | None, str, str]
"""A role, the variable of the scope that it is in, and the variables at its ends."""


def recognises(head: str) -> bool:
    return bool(_OPENING.search(head))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A graph starts at the margin, so one whose brackets do not close takes no other with it."""
    record: list[str] = []
    start, has_graph = 0, False
    for number, line in enumerate(lines, 1):
        if has_graph and (line.startswith(("(", "#")) or not line.strip()):
            yield start, "\n".join(record)
            record, has_graph = [], False
        if line.strip():
            start = start if record else number
            record.append(line)
            has_graph = has_graph or not line.lstrip().startswith("#")
    if has_graph:
        yield start, "\n".join(record)


def decode(body: str) -> Graph:
    import penman  # type: ignore[import-untyped]

    code = _QUOTED.sub("", re.sub(r"(?m)^\s*#.*", "", body)).strip()
    try:
        tree = penman.parse(body)
    except penman.DecodeError as error:
        raise RecordError(f"not PENMAN: {str(error.message).lower()}", line=error.lineno) from None
    except RecursionError:
        raise RecordError("the graph is nested too deeply") from None
    # penman stops at the bracket that closes the first.
    if code.count("(") != len(tree.nodes()) or code.count(")") != code.count("(") or code[-1] != ")":
        raise RecordError("not PENMAN: something follows the graph's last bracket, or a node is empty")
    about = {key: unquote(value) for key, value in tree.metadata.items()}
    details = about.get("id", ""), about.get("lang", ""), about.get("snt", ""), about.get("error")
    return Graph(*assemble(_Reader(tree.node).statements()), *details)


class _Reader:
    def __init__(self, top: Any) -> None:
        self._concepts: dict[str, str] = {}
        self._headwords: dict[str, str] = {}
        self._attributes: dict[str, set[str]] = {}
        self._links: list[Link] = []
        is_wrapped = any(("/", wrapper) in top[1] for wrapper in _WRAPPERS)
        roots = [x for role, x in top[1] if role == ":part" and isinstance(x, tuple)] if is_wrapped else [top]
        waiting: list[tuple[Any, str | None]] = [(root, None) for root in reversed(roots)]
        while waiting:
            waiting += reversed(list(self._visit(*waiting.pop())))

    def _visit(self, node: Any, home: str | None) -> Iterator[tuple[Any, str | None]]:
        """Take in a node, and yield those under it, each with the scope that it stands in."""
        variable, branches = node
        if variable in self._concepts:
            raise RecordError(f'the variable "{variable}" is given to two nodes')
        if not branches or branches[0][0] != "/" or not branches[0][1]:
            raise RecordError(f'the node "{variable}" has no concept')
        self._concepts[variable], self._attributes[variable] = branches[0][1], set()
        for role, target in branches[1:]:
            if role == ":attribute" and (name := _ATTRIBUTE.fullmatch(unquote(str(target)))):
                self._attributes[variable].add(name[1])
                continue
            if role == ":headword" and isinstance(target, str):
                self._headwords[variable] = unquote(target)
                continue
            if role == ":attribute" or target is None or not (parts := _ROLE.fullmatch(role)):
                raise RecordError(f'the node "{variable}" has "{role}" with nothing that fits it')
            relation, stated, is_inverse = parts.groups()
            other = target[0] if isinstance(target, tuple) else target
            scope = home if stated is None else None if stated == "top" else stated
            self._links.append((relation, scope, *((other, variable) if is_inverse else (variable, other))))
            if isinstance(target, tuple):
                yield target, variable if role in (":entry", ":member") else home

    def statements(self) -> list[Statement]:
        variables = [variable for variable, concept in self._concepts.items() if concept == "unl-scope"]
        scopes: dict[str | None, str] = {x: f":{number:02}" for number, x in enumerate(variables, 1)}
        statements: list[Statement] = [(None, scope, ()) for scope in scopes.values()]

        def mention(variable: str, may_be_entry: bool = False) -> Mention:
            if variable not in self._concepts:
                raise RecordError(f'no node has the variable "{variable}"')
            attributes = frozenset(self._attributes[variable] - (set() if may_be_entry else {"entry"}))
            if variable in scopes:
                return Mention(None, "", (scopes[variable][1:],), attributes)
            concept = unquote(self._concepts[variable])
            headword = self._headwords.get(variable, headword_of(concept))
            return Mention(headword, concept[len(headword) + 1 : -1], (variable,), attributes)

        placed = set()
        for relation, home, source, target in self._links:
            is_arc = relation not in ("entry", "member")
            if (home := home if is_arc else source) is not None and home not in scopes:
                raise RecordError(f'"{home}" is used as a scope, but its concept is not unl-scope')
            scope = None if home is None else scopes[home]
            if is_arc:
                statements.append((relation, scope, (mention(source), mention(target))))
            else:
                statements.append((None, scope, (mention(target, may_be_entry=True),)))
                placed.add(target)
        linked = {
            end for relation, _, *ends in self._links if relation not in ("entry", "member") for end in ends
        }
        statements += [
            (None, None, (mention(variable, may_be_entry=True),))
            for variable, attributes in self._attributes.items()
            if variable not in placed and ("entry" in attributes or variable not in linked)
        ]
        return statements
