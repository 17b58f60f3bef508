"""The workbench's page, in a real browser."""

import io
import re
from urllib.parse import urlencode
from uuid import uuid4

import pytest
from browser import chromium, watched_page
from commands import conllu
from workbench import RULE, SENTENCE, SPOON, serving

import unlgen
from unlgen import authoring

expect = pytest.importorskip("playwright.sync_api", reason="needs the test extra").expect
expect.set_options(timeout=20_000)

BARK = "# text = Dogs bark\n" + conllu("Dogs dog NOUN NNS 2 nsubj", "bark bark VERB VBP 0 root")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("rules")) as server:
        yield server


@pytest.fixture
def rule_file(server):
    with server.own_files() as folder:
        yield folder / "mine.yaml"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser, server):
    """It must ask nothing of any other server."""
    address, requests = f"http://127.0.0.1:{server.port}/", []
    with watched_page(browser, permissions=["clipboard-read", "clipboard-write"]) as page:
        page.on("request", lambda request: requests.append(request.url))
        yield page
    assert [url for url in requests if not url.removeprefix("blob:").startswith(address)] == []


@pytest.fixture
def page(tab, server):
    """The workbench, newly opened on SPOON."""
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.emulate_media(color_scheme="light")
    tab.mouse.move(0, 0)
    tab.goto(f"http://127.0.0.1:{server.port}/?{uuid4()}#{urlencode({'text': SPOON})}")
    expect(tab.locator("#sentence")).to_have_text("John eats rice with a spoon.")
    return tab


def copied(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#status")).to_have_text(re.compile(f"{button.split()[-1]} copied", re.IGNORECASE))
    return page.evaluate("navigator.clipboard.readText()")


def save(page, file, text):
    """Save as editors do, all at once, and wait until the page has followed."""
    draft = file.with_name(".draft")
    draft.write_text(text, "utf-8")
    with page.expect_response("**/api/view"):
        draft.replace(file)
    settled(page)


def settled(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def camera(page):
    transform = page.locator("#canvas svg").evaluate("svg => svg.style.transform")
    return [float(number) for number in re.findall(r"-?[\d.]+", transform)]


def test_every_stage_is_shown_and_can_be_inspected(page):
    expect(page.locator("#parse")).to_contain_text("nsubj")
    expect(page.locator("#entries")).to_contain_text("SUBJ of eat")
    expect(page.locator("#srs")).to_contain_text("{eats, with, spoon}")
    expect(page.locator("#unl")).to_contain_text("ins(eat")
    expect(page.locator("#english")).to_have_text("John eats rice with a spoon.")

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
    save(page, rule_file, RULE % ("spoon", "met"))
    expect(page.locator("#canvas [data-change=changed]")).to_have_attribute("data-was", "ins")
    expect(page.locator("#changes")).to_contain_text("ins(eat, spoon) -> met(eat, spoon)")
    expect(page.locator("#legend li")).to_have_text(["added", "removed", "changed"])

    save(page, rule_file, RULE % ("spoon", "mett"))
    expect(page.locator("#problem")).to_have_text(re.compile(r"mine\.yaml:4: .*mett"))
    expect(page.locator("#canvas [data-word=spoon]")).to_be_visible()

    save(page, rule_file, RULE % ("fork", "met"))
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
    for format, start in {
        "SVG": b"<svg",
        "PNG": b"\x89PNG",
        "PDF": b"%PDF",
        "TeX": b"%",
        "UNL": b"[S:1]",
    }.items():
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
    expect(page.locator("#problem")).to_contain_text("<text>:")
    page.fill("#input", "")
    expect(page.locator("#problem")).to_be_hidden()
    expect(page.locator("#canvas .node")).to_have_count(0)


def test_marks_compare_a_sentence_with_itself_and_outlast_a_save_that_changes_nothing(page, rule_file):
    page.fill("#input", f"{BARK}{SPOON}")
    expect(page.locator("#position")).to_have_text("1 of 2")
    save(page, rule_file, RULE % ("spoon", "mett"))
    page.get_by_label("Next record").click()
    expect(page.locator("#position")).to_have_text("2 of 2")
    expect(page.locator("#problem")).to_contain_text("mett")
    for _ in range(3):
        save(page, rule_file, RULE % ("spoon", "met"))
        expect(page.locator("#changes li")).to_have_text(["~ ins(eat, spoon) -> met(eat, spoon)"])


def test_the_selection_stays_on_its_words_when_arcs_come_and_go(page, rule_file):
    page.click("#canvas [data-relation=ins] text")
    both = "['agt(head, dependent)', 'ben(head, dependent)']"
    rule = f"- {{id: both, doc: Mine., when: {{function: SUBJ}}, then: {both}}}\n"
    save(page, rule_file, rule + RULE % ("spoon", "met"))
    expect(page.locator("#unl > *")).to_have_count(4)
    expect(page.locator("#inspector h3")).to_have_text("met(eat, spoon)")
    expect(page.locator("#canvas .selected")).to_have_attribute("data-relation", "met")


def test_a_word_is_corrected_and_the_copied_parse_holds_once_saved(page, rule_file):
    page.fill("#input", "John eats rice with a spoon.")
    settled(page)
    page.click('#parse [data-select="word 6"]')
    page.locator("[name=head]").select_option("4")
    expect(page.locator("#corrected")).to_have_text("1 correction")
    page.locator("[name=head]").select_option("3")
    expect(page.locator("#unl")).to_contain_text(re.compile(r"\w\(rice.*spoon"))
    page.locator("[name=label]").select_option("nmod")
    expect(page.locator("#corrected")).to_have_text("2 corrections")
    page.click('#parse [data-select="word 2"]')
    page.locator("[name=xpos]").select_option("VBD")
    expect(page.locator("#canvas [data-word=eat]")).to_contain_text("@past")
    corrected, text = page.locator("#unl").text_content(), copied(page, "Copy as CoNLL-U")
    assert "# text = John eats rice with a spoon.\n" in text and "\t3\tnmod\t" in text

    for left in ("2 corrections", "1 correction", ""):
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#corrected")).to_have_text(left)
    expect(page.locator("#unl")).to_contain_text("ins(eat")
    save(page, rule_file.with_name("fixed.conllu"), text)
    expect(page.locator("#unl")).to_have_text(corrected)
    page.locator("[name=xpos]").select_option("VBZ")
    expect(page.locator("#canvas [data-word=eat]")).to_contain_text("@present")


def test_copying_works_on_a_plain_page_from_another_computer_and_moves_nothing(browser, server):
    with watched_page(browser, viewport={"width": 1366, "height": 768}) as page:
        page.goto(f"http://lab.test:{server.port}/#text=Dogs+bark.")
        page.wait_for_selector("#canvas svg")
        assert page.evaluate("navigator.clipboard") is None
        layout = [page.locator(part).bounding_box() for part in ("header", "#copy-link", "main")]
        page.click("#copy-link")
        expect(page.locator("#status")).to_have_text("Link copied")
        assert [page.locator(part).bounding_box() for part in ("header", "#copy-link", "main")] == layout
        page.click("#copy-case")
        expect(page.locator("#status")).to_have_text("Case copied")
        page.press("#input", "ControlOrMeta+v")
        expect(page.locator("#input")).to_have_value(re.compile(r"> Dogs bark\.\n"))

        page.evaluate("() => { document.execCommand = () => false }")
        page.click("#copy-link")
        expect(page.get_by_label("Text to copy")).to_be_focused()
        assert "lab.test" in page.get_by_label("Text to copy").input_value()


def test_typing_stays_with_the_record_and_a_paste_starts_at_the_first(page):
    page.fill("#input", "Dogs bark. Cats purr")
    page.get_by_label("Next record").click()
    page.press("#input", "s")
    expect(page.locator("#sentence")).to_have_text("Cats purrs")
    page.evaluate("navigator.clipboard.writeText('Birds sing. Fish swim. Cows eat.')")
    page.press("#input", "ControlOrMeta+a")
    page.press("#input", "ControlOrMeta+v")
    expect(page.locator("#position")).to_have_text("1 of 3")


def test_a_zoomed_link_shows_the_same_spot_on_a_smaller_screen(page):
    page.set_viewport_size({"width": 1920, "height": 1080})
    for _ in range(6):
        page.get_by_label("Zoom in").click()
    link = copied(page, "Copy link")
    page.goto("about:blank")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(link)
    expect(page.locator("#canvas [data-relation=obj]")).to_be_in_viewport()


def test_on_a_phone_a_modal_opens_in_sight_and_not_on_the_container(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.fill("#input", "She can swim.")
    page.locator("#sentence").get_by_text("can").press("Space")
    expect(page.locator("#inspector h3")).to_have_text("can")
    expect(page.locator("#inspector h3")).to_be_in_viewport()
    expect(page.locator("#inspector")).to_contain_text("AUX of swim")
    entry = page.locator("#inspector .entry").first
    expect(entry).to_contain_text("can")
    assert "container" not in entry.text_content()
    page.get_by_label("Close the inspector").click()
    page.locator("#canvas .edge").press("Space")
    expect(page.locator("#inspector h3")).to_contain_text("(swim, she)")
    expect(page.locator("#inspector")).to_contain_text(re.compile(r"Confidence \d+%"))
    expect(page.locator("#confidence")).to_contain_text("%")


def test_the_dark_theme_covers_the_panes_and_the_graph(page):
    page.emulate_media(color_scheme="dark")
    for part, paint in [("#graph-pane", "background-color"), ("#canvas [data-word=rice] rect", "fill")]:
        expect(page.locator(part)).to_have_css(paint, re.compile(r"rgb\([1-5]\d, [1-5]\d, [1-5]\d\)"))
