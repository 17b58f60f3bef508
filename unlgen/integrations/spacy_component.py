"""``nlp.add_pipe("unlgen")``, after which ``doc._.unl`` is a list with the graph of each sentence."""

from __future__ import annotations

from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc

import unlgen

# Graphs are kept as JSON, so that a Doc can still be saved or sent to another process.
_KEY = "unlgen"


class Component:
    """Converts each sentence. One that fails has a graph with its `error` set."""

    def __init__(self, converter: unlgen.Converter) -> None:
        self.converter = converter

    def __call__(self, doc: Doc) -> Doc:
        from unlgen.writers.jsonl import encode

        # Without a parser there may be no sentences, and converting the whole says what is missing.
        sentences = doc.sents if doc.has_annotation("DEP") else [doc[:]]
        records = []
        for number, sentence in enumerate(filter(len, sentences), 1):
            try:
                graph = self.converter.convert(sentence)
            except unlgen.RecordError as error:
                graph = unlgen.Graph(lang=self.converter.lang, text=sentence.text, error=error.message)
            records.append(encode(replace(graph, id=str(number))))
        doc.user_data[_KEY] = records
        return doc


def _graphs(doc: Doc) -> list[unlgen.Graph] | None:
    from unlgen.readers.jsonl import decode

    return [decode(record) for record in doc.user_data[_KEY]] if _KEY in doc.user_data else None


@Language.factory("unlgen", default_config={"rules": [], "uw": "restricted"}, requires=["token.dep"])
def make_component(nlp: Language, name: str, rules: list[str], uw: str) -> Component:
    return Component(unlgen.Converter(str(nlp.lang), rules=rules, uw=uw))


Doc.set_extension("unl", getter=_graphs, force=True)
