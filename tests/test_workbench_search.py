"""The workbench's search of a corpus, in a real browser."""

import pytest
from browser import chromium, watched_page
from workbench import serving

import unlgen

expect = pytest.importorskip("playwright.sync_api", reason="needs the test extra").expect

SENTENCES = [
    "😀 The police and the army arrested the thief.",
    "The police did not arrest the <b>driver</b>.",
    *["The hunter shot a deer."] * 60,
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    corpus = tmp_path_factory.mktemp("corpus") / "graphs.jsonl"
    corpus.write_text(unlgen.dumps(unlgen.Converter().convert_lines(SENTENCES), "jsonl"), encoding="utf-8")
    with serving(tmp_path_factory.mktemp("rules"), corpus) as server:
        yield server


def test_a_request_cannot_name_a_file(server):
    assert server.send("/api/search", {"query": "*", "files": ["empty.yaml"]})[0] == 422


def test_search_count_and_open(server):
    with chromium() as browser, watched_page(browser) as page:

        def search(query, button="Search"):
            page.get_by_label("Query").last.fill(query)
            page.get_by_role("button", name=button, exact=True).click()

        page.goto(f"http://127.0.0.1:{server.port}/")
        page.get_by_role("link", name="Search").click()
        page.wait_for_url("**/search*")
        search("agt(arrest, $who)")
        expect(page.locator("#summary")).to_have_text("2 sentences", timeout=20_000)
        expect(page.locator(".hit").first.locator("mark")).to_have_text(["police", "army", "arrested"])
        expect(page.locator(".flag")).to_have_text(["negated"])
        expect(page.locator(".hit").last).to_contain_text("<b>driver</b>")
        expect(page.locator("#canvas svg")).to_contain_text("thief", timeout=20_000)

        page.get_by_label("Count by").select_option("who")
        expect(page.locator("tr").nth(1).locator("td")).to_have_text(["police", "2", "1", "1", "0", "0", "0"])
        page.reload()
        expect(page.locator("tr")).to_have_count(3)

        search("A person kills an animal", "Like this sentence")
        expect(page.locator("#summary")).to_have_text("The first 50 sentences", timeout=20_000)
        assert "$kill < kill" in page.get_by_label("Query").last.input_value()
        page.get_by_role("button", name="More", exact=True).click()
        expect(page.locator(".hit")).to_have_count(60)

        search("agnt(*, *)")
        expect(page.get_by_role("alert")).to_contain_text('did you mean "agt"')
