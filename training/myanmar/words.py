"""Train the segmenter and the tagger: python -m training.myanmar.words CORPORA OUTPUT"""

from __future__ import annotations

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

from training.crf import Sequences, Trainer
from training.myanmar import mypos
from training.myanmar.mypos import Sentence
from unlgen.languages.my.features import LONGEST_WORD, Known, spelling, syllable_features, word_features
from unlgen.languages.my.syllables import syllables
from unlgen.languages.my.words import DICTIONARY, SEGMENTER, TAGGER, WordModel, boundary_labels

FOLDS = 10
_PASSIVE_AGGRESSIVE = {"max_iterations": 5, "c": 0.05}
TRAINERS = {
    # The segmenter needs the rare features.
    SEGMENTER: Trainer("pa", _PASSIVE_AGGRESSIVE | {"feature.minfreq": 2}, most_features=42_000),
    TAGGER: Trainer("pa", _PASSIVE_AGGRESSIVE | {"feature.minfreq": 3}, most_features=20_000),
}


def count(sentences: Iterable[Sentence], words: set[str]) -> Counter[tuple[str, str]]:
    """Count each word with each tag, and with the tag "" wherever its syllables stand together."""
    counts: Counter[tuple[str, str]] = Counter()
    for sentence in sentences:
        counts.update((spelling(word), tag) for word, tag in sentence)
        units = [spelling([syllable]) for word, _ in sentence for syllable in word]
        for start in range(len(units)):
            run = ""
            for unit in units[start : start + LONGEST_WORD]:
                if (run := run + unit) in words:
                    counts[run, ""] += 1
    return counts


def dictionary(counts: Counter[tuple[str, str]]) -> dict[str, Known]:
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for (word, tag), number in sorted(counts.items()):
        if tag:
            tags[word][tag] = number
    known = {}
    for word, seen in tags.items():
        total = seen.total()
        share = total / max(counts[word, ""], total)
        grade = sum(share > bound for bound in (0.1, 0.3, 0.5, 0.7, 0.9))
        usual = [tag for tag, number in seen.most_common(3) if number >= total / 20]
        known[word] = Known("+".join(usual), f"{grade}{'abc'[(total > 1) + (total > 4)]}")
    return known


def train(main: list[Sentence], extra: list[Sentence], output: Path) -> None:
    """The `main` sentences count twice: they are longer and harder, and the others outnumber them."""
    words = {spelling(word) for sentence in main + extra for word, _ in sentence}
    shares = [(main[start::FOLDS], extra[start::FOLDS]) for start in range(FOLDS)]
    folds = [(2 * own + more, count(own + more, words)) for own, more in shares]
    counts = sum((own for _, own in folds), Counter())
    rows = (f"{word}\t{tags}\t{cohesion}\n" for word, (tags, cohesion) in dictionary(counts).items())
    (output / DICTIONARY).write_text("".join(rows), encoding="utf-8")
    # Each fold sees a dictionary made without it, so that the models meet unknown words.
    parts = [(fold, dictionary(counts - own)) for fold, own in folds]
    for model, trainer in TRAINERS.items():
        trainer.train(partial(_examples, model, parts), output / model)


def _examples(model: str, parts: Sequence[tuple[Sequence[Sentence], dict[str, Known]]]) -> Sequences:
    for sentences, known in parts:
        for sentence in sentences:
            words = [word for word, _ in sentence]
            if model == TAGGER:
                yield word_features(words, known), [tag for _, tag in sentence]
            else:
                labels = [label for word, tag in sentence for label in boundary_labels(len(word), tag)]
                yield syllable_features([x for word in words for x in word], known), labels


def score(model: WordModel, sentences: Sequence[Sentence]) -> tuple[float, float]:
    """Return word F1 from text without spaces, and tag accuracy on the given words."""
    shared = found = wanted = right = 0
    for sentence in sentences:
        words = [word for word, _ in sentence]
        units = syllables(mypos.text(sentence))[0]
        system = _spans([units[start:end] for start, end in model.segment(units)])
        shared, found, wanted = shared + len(system & _spans(words)), found + len(system), wanted + len(words)
        right += sum(tag == gold for tag, (_, gold) in zip(model.tag(words), sentence, strict=True))
    return 200 * shared / (found + wanted), 100 * right / wanted


def _spans(words: Sequence[Sequence[str]]) -> set[tuple[int, int]]:
    return set(pairwise(accumulate((len("".join(word)) for word in words), initial=0)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--with-dev", action="store_true", help="train on the dev part too")
    options = parser.parse_args()
    sentences, dev, extra = mypos.split(options.corpora)
    options.output.mkdir(parents=True, exist_ok=True)
    train(sentences + dev * options.with_dev, extra, options.output)
    print(f"trained in {time.process_time():.0f} CPU seconds")
    if not options.with_dev:
        print("dev: word F1 {:.2f}, tags {:.2f}".format(*score(WordModel(options.output), dev)))


if __name__ == "__main__":
    main()
