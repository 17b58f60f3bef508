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
from unlgen.languages.ar.context import Context, WordInContext
from unlgen.languages.ar.knowledge import FOLDER, knowledge, read_features, write_features
from unlgen.languages.ar.morphology import Analyser
from unlgen.languages.ar.predicates import settle_predicate
from unlgen.languages.ar.spelling import bare, vocalised
from unlgen.languages.ar.tagger import FeatureExtractor, Tagger, context_features
from unlgen.languages.ar.vowels import looks_passive
from unlgen.languages.ar.words import UNKNOWN, Describer
from unlgen.lexicon import Lexicon
from unlgen.parse import Token
from unlgen.parsing.segmentation import GIVEN_TOKEN
from unlgen.support.limits import MAX_WORDS, check_words

DICTIONARY = "dictionary.json"
_OPEN_CLASSES = ("NOUN", "ADJ", "VERB")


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
        names = (
            row[1] for form, rows in dictionary.items() if " " in form for row in rows if row[2] == "PROPN"
        )
        self._context = Context(analyser, names)

    def cut(self, text: str, start: int, end: int, *, tokenized: bool = False) -> TaggedSentence:
        """Return the tagged words of one sentence."""
        pattern = GIVEN_TOKEN if tokenized else tokens.pattern()
        words: list[Token] = []
        pronouns: set[int] = set()
        for token in islice(pattern.finditer(text, start, end), MAX_WORDS + 1):
            word = bare(token[0])
            split = Split((), word) if tokenized else tokens.spell_out(token) or self.splitter.split(word)
            if split.after and not split.is_fused:
                pronouns.add(len(words) + len(split.words) - 1)
            spans = tokens.spans(token, split)
            words += (Token(form, span=span) for form, span in zip(split.words, spans, strict=True))
        if len(words) > MAX_WORDS:
            check_words(max(len(words), len(text[start:end].split())))
        forms = [word.form for word in words]
        settle_predicate(forms, tags := self.tagger.tags(forms), self._analyser)
        for n, (form, span) in enumerate((x.form, x.span) for x in words):
            if span and looks_passive(text[slice(*span)], is_first=n == 0):
                tags[n] = "VERB"
            elif n in pronouns:
                tags[n] = "PRON"
            elif tags[n] == "PRON" and not tokenized and form in knowledge()["clitics"]["bound"]:
                tags[n] = UNKNOWN
        return self.tag(words, tags)

    def tag(self, words: list[Token], tags: Sequence[str] = ()) -> TaggedSentence:
        """Fill in the tags and lemmas of bare words, and the features that each word shows by itself."""
        forms = [word.form for word in words]
        tags = tags or self.tagger.tags(forms)
        for word, reading in zip(words, self._describer.readings(forms, tags), strict=True):
            word.lemma, word.upos, word.feats = reading.lemma, reading.pos, reading.feats
        return TaggedSentence(
            words, [_parser_tag(tag, word.upos) for tag, word in zip(tags, words, strict=True)]
        )

    def adopt(self, given: Sequence[Token], text: str) -> TaggedSentence:
        """Return another parser's bare words, analysed. Its tags and features overrule ours."""
        is_tagged = all(token.upos.isupper() for token in given)
        words = [replace(token, xpos="") for token in given]
        sentence = self.tag(words, [token.upos for token in given] if is_tagged else ())
        for word, token in zip(words, given, strict=True):
            word.lemma = _better_lemma(word, bare(token.lemma), self._analyser.lexicon)
        self.finish(words, [context_features(token.feats) for token in given], text)
        for word, token in zip(words, given, strict=True):
            if "Expression" not in (ours := read_features(word.feats)):
                theirs = read_features(f"{token.feats}|{context_features(token.feats)}")
                word.feats = write_features(ours | theirs)
        return sentence

    def finish(self, words: Sequence[Token], contexts: Sequence[str], text: str) -> None:
        """Add the features that need the sentence. `contexts` are those that a model predicted."""
        described = []
        for word, context in zip(words, contexts, strict=True):
            features = self._describer.features(word, read_features(context))
            written = vocalised(text[slice(*word.span)]) if word.span else word.form
            described.append(WordInContext(word, features, written))
        self._context.apply(described)
        for ours in described:
            # Schemes count the dual as a plural, so rules need a feature of its own.
            is_dual = ours.features.get("Number") == "Dual"
            ours.token.feats = write_features(ours.features | ({"Dual": "yes"} if is_dual else {}))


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
    return pos if pos in _OPEN_CLASSES and tag != "AUX" else tag


def _better_lemma(word: Token, theirs: str, lexicon: Lexicon) -> str:
    """Another parser's lemma is taken if the dictionary has it as that part of speech."""
    is_plain = word.upos in _OPEN_CLASSES and not any(name in word.feats for name in ("Degree", "NumType"))
    return theirs if is_plain and word.upos in lexicon.parts_of_speech(theirs) else word.lemma
