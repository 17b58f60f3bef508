import http.client
import io
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import pytest
from browser import chromium, watched_page
from commands import conllu

import unlgen
from unlgen import authoring

pytest.importorskip("fastapi", reason="needs the serve extra")
expect = pytest.importorskip("playwright.sync_api", reason="needs the test extra").expect
expect.set_options(timeout=20_000)

SENTENCE = "The boy ate the apples."
SPOON = """\
# text = John eats rice with a spoon.
1\tJohn\tJohn\tPROPN\tNNP\t_\t2\tnsubj\t_\t_
2\teats\teat\tVERB\tVBZ\t_\t0\troot\t_\t_
3\trice\trice\tNOUN\tNN\t_\t2\tobj\t_\t_
4\twith\twith\tADP\tIN\t_\t6\tcase\t_\t_
5\ta\ta\tDET\tDT\t_\t6\tdet\t_\t_
6\tspoon\tspoon\tNOUN\tNN\t_\t2\tobl\t_\tSpaceAfter=No
7\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_
"""
RULE = """\
- id: my-with
  doc: My own reading.
  when: {marker: with, dependent: {lemma: %s}}
  then: %s(head, dependent)
"""


class Server(NamedTuple):
    port: int
    folder: object

    def send(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        content = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Content-Type": "application/json"} | {k.replace("_", "-"): v for k, v in headers.items()}
        connection.request("GET" if body is None else "POST", path, content, headers)
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        return response.status, json.loads(answer) if answer.startswith(b"{") else answer.decode()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    command = [sys.executable, "-m", "unlgen", "serve", "--port", "0", "--rules", "."]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as process:
        try:
            yield Server(int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]), folder)
        finally:
            process.terminate()
    assert list(folder.iterdir()) == []


@pytest.fixture
def rule_file(server):
    yield server.folder / "mine.yaml"
    (server.folder / "mine.yaml").unlink()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, server):
    """The workbench, showing SPOON. It must ask nothing of any other server."""
    address, requests = f"http://127.0.0.1:{server.port}/", []
    with watched_page(browser, permissions=["clipboard-read", "clipboard-write"]) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        page.wait_for_selector("#canvas svg")
        page.fill("#input", SPOON)
        expect(page.locator("#sentence")).to_have_text("John eats rice with a spoon.")
        yield page
    assert [url for url in requests if not url.removeprefix("blob:").startswith(address)] == []


def copied(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#status")).to_have_text(re.compile(f"{button[-4:]} copied", re.IGNORECASE))
    return page.evaluate("navigator.clipboard.readText()")


def camera(page):
    transform = page.locator("#canvas svg").evaluate("svg => svg.style.transform")
    return [float(number) for number in re.findall(r"-?[\d.]+", transform)]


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


def test_every_stage_is_shown_and_can_be_inspected(page):
    expect(page.locator("#parse")).to_contain_text("nsubj")
    expect(page.locator("#entries")).to_contain_text("SUBJ of eat")
    expect(page.locator("#srs")).to_contain_text("{eats, with, spoon}")
    expect(page.locator("#unl")).to_contain_text("ins(eat")

    page.hover("#canvas [data-word=eat]")
    expect(page.locator("#sentence .lit")).to_have_text(["eats"])

    page.click("#canvas [data-relation=ins] text")
    rule = next(
        arc.rule
        for arc in next(unlgen.Converter().convert_file(io.StringIO(SPOON))).arcs
        if arc.relation == "ins"
    )
    expect(page.locator("#inspector .chosen code")).to_have_text(rule)
    expect(page.locator("#inspector .chosen .place")).to_have_text(re.compile(r"\.yaml:\d+$"))

    page.click("#inspector .chosen .place")
    expect(page.locator("#inspector .chosen pre")).to_contain_text(f"- id: {rule}")

    page.locator("#sentence").get_by_text("spoon").click()
    expect(page.locator("#inspector .entry").first).to_contain_text("spoon (NOUN)")


def test_saving_a_rule_redraws_the_graph_with_the_change_marked(page, rule_file):
    rule_file.write_text(RULE % ("spoon", "met"))
    expect(page.locator("#canvas [data-change=changed]")).to_have_attribute("data-was", "ins")
    expect(page.locator("#changes")).to_contain_text("ins(eat, spoon) -> met(eat, spoon)")
    expect(page.locator("#legend li")).to_have_text(["added", "removed", "changed"])

    rule_file.write_text(RULE % ("spoon", "mett"))
    expect(page.locator("#problem")).to_have_text(re.compile(r"mine\.yaml:4: .*mett"))
    expect(page.locator("#canvas [data-word=spoon]")).to_be_visible()

    rule_file.write_text(RULE % ("fork", "met"))
    expect(page.locator("#canvas [data-change=changed]")).to_have_attribute("data-was", "met")
    expect(page.locator("#problem")).to_be_hidden()

    page.get_by_role("button", name="Clear marks").click()
    page.click("#canvas [data-relation=ins] text")
    expect(page.locator("#inspector .card", has_text="my-with").locator(".failed")).to_contain_text("fork")


def test_a_word_of_another_language_has_its_own_entry_and_direction(page):
    page.fill("#input", conllu("كتب كتب VERB _ 0 root", "الولد ولد NOUN _ 1 nsubj"))
    page.select_option("[name=lang]", "ar")
    page.click("#canvas [data-word=boy]")
    expect(page.locator("#inspector .entry").first).to_contain_text("boy (NOUN)")
    expect(page.locator("#inspector details .entry")).to_contain_text("ولد (NOUN)")
    first, second = (word.bounding_box()["x"] for word in page.locator("#parse g").all())
    assert first > second


def test_a_link_restores_the_view(page):
    page.fill("#input", f"Dogs bark. {SENTENCE}")
    page.select_option("[name=uw]", "bare")
    page.get_by_label("Next record").click()
    expect(page.locator("#sentence")).to_have_text(SENTENCE)
    page.click("#canvas [data-word=apple]")
    fitted = camera(page)
    page.mouse.down()
    page.mouse.move(600, 300, steps=3)
    page.mouse.up()
    assert camera(page)[:2] != fitted[:2]
    page.get_by_label("Zoom out").click()
    moved, link = camera(page), copied(page, "Copy link")
    assert moved[2] < fitted[2]

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#position")).to_have_text("2 of 2")
    expect(page.locator("#inspector h3")).to_have_text("apple.@def.@pl")
    assert camera(page) == pytest.approx(moved, abs=0.01)


def test_downloads_and_a_copied_case_that_passes(page, tmp_path):
    for format, start in {"SVG": b"<svg", "PNG": b"\x89PNG", "PDF": b"%PDF", "UNL": b"[S:1]"}.items():
        with page.expect_download() as download:
            page.get_by_role("button", name=format, exact=True).click()
        assert download.value.path().read_bytes().startswith(start)

    case = copied(page, "Copy as case")
    assert "ins(eat, spoon)" in case
    (tmp_path / "copied.cases").write_text(case)
    [outcome] = authoring.run_suites(authoring.read_suites([tmp_path]), unlgen.Converter())
    assert (outcome.status, outcome.case.format) == ("passed", "conllu")


def test_the_keyboard_and_a_narrow_window_are_enough(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator("#canvas .edge:focus").count():
            break
    page.keyboard.press("Enter")
    expect(page.locator("#inspector .chosen")).to_be_visible()
    left, _, scale = camera(page)
    page.keyboard.press("ArrowLeft")
    assert camera(page)[0] > left
    page.keyboard.press("+")
    assert camera(page)[2] > scale


def test_text_stays_text_and_errors_are_shown(page):
    text = "😀 He typed c\\N, <b>x</b> &amp; <script>alert(1)</script>"
    page.select_option("[name=format]", "lines")
    page.fill("#input", text)
    expect(page.locator("#sentence")).to_have_text(text)
    assert "typed" in page.locator("#sentence span").all_text_contents()
    assert page.locator("main b, main script").count() == 0

    page.select_option("[name=format]", "")
    page.fill("#input", '{unl}\nagt("<b>".@entry, boy)\n{/unl}')
    page.click("#canvas [data-word='<b>']")
    expect(page.locator("#inspector h3")).to_have_text("<b>.@entry")
    page.fill("#input", SPOON.replace("\t0\troot", "\t9\troot"))
    expect(page.locator("#problem")).to_contain_text("input:")
    page.fill("#input", "")
    expect(page.locator("#problem")).to_be_hidden()
    expect(page.locator("#canvas .node")).to_have_count(0)
