"""Merge the fixed expressions that the lexicon lists, where the parse agrees."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from unlgen.entries.hyphens import join_hyphenated
from unlgen.lexicon import Lexicon, Multiword
from unlgen.words import edits
from unlgen.words.entries import MARKING, PUNCT, Link, Sentence, WordEntry
from unlgen.words.traits import Changes

_OF_A_CLAUSE = ("SUBJ", "COP", "AUX", "SUBORD", "EXPL", "CONJ", "PARATAXIS")


class Idioms:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._starting_with = cache(self._look_up)

    def merge(self, sentence: Sentence) -> None:
        tokens, starts = sentence.tokens, self._lexicon.multiword_starts
        for first, second in pairwise(tokens):
            if second.form == "-":
                join_hyphenated(sentence, first, self._lexicon)
            if (lemma := first.traits.lexeme.values.get("lemma")) in starts and (
                idioms := self._starting_with(lemma)
            ):
                for idiom in (
                    idioms.get(second.form.lower()) or idioms.get(second.traits.lexeme.spelling) or ()
                ):
                    start = first.position - 1
                    if _merge(sentence, tokens[start : start + len(idiom.words)], idiom):
                        break

    def _look_up(self, lemma: str) -> dict[str, list[Multiword]]:
        """Return the fixed expressions that start with a lemma, by their second word."""
        idioms: dict[str, list[Multiword]] = {}
        for phrase in self._lexicon.multiwords(lemma):
            if phrase.kind == "idiom" and phrase.pos not in ("", "PROPN"):
                idioms.setdefault(phrase.words[1], []).append(phrase)
        return idioms


def _merge(sentence: Sentence, words: Sequence[WordEntry], idiom: Multiword) -> bool:
    """Merge the words if they spell the idiom and are one phrase, which nothing else reaches into."""
    if len(words) < len(idiom.words):
        return False
    for word, wanted in zip(words, idiom.words, strict=True):
        if not word.link.function or wanted not in (word.form.lower(), word.lemma.lower()):
            return False
    top, *other_tops = (word for word in words if word.link.head not in words)
    inner = [word for word in words if word is not top]
    outside = [link for word in inner for link in word.links if link.dependent not in words]
    if other_tops or not all(x.function == PUNCT or (idiom.pos == "VERB" and _is_phrase(x)) for x in outside):
        return False
    pos = top.pos
    if (pos == "VERB") != (idiom.pos == "VERB") and top.link.function not in MARKING:
        return False
    if pos == "PROPN" or (idiom.pos == "ADV" and not _is_adverbial(top, words)):
        return False
    edits.merge(sentence, top, *inner)
    changes: Changes = (("lemma", idiom.lemma), ("pos", idiom.pos), ("sense", "none"), ("degree", "none"))
    changes += (("idiom", "yes"),)
    edits.set_features(sentence, top, changes if idiom.pos == "NOUN" else (*changes, ("num", "none")))
    return True


def _is_phrase(link: Link) -> bool:
    """Parsers hang the "of it" of "take care of it" from either word."""
    return link.function == "ADJUNCT" and any(x.function in ("CASE", "SUBORD") for x in link.dependent.links)


def _is_adverbial(top: WordEntry, words: Sequence[WordEntry]) -> bool:
    """Tell "they won in the end" from "in the end of the film", where the noun is still a noun."""
    if top.pos not in ("NOUN", "PRON", "DET"):
        return True
    others = [link for link in top.links if link.dependent not in words]
    if any(link.function == "COP" for link in others):
        others = [link for link in others if link.function not in _OF_A_CLAUSE and not _is_clause(link)]
    return all(x.function in (PUNCT, "COORD") or x.dependent.pos == "ADV" for x in others)


def _is_clause(link: Link) -> bool:
    return any(x.function in ("SUBJ", "SUBORD") for x in link.dependent.links)
