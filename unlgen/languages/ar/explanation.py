"""What `unlgen explain` shows of the steps from a text to its tree."""

from __future__ import annotations

from itertools import pairwise

from unlgen.languages.ar import DEPENDENCIES
from unlgen.languages.ar.levels import phrases_of
from unlgen.parse import Parse, Token
from unlgen.parsing.language import Levels

_SECOND_OPINION = "From the level parser. The graph is made from the dependency parse, which may differ."


def levels(parse: Parse) -> Levels:
    words, phrases = parse.tokens, sorted(phrases_of(parse.tree or ()), key=lambda phrase: phrase.level)
    tables: dict[str, list[tuple[str, ...]]] = {
        "Clitics": [(words[0].form + "".join(_joint(*pair) + pair[1].form for pair in pairwise(words)),)],
        "Tags and lemmas": [(word.upos, word.feats, word.lemma) for word in words],
    }
    if phrases and parse.scheme == DEPENDENCIES:
        tables["Levels"] = [(_SECOND_OPINION,)]
    for x in phrases:
        text = " ".join(word.form for word in words[x.start : x.end])
        tables.setdefault(f"Level {x.level}", []).append((x.label, text))
    return tables


def _joint(first: Token, second: Token) -> str:
    touch = not (first.span and second.span) or first.span[1] == second.span[0]
    return " + " if touch and "PUNCT" not in (first.upos, second.upos) else " | "
