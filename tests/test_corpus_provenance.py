"""Output says what made it, and everything that reads the output still does."""

import io
import re
import shutil
from importlib.metadata import version

import conllu
import networkx as nx
import penman
import pygraphviz
import pytest
import rdflib
from commands import records, unlgen
from corpora import OVERLAY, corpus

from unlgen import __version__, read
from unlgen.languages.en import LANGUAGE as ENGLISH
from unlgen.neural import model_folder

TEXT = corpus(2)


def convert(*arguments, stdin=TEXT):
    return unlgen("convert", "-", *arguments, stdin=stdin)


def made_by(*arguments):
    [stamp] = {record["provenance"] for record in records(convert("--to", "jsonl", *arguments))}
    return dict(word.split("/") for word in stamp.split())


def test_each_json_record_names_the_version_and_three_digests():
    parts = made_by()
    assert parts.pop("unlgen") == __version__
    assert parts.pop("onnxruntime") == version("onnxruntime")
    assert re.fullmatch(
        r"rules=\w{12} lexicons=\w{12} model=default@\w{12}", " ".join(map("=".join, parts.items()))
    )


def test_the_digest_of_rules_follows_content_and_not_place(tmp_path):
    for folder, content in [("a", OVERLAY), ("b", OVERLAY), ("c", OVERLAY.replace("ptn", "cag"))]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "mine.yaml").write_text(content)
    a, b, c = (made_by("--rules", tmp_path / folder) for folder in "abc")
    assert a == b
    assert len({a["rules"], c["rules"], made_by()["rules"]}) == 3
    assert a["lexicons"] == c["lexicons"]


def test_the_digest_of_a_model_follows_its_files(tmp_path):
    model = shutil.copytree(model_folder(ENGLISH), tmp_path / "my model")
    assert made_by("--model", model)["model"] == made_by()["model"].replace("default", "my_model")
    before = made_by("--model", model)
    with next(model.glob("*.onnx")).open("r+b") as weights:
        weights.write(b"other")
    assert made_by("--model", model)["model"] != before["model"]


@pytest.mark.parametrize(
    ("format", "count"),
    [
        ("unl", lambda text: len(list(read(io.StringIO(text))))),
        ("conllu", lambda text: len(conllu.parse(text)) and len(list(read(io.StringIO(text))))),
        ("penman", lambda text: len(penman.loads(text))),
        ("graphml", lambda text: len(list(nx.readwrite.graphml.GraphMLReader()(string=text)))),
        ("turtle", lambda text: len(rdflib.Graph().parse(data=text).query("SELECT ?g {?g a unl:Graph}"))),
        ("dot", lambda text: bool(pygraphviz.AGraph(string=text).edges()) and text.count("digraph")),
    ],
)
def test_other_formats_have_one_comment_that_their_readers_accept(format, count):
    text = convert("--to", format).stdout
    assert text.count(f" provenance = unlgen/{__version__} rules/") == 1
    assert count(text) == 2
    assert "provenance" not in convert("--to", format, "--no-provenance").stdout


def test_no_records_need_no_comment():
    assert convert("--to", "conllu", stdin="").stdout == ""


@pytest.mark.parametrize("format", ["unl", "jsonl"])
def test_graphs_that_are_only_rewritten_keep_their_own_provenance(tmp_path, format):
    (tmp_path / "mine.yaml").write_text(OVERLAY)
    runs = [["--rules", tmp_path], []]
    joined = "".join(convert("--to", format, *options).stdout for options in runs)
    assert convert("--to", format, stdin=joined).stdout == joined
    assert convert(stdin=joined).stdout == "".join(convert(*options).stdout for options in runs)


def test_graphs_from_elsewhere_are_not_passed_off_as_ours():
    assert "provenance" not in convert("--to", "jsonl", stdin="agt(eat.@entry, boy)\n").stdout
