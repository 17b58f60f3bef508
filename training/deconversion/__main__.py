"""Make the English deconverter's tables from our own graphs of parsed text.

    python -m training.deconversion CORPORA

Each sentence of CORPORA/english/taught is converted, and said again by the deconversion rules. Wherever they
leave a choice, the sentence itself shows the answer.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from training.deconversion import corpus, fitting, inflections
from training.deconversion.answers import Answers, Examples
from unlgen import Converter, RecordError
from unlgen.deconversion import Deconverter, entries
from unlgen.deconversion.choices import JOINTS
from unlgen.deconversion.outline import outline
from unlgen.enconversion import enconvert
from unlgen.support.garbage import rare_collections


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--every", type=int, default=2, help="use one sentence in so many")
    parser.add_argument(
        "--penalty", type=float, default=3.5, help="the L1 penalty: more gives smaller tables"
    )
    parser.add_argument("--output", type=Path, help="a folder for the tables, in place of the lexicon's")
    options = parser.parse_args()
    converter, deconverter = Converter(), Deconverter()
    folder = options.output or deconverter.rules.tables
    folder.mkdir(exist_ok=True)
    rules, examples = deconverter.rules, Examples()
    inflections.write(
        folder / "inflections.tsv", corpus.tagged(options.corpora), rules.lexicon, rules.spelling
    )
    deconverter = Deconverter()
    with rare_collections():
        for parse in corpus.parses(options.corpora, options.every):
            try:
                srs = converter.srs(parse)
                graph = enconvert(srs, converter.rules, "1")
                for tree in outline(graph, deconverter.rules.vocabulary.pos):
                    sentence, words = entries.build(tree, deconverter.rules.vocabulary)
                    places = {word: int(concept.node.id) for concept, word in words.items()}
                    deconverter.say(sentence, Answers(examples, parse, srs.sentence, places))
                    sentence.dismantle()
                srs.sentence.dismantle()
            except RecordError:
                continue
    fitting.write(folder / "phrases.tsv", examples.phrases, options.penalty)
    fitting.write(folder / "order.tsv", {"": examples.order}, options.penalty)
    fitting.write(folder / "joints.tsv", {"": examples.joints}, options.penalty * 2, JOINTS)


main()
