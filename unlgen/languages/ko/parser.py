"""From Korean text, or a tree over its written words, to a parse with senses and roles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, islice, pairwise
from pathlib import Path

from unlgen.errors import RecordError
from unlgen.languages.ko import morphology, phrases, sentence, syntax
from unlgen.languages.ko.attachment import Attacher
from unlgen.languages.ko.features import LabellerInput
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.labeller import KoreanLabeller
from unlgen.languages.ko.morphology import Eojeol, Tree
from unlgen.languages.ko.trees import from_the_top, head_final
from unlgen.lexicon import Lexicon
from unlgen.parse import Decision, Parse, Predicate, Span

SPLIT = "Split=Yes"
"""The feature that a root has when particles and endings are tokens already."""

_labeller = cache(KoreanLabeller)


class KoreanParser:
    """One parser may serve several threads."""

    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        self._folder, self._lexicon = folder, KoreanLexicon(lexicon)
        self._labeller, self._attacher = _labeller(folder / "roles"), Attacher(self._lexicon)

    def sentences(self, paragraph: str) -> list[Span]:
        return morphology.sentences(paragraph)

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        analysed = [_analyse(text, tokenized, split) for text in texts]
        sentences = [words for x in analysed if isinstance(x, list) for words in x]
        trees = zip(sentences, syntax.parse(self._folder / "parser", sentences), strict=True)
        return [
            self._finish(Parse([], "ud", text), islice(trees, len(x)), is_given=False)
            if isinstance(x, list)
            else x
            for text, x in zip(texts, analysed, strict=True)
        ]

    def enrich(self, parse: Parse) -> Parse:
        """Keep a parse's tree, and analyse its words anew: treebanks disagree on lemmas and tags."""
        tokens = parse.tokens
        if any(SPLIT in token.feats for token in tokens):
            [own] = self.parse([parse.text])
            return replace(parse, predicates=own.predicates if isinstance(own, Parse) else ())
        if parse.scheme != "ud":
            raise RecordError("a Korean parse must be in CoNLL-U")
        text, spans = parse.text, [token.span for token in tokens if token.span]
        if len(spans) < len(tokens):
            text, ends = " ".join(x.form for x in tokens), accumulate(len(x.form) + 1 for x in tokens)
            spans = [(start, end - 1) for start, end in pairwise([0, *ends])]
        tree = [token.head for token in tokens], [token.label for token in tokens]
        from_the_top(words := morphology.analyse_given(text, spans), tree[0])  # It refuses a cycle.
        return self._finish(Parse([], "ud", text, parse.id), [(words, tree)] if words else [], is_given=True)

    def _finish(
        self, parse: Parse, sentences: Iterable[tuple[list[Eojeol], Tree]], *, is_given: bool
    ) -> Parse:
        parse.predicates, parse.decisions = predicates, log = list[Predicate](), list[Decision]()
        for words, parsed in sentences:
            found, tree = phrases.group(words, parse.text, self._lexicon), head_final(words, parsed)
            view = LabellerInput(words, tree, self._labeller.clusters, self._lexicon)
            sentence.link(found, words, tree)
            if not is_given:
                self._attacher.attach(found, log)
            predicates += sentence.label(found, view, self._labeller, self._lexicon)
            parse.tokens += sentence.tokens(found, parse.text, len(parse.tokens))
        for root in (token for token in parse.tokens if not token.head):
            root.feats = f"{SPLIT}|{root.feats}".rstrip("|")
        return parse


def _analyse(text: str, tokenized: bool, split: bool) -> list[list[Eojeol]] | RecordError:
    spans = morphology.sentences(text) if split else [(0, len(text))]
    try:
        return [words for span in spans if (words := morphology.analyse(text, span, tokenized=tokenized))]
    except RecordError as error:
        return error
