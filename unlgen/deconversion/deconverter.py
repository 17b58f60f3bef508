"""The way from a graph to text."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.deconversion import entries, features
from unlgen.deconversion.choices import Choices
from unlgen.deconversion.outline import outline
from unlgen.deconversion.rulebase import TextRules
from unlgen.deconversion.surface import Surface
from unlgen.engine.steps import Observer, restructure
from unlgen.graph.notation import one_line
from unlgen.languages import Language, find_language
from unlgen.lexicon.bilingual import PIVOT
from unlgen.words.edits import relabel, set_features

if TYPE_CHECKING:
    from unlgen.graph import Graph
    from unlgen.words.entries import Sentence


class Deconverter:
    """Says graphs in words, with one set of rules. It can be pickled, and shared between threads.

    `lang` is the language of the text. `rules` are folders of your own, whose ``deconversion`` subfolders
    are tried before the built-in rules. With `words`, their other files add to the lexicon.
    """

    def __init__(
        self,
        lang: str | os.PathLike[str] | Language = PIVOT,
        *,
        rules: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] = (),
        words: bool = True,
    ) -> None:
        overlays = [rules] if isinstance(rules, str | os.PathLike) else rules
        self.language, self._words = find_language(lang), words
        self.rules = TextRules(self.language, map(Path, overlays), words)

    def __reduce__(self) -> tuple[Any, ...]:
        overlays = [path.resolve() for path in self.rules.overlays]
        return partial(Deconverter, self.language, rules=overlays, words=self._words), ()

    @cached_property
    def choices(self) -> Choices:
        return _choices(self.rules.tables)

    def deconvert(self, graph: Graph) -> str:
        """Return one line of text, made from the graph's words, attributes, arcs and scopes alone."""
        return self.observe(graph, None)

    def observe(self, graph: Graph, observer: Observer | None, choices: Choices | None = None) -> str:
        """Like `deconvert`, telling the observer about every rule that is tried."""
        return one_line(" ".join(filter(None, self._sentences(graph, observer, choices or self.choices))))

    def _sentences(self, graph: Graph, observer: Observer | None, choices: Choices) -> Iterator[str]:
        vocabulary = self.rules.vocabulary
        for tree in outline(graph, vocabulary.pos):
            sentence, _ = entries.build(tree, vocabulary)
            yield self.say(sentence, choices, observer)
            if observer is None:
                sentence.dismantle()

    def say(self, sentence: Sentence, choices: Choices, observer: Observer | None = None) -> str:
        """Run the rules and the choices on one sentence's word entries."""
        if observer:
            observer.starting(sentence)
        self._run("plan", sentence, observer)
        words = features.profiles(sentence)
        for link in sentence.links:
            if link.function == entries.OPEN and link.head in words and link.dependent in words:
                place, preposition, form = choices.phrase(link, words)
                relabel(sentence, link, place)
                set_features(sentence, link, (("preposition", preposition),))
                if form:
                    set_features(sentence, link.dependent, (("verb_form", form),))
        self._run("wording", sentence, observer)
        return Surface(self.rules, choices, words).text(sentence)

    def _run(self, stage: str, sentence: Sentence, observer: Observer | None) -> None:
        for step in self.rules.stages[stage]:
            restructure(sentence, (step,), observer)
            entries.relist(sentence)


def deconvert(graph: Graph) -> str:
    """Return a graph as one line of English, by the built-in rules."""
    return _built_in().deconvert(graph)


_built_in = cache(Deconverter)
_choices = cache(Choices)
