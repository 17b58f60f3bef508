"""The relations and attributes of UNL, from ``rules/labels.yaml``."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from unlgen.support.cache import cached
from unlgen.support.resources import RULES

_FILE = RULES / "labels.yaml"


class Label(NamedTuple):
    """A relation, or an attribute without its ``@``."""

    name: str
    group: str
    doc: str
    examples: tuple[str, ...]
    """Each is ``text => UNL``."""


def _read() -> Any:
    from unlgen.support import yamlfile

    return yamlfile.read(_FILE).data


def _labels(groups: dict[str, dict[str, Any]]) -> dict[str, Label]:
    return {
        name: Label(name, group, label["doc"], tuple(label["examples"]))
        for group, labels in groups.items()
        for name, label in labels.items()
    }


_DATA = cached("labels", [_FILE], _read)
RELATIONS: Mapping[str, Label] = _labels(_DATA["relations"])
ATTRIBUTES: Mapping[str, Label] = _labels(_DATA["attributes"])
_RANKS = {name: rank for rank, name in enumerate(ATTRIBUTES)}


def in_order(attributes: Iterable[str]) -> tuple[str, ...]:
    """Return the attributes once each, in the fixed order. Unknown ones come last, alphabetically."""
    return tuple(sorted(set(attributes), key=lambda name: (_RANKS.get(name, len(_RANKS)), name)))
