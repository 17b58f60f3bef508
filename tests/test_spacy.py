import doctest
from pathlib import Path

import pytest
from commands import arcs

import unlgen

spacy = pytest.importorskip("spacy", reason="needs the spacy extra")
pytest.importorskip("en_core_web_sm", reason="needs spaCy's model en_core_web_sm")

TEXT = "The farmer gave the horse an apple.\n\nShe was not in the barn."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("unlgen", config={"uw": "bare"})
    return nlp


def test_the_component_gives_a_graph_for_each_sentence(nlp):
    first, second = nlp(TEXT)._.unl
    assert arcs(first) == {"agt(give, farmer)", "gol(give, horse)", "obj(give, apple)"}
    assert str(second) == "plc(she, barn.@entry.@past.@def.@not)"
    assert (second.id, second.text) == ("2", "She was not in the barn.")


def test_a_span_has_the_graph_of_its_sentence(nlp):
    doc = nlp(TEXT)
    assert [(x._.unl.id, x._.unl) for x in doc.sents] == [(graph.id, graph) for graph in doc._.unl]
    assert (doc[-3:-1]._.unl, doc[:]._.unl) == (doc._.unl[1], None)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The window was broken by a boy.", {"agt(break, boy)", "obj(break, window)"}),
        ("We bought apples, pears and plums.", {"and(pear, apple)", "and(plum, pear)", "obj(buy, [plum])"}),
        ("The woman who sang was happy.", {"agt(sing, woman)", "aoj(happy, woman)"}),
        ("He tried to open the door.", {"obj(try, [open])", "agt(open, he)", "obj(open, door)"}),
    ],
)
def test_a_doc_converts_directly(nlp, sentence, expected):
    assert expected <= arcs(unlgen.convert(nlp(sentence)))


def test_a_doc_of_two_sentences_is_one_graph(nlp):
    assert "nxt([give], [barn])" in arcs(unlgen.convert(nlp(TEXT)))


def test_a_span_has_its_own_text_and_spans(nlp):
    graph = unlgen.convert(nlp("We saw a small red boat.")[2:6])
    assert {graph.text[slice(*node.span)] for node in graph.nodes} == {"small", "red", "boat"}


@pytest.mark.parametrize("text", ["", " \n ", "?!"])
def test_a_doc_with_no_words_has_no_nodes(nlp, text):
    assert not any(graph.nodes or graph.error for graph in nlp(text)._.unl)


def test_graphs_survive_saving_the_doc(nlp):
    doc = nlp(TEXT)
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.unl == doc._.unl


def test_graphs_survive_joining_docs(nlp):
    first, second = nlp(TEXT), nlp("Owls hunt.")
    joined = spacy.tokens.Doc.from_docs([first, second])._.unl
    assert joined == first._.unl + second._.unl
    assert [graph.id for graph in joined] == [str(number) for number in range(1, len(joined) + 1)]
    assert nlp.make_doc(TEXT)._.unl is None


def test_a_pipeline_with_no_parser_is_told_so():
    nlp = spacy.blank("en")
    nlp.add_pipe("unlgen")
    with pytest.raises(unlgen.UnlgenError, match="needs a parser before unlgen"):
        nlp("Owls hunt.")


def test_the_formats_page_runs():
    page = Path(__file__).parent.parent / "docs" / "formats.md"
    failed, tried = doctest.testfile(str(page), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
