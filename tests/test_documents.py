"""Markdown, HTML, subtitles, tables, JSON Lines of text and translation files."""

import contextlib
import csv
import gzip
import io
import json
from pathlib import Path

import pytest
from commands import records, unlgen
from hypothesis import given, settings
from hypothesis import strategies as st
from parses import converter

from unlgen import UnlgenError, readers

SAMPLES = Path(__file__).parent.parent / "samples" / "formats"


def found(text, format, **options):
    return list(converter().records([io.StringIO(text)], format, **options))


def texts(text, format, **options):
    """Return each record's text, or its fault after an exclamation mark."""
    return [f"!{x.fault}" if x.fault else x.decode() for x in found(text, format, **options)]


def refusal(text, format, **options):
    with pytest.raises(UnlgenError) as raised:
        found(text, format, **options)
    return str(raised.value)


def tmx(*units):
    return f"<tmx><body>{''.join(f'<tu>{unit}</tu>' for unit in units)}</body></tmx>"


def tuv(lang, segment):
    return f'<tuv xml:lang="{lang}"><seg>{segment}</seg></tuv>'


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("# A title {#top}\nDogs *bark*. Cats ~~do~~ purr.", ["A title", "Dogs bark.", "Cats do purr."]),
        ("Tom &amp; Ann \\*left\\*.[^1]\n\n[^1]: It rained.", ["Tom & Ann *left*.", "It rained."]),
        ("Go.\n\n    code()\n\n~~~\nmore()\n~~~\n\n$$\nx = 1\n$$\n<!-- note -->", ["Go."]),
        ("Run `make`, `a.out` or `ls -l` now.", ["Run make, {a.out} or {code} now."]),
        ("It costs $5 and $10, or $x_1$.", ["It costs $5 and $10, or {x_1}."]),
        ("See [this][x] ![logo](a.png) page.\n\n[x]: http://example.org", ["See this page."]),
        ("| Name | Use |\n|---|---|\n| Saw | It cuts. |", ["Name", "Use", "Saw", "It cuts."]),
        ("- [x] Buy milk\n- Sell eggs\n  1. Count them", ["Buy milk", "Sell eggs", "Count them"]),
        ("+++\ndraft = true\n+++\n> [!NOTE]\n> Be calm.\n\n:::tip\nRest.\n:::", ["Be calm.", "Rest."]),
        ("---\nWe came.\n\n---\nWe left.", ["We came.", "We left."]),
        ('!!! note ""\n    Be calm.', ["Be calm."]),
        ("<div><p>Hello there.</p><script>x()</script></div>", ["Hello there."]),
        ("import {A,\n B} from './a';\n\nexport const x = 1\n\n{/* to do */}\n\n<A />\n\nGo.", ["Go."]),
        ('import tea from "the East" daily', ['import tea from "the East" daily']),
        ('<body hidden><div style="color: red; display:none">Preview</div>Go.</body>', ["Go."]),
    ],
)
def test_markdown(markdown, expected):
    assert texts(markdown, "markdown") == expected


def test_long_markdown_is_read_in_parts_and_nothing_is_lost_between_them():
    part = "Item {0} is [here][end].\n\n```\n\ncode\n\n```\n\n- Point {0}\n\n  Detail {0}\n"
    text = "\n".join(part.format(n) for n in range(2500)) + "\n[end]: /x\n"
    paragraphs = list(readers.records(io.StringIO(text), "markdown"))
    expected = [x for n in range(2500) for x in (f"Item {n} is here.", f"Point {n}", f"Detail {n}")]
    assert [x.body for x in paragraphs] == expected
    assert text.split("\n")[paragraphs[-1].line - 1] == "  Detail 2499"


@pytest.mark.parametrize(
    ("start", "each"), [("| | |\n|-|-|\n", "| {} | |\n"), ("\n\n", "- {}\n"), ("\n\n", "> {}\n>\n")]
)
def test_a_long_table_list_or_quotation_is_read_in_parts(start, each):
    rows = [f"Row {n} {'is long ' * 20}enough" for n in range(1000)]
    read = readers.records(io.StringIO(start + "".join(map(each.format, rows))), "markdown")
    step = each.count("\n")
    assert [(x.line, x.body) for x in read] == [(3 + step * n, row) for n, row in enumerate(rows)]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (
            "<title>Pets</title><h1>Dogs</h1>They <b>b</b>ark&nbsp;a lot&#33;",
            ["Pets", "Dogs", "They bark a lot!"],
        ),
        ("<p>Go.<style>p{}</style><script>a<b</script><pre>x = 1</pre><svg><text>y</text></svg>", ["Go."]),
        ("<P>One<P>Two<TABLE><TD>Three<TD>Four</TABLE>", ["One", "Two", "Three", "Four"]),
        ("Dear Ann,<br>We are<br/>well.", ["Dear Ann,", "We are well."]),
        ("<nav><a href=/>Home</a><a href=/a>About</a></nav>", ["Home", "About"]),
        ('It sank.<sup class="reference">[1]</sup><div hidden><div>No</div>No</div>', ["It sank."]),
        ("<![if !IE]>Hi.<![endif]><![x]>", ["Hi."]),
        ("Hi.<script>x(", ["Hi.", "!this <script> is never closed, so the rest is not read"]),
        ("Hi.<!-- Bye.", ["Hi.", "!this tag or comment is never closed, so the rest is not read"]),
    ],
)
def test_html(html, expected):
    assert texts(html, "html") == expected


def test_each_sentence_of_prose_knows_its_line_and_paragraph():
    html = '<h1>Pets</h1>\n<p>\nDogs <a\nhref="x">bark</a>.\nCats purr. Fish\nswim.'
    assert [(x.line, x.paragraph) for x in found(html, "html")] == [(1, 1), (3, 2), (5, 2), (5, 2)]


def test_a_page_on_one_line_may_pass_the_limit_for_a_record():
    html = ("<p>Dogs bark.</p><script>" + "x" * 1_000_000 + "</script>") * 11
    assert texts(html, "html") == ["Dogs bark."] * 11


def test_a_cue_is_one_record_with_its_times_and_speaker():
    vtt = "WEBVTT\n\nSTYLE\n::cue {}\n\nhi\n01:02.500 --> 01:04.000\n"
    vtt += "<v Ann>- Go &amp; see.\n- I <00:01.5>will.\n"
    [cue] = found(vtt, "vtt")
    assert (cue.body, cue.id, cue.line, cue.row) == ("Go & see. I will.", "hi", 7, 1)
    assert cue.fields == {"start": 62.5, "end": 64.0, "speaker": "Ann"}


def test_a_broken_cue_fails_alone_and_a_blank_line_may_be_missing():
    times = "00:00:01,000 --> 00:00:02,000"
    srt = f"1\n{times}\nOne\n2\n{times}\n42\n\n3\n00:01 --> x\nThree\n\n"
    srt += f"4\nFour\n\n5\n{times}\n\n6\n{times}\nSix"
    assert [text[:7] for text in texts(srt, "srt")] == ["One", "42", "!these ", "!a cue ", "", "Six"]


@pytest.mark.parametrize(
    "table",
    [
        'id,Text\na,"Yes, go."\nb,No.',
        "id;TEXT\r\na;Yes, go.\r\nb;No.\r\n",
        "sep=|\nid|text\na|Yes, go.\nb|No.",
        'Survey, spring\n,\nid, text ,\n\na, "Yes,\ngo.",\n,,\nid, text ,\nb,No.,\n',
        "Text\nid;text\na;Yes, go.\nb;No.",
        "id\ttext\na\tYes, go.\nb\tNo.",
    ],
)
def test_a_table_as_spreadsheets_save_it(table):
    rows = found(table, "csv", field="text", id_field="ID")
    assert [(x.id, x.body, x.row, x.fields) for x in rows] == [
        ("a", "Yes, go.", 1, None),
        ("b", "No.", 2, None),
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text('ab ,;"\n', min_size=1).map(lambda x: f"x{x}x"), min_size=1), st.sampled_from(",;\t"))
def test_any_cell_that_the_csv_module_writes_is_read_back(cells, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("n", "text"), *enumerate(cells)])
    rows = found(file.getvalue(), "csv", field="text")
    assert [row.body.split() for row in rows] == [cell.split() for cell in cells]


def test_a_bad_row_fails_alone():
    table = 'id,text\n1,"Open\n2,Fine\n3,Too, many\n4\n5,"Last"'
    assert [text[:13] for text in texts(table, "csv", field="text")] == [
        *("!a quote in t", "Fine", "!this row has", "!this row has", "Last")
    ]


def test_quotes_in_tsv_may_be_text():
    table = 'id\ttext\n1\t"Go," he said.\n2\t"We came.\n3\tWe left."\n4\t"Two\nlines"'
    assert texts(table, "tsv", field="text") == ['"Go," he said.', '"We came.', 'We left."', "Two lines"]


def test_one_column_keeps_its_commas_and_a_table_may_have_no_header():
    assert texts("text\nYes, go.\nNo, stay.\nWell, wait.", "csv", field="text")[0] == "Yes, go."
    [row] = found("Dogs bark.\tHunde bellen.", "tsv", field="1")
    assert (row.body, row.fields) == ("Dogs bark.", {"2": "Hunde bellen."})


@pytest.mark.parametrize(
    ("text", "format", "options", "message"),
    [
        (
            "Title\nid,body\n1,Hi",
            "csv",
            {},
            ':2: say which field holds the text, with --field. The choices are "id", "body"',
        ),
        ("id,body\n1,Hi", "csv", {"field": "bdy"}, 'did you mean "body"?'),
        ("id,body\n1,Hi", "csv", {"field": "body", "id_field": "key"}, '--id-field: there is no field "key"'),
        ("a,a\n1,Hi", "csv", {"field": "a"}, '2 columns are called "a"'),
        ('{"n": 1, "t": {"en": "Hi"}}', None, {}, 'The choices are "n", "t.en"'),
        ('{"t": {"en": "Hi"}}', "jsonl", {"field": "t"}, 'The choices are "t.en"'),
        ('[{"t": "Hi"}]', None, {"field": "t"}, "one JSON value"),
        ('[\n {\n  "t": "Hi"\n }\n]', None, {"field": "t"}, "one JSON value"),
        ("Hi.", "markdown", {"field": "t"}, "for csv, tsv and jsonl, not markdown"),
        (tmx(tuv("de-DE", "Ja") + tuv("fr", "Oui")), "tmx", {}, 'name one of "de", "fr" with --lang'),
        ("<xliff/>", "tmx", {}, "the outermost element is <xliff>"),
        ("<tmx>\n<body>\n</tmx>", "tmx", {}, ":3: the XML is broken: mismatched tag"),
        (
            '<!DOCTYPE tmx [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><tmx>&b;</tmx>',
            None,
            {},
            "declared entities",
        ),
        ("<xliff>" + "<group>" * 5000, None, {}, "nested too deeply"),
    ],
)
def test_what_cannot_be_read_is_named(text, format, options, message):
    assert message in refusal(text, format, **options)


def test_nesting_is_bounded_where_a_record_can_fail_alone():
    assert "nested too deeply" in texts("> " * 5000 + "Hi.\n\nBye.", "markdown")[0]
    assert texts("<div>" * 5000 + "Hi.", "html") == ["Hi."]
    deep = '{"t": "Hi.", "x": ' + "[" * 500 + "]" * 500 + "}"
    assert "nested too deeply" in texts(f'{{"t": "Go."}}\n{deep}', "jsonl", field="t")[1]


def test_json_lines_by_a_dotted_path():
    rows = [
        {"other": 1},
        {"ID": 7, "Turns": [{"a.b": "Dogs\nbark.", "who": "Ann"}]},
        {"turns": [{"a.b": None}]},
        {"turns": [{"a.b": 5}]},
        "text",
    ]
    read = found("\n".join(map(json.dumps, rows)), "jsonl", field="turns.0.a.b", id_field="id")
    assert [bool(x.fault) for x in read] == [True, False, True, True, True]
    assert (read[1].id, read[1].body, read[1].fields) == ("7", "Dogs bark.", {"Turns": [{"who": "Ann"}]})


def test_a_unit_gives_the_side_of_the_language():
    memory = tmx(
        tuv("KO-kr", "개가 짖는다.") + tuv("EN-us", 'Open <ph x="1">&lt;img&gt;</ph> <hi>now</hi>.'),
        tuv("ko", "안녕."),
    )
    assert texts(memory, "tmx") == ["Open {1} now.", '!this unit has no text in "en"']
    korean = next(readers.records(io.StringIO(memory), lang="ko"))
    assert (korean.body, korean.fields) == ("개가 짖는다.", {"EN-us": "Open {1} now."})


def test_xliff_2_joins_the_segments_of_a_unit():
    xliff = """<xliff version="2.0" srcLang="de" trgLang="en"><file><unit id="u">
    <segment><source>Geh.</source><target><pc id="1">Go</pc>.</target></segment>
    <ignorable><source> </source></ignorable>
    <segment><source>Nimm es.</source><target>Take <ph id="n"/>.</target></segment></unit></file></xliff>"""
    [unit] = found(xliff, None)
    assert (unit.id, unit.body, unit.fields) == ("u", "Go. Take {n}.", {"de": "Geh. Nimm es."})


def test_a_value_is_not_taken_for_the_header():
    assert texts("1\tDogs bark.\n2\tCats purr.", "tsv", field="2") == ["Dogs bark.", "Cats purr."]
    assert texts(",0,1\n0,Ja.,Yes.", "csv", field="1") == ["Yes."]
    for table in ("kind,body\ntext,Hi.\ntext,Bye.", "n,kind,body\n1,image,a.png\n2,text,Hi."):
        assert '"kind", "body"' in refusal(table, "csv", field="text")


def test_a_document_without_text_says_so():
    assert "no text was found" in unlgen("convert", "-", stdin="<html><script>go()</script></html>").stderr


def test_a_bad_byte_in_another_column_is_not_passed_on():
    table = io.BytesIO("text,name\nHi.,Zoë\nBye.,Ann".encode("cp1252"))
    assert [bool(graph.error) for graph in converter().convert_file(table, field="text")] == [True, False]


def test_a_bad_byte_costs_only_its_unit():
    data = tmx(tuv("en", "Café"), tuv("en", "Tea")).encode("cp1252")
    first, second = converter().convert_file(io.BytesIO(data))
    assert "--encoding" in first.error
    assert (second.text, second.error) == ("Tea", None)


def test_json_lines_say_where_a_record_came_from_and_what_else_its_row_held(tmp_path):
    path = tmp_path / "rows.CSV.gz"
    path.write_bytes(gzip.compress((SAMPLES / "rows.csv").read_bytes()))
    result = unlgen("convert", path, "--field", "Text", "--id-field", "id", "--to", "jsonl")
    record = records(result)[1]
    assert (record["id"], record["fields"]) == ("a2", {"topic": "post"})
    assert record["place"] == {"file": str(path), "line": 3, "row": 2}
    assert unlgen("convert", "-", "--to", "jsonl", stdin=result.stdout).stdout == result.stdout


def test_plain_text_names_its_file_among_several():
    def places(*arguments):
        return [record["place"] for record in records(unlgen("convert", *arguments, "--to", "jsonl"))]

    assert places(SAMPLES / "lines.txt")[1] == {"line": 2}
    assert places(SAMPLES / "lines.txt", SAMPLES / "page.md")[1]["file"] == str(SAMPLES / "lines.txt")


@pytest.mark.parametrize("placeholder", ["{count}", "%s", "%1$d", "{{name}}", "${x}", '<x id="1"/>'])
def test_a_placeholder_is_one_node(placeholder):
    unit = f"<trans-unit><source>We sent {placeholder} to Ann.</source></trans-unit>"
    xliff = f'<xliff><file source-language="en">{unit}</file></xliff>'
    [graph] = converter().convert_file(io.StringIO(xliff))
    word = "{1}" if placeholder.startswith("<") else placeholder
    assert {node.headword for node in graph.nodes} == {"we", "send", word, "Ann"}


@pytest.mark.filterwarnings("ignore:.*no text was found")
@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_a_damaged_document_gives_records_or_a_message(data):
    name, format = data.draw(st.sampled_from(_DAMAGED))
    text = (SAMPLES / name).read_text(encoding="utf-8")
    start = data.draw(st.integers(0, len(text)))
    junk = data.draw(st.text('<>&"\n\r\0-:,[]{}1 '), label="junk")
    damaged = text[:start] + junk + text[start + data.draw(st.integers(0, 30)) :]
    field = {"csv": "text", "tsv": "text", "jsonl": "translation.en"}.get(format)
    with contextlib.suppress(UnlgenError):
        lines = [record.line for record in readers.records(io.StringIO(damaged), format, field=field)]
        assert lines == sorted(lines)


_DAMAGED = [
    *[("page.md", "markdown"), ("page.html", "html"), ("cues.srt", "srt"), ("cues.vtt", "vtt")],
    *[("rows.csv", "csv"), ("rows.tsv", "tsv"), ("rows.jsonl", "jsonl")],
    *[("memory.tmx", "tmx"), ("units.xlf", "xliff")],
]


@pytest.mark.parametrize(
    ("name", "rows"),
    [("a.csv", "id,text\na,Hi.\n,Bye.\n"), ("a.jsonl", '{"id": "a", "text": "Hi."}\n\n{"text": "Bye."}\n')],
)
def test_a_row_without_its_id_gets_a_message(tmp_path, name, rows):
    (path := tmp_path / name).write_text(rows)
    result = unlgen("convert", path, "--field", "text", "--id-field", "id", "--to", "jsonl")
    assert [record["id"] for record in records(result)] == ["a", "2"]
    assert result.stderr.startswith(f'{path}:3: "id" is empty')


@pytest.mark.parametrize("saved", ["saved.unl", "saved.jsonl"])
def test_a_table_is_compared_with_graphs_on_either_side(tmp_path, saved):
    table, graphs, fields = SAMPLES / "rows.csv", tmp_path / saved, ("--field", "text", "--id-field", "id")
    unlgen("convert", table, *fields, "--uw", "bare", "-o", graphs)
    for first, second in ((table, graphs), (graphs, table)):
        same, other = (
            json.loads(unlgen("score", first, second, *fields, "--json", *more).stdout)["arcs"]["f1"]
            for more in (("--uw", "bare"), ())
        )
        assert same == 1 > other, "the saved graphs are read, and not made again from their text"
        drawn = unlgen("draw", first, "--against", second, *fields, "-o", tmp_path / "changes.html")
        assert drawn.exit_code == 0, drawn.stderr
