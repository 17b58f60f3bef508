"""From the flat facts of an f-structure to a parse. Transfer facts, XLE and PARC triples all end here."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from unlgen.parse import Parse, Span, Token
from unlgen.readers.network import Dependency, check_links, plant
from unlgen.support.limits import check_words

OWN_FORMS = ("PRON-FORM", "COORD-FORM", "TOKEN")
"""Features that spell the word of a node whose PRED is only a placeholder."""

# Features that spell a word with no node of its own.
_FORMS = frozenset({"DET-FORM", "PRECOORD-FORM", "COMP-FORM", "SUBORD-FORM", "PCASE", "PRT-FORM"})
# These only point at a word that has another function too.
_OVERLAYS = frozenset({"TOPIC", "FOCUS", "TOPIC-REL", "PRON-REL", "FOCUS-INT", "PRON-INT"})


class Node(NamedTuple):
    """An f-structure, named by its index and its PRED."""

    number: int
    word: str


Link = tuple[Node, str, Node]
Fact = tuple[str, Node, Node | str]
"""A function between two nodes, or a feature of a node and its value."""


def to_parse(
    facts: Iterable[Fact],
    text: str = "",
    id: str | None = None,
    root: Node | None = None,
    spans: Mapping[Node, Span] | None = None,
) -> Parse:
    """The nodes stand in the order of their indices, which need not be that of the sentence."""
    features: dict[Node, dict[str, str]] = defaultdict(dict)
    links: list[Link] = []
    for name, node, value in facts:
        name, own = _standard(name), features[node]
        if isinstance(value, str):
            own |= {} if name == "PRED" else {name: value}
        else:
            features.setdefault(value, {})
            links.append((node, name, value))
    links = _without_overlays(links, features) + _spell_out(features)
    check_words(len(features))
    check_links(len(links))

    nodes = sorted(features)
    position = {node: number for number, node in enumerate(nodes, 1)}
    tokens = [_token(node, features[node], text, spans.get(node) if spans else None) for node in nodes]
    dependencies: list[Dependency] = sorted((position[head], name, position[x]) for head, name, x in links)
    more_heads = plant(tokens, dependencies, position.get(root, 0) if root else 0)
    return Parse(tokens, "lfg", text, id, more_heads, ordered=False, indices=[node.number for node in nodes])


def _standard(name: str) -> str:
    """Spell ``adv_type`` as ``ADV-TYPE``. A leading underscore marks a grammar's internal feature."""
    return (name[:1] + name[1:].replace("_", "-")).upper()


def _without_overlays(links: list[Link], features: dict[Node, dict[str, str]]) -> list[Link]:
    """Turn ``PRON-REL(clause, pronoun)`` into ``PRON-REL=+`` on the pronoun and ``HAS-PRON-REL=+``."""
    kept = [link for link in links if link[1] not in _OVERLAYS]
    placed = {dependent for _, _, dependent in kept}
    for head, name, dependent in sorted(links, key=lambda link: link[1].startswith("PRON")):
        if name in _OVERLAYS:
            features[dependent][name] = features[head][f"HAS-{name}"] = "+"
            if dependent not in placed:
                placed.add(dependent)
                kept.append((head, name, dependent))
    return kept


def _spell_out(features: dict[Node, dict[str, str]]) -> list[Link]:
    """Add a node for each determiner, complementiser, preposition and particle that is only a feature."""
    links = []
    index = max((node.number for node in features), default=0)
    for node, own in list(features.items()):
        for name in [name for name in own if name in _FORMS]:
            if (word := own.pop(name)) not in ("", "null"):
                added = Node(index := index + 1, word)
                features[added] = {}
                links.append((node, name, added))
    return links


def _token(node: Node, features: dict[str, str], text: str, span: Span | None) -> Token:
    lemma = next((features[name] for name in OWN_FORMS if features.get(name)), node.word)
    # The scheme cannot list every value of a feature, so it learns of these by their presence.
    spelt = {name: "+" for name in OWN_FORMS if name in features}
    feats = "|".join(f"{name}={value.replace('|', '/')}" for name, value in (features | spelt).items())
    return Token(text[span[0] : span[1]] if span else lemma, lemma, feats=feats, span=span)
