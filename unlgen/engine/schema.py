"""The format of rule files."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from unlgen.lexicon.schema import (
    AuthoredWord,
    Classes,
    Numbers,
    Translations,
    Transliteration,
    Weights,
    WordFormation,
)
from unlgen.support.yamlfile import Strict


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _rejoined(value: Any) -> Any:
    """Undo YAML's splitting of ``[agt(head, dependent)]`` at the comma."""
    items: list[Any] = []
    for item in _listed(value):
        last = items[-1] if items else None
        if isinstance(last, str) and isinstance(item, str) and last.count("(") > last.count(")"):
            items[-1] = f"{last}, {item}"
        else:
            items.append(item)
    return items


def _as_text(value: Any) -> Any:
    """Undo YAML's reading of ``penn: (S ...) => ...``, or any sentence with a colon, as a key and a value."""
    if isinstance(value, dict) and len(value) == 1 and all(isinstance(x, str) for x in value.values()):
        return ": ".join(*value.items())
    return value


def _or_empty(empty: Any) -> BeforeValidator:
    """A key with nothing after it, as when all its items are commented out."""
    return BeforeValidator(lambda value: value or empty)


Texts = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=str | list[str])]
Actions = Annotated[list[str], BeforeValidator(_rejoined, json_schema_input_type=str | list[str])]
Example = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | dict[str, str])]
Examples = Annotated[list[Example], BeforeValidator(_listed, json_schema_input_type=Example | list[Example])]


class Values(Strict):
    """A value, a list of values of which one must hold, or ``{not: values}``."""

    # Other keys mean that the feature is a misspelt "head" or the like, which the compiler can tell.
    model_config = ConfigDict(extra="allow")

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
    precedes: str | None = None
    """The word stands earlier in the text than the one with this name."""
    follows: str | None = None
    """The word stands later in the text than the one with this name."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return data
        if isinstance(data, str) and data.isupper():
            return {"function": data}
        if isinstance(data, list):
            raise ValueError('one condition is needed here, not a list: drop the dashes, or use "any:"')
        pairs, count = re.subn(r"\s*[:=]+\s*", ": ", data)
        guess = pairs if count else f"lemma: {data or 'eat'}"
        raise ValueError(f'a condition is made of "feature: value" pairs, such as {{{guess}}}')


Conditions = Annotated[
    list[Condition], BeforeValidator(_listed, json_schema_input_type=Condition | list[Condition])
]


class Rule(Strict):
    """A condition and what to do where it holds. The actions decide the phase."""

    advice = '; indent a condition under "when:"'

    id: str = Field(pattern=r"^\S+$")
    """Unique. A rule of yours with a built-in rule's id replaces that rule."""
    doc: str = ""
    """What the rule is for."""
    step: str | None = None
    """The step in which a structure rule runs."""
    when: Condition
    """What must hold of a link between a head and a dependent."""
    then: Actions
    """Actions: a list, or one line with ";" between them."""
    table: list[dict[str, Texts]] = []
    """The rule stands for one like it for each row, with the row's cell in place of each $column."""
    examples: Examples = []
    """Each is ``A sentence. => arc(word, word)`` or ``=> word.@attribute``."""


class FeatureDeclaration(Strict):
    """Something that rules can test or set."""

    of: Literal["word", "link"] = "word"
    doc: str = ""
    values: list[str] = []
    """Left out when any value may occur."""


class StepDeclaration(Strict):
    """One pass of structure rules."""

    stage: Literal["parser", "scheme", "entries", "srs", "plan", "wording"] = "srs"
    doc: str = ""


class RuleFile(Strict):
    """Rules, or just a list of them. A file of your own may add to the lexicon too."""

    rules: Annotated[list[Rule], _or_empty([])] = []
    step: str | None = None
    """The step of this file's structure rules, unless they name their own."""
    disable: Annotated[Texts, _or_empty([])] = []
    """The ids of rules to switch off."""
    borrow: Annotated[Texts, _or_empty([])] = []
    """The ids and steps of English rules that a language which is a folder uses too."""
    retired: dict[str, str] = {}
    """The id and the step of each rule that a release had, so that files which name it still open."""
    features: dict[str, FeatureDeclaration] = {}
    """New features for structure rules to set and later rules to test."""
    steps: dict[str, StepDeclaration] = {}
    """New structure steps, which run after the built-in ones of their stage."""
    words: Annotated[list[AuthoredWord], _or_empty([])] = []
    """New words, and changes to known ones."""
    classes: Annotated[Classes, _or_empty({})] = {}
    """Named lists of lemmas, for rules to test with "class"."""
    english: Annotated[Translations, _or_empty({})] = {}
    """The English translations of another language's lemmas, by part of speech."""
    numbers: Numbers | None = None
    """How the language writes numbers."""
    word_formation: WordFormation | None = None
    """How to work out the words that its dictionary lacks."""
    transliteration: Transliteration | None = None
    """How to spell its names in Latin letters."""
    weights: Annotated[Weights, _or_empty({})] = {}
    """The strength of each of a parser's preferences, by its id."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        return {"rules": data} if isinstance(data, list) else data
