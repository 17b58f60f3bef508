"""Turn a compiled structure action into a function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from unlgen.engine.conditions import Names
from unlgen.matching.index import Value
from unlgen.words import edits
from unlgen.words.entries import Link, Sentence, WordEntry
from unlgen.words.probes import value_of

Action = Callable[[Sentence, Names], None]


def build(step: str, name: str, *arguments: Sequence[Any]) -> Action:
    """An action does nothing where a word that it needs is missing: a marker, or the head of a root."""
    if name == "set":
        return _set(arguments[0][1], arguments[1:])
    if name == "scope":
        return _scope(step, arguments[0][1])
    edit = edits.EDITS[name]

    def act(sentence: Sentence, names: Names) -> None:
        values = [names[value] if kind == "name" else value for kind, value in arguments]
        if None not in values and sentence.top not in values and (new := edit(sentence, *values)):
            names["new"] = new

    return act


def _set(target: str, changes: Sequence[Sequence[Any]]) -> Action:
    constants = tuple((feature, value[0]) for kind, feature, *value in changes if kind == "value")
    copies = [change[1:] for change in changes if change[0] == "copy"]

    def act(sentence: Sentence, names: Names) -> None:
        changes = constants
        for feature, source, its_feature in copies:
            if names[source]:
                changes += ((feature, _copied(its_feature, names[source], sentence)),)
        subject = names[target]
        if subject and subject is not sentence.top and subject.traits is not sentence.vocabulary.blank_link:
            edits.set_features(sentence, subject, changes)

    return act


def _copied(feature: str, source: WordEntry | Link, sentence: Sentence) -> Value:
    if isinstance(source, WordEntry) and feature == "lemma":
        return source.lemma
    return value_of(feature, source, sentence)


def _scope(step: str, target: str) -> Action:
    def act(sentence: Sentence, names: Names) -> None:
        word, link = names[target], names["link"]
        if not word or word is sentence.top:
            return
        if step not in word.scopes:
            word.scopes += (step,)
        if word is link.head:
            link.outside = len(word.scopes)

    return act
