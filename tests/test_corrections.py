"""A CoNLL-U file in the rules folder is used whenever its sentence recurs."""

import io

import pytest
from commands import arcs, conllu, records, unlgen

from unlgen import Converter, RuleError

ROWS = ("Time time VERB VB 0 root", "flies fly NOUN NNS 1 obj", ". . PUNCT . 1 punct")
CORRECTED = "obj(time, fly)"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "parses.conllu").write_text("# text = Time flies.\n" + conllu(*ROWS))
    return tmp_path


@pytest.mark.parametrize("text", ["Time flies.", "  Time   flies .", "We waited. Time flies. We left."])
def test_a_correction_replaces_the_parsers_analysis(folder, text):
    assert CORRECTED not in arcs(Converter().convert(text))
    graph = Converter(rules=folder).convert(text)
    assert CORRECTED in arcs(graph)
    assert {"Time", "flies"} <= {text[slice(*node.span)] for node in graph.nodes if node.span}


def test_the_other_sentences_of_a_line_keep_their_parses(folder):
    graph = Converter(rules=folder).convert("We waited. Time flies. Cats chase mice.")
    assert {"agt(chase, cat)", "obj(chase, mouse)"} <= arcs(graph)


def test_a_correction_replaces_another_parsers_tree_and_keeps_its_id(folder):
    other = "# sent_id = a7\n# text = Time flies.\n" + conllu(
        "Time time NOUN NN 2 nsubj", "flies fly VERB VBZ 0 root", ". . PUNCT . 2 punct"
    )
    [graph] = Converter(rules=folder).convert_file(io.StringIO(other))
    assert (graph.id, CORRECTED in arcs(graph)) == ("a7", True)


def test_a_suite_follows_a_new_correction_and_the_provenance_changes(folder):
    (suite := folder / "a.cases").write_text(f"> Time flies.\n...\n{CORRECTED}\n")
    assert unlgen("test", suite).exit_code == 1
    assert unlgen("test", suite, "--rules", folder).exit_code == 0
    assert unlgen("test", suite).exit_code == 1
    runs = [
        unlgen("convert", "-t", "Hi.", "--to", "jsonl", *options) for options in ([], ["--rules", folder])
    ]
    assert len({records(run)[0]["provenance"] for run in runs}) == 2


def test_a_faulty_correction_is_refused_with_its_line(folder):
    (folder / "more.conllu").write_text(conllu(*ROWS) + conllu("Go go VERB VB 0 rot"))
    with pytest.raises(RuleError, match=r'more.conllu:5: unknown label "rot"'):
        Converter(rules=folder)


def test_a_corrected_word_may_begin_with_a_space(folder):
    file = folder / "parses.conllu"
    file.write_text(file.read_text().replace("\tflies\t", "\t flies\t"))
    assert CORRECTED in arcs(Converter(rules=folder).convert("Time flies."))
