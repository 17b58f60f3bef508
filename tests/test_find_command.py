"""``unlgen find``: its tables, its report, and the lines that it skips."""

import csv
import gzip
import io
import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from commands import records
from commands import unlgen as command
from graphs import read

import unlgen
from unlgen.query.prefilter import FOLD_TO_ASCII

WHO = "agt($v, $who); obj($v, $whom)"
SENTENCES = (
    "The police and the army arrested the thief.\nThe police did not arrest us.\nHe turned the lamp off.\n"
)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    text = tmp_path_factory.mktemp("corpus") / "news.txt"
    text.write_text(SENTENCES)
    graphs = text.with_suffix(".jsonl")
    graphs.write_text(unlgen.dumps(unlgen.Converter().convert_file(text, "lines"), "jsonl"))
    return graphs


def table(result, delimiter="\t"):
    return list(csv.reader(io.StringIO(result.stdout), delimiter=delimiter))


def test_a_table_has_the_place_the_words_the_flags_and_the_sentence(corpus):
    header, *rows = table(command("find", WHO, corpus, "--to", "tsv"))
    assert header == "id file line origin v who whom negated asked modal reported sentence".split()
    assert [row[5] for row in rows] == ["police", "army", "police", "he"]
    place, flags = (
        ["2", str(corpus), "2", f"{corpus.with_suffix('.txt')}:2"],
        ["True", "False", "False", "False"],
    )
    assert rows[2] == [*place, "arrest", "police", "we", *flags, "The police did not arrest us."]
    assert [list(map(str, row.values())) for row in unlgen.find(WHO, corpus)] == rows


def test_a_variable_never_takes_another_column_s_name(corpus):
    assert table(command("find", "agt($id, $line)", corpus, "--to", "csv"), ",")[0][4:6] == ["$id", "$line"]


def test_text_stays_text_in_a_spreadsheet():
    graph = replace(read('qua("=1+1", -5)'), id="@x", text='-2\t"a",\nb')
    [_, row] = table(command("find", "qua($a, $b)", "--to", "tsv", stdin=unlgen.dumps(graph, "jsonl")))
    assert [row[0], *row[4:6], row[-1]] == ["'@x", "'=1+1", "-5", '\'-2 "a", b']


def test_json_lines_have_spans(corpus):
    [match] = records(command("find", "obj($v, lamp)", corpus, "--to", "jsonl"))
    verb = match["variables"]["v"]
    assert [match["sentence"][slice(*verb[key])] for key in ("span", "particle_span")] == ["turned", "off"]


def test_counts_by_a_variable(corpus):
    header, first, *_ = table(command("find", WHO, corpus, "--by", "who", "--by", "$v", "--to", "tsv"))
    assert (header[:5], first[:5]) == (
        ["who", "v", "count", "facts", "negated"],
        ["police", "arrest", *"211"],
    )
    assert command("find", WHO, corpus, "--facts", "--count").stdout == "3 found in 2 of 3 sentences\n"


def test_a_report_has_the_sentences_that_match(corpus, tmp_path):
    for _ in range(2):
        assert command("find", "agt(arrest, police)", corpus, "-o", tmp_path / "found.html").exit_code == 0
    page = (tmp_path / "found.html").read_text(encoding="utf-8")
    assert (page.count("<article"), "(negated)" in page) == (2, True)


def test_like_prints_its_query(corpus):
    result = command("find", corpus, "--like", "Someone arrested a thief", "--count")
    assert result.stderr.startswith("Query: agt($arrest, $someone); obj($arrest, $thief)")
    assert result.stdout == "2 found in 1 of 3 sentences\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([WHO, "--by", "whoo"], 'did you mean "who"'),
        ([WHO, "--count", "--to", "tsv"], "cannot go with"),
        (["{marker: with}", "--to", "tsv"], "need a query"),
        ([WHO, "-o", "found.xlsx"], "give --to"),
    ],
)
def test_an_option_that_cannot_take_effect_is_refused(corpus, arguments, message):
    result = command("find", *arguments, corpus)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_graphs_are_not_overwritten_by_matches(corpus, tmp_path):
    other = tmp_path / "other.jsonl"
    other.write_bytes(corpus.read_bytes())
    assert command("find", WHO, corpus, "-o", other).exit_code == 2
    assert other.read_bytes() == corpus.read_bytes()


def line(word):
    return unlgen.dumps(read(f'obj(see.@entry, "{word}")'), "jsonl").replace('"id":"",', '"id":"x",', 1)


ODD_LINES = [
    *map(line, ["Yak", "STRASSE", "Straße", "ﬁsh", "New_York", "\u212aiwi", "먹다", "café", "ox", "Big Yak"]),
    line("yak").replace("yak", "y\\u0061k"),
    line("먹다").replace("먹", "\\uba39"),
    json.dumps(json.loads(line("yak"))) + "\n",
    '{"nodes": [{"id": 1, "headword": "see"}, {"id": 2, "headword": "yak"}], "arcs": '
    '[{"relation": "obj", "source": 1, "target": 2}]}\n',
    "\n",
    line("goat")[:90] + "\n",
    unlgen.dumps(unlgen.Graph(error="too long"), "jsonl"),
]


@pytest.mark.parametrize("name", ["plain.jsonl", "windows.jsonl", "packed.jsonl.gz"])
def test_skipping_lines_by_their_bytes_changes_no_result(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    filler = line("goat") * 90
    data = (filler + filler.join(ODD_LINES) + line("yak").rstrip()).encode()
    if name == "windows.jsonl":
        data = b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")
    Path(name).write_bytes(gzip.compress(data, 0) if name.endswith(".gz") else data)
    for word in ("yak", "strasse|fish|kiwi", "new york|ox", "먹다|CAFÉ", "~yak", "~york"):
        # An encoding turns the skipping off.
        fast, slow = (command("find", f"obj($v, {word})", name, *x) for x in ([], ["--encoding", "utf-8"]))
        assert (fast.stdout, fast.stderr) == (slow.stdout, slow.stderr)
        assert fast.stdout
        assert "2 of 1,547 records failed" in fast.stderr


def test_a_broken_graph_fails_alone():
    broken = line("yak").replace('"target":"2"', '"target":"9"')
    result = command("find", "obj($v, yak)", "--count", stdin=broken + line("yak"))
    assert (result.stdout, 'has the id "9"' in result.stderr) == ("1 found in 1 of 2 sentences\n", True)


def test_every_letter_that_folds_to_ascii_is_known():
    others = map(chr, range(128, sys.maxunicode + 1))
    assert {x for x in others if min(x.casefold()) < "\x80"} == set(FOLD_TO_ASCII)


def test_an_inflected_word_that_finds_nothing_gets_its_headword_as_advice():
    assert 'did you mean "sell"?' in command("find", "agt(sold, $who)", "-t", "Ann sold it.").stderr
    assert "did you mean" not in command("find", "agt(buy, $who)", "-t", "Ann sold it.").stderr


@pytest.mark.parametrize("pattern", ["plc(*, cafe\u0301)", "{dependent: {lemma: cafe\u0301}}"])
def test_accents_may_be_typed_apart(pattern):
    assert command("find", pattern, "-t", "We met at the café.", "--count").stdout.startswith("1 found")
