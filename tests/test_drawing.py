import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pygraphviz
import pytest
from graphs import CLAIM, graphs, nested, read, shuffled
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import bounds, faults, inside, parts, points, texts

from unlgen import drawing, writers
from unlgen.drawing import theme
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph import Arc, Graph, Node
from unlgen.graph.labels import RELATIONS
from unlgen.parse import Parse, Token

AWKWARD = [
    "eat:2",
    "c\\N",
    "\\G\\E\\T\\H\\L\\n\\l",
    "back\\",
    "<b>x</b>",
    "&amp; &#65;",
    "<script>alert(1)</script>",
    '"quoted" ]]> -->',
    "node",
    "학교에서",
    "ကျောင်းသား",
    "المدرسة",
]


def marks(before, after):
    figure = drawing.compare(before, after)
    groups = [group for kind in ("node", "cluster", "edge") for group in parts(figure, kind)]
    return {(group.get("data-change"), *texts(group)) for group in groups if group.get("data-change")}


def test_a_node_shows_a_large_headword_over_small_print():
    claim = next(node for node in parts(read(CLAIM), "node") if node.get("data-word") == "claim")
    assert texts(claim) == ["claim", "icl>assert>do", "@entry @past"]
    headword, *small = (float(text.get("font-size")) for text in claim.iterfind("{*}text"))
    assert headword > 1.4 * max(small)


def test_the_entry_has_a_colour_of_its_own():
    fills = {node.get("data-word"): node.find("{*}rect").get("fill") for node in parts(read(CLAIM), "node")}
    assert fills["claim"] != fills["compose"] != fills["Mary"] == fills["she"] != fills["claim"]


def test_scopes_are_nested_boxes_that_arcs_end_on():
    graph = nested(2)
    outer, inner = map(bounds, parts(graph, "cluster"))
    rain = next(bounds(node) for node in parts(graph, "node") if node.get("data-word") == "rain")
    assert inside(rain, inner)
    assert inside(inner, outer)
    tips = [max(y for _, y in points(edge.find("{*}polygon"))) for edge in parts(graph, "edge")]
    assert tips == pytest.approx([outer[1], inner[1]], abs=4)


def test_an_arc_between_scopes_has_room_when_their_entries_are_not_at_the_top():
    graph = read(
        "and(:01.@entry, :02)",
        "aoj:01(idea.@entry, plan)",
        "agt:01(give, plan)",
        "obj:01(give, day)",
        "tim:01(day, week)",
        "mod:01(week, each)",
        "plc:02(we, road.@entry)",
    )
    first, second = map(bounds, parts(graph, "cluster"))
    label = next(bounds(edge) for edge in parts(graph, "edge") if texts(edge) == ["and"])
    assert first[3] < label[1] < label[3] < second[1]


def test_labels_of_a_crowded_graph_cover_no_word_and_no_other_label():
    arcs = [
        f"{relation}(hub.@entry, word{number % 9})" for number, relation in enumerate(list(RELATIONS)[:14])
    ]
    graph = read(
        *arcs, "obj(hub.@entry, :01)", "agt:01(go.@entry, word1)", "and(:01, :02)", "man:02(a.@entry, b)"
    )
    assert faults(drawing.svg(graph)) == []


def test_every_group_of_relations_differs_from_the_others_without_colour():
    groups = {label.group for label in RELATIONS.values()}
    assert len({(theme.GROUPS[group].style, theme.GROUPS[group].arrowhead) for group in groups}) == len(
        groups
    )


@pytest.mark.parametrize("text", AWKWARD)
def test_text_appears_as_typed(text):
    graph = Graph(
        (Node(text, text, text), Node("2", "other")), (), (Arc(text, text, "2", None, text),), text=text
    )
    assert sorted(map(texts, parts(graph, "node"))) == sorted([[text, text], ["other"]])
    assert list(map(texts, parts(graph, "edge"))) == [[text]]
    assert texts(ElementTree.fromstring(drawing.svg(graph))) == [text]
    source = pygraphviz.AGraph(string=writers.dumps([graph], "dot"))
    assert (source.number_of_nodes(), source.number_of_edges()) == (2, 1)
    assert not source.edges()[0].attr["tailport"]


def test_a_long_caption_is_wrapped_and_loses_nothing():
    sentence = " ".join(f"word{number}" for number in range(60))
    lines = texts(ElementTree.fromstring(drawing.svg(Graph(text=sentence, error="no parse"))))
    assert len(lines) > 3
    assert " ".join(lines) == f"{sentence} Error: no parse"


def test_a_line_never_starts_with_a_combining_mark():
    word = "က" + "ကို" * 30
    (node,) = parts(Graph((Node("1", word),)), "node")
    assert "".join(texts(node)) == word
    assert {line[0] for line in texts(node)} == {"က"}


@settings(max_examples=60)
@given(graphs(), graphs(), st.randoms())
def test_any_graph_is_drawn_whole(graph, other, random):
    root = ElementTree.fromstring(drawing.svg(graph))
    assert len(root.findall(".//{*}g[@data-key]")) == len(graph.nodes) + len(graph.scopes) + len(graph.arcs)
    assert len(drawing.tree(replace(graph, text="")).splitlines()) >= len(graph.arcs)
    assert "data-change" not in drawing.svg(drawing.compare(graph, shuffled(graph, random)))
    union = drawing.compare(other, graph)
    assert len([link for link in union.links if link.change != "removed"]) == len(graph.arcs)
    assert len([link for link in union.links if link.change != "added"]) == len(other.arcs)
    assert drawing.svg(union).startswith("<svg")


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("svg", b"<svg")])
def test_formats(format, start):
    assert drawing.picture(read(CLAIM), format).startswith(start)


def test_an_unknown_format_is_named():
    with pytest.raises(UnlgenError, match='"gif"; the formats are svg, png, pdf'):
        drawing.picture(read(CLAIM), "gif")


def test_font_and_direction_can_be_chosen():
    chain = read("obj(a.@entry, b)", "obj(b, c)", "obj(c, d)")
    root = ElementTree.fromstring(drawing.svg(chain, font="Noto Serif", sideways=True))
    assert root.get("font-family").startswith("'Noto Serif',")
    assert float(root.get("width")[:-2]) > float(root.get("height")[:-2])


def test_drawing_needs_no_program_on_the_path_and_says_nothing():
    code = r"from unlgen.graph import *; print(Graph((Node('1', '\ufeff'),))._repr_svg_()[:4])"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env={"PATH": ""})
    assert (run.stdout, run.stderr) == ("<svg\n", "")


def test_limits_are_named():
    with pytest.raises(RecordError, match="the limit is 50 levels"):
        drawing.svg(nested(51))
    with pytest.raises(RecordError, match="the limit is 3,000"):
        drawing.svg(Graph(tuple(Node(str(number), "a") for number in range(3001))))


def test_a_parse_is_drawn_in_the_order_of_its_words():
    tokens = [Token("Dogs", "dog", "NOUN", head=2, label="nsubj"), Token("bark", "bark", "VERB")]
    parse = Parse([*tokens, Token(".", ".", "PUNCT", head=2, label="punct")], "ud", "Dogs bark.")
    nodes = sorted(parts(parse, "node"), key=lambda node: sum(bounds(node)[::2]))
    assert list(map(texts, nodes)) == [["Dogs", "dog", "NOUN"], ["bark", "VERB"], [".", "PUNCT"]]
    assert list(map(texts, parts(parse, "edge"))) == [["nsubj"], ["punct"]]


def test_differences_are_marked_in_words_as_well_as_colour():
    before = read(
        "agt(eat.@entry.@past, boy)", "obj(eat, rice(icl>grain))", "man(eat, with)", "obj(with, spoon)"
    )
    after = read("aoj(eat.@entry.@not, boy)", "obj(eat, rice(icl>food))", "ins(eat, spoon)", "tim(eat, now)")
    assert marks(before, after) == {
        ("changed", "eat", "@entry", "− @past", "+ @not"),
        ("changed", "rice", "− icl>grain", "+ icl>food"),
        ("changed", "agt → aoj"),
        ("removed", "− with"),
        ("removed", "− man"),
        ("removed", "− obj"),
        ("added", "+ now"),
        ("added", "+ ins"),
        ("added", "+ tim"),
    }


def test_a_repeated_word_is_compared_with_its_own_counterpart():
    before = read("agt(see.@entry, dog:01)", "obj(see, dog:02)")
    after = read("obj(see.@entry, dog:01.@pl)", "agt(see, dog:02)")
    assert marks(before, after) == {("changed", "dog", "+ @pl")}


def test_a_lost_scope_is_marked():
    before = read("obj(say.@entry, :01)", "agt:01(go.@entry, she)")
    found = marks(before, read("obj(say.@entry, go)", "agt(go, she)"))
    assert {("removed", "− :01"), ("changed", "she", "was in :01")} <= found


def test_tree():
    graph = read(
        "aoj(want.@entry, boy.@def)",
        "obj(want, :01)",
        "agt:01(eat(icl>do).@entry, boy)",
        "agt(sing, boy)",
        "[W]",
        "oh",
        "[/W]",
    )
    assert replace(graph, text="A\x1b[0m text").tree().splitlines() == [
        "A [0m text",
        "want.@entry",
        "├─ aoj boy.@def",
        "│  └─ ←agt sing",
        "└─ obj :01",
        "   └─ eat(icl>do).@entry",
        "      └─ agt ↑boy",
        "oh",
    ]


def test_a_tree_may_be_deeper_than_the_stack():
    assert nested(1000).tree().endswith("└─ rain.@entry")


def test_a_doubtful_arc_is_marked_and_every_confidence_is_in_a_tooltip():
    arcs = tuple(
        Arc("mod", "0", id, confidence=chance) for id, chance in [("1", 0.42), ("2", 0.9), ("3", None)]
    )
    edges = parts(Graph(tuple(Node(id, "a") for id in "0123"), (), arcs), "edge")
    assert list(map(texts, edges)) == [["mod?"], ["mod"], ["mod"]]
    assert [edge.findtext("{*}title").partition("Confidence: ")[2] for edge in edges] == ["42%", "90%", ""]
