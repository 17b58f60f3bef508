"""Search sentences for a query, a rule's firing or a condition."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from unlgen.authoring.parsing import converted, parsed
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
from unlgen.query.edges import ExplosionError
from unlgen.query.examples import query_like
from unlgen.query.kinds import Kinds
from unlgen.query.query import Match, Query
from unlgen.query.scanning import Scan
from unlgen.support.spelling import regular
from unlgen.words.entries import Link
from unlgen.words.matcher import WORDS

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result
    from unlgen.support.files import Source

MAX_EXPLOSIONS = 10

_SOURCE = "the pattern"
_CONDITION = re.compile(r"\{|[\w-]+\s*:\s")


class Search:
    """`pattern` is a query such as ``agt($v, $who); obj($v, thief)``, a rule's id, or a condition such as
    ``{marker: with}``. A condition sees the links as relation rules do. An `exact` query does not see
    through scopes and coordination. With `facts`, a match that has a flag is left out.
    """

    def __init__(self, pattern: str, converter: Converter, exact: bool = False, facts: bool = False) -> None:
        self._converter = converter
        self._text = pattern = pattern.strip()
        converter.rules.refuse_disabled(pattern)
        self._rule = pattern if pattern in converter.rules.rules else None
        self._check = _compile(regular(pattern), converter.rules) if _CONDITION.match(pattern) else None
        self.query = None if self._rule or self._check else Query(pattern, converter.rules.lexicon, exact)
        self._scan = Scan(converter, self.query.clauses if self.query else ())
        self._only_facts = facts
        self._explosions = 0

    @property
    def needs_parse(self) -> bool:
        """Whether it looks at more than the graph."""
        return self.query is None

    @property
    def passed_over(self) -> int:
        """How many saved graphs `results` has left out, as they cannot match."""
        return self._scan.passed_over

    @property
    def advice(self) -> str:
        """For a search that finds nothing: what else a word may have been meant as, or ""."""
        text = self._text
        terms = (term for clause in self.query.clauses for term in clause.terms) if self.query else ()
        for name in sorted(name for term in terms for name in term.word.names):
            lemmas = [reading.lemma for reading in self._converter.rules.lexicon.readings(name)]
            if lemmas and lemmas[0].lower() != name:
                return f'a graph has its words uninflected: for "{name}", did you mean "{lemmas[0]}"?'
        if text in RELATIONS:
            hint = f'; did you mean "{text}(*, *)"?'
        elif text in ATTRIBUTES:
            hint = f'; did you mean "*.@{text}"?'
        else:
            hint = did_you_mean(text, self._converter.rules.rules) if "-" in text else ""
        return f'"{text}" was taken for a word{hint}' if hint and self.query and "(" not in text else ""

    def results(
        self, sources: Iterable[Source], format: str | None = None, **reading: Any
    ) -> Iterator[Result]:
        """Yield the records that may match, and those that fail. It reads as `Converter.records` does."""
        if self.needs_parse:
            return parsed(self._converter, self._converter.records(sources, format, **reading))
        return self._scan.results(self._scan.records(sources, format, **reading), converted)

    def solve(self, graph: Graph) -> list[Match]:
        """Return a query's matches, with their variables. One that keeps exploding ends the search."""
        if self.query is None:
            raise UnlgenError("a rule or a condition needs text or a parse to look at, not a graph")
        try:
            matches = self.query.matches(graph)
            return [match for match in matches if not any(match.stance)] if self._only_facts else matches
        except ExplosionError as error:
            self._explosions += 1
            if self._explosions < MAX_EXPLOSIONS:
                raise
            raise UnlgenError(
                f"the search has stopped, as in {MAX_EXPLOSIONS} records {error.message}"
            ) from None

    def matches(self, source: str | Parse | Graph) -> list[str]:
        """Return the arcs, word or link of each match in a sentence."""
        if self.query or isinstance(source, Graph):
            graph = source if isinstance(source, Graph) else self._converter.convert(source)
            return list(map(str, self.solve(graph)))
        if self._check:
            return list(self._links(source, self._check))
        firings = _Firings(self._rule)
        parse = self._converter.parse(source)
        self._converter.observe(parse, firings)
        return parse.decided_by(self._rule or "") + firings.links

    def _links(self, source: str | Parse, check: Check) -> Iterator[str]:
        sentence = self._converter.srs(source).sentence
        for link in sentence.links:
            if link.function and check(link, {"sentence": sentence, "link": link}):
                yield describe(link)


def like(example: str, converter: Converter) -> str:
    """Return a query for what a sentence says, in which "someone" and "something" stand for anything."""
    return query_like(converter.convert(example), Kinds(converter.rules.lexicon))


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
