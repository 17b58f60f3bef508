"""Users' text in PDF and TeX, and the fonts that it needs."""

import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from graphs import CLAIM, read

from unlgen import drawing, dumps
from unlgen.errors import UnlgenError
from unlgen.graph import Arc, Graph, Node

SPECIAL = ["100%", "R&D", "#1", "$5", "{a}", "a\\b", "c\\", "\\\\input", "<b>", '"x"', "a|b", "a--b", "&amp;"]
SCRIPTS = ["학교에서", "ကျောင်းသား", "المدرسة", "Ελλάδα", "x_y^z~", "café", "Łódź"]
ARABIC = "BBC نشرت الخبر أمس"


def star(words, text=""):
    nodes = tuple(Node(str(number), word) for number, word in enumerate(words))
    return Graph(nodes, (), tuple(Arc("mod", "0", node.id) for node in nodes[1:]), "0", text=text)


def run(program, *arguments, **options):
    if not shutil.which(program):
        pytest.skip(f"needs {program} on PATH")
    done = subprocess.run([program, *arguments], capture_output=True, timeout=120, **options)
    assert done.returncode == 0, done.stdout[-1500:]
    return done.stdout


def pdflatex(file):
    run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", file.name, cwd=file.parent)
    assert "Missing character" not in file.with_suffix(".log").read_text("latin-1")
    return file.with_suffix(".pdf").read_bytes()


def words_in(pdf):
    """Return where each word of a PDF starts."""
    page = ElementTree.fromstring(run("pdftotext", "-bbox", "-", "-", input=pdf))
    return {re.sub("[\u200e\u200f]", "", x.text): float(x.get("xMin")) for x in page.iterfind(".//{*}word")}


def ink(pdf):
    """Return, for each eighth of a page's width, the share of its dark pixels."""
    _, size, _, pixels = run("pdftoppm", "-gray", "-r", "150", input=pdf).split(b"\n", 3)
    width = int(size.split()[0])
    dark = [8 * (index % width) // width for index, grey in enumerate(pixels) if grey < 128]
    return [dark.count(part) / len(dark) for part in range(8)]


def test_a_pdf_holds_text_as_typed():
    assert set(SPECIAL) <= words_in(drawing.picture(star(SPECIAL), "pdf")).keys()


def test_tex_compiles_alone_whatever_the_text(tmp_path):
    graph = star(SPECIAL + SCRIPTS, " ".join(SPECIAL + SCRIPTS))
    [file] = drawing.save([graph], tmp_path / "graph.tex", page="6.5x9in")
    pdf = pdflatex(file)
    assert {*SPECIAL, "mod"} - {"a--b"} <= words_in(pdf).keys()
    facts = run("pdfinfo", "-", input=pdf).decode()
    width, height = map(float, re.search(r"([\d.]+) x ([\d.]+) pts", facts).groups())
    assert re.search(r"Pages: +1\n", facts) and width < 468.1 and height < 648.1


def test_a_paper_can_input_several_pictures(tmp_path):
    drawing.save(
        [read(CLAIM), drawing.compare(read("agt(go, she)"), read("aoj(go, she)"))], tmp_path / "g.tex"
    )
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{tikz}\begin{document} Before"
        r"\begin{figure}\centering\input{g-0001}\caption{One}\end{figure} \input{g-0002} After\end{document}"
    )
    assert {"Before", "claim", "aoj", "One", "After"} <= words_in(pdflatex(tmp_path / "paper.tex")).keys()


@pytest.mark.parametrize("text", [ARABIC, "ولد عام 1984 (في Paris) ومات", "ကျောင်းသား 학교에서 x"])
def test_tex_draws_other_scripts_as_a_pdf_does(tmp_path, text):
    [file] = drawing.save([Graph(text=text, nodes=(Node("1", "학"),))], tmp_path / "graph.tex")
    expected = drawing.picture(Graph(text=text, nodes=(Node("1", "학"),)), "pdf")
    assert ink(pdflatex(file)) == pytest.approx(ink(expected), abs=0.025)


@pytest.mark.parametrize("text", [ARABIC, "كتب الولد الدرس " * 5 + ARABIC.replace("أمس", "CNN " * 2) * 4])
def test_every_line_of_an_arabic_caption_runs_from_right_to_left(text):
    lines = ElementTree.fromstring(drawing.svg(star(["a"], text))).findall("{*}text")
    assert {line.get("direction") for line in lines} == {"rtl"}


def test_a_latin_word_that_starts_an_arabic_caption_stands_on_the_right():
    words = words_in(drawing.picture(star(["a"], ARABIC), "pdf"))
    assert max(words, key=words.get) == "BBC"
    words = words_in(drawing.picture(star(["a"], "BBC wrote نشرت here"), "pdf"))
    assert words["BBC"] < words["wrote"] < words["here"]


@pytest.mark.parametrize("draw", [drawing.svg, drawing.dot])
def test_an_unknown_font_is_an_error(draw):
    with pytest.raises(
        UnlgenError, match='no installed font is called "Noto Serf"; did you mean "Noto Serif"'
    ):
        draw(read(CLAIM), font="Noto Serf")
    with pytest.raises(UnlgenError, match="no installed font"):
        draw(read(CLAIM), font='a" onload="b')
    assert "Noto Serif" in draw(read(CLAIM), font="noto serif")


@pytest.mark.parametrize(("name", "status"), [("g.png", 1), ("g.tex", 1), ("g.html", 0)])
def test_without_noto_the_fonts_to_install_are_named(tmp_path, name, status):
    fonts = tmp_path / "fonts"
    fonts.mkdir()
    shutil.copy(run("fc-match", "--format", "%{file}", "DejaVu Sans").decode(), fonts)
    settings = tmp_path / "fonts.conf"
    settings.write_text(f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>")
    done = subprocess.run(
        [sys.executable, "-m", "unlgen", "draw", "-o", name],
        input=dumps([star(["go", "school"], text) for text in ("Go to school.", "학교에 가라", "ကျောင်းသွား")]),
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env=os.environ | {"FONTCONFIG_FILE": str(settings)},
    )
    assert done.returncode == status
    assert re.findall("install (Noto.*)", done.stderr) == [
        "Noto Sans CJK (on Debian, fonts-noto-cjk)",
        "Noto Sans Myanmar (on Debian, fonts-noto-core)",
    ]
