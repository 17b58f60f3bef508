"""Group morphemes into phrases: content words, then the particles, endings and auxiliaries that follow them.

A phrase may run over several written words, as in 먹을 수 있었다 or 문제에 대해서.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from unlgen.languages.ko import formation, knowledge, latin, stems
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.morphology import PUNCTUATION, Eojeol, Morpheme
from unlgen.parse import Token

_LABELS = {
    "JC": "cc", "JX": "aux:focus", "EP": "aux", "EF": "aux:final", "EC": "mark", "ETM": "mark:adnominal",
    "ETN": "aux:nominal", "VCP": "cop", "VX": "aux", "XSN": "aux:suffix", "Z_CODA": "aux",
}  # fmt: skip
_PARTS_OF_SPEECH = {"case": "ADP", "cc": "CCONJ", "mark": "SCONJ", "cop": "AUX", "aux": "PART"}
# A round number of three digits is more often a length of time.
_YEAR = re.compile("[12][0-9]{3}|[1-9][0-9][1-9]")
BRACKETS = {"(": ")", "[": "]", "（": "）"}


@dataclass(slots=True)
class KoreanPhrase:
    words: list[Token]
    """The content words. The last is the head."""
    markers: list[Token] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    """The written words that end in it, which give it its place in the tree."""

    @property
    def head(self) -> Token:
        return self.words[-1]

    @property
    def tag(self) -> str:
        """That of its last particle or ending."""
        return self.markers[-1].xpos if self.markers else ""

    @property
    def is_mark(self) -> bool:
        return self.head.upos == "PUNCT"

    @property
    def is_nominal(self) -> bool:
        return self.head.upos in ("NOUN", "PROPN", "PRON", "NUM", "SYM")

    @property
    def is_predicate(self) -> bool:
        return self.head.upos in ("VERB", "ADJ") or any(marker.label == "cop" for marker in self.markers)

    @property
    def is_subject(self) -> bool:
        return self.is_nominal and (self.case == "가" or (not self.case and self.head.label == "nsubj"))

    @property
    def case(self) -> str:
        return next((marker.lemma for marker in reversed(self.markers) if marker.label == "case"), "")


class _Part(NamedTuple):
    choices: tuple[tuple[str, str], ...]
    is_optional: bool

    def fits(self, morpheme: Morpheme) -> bool:
        return any(form in ("", morpheme.form) and morpheme.tag.startswith(tag) for form, tag in self.choices)


class _Pattern(NamedTuple):
    label: str
    lemma: str
    parts: list[_Part]


@cache
def _patterns() -> dict[str, list[_Pattern]]:
    """Return the patterns by each form, or each tag's first letter, that they may begin with."""
    index: dict[str, list[_Pattern]] = {}
    for label, lemmas in knowledge.read("tokens")["patterns"].items():
        for lemma, texts in lemmas.items():
            for text in texts:
                parts = [
                    _Part(tuple(x.partition("/")[::2] for x in part.rstrip("?").split("|")), part[-1] == "?")
                    for part in text.split()
                ]
                for form, tag in parts[0].choices + (parts[1].choices if parts[0].is_optional else ()):
                    index.setdefault(form or f"/{tag[0]}", []).append(_Pattern(label, lemma, parts))
    return index


def _match(pattern: _Pattern, morphemes: Sequence[Morpheme], start: int) -> int:
    """Return where the pattern ends, or 0."""
    for part in pattern.parts:
        if start < len(morphemes) and part.fits(morphemes[start]):
            start += 1
        elif not part.is_optional:
            return 0
    return start


def _function_word(
    morphemes: Sequence[Morpheme], start: int, lexicon: KoreanLexicon
) -> tuple[int, str, str] | None:
    """Return the end, label and lemma of the function word that begins here, if one does."""
    form, tag, *_ = morphemes[start]
    patterns = _patterns().get(form, []) + _patterns().get(f"/{tag[0]}", [])
    matches = [(_match(pattern, morphemes, start), *pattern[:2]) for pattern in patterns]
    is_bound = tag[0] in "JEZ" or tag == "VCP" or (tag == "XSN" and lexicon.is_in(form, "inflecting-suffix"))
    longest = max(matches, key=lambda match: match[0], default=None)
    if tag == "VA" and morphemes[start - 1].tag[0] in "JE":
        # 같은 is "like" after a bare noun, and otherwise "same".
        return None
    # A pattern that names no tag is not meant for a noun that happens to be spelt like a particle.
    if longest and longest[0] and (is_bound or tag in ("NNB", "NNG", "MAG", "MAJ", "XSN", "VCN", "VA")):
        return longest if is_bound or len(form) > 1 or tag != "NNG" else None
    if tag == "EC":
        following = start + 1 + (start + 2 < len(morphemes) and morphemes[start + 1].tag == "JX")
        if following < len(morphemes) and morphemes[following].tag == "VX":
            return following + 1, "aux", f"{form} {morphemes[following].form}다"
    return (start + 1, _LABELS.get(tag, "case"), form) if is_bound else None


def _stem_end(
    morphemes: Sequence[Morpheme], places: Sequence[int], start: int, lexicon: KoreanLexicon
) -> int:
    """Return the end of the content morphemes that begin here. A number or a term may run over a space."""
    end = start + 1
    while end < len(morphemes) and morphemes[end - 1].tag not in stems.PREDICATES:
        before, morpheme = morphemes[end - 1 : end + 1]
        if places[end] == places[end - 1]:
            is_adverb = before.tag == "MAG" and morpheme.tag in ("VV", "VA") and morpheme.form != "하"
            # 손님 "guest" is no honoured hand.
            is_word = morpheme.tag == "XSN" and lexicon.is_known(before.form + morpheme.form)
            if is_adverb or (_function_word(morphemes, end, lexicon) and not is_word):
                break
        elif _function_word(morphemes, end, lexicon) or not (
            _is_counted(before, morpheme, lexicon)
            if stems.is_numeral(before, lexicon)
            else _is_term(morphemes[start : end + 1], lexicon)
        ):
            break
        end += 1
    return end


def _is_term(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> bool:
    name = "".join(morpheme.form for morpheme in morphemes)
    is_listed = lexicon.is_known(name, "PROPN") or lexicon.is_authored(name, "NOUN")
    return morphemes[-1].tag in ("NNG", "NNP") and len(name) > 3 and is_listed


def _is_counted(number: Morpheme, morpheme: Morpheme, lexicon: KoreanLexicon) -> bool:
    if stems.is_numeral(morpheme, lexicon):
        return "NR" in (number.tag, morpheme.tag)
    is_unit = morpheme.tag in ("NNB", "SW") or lexicon.is_in(morpheme.form, "classifier")
    return is_unit or morpheme.form == "째"


def _derived(
    morphemes: Sequence[Morpheme], start: int, end: int, text: str, lexicon: KoreanLexicon
) -> tuple[int, Token] | None:
    """Return a longer word that the lexicon has: a compound verb, or a noun with 하다."""
    first, last, following = morphemes[start], morphemes[end - 1], morphemes[end : end + 2]
    forms, stem = [morpheme.form for morpheme in following], "".join(x.form for x in morphemes[start:end])
    takes_verb = len(following) == 2 and following[1].tag in stems.PREDICATES
    if last.tag in stems.PREDICATES and forms[:1] == ["어"] and takes_verb:
        lemma, size = f"{knowledge.composed(text[first.start : following[0].end])}{forms[1]}다", 2
        if following[1].start > following[0].end and not lexicon.is_authored(lemma):
            return None
    elif last.tag == "NNG" and (forms[:1] == ["하"] or forms in (["를", "하"], ["중", "이"])):
        lemma, size = f"{stem}하다", forms.index("하") + 1 if "하" in forms else 0
        is_modified = start and morphemes[start - 1].tag in ("ETM", "MM", "JKG")
        if is_modified or (len(stem) == 1 and not lexicon.is_authored(lemma)):
            return None
    elif last.tag == "NNG" and forms[:1] == [","] and start and morphemes[start - 1].tag == "JKO":
        # The news leaves out 하여: 공장을 설립, 운영했다.
        lemma, size = f"{stem}하다", 0
    else:
        return None
    span = first.start, morphemes[end + size - 1].end
    verb = Token("", lemma, "VERB", last.tag, span=span)
    return (end + size, verb) if lexicon.is_known(lemma, "VERB") else None


def _adverb(
    morphemes: Sequence[Morpheme], start: int, end: int, lexicon: KoreanLexicon
) -> tuple[int, Token] | None:
    """Return an adjective in 게 or 적으로 as an adverb, if English has one for it."""
    last, forms = morphemes[end - 1], [morpheme.form for morpheme in morphemes[end : end + 2]]
    stem = "".join(morpheme.form for morpheme in morphemes[start:end])
    if last.tag in ("VA", "XSA") and forms[:1] == ["게"] and not _is_auxiliary(morphemes, end, lexicon):
        adjective, lemma = f"{stem}다", f"{stem}게"
    elif last[:2] == ("적", "XSN") and forms[:1] == ["로"]:
        adjective, lemma = stem, f"{stem}으로"
    else:
        return None
    word = Token("", lemma, "ADV", last.tag, span=(morphemes[start].start, morphemes[end].end))
    word.sense = "" if lexicon.is_known(lemma, "ADV") else lexicon.english_adverb(adjective)
    return (end + 1, word) if word.sense or lexicon.is_known(lemma, "ADV") else None


def _is_auxiliary(morphemes: Sequence[Morpheme], start: int, lexicon: KoreanLexicon) -> bool:
    found = _function_word(morphemes, start, lexicon)
    return bool(found and found[1] == "aux")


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


def _marker(morphemes: Sequence[Morpheme], label: str, lemma: str) -> Token:
    pos, span = _PARTS_OF_SPEECH[label.partition(":")[0]], (morphemes[0].start, morphemes[-1].end)
    return Token("", lemma, pos, morphemes[-1].tag, label=label, span=span)


def _absorbed(phrase: KoreanPhrase, lexicon: KoreanLexicon) -> Iterator[Token]:
    """Yield a classifier as a marker of its number: 세 권."""
    if len(phrase.words) > 1 and phrase.words[-2].upos == "NUM":
        last, number = phrase.head, phrase.words[-2].lemma
        is_year = last.lemma in ("년", "년대") and _YEAR.fullmatch(number)
        if is_year and last.lemma == "년대":
            phrase.words[-2].lemma += "s"
        if is_year or lexicon.is_in(last.lemma, "classifier"):
            last.upos, last.label = "PART", "aux:classifier"
            yield phrase.words.pop()


def _glossed(phrases: Sequence[KoreanPhrase], gloss: Token, lexicon: KoreanLexicon) -> int:
    """Return how many of the last phrases a Latin gloss spells out. It has a word for each."""
    count = 0
    for phrase in reversed(phrases[-len(gloss.lemma.split()) :]):
        is_country = count and "country" in lexicon.kinds(phrase.head.lemma, phrase.head.upos)
        if phrase.markers or is_country or not any(latin.is_transcribed(x, lexicon) for x in phrase.words):
            break
        count += 1
    return count


def group(words: Sequence[Eojeol], text: str, lexicon: KoreanLexicon) -> list[KoreanPhrase]:
    """Return the phrases of a sentence. Each written word is in the `places` of exactly one."""
    morphemes = [morpheme for word in words for morpheme in word.morphemes]
    places = [place for place, word in enumerate(words) for _ in word.morphemes]
    phrases: list[KoreanPhrase] = []
    owners: dict[int, KoreanPhrase] = {}
    start = 0
    while start < len(morphemes):
        found = _function_word(morphemes, start, lexicon) if phrases else None
        if found and (phrase := _host(phrases)):
            end, label, lemma = found
            phrase.markers.append(_marker(morphemes[start:end], label, lemma))
        elif (gloss := latin.gloss(morphemes, start, text)) and (
            count := _glossed(phrases, gloss[1], lexicon)
        ):
            (end, word), phrase = gloss, phrases[-count]
            assert phrase.words[0].span
            word.span = phrase.words[0].span[0], morphemes[end - 1].end
            phrase.words, phrases[-count:] = [word], [phrase]
            while start and morphemes[start - 1].start >= word.span[0]:
                start -= 1
        elif name := latin.name(morphemes, start, text):
            end, phrase = name[0], KoreanPhrase([name[1]])
            phrases.append(phrase)
        else:
            is_mark = morphemes[start].tag in PUNCTUATION
            end = start + 1 if is_mark else _stem_end(morphemes, places, start, lexicon)
            if derived := _derived(morphemes, start, end, text, lexicon) or _adverb(
                morphemes, start, end, lexicon
            ):
                end, phrase = derived[0], KoreanPhrase([derived[1]])
            else:
                phrase = KoreanPhrase(stems.words_of(morphemes[start:end], lexicon))
            phrase.markers += _absorbed(phrase, lexicon)
            phrases.append(phrase)
        owners.update(dict.fromkeys(places[start:end], phrase))
        start = end
    for place, phrase in owners.items():
        phrase.places.append(place)
    for phrase in phrases:
        phrase.words = list(formation.completed(phrase.words, lexicon))
    return phrases
