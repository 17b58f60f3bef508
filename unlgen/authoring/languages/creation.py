"""Write the folder of a new language."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import cache
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import yaml

from unlgen.authoring.languages import endings, worksheet
from unlgen.authoring.languages.translations import Synonym, TranslationVotes, read_wordnet, sense_keys
from unlgen.errors import UnlgenError
from unlgen.lexicon import Lexicon
from unlgen.lexicon.bilingual import PIVOT, TABLE, Target
from unlgen.lexicon.formation import plain, without_accents
from unlgen.parse import Parse
from unlgen.parsing.language import MANIFEST, Language, checked_code
from unlgen.support.spelling import regular

WORKSHEET = "function-words.yaml"
_LIKENESS = 0.6, 3.0
"""From this likeness of spelling on, a translation's vote grows by up to this many times."""
_MULTIPLIERS = (100, 1000, 10**6, 10**9, 10**12)
_DECIMALS = re.compile(r"\d+([.,])\d\d?")


class NewLanguage(NamedTuple):
    language: Language
    lemmas: int
    """How many have a translation."""
    to_fill_in: int
    """How many of the treebank's commonest words are listed without one."""


def new_language(
    code: str,
    folder: str | os.PathLike[str],
    wordnet: str | os.PathLike[str],
    treebank: Iterable[Parse] = (),
    name: str = "",
) -> NewLanguage:
    """Make a language in a new or empty `folder`, from a ``.tab`` file of the Open Multilingual Wordnet."""
    code, home, english = checked_code(code), Path(folder), Lexicon(PIVOT)
    if home.exists() and (not home.is_dir() or any(home.iterdir())):
        raise UnlgenError("this exists already: a new language needs a new or empty folder", str(home))
    parses, votes = list(treebank), _votes(Path(wordnet), english)
    dictionaries: dict[str, dict[str, set[str]]] = defaultdict(dict)
    for (lemma, pos), translations in votes.votes.items():
        if " " not in lemma:
            dictionaries[pos][lemma] = {word.lower() for word in translations}
    votes.write(home / "tables" / TABLE, f"unlgen language new {code} FOLDER --wordnet {Path(wordnet).name}")
    _write(
        home / "word-formation.yaml",
        "How to work out a word that the dictionary lacks. Learnt from the wordnet.",
        {"word_formation": endings.learn(dictionaries, english)},
    )
    _write(home / "numbers.yaml", "The wordnet's numbers.", {"numbers": _numbers(votes, parses, english)})
    manifest = f'code = "{code}"\nname = {orjson.dumps(name or code).decode()}\n'
    (home / MANIFEST).write_text(manifest, encoding="utf-8")
    language = Language.from_folder(home)
    missing = worksheet.missing_words(parses, language.load_lexicon())
    (home / WORKSHEET).write_text(worksheet.text(missing), encoding="utf-8")
    return NewLanguage(language, len({lemma for lemma, _ in votes.votes}), sum(map(len, missing.values())))


def _votes(wordnet: Path, english: Lexicon) -> TranslationVotes:
    @cache
    def synset(name: str) -> tuple[str, list[Synonym]]:
        """Return its part of speech and its words."""
        pos, synonyms = "", []
        for position, key in enumerate(sense_keys().get(name, ()), 1):
            lemma, its, _ = Target.read(key, "")
            for entry in english.entries(lemma, its, key):
                if entry.key == key:
                    pos = pos or ("PROPN" if entry.restriction.startswith("iof>") else its)
                    synonyms.append(Synonym(key, entry.headword, entry.frequency, position))
        return pos, synonyms

    votes, pairs = TranslationVotes(), dict.fromkeys(read_wordnet(wordnet))
    sizes = Counter(name for _, name in pairs)
    for written, name in pairs:
        pos, synonyms = synset(name)
        if synonyms:
            lemma = " ".join(plain(regular(written).lower()).replace("_", " ").split())
            votes.add_synonyms(lemma, pos, synonyms, sizes[name] ** -0.5)
    if not votes.votes or sum(not synset(name)[1] for _, name in pairs) > len(pairs) / 2:
        raise UnlgenError(
            "this is no wordnet in the Open Multilingual Wordnet's format, whose lines hold a synset of "
            'Princeton WordNet 3.0, "lemma" and a word, with tabs between: 02084071-n, deu:lemma, Hund',
            str(wordnet),
        )
    for (lemma, pos), translations in votes.votes.items():
        for word in translations if len(translations) > 1 else ():
            translations[word] *= _weight(lemma, word, pos, english)  # type: ignore[assignment]
    return votes


def _weight(lemma: str, word: str, pos: str, english: Lexicon) -> float:
    """Of several right translations, a common word or a cognate is the likeliest. A name keeps its length."""
    if pos == "PROPN":
        return 100 if lemma.count(" ") == word.count(" ") else 1
    least, most = _LIKENESS
    likeness = SequenceMatcher(None, without_accents(lemma), word.lower()).ratio()
    frequency = sum(sense.count for sense in english.senses(word.lower(), pos))
    return sqrt(1 + frequency) * (1 + most * max(likeness - least, 0) / (1 - least))


def _numbers(votes: TranslationVotes, treebank: Iterable[Parse], english: Lexicon) -> dict[str, Any]:
    cardinals, ordinals = dict[str, int](), dict[str, int]()
    for lemma, pos in sorted(votes.votes):
        words = {value: x for x in votes.best(lemma, pos) if x.isalpha() and (value := english.number(x))}
        # A word such as "billion" has two values in a wordnet, and only a speaker can choose.
        if len(words) == 1 and lemma.isalpha():
            [(value, word)] = words.items()
            is_ordinal = "ordinal" in english.classes(word) or word.endswith("th")
            if value.isdecimal() and (pos == "ADJ" or (pos == "NOUN" and not is_ordinal)):
                (ordinals if is_ordinal else cardinals)[lemma] = int(value)
    figures = (_DECIMALS.fullmatch(token.form) for parse in treebank for token in parse.tokens)
    [(point, _)] = Counter(figure[1] for figure in figures if figure).most_common(1) or [("", 0)]
    return {
        "cardinals": dict(sorted(cardinals.items(), key=lambda item: item[1])),
        "ordinals": dict(sorted(ordinals.items(), key=lambda item: item[1])),
        "multipliers": [word for word, value in cardinals.items() if value in _MULTIPLIERS],
        # With nothing to go by, 1,500 and 1.500 stay as they are written.
        "decimal_mark": point or ".",
        "group_mark": {",": ".", ".": ","}.get(point, " "),
    }


def _write(path: Path, comment: str, content: Mapping[str, Any]) -> None:
    text = yaml.safe_dump(content, allow_unicode=True, default_flow_style=None, sort_keys=False, width=110)
    path.write_text(f"# {comment}\n{text}", encoding="utf-8")
