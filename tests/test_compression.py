"""Compressed input and output."""

import bz2
import gzip
import io
import lzma
import sys
from importlib import import_module

import pytest
from commands import records, unlgen
from corpora import BATCH, corpus, names
from hypothesis import given
from hypothesis import strategies as st

from unlgen import UnlgenError, read

zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
CODECS = {"gz": gzip, "xz": lzma, "zst": zstd, "bz2": bz2}
each_codec = pytest.mark.parametrize(("suffix", "codec"), CODECS.items(), ids=list(CODECS))


class Trickle(io.RawIOBase):
    """A pipe that delivers a few bytes at a time."""

    def __init__(self, data, step):
        self.file, self.step = io.BytesIO(data), step

    def read(self, size):
        return self.file.read(self.step)


@each_codec
def test_in_and_out(tmp_path, suffix, codec):
    text = corpus(BATCH + 5, broken=())
    source, output = tmp_path / "no-suffix", tmp_path / f"out.jsonl.{suffix}"
    source.write_bytes(codec.compress(text.encode()))
    assert unlgen("convert", source, "-o", output, "--jobs", 1).exit_code == 0
    plain = unlgen("convert", "-", "--to", "jsonl", "--jobs", 1, stdin=text).stdout_bytes
    assert codec.decompress(output.read_bytes()) == plain
    assert len(list(read(output))) == BATCH + 5


@given(
    st.lists(st.lists(st.text("abé한 ", max_size=9), max_size=4), min_size=1, max_size=4),
    st.sampled_from(list(CODECS)),
    st.integers(1, 90),
)
def test_joined_streams_read_alike_however_they_arrive(parts, suffix, step):
    texts = ["".join(f"{line}\n" for line in part).encode() for part in parts]
    data = b"".join(map(CODECS[suffix].compress, texts))
    assert list(read(Trickle(data, step), "lines")) == [line for part in parts for line in part]


@each_codec
def test_a_cut_archive_is_an_error_and_leaves_no_output(tmp_path, suffix, codec):
    source = tmp_path / f"in.{suffix}"
    source.write_bytes(codec.compress(corpus(20).encode())[:-6])
    result = unlgen("convert", source, "-o", tmp_path / "out.unl")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"{source}: ")
    assert "cut short" in result.stderr
    assert names(tmp_path) == [source.name]


@pytest.mark.parametrize("suffix", CODECS)
@pytest.mark.parametrize("place", [0, 20])
def test_damage_in_a_later_stream_is_not_taken_for_the_end(tmp_path, suffix, place):
    unlgen("convert", "-", "-o", output := tmp_path / f"out.{suffix}", stdin=corpus(1))
    stream = output.read_bytes()
    damaged = stream[:place] + bytes([stream[place] ^ 0x55]) + stream[place + 1 :]
    with pytest.raises(UnlgenError, match=r"damaged|cut short"):
        list(read(io.BytesIO(stream + damaged), "lines"))


@pytest.mark.parametrize("jobs", [1, 2])
def test_whole_records_before_the_damage_are_written(jobs):
    data = gzip.compress(corpus(1100, broken=()).encode()) + gzip.compress(b"1\tHalf a")[:-8]
    result = unlgen("convert", "-", "--to", "jsonl", "--jobs", jobs, stdin=data)
    assert result.exit_code == 2
    assert [record["error"] for record in records(result)] == [None] * 1100


def test_a_record_without_end_is_refused_before_it_fills_the_memory():
    endless = gzip.compress(b"This is no CoNLL-U.\n" * 50_000) * 10_000
    with pytest.raises(UnlgenError, match="<input>:1: no record ends after this line; the limit is 10 MB"):
        list(read(io.BytesIO(endless), "conllu"))


def test_other_commands_read_and_write_archives(tmp_path):
    graphs, schema = tmp_path / "graphs.unl.xz", tmp_path / "schema.json.gz"
    unlgen("convert", "-", "-o", graphs, stdin=corpus(3))
    assert unlgen("validate", graphs).stderr == "3 records, none with defects\n"
    unlgen("rules", "schema", "-o", schema)
    assert gzip.decompress(schema.read_bytes()) == unlgen("rules", "schema").stdout_bytes
