"""Time each reader on its sample, repeated to two sizes. Equal rates show that reading time is linear.

python -m benchmarks.readers [--sentences 750]
"""

from __future__ import annotations

import io
from collections import deque

from benchmarks.common import PROJECT, command_line
from benchmarks.timing import seconds
from unlgen import read
from unlgen.readers.formats import NOTATIONS
from unlgen.readers.recognition import recognise

SAMPLES = PROJECT / "samples" / "formats"
SENTENCES_IN_A_SAMPLE = 3
GROWTH = 8


def seconds_to_read(content: bytes, format: str) -> float:
    return seconds(lambda: deque(read(io.BytesIO(content), format), maxlen=0))


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--sentences", type=int, default=750, help=f"and then {GROWTH} times as many")
    copies = parser.parse_args().sentences // SENTENCES_IN_A_SAMPLE

    print(f"{'sample':20} {'format':9} {'sentences/s':>12} {f'at {GROWTH} times':>12} {'MB/s':>6}")
    for path in sorted(SAMPLES.iterdir()):
        format = recognise(path.read_text(encoding="utf-8"), path.name).format
        if format not in NOTATIONS or path.stem == "rows":
            continue
        content = path.read_bytes() + b"\n"
        # The first record loads the grammar.
        seconds_to_read(content, format)
        small, large = (seconds_to_read(content * n, format) / n for n in (copies, GROWTH * copies))
        print(
            f"{path.name:20} {format:9} {SENTENCES_IN_A_SAMPLE / small:12,.0f}"
            f" {SENTENCES_IN_A_SAMPLE / large:12,.0f} {len(content) / large / 1e6:6.1f}"
        )


if __name__ == "__main__":
    main()
