"""The relations and attributes of UNL, from ``rules/labels.yaml``."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from unlgen.support.cache import cached_yaml
from unlgen.support.resources import RULES

_FILE = RULES / "labels.yaml"


class Label(NamedTuple):
    """A relation, or an attribute without its ``@``."""

    name: str
    group: str
    doc: str
    examples: tuple[str, ...]
    """Each is ``text => UNL``."""


class _Labels(Mapping[str, Label]):
    """One section of the file, read on first use so that an import touches no file."""

    def __init__(self, section: str) -> None:
        self._section = section

    @cached_property
    def _labels(self) -> dict[str, Label]:
        return {
            name: Label(name, group, label["doc"], tuple(label["examples"]))
            for group, labels in cached_yaml(_FILE)[self._section].items()
            for name, label in labels.items()
        }

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {name: rank for rank, name in enumerate(self)}

    def __getitem__(self, name: str) -> Label:
        return self._labels[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._labels)

    def __len__(self) -> int:
        return len(self._labels)


RELATIONS = _Labels("relations")
ATTRIBUTES = _Labels("attributes")


def in_order(attributes: Iterable[str]) -> tuple[str, ...]:
    """Return the attributes once each, in the fixed order. Unknown ones come last, alphabetically."""
    ranks = ATTRIBUTES.ranks
    return tuple(sorted(set(attributes), key=lambda name: (ranks.get(name, len(ranks)), name)))
