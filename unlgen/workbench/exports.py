"""What the workbench copies to the clipboard: a regression case, and a corrected parse."""

from __future__ import annotations

from dataclasses import replace

from unlgen import authoring
from unlgen.errors import UnlgenError
from unlgen.readers import PLAIN_TEXT
from unlgen.workbench.view import View
from unlgen.writers import conllu


def as_conllu(view: View) -> str:
    """Return the parse as it now stands, ready for a file in the rules folder."""
    if not view.parse.tokens:
        raise view.result.error or UnlgenError("there is no parse to copy: give a sentence or a parse")
    return conllu.encode(replace(view.result, parse=view.parse, error=None))


def as_case(view: View) -> str:
    """Return a suite of one case that expects this graph, with all that it takes to get it again."""
    if view.result.error or not view.parse.tokens:
        raise view.result.error or UnlgenError("a case needs a sentence or a parse")
    converter, record = view.converter, view.result.record
    language = converter.language
    settings = (
        [f"lang: {language.folder or language.code}"] if language.folder or language.code != "en" else []
    )
    settings += [f"rules: {place.resolve()}" for place in converter.rules.overlays]
    if view.request.edits or (
        record.format in PLAIN_TEXT and (converter.tokenized or converter.model != "default")
    ):
        format, parse = "conllu", as_conllu(view)
    else:
        format, parse = record.format, "" if record.format in PLAIN_TEXT else record.body
    given = [f"from: {format}", *(f"| {line}" for line in parse.strip().split("\n"))] if parse else []
    heading, _, expected = authoring.case_text(view.graph.text, view.graph, converter).partition("\n")
    return "\n".join([*settings, heading, *given, expected])
