"""The formats of MynNet and of the grammar. Compiling checks them against each other and against FrameNet."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, RootModel

from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.languages.my.syllables import standard
from unlgen.lexicon.schema import Pos
from unlgen.support import yamlfile
from unlgen.support.yamlfile import Strict, YamlFile

FRAMENET = "framenet.yaml"
_ELEMENT = re.compile(r"([\w-]+)\[(\w+)(?::(\w+))?\]")
_MARKUP = re.compile(r"\[([\w-]+) ([^][<>]+)\]|<([^][<>]+)>|([^][<>]+)|(.)")
_PARTS_OF_SPEECH = {"verbs": "VERB", "nouns": "NOUN", "adjectives": "ADJ", "adverbs": "ADV"}


def _split(value: Any) -> Any:
    return value.split() if isinstance(value, str) else value


Names = Annotated[list[str], BeforeValidator(_split)]
State = Literal["gap", "noun", "marked", "modifier", "located", "digit", "number", "negated", "verb", "ended"]


class WordClassSchema(Strict):
    kind: str = ""
    """The class that it behaves like in phrases, if not its own."""
    pos: Pos
    open: bool = False
    tags: Names
    after: dict[State, float]
    leaves: State | Literal["any"]
    words: dict[str, Names] = Field(default_factory=dict)


class WordsFile(Strict):
    word_classes: dict[str, WordClassSchema]
    unknown: dict[str, Names]
    honorifics: Names
    literary: Names
    starts: dict[str, tuple[str, str, str]]


class SlotSchema(Strict):
    phrase: Literal["NP", "PP", "VP", "S", "Adv"]
    function: Literal["Subject", "Object", "Complement", "Dependent"] = "Dependent"
    label: str = "obl"
    meaning: str = ""
    fits: dict[str, float]


class Modifier(SlotSchema):
    roles: Names


class SlotsFile(Strict):
    slots: dict[str, SlotSchema]
    modifiers: dict[str, Modifier]
    default_patterns: dict[Literal["VERB", "ADJ"], str]
    kinds: dict[str, list[str]]


class FrameNetFrame(Strict):
    core: Names = Field(default_factory=list)
    peripheral: Names = Field(default_factory=list)
    extra_thematic: Names = Field(default_factory=list, alias="extra-thematic")
    relations: dict[str, Names] = Field(default_factory=dict)


class FrameSchema(Strict):
    patterns: list[str] = Field(default_factory=list)
    verbs: dict[str, Names] = Field(default_factory=dict)
    """An English word, and the Myanmar synonyms that it translates. "~" marks a word's rarer meaning."""
    nouns: dict[str, Names] = Field(default_factory=dict)
    adjectives: dict[str, Names] = Field(default_factory=dict)
    adverbs: dict[str, Names] = Field(default_factory=dict)
    examples: list[str] = Field(default_factory=list)


def compile_grammar(folder: Path) -> dict[str, Any]:
    words_file = yamlfile.read(folder / "words.yaml")
    words, slots = words_file.validate(WordsFile), yamlfile.read(folder / "slots.yaml").validate(SlotsFile)
    faults = [
        words_file.fault(_unknown("word class", name, words.word_classes), "unknown", tag)
        for tag, names in words.unknown.items()
        for name in names
        if name not in words.word_classes
    ]
    if faults:
        raise RuleError(faults)
    patterns = {pos: _ELEMENT.findall(pattern) for pos, pattern in slots.default_patterns.items()}
    return words.model_dump() | slots.model_dump() | {"default_patterns": patterns}


def compile_frames(folder: Path, slots: Collection[str]) -> dict[str, Any]:
    """Return MynNet's frames as plain data, or raise a `RuleError` with every fault."""
    framenet = yamlfile.read(folder / FRAMENET).validate(RootModel[dict[str, FrameNetFrame]]).root
    frames: dict[str, Any] = {}
    faults: list[UnlgenError] = []
    for path in sorted(set(folder.glob("*.yaml")) - {folder / FRAMENET}):
        file = yamlfile.read(path)
        for name, frame in file.validate(RootModel[dict[str, FrameSchema]]).root.items():
            if name in frames:
                faults.append(file.fault(f'"{name}" is in {frames[name]["domain"]}.yaml too', name))
            elif name not in framenet:
                hint = did_you_mean(name, framenet) or "; add it with `python -m training.myanmar.lexicon`"
                faults.append(file.fault(f'{FRAMENET} has no frame "{name}"{hint}', name))
            else:
                frames[name] = compiled = _frame(frame, framenet[name]) | {"domain": path.stem}
                faults += _faults(file, name, frame, compiled, slots)
    if faults:
        raise RuleError(faults)
    return frames


def _frame(frame: FrameSchema, source: FrameNetFrame) -> dict[str, Any]:
    types = source.model_dump(by_alias=True, exclude={"relations"})
    return {
        "elements": {element: core_type for core_type, elements in types.items() for element in elements},
        "relations": source.relations,
        "patterns": [_ELEMENT.findall(pattern) for pattern in frame.patterns],
        "units": [
            (standard(word.removesuffix("~")), pos, english, word.endswith("~"))
            for key, pos in _PARTS_OF_SPEECH.items()
            for english, words in getattr(frame, key).items()
            for word in words
        ],
        "examples": [_example(example) for example in frame.examples],
    }


def _example(markup: str) -> tuple[str, tuple[int, int], list[tuple[str, int, int]]]:
    """Read "[Role phrase] <target>" as the plain text, the target's place and the roles' places."""
    text, target, roles = "", (0, 0), []
    for role, phrase, word, plain, _ in _MARKUP.findall(markup):
        start, text = len(text), text + phrase + word + plain
        if role:
            roles.append((role, start, len(text)))
        elif word:
            target = start, len(text)
    return text, target, roles


def _faults(
    file: YamlFile, name: str, frame: FrameSchema, compiled: dict[str, Any], slots: Collection[str]
) -> Iterator[UnlgenError]:
    elements, lemmas = compiled["elements"], {unit[0] for unit in compiled["units"]}
    for number, pattern in enumerate(frame.patterns):
        place = name, "patterns", number
        for part in pattern.split():
            if not (match := _ELEMENT.fullmatch(part)):
                yield file.fault(f'write "{part}" as Element[Slot] or Element[Slot:kind]', *place)
            elif match[1] not in elements:
                yield file.fault(_unknown(f"element of {name}", match[1], elements), *place)
            elif match[2] not in slots:
                yield file.fault(_unknown("slot", match[2], slots), *place)
    for number, (text, target, roles) in enumerate(compiled["examples"]):
        place = name, "examples", number
        if any(stray for *_, stray in _MARKUP.findall(frame.examples[number])):
            yield file.fault("a bracket is not closed: write [Element phrase] and <target>", *place)
        elif standard(text[slice(*target)]) not in lemmas:
            yield file.fault(f"an example needs a word of {name} between < and >", *place)
        for role, _, _ in roles:
            if role not in elements:
                yield file.fault(_unknown(f"element of {name}", role, elements), *place)


def _unknown(kind: str, name: str, known: Collection[str]) -> str:
    return f'"{name}" is no {kind}{did_you_mean(name, known)}'
