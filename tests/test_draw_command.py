from dataclasses import replace

import pytest
from click.testing import CliRunner
from graphs import CLAIM, nested, read

from unlgen import dumps
from unlgen.cli import main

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
        (["-o", "a.gif"], SAID, "must end in one of .svg, .png, .pdf, .tex, .dot, .html"),
        (["-o", "a.svg"], "", "no records to draw"),
        (["-o", "none/a.svg"], SAID, "no such folder"),
        (["--page", "a4"], SAID, "need a file to draw in"),
        (["--font", "Nonesuch", "-o", "a.png"], SAID, 'no installed font is called "Nonesuch"'),
        (["--stage", "srs"], SAID, "need a file to draw in"),
        (["--stage", "srs", "-o", "a.svg"], dumps([read(CLAIM)]), "has no srs stage"),
    ],
)
def test_unusable_calls_are_explained(draw, tmp_path, arguments, input, message):
    run = draw(*arguments, input=input)
    assert run.exit_code == 2
    assert message in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_against_refuses_records_that_are_out_of_step(draw, tmp_path):
    go, stay = (replace(read(f"agt({verb}.@entry, I)"), text=f"I {verb}.") for verb in ("go", "stay"))
    (tmp_path / "old.unl").write_text(dumps([go, stay]))
    run = draw("--against", "old.unl", "-o", "d.html", input=dumps([go, go]))
    assert run.exit_code == 2
    assert 'record 2 is "I stay." here, but "I go." in the input; --by-position' in run.stderr
    assert draw("--against", "old.unl", "--by-position", "-o", "d.html", input=dumps([go, go])).exit_code == 0

    (tmp_path / "old.unl").write_text(dumps([stay]))
    run = draw("--against", "old.unl", "-o", "d.svg", input=dumps([go]))
    assert (run.exit_code, "compared all the same" in run.stderr) == (0, True)


@pytest.mark.parametrize("stage", ["graph", "srs", "parse"])
def test_a_head_out_of_range_fails_alone_and_its_picture_says_where(draw, tmp_path, stage):
    (tmp_path / "in.conllu").write_text(SAID + SAID.replace("\t6\tcase", "\t60\tcase"))
    run = draw("in.conllu", "--stage", stage, "-o", "g.svg")
    assert (run.exit_code, "60" in run.stderr, "1 of 2 records failed" in run.stderr) == (1, True, True)
    picture = (tmp_path / "g-0002.svg").read_text("utf-8")
    assert "Ann said dogs bark at cats." in picture and "Error: in.conllu:1" in picture


@pytest.mark.parametrize("suffix", ["svg", "png", "pdf", "tex", "dot"])
def test_an_earlier_runs_files_go_and_nobody_elses(draw, tmp_path, suffix):
    def names():
        return sorted(file.stem for file in tmp_path.iterdir())

    draw("-o", f"g.{suffix}", input=SAID * 5)
    edited = tmp_path / f"g-0004.{suffix}"
    edited.write_bytes(b" " + edited.read_bytes())
    (tmp_path / f"g-0005.{suffix}").rename(tmp_path / f"g-2024.{suffix}")
    draw("-o", f"g-0009.{suffix}", input=SAID)

    run = draw("-o", f"g.{suffix}", input=SAID * 2)
    assert names() == ["g-0001", "g-0002", "g-0004", "g-0009", "g-2024"]
    assert f"left alone: g-0004.{suffix} and 2 more" in run.stderr

    kept = edited.read_bytes()
    run = draw("-o", f"g.{suffix}", input=SAID * 4)
    assert (run.exit_code, f"g-0004.{suffix}: " in run.stderr, edited.read_bytes()) == (2, True, kept)

    draw("-o", f"g.{suffix}", input=SAID)
    assert names() == ["g", "g-0004", "g-0009", "g-2024"]


@pytest.mark.parametrize("name", ["page.html", "paper.tex"])
def test_a_document_is_not_drawn_over(draw, tmp_path, name):
    (tmp_path / name).write_text("Years of work")
    assert draw("-o", name, input=SAID).exit_code == 2
    assert (tmp_path / name).read_text() == "Years of work"


@pytest.mark.parametrize(("name", "count"), [("g.png", 1), ("g.tex", 3), ("g.html", 3)])
def test_good_pictures_outlast_a_run_in_which_every_record_fails(draw, tmp_path, name, count):
    assert [draw("-o", name, input=SAID * count).exit_code for _ in range(2)] == [0, 0]
    good = {file: file.read_bytes() for file in tmp_path.iterdir()}
    run = draw("-o", name, input=BROKEN * count)
    assert (run.exit_code, "left as they were" in run.stderr) == (1, True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == good
