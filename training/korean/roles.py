"""Train the Korean role labeller on Korean FrameNet. The dependency parser must be trained first.

python -m training.korean.roles CORPORA WORK
"""

from __future__ import annotations

import argparse
import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import orjson

from training.crf import Sequences, Trainer
from training.framenet import Frame, read_frames
from training.korean import slots
from training.korean.framenet import Annotation, read_annotations
from training.korean.treebank import read_treebank
from unlgen.languages.ko import LANGUAGE, features, morphology, syntax
from unlgen.languages.ko.features import FrameSense, LabellerInput, Range
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.labeller import INVENTORY, NAMING_FEATURES, KoreanLabeller
from unlgen.languages.ko.trees import head_final
from unlgen.parse import Span
from unlgen.support.resources import MODELS

FOLDER = MODELS / "noncommercial/ko"
CLUSTERS = 200
MORE_TEXT = ("ud-gsd/ko_gsd-ud-train.conllu", "ud-kaist/ko_kaist-ud-dev.conllu")


class Example(NamedTuple):
    """An annotation, in the words of our own parse."""

    view: LabellerInput
    verb: int
    sense: FrameSense
    arguments: list[Range]
    elements: list[str]
    annotation: Annotation


class Corpus(NamedTuple):
    examples: list[Example]
    frames: dict[str, Frame]
    clusters: dict[str, str]


def load(corpora: Path, work: Path) -> Corpus:
    """Parse the annotated sentences and cluster the words. Both are kept in the work folder."""
    annotations = read_annotations(corpora / "korean/koreanframenet")
    lexicon = KoreanLexicon(LANGUAGE.load_lexicon())
    kept = work / "framenet.pickle"
    if not kept.exists():
        texts = list(dict.fromkeys(annotation.text for annotation in annotations))
        sentences = [morphology.analyse(text) for text in texts]
        trees = syntax.parse(FOLDER / "parser", sentences)
        more = [words for name in MORE_TEXT for _, words in read_treebank(corpora / "korean" / name)]
        parsed = dict(zip(texts, zip(sentences, trees, strict=True), strict=True))
        frames = read_frames(corpora / "lexical/framenet-1.7")
        work.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps((parsed, cluster(sentences + more, lexicon), frames)))
    parsed, clusters, frames = pickle.loads(kept.read_bytes())
    views = {
        text: LabellerInput(words, head_final(words, tree), clusters, lexicon)
        for text, (words, tree) in parsed.items()
    }
    return Corpus([_example(item, views[item.text]) for item in annotations], frames, clusters)


def cluster(sentences: Iterable[Sequence[morphology.Eojeol]], lexicon: KoreanLexicon) -> dict[str, str]:
    """Return each lemma's k-means cluster among skip-gram vectors."""
    from gensim.models import Word2Vec
    from sklearn.cluster import KMeans

    looks = [[features.look(word, lexicon) for word in words] for words in sentences]
    text = [[part for look in row for part in (look.lemma, f"-{look.ending}")] for row in looks]
    vectors = Word2Vec(text, vector_size=48, sg=1, window=4, min_count=3, epochs=12, workers=1, seed=0).wv
    lemmas = [word for word in vectors.index_to_key if not word.startswith("-")]
    points = [vectors.get_vector(lemma, norm=True) for lemma in lemmas]
    numbers = KMeans(CLUSTERS, random_state=0).fit_predict(points)
    return dict(zip(lemmas, map(str, numbers), strict=True))


def _example(annotation: Annotation, view: LabellerInput) -> Example:
    def within(span: Span) -> list[int]:
        return [n for n, word in enumerate(view.words) if span[0] <= word.span[0] < span[1]]

    target = within(annotation.target) or [len(view.words) - 1]
    verb = next((word for word in target if view.looks[word].kind == "verb"), target[0])
    found = [(element, words) for element, span in annotation.arguments if (words := within(span))]
    arguments = [(words[0], words[-1]) for _, words in found]
    sense = FrameSense(view.looks[verb].lemma, annotation.frame)
    return Example(view, verb, sense, arguments, [element for element, _ in found], annotation)


def write_inventory(folder: Path, corpus: Corpus, examples: Sequence[Example]) -> None:
    units: dict[str, Counter[str]] = defaultdict(Counter)
    by_feature: dict[str, Counter[str]] = defaultdict(Counter)
    seen, naming = [], tuple(NAMING_FEATURES)
    for view, verb, sense, arguments, elements, _ in examples:
        units[sense.lemma][sense.frame] += 1
        items = features.role_features(view, verb, sense, arguments)
        for (_, last), element, item in zip(arguments, elements, items, strict=True):
            way = slots.expression(view.looks[last].ending, view.looks[last].last, view.voice(verb))
            seen.append((sense.frame, element, way))
            for feature in item:
                if feature.startswith(naming):
                    by_feature[feature][element] += 1
    inventory = {
        "clusters": corpus.clusters,
        "units": {lemma: dict(counts.most_common()) for lemma, counts in sorted(units.items())},
        "frames": slots.seat(corpus.frames, seen),
        "verbs": {name: sorted(frame.verbs) for name, frame in corpus.frames.items() if frame.verbs},
        "elements": Counter(element for _, element, _ in seen),
        "cues": by_feature,
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / INVENTORY).write_bytes(orjson.dumps(inventory, option=orjson.OPT_APPEND_NEWLINE))


def sense_sequences(examples: Iterable[Example], labeller: KoreanLabeller) -> Sequences:
    for view, verb, (lemma, right, *_), *_ in examples:
        # An example must not count itself, or the shares would give its answer away.
        counts = {frame: count - (frame == right) for frame, count in labeller.units[lemma].items()}
        if len(counts) > 1 and counts[right]:
            context = features.sense_features(view, verb)
            for frame in counts:
                yield (
                    [features.frame_features(context, lemma, frame, counts)],
                    ["yes" if frame == right else "no"],
                )


def span_sequences(examples: Iterable[Example], labeller: KoreanLabeller) -> Sequences:
    for view, verb, sense, arguments, *_ in examples:
        labels = {verb: "V"}
        for first, last in arguments:
            labels |= dict.fromkeys(range(first, last), "I") | {
                first: "B",
                last: "E" if last > first else "S",
            }
        items = features.span_features(view, verb, labeller.sense_in(sense.lemma, sense.frame))
        yield items, [labels.get(word, "O") for word in view.window(verb)]


def role_sequences(examples: Iterable[Example], labeller: KoreanLabeller) -> Sequences:
    for view, verb, (lemma, frame, *_), arguments, elements, _ in examples:
        if arguments:
            seats = {element: slot for slot, (element, *_) in labeller.frames.get(frame, {}).items()}
            items = features.role_features(view, verb, labeller.sense_in(lemma, frame), arguments)
            yield items, [seats.get(element, "other") for element in elements]


CRFS = {
    "senses": (sense_sequences, Trainer("lbfgs", {"c2": 1.0, "max_iterations": 30}, most_features=15_000)),
    "spans": (span_sequences, Trainer("lbfgs", {"c2": 6.0, "max_iterations": 50, "feature.minfreq": 3})),
    "roles": (role_sequences, Trainer("lbfgs", {"c2": 1.0, "max_iterations": 30}, most_features=30_000)),
}


def fit(folder: Path, name: str, examples: Sequence[Example], labeller: KoreanLabeller) -> None:
    sequences, trainer = CRFS[name]
    trainer.train(partial(sequences, examples, labeller), folder / f"{name}.crfsuite")


def train(folder: Path, corpus: Corpus, examples: Sequence[Example]) -> KoreanLabeller:
    write_inventory(folder, corpus, examples)
    labeller = KoreanLabeller(folder)
    for name in CRFS:
        fit(folder, name, examples, labeller)
    return labeller


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    options = parser.parse_args()
    corpus = load(options.corpora, options.work)
    train(FOLDER / "roles", corpus, corpus.examples)


if __name__ == "__main__":
    main()
