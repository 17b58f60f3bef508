"""The user's terms are one node each, and the user's entries beat the model."""

import io
import re

import pytest
from commands import arcs, conllu, unlgen

from unlgen import Converter, RuleError, UnlgenError, read

GLOSSARY = """term,part of speech,UW
terms and conditions,noun,terms and conditions(icl>contract>thing)
end-of-life care,noun,
Pay As You Go,proper noun,
attorney general,NOUN,
bill of lading,n,waybill(icl>document>thing)
carry forward,verb,
log in,verb,
state of the art,adjective,
on behalf of,preposition,
kubectl,noun,"icl>program>thing,mod>remote"
"""


@pytest.fixture(scope="module")
def glossary(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    (folder / "glossary.csv").write_text(GLOSSARY, encoding="utf-8")
    return Converter(rules=folder)


def with_words(tmp_path, *entries):
    (tmp_path / "words.yaml").write_text("words:\n" + "".join(f"  - {entry}\n" for entry in entries))
    return Converter(rules=tmp_path)


def parsed(*rows):
    return next(read(io.StringIO(conllu(*rows))))


@pytest.mark.parametrize(
    ("sentence", "arc", "written"),
    [
        ("Read the terms and conditions.", "obj(read, terms and conditions)", "terms and conditions"),
        ("Terms and Conditions apply.", "aoj(apply, terms and conditions)", "Terms and Conditions"),
        ("Nurses give end of life care.", "obj(give, end-of-life care)", "end of life care"),
        ("She chose Pay As You Go last year.", "obj(choose, Pay As You Go)", "Pay As You Go"),
        ("She chose Vodafone Pay As You Go.", "obj(choose, Pay As You Go)", "Pay As You Go"),
        ("Two attorneys general spoke.", "agt(speak, attorney general)", "attorneys general"),
        ("We lost the bills of\nlading.", "obj(lose, waybill)", "bills of\nlading"),
        ("They carried forward the loss.", "obj(carry forward, loss)", "carried forward"),
        ("It has a state-of-the-art engine.", "mod(engine, state of the art)", "state-of-the-art"),
    ],
)
def test_a_term_is_one_node_however_it_is_written(glossary, sentence, arc, written):
    graph = glossary.convert(sentence)
    ends = arc[3:]
    assert any(each.endswith(ends) for each in arcs(graph)), arcs(graph)
    assert written in [graph.text[slice(*node.span)] for node in graph.nodes if node.span]
    assert graph.text == sentence


def test_a_term_keeps_its_inflection(glossary):
    assert "waybill(icl>document>thing).@def.@pl" in str(glossary.convert("We lost the bills of lading."))
    assert "@pl" not in str(glossary.convert("Read the terms and conditions."))
    assert "@past" in str(glossary.convert("They carried forward the loss."))


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    return with_words(
        tmp_path_factory.mktemp("office"),
        "{lemma: [power supply, shot glass]}",
        "{lemma: [double-click, cherry pick], pos: VERB}",
        "{lemma: IT, pos: NOUN, headword: computing}",
        "{lemma: Teams, pos: PROPN, restriction: iof>program}",
    )


@pytest.mark.parametrize(
    ("sentence", "wanted"),
    [
        ("The power supplies failed.", r"power supply.*@pl"),
        ("She washed the shot glasses.", r"shot glass.*@pl"),
        ("She double-clicked the icon.", r"obj\(double-click.*@past"),
        ("They cherry pick the results.", r"obj\(cherry pick.*@present"),
        ("She said that IT fixed it.", r"(?s)computing.*, it\)"),
        ("We met on Teams.", r"Teams\(iof>program"),
        ("Both teams won.", r"team\(icl"),
    ],
)
def test_a_term_that_looks_like_other_words(office, sentence, wanted):
    assert re.search(wanted, str(office.convert(sentence)))


def test_a_verb_may_be_inflected_in_its_last_word_in_another_parsers_tree(office):
    rows = "She she PRON PRP 3 nsubj", "double double ADV RB 3 advmod", "clicked click VERB VBD 0 root"
    assert "double-click.@entry.@past" in str(office.convert(parsed(*rows)))


def test_a_noun_is_not_taken_for_a_verb_of_the_glossary(glossary):
    assert "obj(burn, log)" in arcs(glossary.convert("We burned the log in the stove."))


def test_a_term_holds_in_another_parsers_tree(glossary):
    graph = glossary.convert(
        parsed(
            "Read read VERB VB 0 root",
            "terms term NOUN NNS 1 obj",
            "and and CCONJ CC 4 cc",
            "conditions condition NOUN NNS 2 conj",
        )
    )
    assert "obj(read, terms and conditions)" in arcs(graph)


def test_a_new_word_holds_whatever_kind_of_noun_the_parser_takes_it_for(glossary):
    graph = glossary.convert(parsed("Run run VERB VB 0 root", "Kubectl Kubectl PROPN NNP 1 obj"))
    assert "kubectl(icl>program>thing,mod>remote)" in str(graph)


def test_no_sentence_ends_inside_a_term(tmp_path):
    converter = with_words(tmp_path, "{lemma: Wham! Greatest Hits, pos: PROPN}")
    [graph] = converter.convert_text("She bought Wham! Greatest Hits.")
    assert "obj(buy, Wham! Greatest Hits)" in arcs(graph)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "bill of lading,NOUN,waybill\n"),
        ("a.csv", "bill\u00a0of  lading,,waybill\nsales tax,noun,\n"),
        ("a.tsv", "bill of lading\tnoun\twaybill\n"),
        ("a.CSV", "\ufeffTerm;POS;UW\r\n\r\nbill of lading;Noun;waybill\r\n;;\r\n"),
        (
            "a.csv",
            "Shipping terms,,,\nUW,Notes,Term,Part_of_speech\nwaybill,seen in 2020,bill of lading,N.\n",
        ),
    ],
)
def test_a_glossary_is_read_as_spreadsheets_save_it(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    for rules in (tmp_path, tmp_path / name):
        assert "obj(sign, waybill)" in arcs(Converter(rules=rules).convert("Sign the bill of lading."))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"term,pos\nkiosk,nown\n", 'a.csv:2: "nown" is not a part of speech; did you mean "noun"'),
        (
            b"term,pos,uw\nkiosk,noun,kiosk(icl>booth,plc>street)\n",
            "a.csv:2: .* in quotes if it holds a comma",
        ),
        (b'term,pos\n"kiosk,noun\nstall,noun\n', "a.csv:2: a quote here is not closed"),
        (b"term,pos\ncaf\xe9,noun\n", "not UTF-8"),
    ],
)
def test_a_faulty_glossary_is_refused_with_its_line(tmp_path, content, message):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(RuleError, match=message):
        Converter(rules=tmp_path)


def test_a_table_that_is_no_glossary_gets_a_note(tmp_path):
    (tmp_path / "a.csv").write_text("year,sales\n2020,4\n")
    result = unlgen("convert", "-t", "Hi.", "--rules", tmp_path)
    assert (result.exit_code, "a.csv: this table is left out" in result.stderr) == (0, True)


def test_coverage_lists_the_terms_that_never_matched(glossary):
    [folder] = glossary.rules.overlays
    report = unlgen("rules", "coverage", "--rules", folder, "-t", "Read the terms and conditions.").stdout
    assert "9 of your 10 terms never matched" in report
    assert "glossary.csv:3" in report
    assert "glossary.csv:2" not in report


def test_a_count_beats_the_models_sense(tmp_path):
    sentence = "The cat caught a mouse."
    assert Converter().convert(sentence).nodes[-1].sense != "mouse%1:06:00::"
    converter = with_words(tmp_path, '{sense: "mouse%1:06:00::", count: 1000}')
    assert converter.convert(sentence).nodes[-1].sense == "mouse%1:06:00::"


def test_a_count_gives_a_short_acronym_its_sense(tmp_path):
    converter = with_words(tmp_path, '{sense: "ai%1:09:00::", count: 1000}')
    graph = converter.convert(parsed("Use use VERB VB 0 root", "AI AI NOUN NN 1 obj"))
    assert graph.nodes[-1].sense == "ai%1:09:00::"


def test_a_preposition_of_an_entry_beats_the_models_meaning(tmp_path):
    converter = with_words(tmp_path, "{lemma: depend, pos: VERB, prepositions: {on: plc}}")
    tree = parsed(
        "It it PRON PRP 2 nsubj",
        "depends depend VERB VBZ 0 root",
        "on on ADP IN 4 case",
        "luck luck NOUN NN 2 obl",
    )
    for source in ("It depends on luck.", tree):
        assert "plc(depend, luck)" in arcs(converter.convert(source))


def test_a_role_of_an_entry_beats_the_built_in_rules(tmp_path):
    converter = with_words(tmp_path, "{lemma: visit, pos: VERB, roles: {SUBJ: cag, OBJ: plt}}")
    assert arcs(converter.convert("We visited Oslo.")) == {"cag(visit, we)", "plt(visit, Oslo)"}


def test_update_records_the_senses_that_entries_decide(tmp_path):
    (rules := tmp_path / "rules").mkdir()
    with_words(rules, '{sense: "mouse%1:06:00::", count: 1000}')
    (suite := tmp_path / "a.cases").write_text(
        "> The cat caught a mouse.\n\n> A mouse slept.\n...\n*(sleep, mouse)\n"
    )
    assert "2 updated" in unlgen("test", suite, "--rules", rules, "--update").stdout
    assert unlgen("test", suite, "--rules", rules, "--update").stdout == "2 passed\n"
    assert "2 failed" in unlgen("test", suite).stdout


@pytest.mark.parametrize("command", [["convert", "-t", "Hi."], ["lookup", "cat"], ["rules", "list"]])
def test_a_folder_with_no_rule_file_is_an_error(tmp_path, command):
    (tmp_path / "rules.txt").write_text("disable: past-tense")
    result = unlgen(*command, "--rules", tmp_path)
    assert (result.exit_code, "there is no rule file here" in result.stderr) == (2, True)
    with pytest.raises(UnlgenError, match="there is no rule file here"):
        Converter(rules=tmp_path)
