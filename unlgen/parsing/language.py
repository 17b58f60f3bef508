"""What the pipeline asks of a language."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import ClassVar, Protocol, Self

from unlgen.errors import RecordError, UnlgenError, did_you_mean
from unlgen.lexicon import Lexicon
from unlgen.lexicon.bilingual import PIVOT
from unlgen.parse import Parse, Span
from unlgen.parsing.segmentation import Segmenter
from unlgen.support import noncommercial
from unlgen.support.overlays import rule_files
from unlgen.support.resources import LEXICONS, RULES

MANIFEST = "language.toml"
"""The file that makes a folder a language."""
UD_RULES = RULES / "ud"
DEFAULT_MODEL = "default"
KEPT_PARSERS = 8
"""How many parsers, each for one lexicon, a language keeps. They share their models."""
_CODE = re.compile(r"[a-z]{2,8}(-[a-z0-9]{1,8}){0,4}")

Levels = Mapping[str, Sequence[tuple[str, ...]]]
"""The rows of a table for each step by which a parser made a parse."""


class TextParser(Protocol):
    def sentences(self, paragraph: str) -> list[Span]:
        """Return the sentences of running text."""

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        """Return a parse of each text, or why it has none. With `split`, each sentence has its own root."""


@dataclass(frozen=True)
class Language:
    """A language's rules and lexicon, which are enough to convert parses. A subclass adds what must be code.

    The methods that take a `lexicon` get the converter's, which holds the user's own words.
    """

    code: str
    name: str
    rules: Path
    """The folder of its rule files."""
    lexicon: Path
    """The folder of its word lists, with the generated ones in ``tables``. It may be that of the rules."""
    glossed: bool = True
    """Whether its function words have translations, by which the rules of ``rules/ud`` read its trees."""
    borrows: ClassVar[bool] = False
    """Whether its own rules name English ones under ``borrow``. A glossed language always may."""

    @classmethod
    def built_in(cls, code: str, name: str) -> Self:
        return cls(code, name, RULES / code, LEXICONS / code, glossed=False)

    @classmethod
    def from_folder(cls, folder: str | os.PathLike[str]) -> Self:
        """Return the language of a folder that holds ``language.toml``, rules and words."""
        import tomllib

        manifest = Path(folder, MANIFEST)
        try:
            settings = tomllib.loads(manifest.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            raise UnlgenError(f"this folder is no language, as it has no {MANIFEST}", str(folder)) from None
        except (OSError, ValueError) as error:
            raise UnlgenError(f"this file cannot be read: {error}", str(manifest)) from None
        for key in sorted(settings.keys() - {"code", "name"}):
            raise UnlgenError(f'unknown setting "{key}"; there are code and name', str(manifest))
        code = checked_code(str(settings.get("code", "")), str(manifest))
        home = manifest.parent.resolve()
        return cls(code, str(settings.get("name", code)), home, home)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Leave out whatever a subclass has cached."""
        return type(self), tuple(getattr(self, field.name) for field in fields(self))

    @property
    def folder(self) -> Path | None:
        """The one folder that holds all its data, if it has one."""
        return self.rules if self.rules == self.lexicon else None

    @property
    def segmenter(self) -> Segmenter:
        return Segmenter()

    def rule_layers(self) -> list[list[Path]]:
        """Return its rule files in layers. A rule takes the place of one with its id in an earlier layer."""
        own, common = rule_files(self.rules), rule_files(RULES / "common")
        if self.glossed or self.borrows:
            return [rule_files(UD_RULES) * self.glossed + rule_files(RULES / PIVOT) + common, own]
        return [own + common]

    def load_lexicon(self, overlays: Sequence[Path] = ()) -> Lexicon:
        """Return its words, with those of the user's files."""
        files = rule_files(self.folder) if self.folder else None
        return Lexicon(
            self.code, overlays, self.lexicon, files, self.transliterate, self.glossed, self.borrows
        )

    def load_parser(self, model: str, lexicon: Lexicon) -> TextParser:
        self.check_model(model)
        raise UnlgenError(
            f"unlgen has no parser for {self.name} text. Parse it with any Universal Dependencies parser, "
            "such as Stanza, UDPipe or spaCy, and convert the CoNLL-U. For example:\n"
            "    pip install stanza\n"
            f"    python -c \"import stanza; print(format(stanza.Pipeline('{self.code}')"
            "(open('text.txt', encoding='utf-8').read()), 'C'), end='\\n\\n')\" > text.conllu"
        )

    def check_model(self, model: str) -> None:
        """Refuse a model that the language does not have, without loading any."""
        if model != DEFAULT_MODEL:
            raise self.no_model(model, [DEFAULT_MODEL])

    def no_model(self, model: str, names: Sequence[str], settings: str = "") -> UnlgenError:
        """Return the error for a model that is none of `names`, nor a folder that holds `settings`."""
        choices = " or ".join([*names, f"a folder that holds {settings}"] if settings else names)
        hint = did_you_mean(model, names)
        return UnlgenError(f'language "{self.code}" has no model "{model}" (use {choices}){hint}')

    def model_folders(self, model: str) -> list[Path]:
        """Return the folders of the files that its parser reads."""
        return [folder] if (folder := noncommercial.find(self.code)) else []

    def enrich(self, parse: Parse, lexicon: Lexicon) -> Parse:
        """Return another parser's parse with what the language adds. Enriching it again changes nothing."""
        # spaCy's labels are Stanford's for English alone.
        return replace(parse, scheme="ud") if self.glossed and parse.scheme == "stanford" else parse

    def transliterate(self, word: str) -> str:
        """Return one word of a name in Latin letters, or "" if there is no way to."""
        return ""

    def levels(self, parse: Parse, lexicon: Lexicon, tokenized: bool) -> Levels:
        """Return what ``unlgen explain`` shows before the parse."""
        return {}

    def lemma(self, word: str, lexicon: Lexicon) -> str:
        """Return the lemma that ``unlgen lookup`` shows for a form, where its lexicon cannot find it."""
        return word

    def describe_frames(self, query: str) -> list[str]:
        """Return the sections that its frame lexicon adds to ``unlgen lookup``."""
        return []

    def export_frames(self) -> bytes:
        """Return its frame lexicon as the content of an SQLite file."""
        raise UnlgenError(f'language "{self.code}" has no frame lexicon to export')


def checked_code(code: str, source: str = "") -> str:
    """Return the code of a new language, in lower case."""
    code = code.lower()
    if not _CODE.fullmatch(code):
        raise UnlgenError(f'a language needs a code such as "de" or "pt-br", not "{code}"', source)
    if code == PIVOT:
        raise UnlgenError("English gives the other languages their senses: change it with --rules", source)
    return code
