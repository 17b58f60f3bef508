"""Turn a compiled structure action into a function."""

from __future__ import annotations

from collections.abc import Callable
from sys import intern

from unlgen.engine.rules import Action, Edit, OpenScope, SetFeatures, Text
from unlgen.matching import Bindings, Value
from unlgen.words import edits
from unlgen.words.entries import Link, Sentence, WordEntry
from unlgen.words.matcher import WORDS
from unlgen.words.traits import Changes, interned

Effect = Callable[[Sentence, Bindings], None]


def effect_of(action: Action, step: str) -> Effect:
    """An action does nothing where a word that it needs is missing: a marker, or the head of a root."""
    match action:
        case SetFeatures():
            return _set(action)
        case OpenScope(word):
            return _scope(word, step)
        case Edit():
            return _edit(action)
    raise TypeError(f"{action} is no structure action")


def _edit(action: Edit) -> Effect:
    edit = edits.EDITS[action.name]
    texts = [intern(x.text) if isinstance(x, Text) else None for x in action.arguments]
    names = [(place, intern(x)) for place, x in enumerate(action.arguments) if not isinstance(x, Text)]

    def act(sentence: Sentence, bindings: Bindings) -> None:
        values, made = texts[:], None
        for place, name in names:
            if (named := bindings[name]) is None or named is sentence.top:
                break
            values[place] = named
        else:
            made = edit(sentence, *values)
        if edit is edits.add:
            bindings["new"] = made

    return act


def _set(action: SetFeatures) -> Effect:
    values, target = interned(action.values), intern(action.target)
    copies = [tuple(map(intern, (x.feature, x.source, x.its_feature))) for x in action.copies]

    def act(sentence: Sentence, bindings: Bindings) -> None:
        changes: Changes = values
        for feature, name, its_feature in copies:
            if source := bindings[name]:
                changes += ((feature, _copied(its_feature, source, sentence)),)
        subject = bindings[target]
        if subject and subject is not sentence.top and subject.traits is not sentence.vocabulary.blank_link:
            edits.set_features(sentence, subject, changes)

    return act


def _copied(feature: str, source: WordEntry | Link, sentence: Sentence) -> Value:
    if isinstance(source, WordEntry) and feature == "lemma":
        return source.lemma
    return WORDS.domain.value(feature, source, sentence)


def _scope(target: str, step: str) -> Effect:
    def act(sentence: Sentence, bindings: Bindings) -> None:
        word, link = bindings[target], bindings["link"]
        if not word or word is sentence.top:
            return
        if step not in word.scopes:
            word.scopes += (step,)
        if word is link.head:
            link.outside = len(word.scopes)

    return act
