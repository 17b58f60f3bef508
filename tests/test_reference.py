"""The generated reference pages, and the links between all pages."""

import re
import runpy
from pathlib import Path

import pytest

DOCS = Path(__file__).parent.parent / "docs"


def test_the_reference_pages_are_current():
    pytest.importorskip("fastapi", reason="the reference covers the serve extra")
    pages = runpy.run_path(str(DOCS / "make_reference.py"))["pages"]()
    stale = [path.name for path, text in pages.items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python docs/make_reference.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_to_a_section_leads_to_a_heading():
    broken = [
        f"{page.name}: {name}#{anchor}"
        for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]
        for name, anchor in re.findall(r"\]\(([\w./-]+\.md|)#([\w-]+)\)", page.read_text(encoding="utf-8"))
        if anchor not in anchors(page.parent / name if name else page)
    ]
    assert broken == []
