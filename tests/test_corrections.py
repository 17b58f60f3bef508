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


def test_a_sentence_that_the_parser_cuts_in_two_is_joined_again(tmp_path):
    rows = "I I PRON PRP 2 nsubj", "saw saw VERB VBP 0 root", "it it PRON PRP 2 obj", ". . PUNCT . 2 punct"
    more = "Really really ADV RB 2 advmod", ". . PUNCT . 2 punct"
    (tmp_path / "a.conllu").write_text("# text = I saw it. Really.\n" + conllu(*rows, *more))
    converter, text = Converter(rules=tmp_path), "We waited. I saw it. Really. Cats chase mice."
    assert {"obj(saw, it)", "obj(chase, mouse)"} <= arcs(converter.convert(text))
    _, graph, _ = converter.convert_text(text)
    assert (graph.text, "obj(saw, it)" in arcs(graph)) == ("I saw it. Really.", True)


def test_a_correction_holds_however_quotes_and_accents_are_typed(tmp_path):
    rows = "Time time VERB VB 0 root", "Zoé Zoé PROPN NNP 4 nmod:poss", "’s 's PART POS 2 case"
    text = "# text = Time Zoé’s flies\n" + conllu(*rows, "flies fly NOUN NNS 1 obj")
    (tmp_path / "a.conllu").write_text(text.replace("\tfly\t", "\tgnat\t"), encoding="utf-8")
    graph = Converter(rules=tmp_path).convert("Time Zoe\u0301's flies")
    assert "obj(time, gnat)" in arcs(graph)
    assert [graph.text[slice(*node.span)] for node in graph.nodes] == ["Time", "Zoe\u0301", "flies"]


def test_a_correction_whose_text_is_another_sentence_is_refused(folder):
    (folder / "more.conllu").write_text("# text = Time passes.\n" + conllu(*ROWS))
    with pytest.raises(RuleError, match=r'more.conllu:1: "passes" is in the "# text" line'):
        Converter(rules=folder)
