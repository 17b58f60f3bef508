"""Spell every form of WordNet's nouns, verbs and adjectives."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from training.lexicon.wordnet import WordNet

_BASE_TAGS = {"NOUN": ("NN",), "VERB": ("VB", "VBP"), "ADJ": ("JJ",)}
_SUFFIXES = {"NNS": "s", "VBZ": "s", "VBD": "ed", "VBN": "ed", "VBG": "ing", "JJR": "er", "JJS": "est"}
_DOUBLES = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_GRADABLE = re.compile(r"[^aeiouy]*[aeiouy]+[^aeiouy]*(?:e|y|le|ow)?")


class Form(NamedTuple):
    form: str
    pos: str
    xpos: str


def lemmas_of_forms(wordnet: WordNet, least_count: int = 0) -> dict[Form, str]:
    """Return the lemma of each form. Where two words share one, it is the commoner word's."""
    found: dict[Form, tuple[int, str]] = {}
    for pos, base_tags in _BASE_TAGS.items():
        irregular: dict[str, list[str]] = defaultdict(list)
        for form, lemma in wordnet.irregular_forms(pos):
            irregular[lemma] += [form] if form.isalpha() and form != lemma else []
        for lemma in filter(str.isalpha, wordnet.lemmas(pos)):
            counts = [sense.count for sense in wordnet.senses(lemma, pos) if sense.headword == lemma]
            if counts and len(lemma) > 1 and sum(counts) >= least_count:
                for form, xpos in (
                    *((lemma, tag) for tag in base_tags),
                    *_inflected(lemma, pos, irregular[lemma]),
                ):
                    key = Form(form, pos, xpos)
                    found[key] = max(found.get(key, (-1, "")), (sum(counts), lemma))
    return {form: lemma for form, (_, lemma) in found.items()}


def irregular_tags(form: str, pos: str) -> list[str]:
    if pos == "NOUN":
        return ["NNS"]
    if pos == "VERB":
        if form.endswith(("ing", "s")) and not form.endswith("was"):
            return ["VBZ" if form.endswith("s") else "VBG"]
        return ["VBN"] if form.endswith(("en", "wn", "rn", "ne")) else ["VBD", "VBN"]
    return [("JJ" if pos == "ADJ" else "RB") + ("S" if form.endswith("st") else "R")]


def _inflected(lemma: str, pos: str, irregular: list[str]) -> Iterator[tuple[str, str]]:
    listed = [(form, tag) for form in irregular for tag in irregular_tags(form, pos)]
    yield from listed
    for tag, suffix in _SUFFIXES.items():
        is_possible = tag[:2] == _BASE_TAGS[pos][0] and (pos != "ADJ" or _GRADABLE.fullmatch(lemma))
        # A verb such as "put" has no form in -ed, and a noun such as "physics" none in -es.
        is_unchanged = suffix == "ed" and _DOUBLES.fullmatch(lemma)
        is_unchanged = is_unchanged or (tag == "NNS" and re.search(r"[^su]s$", lemma))
        if is_possible and not is_unchanged and all(tag != its for _, its in listed):
            yield _with_suffix(lemma, suffix), tag


def _with_suffix(lemma: str, suffix: str) -> str:
    if suffix != "ing" and re.search(r"[^aeiou]y$", lemma):
        return lemma[:-1] + ("ies" if suffix == "s" else f"i{suffix}")
    if suffix == "s":
        return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if lemma.endswith("e") and not (suffix == "ing" and re.search("[eoy]e$|^be$", lemma)):
        return lemma[:-1] + suffix
    return lemma + lemma[-1] * bool(_DOUBLES.fullmatch(lemma)) + suffix
