"""Calibrate the confidence of arcs on a treebank's dev part. Run it again when models or rules change.

python -m training.confidence CORPORA/english/ud-ewt/en_ewt-ud-dev.conllu --model default --model fast
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from unlgen import Converter, Graph
from unlgen.enconversion.confidence import Calibration, Evidence, calibration_path, evidence
from unlgen.parse import Parse

_REGULARISATION = 0.3
_SMALLEST_OFFSET = 0.05


class Judged(NamedTuple):
    """A graph made from text, and whether the gold tree's graph also links the words of each arc."""

    parse: Parse
    graph: Graph
    linked: list[bool]


def _pairs(graph: Graph) -> list[frozenset[object]]:
    words = {id: node.span or node.headword for id, node in graph.words().items()}
    return [frozenset({words[arc.source], words[arc.target]}) for arc in graph.arcs]


def judge(treebank: Path, converter: Converter) -> Iterator[Judged]:
    gold = [graph for graph in converter.convert_file(treebank) if not graph.error]
    for right, parse in zip(gold, converter.parser.parse([graph.text for graph in gold]), strict=True):
        graph, pairs = converter.convert(parse), set(_pairs(right))
        yield Judged(parse, graph, [pair in pairs for pair in _pairs(graph)])


def fit(judged: Iterable[Judged]) -> Calibration:
    records = [record for record in judged if record.linked]
    rows = [
        own._asdict() | {"rule": arc.rule}
        for parse, graph, _ in records
        for arc, own in zip(graph.arcs, evidence(graph, parse.tokens), strict=True)
    ]
    columns, regression = DictVectorizer(), LogisticRegression(C=_REGULARISATION, max_iter=2000)
    regression.fit(columns.fit_transform(rows), [linked for record in records for linked in record.linked])
    weights = dict(zip(columns.feature_names_, regression.coef_[0].round(3).tolist(), strict=True))
    own = {name: weights.pop(name) for name in Evidence._fields}
    rules = {name.removeprefix("rule="): x for name, x in weights.items() if abs(x) >= _SMALLEST_OFFSET}
    calibration = Calibration(round(float(regression.intercept_[0]), 3), own, rules, 1.0)
    products = np.array([prod(calibration.chances(graph, parse.tokens)) for parse, graph, _ in records])
    whole = [all(record.linked) for record in records]
    exponent = min((n / 20 for n in range(4, 25)), key=lambda power: log_loss(whole, products**power))
    return replace(calibration, exponent=exponent)


def calibrate(treebank: Path, lang: str, models: Iterable[str] = ("default",)) -> None:
    converters = [Converter(lang, model=model) for model in models]
    calibration = fit(record for converter in converters for record in judge(treebank, converter))
    (path := calibration_path(converters[0].lang)).parent.mkdir(exist_ok=True)
    path.write_bytes(orjson.dumps(calibration, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", action="append", help="may be repeated  [default: default]")
    options = parser.parse_args()
    calibrate(options.treebank, options.lang, options.model or ["default"])


if __name__ == "__main__":
    main()
