"""Word entries and SRS, on the examples of the IIT Bombay slides."""

import networkx as nx
import pytest
from commands import unlgen
from parses import graph

from unlgen import Converter

CONVERTER = Converter()


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "The man bought a new car in June",
            "{man, bought}; {bought, car}; {bought, in, June}; {new, car}; {The, man}; {a, car}",
        ),
        (
            "The boy said that he was reading a novel",
            "{The, boy}; {boy, said}; {said, that, SCOPE:01}; SCOPE:01 {he, reading};"
            " SCOPE:01 {reading, novel}; SCOPE:01 {a, novel}; SCOPE:01 {was, reading}",
        ),
        (
            "John published the article in June",
            "{John, published}; {published, article}; {published, in, June}; {the, article}",
        ),
        (
            "The article in June was published by John",
            "{The, article}; {article, in, June}; {article, published}; {was, published};"
            " {published, by, John}",
        ),
        (
            "I forced John to throw a party",
            "{I, forced}; {forced, John}; {forced, to, SCOPE:01}; SCOPE:01 {John, throw};"
            " SCOPE:01 {throw, party}; SCOPE:01 {a, party}",
        ),
        (
            "I promised John to throw a party",
            "{I, promised}; {promised, John}; {promised, to, SCOPE:01}; SCOPE:01 {I, throw};"
            " SCOPE:01 {throw, party}; SCOPE:01 {a, party}",
        ),
    ],
)
def test_sequences(sentence, expected):
    assert sorted(map(str, CONVERTER.srs(sentence).sequences)) == sorted(expected.split("; "))


def test_sequences_as_a_network():
    network = CONVERTER.srs("The man bought a car in June").to_networkx()
    form = dict(network.nodes(data="form"))
    edges = {
        (form[head], data.get("marker"), form[word], data["form"])
        for head, word, data in network.edges(data=True)
    }
    assert edges == {
        ("bought", None, "man", "CW,CW"),
        ("bought", None, "car", "CW,CW"),
        ("bought", "in", "June", "CW,FW,CW"),
        ("man", None, "The", "FW,CW"),
        ("car", None, "a", "FW,CW"),
    }


def test_to_srs_names_each_form():
    lines = unlgen("convert", "-t", "The dog slept.", "--to", "srs").stdout.split("\n")
    assert [line.split() for line in lines[2:4]] == [["{dog,", "slept}", "CW,CW"], ["{The,", "dog}", "FW,CW"]]


def test_word_entries_have_features_functions_and_a_frame():
    lines = unlgen("convert", "-t", "She has given the boy an apple.", "--to", "entries").stdout.split("\n")
    facts = lines[lines.index("Word entry give:3, lex item give") + 1].strip(" ()").split()
    wanted = {
        "TENSE:pres",
        "PERF:+",
        "_SUBCAT-FRAME:V-SUBJ-OBJ-OBJTH",
        "SUBJ:she:1",
        "OBJ:boy:5",
        "OBJ-TH:apple:7",
    }
    assert wanted <= {fact.partition("[")[0] for fact in facts}


def test_word_entries_do_not_show_which_forms_the_rules_name():
    assert "FORM:she" not in unlgen("convert", "-t", "She slept.", "--to", "entries").stdout


@pytest.mark.parametrize("text", ["She said that he left in June.", "..."])
def test_networkx_can_write_the_sequences(text):
    network = CONVERTER.srs(text).to_networkx()
    read = nx.parse_graphml("\n".join(nx.generate_graphml(network)))
    assert list(read.edges(data="marker")) == list(network.edges(data="marker"))


@pytest.mark.parametrize("size", [3, 40, 41, 42, 990])
@pytest.mark.parametrize("label", ["flat", "compound"])
def test_a_name_of_any_length_is_one_word(size, label):
    forms = [f"Na{'m' * (number % 7)}e" for number in range(size)]
    top = 3 if label == "flat" else size + 2
    rows = [("We", "PRON", 2, "nsubj"), ("met", "VERB", 0, "root")]
    rows += [(form, "PROPN", *((2, "obj") if n == top else (top, label))) for n, form in enumerate(forms, 3)]
    lines = [
        f"{n}\t{form}\t_\t{pos}\t_\t_\t{head}\t{its}\t_\t_"
        for n, (form, pos, head, its) in enumerate(rows, 1)
    ]
    met = graph("\n".join(lines))
    [name] = [node for node in met.nodes if node.headword.startswith("Na")]
    assert name.headword == met.text[slice(*name.span)] == " ".join(forms)


def test_word_entries_do_not_depend_on_earlier_sentences():
    def entries(*lines):
        return unlgen("convert", "--from", "conllu", "--to", "entries", "-", stdin="\n\n".join(lines)).stdout

    tagged = "1\tRan\trun\tVERB\tVBD\t_\t0\troot\t_\t_"
    described = "1\tSat\tsit\tVERB\t_\tTense=Past|VerbForm=Fin\t0\troot\t_\t_"
    assert entries(described).strip().splitlines()[-1] in entries(tagged, described)
