"""From text to tagged words with their lemmas and features: all that comes before a parser."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import orjson

from unlgen.languages.ar import tokens
from unlgen.languages.ar.clitics import Split, Splitter
from unlgen.languages.ar.context import Context
from unlgen.languages.ar.forms import shown
from unlgen.languages.ar.knowledge import FOLDER, read_features, write_features
from unlgen.languages.ar.morphology import LONGEST_WORD, Analyser
from unlgen.languages.ar.spelling import bare, vowels
from unlgen.languages.ar.tagger import FeatureExtractor, Tagger, context_features, outline
from unlgen.languages.ar.words import OPEN_CLASSES, UNKNOWN, Describer
from unlgen.lexicon import Lexicon
from unlgen.parse import Token
from unlgen.parsing.segmentation import GIVEN_TOKEN
from unlgen.support.limits import MAX_WORDS, check_words

DICTIONARY = "dictionary.json"
_REACH = 20


@dataclass(slots=True)
class TaggedSentence:
    tokens: list[Token]
    tags: list[str]
    """As the parsers expect them."""

    @property
    def words(self) -> list[str]:
        return [token.form for token in self.tokens]


class WordAnalyser:
    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        dictionary = read_dictionary(folder)
        self._analyser = analyser = Analyser(dictionary, lexicon)
        self.splitter = Splitter(_read(folder / "clitics.json"), analyser)
        self.tagger = Tagger(folder, FeatureExtractor(analyser.hint))
        self._describer = Describer(analyser)
        names = (x[1] for form, rows in dictionary.items() if " " in form for x in rows if x[2] == "PROPN")
        self.context = Context(analyser, names)

    def cut(self, text: str, start: int, end: int, *, tokenized: bool = False) -> TaggedSentence:
        """Return the tagged words of one sentence."""
        pattern = GIVEN_TOKEN if tokenized else tokens.pattern()
        words, places = list[Token](), list[str]()
        for token in islice(pattern.finditer(text, start, end), MAX_WORDS + 1):
            form = bare(token[0])
            split = Split((), form) if tokenized else tokens.spell_out(token) or self.splitter.split(form)
            places += ["given"] if tokenized else split.places
            spans = tokens.spans(token, split)
            words += (Token(part, span=span) for part, span in zip(split.words, spans, strict=True))
        if len(words) > MAX_WORDS:
            check_words(max(len(words), len(text[start:end].split())))
        tags = self.tagger.tags([word.form for word in words])
        shapes = [tag + outline(word.form) for tag, word in zip(tags, words, strict=True)]
        for n, (form, span) in enumerate((x.form[:LONGEST_WORD], x.span or (0, 0)) for x in words):
            marks = vowels(text[slice(*span)]).lower()[:LONGEST_WORD]
            around = [*shapes[:n], "*" + self._analyser.hint(form), *shapes[n + 1 : _REACH]] if n < 3 else []
            facts = {"word": form, "vowels": marks, "place": places[n], "sentence": " ".join(around)}
            tags[n] = shown("tags", pos=tags[n], **facts).get("Tag", tags[n])
        return self.tag(words, tags)

    def tag(self, words: list[Token], tags: Sequence[str] = ()) -> TaggedSentence:
        """Fill in the tags and lemmas of bare words, and the features that each word shows by itself."""
        forms = [word.form for word in words]
        tags = tags or self.tagger.tags(forms)
        for word, reading in zip(words, self._describer.readings(forms, tags), strict=True):
            word.lemma, word.upos, word.feats = reading.lemma, reading.pos, reading.feats
        return TaggedSentence(words, list(map(_parser_tag, tags, (word.upos for word in words))))

    def adopt(self, given: Sequence[Token], text: str) -> TaggedSentence:
        """Return another parser's bare words, analysed. Its tags and features overrule ours."""
        words, tags = [replace(token, xpos="") for token in given], [token.upos for token in given]
        sentence = self.tag(words, tags if all(map(str.isupper, tags)) else ())
        for word, token in zip(words, given, strict=True):
            word.lemma = _better_lemma(word, bare(token.lemma), self._analyser.lexicon)
        self.context.finish(words, [context_features(token.feats) for token in given], text)
        for word, token in zip(words, given, strict=True):
            if "Expression" not in (ours := read_features(word.feats)):
                theirs = read_features(f"{token.feats}|{context_features(token.feats)}")
                word.feats = write_features(ours | theirs)
        return sentence


@cache
def read_dictionary(folder: Path) -> dict[str, list[list[Any]]]:
    """Join the wordnets' entries, which are free, with the treebank's in `folder`, which are not."""
    dictionary = dict(_read(FOLDER / "tables" / DICTIONARY))
    for form, rows in _read(folder / DICTIONARY).items():
        dictionary[form] = sorted([*dictionary.get(form, ()), *rows], key=lambda row: row[1:])
    return dict(sorted(dictionary.items()))


@cache
def _read(path: Path) -> Any:
    return orjson.loads(path.read_bytes())


def _parser_tag(tag: str, pos: str) -> str:
    """Keep the treebank's tag, unless the dictionary has shown it to be wrong."""
    if pos == "PROPN":
        return tag if tag == "NOUN" else UNKNOWN
    return pos if pos in OPEN_CLASSES and tag != "AUX" else tag


def _better_lemma(word: Token, theirs: str, lexicon: Lexicon) -> str:
    """Another parser's lemma is taken if the dictionary has it as that part of speech."""
    is_plain = word.upos in OPEN_CLASSES and not any(name in word.feats for name in ("Degree", "NumType"))
    return theirs if is_plain and word.upos in lexicon.parts_of_speech(theirs) else word.lemma
