"""List the words of a treebank that a new language should translate first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import orjson

from unlgen.graph.notation import one_line
from unlgen.lexicon import Lexicon
from unlgen.parse import Parse

_EXAMPLES = {
    "ADP": "of, in, with, because of",
    "SCONJ": "that, if, because, when, although",
    "CCONJ": "and, or, but",
    "AUX": "be, have, will, would, can, must, may, should, want",
    "DET": "the, a, this, all, some, no",
    "PRON": "I, he, this, who, nothing",
    "PART": "not, to",
    "NUM": "five, twenty, hundred",
    "ADV": "also, very, never",
    "VERB": "a lemma, or one sense, such as run%2:38:00::",
    "NOUN": "",
    "ADJ": "",
}
_MOST_WORDS = 40
_CONTEXT = 3
_HEADING = """\
# Write each word's English translation after its colon, as in "mit: with". A word may have several, the
# likeliest first: "Bank: [bank, bench]". You may add words, and expressions of several words.
# A word that is left empty is ignored.
english:
"""


class MissingWord(NamedTuple):
    lemma: str
    frequency: int
    example: str


def missing_words(treebank: Iterable[Parse], lexicon: Lexicon) -> dict[str, list[MissingWord]]:
    """Return the commonest words that have no translation, by part of speech."""
    assert lexicon.glosser
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[tuple[str, str], str] = {}
    for parse in treebank:
        tokens = parse.tokens
        for at, token in enumerate(tokens):
            fixed = [x.form for x in tokens[at:] if x.head == at + 1 and x.label == "fixed"]
            lemma = " ".join([token.form, *fixed] if fixed else [token.lemma or token.form]).lower()
            if token.upos in _EXAMPLES and token.label != "fixed" and not _is_told_by_features(token.feats):
                counts[token.upos][lemma] += 1
                around = tokens[max(at - _CONTEXT, 0) : at + _CONTEXT + 1]
                examples.setdefault((lemma, token.upos), " ".join(x.form for x in around))
    return {
        pos: [
            MissingWord(lemma, count, examples[lemma, pos])
            for lemma, count in counts[pos].most_common()
            if not lexicon.glosser.targets(lemma, pos)
            and not (pos == "NOUN" and lexicon.glosser.compound(lemma))
            and not (pos == "NUM" and (lexicon.number(lemma) or any(map(str.isdigit, lemma))))
        ][:_MOST_WORDS]
        for pos in _EXAMPLES
    }


def _is_told_by_features(feats: str) -> bool:
    return (
        "PronType=Art" in feats or "Polarity=Neg" in feats or ("PronType=Prs" in feats and "Person=" in feats)
    )


def text(missing: Mapping[str, Sequence[MissingWord]]) -> str:
    lines = []
    for pos, examples in _EXAMPLES.items():
        lines.append(f"  {pos}:" + f"  # {examples}" * bool(examples))
        for lemma, count, example in missing[pos]:
            key = lemma if lemma.replace(" ", "").isalpha() else orjson.dumps(lemma).decode()
            lines.append(f"    {key + ':':24} # {count}: {one_line(example)}")
    return _HEADING + "".join(f"{line}\n" for line in lines)
