"""From Arabic text to parses, and what is added to another parser's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from unlgen.errors import RecordError, UnlgenError
from unlgen.languages.ar import DEPENDENCIES, TREES, tokens, treebank
from unlgen.languages.ar.clitics import Split, Splitter
from unlgen.languages.ar.context import Context, Word, looks_passive
from unlgen.languages.ar.knowledge import knowledge, lexicon, read_features, write_features
from unlgen.languages.ar.levels import tree_of
from unlgen.languages.ar.morphology import Analyser
from unlgen.languages.ar.spelling import bare, vocalised
from unlgen.languages.ar.tagger import Cues, Tagger, leaf_tag, read_leaf_tag
from unlgen.languages.ar.words import UNKNOWN, Describer
from unlgen.limits import MAX_WORDS, check_words
from unlgen.parse import EMPTY, Constituent, Parse, Span, Token

if TYPE_CHECKING:
    from unlgen.languages.ar.level_parser import LevelParser
    from unlgen.neural.annotated import AnnotatedParser

_BRACKETS = str.maketrans({"(": "-LRB-", ")": "-RRB-"})
_OPEN_CLASSES = ("NOUN", "ADJ", "VERB")


@dataclass(slots=True)
class Sentence:
    tokens: list[Token]
    tags: list[str]
    """As the parsers expect them."""

    @property
    def words(self) -> list[str]:
        return [token.form for token in self.tokens]


class WordAnalyser:
    """Clitics, tags, lemmas and features: all that comes before a parser."""

    def __init__(self, folder: Path) -> None:
        dictionary = orjson.loads((folder / "dictionary.json").read_bytes())
        analyser = Analyser(dictionary)
        self.splitter = Splitter(orjson.loads((folder / "clitics.json").read_bytes()), analyser.hint)
        self.tagger = Tagger(folder, Cues(analyser.hint))
        self._describer = Describer(analyser)
        names = (
            row[1] for form, rows in dictionary.items() if " " in form for row in rows if row[2] == "PROPN"
        )
        self._context = Context(analyser, names)

    def cut(self, text: str, start: int, end: int, *, tokenized: bool = False) -> Sentence:
        """Return the tagged words of one sentence."""
        found = list(
            islice(
                (tokens.GIVEN_TOKEN if tokenized else tokens.TOKEN).finditer(text, start, end), MAX_WORDS + 1
            )
        )
        words: list[Token] = []
        pronouns: set[int] = set()
        for token in found:
            split = Split((), bare(token[0])) if tokenized else self.splitter.split(bare(token[0]))
            if split.after and not split.is_fused:
                pronouns.add(len(words) + len(split.words) - 1)
            words += (
                Token(word, span=span)
                for word, span in zip(split.words, tokens.spans(token, split), strict=True)
            )
        if len(words) > MAX_WORDS:
            check_words(max(len(words), len(text[start:end].split())))
        tags = self.tagger.tags([word.form for word in words])
        for n, word in enumerate(words):
            if word.span and looks_passive(text[slice(*word.span)], is_first=n == 0):
                tags[n] = "VERB"
            elif n in pronouns:
                tags[n] = "PRON"
            elif tags[n] == "PRON" and not tokenized and word.form in knowledge()["clitics"]["bound"]:
                tags[n] = UNKNOWN
        return self.tag(words, tags)

    def tag(self, words: list[Token], tags: Sequence[str] = ()) -> Sentence:
        """Fill in the tags and lemmas of bare words, and the features that each word shows by itself."""
        forms = [word.form for word in words]
        tags = tags or self.tagger.tags(forms)
        for word, reading in zip(words, self._describer.readings(forms, tags), strict=True):
            word.lemma, word.upos, word.feats = reading.lemma, reading.pos, reading.feats
        return Sentence(words, [_parser_tag(tag, word.upos) for tag, word in zip(tags, words, strict=True)])

    def finish(
        self, words: Sequence[Token], contexts: Sequence[str], text: str, given: Sequence[Token] = ()
    ) -> None:
        """Add the features that need the sentence. Those of `given` words overrule ours."""
        described = []
        for word, context in zip(words, contexts, strict=True):
            features = self._describer.features(word, read_features(context))
            described.append(
                Word(word, features, vocalised(text[slice(*word.span)]) if word.span else word.form)
            )
        self._context.apply(described)
        for ours, theirs in zip(described, given, strict=False):
            ours.features |= read_features(theirs.feats)
        for ours in described:
            is_dual = ours.features.get("Number") == "Dual"
            ours.token.feats = write_features(ours.features | ({"Dual": "yes"} if is_dual else {}))


def _parser_tag(tag: str, pos: str) -> str:
    """Keep the treebank's tag, unless the dictionary has shown it to be wrong."""
    if pos == "PROPN":
        return tag if tag == "NOUN" else UNKNOWN
    return pos if pos in _OPEN_CLASSES and tag != "AUX" else tag


class _LateTree(Sequence[Constituent]):
    """A tree that is built only if someone asks for it."""

    def __init__(self, build: Callable[[], list[Constituent]]) -> None:
        self._nodes = cache(build)

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._nodes())

    def __getitem__(self, index: Any) -> Any:
        return self._nodes()[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._nodes(),)


_word_analyser = cache(WordAnalyser)


class Parser:
    """With no folder of `dependencies`, graphs come from the trees of the `levels`, by head rules."""

    def __init__(self, folder: Path, levels: Path, dependencies: Path | None = None) -> None:
        self.words = _word_analyser(folder)
        self._levels, self._dependencies = levels, dependencies

    @cached_property
    def level_parser(self) -> LevelParser:
        from unlgen.languages.ar.level_parser import LevelParser

        try:
            return LevelParser(self._levels)
        except Exception as error:  # ONNX Runtime's errors have no narrower base.
            raise UnlgenError(f"the model cannot be loaded: {error}", str(self._levels)) from error

    @cached_property
    def _network(self) -> AnnotatedParser:
        from unlgen.languages.ar.syntax import TaggedPieces
        from unlgen.neural.annotated import AnnotatedParser

        assert self._dependencies
        return AnnotatedParser(self._dependencies, TaggedPieces)

    def sentences(self, paragraph: str) -> list[Span]:
        return tokens.sentences(paragraph, cautious=False)

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        records: list[list[Sentence] | RecordError] = []
        for text in texts:
            try:
                spans = tokens.sentences(text, cautious=True) if split else [(0, len(text))]
                cut = (self.words.cut(text, *span, tokenized=tokenized) for span in spans)
                records.append([sentence for sentence in cut if sentence.tokens])
            except RecordError as error:
                records.append(error)
        contexts = self._contexts([sentence for x in records if isinstance(x, list) for sentence in x])
        return [
            record if isinstance(record, RecordError) else self._join(record, contexts, text)
            for record, text in zip(records, texts, strict=True)
        ]

    def enrich(self, parse: Parse) -> Parse:
        """Return another parser's analysis with bare words, our lemmas, and the shape of UD version 2."""
        check_words(len(parse.tokens) * bool(parse.tree))
        given = [replace(token, form=bare(token.form.strip("-") or token.form)) for token in parse.tokens]
        if parse.tree:
            for token in given:
                token.upos, token.feats = read_leaf_tag(token.xpos)
        elif treebank.is_older(given):
            given = treebank.modernise(given)
        is_tagged = all(token.upos.isupper() for token in given)
        words = [replace(token, xpos="") for token in given]
        sentence = self.words.tag(words, [token.upos for token in given] if is_tagged else ())
        for word, token in zip(words, given, strict=True):
            word.lemma = _better_lemma(word, bare(token.lemma))
        self.words.finish(words, [token.feats for token in given], parse.text, given)
        if not parse.tree:
            return replace(parse, tokens=treebank.attach_punctuation(words), scheme=DEPENDENCIES)
        leaves = iter(sentence.tags)
        tree = [
            x if x.size or x.label == EMPTY or is_tagged else x._replace(label=next(leaves))
            for x in parse.tree
        ]
        return replace(parse, tokens=words, scheme=TREES, tree=tree)

    def _contexts(self, sentences: Sequence[Sentence]) -> Iterator[list[str]]:
        """Yield the context features of each sentence's words. The dependency parser also gives heads."""
        if not self._dependencies:
            yield from (self.words.tagger.features(x.words, x.tags) for x in sentences)
            return
        from unlgen.languages.ar.syntax import annotate

        trees = self._network.parse([list(map(annotate, x.words, x.tags)) for x in sentences])
        for sentence, tree in zip(sentences, trees, strict=True):
            for token, head, label in zip(sentence.tokens, tree.heads, tree.labels, strict=True):
                token.head, token.label = head, label
            yield [feats for _, _, feats in tree.tags]

    def _join(self, sentences: list[Sentence], contexts: Iterator[list[str]], text: str) -> Parse:
        words: list[Token] = []
        for sentence in sentences:
            self.words.finish(sentence.tokens, next(contexts), text)
            for token in treebank.attach_punctuation(sentence.tokens) if self._dependencies else ():
                token.head += len(words) * bool(token.head)
            words += sentence.tokens
        if not words:
            return Parse(words, DEPENDENCIES, text)
        if self._dependencies:
            return Parse(words, DEPENDENCIES, text, tree=_LateTree(partial(self._tree, sentences)))
        return Parse(words, TREES, text, tree=self._tree(sentences))

    def _tree(self, sentences: Sequence[Sentence]) -> list[Constituent]:
        tree = []
        for sentence in sentences:
            words, features = sentence.words, self.words.tagger.features(sentence.words, sentence.tags)
            tags = list(map(leaf_tag, sentence.tags, features))
            tree += tree_of(
                self.level_parser.parse(words, tags), [x.translate(_BRACKETS) for x in words], tags
            )
        return tree if len(sentences) == 1 else [*tree, Constituent("ROOT", len(sentences), "")]


def _better_lemma(word: Token, theirs: str) -> str:
    """Another parser's lemma is taken if the dictionary has it as that part of speech."""
    is_plain = word.upos in _OPEN_CLASSES and not any(name in word.feats for name in ("Degree", "NumType"))
    return theirs if is_plain and word.upos in lexicon().parts_of_speech(theirs) else word.lemma
