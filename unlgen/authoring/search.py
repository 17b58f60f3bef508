"""Search sentences for an arc, a word, a rule's firing or a condition."""

from __future__ import annotations

from collections.abc import Iterator

from unlgen.authoring.tracing import describe
from unlgen.authoring.watching import Watcher
from unlgen.engine.rulebase import RuleBase
from unlgen.engine.steps import Variant
from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.graph import Graph
from unlgen.graph.labels import ATTRIBUTES, RELATIONS
from unlgen.matching import Check
from unlgen.parse import Parse
from unlgen.pipeline.converter import Converter
from unlgen.query.patterns import WordPattern, parse_pattern
from unlgen.query.view import GraphView
from unlgen.words.entries import Link
from unlgen.words.matcher import WORDS

_SOURCE = "the pattern"


class Search:
    """`pattern` is an arc such as ``ins(eat, *)``, a word such as ``*.@not``, a rule's id, or a condition
    such as ``{marker: with}``. A condition sees the links as relation rules do.
    """

    def __init__(self, pattern: str, converter: Converter) -> None:
        self._converter = converter
        self._text = pattern = pattern.strip()
        self._rule = pattern if pattern in converter.rules.rules else None
        is_condition = pattern.startswith("{") or (": " in pattern and '"' not in pattern.partition(":")[0])
        self._check = _compile(pattern, converter.rules) if is_condition else None
        self._pattern = None if self._rule or self._check else parse_pattern(pattern)

    @property
    def needs_parse(self) -> bool:
        """Whether it looks at more than the graph."""
        return self._pattern is None

    @property
    def advice(self) -> str:
        """For a search that finds nothing: what else a lone word may have been meant as, or ""."""
        text = self._text
        if text in RELATIONS:
            hint = f'; did you mean "{text}(*, *)"?'
        elif text in ATTRIBUTES:
            hint = f'; did you mean "*.@{text}"?'
        else:
            hint = did_you_mean(text, self._converter.rules.rules) if "-" in text else ""
        return (
            f'"{text}" was taken for a word{hint}' if hint and isinstance(self._pattern, WordPattern) else ""
        )

    def matches(self, source: str | Parse | Graph) -> list[str]:
        """Return each arc, word or link of a sentence that matches."""
        if self._pattern:
            view = GraphView(source if isinstance(source, Graph) else self._converter.convert(source))
            return [view.spell(part) for part in view.find(self._pattern)]
        if isinstance(source, Graph):
            raise UnlgenError("a rule or a condition needs text or a parse to look at, not a graph")
        if self._check:
            return list(self._links(source, self._check))
        firings = _Firings(self._rule)
        self._converter.observe(source, firings)
        return firings.links

    def _links(self, source: str | Parse, check: Check) -> Iterator[str]:
        sentence = self._converter.srs(source).sentence
        for link in sentence.links:
            if link.function and check(link, {"sentence": sentence, "link": link}):
                yield describe(link)


class _Firings(Watcher):
    def __init__(self, rule: str | None) -> None:
        super().__init__()
        self._rule = rule
        self.links: list[str] = []

    def firing(self, variant: Variant, link: Link) -> None:
        if variant.rule.id == self._rule:
            self.links.append(describe(link))


def _compile(text: str, rules: RuleBase) -> Check:
    from unlgen.authoring.spelling import Speller
    from unlgen.engine import schema
    from unlgen.engine.compiler import Compiler
    from unlgen.support import yamlfile

    faults: list[str] = []
    compiler = Compiler(rules.features, lambda message, _: faults.append(message))
    try:
        file = yamlfile.loads(text if text.startswith("{") else f"{{{text}}}", _SOURCE)
        condition = compiler.condition(file.validate(schema.Condition))
    except RuleError as error:
        faults += [fault.message for fault in error.faults]
    # A corpus may well have words that the lexicon lacks, so lemmas go unchecked.
    speller = Speller(rules.lexicon)
    tested = [(name, value) for name, value, _ in compiler.open_values if name not in ("lemma", "marker")]
    faults += filter(None, (speller.fault(name, value) for name, value in tested))
    if faults:
        raise RuleError(UnlgenError(fault, _SOURCE) for fault in faults)
    return WORDS.check(condition)
