"""Group morphemes into phrases: content words, then the particles, endings and auxiliaries that follow them.

A phrase may run over several written words, as in 먹을 수 있었다 or 문제에 대해서.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from unlgen.languages.ko import stems
from unlgen.languages.ko.knowledge import BRACKETS, KoreanLexicon
from unlgen.languages.ko.markers import marker_at
from unlgen.languages.ko.morphology import PUNCTUATION, Eojeol, Morpheme
from unlgen.matching import ABSENT
from unlgen.parse import Token

# A round number of three digits is more often a length of time.
_YEAR = re.compile("[12][0-9]{3}|[1-9][0-9][1-9]")


@dataclass(eq=False)
class KoreanPhrase:
    """Its text attributes are features, which rules/ko/0-attachment.yaml describes."""

    words: list[Token]
    """The content words. The last is the head."""
    start: int
    """The written word that it starts in."""
    form: str
    markers: list[Token] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    """The written words that end in it, which give it its place in the tree."""
    children: list[KoreanPhrase] = field(default_factory=list)
    parent: KoreanPhrase | None = None
    following: KoreanPhrase | None = None
    tag: str = ABSENT
    ending: str = ABSENT
    particle: str = ABSENT
    conjunct: str = ABSENT
    last: str = ABSENT
    is_relative: bool = False

    def __post_init__(self) -> None:
        self.head = self.words[-1]
        self.is_mark, self.is_predicate = self.head.upos == "PUNCT", self.head.upos in ("VERB", "ADJ")

    def add(self, marker: Token) -> None:
        self.markers.append(marker)
        self.tag, self.ending = marker.xpos, marker.lemma
        self.particle = marker.lemma if marker.label == "case" else self.particle
        self.is_relative = self.tag == "ETM" and self.particle == ABSENT
        self.is_predicate |= marker.label == "cop"


def group(words: Sequence[Eojeol], text: str, lexicon: KoreanLexicon) -> list[KoreanPhrase]:
    """Return the phrases of a sentence. Each written word is in the `places` of exactly one."""
    morphemes = [morpheme for word in words for morpheme in word.morphemes]
    places = [place for place, word in enumerate(words) for _ in word.morphemes]
    phrases: list[KoreanPhrase] = []
    owners: dict[int, KoreanPhrase] = {}
    start = 0
    while start < len(morphemes):
        if (found := marker_at(morphemes, start, lexicon)) and (phrase := _host(phrases)):
            end, marker = found
            phrase.add(marker)
        else:
            end = _stem_end(morphemes, places, start, lexicon)
            longer = stems.longer_word(morphemes, start, end, text, lexicon)
            end, stem = longer or (end, stems.words_of(morphemes[start:end], lexicon))
            classifier = _classifier(stem, lexicon)
            phrases.append(phrase := KoreanPhrase(stem, places[start], words[places[start]].form))
            if classifier:
                phrase.add(classifier)
        owners.update(dict.fromkeys(places[start:end], phrase))
        start = end
    for place, phrase in owners.items():
        phrase.places.append(place)
    return phrases


def _host(phrases: Sequence[KoreanPhrase]) -> KoreanPhrase | None:
    """Return the phrase that a particle belongs to. It reaches back over quotation marks and brackets."""
    depth = 0
    for phrase in reversed(phrases[-50:]):
        if phrase.is_mark:
            mark = phrase.head.lemma
            depth = max(depth + (mark in BRACKETS.values()) - (mark in BRACKETS), 0)
        elif not depth:
            return phrase
    return None


def _stem_end(
    morphemes: Sequence[Morpheme], places: Sequence[int], start: int, lexicon: KoreanLexicon
) -> int:
    """Return the end of the content morphemes that begin here."""
    for end in range(start + 1, len(morphemes)):
        before, morpheme = morphemes[end - 1 : end + 1]
        if before.tag in stems.PREDICATES or morphemes[start].tag in PUNCTUATION:
            return end
        if places[end] != places[end - 1] and not _runs_on(morphemes[start : end + 1], lexicon):
            return end
        is_adverb = before.tag == "MAG" and morpheme.tag in ("VV", "VA") and morpheme.form != "하"
        # 손님 "guest" is no honoured hand.
        is_word = morpheme.tag == "XSN" and lexicon.is_known(before.form + morpheme.form)
        if is_adverb or (marker_at(morphemes, end, lexicon) and not is_word):
            return end
    return len(morphemes)


def _runs_on(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> bool:
    """Tell whether a number, a name in Latin letters or a term takes in the last morpheme, after a space."""
    first, before, last = morphemes[0], morphemes[-2], morphemes[-1]
    if stems.is_numeral(before, lexicon):
        if stems.is_numeral(last, lexicon):
            return "NR" in (before.tag, last.tag)
        return last.tag in ("NNB", "SW") or last.form == "째" or "classifier" in lexicon.classes(last.form)
    if last.tag == "SL":
        return first.tag == before.tag == "SL" and not first.form.islower()
    term = "".join(morpheme.form for morpheme in morphemes)
    is_term = last.tag in ("NNG", "NNP") and len(term) > 3
    return is_term and (lexicon.is_known(term, "PROPN") or lexicon.is_authored(term, "NOUN"))


def _classifier(stem: list[Token], lexicon: KoreanLexicon) -> Token | None:
    """Take a classifier out of a stem, as it only marks the number: 세 권."""
    if len(stem) < 2 or (number := stem[-2]).upos != "NUM":
        return None
    is_year = stem[-1].lemma in ("년", "년대") and _YEAR.fullmatch(number.lemma)
    if not (is_year or "classifier" in lexicon.classes(stem[-1].lemma)):
        return None
    number.lemma += "s" * (stem[-1].lemma == "년대")
    return replace(stem.pop(), upos="PART", label="aux:classifier")
