"""Cut the words of a glossed language as its dictionary does: join expressions, and split compounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from operator import contains

from unlgen.lexicon.glosser import Glosser
from unlgen.lexicon.lexicon import CACHED_WORDS
from unlgen.support.memo import bounded_cache
from unlgen.support.spelling import regular
from unlgen.words import edits
from unlgen.words.entries import MARKING, PUNCT, Link, Sentence, WordEntry

_MARKERS = {"ADP": "CASE", "SCONJ": "SUBORD", "CCONJ": "COORD"}
_PARTS_OF_A_VERB = ("PRT", "MOD", "OBJ", "EXPL", "XCOMP", "ADJUNCT")
_CLAUSAL = ("SUBJ", "COP", "AUX")
_NOT_INFLECTED = (("num", "none"), ("degree", "none"), ("verb_form", "none"), ("tense", "none"))


def cut_as_listed(sentence: Sentence, glosser: Glosser) -> None:
    spellings = list(map(_spellings, sentence.tokens))
    for start, pair in enumerate(pairwise(spellings)):
        listed = [x for words in product(*pair) for x in glosser.expressions.get(words, ())]
        for wanted, lemma in sorted(listed, key=lambda expression: -len(expression[0])):
            end = start + len(wanted)
            is_spelt = end <= len(spellings) and all(map(contains, spellings[start:end], wanted))
            if is_spelt and _join_run(sentence, sentence.tokens[start:end], lemma, glosser):
                break
    for word in sentence.tokens:
        pos = word.pos if word.link.function else ""
        if pos and word.form != word.lemma and not word.parts:
            _prefer_form(sentence, word, str(pos), glosser)
        if pos == "VERB":
            for link in word.links:
                if _join_to_verb(sentence, link, glosser):
                    break
        elif pos == "NOUN" and not word.traits.lexeme.sense and (parts := glosser.compound(word.lemma)):
            _split(sentence, word, parts)


def _spellings(word: WordEntry) -> tuple[str, ...]:
    return _spell(word.form, word.lemma)


@bounded_cache(CACHED_WORDS)
def _spell(form: str, lemma: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((regular(form).lower().replace("’", "'"), lemma.lower())))


def _prefer_form(sentence: Sentence, word: WordEntry, pos: str, glosser: Glosser) -> None:
    """Treebanks differ on lemmas, so a form that is translated by itself stands for itself."""
    form = _spellings(word)[0]
    if (
        pos != "PROPN"
        and form != word.lemma.lower()
        and (
            form in glosser.authored.get(pos, ())
            or (not word.traits.lexeme.sense and glosser.listed(form, pos))
        )
    ):
        edits.set_features(sentence, word, (("lemma", form),))


def _join_run(sentence: Sentence, words: Sequence[WordEntry], lemma: str, glosser: Glosser) -> bool:
    """Join the words that spell an expression, if the tree agrees."""
    fixed = (link for word in words for link in (word.link, *word.links) if link.function == "FIXED")
    if not all(word.link.function and not word.parts for word in words) or any(
        (link.head in words) != (link.dependent in words) for link in fixed
    ):
        return False
    for pos in dict.fromkeys(pos for pos, _ in glosser.translations(lemma)):
        if joined := (_join_marker if pos in _MARKERS else _join_phrase)(sentence, words, pos):
            changes = () if pos in ("NOUN", "VERB") else _NOT_INFLECTED
            edits.set_features(sentence, joined, (("lemma", lemma), ("pos", pos), *changes))
            return True
    return False


def _join_phrase(sentence: Sentence, words: Sequence[WordEntry], pos: str) -> WordEntry | None:
    """The words must be one phrase, which nothing else reaches into unless it is a verb's."""
    top, *other_tops = (word for word in words if word.link.head not in words)
    inner = [word for word in words if word is not top]
    if other_tops or (pos == "VERB") != (top.pos == "VERB"):
        return None
    # In "in the end of the film", the noun is still a noun.
    closed = words if pos == "ADV" and top.pos == "NOUN" else inner * (pos != "VERB")
    outside = (link for word in closed for link in word.links if link.dependent not in words)
    if any(link.function not in (PUNCT, "COORD") for link in outside):
        return None
    edits.merge(sentence, top, *inner)
    return top


def _join_marker(sentence: Sentence, words: Sequence[WordEntry], pos: str) -> WordEntry | None:
    """Make "in spite of" the marker of its object, which the parser may have hung under "spite"."""
    marking = (x for x in (words[-1], *words) if x.link.function in _MARKERS.values())
    marker = next((word for word in marking if word.link.head not in words), None)
    if marker is None:
        return _join_phrase(sentence, words, pos)
    host = marker.link.head
    content = [word for word in words if word.link.function not in (*MARKING, "FIXED")]
    if host is sentence.top or any(
        link.function == "DET" and link.dependent not in words for word in content for link in word.links
    ):
        return None
    while host.link.head in words:
        above = host.link.head
        edits.promote(sentence, host, "DEP")
        is_clause = any(link.function in _CLAUSAL for link in above.links)
        edits.adopt(sentence, host, above, *(() if is_clause else (*MARKING, "CONJ", "ADJUNCT")))
    function = marker.link.function if pos != "CCONJ" else _MARKERS[pos]
    edits.merge(sentence, marker, *words)
    edits.move(sentence, marker, host, function)
    return marker


def _join_to_verb(sentence: Sentence, link: Link, glosser: Glosser) -> bool:
    """Join a verb and its particle, reflexive or bare noun, wherever that stands."""
    verb, word = link.head, link.dependent
    subtype = str(link.features.get("label")).partition(":")[2]
    is_light = subtype == "lvc"
    is_bare = all(any(x.function == "CASE" for x in own.dependent.links) for own in word.links)
    if link.function not in _PARTS_OF_A_VERB or subtype in ("pass", "impers") or not (is_bare or is_light):
        return False
    lemma = next((x for x in _verbs_with(link) if glosser.listed(x, "VERB")), "")
    # A noun that English has no verb for stays the object of its light verb.
    if not lemma and is_light and (glosser.targets(word.lemma, "VERB") or not word.traits.lexeme.sense):
        lemma = word.lemma
    if lemma:
        edits.merge(sentence, verb, word)
        edits.set_features(sentence, verb, (("lemma", lemma),))
    return bool(lemma)


def _verbs_with(link: Link) -> Iterator[str]:
    verb, word = link.head.lemma.lower(), link.dependent
    is_clitic = link.function == "PRT" or word.features.get("reflexive") == "yes"
    for other in _spellings(word):
        for gap in (" ", "") if is_clitic else (" ",):
            yield from (other + gap + verb, verb + gap + other)


def _split(sentence: Sentence, word: WordEntry, parts: Sequence[tuple[str, str]]) -> None:
    """The word keeps its span, and stands for its last part."""
    edits.set_features(sentence, word, (("lemma", parts[-1][0]),))
    for lemma, pos in reversed(parts[:-1]):
        word = edits.add(sentence, word, "MOD", lemma, pos)
        edits.set_features(sentence, word, (("sense", "none"),))
