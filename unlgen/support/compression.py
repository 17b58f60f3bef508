"""Compressed input is known by its first bytes, and compressed output by its suffix.

Every codec here lets whole streams be joined. Output is written as such a series, so workers can compress
side by side, and a run can be resumed after any one of them.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from pathlib import PurePath
from typing import Any

from unlgen.errors import UnlgenError

SUFFIXES = {".gz": "gzip", ".xz": "xz", ".zst": "zstd", ".zstd": "zstd", ".bz2": "bzip2"}

_MODULES = {
    "gzip": "zlib",
    "xz": "lzma",
    "zstd": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
    "bzip2": "bz2",
}
_SIGNATURES = {
    b"\x1f\x8b": "gzip",
    b"\xfd7zXZ\0": "xz",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\x50\x2a\x4d\x18": "zstd",  # pzstd starts with a skippable frame.
    **{b"BZh%d%s" % (level, start): "bzip2" for level in range(1, 10) for start in (b"1AY&SY", b"\x17rE8P")},
}
_GZIP_WRAPPER = 31
_XZ_PRESET = 2
_PIECE_SIZE = 1 << 16


def codec_of(path: PurePath) -> str | None:
    return SUFFIXES.get(path.suffix.lower())


def plain_suffix(path: PurePath) -> str:
    """Return the suffix in lower case, looking past one that names a compression."""
    return (path.with_suffix("") if codec_of(path) else path).suffix.lower()


def compress(data: bytes, codec: str | None) -> bytes:
    """Return one whole stream. It holds no date, so the same data always gives the same bytes."""
    if codec is None:
        return data
    module = import_module(_MODULES[codec])
    options: dict[str, Any] = {}
    if codec == "gzip":
        options = {"wbits": _GZIP_WRAPPER}
    elif codec == "xz":
        options = {"preset": _XZ_PRESET}
    elif codec == "zstd":
        options = {"options": {module.CompressionParameter.checksum_flag: True}}
    stream: bytes = module.compress(data, **options)
    return stream


def decompressed(chunks: Iterator[bytes], name: str) -> Iterator[bytes]:
    """Yield the chunks of an input, decompressed if need be."""
    head = next(chunks, b"")
    while any(signature.startswith(head) for signature in _SIGNATURES) and (more := next(chunks, b"")):
        head += more
    codec = next((codec for signature, codec in _SIGNATURES.items() if head.startswith(signature)), None)
    whole = chain([head], chunks)
    return _streams(whole, codec, name) if codec else whole


def _streams(chunks: Iterator[bytes], codec: str, name: str) -> Iterator[bytes]:
    """The standard file classes would not do: they take a damaged later stream for the end of the file."""
    stream = None
    for chunk in chunks:
        # Zeros may pad the space between streams.
        while data := chunk if stream else chunk.lstrip(b"\0"):
            stream = stream or _decompressor(codec)
            try:
                while not stream.eof and (piece := stream.decompress(data, _PIECE_SIZE)):
                    yield piece
                    data = getattr(stream, "unconsumed_tail", b"")
            except Exception as error:  # The codecs' errors have no narrower base.
                raise UnlgenError(f"the {codec} data is damaged ({error})", name) from None
            chunk, stream = (stream.unused_data, None) if stream.eof else (b"", stream)
    if stream:
        raise UnlgenError(f"the {codec} data is cut short", name)


def _decompressor(codec: str) -> Any:
    module = import_module(_MODULES[codec])
    if codec == "gzip":
        return module.decompressobj(_GZIP_WRAPPER)
    classes = {"xz": "LZMADecompressor", "zstd": "ZstdDecompressor", "bzip2": "BZ2Decompressor"}
    return getattr(module, classes[codec])()
