"""Give tagged words their lemmas and features, and tell names from other words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from unlgen.languages.ar.knowledge import REMEMBERED_WORDS, knowledge
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser, WordAnalysis
from unlgen.languages.ar.spelling import fold, is_arabic

OPEN_CLASSES = ("NOUN", "ADJ", "VERB")
UNKNOWN = "X"
"""The treebank's tag for most names, and for any other word that its analyser did not know."""
# Scores of readings. The weaker one is, the sooner a guess or a name takes its place.
_POSSIBLE, _DOUBTFUL, _PLAIN, _LIKELY, _SURE = -7.5, -2.8, 1.0, 1.5, 3.0
_EXPECTED, _COMMON, _AGAINST_A_WORD = 2.0, 2.0, 1.0
_DECIMAL_COMMA = re.compile(r"[,،](?!\d{3}(?!\d))")


class Describer:
    def __init__(self, analyser: Analyser) -> None:
        known, self._analyser = knowledge(), analyser
        self._closed = defaultdict(list)
        for row in known["closed"]:
            for form, _, lemma in (entry.partition("=") for entry in row["forms"].split()):
                reading = WordAnalysis(0, lemma or form, row["pos"], row.get("feats", ""))
                self._closed[fold(form)].append((row.get("tags"), reading))
        for pos in ("ADP", "PART", "SCONJ", "CCONJ"):
            for lemma in analyser.lexicon.authored_lemmas[pos]:
                self._closed[fold(lemma)].append(([pos], WordAnalysis(0, lemma, pos)))
        self._cardinals, self._ordinals = (
            {fold(word): word for word in known["numbers"][kind]} for kind in ("cardinals", "ordinals")
        )
        self._expected = {
            fold(x): feature for feature, words in known["before_a_verb"].items() for x in words
        }
        self._remembered = lru_cache(REMEMBERED_WORDS)(self._read)

    def readings(self, words: Sequence[str], tags: Sequence[str]) -> list[WordAnalysis]:
        """Return the reading of each bare word. A doubtful one is a name if its neighbour is."""
        found, expected = [], ""
        for word, tag in zip(words, tags, strict=True):
            found.append((self._remembered if len(word) <= LONGEST_WORD else self._read)(word, tag, expected))
            # Before a noun, the same spellings are prepositions.
            expected = self._expected.get(fold(word), "") * (tag != "ADP")
        names = {n for n, x in enumerate(found) if x.pos == "PROPN" and tags[n] == UNKNOWN}
        for n, (word, reading) in enumerate(zip(words, found, strict=True)):
            is_doubtful = tags[n] == UNKNOWN and reading.pos in OPEN_CLASSES and reading.score < _LIKELY
            if is_doubtful and (n - 1 in names or (n + 1 in names and not word.startswith(ARTICLE))):
                found[n] = WordAnalysis(0, word, "PROPN")
        return found

    def _read(self, word: str, tag: str, expected: str = "") -> WordAnalysis:
        """`expected` is a feature that makes a reading likelier."""
        if not is_arabic(word):
            return _other_script(word, tag, self._analyser.lexicon.authored_lemmas["SYM"])
        if closed := [x for tags, x in self._closed.get(fold(word), ()) if not tags or tag in tags]:
            return closed[0]
        if number := self._number(fold(word), tag):
            return number
        tag = UNKNOWN if tag in ("NUM", "PUNCT", "SYM") else tag
        if not (costs := knowledge()["overruling"].get(tag)):
            return WordAnalysis(0, word, tag)
        best = max(self._scored(word, costs, expected), default=(0, WordAnalysis(_POSSIBLE, word, tag)))[1]
        is_doubtful = best.pos != "PROPN" and best.score < (_SURE if tag == UNKNOWN else _DOUBTFUL)
        needed = _AGAINST_A_WORD * (tag != UNKNOWN and best.score > _POSSIBLE)
        if is_doubtful and self._analyser.lexicon.names.evidence(word) > needed:
            return WordAnalysis(0, word, "PROPN")
        # Some pattern fits almost any name, so a word that the tagger does not know needs a plain reading.
        looks_arabic = word.startswith(ARTICLE) or word.endswith(("ة", "ات"))
        if best.score > (_POSSIBLE if tag != UNKNOWN else _DOUBTFUL if looks_arabic else _PLAIN):
            is_sure = best.feats == "Degree=Cmp" or (best.pos == "NOUN" and self._analyser.is_authored(best))
            return best._replace(pos=tag) if {tag, best.pos} == {"NOUN", "ADJ"} and not is_sure else best
        pos = tag if tag != UNKNOWN else "NOUN" if looks_arabic else "PROPN"
        return self._analyser.guess(word, pos)._replace(score=_POSSIBLE)

    def _scored(
        self, word: str, costs: Mapping[str, str], expected: str
    ) -> Iterator[tuple[float, WordAnalysis]]:
        """A common verb comes before a rare one. A noun does not, as too many plurals fit a pattern."""
        for x in (x for x in self._analyser.readings(word[: LONGEST_WORD + 1]) if x.pos in costs):
            score = x.score + (_EXPECTED if expected and expected in x.feats else -float(costs[x.pos]))
            yield (
                score + _COMMON * (x.pos == "VERB" and self._analyser.is_authored(x)),
                x._replace(score=score),
            )

    def _number(self, word: str, tag: str) -> WordAnalysis | None:
        stem = word.removeprefix(ARTICLE)
        if tag != "NUM" and word in self._analyser.names:
            return None
        if stem in self._ordinals and (tag != "NOUN" or stem != "ثانية"):
            return WordAnalysis(0, self._ordinals[stem], "ADJ", "NumType=Ord")
        cardinal = self._cardinals.get(word) or (tag in ("NUM", "ADJ") and self._cardinals.get(stem))
        return WordAnalysis(0, cardinal, "NUM") if cardinal and tag != "VERB" else None


def _other_script(word: str, tag: str, symbols: Sequence[str]) -> WordAnalysis:
    if word[0].isdecimal():
        return WordAnalysis(0, _DECIMAL_COMMA.sub(".", word).replace("،", ","), "NUM")
    if any(map(str.isalnum, word)) and word.strip("ـ"):
        return WordAnalysis(0, word, "PROPN" if tag != "NOUN" or not word.islower() else tag)
    is_symbol = word in symbols or ord(word[0]) > 0xFFFF
    return WordAnalysis(0, word.replace("،", ","), "SYM" if is_symbol else "PUNCT")
