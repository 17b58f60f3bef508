"""The format of the files under ``rules/schemes``."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator

from unlgen.entries.trees.schema import Tree
from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.support import yamlfile
from unlgen.support.yamlfile import Strict, YamlFile

if TYPE_CHECKING:
    from unlgen.engine.rulebase import RuleBase

Features = dict[str, str]
LinkFeatures = Annotated[Features, BeforeValidator(lambda x: {"function": x} if isinstance(x, str) else x)]


class Hint(Strict):
    """The tags that the ends of a link are likely to have. ``NN*`` is any tag that starts so."""

    head: list[str] = []
    dependent: list[str] = []


class SchemeFile(Strict):
    """What one family of parsers means by its labels."""

    doc: str = ""
    include: list[str] = []
    """Schemes whose tables this one starts from, and whose steps and tree it takes if it has none."""
    otherwise: str | None = None
    """The scheme to try for a sentence with a label that this one lacks."""
    labels: dict[str, LinkFeatures] = {}
    """A label's function, or all the features of its link. An unknown subtype counts as its base."""
    tags: dict[str, Features] = {}
    """The features of each language-specific tag."""
    features: dict[str, Features] = {}
    """Our features for each ``Name=value``, or for several joined by ``|``. Later rows win."""
    keep_features: bool = False
    """Whether features that no row mentions stay, with their names in lower case."""
    steps: list[str] = []
    """The restructuring steps that bring this scheme's trees into the canonical shape."""
    hyphenated: str = ""
    """If given, hyphenated words are split, and this is the label of each part before the last."""
    sides: dict[str, Literal["before", "after"]] = {}
    """For parses with no word order, the side of its head on which a label's dependent usually stands."""
    hints: dict[str, Hint] = {}
    """For each label, what it suggests of words that the parser left untagged."""
    vague_tags: dict[str, list[str]] = {}
    """Tags that the word itself must make precise, each with the tags that it may stand for."""
    tree: Tree | None = None


def compile_files(paths: Sequence[Path], rules: RuleBase) -> dict[str, dict[str, Any]]:
    """Return each scheme as JSON data. A user's file adds to the built-in one of the same name."""
    schemes: dict[str, dict[str, Any]] = {}
    faults: list[UnlgenError] = []
    names = {path.stem for path in paths}
    for path in paths:
        file = yamlfile.read(path)
        content = file.validate(SchemeFile)
        faults += _faults(file, content, names, rules)
        scheme = schemes.setdefault(path.stem, SchemeFile().model_dump())
        for key, part in content.model_dump(exclude_unset=True, exclude={"tree"}).items():
            scheme[key] = scheme[key] | part if isinstance(part, dict) else part
        if content.tree:
            tree = _extend(scheme["tree"], content.tree)
            faults += (file.fault(fault, "tree") for fault in tree.faults())
            scheme["tree"] = tree.model_dump(by_alias=True)
    if faults:
        raise RuleError(faults)
    for scheme in schemes.values():
        _include(scheme, schemes)
    return schemes


def _extend(earlier: dict[str, Any] | None, tree: Tree) -> Tree:
    """A user's head rules are tried before the built-in ones."""
    merged = dict(earlier or {})
    for key, part in tree.model_dump(by_alias=True, exclude_unset=True).items():
        if isinstance(part, dict):
            part = part | merged.get(key, {}) | part
        merged[key] = part + merged.get(key, []) if isinstance(part, list) else part
    return Tree.model_validate(merged)


def _include(scheme: dict[str, Any], schemes: dict[str, dict[str, Any]]) -> None:
    for name in reversed(scheme.pop("include", ())):
        base = schemes[name]
        _include(base, schemes)
        for table in ("labels", "tags", "features", "sides", "hints", "vague_tags"):
            scheme[table] = base[table] | scheme[table]
        for key in ("steps", "tree", "hyphenated"):
            scheme[key] = scheme[key] or base[key]


def _faults(file: YamlFile, content: SchemeFile, schemes: set[str], rules: RuleBase) -> Iterator[UnlgenError]:
    for name in filter(None, [*content.include, content.otherwise]):
        if name not in schemes:
            key = "otherwise" if name == content.otherwise else "include"
            yield file.fault(f'unknown scheme "{name}"{did_you_mean(name, schemes)}', key)
    for number, step in enumerate(content.steps):
        if step not in rules.steps:
            yield file.fault(f'unknown step "{step}"{did_you_mean(step, rules.steps)}', "steps", number)
    for table in ("labels", "tags", "features"):
        for key, features in getattr(content, table).items():
            if table == "labels" and "function" not in features:
                yield file.fault(f'the label "{key}" needs a function', table, key)
            for name, value in features.items():
                if name not in rules.features:
                    yield file.fault(
                        f'unknown feature "{name}"{did_you_mean(name, rules.features)}', table, key
                    )
                elif (known := rules.features[name].values) and value not in (*known, "none"):
                    yield file.fault(
                        f'"{value}" is not a value of "{name}"{did_you_mean(value, known)}', table, key
                    )
