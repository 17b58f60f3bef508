"""Constituency trees for training: derived from dependencies, or read from a treebank's brackets.

Derived trees follow the Penn Arabic Treebank. A verb and what follows it are a VP under an S. A construct is
``(NP noun (NP owner))``. Phrases and clauses that modify a noun are adjoined: ``(NP (NP noun) (PP ...))``.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from unlgen import readers
from unlgen.errors import RecordError
from unlgen.languages.ar.levels import Bracket, tree_of
from unlgen.languages.ar.spelling import bare
from unlgen.languages.ar.tagger import context_features, leaf_tag
from unlgen.languages.ar.treebank import CLOSERS, Reshaper, is_relative
from unlgen.parse import EMPTY, Constituent, Token
from unlgen.readers.tokenized import unescape

Tree = list[Constituent]

# A word's dependents join it in these layers, from the inside out.
CORE, ADJOINED, CONJOINED, PREPOSITIONAL, CLAUSE, CLAUSES, SUBORDINATE, SUBORDINATES = range(8)
_CATEGORIES = {"VERB": "VP", "AUX": "VP", "ADJ": "ADJP", "ADV": "ADVP"}
_FUNCTIONS = {"nsubj": "SBJ", "csubj": "SBJ", "obj": "OBJ", "iobj": "OBJ", "ccomp": "OBJ", "xcomp": "PRD"}
_FUNCTIONS |= {"advcl": "ADV", "appos": "APP", "vocative": "VOC"}
_LOOSE_WORDS = ("case", "mark", "aux", "det", "flat", "fixed", "expl", "compound")
_SUBJECTS = ("nsubj", "csubj")
_CONJUNCTS = ("conj", "parataxis")

_REDUCED = {"WHNP": "", "PRT": "", "CONJP": "", "TOP": "", "ROOT": "", "WHADVP": "ADVP", "WHPP": "PP"}
_REDUCED |= {"SQ": "S", "SBARQ": "S", "FRAG": "S", "WHADJP": "ADJP"}
_KEPT = ("", "S", "SBAR", "VP", "NP", "PP", "ADJP", "ADVP")
_KEPT_FUNCTIONS = {name: name for name in _FUNCTIONS.values()} | {"TPC": "SBJ", "TMP": "ADV", "MNR": "ADV"}


def projective(heads: dict[int, int]) -> dict[int, int]:
    """Lift each arc that another crosses to its head's head, shortest first. The root's head is 0."""
    heads = dict(heads)

    def is_under(word: int, head: int) -> bool:
        while word and word != head:
            word = heads[word]
        return word == head

    def crosses(word: int) -> bool:
        low, high = sorted((word, heads[word]))
        return any(not is_under(other, heads[word]) for other in range(low + 1, high) if other in heads)

    while crossing := list(filter(crosses, heads)):
        word = min(crossing, key=lambda word: abs(word - heads[word]))
        heads[word] = heads[heads[word]]
    return heads


def derive(tokens: Sequence[Token]) -> Tree:
    """Return the tree of a sentence with UD version 2 labels."""
    reshaper = Reshaper(tokens)
    reshaper.raise_copulas()
    tokens = reshaper.tokens
    words = [bare(token.form) for token in tokens]
    phrases = _Derivation(tokens).phrases
    for phrase in reversed(phrases):
        if (
            phrase.start
            and phrase.end < len(words)
            and CLOSERS.get(words[phrase.start - 1]) == words[phrase.end]
        ):
            phrase.start, phrase.end = phrase.start - 1, phrase.end + 1
    phrases[-1].start, phrases[-1].end = 0, len(words)
    return tree_of(_nested(phrases), words, [leaf_tag(x.upos, context_features(x.feats)) for x in tokens])


def _nested(phrases: list[Bracket]) -> list[Bracket]:
    """Two phrases may both have taken the quotation mark between them. The first keeps it."""
    for first, second in ((a, b) for a in phrases for b in phrases if a.end == b.start + 1):
        if first.start < second.start and first.end < second.end:
            second.start += 1
    return phrases


class _Derivation:
    """Punctuation and conjunctions are left out, so they fall to the lowest phrase around them."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._words = dict(enumerate(tokens, 1))
        self._labels = {n: word.label.partition(":")[0] for n, word in self._words.items()}
        heads = {n: word.head for n, word in self._words.items()}
        kept = [n for n in heads if self._labels[n] not in ("punct", "cc") or not heads[n]]
        for n in kept:
            while heads[n] and heads[n] not in kept:
                heads[n] = heads[heads[n]]
            if is_relative(self._words[n]) and heads[n] > n:
                self._labels[n] = "mark"
        self._children = defaultdict(list)
        for n, head in projective({n: heads[n] for n in kept}).items():
            self._children[head].append(n)
        self.phrases: list[Bracket] = []
        for root in self._children[0]:
            self._build(root)

    def _has(self, word: int, *labels: str) -> bool:
        return any(self._labels[child] in labels for child in self._children[word])

    def _is_verb(self, word: int) -> bool:
        return _CATEGORIES.get(self._words[word].upos) == "VP"

    def _layer(self, child: int, head: int) -> int:
        label, is_verb = self._labels[child], self._is_verb(head)
        is_clause = is_verb or self._has(head, *_SUBJECTS)
        if label in _CONJUNCTS and child > head:
            if self._has(child, "mark") and self._has(head, "mark"):
                return SUBORDINATES
            is_whole = self._is_verb(child) or self._has(child, *_SUBJECTS) or (is_clause and is_verb)
            return (
                CLAUSES if is_whole or (self._has(child, "case") and self._has(head, "case")) else CONJOINED
            )
        if child < head and label in ("case", "mark"):
            return SUBORDINATE if is_verb or label == "mark" else PREPOSITIONAL
        if is_verb:
            return CORE if child > head or label == "aux" or self._words[child].upos == "PART" else CLAUSE
        if label in _SUBJECTS or (is_clause and child < head and label not in ("det", "nummod")):
            return CLAUSE
        is_close = label in (*_LOOSE_WORDS, "amod", "nummod", "nmod", "advmod") and not self._has(
            child, "case"
        )
        return CORE if is_close or child < head else ADJOINED

    def _build(self, head: int) -> tuple[int, int]:
        """Add the phrases of a word and its dependents, and return their extent."""
        extents = defaultdict(list)
        children = self._children[head]
        for side in ([n for n in reversed(children) if n < head], [n for n in children if n > head]):
            for child, layer in zip(side, accumulate((self._layer(n, head) for n in side), max), strict=True):
                extents[layer] += self._build(child)
        word, label = self._words[head], self._labels[head]
        start, end, category = head - 1, head, _CATEGORIES.get(word.upos, "NP")
        is_bare = label in ("amod", "nummod") or (word.upos == "PART" and label != "root")
        if label in _LOOSE_WORDS or (is_bare and not children):
            edges = [start, end, *(edge for layer in extents.values() for edge in layer)]
            return min(edges), max(edges)
        for layer in sorted({CORE, *extents, *([CLAUSE] if category == "VP" else [])}):
            if layer == CLAUSE and category != "VP":
                self.phrases[-1].function = "PRD"
            category = {PREPOSITIONAL: "PP", CLAUSE: "S", SUBORDINATE: "SBAR"}.get(layer, category)
            start, end = min([start, *extents[layer]]), max([end, *extents[layer]])
            self.phrases.append(Bracket(start, end, category))
        is_adverbial = label in ("obl", "advmod") and category in ("NP", "ADJP")
        self.phrases[-1].function = "ADV" if is_adverbial else _FUNCTIONS.get(label, "")
        return start, end


def read_brackets(path: Path) -> Iterator[Tree]:
    """Yield the trees of a file in Arabic script, without traces and with the reduced label set."""
    for record in readers.records(path, "penn", None):
        try:
            yield _reduce(record.decode().tree)
        except RecordError as error:
            raise record.locate(error) from None


def _reduce(tree: Tree) -> Tree:
    words, tags, phrases, starts = [], [], [], []
    for label, size, word in tree:
        if not size:
            starts.append(len(words))
            if label != EMPTY:
                # The Penn Arabic Treebank marks the place of a clitic with a hyphen.
                words.append(bare(unescape(word).strip("-") or word))
                tags.append(label)
            continue
        starts[-size:] = [starts[-size]]
        category, *functions = re.split("[-=]", label)
        category = _REDUCED.get(category, category)
        if category and starts[-1] < len(words):
            function = next((_KEPT_FUNCTIONS[name] for name in functions if name in _KEPT_FUNCTIONS), "")
            phrases.append(Bracket(starts[-1], len(words), category if category in _KEPT else "NP", function))
    if not phrases or phrases[-1].end - phrases[-1].start < len(words):
        phrases.append(Bracket(0, len(words), "S"))
    return tree_of(phrases, words, tags)
