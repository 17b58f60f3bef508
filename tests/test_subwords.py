"""Word pieces must be those of the library that the encoders were trained with."""

import json
import sys
import unicodedata
from functools import cache
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from unlgen import UnlgenError
from unlgen.neural.subwords import library_splitter, load_splitter

pytest.importorskip("tokenizers")

VOCABULARIES = sorted((Path(__file__).parent.parent / "models").rglob("pieces.json"))
# The library and Python know different versions of Unicode.
CHARACTERS = st.characters(codec="utf-8", max_codepoint=0xFFFF).filter(
    lambda x: unicodedata.ucd_3_2_0.category(x) == unicodedata.category(x) != "Cn"
)
WORDS = st.text(CHARACTERS | st.sampled_from("aeinrstÉ▁ .-학교에서다الكتبم"), max_size=20)


@cache
def splitters(path):
    return load_splitter(path), library_splitter(path)


@pytest.mark.parametrize("path", VOCABULARIES, ids=lambda path: path.parent.name)
@given(word=WORDS)
@example(word="Unaffordable")
@example(word="naïve東京")
@example(word="a" * 101)
def test_the_pieces_are_those_of_the_library(path, word):
    ours, library = splitters(path)
    assert ours(word) == library(word)


def test_another_kind_of_vocabulary_is_read_by_the_library(tmp_path, monkeypatch):
    file = json.loads(VOCABULARIES[0].read_bytes())
    file["normalizer"]["lowercase"] = False
    (path := tmp_path / "pieces.json").write_text(json.dumps(file))
    assert load_splitter(path)("The the") == [file["model"]["vocab"][x] for x in ("[UNK]", "the")]
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(UnlgenError, match="pip install tokenizers"):
        load_splitter(path)
