"""MynNet: its look-up tables, its export and its validation."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from commands import unlgen

from unlgen import Converter
from unlgen.errors import RuleError
from unlgen.languages.my import mynnet


def lookup(query):
    return [" ".join(line.split()) for line in unlgen("lookup", "--lang", "my", query).stdout.splitlines()]


@pytest.mark.parametrize(
    ("query", "frame"),
    [
        ("သွား", "Motion"),
        ("donate", "Giving"),
        ("ချက်ပြုတ်", "Cooking_creation"),
        ("give a standing ovation", "Judgment_direct_address"),
        ("Commerce_buy", "Commerce_buy"),
    ],
)
def test_lookup_finds_a_word_its_english_or_its_frame(query, frame):
    assert any(line.endswith(f"in the MynNet frame {frame}") for line in lookup(query))


def test_lookup_prints_the_annotation_and_realisation_tables():
    assert {
        "Synonyms: လှူဒါန်း",
        "Inherits from: Lose_possession, Intentionally_act",
        "Donor core",
        "Place peripheral",
        "Explanation extra-thematic",
        "0 {Donor[NP,Subject]}",
        "2 {Donor[NP,Subject], Theme[NP,Object], Recipient[PP,Dependent]}",
    } <= set(lookup("လှူ"))


def test_lookup_explains_a_function_word():
    assert 'တွင် (function word: case, "at")' in lookup("တွင်")


def test_the_export_links_labels_to_frames(tmp_path):
    assert unlgen("lookup", "--lang", "my", "--export", tmp_path / "mynnet.db").exit_code == 0
    with closing(sqlite3.connect(tmp_path / "mynnet.db")) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        labels = database.execute(
            """SELECT frame.name, frame_element.name, core_type, substr(text, start + 1, stop - start)
            FROM lexical_unit JOIN frame ON frame.id = lexical_unit.frame_id
            JOIN annotation_set ON lexical_unit_id = lexical_unit.id
            JOIN sentence ON sentence.id = sentence_id
            JOIN layer ON annotation_set_id = annotation_set.id AND layer.name = 'FE'
            JOIN label ON layer_id = layer.id JOIN frame_element ON frame_element.id = frame_element_id
            WHERE lemma = 'လှူ' ORDER BY start"""
        ).fetchall()
        synonyms = database.execute(
            """SELECT b.lemma FROM synonym JOIN lexical_unit a ON a.id = lexical_unit_id
            JOIN lexical_unit b ON b.id = synonym_id WHERE a.lemma = 'လှူ'"""
        ).fetchall()
    assert labels == [
        ("Giving", "Donor", "core", "သူတို့က"),
        ("Giving", "Recipient", "core", "ဆေးရုံကို"),
        ("Giving", "Theme", "core", "ပိုက်ဆံ"),
    ]
    assert synonyms == [("လှူဒါန်း",)]


def test_a_language_with_no_frames_has_no_export(tmp_path):
    result = unlgen("lookup", "--export", tmp_path / "frames.db")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "no frame lexicon" in result.stderr


def test_faults_are_all_reported_with_their_lines(tmp_path):
    folder = shutil.copytree(mynnet.FOLDER, tmp_path / "my")
    (folder / "mynnet/actions.yaml").write_text(
        "Givng: {}\n"
        "Giving:\n"
        "  patterns: ['Doner[Subject] Theme[Objekt]']\n"
        "  verbs: {give: ပေး}\n"
        "  examples: ['[Donor သူ] <ယူ>တယ်။']\n",
        encoding="utf-8",
    )
    with pytest.raises(RuleError) as raised:
        mynnet.MynNet(folder)
    assert [(fault.line, fault.message) for fault in raised.value.faults] == [
        (1, 'framenet.yaml has no frame "Givng"; did you mean "Giving"?'),
        (3, '"Doner" is no element of Giving; did you mean "Donor"?'),
        (3, '"Objekt" is no slot; did you mean "Object"?'),
        (5, "an example needs a word of Giving between < and >"),
    ]


def test_the_parser_agrees_with_every_annotated_example():
    pytest.importorskip("pycrfsuite", reason='needs the "my" extra')
    converter = Converter("my")
    for frame in mynnet.load().frames.values():
        for text, target, roles in frame.examples:
            found = {
                x.span: (x.frame, [(y.role, *y.span) for y in x.arguments])
                for x in converter.parse(text).predicates
            }
            assert found.get(target) == (frame.name, [tuple(role) for role in roles]), text
