import io
import json

import commands
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import unlgen
from unlgen import Converter, writers
from unlgen.authoring.narration import narrate
from unlgen.corpus import convert_corpus

PLAIN = "The cook sliced the bread."
MUDDLED = "Buffalo fish police fish that that police report time flies over by with like."


@pytest.fixture(scope="module")
def converter():
    return Converter()


def confidences(graph):
    return [graph.confidence, *(arc.confidence for arc in graph.arcs)]


def as_conllu(text):
    convert_corpus(io.StringIO(text), output := io.BytesIO(), to="conllu", jobs=1)
    return output.getvalue().decode()


def from_conllu(converter, text):
    (graph,) = converter.convert_file(io.StringIO(text), "conllu")
    return graph


@pytest.mark.parametrize("model", ["default", "fast"])
def test_a_plain_sentence_is_trusted_and_a_muddled_one_is_not(model):
    plain, muddled = Converter(model=model).convert_lines([PLAIN, MUDDLED])
    assert min(confidences(plain)) > 0.9
    assert muddled.confidence < 0.3


def test_doubt_about_one_head_lowers_only_the_arcs_near_it(converter):
    parse = converter.parse("The old cook sliced the fresh bread with a knife.")
    before = {arc.relation: arc.confidence for arc in converter.convert(parse).arcs}
    parse.tokens[-2].probabilities = 0.4, 1.0, 1.0
    after = {arc.relation: arc.confidence for arc in converter.convert(parse).arcs}
    assert after["ins"] < 0.75 < before["ins"]
    assert after["agt"] == before["agt"]


def test_doubt_about_a_prepositions_meaning_counts(converter):
    parse = converter.parse("He cut it with a knife.")
    sure = converter.convert(parse)
    parse.tokens[-2].probabilities = *parse.tokens[-2].probabilities[:2], 0.3
    assert converter.convert(parse).arcs[-1].confidence < sure.arcs[-1].confidence - 0.1


WORDS = "we saw it on 3 May , and . New York if not her 's $ 5 to go of that who , big very".split()


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=15).map(" ".join))
def test_confidence_is_a_probability_that_survives_being_written(converter, text):
    graph = converter.convert(text)
    assert all(0 <= confidence <= 1 for confidence in confidences(graph))
    assert confidences(from_conllu(converter, as_conllu(text))) == confidences(graph)
    (again,) = unlgen.read(io.StringIO(unlgen.dumps(graph, "jsonl")))
    assert confidences(again) == confidences(graph)


def test_it_is_null_where_no_model_took_part(converter):
    rows = "1\tBirds\tbird\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tfly\tfly\tVERB\t_\t_\t0\troot\t_\t_\n"
    record = json.loads(unlgen.dumps(from_conllu(converter, rows), "jsonl"))
    assert record["confidence"] is record["arcs"][0]["confidence"] is None


@pytest.mark.parametrize("value", ["0.5", "1,1,2", "a,b,c", "nan,1,1"])
def test_damaged_probabilities_are_named(converter, value):
    graph = from_conllu(converter, f"1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\tProbabilities={value}\n")
    assert f'"Probabilities={value}" of word 1' in graph.error


def test_a_rule_that_the_calibration_never_saw_has_confidence(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "rules:\n- id: my-object\n  when: {function: OBJ}\n  then: gol(head, dependent)\n"
    )
    (arc,) = (x for x in Converter(rules=tmp_path).convert(PLAIN).arcs if x.rule == "my-object")
    assert arc.confidence > 0.9


def test_it_is_explained_and_exported(converter):
    graph = converter.convert(PLAIN)
    assert f"(confidence {graph.arcs[0].confidence:.2f})" in narrate(converter, PLAIN)
    assert f'<data key="edge.confidence">{graph.arcs[0].confidence}<' in unlgen.dumps(graph, "graphml")
    assert f"unl:confidence {graph.confidence}" in unlgen.dumps(graph, "turtle")


@pytest.mark.parametrize(
    ("lang", "text"), [("ko", "학생이 도서관에서 책을 읽었다."), ("ar", "قرأ الولد الكتاب.")]
)
def test_the_other_neural_parsers_give_confidence(lang, text):
    pytest.importorskip("pycrfsuite")
    pytest.importorskip("kiwipiepy")
    assert all(0.5 < confidence < 1 for confidence in confidences(unlgen.convert(text, lang)))


def marking(*options, stdin=f"{PLAIN}\n{MUDDLED}\n\n{PLAIN}\n"):
    return commands.unlgen("convert", "--min-confidence", *options, stdin=stdin)


def test_a_doubtful_record_is_marked_and_keeps_its_place_and_graph():
    result = marking(0.8, "--to", "jsonl")
    records = commands.records(result)
    assert [record.get("doubtful") for record in records] == [None, True, None, None]
    assert records[1]["arcs"]
    assert (result.exit_code, result.stderr) == (0, "Marked 1 of 4 records as doubtful\n")


@pytest.mark.parametrize("format", ["unl", "penman", "graphml", "turtle", "dot"])
def test_every_format_has_the_mark(format):
    marked, unmarked = (marking(least, "--to", format).stdout for least in (0.8, 0))
    assert marked.count("doubtful") == unmarked.count("doubtful") + 1


@pytest.mark.parametrize("format", ["unl", "jsonl"])
def test_the_mark_is_read_back(format):
    graphs = unlgen.read(io.StringIO(marking(0.8, "--to", format).stdout))
    assert [graph.doubtful for graph in graphs] == [False, True, False, False]


def test_stored_graphs_can_be_marked_anew():
    again = marking(0, "--to", "jsonl", stdin=marking(0.8, "--to", "jsonl").stdout)
    assert not any("doubtful" in record for record in commands.records(again))


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ([0.5], 0, "did not apply to 1 of 1 record:"),
        ([80], 2, "from 0 to 1, not 80"),
        (["nan"], 2, "from 0 to 1"),
        ([0.5, "--to", "conllu"], 2, "a stage before the graph"),
    ],
)
def test_a_threshold_that_cannot_apply_gets_a_message(options, status, message):
    result = marking(*options, stdin=commands.conllu("Go go VERB VB 0 root"))
    assert result.exit_code == status
    assert message in result.stderr


@pytest.mark.parametrize("format", writers.WITHOUT_CONFIDENCE)
def test_a_format_for_which_confidence_is_left_out_would_not_show_it(converter, format):
    records = converter.records([io.StringIO(PLAIN)], "lines")
    [unrated], rated = converter.process(records, confidence=False), converter.convert(PLAIN)
    assert unrated.graph.confidence is None
    assert rated.confidence
    assert unlgen.dumps(unrated.graph, format) == unlgen.dumps(rated, format)
