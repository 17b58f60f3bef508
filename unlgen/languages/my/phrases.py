"""Level 4: group words into noun phrases, adverbs and verb groups, as the rules say."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from unlgen.languages.my.grammar import Grammar
from unlgen.languages.my.sentence import MyanmarWord


def find_phrases(
    words: Sequence[MyanmarWord], style: str, starts: Mapping[str, Sequence[str]], grammar: Grammar
) -> None:
    """Fill in the grammar's phrases. `starts` has the phrase type, state and label of each word class."""
    phrases, logged = grammar.phrases, len(grammar.log)

    def group(last_of_phrase: MyanmarWord | None) -> None:
        for word in words:
            word.begin(style, *starts[word.word_class])
        if last_of_phrase:
            last_of_phrase.state = "whole"
        has_number = any(word.word_class == "numeral" for word in words)
        counted = _join("parse-numbers", words, grammar) if has_number else words
        phrases[:] = [phrase for phrase in _join("parse-phrases", counted, grammar) if phrase.phrase]
        _line_up(phrases)
        for following, phrase in pairwise(reversed(phrases)):
            phrase.predicate = following if following.phrase == "VP" else following.predicate or following
        for phrase in phrases:
            grammar.ask("parse-phrase-ends", phrase, phrase)
            if phrase.tie:
                grammar.ask("parse-predicates", phrase, phrase)

    group(None)
    if phrases and (noun := _fronted_noun(grammar)):
        del grammar.log[logged:-1]
        group(noun)


def _line_up(phrases: Sequence[MyanmarWord]) -> None:
    for before, phrase, after in zip([None, *phrases], phrases, [*phrases[1:], None], strict=False):
        phrase.previous, phrase.next, phrase.predicate = before, after, None


def _join(step: str, words: Sequence[MyanmarWord], grammar: Grammar) -> list[MyanmarWord]:
    """Offer each word to the phrase before it, and return the heads."""
    _line_up(words)
    phrases = list(words[:1])
    for word in words[1:]:
        word.previous = phrase = phrases[-1]
        link = grammar.ask(step, phrase, word)
        if not link.label:
            phrases.append(word)
        elif link.get("promoted"):
            for floating in [x for x in phrase.dependents if x.floats]:
                floating.attach(word, floating.label)
            phrase.attach(word, link.label)
            phrase.floats, word.start, word.previous = link.get("floats"), phrase.start, phrase.previous
            phrases[-1] = word
        else:
            word.attach(phrase, link.label)
            word.floats = link.get("floats")
            if word.word_class != "final" and word.pos != "PUNCT":
                phrase.end = word.end
    return phrases


def _fronted_noun(grammar: Grammar) -> MyanmarWord | None:
    """Return a noun before the first verb that was wrongly taken for the start of a compound."""
    verb = next((x for x in grammar.phrases if x.phrase == "VP"), grammar.phrases[0])
    for phrase in verb.waiting():
        noun: MyanmarWord | None = phrase
        while noun := noun and next((x for x in noun.dependents if x.label == "compound"), None):
            if grammar.ask("parse-compounds", phrase, noun).get("apart"):
                return noun
    return None
