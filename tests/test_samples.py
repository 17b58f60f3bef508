"""Every sample holds the same three sentences, so all must give the same graphs however they are saved."""

import io
import re
from pathlib import Path

import conllu
import pytest
from commands import INPUTS, arcs, records, unlgen
from graphs import damaged
from hypothesis import given, settings
from hypothesis import strategies as st
from parses import converter, errors, results

from unlgen import Parse, RecordError, dumps, read, readers
from unlgen.graph import defects

SAMPLES = Path(__file__).parent.parent / "samples" / "formats"
FORMATS = {
    "prose.txt": "text",
    "lines.txt": "lines",
    "ud.conllu": "conllu",
    "spacy.conllu": "conllu",
    "transfer.facts": "facts",
    "xle.pl": "xle",
    "triples.parc": "parc",
    "treebank.mrg": "penn",
    "charniak.mrg": "penn",
    "collins.txt": "penn",
    "basic.stanford": "stanford",
    "collapsed.stanford": "stanford",
    "relations.rasp": "rasp",
    "graphs.unl": "unl",
    "graphs.jsonl": "jsonl",
    "graphs.line": "line",
    "graphs.penman": "penman",
}
DOCUMENTS = {
    "page.md": "markdown",
    "page.html": "html",
    "cues.srt": "srt",
    "cues.vtt": "vtt",
    "rows.csv": "csv",
    "rows.tsv": "tsv",
    "rows.jsonl": "jsonl",
    "memory.tmx": "tmx",
    "units.xlf": "xliff",
}
FIELDS = {"rows.csv": "text", "rows.tsv": "text", "rows.jsonl": "translation.en"}
# In "line", as in plain lines, a blank line is a record.
NOTATIONS = [name for name, format in FORMATS.items() if format not in (*readers.PLAIN_TEXT, "line")]
SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CR LF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n\n", "\n\n\t\n\n") + "\n\n").encode(),
    "spaces at line ends": lambda text: text.replace("\n", " \n").encode(),
}


def text_of(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def expected():
    return [graph.bare() for graph in read(SAMPLES / "graphs.unl")]


def test_every_format_has_a_sample():
    assert {*FORMATS.values(), *DOCUMENTS.values()} == set(readers.FORMATS)
    assert {*FORMATS, *DOCUMENTS} == {path.name for path in SAMPLES.iterdir()}


def test_the_stored_graphs_say_what_the_sentences_do(expected):
    assert list(map(arcs, expected)) == [
        {"agt(sell, baker)", "obj(sell, bread)", "gol(sell, sailor)", "mod(bread, fresh)"},
        {"agt(write, Maria)", "obj(write, letter)"},
        {"aoj(want, child)", "obj(want, [swim])", "agt(swim, child)", "plc(swim, lake)"},
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_a_sample_is_recognised_and_gives_the_same_graphs(name, expected):
    assert {record.format for record in readers.records(SAMPLES / name)} == {FORMATS[name]}
    assert list(converter().convert_file(SAMPLES / name)) == expected


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", FORMATS)
def test_a_sample_as_people_save_it(name, how, expected):
    graphs = list(converter().convert_file(io.BytesIO(SAVED[how](text_of(name)))))
    if FORMATS[name] in ("lines", "line"):
        # Each blank line is a record of its own.
        graphs = [graph for graph in graphs if graph.nodes]
    assert graphs == expected


@pytest.mark.parametrize("name", NOTATIONS)
def test_files_that_were_joined(name, expected):
    assert list(converter().convert_file(io.BytesIO(2 * (text_of(name) + "\n").encode("utf-8-sig")))) == (
        2 * expected
    )


@pytest.mark.parametrize("name", [name for name in NOTATIONS if not name.startswith("graphs")])
def test_every_parse_is_written_as_conllu_that_gives_the_same_graphs(name, expected):
    written = unlgen("convert", SAMPLES / name, "--to", "conllu").stdout
    assert [result.graph for result in results(written)] == expected
    assert [len(sentence.to_tree().children) > 1 for sentence in conllu.parse(written)] == [True] * 3
    assert re.search(r"baker .* of sold:", unlgen("explain", SAMPLES / name).stdout.replace("sell:", "sold:"))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_is_known_by_its_suffix_and_gives_the_same_graphs(name, expected):
    found = readers.records(SAMPLES / name, field=FIELDS.get(name))
    assert {record.origin for record in found} == {DOCUMENTS[name]}
    assert list(converter().convert_file(SAMPLES / name, field=FIELDS.get(name))) == expected


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_as_people_save_it_is_known_by_its_content(name, how):
    found = converter().records([io.BytesIO(SAVED[how](text_of(name)))], field=FIELDS.get(name))
    assert [record.decode() for record in found] == text_of("lines.txt").splitlines()


def test_a_comment_above_json_lines_fails_alone():
    [(line, message), *others] = errors("// exported\n" + text_of("graphs.jsonl"))
    assert (line, message[:18], others) == (1, "not a line of JSON", [None] * 3)


def test_mixed_content_names_the_candidates():
    mixed = text_of("ud.conllu") + text_of("treebank.mrg")
    refused = unlgen("convert", "-", stdin=mixed)
    assert refused.exit_code == 2
    assert "this could be conllu or penn; say which with --from" in refused.stderr
    assert records(unlgen("convert", "-", "--from", "conllu", "--to", "jsonl", stdin=mixed))[0]["arcs"]


@pytest.mark.parametrize("format", sorted({FORMATS[name] for name in NOTATIONS}))
def test_a_sentence_read_as_a_notation_fails_at_its_line(format):
    [(line, _)] = errors("Nobody parsed this sentence.\n", format)
    assert line == 1


@st.composite
def reshuffled(draw, text):
    """`text` with a few of its words, marks or lines replaced by others of its own, or left out."""
    pieces = re.findall(draw(st.sampled_from([r"\w+|\W", r".*\n"])), text)
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(st.sampled_from(["", *pieces]))
    return "".join(pieces)


@pytest.mark.parametrize("name", NOTATIONS)
@settings(max_examples=60)
@given(data=st.data())
def test_damage_gives_a_located_error_or_a_sound_graph(name, data):
    text = data.draw(damaged(text_of(name)) | reshuffled(text_of(name)))
    for record in readers.records(io.StringIO(text), FORMATS[name]):
        try:
            if isinstance(content := record.decode(), Parse):
                assert not defects(converter().convert(content))
        except RecordError as error:
            assert 1 <= record.locate(error).line <= text.count("\n") + 1


@pytest.mark.parametrize("name", ["treebank.mrg", "charniak.mrg", "xle.pl", "triples.parc", "graphs.jsonl"])
def test_a_file_cut_short_loses_only_its_last_record(name, expected):
    text = text_of(name)
    first, second, last = results(text[: text.rindex("lake")])
    assert [first.graph, second.graph] == expected[:2]
    assert last.error.line >= last.record.line


@pytest.mark.parametrize("name", NOTATIONS)
@pytest.mark.parametrize("junk", ["(", "-1,", "1", "a "])
def test_a_very_long_line_spares_the_other_records(name, junk, expected):
    text = text_of(name)
    middle = text.index("baker")
    *_, second, third = results(text[:middle] + junk * 50_000 + text[middle:], FORMATS[name])
    assert [second.graph, third.graph] == expected[1:]


def test_sentences_full_of_syntax_read_back_equal():
    graphs = list(converter().convert_file(INPUTS / "syntax-characters.txt", "lines"))
    again = list(read(io.StringIO(dumps(graphs))))
    assert again == graphs
    assert [graph.text for graph in again] == (INPUTS / "syntax-characters.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("format", "opening", "line", "closing"),
    [
        ("facts", "", "MOD,owl:0,owl:{}", ""),
        ("parc", "sentence(\nstructure(\n", "mod(owl~0, owl~{})", "))"),
        ("stanford", "", "nn(owl-2000, owl-{})", ""),
        ("rasp", "", "(ncmod _ owl:2000_NN1 owl:{}_NN1)", ""),
        ("penn", "(NP", " (NN owl{})", ")"),
    ],
)
def test_a_sentence_past_the_limit_is_refused_by_name(format, opening, line, closing):
    [(_, message)] = errors(opening + "\n".join(map(line.format, range(1, 1002))) + closing, format)
    assert "the limit is 1,000 words a sentence" in message
