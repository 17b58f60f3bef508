"""Measure how plain text is recognised, and the check of its language.

    python -m benchmarks.recognition CORPORA [--dev]

Every document of EWT and GUM is read as one sentence a line, and wrapped at each width from 50 to 120. With
--dev, only those that the weights were fitted on are.
"""

from __future__ import annotations

from collections import Counter
from itertools import chain, pairwise
from pathlib import Path

from benchmarks.common import command_line, ewt_path, sentences
from training.wrapping import Document, documents, gum_paths, wrapped
from unlgen import UnlgenError
from unlgen.pipeline.foreign import check_script, other_language
from unlgen.readers.recognition import recognise

WIDTHS = range(50, 121)


def outcome(text: str) -> str:
    try:
        format, doubt = recognise(text)
    except UnlgenError:
        return "stopped"
    return f"{format}, with a message" if doubt else format


def wrapped_outcome(document: Document, width: int) -> str:
    text = wrapped(document, width)
    found = outcome(text)
    if found != "lines":
        return found
    ends = {sentence.split()[-1] for sentence in chain.from_iterable(document)}
    cuts = [line for line, after in pairwise(text.split("\n")) if line and after]
    return "lines, CUT IN SILENCE" if any(x.split()[-1] not in ends for x in cuts) else "lines, nothing cut"


def is_refused(text: str, lang: str) -> bool:
    try:
        check_script(text, lang)
    except UnlgenError:
        return True
    return other_language(text, lang) is not None


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--step", type=int, default=1, help="between widths")
    arguments = parser.parse_args()
    corpora, is_dev = arguments.corpora, arguments.dev
    ewt = [ewt_path(corpora, part) for part in ("train", "dev", "test")[: 2 if is_dev else 3]]
    for name, paths in (("EWT", ewt), ("GUM", gum_paths(corpora)[:: 3 if is_dev else 1])):
        texts = list(documents(*paths))
        lines = Counter(outcome("\n".join(chain.from_iterable(text))) for text in texts)
        print(f"{name}, one sentence a line: {dict(lines)}")
        prose = Counter(wrapped_outcome(x, width) for x in texts for width in WIDTHS[:: arguments.step])
        print(f"{name}, wrapped: {dict(prose)}")
        whole = sum(is_refused(" ".join(chain.from_iterable(text)), "en") for text in texts)
        each = [is_refused(x, "en") for text in texts for paragraph in text for x in paragraph]
        print(f"{name}, refused: {whole} of {len(texts)} documents, {sum(each)} of {len(each)} sentences")
    for path in [] if is_dev else sorted((corpora / "parallel/pud").glob("*.conllu")):
        lang, texts = path.name[:2], sentences(path)
        own = sum(is_refused(text, lang) for text in texts)
        runs = [[" ".join(texts[n : n + size]) for n in range(0, 1000, size)] for size in (1, 2, 5, 10)]
        caught = ", ".join(f"{sum(is_refused(x, 'en') for x in run) / len(run):.0%}" for run in runs)
        print(f"PUD {lang}: {own} refused as {lang}; as English, in runs of 1, 2, 5 and 10: {caught}")


if __name__ == "__main__":
    main()
