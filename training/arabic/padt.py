"""The two forms of the Prague Arabic treebank: tagged text, and the trees of a fifth of it."""

from __future__ import annotations

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from training import treebanks
from training.neural.label import HeldOut
from training.treebanks import TreebankSentence
from unlgen.languages.ar.spelling import bare, loose
from unlgen.languages.ar.treebank import modernise
from unlgen.parse import Token

PARTS = {"train": 0.7, "dev": 0.85, "test": 1.0}
"""Where each part of the trees ends."""

_EMPTY_NODE = ("_", "_")
_DOCUMENT = re.compile(r"orig_file_sentence ([^#]+)")


class Written(NamedTuple):
    """What stands between two spaces, and the words that it holds."""

    form: str
    words: list[str]
    tags: list[str]


class Tree(NamedTuple):
    tokens: list[Token]
    """Bare words in the shape of UD version 2."""
    text: str
    """The sentence as it was printed, or "" if the tagged text does not have it."""
    source: TreebankSentence
    """The treebank's own lines, with vowels and glosses."""


def words_of(sentence: Sequence[Written]) -> list[str]:
    return [word for written in sentence for word in written.words]


def tags_of(sentence: Sequence[Written]) -> list[str]:
    return [tag for written in sentence for tag in written.tags]


def text_of(sentence: Sequence[Written]) -> str:
    return " ".join(written.form for written in sentence)


def read_tagged(corpora: Path, part: str) -> Iterator[list[Written]]:
    """The files give a token with clitics and then its words, but do not say how many those are."""
    for line in (corpora / f"arabic/padt-pos/ar_padt-ud-{part}.txt").read_text("utf-8").splitlines():
        pairs = zip(*(column.split(" ") for column in line.split("\t")), strict=True)
        forms, tags = map(list, zip(*(pair for pair in pairs if pair != _EMPTY_NODE), strict=True))
        words, sentence, start = [bare(form) for form in forms], [], 0
        while start < len(forms):
            first = start + (tags[start] == "_")
            end = _end_of_token(words, tags, start) if first > start else start + 1
            sentence.append(Written(forms[start], words[first:end], tags[first:end]))
            start = end
        yield sentence


def _end_of_token(words: list[str], tags: list[str], start: int) -> int:
    ends = [
        end for end in range(start + 2, min(start + 5, len(words)) + 1) if "_" not in tags[start + 1 : end]
    ]
    token = loose(words[start]).replace("ه", "ت").replace("لل", "لال")

    def likeness(end: int) -> float:
        return SequenceMatcher(None, token, loose("".join(words[start + 1 : end])).replace("ه", "ت")).ratio()

    return max(ends[1:] or ends, key=likeness)


def read_trees(corpora: Path) -> dict[str, list[Tree]]:
    """Return the trees, split 70/15/15 with each document in one part."""
    tagged = _Index([sentence for part in PARTS for sentence in read_tagged(corpora, part)])
    sentences = list(
        treebanks.read(*(corpora / f"arabic/ud-padt-2016/ar-ud-{x}.conllu" for x in ("dev", "test")))
    )
    documents = [list(members) for _, members in groupby(sentences, lambda x: _DOCUMENT.search(x.source)[1])]
    random.Random(0).shuffle(documents)
    parts, done = defaultdict(list), 0
    for document in documents:
        part = next(name for name, end in PARTS.items() if done + len(document) / 2 <= end * len(sentences))
        parts[part] += [_tree(source, tagged) for source in document]
        done += len(document)
    return dict(parts)


def without(trees: Sequence[Tree], sentences: Sequence[list[Written]]) -> list[list[Written]]:
    """Return the tagged sentences that are not among the trees."""
    held_out = HeldOut(loose("".join(token.form for token in tree.tokens)) for tree in trees)
    return [sentence for sentence in sentences if list(map(loose, words_of(sentence))) not in held_out]


class _Index:
    def __init__(self, sentences: list[list[Written]]) -> None:
        self._sentences, self._by_pair = sentences, defaultdict(list)
        for number, sentence in enumerate(sentences):
            for pair in self._pairs(words_of(sentence)):
                self._by_pair[pair].append(number)

    @staticmethod
    def _pairs(words: list[str]) -> list[tuple[str, str]]:
        keys = ["", *map(loose, words), ""]
        return list(dict.fromkeys(pairwise(keys)))

    def find(self, words: list[str]) -> list[Written]:
        """Return the sentence of as many words that is most like this one, if any is like it."""
        pairs = self._pairs(words)
        votes = Counter(number for pair in pairs for number in self._by_pair[pair])
        for number, count in votes.most_common(5):
            if (
                4 * count > len(pairs)
                and abs(len(words_of(self._sentences[number])) - len(words)) <= len(words) // 8
            ):
                return self._sentences[number]
        return []


def _tree(source: TreebankSentence, tagged: _Index) -> Tree:
    """Where its analyser failed, the older treebank repeats a whole token for each of its words.

    The tagged text is a later release, so it mends these, and gives the tags of UD version 2.
    """
    tokens = source.parse().tokens
    for token in tokens:
        token.form = bare(token.form)
    sentence = tagged.find([token.form for token in tokens])
    words, tags = words_of(sentence), tags_of(sentence)
    ours = [loose(token.form) for token in tokens]
    for _, start, end, first, last in SequenceMatcher(
        None, ours, list(map(loose, words)), False
    ).get_opcodes():
        if end - start == last - first:
            for token, word, tag in zip(tokens[start:end], words[first:last], tags[first:last], strict=True):
                token.form, token.upos = word, tag
    return Tree(modernise(tokens), text_of(sentence), source)
