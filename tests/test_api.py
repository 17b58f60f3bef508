"""The Python interface, and what holds of every graph."""

import io
import pickle
import tracemalloc
from itertools import pairwise

import pytest
from commands import arcs
from hypothesis import given, settings
from hypothesis import strategies as st

import unlgen
from unlgen import Converter, Parse, RecordError, Token, UnlgenError
from unlgen.graph import defects

CONVERTER = Converter()


def test_one_call():
    graph = unlgen.convert("The cook cut the bread with a knife.")
    assert arcs(graph) == {"agt(cut, cook)", "obj(cut, bread)", "ins(cut, knife)"}
    assert graph.to_networkx().number_of_edges() == 3


def test_prose_gives_a_graph_for_each_sentence():
    graphs = CONVERTER.convert_text("The bell rang. We left.")
    assert [graph.text for graph in graphs] == ["The bell rang.", "We left."]


def test_a_converter_can_be_pickled(tmp_path):
    (tmp_path / "mine.yaml").write_text("- {id: mine, when: {function: SUBJ}, then: 'cag(head, dependent)'}")
    converter = pickle.loads(pickle.dumps(Converter(rules=tmp_path, uw="bare")))
    assert str(converter.convert("Dogs bark.")) == "cag(bark.@entry.@present, dog.@pl)"


def test_graphs_stream_out_and_back():
    graphs = list(CONVERTER.convert_lines(["Anna says that Tom sings.", "", "Yes"]))
    assert list(unlgen.read(io.StringIO(unlgen.dumps(graphs)))) == graphs


def test_one_graph_can_be_written_alone():
    graph = CONVERTER.convert("Dogs bark.")
    assert unlgen.dumps(graph) == unlgen.dumps([graph])
    with pytest.raises(UnlgenError, match="a stage before the graph"):
        unlgen.dumps(graph, "conllu")


def test_open_files_as_people_save_them():
    [graph] = CONVERTER.convert_lines(io.StringIO("\ufeffDogs bark.\r\n"))
    assert graph.text == "Dogs bark."
    with pytest.raises(UnlgenError, match="encoding"):
        list(CONVERTER.convert_file(io.TextIOWrapper(io.BytesIO(b"caf\xe9\n"), "utf-8")))


def test_long_lines_are_not_read_far_ahead():
    lines = iter([" " * 600_000] * 10)
    next(CONVERTER.convert_lines(lines))
    assert len(list(lines)) == 8


@pytest.mark.parametrize(
    ("plain", "typeset", "word"),
    [
        ("The fish flew.", "The \ufb01sh \ufb02ew.", "\ufb01sh"),
        ("He ate the apples.", "He ate the ap\u00adples.", "ap\u00adples"),
        ("He met Jos\u00e9 Smith.", "He met Jose\u0301 Smith.", "Jose\u0301 Smith"),
        ('He saw Al "Bo Smith.', 'He saw Al\r"Bo Smith.', 'Al\r"Bo Smith'),
        ("He saw New York.", "He saw New\u200bYork.", "New\u200bYork"),
    ],
)
def test_typesetting_changes_spans_and_not_words(plain, typeset, word):
    expected, graph = CONVERTER.convert(plain).bare(), CONVERTER.convert(typeset).bare()
    assert [node.headword for node in graph.nodes] == [node.headword for node in expected.nodes]
    assert word in [typeset[slice(*node.span)] for node in graph.nodes]


def test_a_further_head_must_be_a_word():
    with pytest.raises(RecordError, match="joins 7 and 1"):
        CONVERTER.convert(Parse([Token("dog", label="root")], "ud", more_heads=[(7, "obj", 1)]))


def test_the_limit_on_words_is_for_each_sentence():
    short = [Token("Go", label="root") for _ in range(1001)]
    assert len(CONVERTER.convert(Parse(short, "ud")).nodes) == 1001
    long = [Token("Go", label="root"), *[Token("on", head=1, label="advmod")] * 1000]
    for tokens in long, long + short:
        with pytest.raises(RecordError, match="at least 1,001 words"):
            CONVERTER.convert(Parse(tokens, "ud"))


def test_huge_words_do_not_pile_up_in_the_caches():
    converter = Converter()
    tracemalloc.start()
    try:
        for number in range(80):
            token = Token(f"{'x' * 500_000}{number}", upos="NOUN", label="root")
            unlgen.dumps(converter.convert(Parse([token], "ud")))
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 40_000_000


def test_one_text_past_a_limit_raises():
    with pytest.raises(RecordError, match="1,000 words"):
        CONVERTER.convert("word " * 1001)


def test_a_graph_does_not_depend_on_its_neighbours():
    lines = ["The man saw a bird with a telescope.", "Go!", "She runs a small shop in the old town."]
    together = [unlgen.dumps([graph], "jsonl") for graph in CONVERTER.convert_lines(lines)]
    for number, line in enumerate(lines):
        *_, alone = Converter().convert_lines([""] * number + [line])
        assert unlgen.dumps([alone], "jsonl") == together[number]


# Words and labels that rules look for, put together in ways that no parser would.
WORDS = [
    word.split("/")
    for word in "be/VERB/VBZ be/AUX/VBD have/VERB/VBZ seem/VERB/VBZ want/VERB/VBD give/VERB/VBN go/VERB/VBG"
    " dog/NOUN/NNS front/NOUN/NN lot/NOUN/NN May/PROPN/NNP King/PROPN/NNP Bank/PROPN/NNP 5/NUM/CD 1999/NUM/CD"
    " big/ADJ/JJR easy/ADJ/JJ it/PRON/PRP there/PRON/EX who/PRON/WP that/PRON/WDT where/ADV/WRB not/PART/RB"
    " the/DET/DT some/DET/DT of/ADP/IN in/ADP/IN under/ADP/IN than/ADP/IN to/PART/TO and/CCONJ/CC or/CCONJ/CC"
    " ?/PUNCT/. (/PUNCT/-LRB-".split()
]
LABELS = (
    "nsubj nsubj:outer obj iobj ccomp xcomp obl obl:agent nmod nmod:poss nmod:desc amod advcl acl:relcl appos"
    " nummod compound compound:prt flat fixed det case mark aux cop expl cc conj parataxis vocative dep punct"
).split()


@st.composite
def parses(draw):
    words = draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=12))
    order = draw(st.permutations(range(1, len(words) + 1)))
    heads = {word: draw(st.sampled_from([0, *order[:rank] * 5])) for rank, word in enumerate(order)}
    tokens, start = [], 0
    for position, (lemma, upos, xpos) in enumerate(words, 1):
        label = draw(st.sampled_from(LABELS)) if heads[position] else "root"
        tokens.append(
            Token(lemma, lemma, upos, xpos, "", heads[position], label, (start, start + len(lemma)))
        )
        start += len(lemma) + 1
    return Parse(tokens, "ud", " ".join(token.form for token in tokens))


@settings(max_examples=400)
@given(parses())
def test_any_tree_gives_a_well_formed_graph(parse):
    graph = CONVERTER.convert(parse)
    assert defects(graph) == []
    spans = sorted(node.span for node in graph.nodes if node.span)
    assert all(earlier[1] <= later[0] for earlier, later in pairwise(spans))
    assert list(unlgen.read(io.StringIO(unlgen.dumps([graph])))) == [graph]


@given(st.text(max_size=40))
def test_any_line_gives_a_well_formed_graph(line):
    [graph] = CONVERTER.convert_lines([line])
    assert graph.error is None
    assert defects(graph) == []
