"""The format of authored lexicon files, built in or in a user's rule folder."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.graph.labels import RELATIONS
from unlgen.lexicon import glossary
from unlgen.lexicon.bilingual import Target
from unlgen.lexicon.glosser import AS_WRITTEN, OPEN_CLASSES
from unlgen.lexicon.store import Store
from unlgen.lexicon.terms import OwnWord
from unlgen.lexicon.typos import suggestion
from unlgen.support import yamlfile
from unlgen.support.overlays import GLOSSARY_SUFFIXES
from unlgen.support.yamlfile import Strict

_RESTRICTION_PART = r'\w+([<>][^<>(),"\\\n\t]+)+'
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_FRAME = re.compile(r"-?[VNA](-SUBJ)?(-OBJ)?(-OBJTH)?(-OBL)?(-COMP)?(-XCOMP)?")


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _words(text: str) -> str:
    if not text.strip():
        raise ValueError("a word cannot be empty")
    return " ".join(text.split())


def _relation(name: str) -> str:
    if name not in RELATIONS:
        raise ValueError(f'"{name}" is not a UNL relation{did_you_mean(name, RELATIONS)}')
    return name


def _restriction(text: str) -> str:
    if text and not re.fullmatch(f"{_RESTRICTION_PART}(, ?{_RESTRICTION_PART})*", text):
        raise ValueError(f'"{text}" is not a restriction: write it like icl>photo>thing, with no brackets')
    return text


def _frame(name: str) -> str:
    if not _FRAME.fullmatch(name):
        raise ValueError(
            f'"{name}" is not a frame: after V, N or A come SUBJ, OBJ, OBJTH, OBL, COMP, XCOMP, '
            "in that order, as in V-SUBJ-OBJ"
        )
    return name


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f'"{text}" is not a regular expression: {error}') from None
    return text


Text = Annotated[str, AfterValidator(_words)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
Relation = Annotated[str, AfterValidator(_relation)]
Governed = Annotated[str, AfterValidator(lambda name: name if name == "none" else _relation(name))]
Pos = Literal[
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X",
]  # fmt: skip
VerbType = Literal["do", "occur", "be"]
Control = Literal["subject", "object", "addressee", "raising", "raising-object", ""]
Function = Literal["SUBJ", "OBJ", "OBJ-TH", "OBL", "COMP", "XCOMP"]
Classes = dict[str, Texts]
Weights = dict[str, Annotated[float, Field(allow_inf_nan=False)]]


def _filled_in(words: Any) -> Any:
    """A word whose translation is left empty is still to be done."""
    return {lemma: x for lemma, x in words.items() if x} if isinstance(words, dict) else words or {}


Ending = Annotated[str, Field(pattern="^-")]
Endings = list[Ending]
Translations = dict[Pos, Annotated[dict[str, Texts], BeforeValidator(_filled_in)]]


class AuthoredWord(Strict):
    """A new word, or changes to the senses of a known one."""

    lemma: Texts = Field(default_factory=list)
    """One lemma or a list, in any letter case. A lemma of several words becomes one node."""
    pos: Pos | None = None
    """The part of speech; without it, every one."""
    sense: Texts | None = None
    """The keys of the senses to change, as `unlgen lookup` shows them. They make `lemma` needless."""
    headword: Text | None = None
    restriction: Annotated[str, AfterValidator(_restriction)] | None = None
    """Such as icl>photo>thing. Without `sense`, it makes a new sense that is always chosen."""
    count: NonNegativeInt | None = None
    """Reorders the senses: the highest count comes first."""
    is_a: Texts | None = None
    """Hypernyms and coarse classes to add, with all that they imply. -name removes one."""
    verb_type: VerbType | None = None
    intransitive_type: VerbType | None = None
    """The verb type when there is no object or finite clause."""
    inanimate_type: VerbType | None = None
    """The verb type when there is only a subject, and that is inanimate."""
    frames: Annotated[list[Annotated[str, AfterValidator(_frame)]], BeforeValidator(_listed)] | None = None
    """Frames to add, such as V-SUBJ-OBJ. -V-SUBJ-OBJ removes one."""
    roles: dict[Function, Relation] | None = None
    """The relation of a function, where it does not follow from the verb type and control."""
    prepositions: dict[str, Governed] | None = None
    """Governed prepositions and their relations. "none" removes one."""
    transitive_prepositions: dict[str, Governed] | None = None
    """Prepositions governed beside a direct object. With obj, the direct object becomes gol."""
    control: Control | None = None

    @model_validator(mode="after")
    def _check_senses(self) -> Self:
        if not self.lemma:
            self.lemma = list(
                dict.fromkeys(key.partition("%")[0].replace("_", " ") for key in self.sense or ())
            )
        if not self.lemma:
            raise ValueError('"lemma" is missing')
        if self.restriction and self.sense and len(self.sense) > 1:
            raise ValueError("two senses cannot share a restriction: give each its own entry")
        return self


class Inflection(Strict):
    pos: Pos
    xpos: str
    endings: dict[str, Texts]
    """An ending, and what may stand in its place in the lemma ("-" for nothing), likeliest first."""
    doubling: bool = False
    """Whether the stem's last letter may have been doubled."""


class Shape(Strict):
    pattern: Annotated[str, AfterValidator(_pattern)]
    pos: Pos
    xpos: str


class Morphology(Strict):
    spellings: dict[str, str] = Field(default_factory=dict)
    """Characters, and those that the tables have in their place."""
    doubled_stems: Annotated[str, AfterValidator(_pattern)] = ""
    """A pattern for the stems that always double their last letter, where an inflection allows it."""
    inflections: list[Inflection] = Field(default_factory=list)
    shapes: list[Shape] = Field(default_factory=list)
    """The tags of unknown words: the first pattern that matches the whole word."""
    literals: dict[Annotated[str, AfterValidator(_pattern)], Pos] = Field(default_factory=dict)
    """Patterns of tokens that stay as they are written, whatever a parser says, and their parts of speech."""
    acronyms: Annotated[str, AfterValidator(_pattern)] = ""
    """A pattern whose first group is an acronym without its ending."""
    plural_endings: Texts = Field(default_factory=list)
    """A noun whose lemma has one of these is singular."""


class Numbers(Strict):
    cardinals: dict[str, NonNegativeInt] = Field(default_factory=dict)
    ordinals: dict[str, NonNegativeInt] = Field(default_factory=dict)
    multipliers: Texts = Field(default_factory=list)
    """The cardinals and ordinals that multiply what stands before them."""
    ordinal_endings: Texts = Field(default_factory=list)
    articles: Texts = Field(default_factory=list)
    """Words that count as 1 before a multiplier."""
    joiners: Texts = Field(default_factory=list)
    """Words that may follow a multiplier and add nothing."""
    decimal_words: Texts = Field(default_factory=list)
    minus_words: Texts = Field(default_factory=list)
    scales: dict[str, str] = Field(default_factory=dict)
    """Abbreviations, and the multipliers that they stand for."""
    denominators: dict[str, PositiveInt] = Field(default_factory=dict)
    """The words for parts of a whole, and how many make one."""
    partitives: Texts = Field(default_factory=list)
    """Words that stand between a fraction and its whole."""
    range_words: Texts = Field(default_factory=list)
    """Words that stand between the two ends of a range."""
    choice_words: Texts = Field(default_factory=list)
    """Other words between two numbers that share the second one's multiplier."""
    clock_words: dict[str, int] = Field(default_factory=dict)
    """Words between minutes and an hour: 1 if the minutes are added, and -1 if they are taken away."""
    minute_words: Texts = Field(default_factory=list)
    clock_prepositions: Texts = Field(default_factory=list)
    """Words after which two numbers are likely to be a time."""
    units_first: bool = False
    """Whether 25 is "five and twenty"."""
    multiplier_first: bool = False
    """Whether a large multiplier may come first: "million 50"."""
    mixed_figures: bool = False
    """Whether figures may follow a multiplier, as in "1 million 200"."""
    day_first: bool = False
    """Whether 3/4/2020 is always in April."""
    decimal_mark: str = "."
    group_mark: str = ","


class WordFormation(Strict):
    """Endings are written with a hyphen before them, and "-" is no ending."""

    cognates: dict[Pos, dict[Ending, Endings]] = Field(default_factory=dict)
    """Endings, and the English ones that take their place."""
    derivations: dict[Pos, dict[Pos, dict[Ending, Endings]]] = Field(default_factory=dict)
    """For the parts of speech of a derived word and of its base, its endings and the base's."""
    compound_links: Endings = Field(default_factory=list)
    """What may end the first part of a compound that is written as one word."""


class Transliteration(Strict):
    """The keys of `letters` and `sounds` are regular expressions."""

    letters: dict[Annotated[str, AfterValidator(_pattern)], str] = Field(default_factory=dict)
    """Changes that are made in turn to a name. Any letters that are left then get their usual Latin ones."""
    sounds: dict[Annotated[str, AfterValidator(_pattern)], str] = Field(default_factory=dict)
    """The sounds of the letters, where those Latin ones say too little. Commas part the choices."""
    alphabet: dict[str, str] = Field(default_factory=dict)
    """For each Latin capital, the ways to write its name in an acronym, with spaces between them."""


class LexiconFile(Strict):
    classes: Classes = Field(default_factory=dict)
    """Named lists of lemmas. A list adds to any other of the same name."""
    words: list[AuthoredWord] = Field(default_factory=list)
    english: Translations = Field(default_factory=dict)
    """For each part of speech, lemmas and their English lemmas or sense keys, likeliest first."""
    stand_ins: dict[Pos, Texts] = Field(default_factory=dict)
    """What the parser is shown in place of a term of several words."""
    morphology: Morphology | None = None
    numbers: Numbers | None = None
    word_formation: WordFormation | None = None
    transliteration: Transliteration | None = None
    weights: Weights = Field(default_factory=dict)
    """The strength of each of a parser's preferences, by its id."""


def compile_files(
    paths: Iterable[Path],
    overlays: Container[Path],
    store: Store,
    proofread: Container[Path],
    is_english: Callable[[str], bool],
) -> dict[str, Any]:
    """Merge the files' lexicon keys into plain data, or raise a `RuleError` with every fault.

    A file in `proofread` gets a note for each translation that seems mistyped.
    """
    merged: dict[str, Any] = {
        "words": [],
        "index": {},
        "classes": {},
        "english": {},
        "retranslated": [],
        "own": [],
        "notes": [],
        "stand_ins": {},
        "weights": {},
        "morphology": Morphology().model_dump(),
        "numbers": Numbers().model_dump(),
        "word_formation": WordFormation().model_dump(),
        "transliteration": Transliteration().model_dump(),
    }
    faults: list[UnlgenError] = []
    for path in paths:
        try:
            file = glossary.read(path) if path.suffix.lower() in GLOSSARY_SUFFIXES else yamlfile.read(path)
            if file is None:
                merged["notes"].append(f"{path}: this table is left out; a glossary starts with term,pos,uw")
                continue
            content = _validate(file, store)
            _merge(content, merged)
            if path in proofread:
                merged["notes"] += map(str, _unknown_translations(content, file, is_english))
            if path in overlays:
                merged["own"] += _own_words(content, file)
                merged["retranslated"] += [x.lower() for lemmas in content.english.values() for x in lemmas]
        except RuleError as error:
            faults += error.faults
    if faults:
        raise RuleError(faults)
    return merged


def _unknown_translations(
    content: LexiconFile, file: yamlfile.YamlFile, is_english: Callable[[str], bool]
) -> Iterator[UnlgenError]:
    """A content word with a capital may be any name."""
    for pos, translations in content.english.items():
        for lemma, texts in translations.items():
            for english in (Target.read(text, pos).lemma for text in texts):
                if (pos in AS_WRITTEN and pos != "NUM") or (pos in OPEN_CLASSES and not english.islower()):
                    continue
                for word in [] if is_english(english) else _LETTERS.findall(english):
                    if not is_english(word):
                        message = f'the English lexicon does not have "{word}"{suggestion(word, is_english)}'
                        yield file.fault(message, "english", pos, lemma)


def _own_words(content: LexiconFile, file: yamlfile.YamlFile) -> Iterator[OwnWord]:
    for number, word in enumerate(content.words):
        governed = [*(word.prepositions or {}).items(), *(word.transitive_prepositions or {}).items()]
        for lemma in word.lemma:
            yield OwnWord(
                lemma,
                word.pos or "",
                file.source,
                file.line("words", number),
                is_term=word.sense is None,
                decides_sense=any(x is not None for x in (word.restriction, word.count, word.verb_type)),
                is_counted=word.count is not None,
                prepositions=tuple(pair for pair in governed if pair[1] != "none"),
                roles=tuple((word.roles or {}).items()),
            )


def _validate(file: yamlfile.YamlFile, store: Store) -> LexiconFile:
    # An overlay also holds rules, which are checked where they are compiled.
    parts = file.data.items() if isinstance(file.data, dict) else ()
    ours = {key: part for key, part in parts if key in LexiconFile.model_fields and part}
    content = yamlfile.YamlFile(file.source, ours, file.lines).validate(LexiconFile)
    faults = [
        file.fault(f'"{key}" is not a sense of this word: `unlgen lookup WORD` shows the keys', *place)
        for number, word in enumerate(content.words)
        for place in [("words", number, "sense")]
        for key in word.sense or ()
        if not _has_sense(word, key, store)
    ]
    if faults:
        raise RuleError(faults)
    return content


def _has_sense(word: AuthoredWord, key: str, store: Store) -> bool:
    parts = [word.pos] if word.pos else ["NOUN", "VERB", "ADJ", "ADV"]
    return any(any(store.entries(lemma.lower(), pos, key)) for lemma in word.lemma for pos in parts)


def _merge(content: LexiconFile, merged: dict[str, Any]) -> None:
    for name, lemmas in content.classes.items():
        merged["classes"].setdefault(name, []).extend(lemma.lower() for lemma in lemmas)
    for pos, translations in content.english.items():
        merged["english"].setdefault(pos, {}).update({key.lower(): x for key, x in translations.items()})
    merged["stand_ins"] |= content.stand_ins
    merged["weights"] |= content.weights
    for word in content.words:
        for lemma in word.lemma:
            merged["index"].setdefault(lemma.lower(), []).append(len(merged["words"]))
        merged["words"].append(word.model_dump(exclude_none=True, exclude={"lemma"}))
    tables = {"morphology", "numbers", "word_formation", "transliteration"}
    merged.update(content.model_dump(include=tables, exclude_none=True))
