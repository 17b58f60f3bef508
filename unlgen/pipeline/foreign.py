"""Refuse text in another language than the converter's, as its graphs would look sound and mean nothing."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from unlgen.errors import RecordError, UnlgenError
from unlgen.parse import Parse
from unlgen.readers import Record
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon

_TABLE = LEXICONS / "languages.yaml"
_LATIN = "LATIN"
_SAMPLE_CHARACTERS, _SAMPLE_RECORDS = 6_000, 200
_ADDRESS = re.compile(r"[/@{%_]|\w\.\w")
_WORD = re.compile(r"[^\s.,;:!?¿¡()\[\]\"“”«»„'’،؟।]+")
_DISTINCT_WORDS, _SHARE_OF_WORDS, _TIMES_OURS = 7, 0.1, 5
"""To be sure of another language: so many of its commonest words, making up so much, and so far ahead."""
_MARKER_TAGS, _DISTINCT_MARKERS = ("DET", "ADP", "CCONJ", "SCONJ"), 2


def check_script(text: str, lang: str, is_parsed: bool = False) -> None:
    """Refuse a record if most of its words are in a script that the language is not written in."""
    own = _scripts(lang)
    # Treebanks of other scripts are often transliterated.
    if not own or (text.isascii() and (is_parsed or _LATIN in own)):
        return
    counts = _words_by_script(text[:_SAMPLE_CHARACTERS], _LATIN in own)
    foreign = Counter({x: n for x, n in counts.items() if x not in own and not (is_parsed and x == _LATIN)})
    if 2 * foreign.total() > counts.total():
        [(script, _)] = foreign.most_common(1)
        row = _table()["scripts"][script]
        name, advice = row.get("name", script.title()), f"try --lang {_likeliest(text, row['languages'])}"
        raise RecordError(f'this is mostly in the {name} script, but the language is "{lang}"; {advice}')


def in_language(records: Iterator[Record], lexicon: Lexicon, hold: bool) -> Iterator[Record]:
    """Pass an input's records on, unless its beginning is surely in another language of the same script.

    With `hold`, none is passed on until that is known.
    """
    sample: list[Record] = []
    markers: Counter[str] = Counter()
    texts, size, lang = [], 0, lexicon.lang
    try:
        for record in records:
            sample.append(record)
            content = _content(record)
            texts.append(content.text if isinstance(content, Parse) else content)
            markers.update(_markers(content) if isinstance(content, Parse) else ())
            size += len(texts[-1])
            if not hold:
                yield record
            if size > _SAMPLE_CHARACTERS or len(sample) == _SAMPLE_RECORDS:
                break
    except UnlgenError:
        yield from sample if hold else ()
        raise
    if other := other_language(" ".join(texts), lang) or _other_than_english(markers, lexicon):
        name = _table()["common_words"][other]["name"]
        message = f'this reads as {name}, but the language is "{lang}"; try --lang {other}'
        raise UnlgenError(message, sample[0].source)
    yield from sample if hold else ()
    yield from records


def other_language(text: str, lang: str) -> str | None:
    """Return the code of the language that the text is in, if it is sure and is not `lang`."""
    ours = _common_words(_primary(lang))
    words = Counter(_WORD.findall(text[: 2 * _SAMPLE_CHARACTERS].lower()))
    if not ours or len(words) < _DISTINCT_WORDS:
        return None
    best = _closest(words, lang)
    theirs = _common_words(best)
    hits = _hits(words, theirs - ours)
    is_sure = (
        len((theirs - ours) & words.keys()) >= _DISTINCT_WORDS
        and hits >= _SHARE_OF_WORDS * words.total()
        and hits >= _TIMES_OURS * _hits(words, ours - theirs)
    )
    return best if is_sure else None


def _other_than_english(markers: Counter[str], lexicon: Lexicon) -> str | None:
    """Tags tell from a few words what text cannot. Only English has a lexicon that lists all its markers."""
    if lexicon.bilingual or markers.keys() <= _common_words(lexicon.lang):
        return None
    ours = frozenset(x for x in markers if any(y.pos in _MARKER_TAGS for y in lexicon.readings(x)))
    best = _closest(markers, lexicon.lang)
    theirs = _common_words(best)
    foreign = (theirs - ours - _common_words(lexicon.lang)) & markers.keys()
    is_ahead = sum(markers[x] for x in foreign) >= _TIMES_OURS * _hits(markers, ours - theirs)
    return best if len(foreign) >= _DISTINCT_MARKERS and is_ahead else None


def _markers(parse: Parse) -> Iterator[str]:
    """Yield the determiners, adpositions and conjunctions, but not those of names and quoted phrases."""
    tokens = parse.tokens
    for token in tokens:
        is_marker = token.upos in _MARKER_TAGS and "Foreign=Yes" not in token.feats
        if is_marker and 0 < token.head <= len(tokens) and tokens[token.head - 1].upos not in ("PROPN", "X"):
            yield token.form.lower().rstrip("'’")


def _closest(words: Counter[str], lang: str) -> str:
    rivals = [code for code in _table()["common_words"] if _scripts(code) & _scripts(lang)]
    return max(rivals, key=lambda code: _hits(words, _common_words(code)))


def _content(record: Record) -> Parse | str:
    if record.format not in ("unl", "jsonl") and len(record.body) < 20 * _SAMPLE_CHARACTERS:
        with suppress(Exception):  # The record's turn to fail comes later.
            content = record.decode()
            return content if isinstance(content, Parse) else str(content)
    return record.body[:_SAMPLE_CHARACTERS] if record.format in ("text", "lines") else ""


def _words_by_script(text: str, is_latin_own: bool) -> Counter[str]:
    """Lone letters are symbols. Names and addresses keep their Latin letters in any language."""
    counts: Counter[str] = Counter()
    for word in text.split():
        if word.isascii():
            runs = [(_LATIN, word.strip("\"'(["))] if word.lower() != word.upper() else []
        else:
            runs = [(script, "".join(run)) for script, run in groupby(word, _script) if script]
        for script, run in runs:
            is_name = script == _LATIN and not is_latin_own and (run[0].isupper() or _ADDRESS.search(word))
            if len(run) > 1 and not is_name:
                counts[script] += max(1, len(run) // int(_table()["scripts"][script].get("word", len(run))))
    return counts


@lru_cache(1 << 14)
def _script(character: str) -> str:
    """Return the first word of a letter's name in Unicode, or "" for what belongs to no script."""
    if unicodedata.category(character)[0] not in "LM":
        return ""
    script = unicodedata.name(unicodedata.normalize("NFKC", character)[0], "").partition(" ")[0]
    return script if script in _table()["scripts"] else ""


def _likeliest(text: str, languages: list[str]) -> str:
    words = Counter(_WORD.findall(text[:_SAMPLE_CHARACTERS].lower()))
    return max(languages, key=lambda code: _hits(words, _common_words(code)))


def _hits(words: Counter[str], known: frozenset[str]) -> int:
    return sum(words[word] for word in known & words.keys())


def _primary(lang: str) -> str:
    return lang.partition("-")[0]


@cache
def _scripts(lang: str) -> frozenset[str]:
    """A code that the table lacks has none, and neither has one that names its own, such as ``hi-latn``."""
    code = lang if re.search(r"-[a-z]{4}\b", lang) else _primary(lang)
    return frozenset(name for name, script in _table()["scripts"].items() if code in script["languages"])


@cache
def _common_words(code: str) -> frozenset[str]:
    return frozenset(_table()["common_words"].get(code, {}).get("words", "").split())


@cache
def _table() -> dict[str, dict[str, Any]]:
    table: dict[str, dict[str, Any]] = cached_yaml(_TABLE)
    for script in table["scripts"].values():
        script["languages"] = script["languages"].split()
    return table
