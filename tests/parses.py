"""Convert a parser's output given as a string."""

import io
from functools import cache

from commands import arcs

from unlgen import Converter, readers


@cache
def converter():
    return Converter(uw="bare")


def results(text, format=None):
    return list(converter().process(readers.records(io.StringIO(text), format)))


def graph(text, format=None):
    """Return the graph of the only record, which must convert."""
    [result] = results(text, format)
    assert result.error is None
    return result.graph


def arcs_of(text, format=None):
    return arcs(graph(text, format))


def attributes(graph):
    return {node.headword: set(node.attributes) for node in graph.nodes}


def errors(text, format=None):
    """Return the line and the message of each record's error, or None for a record that converts."""
    return [result.error and (result.error.line, result.error.message) for result in results(text, format)]
