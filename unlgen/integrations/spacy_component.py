"""``nlp.add_pipe("unlgen")``, after which ``doc._.unl`` is a list with the graph of each sentence.

``span._.unl`` is the graph of the sentence that a span lies in.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

import unlgen

# A graph is kept as JSON, so that a Doc can still be saved or sent to another process. It is an extension of
# its sentence, as spaCy moves those when it joins or cuts Docs.
_RECORD = "unl_record"


class Component:
    """Converts each sentence. One that fails has a graph with its `error` set."""

    def __init__(self, converter: unlgen.Converter) -> None:
        self.converter = converter

    def __call__(self, doc: Doc) -> Doc:
        from unlgen.writers.jsonl import encode

        # Without a parser there may be no sentences, and converting the whole says what is missing.
        sentences = doc.sents if doc.has_annotation("DEP") else [doc[:]]
        for key in _keys(doc):
            del doc.user_data[key]
        for number, sentence in enumerate(filter(len, sentences), 1):
            try:
                graph = self.converter.convert(sentence)
            except unlgen.RecordError as error:
                graph = unlgen.Graph(lang=self.converter.lang, text=sentence.text, error=error.message)
            sentence._.set(_RECORD, encode(replace(graph, id=str(number))))
        return doc


def _keys(doc: Doc) -> list[Any]:
    keys: list[Any] = list(doc.user_data)
    return sorted(key for key in keys if isinstance(key, tuple) and key[:2] == ("._.", _RECORD))


def _graphs(doc: Doc) -> list[unlgen.Graph] | None:
    from unlgen.readers.jsonl import decode

    records = [record for key in _keys(doc) if (record := doc.user_data[key])]
    graphs = [replace(decode(record), id=str(number)) for number, record in enumerate(records, 1)]
    return graphs if graphs or not doc else None


def _graph(span: Span) -> unlgen.Graph | None:
    from unlgen.readers.jsonl import decode

    sentence = span[0].sent if span and span.doc.has_annotation("SENT_START") else span.doc[:]
    record = sentence._.get(_RECORD) if span.end <= sentence.end else None
    return decode(record) if record else None


@Language.factory("unlgen", default_config={"rules": [], "uw": "restricted"}, requires=["token.dep"])
def make_component(nlp: Language, name: str, rules: list[str], uw: str) -> Component:
    return Component(unlgen.Converter(str(nlp.lang), rules=rules, uw=uw))


Span.set_extension(_RECORD, default=None, force=True)
Doc.set_extension("unl", getter=_graphs, force=True)
Span.set_extension("unl", getter=_graph, force=True)
