"""Time unlgen beside its peers, spaCy's en_core_web_sm and udapi, on one core.

    python -m benchmarks.speed CORPORA [--repeats 3] [--only text conllu start growth]

Each run is a new process, and the contestants take turns. Times are the least CPU seconds of the runs.
"""

from __future__ import annotations

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import unlgen
from benchmarks.common import command_line
from benchmarks.timing import CONVERT, SENTENCE, Command, run, seconds
from unlgen import Converter, Parse, Token

# Each program loads what it needs, and then prints how long the work alone takes.
TIMED = "import sys, time; {load}; start = time.process_time(); {work}; print(time.process_time() - start)"
SPACY = TIMED.format(
    load="import spacy; nlp = spacy.load('en_core_web_sm', exclude=['ner'])",
    work="sum(map(len, nlp.pipe(open(sys.argv[1], encoding='utf-8').read().splitlines())))",
)
UDAPI = TIMED.format(load="import os, udapi", work="udapi.Document(sys.argv[1]).store_conllu(os.devnull)")
API = TIMED.format(
    load="import os, unlgen; converter = unlgen.Converter(model=sys.argv[2]); "
    "sys.argv[1].endswith('txt') and converter.convert('Hello.')",
    work="unlgen.dump(converter.convert_file(sys.argv[1]), open(os.devnull, 'w', encoding='utf-8'))",
)

CROWDS = {
    "A name": [Token("Ada", "Ada", "PROPN", head=2, label="obj"), Token("Lee", "Lee", "PROPN", label="flat")],
    "A coordination": [
        Token("cats", "cat", "NOUN", head=2, label="obj"),
        Token("and", "and", "CCONJ", head=1, label="cc"),
        Token("dogs", "dog", "NOUN", label="conj"),
    ],
}


def python(program: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-c", program, *arguments]


def whole_and_work(command: Command) -> tuple[float, float | None]:
    """Return the seconds of the whole process and, if it reports them, of its work alone."""
    whole, output = run(command)
    return whole, float(output) if command[1] == "-c" else None


def race(title: str, contestants: dict[str, Command], repeats: int, words: int = 0) -> None:
    """Print each contestant's times, and its speed as a multiple of the first one's."""
    rounds = [[whole_and_work(command) for command in contestants.values()] for _ in range(repeats)]
    best = [min(runs) for runs in zip(*rounds, strict=True)]
    peer_whole, peer_work = best[0][0], next(work for _, work in best if work)
    print(f"\n{title}" + (f": {words:,} words" if words else ""))
    for name, (whole, work) in zip(contestants, best, strict=True):
        line = f"  {name:24} {whole:6.2f} s start to finish ({peer_whole / whole:.2f}x)"
        if words and work:
            line += f"; once loaded, {words / work:7,.0f} words a second ({peer_work / work:.2f}x)"
        print(line, flush=True)


def text_contestants(path: Path) -> dict[str, Command]:
    contestants = {"spaCy, parsing only": python(SPACY, path)}
    for model in ("fast", "default"):
        contestants[f"unlgen {model}, command"] = [*CONVERT, path, "--model", model]
        contestants[f"unlgen {model}, API"] = python(API, path, model)
    return contestants


def conllu_contestants(path: Path) -> dict[str, Command]:
    return {
        "udapi, command": [
            Path(sys.executable).with_name("udapy"),
            "-q",
            "-s",
            "read.Conllu",
            f"files={path}",
        ],
        "udapi, API": python(UDAPI, path),
        "unlgen, command": [*CONVERT, path],
        "unlgen, API": python(API, path, "default"),
    }


def more_rules(converter: Converter, times: int, path: Path) -> Converter:
    """Add rules of every phase, each about a verb and a preposition, as a user's would be."""
    verbs = list(converter.rules.lexicon.lemmas("VERB"))
    markers = ["with", "for", "on", "from", "at"]
    actions = ["man(head, dependent)", "dependent.@emphasis", "set(dependent, focus=yes)"]
    count = (times - 1) * len(converter.rules.variants)
    rules = [
        {
            "id": f"added-{number}",
            "when": {"marker": markers[number % 5], "head": {"lemma": verbs[number * len(verbs) // count]}},
            "then": actions[number % 3],
        }
        | ({"step": "repairs"} if number % 3 == 2 else {})
        for number in range(count)
    ]
    path.write_text(json.dumps({"rules": rules}), encoding="utf-8")
    return Converter(rules=path)


def joined(parses: list[Parse]) -> Parse:
    """Coordinate several sentences as one."""
    tokens, first_root = [], 0
    for parse in parses:
        offset = len(tokens)
        for token in parse.tokens:
            head, label = (token.head + offset, token.label) if token.head else (first_root, "conj")
            tokens.append(replace(token, head=head, label=label if head else "root", span=None))
            first_root = first_root or (0 if token.head else len(tokens))
    return Parse(tokens, "ud")


def crowded(size: int, first: Token, *repeated: Token) -> Parse:
    """Return "We saw" and a word, with as many of the `repeated` words as fit. Heads count from each word."""
    tokens = [
        Token("We", "we", "PRON", head=2, label="nsubj"),
        Token("saw", "see", "VERB", label="root"),
        first,
    ]
    while len(tokens) + len(repeated) <= size:
        tokens += [
            replace(x, head=len(tokens) + n + x.head if x.head else 3) for n, x in enumerate(repeated, 1)
        ]
    return Parse(tokens, "ud")


def growth(parses: list[Parse], folder: Path, repeats: int) -> None:
    def convert(converter: Converter, batch: list[Parse]) -> float:
        return seconds(lambda: unlgen.dumps(map(converter.convert, batch)), repeats + 1)

    plain = Converter()
    ratio = convert(more_rules(plain, 10, folder / "more.yaml"), parses) / convert(plain, parses)
    print(f"\nTen times the rules: {ratio:.2f} times the time")
    short = [parse for parse in parses if 20 <= len(parse.tokens) <= 40][:500]
    long = [joined(short[start : start + 10]) for start in range(0, len(short), 10)]
    ratio = 10 * convert(plain, long) / convert(plain, short)
    print(f"A sentence ten times as long: {ratio:.1f} times the time, after parsing")
    for name, words in CROWDS.items():
        short, long = ([crowded(size, *words)] * (10_000 // size) for size in (100, 999))
        ratio = 10 * convert(plain, long) / convert(plain, short)
        print(f"{name} of 999 words: {ratio:.1f} times the time of one of 100")


def main() -> None:
    parts = ["text", "conllu", "start", "growth"]
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    gum = sorted(options.corpora.glob("english/gum/dep/*.conllu"))
    parses = [parse for path in gum for parse in unlgen.read(path)]

    with TemporaryDirectory() as name:
        folder = Path(name)
        text, trees = folder / "corpus.txt", folder / "corpus.conllu"
        if "text" in options.only:
            text.write_text("".join(f"{parse.text}\n" for parse in parses), encoding="utf-8")
            words = sum(len(parse.tokens) for parse in parses)
            race("Text of GUM", text_contestants(text), options.repeats, words)
        if "conllu" in options.only:
            paths = [*options.corpora.glob("english/ud-ewt/*.conllu"), *gum]
            trees.write_bytes(b"".join(path.read_bytes() for path in sorted(paths)))
            words = sum(len(parse.tokens) for parse in unlgen.read(trees))
            race("CoNLL-U of EWT and GUM", conllu_contestants(trees), options.repeats, words)
        if "start" in options.only:
            text.write_text(f"{SENTENCE}\n", encoding="utf-8")
            subprocess.run([*CONVERT, text, "--to", "conllu", "-o", trees], check=True)
            race("One sentence of text", text_contestants(text), options.repeats)
            race("One sentence of CoNLL-U", conllu_contestants(trees), options.repeats)
        if "growth" in options.only:
            growth(parses, folder, options.repeats)


if __name__ == "__main__":
    main()
