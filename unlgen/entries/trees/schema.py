"""The format of a scheme's ``tree`` section. `unlgen.entries.trees.patterns` describes its patterns."""

from __future__ import annotations

import re
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from unlgen.entries.trees.patterns import NAME, terms
from unlgen.entries.trees.rules import patterns, sequence
from unlgen.errors import did_you_mean
from unlgen.support.yamlfile import Strict

Search = Annotated[str, Field(pattern=r"^(first|last) \S")]


class Group(Strict):
    """Brackets that a flat phrase lacks."""

    in_: str = Field(alias="in")
    match: str
    """A regular expression over the children. Each child counts as the first name in it that it fits."""
    as_: str = Field(alias="as")
    """The label of the new phrase."""


class LinkRule(Strict):
    """The label of a child that is not the head."""

    label: str
    in_: str = Field("*", alias="in")
    is_: str = Field("*", alias="is")
    head: str = "*"
    """The child that heads."""
    side: Literal["before", "after"] | None = None
    parallel: list[str] = []
    """The child and the head both fit one of these."""
    previous: str = ""
    next: str = ""
    across: str = ""
    """Some child between it and the head."""
    before: str = ""
    """Some later child."""


class Traces(Strict):
    moved: list[str] = []
    """The traces whose antecedent belongs in their place."""
    shared: list[str] = []
    """The labels under which any other trace gives its antecedent a further head."""
    relative: list[str] = []
    """The labels of relative clauses."""
    relative_gaps: list[str] = []
    """The labels under which the trace of an unspoken relative pronoun stands for the clause's noun."""


class Tree(Strict):
    """How constituency trees become dependencies with this scheme's labels."""

    names: dict[str, str] = {}
    lift: str = ""
    """Words that are moved out of the end of a phrase, as parsers differ in where they put them."""
    silent: str = ""
    """What heads a phrase only if nothing else can. As the root it is labelled "punct", and not "root"."""
    groups: list[Group] = []
    heads: dict[str, list[Search]] = {}
    """For each pattern that a phrase fits, the children to look for. Failing all, the first child heads."""
    links: list[LinkRule] = []
    """The first rule that fits gives the label."""
    meanings: dict[str, str] = {}
    """The `meaning` that each function tag gives a link."""
    traces: Traces = Traces()

    @model_validator(mode="after")
    def _check_expressions(self) -> Self:
        for group in self.groups:
            try:
                sequence(group.match)
            except re.error as error:
                raise ValueError(f'cannot read the group "{group.match}": {error.msg}') from None
        return self

    def faults(self) -> list[str]:
        """Return what is wrong with the names. They are checked late, as another file may give them."""
        used = {name for pattern in patterns(self.model_dump(by_alias=True)) for name in _names(pattern)}
        uses = {name: _names(pattern) for name, pattern in self.names.items()}
        unknown = sorted(used.union(*uses.values()) - set(uses))
        faults = [f'no pattern is named "{name}"{did_you_mean(name, uses)}' for name in unknown]
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            faults.append(f'the pattern "{error.args[1][0]}" is defined by itself')
        return faults


def _names(pattern: str) -> set[str]:
    return {name for term in terms(pattern) if NAME.fullmatch(name := term.lstrip("<"))}
