"""Train the model that splits clitics off."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from scipy import optimize, sparse

from training.arabic.padt import Written
from unlgen.languages.ar.clitics import Split, Splitter, split_features, splits
from unlgen.languages.ar.morphology import Analyser
from unlgen.languages.ar.spelling import bare, fold, is_arabic, loose

_PENALTY = 0.5


def train_splitter(tokens: Iterable[Written], analyser: Analyser) -> dict[str, dict]:
    """Each kind of token counts once, and without its own words, so the model learns to split new tokens."""
    tags, analyses = defaultdict(Counter), defaultdict(Counter)
    for form, words, its_tags in tokens:
        if is_arabic(form := fold(bare(form))):
            analyses[form][tuple(map(fold, words)), tuple(its_tags)] += 1
            for word, tag in zip(words, its_tags, strict=True):
                tags[fold(word)][tag] += 1
    for form in [form for form in analyses if _is_unanalysed(form, analyses[form], tags)]:
        del analyses[form], tags[form]
    answers, examples = {}, []
    for form, found in analyses.items():
        ways, votes, own = list(splits(form)), Counter(), defaultdict(Counter)
        for (words, its_tags), count in found.items():
            votes[_number(ways, words)] += count
            for word, tag in zip(words, its_tags, strict=True):
                own[word][tag] += count
        if len(ways) > 1 and (answer := votes.most_common(1)[0][0]) is not None:
            stems = [fold(way.stem) for way in ways]
            counts = [_summary(tags.get(stem, Counter()) - own[stem]) for stem in stems]
            rows = [
                split_features(way, *count, analyser.hint(stem))
                for way, count, stem in zip(ways, counts, stems, strict=True)
            ]
            answers[form] = answer
            examples.append((rows, answer))
    words = {word: _summary(counts) for word, counts in tags.items()}
    model = {"weights": _fit(examples), "words": words, "exceptions": {}}
    splitter = Splitter(model, analyser)
    wrong = {form: n for form, n in answers.items() if splitter.split(form) != list(splits(form))[n]}
    return model | {"exceptions": wrong}


def _summary(tags: Counter[str]) -> tuple[int, str]:
    return tags.total(), max(tags, key=tags.get, default="")


def _number(ways: Sequence[Split], words: Sequence[str]) -> int | None:
    matches = (
        n
        for key in (fold, loose)
        for n, way in enumerate(ways)
        if [*map(key, way.words)] == [*map(key, words)]
    )
    return next(matches, None)


def _is_unanalysed(form: str, analyses: Counter, tags: dict[str, Counter[str]]) -> bool:
    """The treebank leaves some tokens whole, tagged X, that are a common word with its clitics."""
    stems = (fold(way.stem) for way in list(splits(form))[1:] if way.after != ("ي",))
    is_common = (len(x) > 3 and sum(n for tag, n in tags.get(x, {}).items() if tag != "X") > 1 for x in stems)
    return all(its_tags == ("X",) for _, its_tags in analyses) and any(is_common)


def _fit(examples: Sequence[tuple[list[list[str]], int]]) -> dict[str, float]:
    rows = [row for own, _ in examples for row in own]
    numbers: dict[str, int] = {}
    columns = [numbers.setdefault(feature, len(numbers)) for row in rows for feature in row]
    matrix = sparse.csr_array((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))
    sizes = np.array([len(own) for own, _ in examples])
    starts = sizes.cumsum() - sizes
    right = starts + [answer for _, answer in examples]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = matrix @ weights
        scores -= np.logaddexp.reduceat(scores, starts).repeat(sizes)
        errors = np.exp(scores)
        errors[right] -= 1
        return _PENALTY * weights @ weights / 2 - scores[right].sum(), _PENALTY * weights + errors @ matrix

    weights = optimize.minimize(
        loss, np.zeros(len(numbers)), jac=True, method="L-BFGS-B", options={"maxiter": 100}
    ).x
    return {feature: round(float(weights[n]), 2) for feature, n in numbers.items() if abs(weights[n]) >= 0.02}
