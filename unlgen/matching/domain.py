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


class Path(NamedTuple):
    """A way from one subject to others."""

    reach: str | Callable[[Any, Any], Any]
    """An attribute of the subject, or a function of it and the whole structure."""
    many: bool = False
    """Whether that gives several subjects, and not one or None."""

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
    look_up: Callable[[str, Bindings], Any] = lambda variable, bindings: bindings.get(variable)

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
        values: Values = attrgetter(self.stored)(subject)
        return values.get(feature, ABSENT)
