"""From Arabic text to parses, and what is added to another parser's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.errors import RecordError, UnlgenError
from unlgen.languages.ar import DEPENDENCIES, TREES, tokens, treebank
from unlgen.languages.ar.analysis import TaggedSentence, WordAnalyser
from unlgen.languages.ar.levels import tree_of
from unlgen.languages.ar.spelling import bare
from unlgen.languages.ar.tagger import leaf_tag, read_leaf_tag
from unlgen.lexicon import Lexicon
from unlgen.parse import EMPTY, Constituent, Parse, Span, Token
from unlgen.parsing.language import KEPT_PARSERS
from unlgen.support.limits import check_words

if TYPE_CHECKING:
    from unlgen.languages.ar.level_parser import LevelParser
    from unlgen.neural.annotated import AnnotatedParser

_BRACKETS = str.maketrans({"(": "-LRB-", ")": "-RRB-"})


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


@lru_cache(KEPT_PARSERS)
def _level_parser(folder: Path) -> LevelParser:
    from unlgen.languages.ar.level_parser import LevelParser

    try:
        return LevelParser(folder)
    except Exception as error:  # ONNX Runtime's errors have no narrower base.
        raise UnlgenError(f"the model cannot be loaded: {error}", str(folder)) from error


@cache
def _dependency_parser(folder: Path) -> AnnotatedParser:
    from unlgen.languages.ar.syntax import TaggedPieces
    from unlgen.neural.annotated import AnnotatedParser

    return AnnotatedParser(folder, TaggedPieces)


class ArabicParser:
    """With no folder of `dependencies`, graphs come from the trees of the `levels`, by head rules."""

    def __init__(
        self, folder: Path, lexicon: Lexicon, levels: Path, dependencies: Path | None = None
    ) -> None:
        self.words = WordAnalyser(folder, lexicon)
        self._levels, self._dependencies = levels, dependencies

    @property
    def level_parser(self) -> LevelParser:
        return _level_parser(self._levels)

    def sentences(self, paragraph: str) -> list[Span]:
        return tokens.sentences(paragraph, cautious=False)

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        records: list[list[TaggedSentence] | RecordError] = []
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
        # The Penn Arabic Treebank marks the place of a clitic with a hyphen.
        given = [replace(token, form=bare(token.form.strip("-") or token.form)) for token in parse.tokens]
        if parse.tree:
            return self._enrich_tree(parse, given)
        if parse.scheme == "ud" and treebank.is_older(given):
            check_words(len(given))
            given = treebank.modernise(given)
        words = treebank.attach_punctuation(self.words.adopt(given, parse.text).tokens)
        return replace(parse, tokens=words, scheme=DEPENDENCIES if parse.scheme == "ud" else parse.scheme)

    def _enrich_tree(self, parse: Parse, given: list[Token]) -> Parse:
        """The head rules know our tags, which take the place of another treebank's."""
        for token in given:
            token.upos, token.feats = read_leaf_tag(token.xpos)
        sentence, tree = self.words.adopt(given, parse.text), parse.tree
        if not all(token.upos for token in given):
            tags = iter(sentence.tags)
            tree = [x if x.size or x.label == EMPTY else x._replace(label=next(tags)) for x in tree]
        return replace(parse, tokens=sentence.tokens, scheme=TREES, tree=tree)

    def _contexts(self, sentences: Sequence[TaggedSentence]) -> Iterator[list[str]]:
        """Yield the context features of each sentence's words. The dependency parser also gives heads."""
        if not self._dependencies:
            yield from (self.words.tagger.features(x.words, x.tags) for x in sentences)
            return
        from unlgen.languages.ar.syntax import annotate

        trees = _dependency_parser(self._dependencies).parse(
            [list(map(annotate, x.words, x.tags)) for x in sentences]
        )
        for sentence, tree in zip(sentences, trees, strict=True):
            links = zip(tree.heads, tree.labels, tree.probabilities, strict=True)
            for token, link in zip(sentence.tokens, links, strict=True):
                token.head, token.label, token.probabilities = link
            yield [feats for _, _, feats in tree.tags]

    def _join(self, sentences: list[TaggedSentence], contexts: Iterator[list[str]], text: str) -> Parse:
        words: list[Token] = []
        for sentence in sentences:
            self.words.context.finish(sentence.tokens, next(contexts), text)
            for token in treebank.attach_punctuation(sentence.tokens) if self._dependencies else ():
                token.head += len(words) * bool(token.head)
            words += sentence.tokens
        if not words:
            return Parse(words, DEPENDENCIES, text)
        if self._dependencies:
            return Parse(words, DEPENDENCIES, text, tree=_LateTree(partial(self._tree, sentences)))
        return Parse(words, TREES, text, tree=self._tree(sentences))

    def _tree(self, sentences: Sequence[TaggedSentence]) -> list[Constituent]:
        tree = []
        for sentence in sentences:
            words, features = sentence.words, self.words.tagger.features(sentence.words, sentence.tags)
            tags = list(map(leaf_tag, sentence.tags, features))
            escaped = [word.translate(_BRACKETS) for word in words]
            tree += tree_of(self.level_parser.parse(words, tags), escaped, tags)
        return tree if len(sentences) == 1 else [*tree, Constituent("ROOT", len(sentences), "")]
