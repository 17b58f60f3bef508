"""Convert very large corpora with the command: is memory flat, is every record there, and do two jobs pay?

python -m benchmarks.scale CORPORA [--sentences 1000000] [--lines 200000] [--timed 100000] [--model fast]

A size of 0 leaves that part out. The corpora are made from the English Web Treebank's training sentences. In
each, half of the nouns, verbs and adjectives are swapped for others, and two words are new, so that no cache
can stop growing for lack of new words. A million sentences take 1 GB in the temporary folder.
"""

from __future__ import annotations

import os
import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.common import command_line, ewt_path
from benchmarks.timing import UNLGEN
from training import treebanks
from training.treebanks import Row

COMMAND = [*UNLGEN, "convert", "--quiet"]
OPEN_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ")
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
STAGES = 10
RECORDS_BETWEEN_SAMPLES = 250


def new_word(number: int) -> str:
    word = "zu"
    while number:
        number, digit = divmod(number, len(SYLLABLES))
        word += SYLLABLES[digit]
    return word


def varied(corpora: Path) -> Iterator[list[Row]]:
    trees = [sentence.words for sentence in treebanks.read(ewt_path(corpora, "train"))]
    words = defaultdict(list)
    for tree in trees:
        for row in tree:
            words[row.upos, row.xpos].append(row)
    chance, new_words = random.Random(0), map(new_word, count(1))
    while True:
        rows = list(chance.choice(trees))
        content = [at for at, row in enumerate(rows) if row.upos in OPEN_CLASSES] or [0]
        for at in content:
            if chance.random() < 0.5:
                other = chance.choice(words[rows[at].upos, rows[at].xpos])
                rows[at] = rows[at]._replace(form=other.form, lemma=other.lemma)
        for at, word in zip(chance.choices(content, k=2), new_words, strict=False):
            rows[at] = rows[at]._replace(form=word, lemma=word)
        yield rows


def write_corpus(path: Path, corpora: Path, size: int) -> Path:
    with path.open("w", encoding="utf-8") as file:
        for rows in islice(varied(corpora), size):
            text = " ".join(row.form for row in rows)
            table = "\n".join("\t".join((*row[:8], "_", "_")) for row in rows)
            file.write(f"{text}\n" if path.suffix == ".txt" else f"# text = {text}\n{table}\n\n")
    return path


def megabytes(processes: list[psutil.Process]) -> int:
    """Return the largest resident size, shared pages included."""
    sizes = [0]
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_info().rss)
    return max(sizes) // 10**6


def watch_memory(corpus: Path, size: int, options: list[str]) -> bool:
    print(f"\n{size:,} records of {corpus.name}: {' '.join(options)}")
    print(f"{'records':>10} {'seconds':>8} {'main MB':>8} {'worker MB':>10}")
    started = time.perf_counter()
    number = misplaced = failed = main = worker = 0
    with psutil.Popen([*COMMAND, corpus, "--to", "jsonl", *options], stdout=subprocess.PIPE) as process:
        for number, line in enumerate(process.stdout, 1):
            misplaced += not line.startswith(b'{"id":"%d",' % number)
            failed += b',"error":null,' not in line
            if number % RECORDS_BETWEEN_SAMPLES == 0 or not main:
                main, worker = max(main, megabytes([process])), max(worker, megabytes(process.children()))
            if number % max(size // STAGES, 1) == 0:
                seconds = time.perf_counter() - started
                print(f"{number:>10,} {seconds:>8.0f} {main:>8} {worker or '':>10}", flush=True)
                main = worker = 0
    print(f"{size:,} in, {number:,} out, {misplaced:,} out of place, {failed:,} failed")
    return number == size and not misplaced


def compare_jobs(corpus: Path, size: int, repeats: int) -> bool:
    """Time from start to finish. The runs alternate, so that a change in the machine's load hits both."""
    print(f"\n{size:,} records of {corpus.name}, the median of {repeats} runs")
    outputs = {jobs: corpus.with_name(f"jobs-{jobs}.unl") for jobs in (1, 2)}
    wall, cpu = defaultdict(list), defaultdict(list)
    for jobs in [1, 2] * repeats:
        before = os.times()
        subprocess.run([*COMMAND, corpus, "-o", outputs[jobs], "--jobs", str(jobs)], check=True)
        after = os.times()
        wall[jobs].append(after.elapsed - before.elapsed)
        cpu[jobs].append(sum(after[2:4]) - sum(before[2:4]))
    seconds = {jobs: statistics.median(times) for jobs, times in wall.items()}
    for jobs, taken in seconds.items():
        used = statistics.median(cpu[jobs])
        print(f"--jobs {jobs}: {taken:.2f} s, {used:.2f} CPU seconds, {size / taken:,.0f} records a second")
    same = outputs[1].read_bytes() == outputs[2].read_bytes()
    print(
        f"two jobs are {seconds[1] / seconds[2]:.2f} times as fast; the bytes {'agree' if same else 'DIFFER'}"
    )
    return same


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--sentences", type=int, default=1_000_000, help="of CoNLL-U, for memory")
    parser.add_argument("--lines", type=int, default=200_000, help="of text, for memory")
    parser.add_argument("--timed", type=int, default=100_000, help="sentences of CoNLL-U, for two jobs")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--jobs", default="2", help="for memory")
    parser.add_argument("--model", default="default")
    options = parser.parse_args()

    sound = True
    with TemporaryDirectory() as folder:
        for name, size, more in [
            ("varied.conllu", options.sentences, []),
            ("varied.txt", options.lines, ["--from", "lines", "--model", options.model]),
        ]:
            if size:
                corpus = write_corpus(Path(folder, name), options.corpora, size)
                sound &= watch_memory(corpus, size, ["--jobs", options.jobs, *more])
        if options.timed:
            corpus = write_corpus(Path(folder, "varied.conllu"), options.corpora, options.timed)
            sound &= compare_jobs(corpus, options.timed, options.repeats)
    sys.exit(not sound)


if __name__ == "__main__":
    main()
