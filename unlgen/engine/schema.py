"""The format of rule files."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from unlgen.yamlfile import Strict


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Texts = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=str | list[str])]


class Values(Strict):
    """A value, a list of values of which one must hold, or ``{not: values}``."""

    one_of: Texts | None = None
    none_of: Texts | None = Field(None, alias="not")

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"one_of": data}


class Condition(BaseModel):
    """What must hold of a link or a word. Keys other than these are features."""

    model_config = ConfigDict(extra="allow", use_attribute_docstrings=True)
    __pydantic_extra__: dict[str, Values]

    head: Condition | None = None
    """The link's head."""
    dependent: Condition | None = None
    """The link's dependent."""
    word: Condition | None = None
    """Any word, matched once, through the link from its primary head."""
    under: Condition | None = None
    """The link to the word's head, and that head."""
    within: Condition | None = None
    """The nearest link above the word that fits, and its head."""
    has: Conditions = []
    """A link to a dependent, and that dependent. With a list, each must be there."""
    lacks: Conditions = []
    """Like "has", but none may be there."""
    previous: Condition | None = None
    """The word just before."""
    next: Condition | None = None
    """The word just after."""
    any: Conditions = []
    """Conditions of which one must hold."""
    not_: Conditions = Field([], alias="not")
    """Conditions of which none may hold."""
    as_: str | None = Field(None, alias="as")
    """A name for the word, to use in "then" or in "is"."""
    is_: str | None = Field(None, alias="is")
    """The word is the one with this name."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        return {"function": data} if isinstance(data, str) and data.isupper() else data


Conditions = Annotated[list[Condition], BeforeValidator(_listed)]


class Rule(Strict):
    """A condition and what to do where it holds. The actions decide the phase."""

    id: str = Field(pattern=r"^\S+$")
    """Unique. A rule of yours with a built-in rule's id replaces that rule."""
    doc: str = ""
    step: str | None = None
    """The step in which a structure rule runs."""
    when: Condition
    then: Texts
    """Actions: a list, or one line with ";" between them."""
    table: list[dict[str, Texts]] = []
    """The rule stands for one like it for each row, with the row's cell in place of each $column."""
    examples: Texts = []
    """Each is ``A sentence. => arc(word, word)`` or ``=> word.@attribute``."""


class Feature(Strict):
    """Something that rules can test or set."""

    of: Literal["word", "link"] = "word"
    doc: str = ""
    values: list[str] = []
    """Left out when any value may occur."""


class Step(Strict):
    """One pass of structure rules."""

    stage: Literal["scheme", "entries", "srs"] = "srs"
    doc: str = ""


class RuleFile(Strict):
    """Rules, or just a list of them. A file of your own may add to the lexicon too."""

    rules: list[Rule] = []
    step: str | None = None
    """The step of this file's structure rules, unless they name their own."""
    disable: Texts = []
    """The ids of rules to switch off."""
    features: dict[str, Feature] = {}
    steps: dict[str, Step] = {}
    words: Any = None
    classes: Any = None

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        return {"rules": data} if isinstance(data, list) else data
