"""Give tagged words their lemmas and features, and tell names from other words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from unlgen.languages.ar.knowledge import Features, knowledge, read_features
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser, WordAnalysis
from unlgen.languages.ar.spelling import fold, is_arabic
from unlgen.parse import Token

UNKNOWN = "X"
"""The treebank's tag for most names, and for any other word that its analyser did not know."""

# What it costs to overrule the tagger: by its tag, and then by the reading's part of speech.
_OVERRULING: dict[str, dict[str, float]] = {
    "NOUN": {"NOUN": 0, "ADJ": 2, "PROPN": 1.5, "VERB": 8},
    "ADJ": {"ADJ": 0, "NOUN": 3, "PROPN": 5, "VERB": 8},
    "VERB": {"VERB": 0, "NOUN": 8, "ADJ": 8, "PROPN": 6},
    "AUX": {"VERB": 0},
    "ADV": {"ADV": 0, "ADJ": 3, "NOUN": 3},
    "PROPN": {"PROPN": 0},
    UNKNOWN: {"PROPN": -3, "NOUN": 0, "ADJ": 0, "VERB": 0},
}
# Scores of readings. The weaker one is, the sooner a guess or a name takes its place.
_POSSIBLE, _DOUBTFUL, _PLAIN, _LIKELY, _SURE = -7.5, -2.8, 1.0, 1.5, 3.0
_EXPECTED, _COMMON = 2.0, 2.0
_DECIMAL_COMMA = re.compile(r"[,،](?!\d{3}(?!\d))")
_REMEMBERED_WORDS = 1 << 15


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
        self._expected = dict.fromkeys(map(fold, known["before_a_verb"]), "Aspect")
        self._expected |= dict.fromkeys(known["before_the_present"], "Aspect=Imp")
        self._names = frozenset(map(fold, analyser.lexicon.authored_lemmas["PROPN"]))
        self._feminine = frozenset(known["feminine"])
        self._remembered = lru_cache(_REMEMBERED_WORDS)(self._read)

    def readings(self, words: Sequence[str], tags: Sequence[str]) -> list[WordAnalysis]:
        """Return the reading of each bare word. A doubtful one is a name if its neighbour is."""
        # Before a noun, the same spellings are prepositions.
        expected = [
            "",
            *(
                self._expected.get(fold(word), "") * (tag != "ADP")
                for word, tag in zip(words, tags, strict=True)
            ),
        ]
        found = [self.read(*row) for row in zip(words, tags, expected, strict=False)]
        names = [
            False,
            *(x.pos == "PROPN" and tag == UNKNOWN for x, tag in zip(found, tags, strict=True)),
            False,
        ]
        for n, (word, tag, reading) in enumerate(zip(words, tags, found, strict=True)):
            is_beside_name = names[n] or (names[n + 2] and not word.startswith(ARTICLE))
            if (
                tag == UNKNOWN
                and reading.pos in ("NOUN", "ADJ", "VERB")
                and is_beside_name
                and reading.score < _LIKELY
            ):
                found[n] = WordAnalysis(0, word, "PROPN")
        return found

    def read(self, word: str, tag: str, expected: str = "") -> WordAnalysis:
        """`expected` is a feature that makes a reading likelier."""
        return (self._remembered if len(word) <= LONGEST_WORD else self._read)(word, tag, expected)

    def features(self, word: Token, context: Features) -> Features:
        """Return the features of a word, with those of the `context` that it leaves open."""
        features = read_features(word.feats)
        if word.upos == "VERB":
            return {"Voice": context.get("Voice", "Act")} | features
        if word.upos not in ("NOUN", "ADJ"):
            return features
        has_article = word.form.startswith(ARTICLE) and not fold(word.lemma).startswith(word.form[:3])
        state = "Def" if has_article else "Cons" if context.get("Definite") == "Cons" else "Ind"
        # Only people have the sound masculine plural, so on any other noun its ending is the dual's.
        if word.upos == "NOUN" and word.form.removeprefix(ARTICLE) == word.lemma + "ين":
            kinds = self._analyser.lexicon.kinds(word.lemma, "NOUN")
            features |= {"Number": "Dual"} if not kinds.isdisjoint(("time", "artifact", "measure")) else {}
        is_feminine = word.lemma.endswith("ة") or word.lemma in self._feminine
        return {"Definite": state, "Gender": "Fem" if is_feminine else "Masc", "Number": "Sing"} | features

    def _read(self, word: str, tag: str, expected: str = "") -> WordAnalysis:
        if not is_arabic(word):
            return _other_script(word, tag, self._analyser.lexicon.authored_lemmas["SYM"])
        if closed := [x for tags, x in self._closed.get(fold(word), ()) if not tags or tag in tags]:
            return closed[0]
        if number := self._number(fold(word), tag):
            return number
        if not (costs := _OVERRULING.get(tag)):
            return (
                WordAnalysis(0, word, tag)
                if tag not in ("NUM", "PUNCT", "SYM")
                else self._read(word, UNKNOWN)
            )
        readings = self._analyser.readings(word[: LONGEST_WORD + 1])
        scored = (
            x._replace(score=x.score + (_EXPECTED if expected and expected in x.feats else -costs[x.pos]))
            for x in readings
            if x.pos in costs
        )
        best = max(scored, key=self._preference, default=WordAnalysis(_POSSIBLE, word, tag))
        doubt = _SURE if tag == UNKNOWN else _DOUBTFUL
        if (
            best.pos != "PROPN"
            and best.score < doubt
            and self._analyser.lexicon.names.evidence(word) > (best.score > _POSSIBLE and tag != UNKNOWN)
        ):
            return WordAnalysis(0, word, "PROPN")
        # Some pattern fits almost any name, so a word that the tagger does not know needs a plain reading.
        looks_arabic = word.startswith(ARTICLE) or word.endswith(("ة", "ات"))
        if best.score > (_POSSIBLE if tag != UNKNOWN else _DOUBTFUL if looks_arabic else _PLAIN):
            return (
                best._replace(pos=tag)
                if {tag, best.pos} == {"NOUN", "ADJ"} and best.feats != "Degree=Cmp"
                else best
            )
        if tag == UNKNOWN:
            tag = "NOUN" if looks_arabic else "PROPN"
        return self._analyser.guess(word, tag)._replace(score=_POSSIBLE)

    def _preference(self, reading: WordAnalysis) -> tuple[float, WordAnalysis]:
        """A common verb comes before a rare one. A noun does not, as too many plurals fit a pattern."""
        is_common = reading.pos == "VERB" and self._analyser.is_authored(reading)
        return reading.score + _COMMON * is_common, reading

    def _number(self, word: str, tag: str) -> WordAnalysis | None:
        stem = word.removeprefix(ARTICLE)
        if tag != "NUM" and word in self._names:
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
