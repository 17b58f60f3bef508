"""Figures of the stages before the graph."""

from __future__ import annotations

from unlgen.drawing.figure import Box, Figure, Link, tags
from unlgen.parse import Parse, Token


def parse_figure(parse: Parse) -> Figure:
    """Return a dependency tree whose keys are the tokens' positions, counted from 1."""
    numbered = list(enumerate(parse.tokens, 1))
    links = [Link(str(token.head), str(number), token.label) for number, token in numbered if token.head]
    links += [
        Link(str(head), str(dependent), label, "extra") for head, label, dependent in parse.more_heads if head
    ]
    return Figure(
        [_token_box(number, token) for number, token in numbered],
        links=links,
        id=parse.id or "1",
        caption=parse.text,
        ordered=parse.ordered,
    )


def _token_box(number: int, token: Token) -> Box:
    lemma = "" if token.lemma.casefold() == token.form.casefold() else token.lemma
    tooltip = "\n".join(
        filter(None, [f"{number} {token.form}", token.xpos, token.feats, token.sense, token.meaning])
    )
    part_of_speech = tags(token.upos or token.xpos)
    return Box(
        str(number),
        token.form or token.lemma,
        tags(lemma),
        part_of_speech,
        entry=not token.head,
        tooltip=tooltip,
    )
