"""The HTML report, in a real browser."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from browser import chromium, watched_page
from commands import conllu, unlgen
from graphs import read
from test_picture_layout import LONG

from unlgen import Converter, authoring, drawing
from unlgen.drawing.figure import graph_figure
from unlgen.graph import Arc, Graph, Node

SCRIPT = "=SUM(A1) <script>alert(1)</script> c\\N &amp; $title <!-- records --> it's"


def pair(text, head, relation, dependent, rule=None):
    """`head` and `dependent` are a headword, or a headword and its form in the text."""

    def node(id, word):
        headword, _, form = word.partition(" ")
        start = text.find(form or headword)
        return Node(id, headword, span=(start, start + len(form or headword)) if start >= 0 else None)

    return Graph(
        (node("1", head), node("2", dependent)), (), (Arc(relation, "1", "2", None, rule),), text=text
    )


GRAPHS = [
    pair("😀 Mice ate.", "eat ate", "agt", "mouse Mice", "doer"),
    pair("Eat rice.", "eat Eat", "obj", "rice", "done-to"),
    pair(SCRIPT, "<b>", "obj", "</noscript>", "doer"),
    pair("The wars ended.", "end ended", "obj", "war wars"),
    pair("Software warmed toward it.", "warm warmed", "obj", "software Software"),
    pair("학교에서 놀았다", "play 놀았다", "plc", "school 학교"),
    Graph(text="???", error="no parse"),
]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser):
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def opened(tab, tmp_path):
    def open_report(subjects=None):
        if subjects:
            drawing.save(subjects, tmp_path / "report.html")
        tab.goto((tmp_path / "report.html").as_uri())
        return tab

    tab.set_viewport_size({"width": 800, "height": 700})
    tab.emulate_media(media="screen", color_scheme="light")
    return open_report


@pytest.fixture(scope="module")
def long_graphs():
    return list(Converter().convert_lines(LONG))


def found(page):
    return page.locator("article:not([hidden]) h2").all_text_contents()


def lit(page):
    """Return the lit words of the sentences, and the lit nodes and arcs."""
    page.wait_for_function("!document.querySelector('article:not([hidden]) noscript')")
    parts = page.locator("article:not([hidden]) .lit > text:first-of-type")
    return page.locator("article:not([hidden]) mark").all_text_contents(), parts.all_text_contents()


def test_a_report_stands_alone_and_is_searched_by_word_relation_and_rule(opened, tab):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    page = opened(GRAPHS)
    assert found(page) == [graph.text for graph in GRAPHS]
    page.get_by_label("Word").fill("EAT")
    assert found(page) == ["😀 Mice ate.", "Eat rice."]
    page.select_option("[name=relation]", "obj")
    assert lit(page) == (["Eat"], ["eat", "obj"])
    page.get_by_label("Word").fill("")
    page.select_option("[name=rule]", "doer")
    assert (found(page), lit(page)) == ([SCRIPT], ([], ["obj"]))
    assert page.locator("article:not([hidden]) .node text").all_text_contents() == ["<b>", "</noscript>"]
    assert page.locator("output").text_content() == "1 of 7"
    assert len(requests) == 1


def test_a_search_finds_whole_words_in_any_form_and_lights_them(opened):
    page = opened(GRAPHS)
    for query, expected in {
        "war": (["wars"], ["war"]),
        "war*": (["wars", "warmed"], ["war", "warm"]),
        "ate": (["ate"], ["eat"]),
        "mouse": (["Mice"], ["mouse"]),
        "the  wars": (["The wars"], ["war"]),
        "학교": (["학교"], ["school"]),
        "학교에서": (["학교에서"], ["school"]),
        "SUM(": (["SUM("], []),
        "ward": ([], []),
    }.items():
        page.get_by_label("Word").fill(query)
        assert lit(page) == expected
    assert page.get_by_text("No record matches").is_visible()


def test_after_back_the_filters_shown_are_those_applied(opened):
    page = opened(GRAPHS)
    page.select_option("[name=relation]", "agt")
    page.goto("about:blank")
    page.go_back()
    assert (page.input_value("[name=relation]"), found(page)) == ("agt", ["😀 Mice ate."])


def test_every_rule_that_fired_can_be_chosen(opened, tmp_path):
    unlgen("draw", "-t", f"{LONG[1]} Dogs bark.", "-o", tmp_path / "report.html")
    why = authoring.explain(Converter(), LONG[1], near=False)
    simple = {reason.rule.id for reason in authoring.explain(Converter(), "Dogs bark.", near=False).structure}
    structure = {reason.rule.id for reason in why.structure}
    page = opened()
    offered = page.locator("[name=rule] option").evaluate_all("all => all.map(option => option.value)")
    assert structure | {arc.rule for arc in why.graph.arcs} <= set(offered)
    page.select_option("[name=rule]", min(structure - simple))
    assert found(page) == [LONG[1]]


def test_a_changed_arc_is_found_by_either_relation(opened):
    page = opened([drawing.compare(read("agt(go, she)"), read("aoj(go, she)")), read("obj(a, b)")])
    for relation in ("agt", "aoj"):
        page.select_option("[name=relation]", relation)
        assert lit(page) == ([], ["agt → aoj"])


def test_a_failed_record_shows_its_file_line_and_sentence(opened, tmp_path):
    good = conllu("Dogs dog NOUN NNS 2 nsubj", "bark bark VERB VBP 0 root")
    (tmp_path / "in.conllu").write_text(good + "# text = Cats purr\n" + good.replace("\t2\t", "\tx\t"))
    assert unlgen("draw", tmp_path / "in.conllu", "-o", tmp_path / "report.html").exit_code == 1
    page = opened()
    page.select_option("[name=kind]", "failed")
    assert found(page) == ["Cats purr"]
    assert re.search(r"in\.conllu:[45]: ", page.locator(".error").text_content())


def test_the_matches_of_a_search_can_be_lit(opened):
    graph = GRAPHS[1]
    page = opened([graph_figure(graph).lighting([graph.nodes[1], *graph.arcs])])
    page.wait_for_selector("figure svg")
    yellow = page.locator(f"g:has(> rect[fill='{drawing.theme.LIGHT}']) > text")
    assert yellow.all_text_contents() == ["rice", "obj"]


def test_on_a_phone_pictures_fit_until_they_are_pressed(opened, long_graphs):
    page = opened(long_graphs[:1])
    page.set_viewport_size({"width": 360, "height": 700})
    page.wait_for_selector("figure svg")
    overflow = (
        "[document.documentElement, document.querySelector('figure')].map(x => x.scrollWidth > x.clientWidth)"
    )
    assert page.evaluate(overflow) == [False, False]
    page.click("figure")
    assert page.evaluate(overflow) == [False, True]


def test_the_dark_theme_reaches_the_pictures_but_not_paper(opened):
    page = opened(GRAPHS[:1])
    page.wait_for_selector("figure svg")

    def are_light():
        styles = [
            ("article", "backgroundColor"),
            ("h2", "color"),
            (".node rect", "fill"),
            (".node text", "fill"),
        ]
        colours = [page.eval_on_selector(part, f"x => getComputedStyle(x).{name}") for part, name in styles]
        return [int(re.findall(r"\d+", colour)[1]) > 128 for colour in colours]

    page.emulate_media(color_scheme="dark")
    assert are_light() == [False, True, False, True]
    page.emulate_media(media="print")
    assert are_light() == [True, False, True, False]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext on PATH")
def test_printing_keeps_each_picture_whole_and_with_its_sentence(opened):
    def graph(number, width, depth):
        nodes = [Node(f"{x}.{y}", f"w{number}x{x}y{y}") for x in range(width) for y in range(depth)]
        arcs = [
            Arc("mod", f"{x}.{y - 1}" if y else "0.0", f"{x}.{y}") for x in range(width) for y in range(depth)
        ]
        return Graph(tuple(nodes), (), tuple(arcs[1:]), text=f"sentence{number} " + "and so on " * 4 * depth)

    graphs = [graph(*each) for each in [(1, 2, 2), (2, 14, 3), (3, 1, 30), (4, 3, 4), (5, 3, 5), (6, 20, 1)]]
    page = opened(graphs)
    page.emulate_media(media="null")
    pdf = page.pdf(format="A4")
    sheets = (
        subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode().split("\f")
    )
    for each in graphs:
        [sheet] = [sheet for sheet in sheets if each.text.split()[0] in sheet]
        assert [node.headword for node in each.nodes if node.headword not in sheet] == []


def test_records_show_their_confidence_and_can_be_chosen_by_it(opened):
    sure, unsure = (
        replace(graph, arcs=(graph.arcs[0]._replace(confidence=chance),), confidence=chance)
        for graph, chance in zip(GRAPHS, (0.95, 0.4), strict=False)
    )
    page = opened([sure, unsure])
    page.select_option("[name=kind]", "doubtful")
    assert found(page) == [unsure.text]
    assert "confidence 40%" in page.locator("article:not([hidden]) .facts").text_content()
