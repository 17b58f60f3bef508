"""Cross-validate the Korean role labeller on Korean FrameNet's verbs, in five folds split by sentence.

An eleventh of the sentences, on which the features were chosen, is always in the training part. An argument
is right when its first word, its last word and its frame element are. Run it from the source folder:

    python -m benchmarks.korean_roles CORPORA WORK
"""

from __future__ import annotations

import gc
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.common import command_line
from training.korean import roles
from training.korean.framenet import FOLDS
from training.korean.roles import Example
from unlgen.languages.ko.features import FrameSense
from unlgen.languages.ko.labeller import KoreanLabeller

# The names of the features that each group adds to the baseline's.
MEANING_GROUP, CLUSTERS = {"g", "gc", "gt", "gs", "go", "kg", "ks"}, {"u", "uc", "uv"}
PREDICATE_SENSE, ARGUMENT_SENSE = {"s", "sc"}, {"k", "kc", "kp", "kg", "ks"}
LEFT_OUT = {
    "baseline": MEANING_GROUP | PREDICATE_SENSE | ARGUMENT_SENSE | CLUSTERS,
    "+ meaning group": PREDICATE_SENSE | ARGUMENT_SENSE | CLUSTERS,
    "+ sense": MEANING_GROUP | CLUSTERS,
    "+ clusters": MEANING_GROUP | PREDICATE_SENSE | ARGUMENT_SENSE,
    "all, sense on the predicate only": ARGUMENT_SENSE,
}


def retrained(folder: Path, examples: Sequence[Example], left_out: set[str]) -> KoreanLabeller:
    """Train the role CRF without some features. It then ignores them."""

    def kept(features: Iterable[str]) -> list[str]:
        return [feature for feature in features if feature.partition("=")[0] not in left_out]

    labeller, (sequences, trainer) = KoreanLabeller(folder), roles.CRFS["roles"]
    labeller.cues = {feature: labeller.cues[feature] for feature in kept(labeller.cues)}
    trainer.train(
        lambda: ((list(map(kept, items)), labels) for items, labels in sequences(examples, labeller)),
        folder / "roles.crfsuite",
    )
    return labeller


def count(
    labeller: KoreanLabeller, examples: Sequence[Example], senses: Sequence[FrameSense], *, find: bool
) -> Counter:
    counts = Counter()
    for (view, verb, _, arguments, elements, _), sense in zip(examples, senses, strict=True):
        spans = labeller.spans(view, verb, sense) if find else arguments
        found = zip(spans, (element for element, _ in labeller.roles(view, verb, sense, spans)), strict=True)
        right = set(found) & set(zip(arguments, elements, strict=True))
        counts.update(right=len(right), found=len(spans), gold=len(arguments))
    return counts


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    options = parser.parse_args()
    # The corpus lives as long as the run, and searching it for garbage is slow.
    gc.disable()
    corpus, folder = roles.load(options.corpora, options.work), options.work / "fold"
    table: dict[str, dict[str, Counter]] = defaultdict(lambda: defaultdict(Counter))
    frames = []
    for fold in range(FOLDS):
        train = [example for example in corpus.examples if example.annotation.fold != fold]
        test = [example for example in corpus.examples if example.annotation.fold == fold]
        labeller = roles.train(folder, corpus, train)
        senses = {
            "gold": [labeller.sense_in(example.sense.lemma, example.sense.frame) for example in test],
            "predicted": [labeller.sense(example.view, example.verb) for example in test],
        }
        frames += [gold == predicted for gold, predicted in zip(*senses.values(), strict=True)]
        for kind, its in senses.items():
            table["all, finding the spans too"][kind] += count(labeller, test, its, find=True)
            table["all"][kind] += count(labeller, test, its, find=False)
        for name, left_out in LEFT_OUT.items():
            labeller = retrained(folder, train, left_out)
            for kind, its in senses.items():
                table[name][kind] += count(labeller, test, its, find=False)

    print(f"{len(frames):,} verbs, {table['all']['gold']['gold']:,} arguments")
    print(f"{100 * sum(frames) / len(frames):.1f}% of the senses are predicted right")
    print(f"{'F1':34} {'gold':>6} {'predicted':>9}")
    for name in (*LEFT_OUT, "all", "all, finding the spans too"):
        gold, predicted = (200 * x["right"] / (x["found"] + x["gold"]) for x in table[name].values())
        print(f"{name:34} {gold:6.2f} {predicted:9.2f}")


if __name__ == "__main__":
    main()
