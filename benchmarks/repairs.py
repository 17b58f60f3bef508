"""Measure the rules that repair attachments, on each kind of input, by switching each on for all of them.

A repair is judged by the pairs of related words that it adds and removes, against those of the gold tree.

    python -m benchmarks.repairs CORPORA [--split dev]
"""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import spacy

import unlgen
from benchmarks import formats
from benchmarks.common import command_line, ewt_path
from unlgen import Converter, Parse
from unlgen.support import yamlfile
from unlgen.support.resources import RULES

REPAIRS = {
    "PP attachment": ["phrase-belongs-to-noun"],
    "that": ["relative-that", "first-of-two-that-clauses", "complement-that"],
}
Pairs = set[tuple[str, str]]


def converter(enabled: Sequence[str], folder: Path) -> Converter:
    """Return a converter with only these repairs, each freed from the schemes that it is limited to."""
    file = yamlfile.read(RULES / "en" / "4-repairs.yaml").data
    rules = [rule for rule in file["rules"] if rule["id"] in enabled]
    for rule in rules:
        rule["when"].pop("scheme", None)
    disabled = [name for names in REPAIRS.values() for name in names if name not in enabled]
    overlay = folder / "repairs.yaml"
    overlay.write_text(json.dumps({"rules": rules, "disable": disabled}), encoding="utf-8")
    return Converter(rules=overlay)


def inputs(corpora: Path, split: str) -> Iterator[tuple[str, list[Parse], list[Parse]]]:
    """Yield each kind of input, with its parses and the gold parses of the same sentences."""
    gold = list(unlgen.read(ewt_path(corpora, split)))
    texts = [parse.text for parse in gold]
    yield "gold UD (EWT)", gold, gold
    for model in ("default", "fast"):
        parser = Converter(model=model)
        yield f"embedded {model} model (EWT)", [parser.parse(text) for text in texts], gold
    documents = spacy.load("en_core_web_sm", disable=["ner"]).pipe(texts)
    yield "spaCy (EWT)", [parser.parse(document) for document in documents], gold
    trees, gold = zip(*formats.documents("english/gum/const", "english/gum/dep", corpora, split), strict=True)
    yield "a Penn parser (GUM)", list(trees), list(gold)
    folder = corpora / "formats/penn/kummerfeld-13-parsers"
    gold = list(unlgen.read(folder / "wsj01.mrg"))
    for name, pattern in (
        ("Charniak", "charniak*.mrg"),
        ("other Penn parsers", "[bhs]*.mrg"),
        ("Collins", "collins*"),
    ):
        files = sorted(folder.glob(pattern))
        yield f"{name} (WSJ)", [parse for file in files for parse in unlgen.read(file)], gold * len(files)
    yield "gold Penn (WSJ)", gold, gold


def pairs(converter: Converter, parses: Sequence[Parse]) -> list[Pairs]:
    sequences = (converter.srs(parse).sequences for parse in parses)
    return [
        {(x.head.form, x.dependent.form) for x in found if x.dependent.kind != "FW"} for found in sequences
    ]


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        plain = converter([], Path(folder))
        repairing = {name: converter(rules, Path(folder)) for name, rules in REPAIRS.items()}
    for kind, parses, gold in inputs(options.corpora, options.split):
        wanted, before = pairs(plain, gold), pairs(plain, parses)
        for name, repairer in repairing.items():
            gains = [
                len(old ^ right) - len(new ^ right)
                for old, new, right in zip(before, pairs(repairer, parses), wanted, strict=True)
            ]
            better, worse = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
            print(f"{kind:30} {name:14} {better:3} sentences better, {worse:3} worse, of {len(gains)}")


if __name__ == "__main__":
    main()
