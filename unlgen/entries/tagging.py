"""Tag the words that a parser left untagged, from the lexicon and the labels around them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from unlgen.parse import Parse, Token

if TYPE_CHECKING:
    from unlgen.entries.scheme import Scheme
    from unlgen.lexicon import Lexicon

_MOST_INHERITED = 5


def fill_tags(parse: Parse, scheme: Scheme, lexicon: Lexicon) -> list[Token]:
    """Return the tokens, each untagged one with the likeliest of its tags that suit the most hints."""
    tokens = parse.tokens[:]
    untagged = [n for n, token in enumerate(tokens, 1) if scheme.lacks_tag(token)]
    if not untagged:
        return tokens
    hints = _hints(parse, scheme)
    for n in untagged:
        token, wanted = tokens[n - 1], hints[n]
        tags = [tag for _, tag in lexicon.tags(_first_form(tokens, lexicon) if n == 1 else token.form)]
        if allowed := scheme.vague_tags.get(token.xpos):
            tags = [tag for tag in tags if tag in allowed] or allowed
        best = max(tags, key=lambda tag: sum(_suits(tag, hint) for hint in wanted))
        tokens[n - 1] = replace(token, xpos=best)
    return tokens


def _hints(parse: Parse, scheme: Scheme) -> dict[int, list[list[str]]]:
    """Return what the links suggest of each word. What holds for a coordination holds for each conjunct."""
    hints: dict[int, list[list[str]]] = defaultdict(list)
    for head, label, dependent in sorted(parse.links(), key=lambda link: scheme.function(link[1]) == "CONJ"):
        if scheme.function(label) == "CONJ":
            hints[dependent] += hints[head][:_MOST_INHERITED]
        hint = scheme.hint(label)
        for word, end in ((head, "head"), (dependent, "dependent")):
            if hint.get(end):
                hints[word].append(hint[end])
    return hints


def _first_form(tokens: list[Token], lexicon: Lexicon) -> str:
    """The capital of "Revenue rose" makes no name of a word that the lexicon has, and has not as a name."""
    form, lower = tokens[0].form, tokens[0].form.lower()
    is_word = lexicon.readings(lower) and tokens[1:] and tokens[1].form.islower()
    return lower if is_word and not lexicon.choose(form, "PROPN") else form


def _suits(tag: str, hint: list[str]) -> bool:
    return any(fnmatchcase(tag, pattern) for pattern in hint)
