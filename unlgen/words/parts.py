"""Spell a word that several tokens were merged into."""

from __future__ import annotations

from itertools import pairwise

from unlgen.support.spelling import regular
from unlgen.words.entries import MARKING, PUNCT, Sentence, WordEntry
from unlgen.words.traits import Changes

_ENCLOSING = frozenset('"“”()[]')


def own_part(word: WordEntry) -> tuple[WordEntry, str]:
    """The word's own form and span are about to change, so a stand-in keeps them."""
    spelling = word.form.lower() if word.link.function in MARKING else word.lemma
    return WordEntry(word.position, word.form, word.span, word.traits), spelling


def spell(sentence: Sentence, word: WordEntry) -> Changes:
    """Give a word the form of its parts, and the span of those that touch it. Return its new features."""
    parts = word.parts = sorted(word.parts, key=lambda part: part[0].position)
    form, lemma = parts[0][0].form, parts[0][1]
    runs = [parts[0][0].span]
    for (before, _), (after, spelling) in pairwise(parts):
        gap = _gap(sentence, before, after)
        if gap is not None and (run := runs[-1]) and after.span:
            runs[-1] = (run[0], after.span[1])
        else:
            runs.append(after.span)
        glue = " " if gap is None else gap
        form += glue + after.form
        lemma += glue + spelling
    word.form = form
    if own := word.span:
        word.span = next((run for run in runs if run and run[0] <= own[0] < run[1]), own)
    return ("lemma", regular(form if word.pos == "PROPN" else lemma)), sentence.vocabulary.written(form)


def _gap(sentence: Sentence, before: WordEntry, after: WordEntry) -> str | None:
    """Return the text between two parts, or None if a word stands there."""
    between = sentence.tokens[before.position : after.position - 1]
    if not (before.span and after.span) or (between and any(x.link.function != PUNCT for x in between)):
        return None
    text = sentence.text[before.span[1] : after.span[0]]
    if not text.isprintable():
        text = "".join([mark if mark.isprintable() else " " for mark in text])
    # A quotation mark or a bracket would lose its partner.
    return " " if text.isspace() or not _ENCLOSING.isdisjoint(text) else text
