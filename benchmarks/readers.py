"""Time each reader on its sample, repeated to two sizes. Equal rates show that reading time is linear.

python benchmarks/readers.py [--sentences 750]
"""

from __future__ import annotations

import argparse
import io
from pathlib import Path
from time import process_time

from unlgen import read, readers

SAMPLES = Path(__file__).parent.parent / "samples" / "formats"
SENTENCES_IN_A_SAMPLE = 3
GROWTH = 8


def seconds_to_read(content: bytes, format: str) -> float:
    start = process_time()
    for _ in read(io.BytesIO(content), format):
        pass
    return process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sentences", type=int, default=750, help=f"and then {GROWTH} times as many")
    copies = parser.parse_args().sentences // SENTENCES_IN_A_SAMPLE

    print(f"{'sample':20} {'format':9} {'sentences/s':>12} {f'at {GROWTH} times':>12} {'MB/s':>6}")
    for path in sorted(SAMPLES.iterdir()):
        format = next(readers.records(path)).format
        if format in readers.PLAIN_TEXT:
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
