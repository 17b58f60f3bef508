"""Translate one family of parsers' labels, tags and features into ours."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from operator import attrgetter
from sys import intern
from typing import TYPE_CHECKING, Any, TypeVar

from unlgen.engine.rulebase import RuleBase
from unlgen.entries.spellings import by_spelling
from unlgen.errors import RecordError, did_you_mean
from unlgen.matching import ABSENT
from unlgen.parse import Token
from unlgen.support.cache import cached
from unlgen.support.memo import Memo
from unlgen.support.spelling import regular
from unlgen.words.traits import REMEMBERED_WORDS, Changes, Traits, WordTraits, interned

if TYPE_CHECKING:
    from unlgen.entries.trees import TreeRules

WORD_KEY = attrgetter("form", "lemma", "upos", "xpos", "feats", "sense")
"""All of a token that its traits depend on."""

_REMEMBERED_TAGS = 4096
_PLACEHOLDER = re.compile(r"#[a-z]+#|-PRON-")
_NUMERAL_WITH_ENDING = re.compile(r"\d+[^\W\d]{2}")
_NONZERO = re.compile(r"[1-9]")


class UnknownLabelError(RecordError):
    pass


Value = TypeVar("Value")


def _by_label(table: Mapping[str, Value], label: str, default: Value) -> Value:
    """Look up a label such as ``nmod:poss``, or else its part before the colon."""
    return table.get(label) or table.get(label.partition(":")[0], default)


def _length(key: tuple[str, ...]) -> int:
    return len("".join(key))


class Scheme:
    def __init__(self, name: str, data: Mapping[str, Any], rules: RuleBase) -> None:
        self.name = name
        self.otherwise: str | None = data["otherwise"]
        self.steps = [rules.steps[step] for step in data["steps"]]
        self.labels: dict[str, dict[str, str]] = {label.lower(): row for label, row in data["labels"].items()}
        self.tags: dict[str, dict[str, str]] = data["tags"]
        self._rows = [(frozenset(key.split("|")), row) for key, row in data["features"].items()]
        self._mentioned = {pair.partition("=")[0] for key, _ in self._rows for pair in key}
        self._keep_features: bool = data["keep_features"]
        self._lexicon = rules.lexicon
        self._parts_of_speech = frozenset(rules.features["pos"].values)
        self.hyphenated: str = data["hyphenated"]
        self.sides: dict[str, str] = data["sides"]
        self.hints: dict[str, dict[str, list[str]]] = data["hints"]
        self.vague_tags: dict[str, list[str]] = data["vague_tags"]
        self._tree: dict[str, Any] | None = data["tree"]
        self._tag_features = lru_cache(_REMEMBERED_TAGS)(self._read_tags)
        self._vocabulary = rules.vocabulary
        self.link_traits = Memo(self._link_traits, _REMEMBERED_TAGS, _length)
        """The traits of each label and meaning."""
        self.word_traits = Memo(self._word_traits, REMEMBERED_WORDS, _length)
        """The traits of each `WORD_KEY`."""

    @cached_property
    def tree(self) -> TreeRules | None:
        from unlgen.entries.trees import TreeRules

        return TreeRules(self.name, self._tree) if self._tree else None

    def function(self, label: str) -> str:
        """Return the function that a label stands for, or "" if the scheme does not know it."""
        return self._row(label.lower()).get("function", "")

    def _row(self, label: str) -> dict[str, str]:
        return _by_label(self.labels, label, {})

    def side(self, label: str) -> int:
        """Return -1 if a dependent with this label usually precedes its head, 1 if it follows, or else 0."""
        return {"before": -1, "after": 1}.get(_by_label(self.sides, label.lower(), ""), 0)

    def hint(self, label: str) -> dict[str, list[str]]:
        """Return the tags that a label suggests for its head and for its dependent."""
        return _by_label(self.hints, label.lower(), {})

    def lacks_tag(self, token: Token) -> bool:
        return (
            token.xpos in self.vague_tags if token.xpos else token.upos.upper() not in self._parts_of_speech
        )

    def _link_traits(self, key: tuple[str, str]) -> Traits:
        label, meaning = key
        if not (row := self._row(label.lower())):
            hint = did_you_mean(label, self.labels) or f"; add it to schemes/{self.name}.yaml in --rules"
            raise UnknownLabelError(f'unknown label "{label[:40]}"{hint}')
        features = ("label", label.lower()), ("scheme", self.name), *interned(row.items())
        given = (("meaning", meaning),) if meaning else ()
        return self._vocabulary.link(self._vocabulary.blank_link, (*features, *given))

    def _word_traits(self, key: tuple[str, ...]) -> WordTraits:
        vocabulary = self._vocabulary
        written = vocabulary.written(regular(key[0]))
        return vocabulary.word(vocabulary.blank_word, (*self.word_features(*key), written))

    def word_features(self, typed: str, lemma: str, upos: str, xpos: str, feats: str, sense: str) -> Changes:
        """Return the features of a `WORD_KEY`. The lexicon supplies a missing tag or lemma."""
        form, tag = regular(typed), xpos
        pos, features = self._tag_features(upos, tag, feats)
        if not pos:
            pos, tag = self._lexicon.guess_tag(form)
            features = self._tag_features(pos, xpos if lemma else tag, feats)[1]
        if (
            pos in ("ADJ", "ADV", "NOUN")
            and _NUMERAL_WITH_ENDING.fullmatch(form)
            and self._lexicon.number(form)
        ):
            features += (("ordinal", "yes"),)
        if pos == "NUM" or ("ordinal", "yes") in features or self._lexicon.names_part(form):
            features += (("numeral", "yes"),)
        # A parser cannot have looked up a plain word that was typeset, as with a ligature.
        given = "" if form != typed and form.isascii() else regular(_given_lemma(typed, lemma, pos))
        lemma = given or self._lexicon.lemmatize(form, pos, tag)
        # A lemma that the tag itself gives comes later, and so wins.
        spelt = by_spelling(form, lemma, pos, self._lexicon) if form else ()
        return ("lemma", lemma), ("sense", sense or ABSENT), *features, *spelt

    def _read_tags(self, upos: str, xpos: str, feats: str) -> tuple[str, Changes]:
        features = dict(interned(self.tags.get(xpos or upos.upper(), {}).items())) | self._from_feats(feats)
        if upos.upper() in self._parts_of_speech:
            features["pos"] = intern(upos.upper())
        return features.get("pos", ""), tuple(features.items())

    def _from_feats(self, feats: str) -> dict[str, str]:
        features: dict[str, str] = {}
        if not feats:
            return features
        pairs = feats.split("|")
        if self._keep_features:
            others = (pair.partition("=") for pair in pairs)
            features |= {name.lower(): value for name, _, value in others if name not in self._mentioned}
        given = frozenset(pairs)
        for needed, row in self._rows:
            if needed <= given:
                features |= interned(row.items())
        return features


def _given_lemma(form: str, lemma: str, pos: str) -> str:
    """Return the parser's lemma, unless it has lost part of the word, like ClearNLP's "brca0" or "#crd#"."""
    if lemma == form:
        return lemma
    masked = _PLACEHOLDER.fullmatch(lemma) or (
        "0" in lemma and _NONZERO.search(form) and not _NONZERO.search(lemma)
    )
    lowered = lemma == form.lower() and (pos == "PROPN" or (pos == "NOUN" and not form[1:].islower()))
    return "" if masked or lowered else lemma


def load_schemes(rules: RuleBase) -> dict[str, Scheme]:
    paths = rules.scheme_files

    def compile_files() -> dict[str, dict[str, Any]]:
        from unlgen.entries import schema

        return schema.compile_files(paths, rules)

    compiled = cached("schemes", [*paths, *rules.files], compile_files)
    return {name: Scheme(name, data, rules) for name, data in compiled.items()}
