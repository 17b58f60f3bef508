"""Measure the Myanmar parser: words and tags, coverage, roles, invariance and speed."""

from __future__ import annotations

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import icu

from benchmarks.common import command_line, percent, sentences
from benchmarks.timing import conversion_speed
from training.myanmar import mypos, words
from unlgen import Converter
from unlgen.languages.my import LANGUAGE
from unlgen.lexicon import Lexicon
from unlgen.parse import Predicate, Span

LABELS = Path(__file__).parent / "labels"
CONTENT = {"n": "NOUN", "v": "VERB", "adj": "ADJ", "adv": "ADV"}
_CELL = re.compile(r"(\S+)=(\d+)-(\d+)")


class Labelled(NamedTuple):
    text: str
    groups: Sequence[str]
    predicates: Sequence[tuple[Span, Sequence[tuple[str, Span]]]]


def read_labels(name: str, texts: dict[str, str]) -> Iterator[Labelled]:
    for line in (LABELS / name).read_text(encoding="utf-8").splitlines():
        id, complexity, kind, *cells = line.split("\t")
        parts = (
            [(role, (int(start), int(end))) for role, start, end in _CELL.findall(cell)] for cell in cells
        )
        yield Labelled(texts[id], (complexity, kind), [(x[0][1], x[1:]) for x in parts if x])


def letters(text: str, span: Span) -> Span:
    """Leave out the spaces and punctuation at the ends of a span."""
    inside = [at for at in range(*span) if text[at] not in " ၊။"]
    return (inside[0], inside[-1] + 1) if inside else span


def score_roles(converter: Converter, items: Iterator[Labelled]) -> dict[str, Counter[str]]:
    """A role is right if its predicate overlaps the labelled one, and its name and its span are the same."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for text, groups, labelled in items:
        found = list(converter.parse(text).predicates or ())
        pairs: list[tuple[Predicate | None, Sequence[tuple[str, Span]]]] = []
        for (start, end), roles in labelled:
            overlapping = (x for x in found if x.span[0] < end and start < x.span[1])
            if predicate := max(overlapping, key=lambda x: min(x.span[1], end), default=None):
                found.remove(predicate)
            pairs.append((predicate, roles))
        for predicate, roles in [*pairs, *((x, ()) for x in found)]:
            wanted = {(letters(text, span), role) for role, span in roles}
            given = {(letters(text, x.span), x.role) for x in predicate.arguments} if predicate else set()
            known = "verb in MynNet" if predicate and predicate.frame else "verb not in MynNet, or not found"
            for group in ("all", *groups, known):
                tallies[group].update(wanted=len(wanted), given=len(given), right=len(wanted & given))
                tallies[group].update(placed=len(dict(wanted).keys() & dict(given).keys()))
    return tallies


def report_roles(name: str, tallies: dict[str, Counter[str]]) -> None:
    print(f"roles, {name} (model-labelled)")
    for group, tally in sorted(tallies.items()):
        right, given, wanted = 100 * tally["right"], max(tally["given"], 1), max(tally["wanted"], 1)
        print(
            f"  {group:33} P {right / given:.1f}  R {right / wanted:.1f}  "
            f"F1 {2 * right / (given + wanted):.1f}  "
            f"spans alone F1 {200 * tally['placed'] / (given + wanted):.1f}  of {tally['wanted']}"
        )


def report_words(corpora: Path) -> None:
    parser, test, bilingual = (
        LANGUAGE.load_parser("default", LANGUAGE.load_lexicon()),
        mypos.read(corpora, mypos.TEST),
        Lexicon("my").bilingual,
    )
    print("myPOS otest: word F1 {:.2f}, tags on gold words {:.2f}".format(*words.score(parser.model, test)))
    tokens = [("".join(word), tag) for sentence in test for word, tag in sentence if tag in CONTENT]
    verbs = [word in parser.mynnet.units for word, tag in tokens if tag == "v"]
    translated = [bool(bilingual and bilingual.targets(word, CONTENT[tag])) for word, tag in tokens]
    print(f"MynNet has {percent(verbs):.1f}% of {len(verbs):,} verb tokens")
    print(f"the lexicon has {percent(translated):.1f}% of {len(translated):,} content tokens")


def reorderings(converter: Converter, text: str, chance: random.Random, bare_too: bool) -> Iterator[bool]:
    """Shuffle the phrases of a simple sentence up to five times. Yield whether all keep their roles.

    Only its place before the verb marks a bare noun that stands there, so it stays unless `bare_too`.
    """

    def roles(sentence: str) -> list[tuple[str, str]]:
        arguments = (
            x for predicate in converter.parse(sentence).predicates or () for x in predicate.arguments
        )
        return sorted((x.role, sentence[slice(*x.span)].replace(" ", "")) for x in arguments)

    parse = converter.parse(text)
    spans = [x.span for x in parse.predicates[-1].arguments] if parse.predicates else []
    marked = {token.span[1] for token in parse.tokens if token.span and token.upos in ("ADP", "ADV")}
    if spans and not bare_too and spans[-1][1] not in marked:
        spans.pop()
    phrases = [text[slice(*span)] for span in spans]
    if any(text[end:start].strip() for (_, end), (start, _) in pairwise(spans)):
        return
    for order in sorted({tuple(chance.sample(phrases, len(phrases))) for _ in range(5)} - {tuple(phrases)}):
        yield roles(text[: spans[0][0]] + " ".join(order) + text[spans[-1][1] :]) == roles(text)


def report_invariance(converter: Converter, name: str, texts: Sequence[str]) -> None:
    graphs = [str(graph).partition("{/org}")[2] for graph in converter.convert_lines(texts)]
    to_zawgyi = icu.Transliterator.createInstance("my-Zawgyi").transliterate
    for change, changed in (("without spaces", lambda x: x.replace(" ", "")), ("in Zawgyi", to_zawgyi)):
        others = (str(graph).partition("{/org}")[2] for graph in converter.convert_lines(map(changed, texts)))
        same = [one == other for one, other in zip(graphs, others, strict=True)]
        print(f"{name}: the same graph {change}: {sum(same)} of {len(same)}")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    corpora = parser.parse_args().corpora
    converter, talpco = Converter("my"), corpora / "parallel/talpco/data_myn.txt"
    test = mypos.read(corpora, mypos.TEST)
    print(conversion_speed(converter, [*map(mypos.text, test)], "သူ လာတယ်။", sum(map(len, test))))
    report_words(corpora)

    rows = dict(line.split("\t", 1) for line in talpco.read_text(encoding="utf-8-sig").splitlines() if line)
    lines = (corpora / "myanmar/mypos" / mypos.TEST).read_text(encoding="utf-8").split("\n")
    news = {str(number): re.sub(r"/[a-z]+(?:[\s|]+|$)", "", line) for number, line in enumerate(lines, 1)}
    report_roles("TALPCo", score_roles(converter, read_labels("myanmar-talpco.tsv", rows)))
    report_roles("myPOS news", score_roles(converter, read_labels("myanmar-news.tsv", news)))

    simple = [item.text for item in read_labels("myanmar-talpco.tsv", rows) if "simple" in item.groups]
    for name, bare_too in (("with the last bare noun in place", False), ("of every phrase", True)):
        chance = random.Random(9)
        kept = [x for text in simple for x in reorderings(converter, text, chance, bare_too)]
        print(f"reorderings {name} that keep every role: {percent(kept):.1f}% of {len(kept)}")
    report_invariance(converter, "TALPCo", sentences(talpco, "odd"))
    report_invariance(converter, "myPOS", [" ".join("".join(word) for word, _ in x) for x in test[:300]])


if __name__ == "__main__":
    main()
