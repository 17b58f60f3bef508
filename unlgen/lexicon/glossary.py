"""Read a glossary that a spreadsheet saved, as the `words` of a lexicon file."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.support.yamlfile import Location, YamlFile

_HEADINGS = {
    "term": ("term", "terms", "lemma", "word"),
    "pos": ("part of speech", "pos", "upos"),
    "uw": ("uw", "universal word"),
}
_PARTS_OF_SPEECH = {
    "ADJ": ("adjective",),
    "ADP": ("preposition", "prep"),
    "ADV": ("adverb",),
    "CCONJ": (),
    "DET": ("determiner",),
    "INTJ": ("interjection",),
    "NOUN": ("n",),
    "NUM": ("number", "numeral"),
    "PRON": ("pronoun",),
    "PROPN": ("proper noun", "name"),
    "SCONJ": ("conjunction",),
    "SYM": ("symbol",),
    "VERB": ("v",),
    "X": (),
}
_TAGS = {name: tag for tag, names in _PARTS_OF_SPEECH.items() for name in (tag.lower(), *names)}
_RESTRICTION = r"\w+[<>].*"
_UW = re.compile(rf"(?P<alone>{_RESTRICTION})|(?P<headword>.*?)\s*(?:\((?P<restriction>{_RESTRICTION})\))?")

Row = tuple[int, list[str]]


def read(path: Path) -> YamlFile | None:
    """The columns are the term, its part of speech and its UW, in that order unless a header names them.

    Return None for a table that is no glossary.
    """
    try:
        text = path.read_text(encoding="utf-8-sig")
        separator = max(",;\t", key=lambda separator: _known_cells(_rows(text, separator)))
    except UnicodeDecodeError:
        raise RuleError([UnlgenError('this is not UTF-8: save it as "CSV UTF-8"', str(path))]) from None
    except csv.Error as error:
        raise RuleError([UnlgenError(f"this table cannot be read: {error}", str(path))]) from None
    if (layout := _columns(list(_rows(text, separator)))) is None:
        return None
    _check_quotes(text, separator, path)
    columns, rows = layout
    words: list[dict[str, str]] = []
    lines: dict[Location, int] = {}
    faults = []
    for line, cells in rows:
        try:
            word = _word(*[cells[n] if n is not None and n < len(cells) else "" for n in columns])
        except ValueError as error:
            faults.append(UnlgenError(str(error), str(path), line))
            continue
        lines |= {("words",): line, ("words", len(words)): line}
        words.append(word)
    if faults:
        raise RuleError(faults)
    return YamlFile(str(path), {"words": words}, lines)


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=strict
    )
    for cells in reader:
        if any(map(str.strip, cells)):
            yield reader.line_num, [" ".join(cell.split()) for cell in cells]


def _check_quotes(text: str, separator: str, path: Path) -> None:
    """A quote that is left open would swallow the rows below it."""
    rows: list[Row] = [(0, [])]
    try:
        rows.extend(_rows(text, separator, strict=True))
    except csv.Error:
        message = "a quote here is not closed at the end of its cell"
        raise RuleError([UnlgenError(message, str(path), rows[-1][0] + 1)]) from None


def _name(cell: str) -> str:
    return re.sub(r"[\s_.-]+", " ", cell).strip().lower()


def _known_cells(rows: Iterable[Row]) -> int:
    """The right separator sets the most headings and parts of speech apart."""
    known = {*_TAGS, *(name for names in _HEADINGS.values() for name in names)}
    return sum(_name(cell) in known for _, cells in rows for cell in cells if len(cells) > 1)


def _columns(rows: list[Row]) -> tuple[Sequence[int | None], list[Row]] | None:
    """Return where the term, part of speech and UW stand, and the rows below any title and header."""
    for number, (_, cells) in enumerate(rows):
        names = [_name(cell) for cell in cells]
        columns = [next((n for n, x in enumerate(names) if x in known), None) for known in _HEADINGS.values()]
        if columns[0] is not None and (columns[1:] != [None, None] or (not number and len(cells) == 1)):
            return columns, [row for row in rows[number + 1 :] if row[1] != cells]
        if len(names) > 1 and names[1] in _TAGS:
            # A row above may lack its part of speech, but anything else there is an unknown header.
            if any(len(above) < 2 or above[1] for _, above in rows[:number]):
                break
            return range(len(_HEADINGS)), rows
    return None


def _word(term: str, pos: str, uw: str) -> dict[str, str]:
    if not term:
        raise ValueError("this row has no term")
    word = {"lemma": term}
    if pos:
        if _name(pos) not in _TAGS:
            hint = did_you_mean(pos, _TAGS) or f"; use one of {', '.join(_PARTS_OF_SPEECH)}"
            raise ValueError(f'"{pos}" is not a part of speech{hint}')
        word["pos"] = _TAGS[_name(pos)]
    if uw:
        parts = _UW.fullmatch(uw)
        if not parts or re.search(r"[<>]", parts["headword"] or ""):
            raise ValueError(
                f'"{uw}" is not a UW: write it like selfie(icl>photo>thing), in quotes if it holds a comma'
            )
        word["restriction"] = parts["alone"] or parts["restriction"] or ""
        if parts["headword"]:
            word["headword"] = parts["headword"].strip('"')
    return word
