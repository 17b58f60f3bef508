"""The relations phase: the first rule that matches a sequence writes its arcs."""

from __future__ import annotations

from unlgen.engine.conditions import Names, named
from unlgen.engine.rulebase import Rule, RuleBase, Variant
from unlgen.errors import RecordError
from unlgen.srs import Layout, Scope
from unlgen.words import edits
from unlgen.words.entries import MARKING, Link, Sentence, WordEntry

End = WordEntry | Scope
Arcs = dict[tuple[str, End, End], tuple[Scope | None, Rule]]
"""Each (relation, source, target), with the scope that it lies in and the rule that made it."""


def relate(sentence: Sentence, rules: RuleBase, layout: Layout) -> Arcs:
    """Return arcs that connect every content word."""
    arcs: Arcs = {}
    step, top, observer = rules.steps["relations"], sentence.top, sentence.observer
    names: Names = {"sentence": sentence}
    # Links whose rule did not join their two words, each with the rules still to try.
    unjoined: list[tuple[Link, int]] = []
    for link in sentence.links:
        if link.function in MARKING or link.head is top:
            continue
        if observer:
            observer.trying(step, link)
        variant = rules.first_match(link, step.mask, names) or _no_rule(link)
        if observer:
            observer.firing(variant, link)
        if not _write(variant, link, names, layout, arcs):
            unjoined.append((link, step.mask & variant.later))
    if unjoined:
        _connect(unjoined, rules, names, layout, arcs)
    return arcs


def _write(variant: Variant, link: Link, names: Names, layout: Layout, arcs: Arcs) -> bool:
    """Write a rule's arcs. Return whether they lead from the link's head to its dependent."""
    made_by = layout.homes.get(link), variant.rule
    head, dependent = link.head, link.dependent
    reached = [head]
    added: dict[str, WordEntry] = {}
    for action in variant.actions:
        if len(action) < 3:
            continue
        relation, start, finish = action
        source = head if start == "head" else _word(start, names, added)
        target = dependent if finish == "dependent" else _word(finish, names, added)
        if source is None or target is None or source is target:
            continue
        if source in reached or target in reached:
            reached += source, target
        if source.scopes or target.scopes:
            arcs.setdefault((relation, layout.end(source, link), layout.end(target, link)), made_by)
        else:
            arcs.setdefault((relation, source, target), made_by)
    return dependent in reached


def _word(name: str, names: Names, added: dict[str, WordEntry]) -> WordEntry | None:
    """Return a named word, or the node that a rule adds by quoting it."""
    sentence = names["sentence"]
    if name[0] == '"':
        if name not in added:
            added[name] = edits.new_word(sentence, name[1:-1], "X")
        return added[name]
    word: WordEntry | None = named(name, names)
    return None if word is sentence.top else word


def _connect(
    unjoined: list[tuple[Link, int]], rules: RuleBase, names: Names, layout: Layout, arcs: Arcs
) -> None:
    """Try later rules on each link whose words nothing else has connected, so that no word is lost."""
    parts = _Parts()
    for scope in layout.scopes:
        parts.join(scope, scope.entry)
    for _, source, target in arcs:
        parts.join(source, target)
    for link, candidates in unjoined:
        while parts.find(link.head) is not parts.find(link.dependent):
            variant = rules.first_match(link, candidates, names) or _no_rule(link)
            candidates &= variant.later
            more: Arcs = {}
            _write(variant, link, names, layout, more)
            if more and (observer := names["sentence"].observer):
                observer.firing(variant, link)
            for arc, made_by in more.items():
                arcs.setdefault(arc, made_by)
                parts.join(arc[1], arc[2])


class _Parts:
    """Union-find. NetworkX has one too, but importing it would double the time of a short run."""

    def __init__(self) -> None:
        self._parents: dict[End, End] = {}

    def find(self, end: End) -> End:
        parents = self._parents
        while end in parents:
            parent = parents[end]
            parents[end] = end = parents.get(parent, parent)
        return end

    def join(self, first: End, second: End) -> None:
        if (first := self.find(first)) is not (second := self.find(second)):
            self._parents[second] = first


def _no_rule(link: Link) -> Variant:
    raise RecordError(f'no rule relates "{link.head.form}" and its {link.function} "{link.dependent.form}"')
