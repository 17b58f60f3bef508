"""Make word entries of an outline, so that the engine's structure rules can work on it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from unlgen.deconversion.outline import Branch, Concept
from unlgen.deconversion.vocabulary import Concepts
from unlgen.matching import ABSENT
from unlgen.words.entries import ROOT, Link, Sentence, WordEntry
from unlgen.words.traits import Changes

OPEN = "ADJUNCT"
"""The function of a link that no rule has placed."""


def build(tree: Sequence[Branch], vocabulary: Concepts) -> tuple[Sentence, dict[Concept, WordEntry]]:
    sentence = Sentence("", [], False, vocabulary)
    words: dict[Concept, WordEntry] = {}
    blank = vocabulary.blank_link
    for kind, head, edge, concept in tree:
        word = words.get(concept)
        if is_new := word is None:
            node = concept.node
            traits = vocabulary.of_node(node[1], node[2], concept.attributes, concept.phrase)
            word = words[concept] = WordEntry(len(words) + 1, node[1], None, traits)
        assert word is not None
        if head and edge:
            marks = concept.attributes if kind == "inverse" else edge.marks
            changes = _features(kind, edge.relation, marks, edge.outside > 0, edge.to_scope)
            if edge.head_marks:
                changes += (("head_marks", frozenset(edge.head_marks)),)
            link = Link(words[head], OPEN, word, vocabulary.link(blank, changes))
        else:
            changes = _features(kind, ABSENT, concept.attributes, False, False)
            link = Link(sentence.top, ROOT, word, vocabulary.link(blank, changes))
        link.head.take(link)
        sentence.links.append(link)
        if is_new:
            word.link = link
        else:
            word.shared = [*word.shared, link]
    sentence.tokens += words.values()
    return sentence, words


@lru_cache(4096)
def _features(kind: str, relation: str, marks: tuple[str, ...], outside: bool, to_scope: bool) -> Changes:
    flags = {
        "shared": kind in ("shared", "gap"),
        "gap": kind == "gap",
        "inverse": kind == "inverse",
        "outside": outside and kind != "inverse",
        "scope": to_scope and kind != "inverse",
    }
    return (
        ("function", ROOT if kind == "root" else OPEN),
        ("relation", relation),
        ("marks", frozenset(marks) - {"entry"} or ABSENT),
        *[(name, "yes") for name, holds in flags.items() if holds],
    )


def relist(sentence: Sentence) -> None:
    """List the links from the top down."""
    links = sentence.links = sentence.top.links[:]
    for link in links:
        word = link.dependent
        if word.links and word.link is link:
            links += word.links
