import pytest
from browser import chromium, watched_page
from click.testing import CliRunner
from graphs import CLAIM, nested, read

from unlgen import drawing, dumps
from unlgen.cli import main
from unlgen.graph import Arc, Graph, Node

SAID = """\
# text = Ann said dogs bark at cats.
1\tAnn\tAnn\tPROPN\tNNP\t_\t2\tnsubj\t_\t_
2\tsaid\tsay\tVERB\tVBD\t_\t0\troot\t_\t_
3\tdogs\tdog\tNOUN\tNNS\t_\t4\tnsubj\t_\t_
4\tbark\tbark\tVERB\tVBP\t_\t2\tccomp\t_\t_
5\tat\tat\tADP\tIN\t_\t6\tcase\t_\t_
6\tcats\tcat\tNOUN\tNNS\t_\t4\tobl\t_\tSpaceAfter=No
7\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_

"""
BROKEN = "1\tloop\tloop\tNOUN\tNN\t_\t1\tdep\t_\t_\n\n"
SCRIPT = "=SUM(A1) <script>alert(1)</script> c\\N &amp; $title <!-- records -->"


@pytest.fixture
def draw(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, input=None: CliRunner().invoke(
        main, ["draw", *arguments], input, catch_exceptions=False
    )


def test_text_is_drawn_in_the_format_of_the_name(draw, tmp_path):
    assert draw("-t", "Dogs bark.", "-o", "dogs.PNG").exit_code == 0
    assert (tmp_path / "dogs.PNG").read_bytes().startswith(b"\x89PNG")


def test_without_a_file_it_prints_trees(draw):
    assert (
        draw(input=dumps([read("agt(go.@entry, I)")] * 2)).stdout
        == "go.@entry\n└─ agt I\n\ngo.@entry\n└─ agt I\n"
    )


def test_many_records_give_numbered_files_and_a_failure_keeps_its_place(draw, tmp_path):
    run = draw("-o", "g.svg", input=SAID + BROKEN + SAID)
    assert run.exit_code == 1
    assert "1 of 3 records failed" in run.stderr
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == ["g-0001.svg", "g-0002.svg", "g-0003.svg"]
    assert ["Error:" in file.read_text("utf-8") for file in files] == [False, True, False]


def test_a_graph_too_deep_to_draw_fails_alone(draw, tmp_path):
    run = draw("-o", "all.html", input=dumps([nested(60), read(CLAIM)]))
    assert run.exit_code == 1
    assert ":1: the scopes are nested too deeply to draw" in run.stderr
    assert 'data-word="poem"' in (tmp_path / "all.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("stage", "expected"),
    [
        ("parse", ['data-relation="ccomp"', 'data-word="at"']),
        ("srs", ['data-relation="at"', 'data-key=":01"']),
    ],
)
def test_stages(draw, tmp_path, stage, expected):
    assert draw("--stage", stage, "-o", "s.svg", input=SAID).exit_code == 0
    svg = (tmp_path / "s.svg").read_text("utf-8")
    assert [part for part in [*expected, "Ann said dogs bark at cats."] if part not in svg] == []


def test_against_marks_differences_and_needs_as_many_records(draw, tmp_path):
    (tmp_path / "old.unl").write_text(dumps([read("aoj(go.@entry, I)")]))
    new = dumps([read("agt(go.@entry, I)")])
    assert draw("--against", "old.unl", "-o", "d.svg", input=new).exit_code == 0
    assert "aoj → agt" in (tmp_path / "d.svg").read_text("utf-8")
    run = draw("--against", "old.unl", "-o", "d.html", input=new * 2)
    assert (run.exit_code, run.stderr) == (2, "old.unl: this has fewer records than the input\n")
    assert not (tmp_path / "d.html").exists()


@pytest.mark.parametrize(
    ("arguments", "input", "message"),
    [
        (["-o", "a.gif"], SAID, "must end in one of .svg, .png, .pdf, .dot, .html"),
        (["-o", "a.svg"], "", "no records to draw"),
        (["-o", "none/a.svg"], SAID, "no such folder"),
        (["--stage", "srs"], SAID, "need a file to draw in"),
        (["--stage", "srs", "-o", "a.svg"], dumps([read(CLAIM)]), "has no srs stage"),
    ],
)
def test_unusable_calls_are_explained(draw, tmp_path, arguments, input, message):
    run = draw(*arguments, input=input)
    assert run.exit_code == 2
    assert message in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_report_stands_alone_and_is_searched_by_word_relation_and_rule(tmp_path):
    def graph(text, head, relation, dependent, rule):
        return Graph(
            (Node("1", head), Node("2", dependent)), (), (Arc(relation, "1", "2", None, rule),), text=text
        )

    graphs = [
        graph("Mice ate.", "eat", "agt", "mouse", "doer"),
        graph("Eat rice.", "eat", "obj", "rice", "done-to"),
        graph(SCRIPT, "<b>", "obj", "</noscript>", "doer"),
        Graph(text="???", error="no parse"),
    ]
    [report] = drawing.save(graphs, tmp_path / "report.html")
    with chromium() as browser, watched_page(browser) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())

        def found():
            return page.locator("article:not([hidden]) h2 [dir]").all_text_contents()

        assert found() == ["Mice ate.", "Eat rice.", SCRIPT, "???"]
        page.get_by_label("Word").fill("EAT")
        assert found() == ["Mice ate.", "Eat rice."]
        page.select_option("[name=relation]", "obj")
        assert found() == ["Eat rice."]
        page.wait_for_selector("article:not([hidden]) svg")
        assert page.locator("article:not([hidden]) .lit").count() == 2
        page.get_by_label("Word").fill("")
        page.select_option("[name=rule]", "doer")
        assert found() == [SCRIPT]
        page.wait_for_selector("article:not([hidden]) svg")
        assert page.locator("article:not([hidden]) .node text").all_text_contents() == ["<b>", "</noscript>"]
        assert page.locator("output").text_content() == "1 of 4"
        page.goto("about:blank")
        page.goto(report.as_uri())
        page.select_option("[name=kind]", "failed")
        assert found() == ["???"]
        assert set(requests) == {report.as_uri()}
