"""Figures of the stages before the graph."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from textwrap import shorten
from typing import TYPE_CHECKING

from unlgen.drawing.figure import Arrow, Box, Enclosure, Figure, graph_figure, tags
from unlgen.graph.notation import encodable

if TYPE_CHECKING:
    from unlgen.parse import Constituent, Parse, Token
    from unlgen.pipeline.result import Result
    from unlgen.srs import SRS, Member

_TEXT_COMMENT = re.compile(r"^#\s*text\s*=\s*(.+)", re.MULTILINE)
_SHOWN_OF_A_FAILURE = 4_000


def parse_figure(parse: Parse) -> Figure:
    """Return the parser's constituency tree or, if it gave none, its dependencies."""
    boxes, links = _constituents(parse.tree) if parse.tree else _dependencies(parse)
    return Figure(boxes, [], links, parse.id or "1", parse.text, ordered=parse.ordered)


def _constituents(tree: Sequence[Constituent]) -> tuple[list[Box], list[Arrow]]:
    boxes, links = [], []
    finished: list[str] = []
    for number, (label, size, word) in enumerate(tree):
        key = str(number)
        links += [Arrow(key, child) for child in finished[len(finished) - size :]]
        finished[len(finished) - size :] = [key]
        boxes.append(Box(key, word, tags=tags(label)) if word else Box(key, label or "ROOT", minor=True))
    return boxes, links


def _dependencies(parse: Parse) -> tuple[list[Box], list[Arrow]]:
    numbered = list(enumerate(parse.tokens, 1))
    links = [Arrow(str(token.head), str(number), token.label) for number, token in numbered if token.head]
    links += [
        Arrow(str(head), str(dependent), label, "secondary")
        for head, label, dependent in parse.more_heads
        if head
    ]
    return [_token_box(number, token) for number, token in numbered], links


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
        span=token.span,
    )


def srs_figure(srs: SRS) -> Figure:
    """Return the words, with a link for each sequence. A {CW, FW, CW} link carries its function word."""
    homes: dict[Member, str | None] = {}
    parents: dict[str, str | None] = {}
    links = []
    for sequence in srs.sequences:
        for member in (sequence.head, sequence.dependent):
            homes[member] = _common_scope(homes.get(member, sequence.scope), sequence.scope, parents)
            if member.kind == "SCOPE":
                parents[member.id] = homes[member]
        label = sequence.marker.form if sequence.marker else ""
        group = "secondary" if sequence.dependent.kind == "FW" else ""
        links.append(Arrow(sequence.head.id, sequence.dependent.id, label, group, tooltip=str(sequence)))
    if srs.root:
        homes.setdefault(srs.root, None)

    boxes = {
        member.id: Box(
            member.id, member.form, (), tags(member.kind), home, member == srs.root, minor=member.kind == "FW"
        )
        for member, home in homes.items()
        if member.kind != "SCOPE"
    }
    frames = {scope: Enclosure(scope) for sequence in srs.sequences if (scope := sequence.scope)}
    for member, home in homes.items():
        if member.kind == "SCOPE":
            entries = (
                box.key for box in boxes.values() if (box.frame, box.title) == (member.id, member.form)
            )
            frames[member.id] = Enclosure(member.id, next(entries, None), (), home, member == srs.root)
    return Figure(list(boxes.values()), list(frames.values()), links, listing=str(srs))


def _common_scope(first: str | None, second: str | None, parents: Mapping[str, str | None]) -> str | None:
    around_first = set()
    while first:
        around_first.add(first)
        first = parents.get(first)
    while second and second not in around_first:
        second = parents.get(second)
    return second


def result_figure(result: Result) -> Figure:
    """Return the figure of the last stage that a record reached, or of its failure."""
    record = result.record
    if result.error:
        body = encodable(record.body[:_SHOWN_OF_A_FAILURE]).strip()
        # A record that could not be read has no text yet.
        comment = _TEXT_COMMENT.search(body)
        caption = result.text or (comment[1] if comment else shorten(body, 200, placeholder="…"))
        figure = Figure(caption=caption, error=encodable(str(result.error)), listing=body)
    elif result.converted is not None or result.parse is None:
        figure = graph_figure(result.graph)
    else:
        figure = replace(
            srs_figure(result.srs) if result.srs else parse_figure(result.parse), caption=result.text
        )
    figure.id, figure.place = result.id, encodable(f"{record.source}:{record.line}")
    return figure
