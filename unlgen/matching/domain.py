"""How the matcher reads one kind of structure."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from unlgen.matching.conditions import ABSENT, AnyOf, Condition, Follow, Maybe, walk

Value = str | frozenset[str]
Values = Mapping[str, Value]

Bindings = dict[str, Any]
"""What each variable stands for. The whole structure is there too, under `Domain.whole`."""
Check = Callable[[Any, Bindings], bool]
"""Whether the subject matches. It leaves the first solution in the bindings."""
Probe = Callable[[Any, Any], Value]
"""Works out a feature from a subject and the whole structure."""


class Summary(NamedTuple):
    """Which values of a feature lie along a path, so that a search for any other is spared."""

    feature: str
    attribute: str
    """Of the subject. It has the bit of each value that is there, and may have more."""
    bits: Mapping[str, int]


class Path(NamedTuple):
    """A way from one subject to others."""

    reach: str | Callable[[Any, Any], Any]
    """An attribute of the subject, or a function of it and the whole structure."""
    many: bool = False
    """Whether that gives several subjects, and not one or None."""
    summary: Summary | None = None

    def follow(self, subject: Any, whole: Any) -> Iterable[Any]:
        found = getattr(subject, self.reach) if isinstance(self.reach, str) else self.reach(subject, whole)
        return found if self.many else () if found is None else (found,)


class Domain(NamedTuple):
    whole: str
    """The variable that is bound to the whole structure."""
    paths: Mapping[str, Path]
    probes: Mapping[str, Probe]
    relations: Mapping[str, Callable[[Any, Any, Any], bool]] = {}
    """Each is asked about a subject, another or None, and the whole structure."""
    attributes: frozenset[str] = frozenset()
    """The features that are plain text attributes of a subject."""
    stored: str = "features"
    """The attribute that holds a mapping of all other features."""
    stored_apart: Mapping[str, str] = {}
    """The attribute that holds the mapping of a feature, where that is not `stored`."""
    aliases: Mapping[str, tuple[str, str]] = {}
    """Names for an attribute of what another variable is bound to."""

    def look_up(self, variable: str, bindings: Bindings) -> Any:
        if alias := self.aliases.get(variable):
            return getattr(bindings[alias[0]], alias[1])
        return bindings.get(variable)

    def store_of(self, feature: str) -> str:
        return self.stored_apart.get(feature, self.stored)

    def branches(self, condition: Condition) -> bool:
        """Whether a subject can meet the condition in more than one way."""
        return any(
            isinstance(part, AnyOf | Maybe) or (isinstance(part, Follow) and self.paths[part.path].many)
            for part in walk(condition)
        )

    def value(self, feature: str, subject: Any, whole: Any) -> Value:
        if probe := self.probes.get(feature):
            return probe(subject, whole)
        if feature in self.attributes:
            return getattr(subject, feature) or ABSENT
        values: Values = attrgetter(self.store_of(feature))(subject)
        return values.get(feature, ABSENT)
