"""Two conditional random fields: one for parts of speech, one for the features that only context shows."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from unlgen.languages.ar.spelling import fold, is_arabic
from unlgen.parsing.crf import CRF

CONTEXT_FEATURES = {
    "Case": ("Nom", "Acc", "Gen"),
    "Definite": ("Def", "Ind", "Cons"),
    "Voice": ("Act", "Pass"),
}
"""Unvocalised words do not show these."""

_REMEMBERED_WORDS = 1 << 15
_LONGEST_WORD = 24
_ROOT_LETTER = re.compile("[^اويىمتنةءئؤ]")
_EDGE = "|"
_UNIVERSAL_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()
_crf = cache(CRF)


class FeatureExtractor:
    """Describes words to the models. `hint` says what the dictionary makes of a bare word."""

    def __init__(self, hint: Callable[[str], str]) -> None:
        self._hint = hint
        self._word = lru_cache(_REMEMBERED_WORDS)(self._describe)

    def for_tags(self, words: Sequence[str]) -> list[list[str]]:
        rows = [self._word(word[:_LONGEST_WORD]) for word in (_EDGE, _EDGE, *words, _EDGE, _EDGE)]
        features, verbs = [], ["V" in row[2] and "N" not in row[2] for row in rows]
        for n in range(2, len(rows) - 2):
            (word, outline, hint, own), before, after = rows[n], rows[n - 1], rows[n + 1]
            if "V" in hint and "N" in hint:
                # A word that may be a verb is likelier to be one if its clause has no other.
                own += (
                    f"v{any(verbs[max(n - 5, 0) : n]):d}{any(verbs[n : n + 7]):d} {len(before[0]) < 2:d}",
                )
            features.append(
                [
                    *own,
                    *(f"-w{before[0]}", f"+w{after[0]}", f"--w{rows[n - 2][0]}", f"++w{rows[n + 2][0]}"),
                    *(f"-o{before[1]} {outline}", f"+o{outline} {after[1]}", f"w+o{word} {after[1]}"),
                    *(f"-h{before[2]} {hint}", f"+h{hint} {after[2]}", f"-ww{before[0]} {word}"),
                    *((f"?w{word}", f"?h{before[0]} {hint}") if n < 4 and words[-1] == "?" else ()),
                ]
            )
        return features

    def for_features(self, words: Sequence[str], tags: Sequence[str]) -> list[list[str]]:
        rows = [self._word(word[:_LONGEST_WORD]) for word in (_EDGE, _EDGE, *words, _EDGE, _EDGE)]
        padded = _EDGE, _EDGE, *tags, _EDGE, _EDGE
        kinds = [f"{tag}{row[1]}" for tag, row in zip(padded, rows, strict=True)]
        features = []
        for n in range(2, len(rows) - 2):
            word, _, hint, own = rows[n]
            tag, kind = padded[n], f"{padded[n]}{word.startswith('ال'):d}"
            around = (
                *(f"-w{rows[n - 1][0]}", f"+w{rows[n + 1][0]}", f"-k{kinds[n - 1]}", f"+k{kinds[n + 1]}"),
                *(f"--{padded[n - 2]}{padded[n - 1]}", f"++{padded[n + 1]}{padded[n + 2]}", kinds[n]),
                *(f"--w{rows[n - 2][0]}", f"h{hint}+{padded[n + 1]}", f"-+{padded[n - 1]}{kinds[n + 1]}"),
            )
            features.append(
                [kind, *(kind + feature for feature in around), *(tag + feature for feature in own[:3])]
            )
        return features

    def _describe(self, written: str) -> tuple[str, str, str, tuple[str, ...]]:
        word = re.sub(r"\d", "0", fold(written))
        if not is_arabic(word):
            shape = re.sub(r"[^\W\d]+", "a", word)
            return word, shape[:2], "", (f"w{word}", f"t{shape}")
        hint, stem = self._hint(written), word.removeprefix("ال")
        own = (
            *(f"w{word}", f"t{_ROOT_LETTER.sub('C', word)}", f"h{hint}", f"b{stem}", f"n{len(stem)}"),
            *(f"p{word[:size]}" for size in range(1, min(len(word), 5))),
            *(f"s{word[-size:]}" for size in range(1, min(len(word), 4))),
            *(f"ps{word[:2]} {word[-2:]}", f"ph{word[0]} {word[-1]} {hint}"),
        )
        return word, outline(word), hint, own


def outline(word: str) -> str:
    """Return the article and the ending of a word, which are what agrees."""
    ending = next(
        (ending for ending in ("ة", "ات", "ون", "ين", "ان", "وا", "ا", "ي", "ت") if word.endswith(ending)), ""
    )
    return "ال" * word.startswith("ال") + "-" + ending


class Tagger:
    def __init__(self, folder: Path, extractor: FeatureExtractor) -> None:
        self._extractor = extractor
        self._tags, self._features = _crf(folder / "tags.crf"), _crf(folder / "features.crf")

    def tags(self, words: Sequence[str]) -> list[str]:
        """Return the universal tag of each bare word."""
        return self._tags.tag(self._extractor.for_tags(words))

    def features(self, words: Sequence[str], tags: Sequence[str]) -> list[str]:
        """Return each word's `CONTEXT_FEATURES`, as CoNLL-U writes them."""
        return [label.strip("_") for label in self._features.tag(self._extractor.for_features(words, tags))]


def context_features(feats: str) -> str:
    kept = [pair for pair in feats.split("|") if pair.partition("=")[0] in CONTEXT_FEATURES]
    return "|".join(kept).replace("=Red", "=Cons").replace("=Com", "=Cons")


def leaf_tag(upos: str, feats: str) -> str:
    """Return the tag of a word in a tree, such as ``NOUN+Gen+Def``, from its context features."""
    return "+".join([upos, *(pair.partition("=")[2] for pair in feats.split("|") if pair)])


def read_leaf_tag(tag: str) -> tuple[str, str]:
    """Return the universal tag and the features. Another treebank's tag has neither."""
    upos, *values = tag.split("+")
    names = {value: name for name, known in CONTEXT_FEATURES.items() for value in known}
    if upos not in _UNIVERSAL_TAGS or not names.keys() >= set(values):
        return "", ""
    return upos, "|".join(f"{names[value]}={value}" for value in values)
