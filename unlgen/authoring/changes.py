"""Compare a corpus under two sets of rules, and group what changed by the rules behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, field
from itertools import tee, zip_longest
from typing import Literal, NamedTuple, cast

from unlgen.authoring.parsing import parse_alike, parsed
from unlgen.authoring.watching import Watcher
from unlgen.authoring.wording import counted
from unlgen.engine.rules import weight_name
from unlgen.errors import RecordError
from unlgen.graph import Graph
from unlgen.graph.notation import one_line
from unlgen.parse import Parse
from unlgen.pipeline.converter import Converter
from unlgen.pipeline.result import Result
from unlgen.scoring import Difference, differences, facts, paired

Verdict = Literal["better", "worse", "no better", ""]

_VERDICTS: tuple[Verdict, ...] = ("better", "worse", "no better")


class Change(NamedTuple):
    """One arc, attribute or word that differs."""

    text: str
    """Such as ``~ agt(open, key) -> ins(open, key)``."""
    verdict: Verdict
    """Against the gold graph, if there is one."""
    sentence: str
    place: str
    said: str = ""
    """In a round trip, the text that the graph gave."""


@dataclass
class RuleDiff:
    """Each group is named for the rule that made the old arc, and the rule that makes the new one."""

    sentences: int = 0
    changed: int = 0
    groups: dict[str, list[Change]] = field(default_factory=dict)

    def report(self, examples: int = 3) -> Iterator[str]:
        """Yield the groups, the largest first. The examples of changes for the worse come first."""
        for name, changes in sorted(self.groups.items(), key=lambda group: -len(group[1])):
            yield f"{name}: {_totals(changes)}"
            for change in sorted(changes, key=lambda change: change.verdict != "worse")[:examples]:
                yield one_line(f"  {change.text}{f'  ({change.verdict})' if change.verdict else ''}")
                yield one_line(f"      {change.place}: {change.sentence}")
                if change.said:
                    yield f"      came back as: {change.said}"
            yield ""
        every = [change for changes in self.groups.values() for change in changes]
        yield f"{self.changed:,} of {counted(self.sentences, 'sentence')} changed: {_totals(every)}"


def diff(
    parses: Iterable[Result],
    before: Converter | Iterable[Graph],
    after: Converter,
    gold: Iterable[Graph] | None = None,
    by_position: bool = False,
    on_failure: Callable[[RecordError], None] | None = None,
) -> RuleDiff:
    """Compare `after` with other rules, or with graphs saved earlier.

    `parses` come from ``after.process(records, "parse")``. `on_failure` hears of each that the new rules
    cannot convert. `before` parses the records again where its rules or words can change a parse.
    """
    found = RuleDiff()
    saved = None if isinstance(before, Converter) else before
    parses, same = tee(parses)
    if isinstance(before, Converter) and not parse_alike(before, after):
        same = parsed(before, (result.record for result in same))
    for (result, old, wanted), earlier in zip(_in_step(parses, saved, gold, by_position), same, strict=True):
        found.sentences += 1
        if result.parse is None and earlier.parse is None:
            continue
        if isinstance(before, Converter):
            old = _graph(before, earlier)
        assert old is not None
        new = _graph(after, result)
        if new.error and result.parse and on_failure:
            on_failure(result.record.locate(RecordError(new.error)))
        if _content(old) == _content(new) or not (changes := list(_changes(old, new, wanted))):
            continue
        found.changed += 1
        cause = ""
        if isinstance(before, Converter) and earlier.parse and result.parse and not (old.error or new.error):
            sides = _Side(before, earlier.parse), _Side(after, result.parse)
            cause = _parser_cause(*sides) or _structural_cause(*sides)
        place = f"{result.record.source}:{result.record.line}"
        for group, text, verdict in changes:
            found.groups.setdefault(group + cause, []).append(Change(text, verdict, result.text, place))
    return found


def _in_step(
    results: Iterable[Result], saved: Iterable[Graph] | None, gold: Iterable[Graph] | None, by_position: bool
) -> Iterator[tuple[Result, Graph | None, Graph | None]]:
    """Pair each result with its saved and gold graphs, raising if a file is out of step."""
    latest: dict[str, Graph] = {}

    def keeping(name: str, results: Iterable[Result], graphs: Iterable[Graph]) -> Iterator[Result]:
        for result, graph in cast("Iterable[tuple[Result, Graph]]", paired(results, graphs, by_position)):
            latest[name] = graph
            yield result

    for name, graphs in (("saved", saved), ("gold", gold)):
        results = results if graphs is None else keeping(name, results, graphs)
    return ((result, latest.get("saved"), latest.get("gold")) for result in results)


def _graph(converter: Converter, result: Result) -> Graph:
    try:
        return converter.convert(result.parse) if result.parse else result.graph
    except RecordError as error:
        return Graph(error=error.message)


def _content(graph: Graph) -> object:
    """What is the same, and cheap to compare, in the many sentences that an edit leaves alone."""
    return [node[:4] for node in graph.nodes], [x[:4] for x in graph.scopes], [x[:4] for x in graph.arcs]


def _changes(old: Graph, new: Graph, gold: Graph | None) -> Iterator[tuple[str, str, Verdict]]:
    if old.error or new.error:
        text = f"fails now: {new.error}" if new.error else f"failed before: {old.error}"
        yield "(errors)", text, "" if gold is None else "worse" if new.error else "better"
        return
    right = {fact.key for fact in facts(gold, bare=True)} if gold and not gold.error else None
    for difference in differences(old, new, bare=True):
        yield group_of(difference), str(difference), _verdict(difference, right)
    senses, wanted = (
        {node.id: node for node in old.nodes},
        {node.uw for node in gold.nodes} if gold else set(),
    )
    for node in new.nodes:
        was = senses.get(node.id, node)
        if was.headword == node.headword and was.restriction != node.restriction:
            gain = (node.uw in wanted) - (was.uw in wanted)
            yield "(the lexicon)", f"~ {was.uw} -> {node.uw}", _named(gain) if gold else ""


def group_of(difference: Difference) -> str:
    old, new = (fact and (fact.rule or "(no rule)") for fact in difference)
    if old and new:
        return old if old == new else f"{old} -> {new}"
    return f"{new} (added)" if new else f"{old} (lost)" if old else "(scopes)"


def _verdict(difference: Difference, right: Set[tuple[str, ...]] | None) -> Verdict:
    if right is None:
        return ""
    old, new = (0 if fact is None else 1 if fact.key in right else -1 for fact in difference)
    return _named(new - old)


def _named(gain: int) -> Verdict:
    return "better" if gain > 0 else "worse" if gain < 0 else "no better"


class _Side(NamedTuple):
    converter: Converter
    parse: Parse

    def definition(self, id: str) -> object:
        """Return all that decides what a rule does."""
        base = self.converter.rules
        rule = base.rules.get(id)
        return rule and (rule.rows, base.lexicon.weights.get(weight_name(rule)))


def _parser_cause(old: _Side, new: _Side) -> str:
    """If the parses differ, name the first parser's rule that fires and is not the same on both sides."""
    if old.parse is new.parse:
        return ""
    for side, word in ((new, "with"), (old, "without")):
        for id, *_ in side.parse.decisions:
            if old.definition(id) != new.definition(id):
                return f", {word} {id}"
    return "" if old.parse.links() == new.parse.links() else ", with another parse"


def _structural_cause(before: _Side, after: _Side) -> str:
    """Name the first structure rule that fires under only one of the two, as later ones follow from it."""
    old, new = _structure_rules(*before), _structure_rules(*after)
    for was, now in zip_longest(old, new):
        if was != now:
            return f", with {now}" if now and now not in old else f", without {was}" if was not in new else ""
    return ""


def _structure_rules(converter: Converter, parse: Parse) -> list[str]:
    watcher = Watcher()
    converter.observe(parse, watcher)
    return [id for id, variant in watcher.fired.items() if variant.rule.phase == "structure"]


def _totals(changes: list[Change]) -> str:
    verdicts = Counter(change.verdict for change in changes)
    judged = [f"{verdicts[verdict]:,} {verdict}" for verdict in _VERDICTS if verdicts[verdict]]
    return ", ".join([counted(len(changes), "change"), *judged])
