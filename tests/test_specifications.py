"""What unlgen writes agrees with the specifications of UD, UNL and GraphML."""

import io
import re
import unicodedata
from pathlib import Path, PurePosixPath, PureWindowsPath

import networkx as nx
import pytest
from commands import conllu, records, unlgen
from conllu import parse as parse_conllu
from parses import converter

from unlgen import Graph, Node, dumps, read
from unlgen.support.resources import in_order

SAMPLES = Path(__file__).parent.parent / "samples"
DOGS = conllu("Dogs dog NOUN NNS 2 nsubj", "bark bark VERB VBP 0 root")
AWKWARD = {
    "en": "It rained. We left.\n\n...\n  Cafe\u0301s  close\u200b at 5%.\t\n개가 짖는다.\n",
    "ko": (SAMPLES / "korean.txt").read_text(encoding="utf-8") + "그는 내일 올 예정이다. 나는 기다렸다.\n",
    "ar": (SAMPLES / "arabic.txt").read_text(encoding="utf-8") + "نريد مزيدا من الوقت للعمل.\n",
    "my": (SAMPLES / "myanmar.txt").read_text(encoding="utf-8") + "သူ ေက်ာင္းသို႔ သြားသည္။\n",
}


def check_level_2(sentence):
    """The demands of UD's validator that a writer can break."""
    words = [token for token in sentence if isinstance(token["id"], int)]
    assert [word["head"] for word in words].count(0) == 1
    spelt, done = "", 0
    for token in sentence:
        last = token["id"] if isinstance(token["id"], int) else token["id"][2]
        assert token["form"] == token["form"].strip()
        features = [f"{name}={value}" for name, value in (token["feats"] or {}).items()]
        assert features == sorted(
            filter(re.compile(r"[A-Z]\w*=[A-Z0-9][\w,]*", re.ASCII).fullmatch, features), key=str.lower
        )
        if last > done:
            spelt, done = spelt + token["form"] + " " * ("SpaceAfter" not in (token["misc"] or {})), last
    assert spelt.rstrip() == sentence.metadata["text"]


@pytest.mark.parametrize("lang", AWKWARD)
def test_conllu_is_valid_and_reads_back(lang):
    def convert(text, source, to):
        return unlgen("convert", "-", "--from", source, "--lang", lang, "--to", to, stdin=text).stdout

    written = convert(AWKWARD[lang], "lines", "conllu")
    assert unicodedata.is_normalized("NFC", written)
    for sentence in parse_conllu(written):
        check_level_2(sentence)
    again, direct = (
        list(read(io.StringIO(convert(*x, "unl")))) for x in ((written, "conllu"), (AWKWARD[lang], "lines"))
    )
    assert again == direct
    assert [x.error or x.text for x in again] == [x.error or x.text for x in direct]


def test_a_contraction_is_written_as_a_range_again():
    words = conllu(
        "Go go VERB VB 0 root", "to to ADP IN 4 case", "the the DET DT 4 det", "inn inn NOUN NN 1 obl"
    )
    given = "# text = Go t'e inn\n" + words.replace("2\tto", "2-3\tt'e" + "\t_" * 8 + "\n2\tto")
    assert given in unlgen("convert", "-", "--to", "conllu", stdin=given).stdout


@pytest.mark.parametrize(
    ("headword", "spelling"),
    [
        *((word, f'"{word}"') for word in ("U.S.", "b/c", "AT&T", "o'clock", "1.2.3", "*")),
        *((word, word) for word in ("3.5", "-0.5", "C++", "well-being", "New York", "café")),
    ],
)
def test_headwords_are_quoted_as_the_grammar_demands(headword, spelling):
    graph = Graph((Node("1", headword, attributes=("entry",)),), entry="1")
    assert f"\n{spelling}.@entry\n" in dumps(graph)
    assert list(read(io.StringIO(dumps(graph)))) == [graph]


def test_unquoted_headwords_and_an_encoding_after_the_language_are_read():
    [graph] = read(
        io.StringIO("[S:1]\n{org:en=utf-8}\nU.S. aid\n{/org}\n{unl}\nmod(aid, U.S..@def)\n{/unl}\n[/S]")
    )
    assert (graph.lang, graph.nodes[1].headword) == ("en", "U.S.")


def test_document_marks_documents_and_paragraphs():
    texts = "-t", "We came. We saw.\n\nWe left.", "-t", "Hi."
    written = unlgen("convert", *texts, "--document").stdout
    assert (
        "".join(re.findall(r"(?m)^\[(/?[DP].*|S.*)\]$", written)) == "D:1P:1S:1S:2/PP:2S:3/P/DD:2P:1S:4/P/D"
    )
    assert unlgen("validate", "-", stdin=written).stderr == "4 records, none with defects\n"
    parsed = unlgen("convert", *texts, "--document", "--to", "conllu").stdout
    again = unlgen("convert", "-", "--document", "--no-provenance", stdin=parsed).stdout
    assert again == written.replace("[D:2]\n[P:1]", "[D:2]\n[P:3]")
    assert "--document is for" in unlgen("convert", *texts, "--document", "--to", "dot").stderr


def test_document_marks_do_not_depend_on_batches():
    written = unlgen("convert", "-", "--document", "-j", 1, stdin=("# newpar\n" + DOGS * 400) * 3).stdout
    assert [written.count(tag) for tag in ("[D:", "[/D]", "[P:", "[/P]")] == [1, 1, 3, 3]


def test_lookup_gives_a_range_as_it_is_written():
    assert "fmt(5, 10)" in unlgen("lookup", "fmt").stdout
    assert "fmt(5, 10)" in unlgen("convert", "-t", "It takes 5 to 10 minutes.").stdout


def test_graphml_ids_differ_where_the_records_share_one():
    same = "".join(f"# sent_id = {id}\n{DOGS}" for id in ("s", "s", "2", "4", "4"))
    graphs = converter().convert_file(io.StringIO(same))
    for written in (unlgen("convert", "-", "--to", "graphml", stdin=same).stdout, dumps(graphs, "graphml")):
        ids = re.findall(r'<(?:graph|node) id="([^"]*)"', written)
        assert len(set(ids)) == len(ids) == 15


@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_graphml_xml, nx.write_gexf, nx.write_gml])
def test_networkx_can_write_a_graph(write):
    [graph] = converter().convert_text("Ann said that the dogs had barked.")
    file = io.BytesIO()
    write(graph.to_networkx(), file)
    assert b"bark" in file.getvalue()
    if "graphml" in write.__name__:
        again = Graph.from_networkx(nx.read_graphml(io.BytesIO(file.getvalue())))
        assert (again.nodes, again.scopes, again.place) == (graph.nodes, graph.scopes, graph.place)


def test_paths_are_sorted_alike_on_windows():
    names = ["b.yaml", "Z.yaml", "a/x.yaml", "a-b.yaml"]
    posix, windows = (in_order(map(kind, names)) for kind in (PurePosixPath, PureWindowsPath))
    assert (
        [path.as_posix() for path in windows]
        == list(map(str, posix))
        == ["Z.yaml", "a/x.yaml", "a-b.yaml", "b.yaml"]
    )


def test_keys_that_users_added_to_json_lines_do_no_harm():
    line = '{"nodes": [], "arcs": [], "place": "Oslo", "fields": [1]}'
    assert records(unlgen("convert", "-", "--to", "jsonl", stdin=line))[0]["error"] is None
