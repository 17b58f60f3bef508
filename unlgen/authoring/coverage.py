"""Measure which rules a corpus uses, and what no specific rule covers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from unlgen.authoring.listing import in_running_order
from unlgen.authoring.tracing import describe
from unlgen.authoring.watching import Watcher
from unlgen.authoring.wording import counted, is_built_in, short_place, table
from unlgen.engine.rules import Rule
from unlgen.engine.steps import Step, Variant
from unlgen.graph.notation import one_line
from unlgen.lexicon.terms import OwnWord
from unlgen.parse import Parse
from unlgen.pipeline.converter import Converter
from unlgen.words.entries import Link


class Coverage(Watcher):
    """Counts over the sentences that are added to it."""

    def __init__(self, converter: Converter) -> None:
        super().__init__()
        self._converter = converter
        self.sentences = self.arcs = self.fallbacks = 0
        self.firings: Counter[str] = Counter()
        self.constructions: Counter[str] = Counter()
        """The links that took a last-resort rule, by function, marker and parts of speech."""
        self.words: Counter[str] = Counter()
        """The same links by their marker or, without one, their dependent."""
        self.untranslated: Counter[tuple[str, str]] = Counter()
        """The lemmas of the nodes that have no translation, with their parts of speech."""
        self._examples: dict[str, str] = {}
        self._lemmas: set[str] = set()
        self._steps_run: set[str] = set()

    def add(self, source: str | Parse) -> None:
        parse = self._converter.parse(source)
        graph = self._converter.observe(parse, self)
        if parse.decisions:
            self.firings.update(rule for rule, *_ in parse.decisions)
            self._steps_run.update(step.name for step in self._converter.rules.stages["parser"])
        self._lemmas.update(word.lemma.lower() for word in self.sentence.entries)
        marked = {node.id for node in graph.nodes if "untranslated" in node.attributes}
        self.untranslated.update(
            (word.lemma, str(word.features.get("pos")))
            for word in self.sentence.entries
            if str(word.position) in marked
        )
        self.sentences += 1
        self.arcs += len(graph.arcs)
        self.fallbacks += graph.fallbacks

    def trying(self, step: Step, link: Link) -> None:
        self._steps_run.add(step.name)

    def firing(self, variant: Variant, link: Link) -> None:
        self.firings[variant.rule.id] += 1
        if variant.rule.last_resort:
            word = link.marker or link.dependent
            marker = f"{link.marker.lemma.lower()} " if link.marker else ""
            head, dependent = (end.features.get("pos") for end in (link.head, link.dependent))
            keys = f"{link.function}({head}, {marker}{dependent})", word.lemma.lower()
            for counts, key in zip((self.constructions, self.words), keys, strict=True):
                counts[key] += 1
                self._examples.setdefault(key, describe(link))

    @property
    def tried(self) -> list[Rule]:
        """The user's rules, then the built-in ones, less the steps that are for other parsers' output."""
        rules = sorted(in_running_order(self._converter.rules), key=is_built_in)
        return [rule for rule in rules if rule.step in self._steps_run or not is_built_in(rule)]

    @property
    def unused(self) -> list[Rule]:
        return [rule for rule in self.tried if rule.id not in self.firings]

    @property
    def unmatched(self) -> list[OwnWord]:
        """The user's terms and other entries that no sentence has had."""
        return [x for x in self._converter.rules.lexicon.own_words if x.lemma.lower() not in self._lemmas]

    def report(self, top: int = 15) -> Iterator[str]:
        yield (
            f"{counted(self.sentences, 'sentence')}, {counted(self.arcs, 'arc')}, {self.fallbacks:,} by "
            f"last-resort rules ({self.fallbacks / (self.arcs or 1):.1%})"
        )
        for title, counts in (("constructions", self.constructions), ("words", self.words)):
            if rows := [(f"{n:6,}", key, self._examples[key]) for key, n in counts.most_common(top)]:
                yield f"\nThe commonest {title} that fall to last-resort rules"
                yield from map(one_line, table(rows))
        if words := [(f"{n:6,}", *word) for word, n in self.untranslated.most_common(top)]:
            yield "\nThe commonest words that have no translation"
            yield from map(one_line, table(words))
        if own := self._converter.rules.lexicon.own_words:
            yield f"\n{len(self.unmatched)} of your {counted(len(own), 'term')} never matched"
            terms = table((x.lemma, x.pos, f"{x.source}:{x.line}") for x in self.unmatched)
            yield from (f"  {one_line(line)}" for line in terms)
        yield f"\n{len(self.unused)} of {counted(len(self.tried), 'rule')} for this input never fired"
        yield from (f"  {line}" for line in table((x.step, x.id, short_place(x)) for x in self.unused))
