"""Which files of a folder are rules, schemes, glossaries, corrected parses and deconversion rules."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from unlgen.errors import UnlgenError
from unlgen.support.resources import in_order

RULE_SUFFIXES = (".yaml", ".yml")
GLOSSARY_SUFFIXES = (".csv", ".tsv")
CORRECTION_SUFFIXES = (".conllu",)
DECONVERSION = "deconversion"
"""The subfolder of the rules that say graphs in words."""


class Overlay(NamedTuple):
    """The files that the user lays over a language, each kind in the order in which it is read."""

    rules: list[Path]
    schemes: list[Path]
    glossaries: list[Path]
    corrections: list[Path]
    deconversion: list[Path]

    @classmethod
    def of(cls, places: Iterable[Path]) -> Overlay:
        """Each place is a folder or one file. A folder with nothing to read is a mistake."""
        kinds: list[dict[Path, None]] = [{} for _ in cls._fields]
        for place in places:
            if not any(own := cls.at(place)):
                raise UnlgenError(
                    "there is no rule file here: a name must end in .yaml, "
                    "in .csv or .tsv for a glossary, or in .conllu for corrected parses",
                    str(place),
                )
            for kind, paths in zip(kinds, own, strict=True):
                kind.update(dict.fromkeys(paths))
        return cls(*map(list, kinds))

    @classmethod
    def at(cls, place: Path) -> Overlay:
        glossaries, corrections = _files(place, GLOSSARY_SUFFIXES), _files(place, CORRECTION_SUFFIXES)
        rules = [path for path in rule_files(place) if path not in glossaries + corrections]
        return cls(rules, scheme_files(place), glossaries, corrections, deconversion_files(place))

    @property
    def files(self) -> list[Path]:
        return [path for kind in self for path in kind]


def rule_files(place: Path) -> list[Path]:
    """Return the rule files of a folder in the order in which they are tried, or the one file given."""
    return [path for path in _yaml_files(place) if not _is_deconversion(path, place)]


def deconversion_files(place: Path) -> list[Path]:
    return [path for path in _yaml_files(place) if _is_deconversion(path, place)]


def _yaml_files(place: Path) -> list[Path]:
    return [place] if place.is_file() else _files(place, RULE_SUFFIXES)


def _is_deconversion(path: Path, place: Path) -> bool:
    return DECONVERSION in (path.parent.name, *path.relative_to(place).parts)


def scheme_files(place: Path) -> list[Path]:
    return in_order((place / "schemes").glob("*.yaml"))


def _files(place: Path, suffixes: tuple[str, ...]) -> list[Path]:
    if place.is_file():
        return [place] if place.suffix.lower() in suffixes else []
    if not place.is_dir():
        raise UnlgenError("no such folder of rules", str(place))
    return [
        path
        for path in in_order(place.rglob("*"))
        if path.suffix.lower() in suffixes
        and not path.stem.lower().endswith(".test")
        and not any(part == "schemes" or part.startswith(".") for part in path.relative_to(place).parts)
    ]
