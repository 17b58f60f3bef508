"""Time each reader of documents at two sizes, and measure its memory. Both should stay level.

python -m benchmarks.documents [--sentences 3000]
"""

from __future__ import annotations

import io
import json
import tracemalloc
from collections import deque
from collections.abc import Sequence
from html import escape

from benchmarks.common import command_line
from benchmarks.timing import SENTENCE, seconds
from unlgen import read
from unlgen.readers.documents import WITH_FIELDS

GROWTH = 10
# The start of a file, each sentence and the end. HTML and XML are on one line, which is the harder case.
LAYOUTS = {
    "markdown": ("# Title\n\n", "**{n}.** {markup}\n\n", ""),
    "html": ("<!DOCTYPE html>", "<p id={n}>{markup}</p>", ""),
    "srt": ("", "{n}\n00:00:01,000 --> 00:00:02,000\n{markup}\n\n", ""),
    "vtt": ("WEBVTT\n\n", "00:01.000 --> 00:02.000\n{markup}\n\n", ""),
    "csv": ("id,text\n", '{n},"{cell}"\n', ""),
    "tsv": ("id\ttext\n", '{n}\t"{cell}"\n', ""),
    "jsonl": ("", '{{"id": {n}, "text": {string}}}\n', ""),
    "tmx": ("<tmx><body>", '<tu><tuv xml:lang="en"><seg>{markup}</seg></tuv></tu>', "</body></tmx>"),
    "xliff": (
        '<xliff><file source-language="en">',
        '<trans-unit id="{n}"><source>{markup}</source></trans-unit>',
        "</file></xliff>",
    ),
}


def document(format: str, sentences: Sequence[str]) -> bytes:
    start, each, end = LAYOUTS[format]
    rows = (
        each.format(n=n, markup=escape(text), cell=text.replace('"', '""'), string=json.dumps(text))
        for n, text in enumerate(sentences, 1)
    )
    return "".join([start, *rows, end]).encode()


def field_of(format: str) -> str | None:
    return "text" if format in WITH_FIELDS else None


def measure(format: str, count: int) -> tuple[float, float]:
    """Return the sentences a second, and the most memory in MB."""
    content = document(format, [SENTENCE] * count)

    def read_all() -> None:
        deque(read(io.BytesIO(content), format, field=field_of(format)), maxlen=0)

    rate = count / seconds(read_all)
    tracemalloc.start()
    read_all()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return rate, peak / 1e6


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--sentences", type=int, default=3000, help=f"and then {GROWTH} times as many")
    count = parser.parse_args().sentences
    print(
        f"| Format | Sentences a second, of {count:,} | Of {GROWTH * count:,} | Most MB | Most MB, of more |"
    )
    print("|---|--:|--:|--:|--:|")
    for format in LAYOUTS:
        measure(format, 1)
        (small, before), (large, after) = measure(format, count), measure(format, GROWTH * count)
        print(
            f"| `{format}` | {round(small, -2):,.0f} | {round(large, -2):,.0f} | {before:.1f} | {after:.1f} |"
        )


if __name__ == "__main__":
    main()
