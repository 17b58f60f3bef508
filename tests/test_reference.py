"""The generated reference pages, and the links between all pages."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parent.parent / "docs"


def test_the_reference_pages_are_current(tmp_path):
    pytest.importorskip("fastapi", reason="the reference covers the serve extra")
    # In a process of its own, as the help of a command that other tests have run can differ.
    subprocess.run([sys.executable, shutil.copy(DOCS / "make_reference.py", tmp_path)], check=True)
    for name in ("commands.md", "api.md"):
        made, kept = ((folder / name).read_text(encoding="utf-8") for folder in (tmp_path, DOCS))
        assert made == kept, "run: python docs/make_reference.py"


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
