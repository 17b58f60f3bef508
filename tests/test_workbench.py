"""The workbench's server. Its page has tests of its own."""

import json
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest
from commands import unlgen as command
from workbench import RULE, SENTENCE, SPOON, serving

import unlgen

PROSE = (
    "Mary met John in Paris on the first of May. They walked along the Seine towards Notre Dame. Later "
    "John bought a newspaper. Mary read it in a small cafe near the old Gare du Nord. It rained."
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("rules")) as server:
        yield server


@pytest.fixture
def rule_file(server):
    with server.own_files() as folder:
        yield folder / "mine.yaml"


def test_convert_gives_records_and_text(server):
    status, answer = server.send("/api/convert", {"text": f"{SENTENCE} Dogs bark.", "uw": "bare"})
    graphs = list(unlgen.Converter(uw="bare").convert_text(f"{SENTENCE} Dogs bark."))
    assert (status, answer["output"]) == (200, unlgen.dumps(graphs))
    assert answer["records"] == list(map(json.loads, unlgen.dumps(graphs, "jsonl").splitlines()))
    assert "{eats, with, spoon}" in server.send("/api/convert", {"text": SPOON, "to": "srs"})[1]["output"]


def test_a_failed_record_keeps_its_place(server):
    text = f"{SPOON}\n1\tloop\tloop\tNOUN\tNN\t_\t1\tdep\t_\t_\n\n{SPOON}"
    status, answer = server.send("/api/convert", {"text": text})
    assert (status, [bool(record["error"]) for record in answer["records"]]) == (200, [False, True, False])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "text: Field required"),
        ({"text": "a", "language": "en"}, "language: Extra inputs"),
        ({"text": "a", "format": "conlu"}, 'did you mean "conllu"'),
        ({"text": "a", "lang": "../en"}, 'no language "../en"'),
        ({"text": "a", "to": "gif"}, 'unknown output format "gif"'),
        ("{", "JSON"),
    ],
)
def test_a_bad_request_is_explained(server, body, message):
    status, answer = server.send("/api/convert", body)
    assert status == 422
    assert message in answer["detail"]


def test_guards(server):
    assert server.send("/api/convert", {"text": "a"}, Host="elsewhere.example")[0] == 400
    assert server.send("/", Host=f"localhost:{server.port}")[0] == 200
    assert server.send("/api/convert", "{}", Content_Length="1000001")[0] == 413
    # A form on another site can send plain text without asking first, but not JSON.
    status, answer = server.send("/api/convert", {"text": "a"}, Content_Type="text/plain")
    assert (status, "application/json" in answer["detail"]) == (422, True)


def test_openapi_describes_the_public_call(server):
    description = server.send("/openapi.json")[1]
    assert list(description["paths"]) == ["/api/convert"]
    schemas = description["components"]["schemas"]
    assert schemas["ConvertRequest"]["required"] == ["text"]
    assert {"nodes", "arcs", "error"} <= set(schemas["GraphRecord"]["properties"])


def test_the_first_sentence_is_an_example_of_your_own_rules(server, rule_file):
    built_in = server.send("/api/example?lang=en")[1]
    rule_file.write_text(RULE % ("spoon", "met") + "  examples: Stir with a spoon. => met(stir, spoon)")
    assert json.loads(server.send("/api/example?lang=en")[1]) == "Stir with a spoon." != json.loads(built_in)


def test_twenty_clients_get_their_own_answers(server):
    texts = [f"The boy ate {number} apples." for number in range(2, 22)]
    with ThreadPoolExecutor(20) as clients:
        views = list(clients.map(lambda text: server.send("/api/view", {"text": text})[1], texts))
    for number, (text, view) in enumerate(zip(texts, views, strict=True), 2):
        assert "\n".join(view["unl"]) == str(unlgen.convert(text))
        assert f'data-word="{number}"' in view["svg"]


def test_a_port_in_use_is_explained(server):
    command = [sys.executable, "-m", "unlgen", "serve", "--port", str(server.port)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr.startswith(f"cannot listen on 127.0.0.1:{server.port}")) == (2, True)


@pytest.mark.parametrize(("width", "newline"), [(80, "\n"), (42, "\r\n"), (140, "\n")])
def test_pasted_prose_gives_what_the_command_does(server, width, newline):
    text = newline.join(textwrap.wrap(PROSE, width))
    answer = server.send("/api/convert", {"text": text})[1]
    assert [record["text"] for record in answer["records"]] == PROSE.replace(". ", ".\n").split("\n")
    assert answer["output"] == command("convert", "-t", text).stdout
    assert server.send("/api/view", {"text": text})[1]["count"] == 5


@pytest.mark.parametrize(
    ("last", "bracket"),
    [
        ("  then: [", "["),
        ("  then: [a,", "["),
        ("  when: {lemma: [a,", "["),
        ("  when: {a: [b],", "{"),
        ("  a: [b", "["),
    ],
)
@pytest.mark.parametrize("ending", ["", "\n", "\r\n\r\n"])
def test_a_bracket_left_open_on_the_last_line_is_named(server, rule_file, last, bracket, ending):
    rule_file.write_bytes(f"- id: mine\n{last}{ending}".encode())
    status, answer = server.send("/api/convert", {"text": "a"})
    assert status == 422
    assert f'mine.yaml:2: the "{bracket}" on line 2 is not closed' in answer["detail"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("terms.csv", "term,part of speech,UW\nspoon,NOUN,spork(icl>tool)\n", "spork(icl>tool)"),
        ("terms.TSV", "term\tpart of speech\tUW\nspoon\tNOUN\tladle(icl>tool)\n", "ladle(icl>tool)"),
        ("fixed.conllu", SPOON.replace("2\tobl", "3\tnmod"), "(rice"),
    ],
)
def test_a_saved_glossary_or_correction_is_noticed(server, rule_file, name, content, expected):
    def last_arc():
        return server.send("/api/view", {"text": "John eats rice with a spoon."})[1]["unl"][-1]

    version = server.send("/api/version")[1]
    assert expected not in last_arc()
    rule_file.with_name(name).write_text(content)
    assert server.send("/api/version")[1] != version
    assert expected in last_arc()


@pytest.mark.parametrize(
    ("edit", "heads"),
    [
        ({"word": 6, "form": "spoon", "head": 3}, [2, 0, 2, 6, 6, 3, 2]),
        ({"word": 6, "form": "spoon", "head": 4}, [2, 0, 2, 2, 6, 4, 2]),
        ({"word": 3, "form": "rice", "head": 0}, [2, 3, 0, 6, 6, 2, 2]),
        ({"word": 2, "form": "eats", "head": 1}, [0, 1, 2, 6, 6, 2, 2]),
    ],
)
def test_a_corrected_parse_stays_a_tree(server, edit, heads):
    view = server.send("/api/view", {"text": SPOON, "edits": [edit]})[1]
    assert ([token["head"] for token in view["tokens"]], view["problem"]) == (heads, "")
    assert [token["label"] == "root" for token in view["tokens"]] == [not head for head in heads]


def test_a_parse_that_fails_can_be_mended_but_not_at_the_wrong_word(server):
    text, edit = SPOON.replace("6\tcase", "60\tcase"), {"word": 4, "form": "with", "head": 6}
    assert "60" in server.send("/api/view", {"text": text})[1]["problem"]
    assert server.send("/api/view", {"text": text, "edits": [edit]})[1]["problem"] == ""
    status, answer = server.send("/api/view", {"text": text, "edits": [edit | {"word": 9}]})
    assert (status, "undo" in answer["detail"]) == (422, True)


def test_copied_cases_pass_alone_and_together_in_their_language_and_rules(server, rule_file, tmp_path):
    rule_file.write_text("- {id: mine, doc: Mine., when: {function: OBJ}, then: 'ben(head, dependent)'}")
    texts = ["학생이 밥을 먹었다.", "소년이 책을 읽었다."]
    cases = [server.send("/api/case", {"text": text, "lang": "ko"})[1] for text in texts]
    assert "ben(" in cases[0]
    (tmp_path / "one.cases").write_text(cases[0], "utf-8")
    (tmp_path / "both.cases").write_text("\n".join(cases), "utf-8")
    assert command("test", tmp_path).exit_code == 0

    (tmp_path / "both.cases").write_text(f"> Dogs bark.\n\n{cases[0]}", "utf-8")
    assert "move this line before the first case" in command("test", tmp_path).stderr
