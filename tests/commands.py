"""Run the command as a user does, and look at what it prints."""

import json
from pathlib import Path

from click.testing import CliRunner

from unlgen.cli import main

INPUTS = Path(__file__).parent / "inputs"


def unlgen(*arguments, stdin=None):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], stdin, catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.split("\n") if line]


def arcs(graph):
    """Return the arcs over headwords, with [word] for a scope."""
    words = graph.words()
    name = {id: f"[{word.headword}]" if id.startswith(":") else word.headword for id, word in words.items()}
    return {f"{arc.relation}({name[arc.source]}, {name[arc.target]})" for arc in graph.arcs}


def conllu(*rows):
    """Return a sentence from rows of "form lemma UPOS XPOS head label"."""
    lines = []
    for number, row in enumerate(rows, 1):
        form, lemma, upos, xpos, head, label = row.split()
        lines.append("\t".join([str(number), form, lemma, upos, xpos, "_", head, label, "_", "_"]))
    return "\n".join(lines) + "\n\n"
