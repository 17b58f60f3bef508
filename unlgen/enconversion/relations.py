"""The relations phase: the first rule that matches a sequence writes its arcs."""

from __future__ import annotations

from typing import NoReturn

from unlgen.engine.rules import Relate, Rule, Text
from unlgen.engine.steps import Observer, Step, Variant, matches
from unlgen.errors import RecordError
from unlgen.matching import Bindings
from unlgen.srs import SRS, Layout, Scope
from unlgen.words import edits
from unlgen.words.entries import Link, WordEntry
from unlgen.words.matcher import named

End = WordEntry | Scope
Arcs = dict[tuple[str, End, End], tuple[Scope | None, Rule]]
"""Each (relation, source, target), with the scope that it lies in and the rule that made it."""


def relate(srs: SRS, step: Step, observer: Observer | None) -> Arcs:
    """Return arcs that connect every content word."""
    arcs: Arcs = {}
    layout = srs.layout
    bindings: Bindings = {"sentence": srs.sentence}
    matched: dict[Link, Variant] = {}
    unjoined = []
    for link, variant in matches([step], srs.relatable, bindings, observer, first=True):
        matched[link] = variant
        if observer:
            observer.firing(variant, link)
        if not _write(variant, link, bindings, layout, arcs):
            unjoined.append((link, variant))
    if len(matched) < len(srs.relatable):
        _no_rule(next(link for link in srs.relatable if link not in matched))
    if unjoined:
        _connect(unjoined, step, bindings, layout, arcs, observer)
    return arcs


def _write(variant: Variant, link: Link, bindings: Bindings, layout: Layout, arcs: Arcs) -> bool:
    """Write a rule's arcs. Return whether they lead from the link's head to its dependent."""
    made_by = layout.homes.get(link), variant.rule
    head, dependent = link.head, link.dependent
    reached = [head]
    added: dict[Text, WordEntry] = {}
    for action in variant.actions:
        if not isinstance(action, Relate):
            continue
        relation, start, finish = action.relation, action.source, action.target
        source = head if start == "head" else _word(start, bindings, added)
        target = dependent if finish == "dependent" else _word(finish, bindings, added)
        if source is None or target is None or source is target:
            continue
        if source in reached or target in reached:
            reached += source, target
        if source.scopes or target.scopes:
            arcs.setdefault((relation, layout.end(source, link), layout.end(target, link)), made_by)
        else:
            arcs.setdefault((relation, source, target), made_by)
    return dependent in reached


def _word(name: str | Text, bindings: Bindings, added: dict[Text, WordEntry]) -> WordEntry | None:
    """Return a named word, or the node that a rule adds by quoting it."""
    sentence = bindings["sentence"]
    if isinstance(name, Text):
        if name not in added:
            added[name] = edits.new_word(sentence, name.text, "X")
        return added[name]
    word: WordEntry | None = named(name, bindings)
    return None if word is sentence.top else word


def _connect(
    unjoined: list[tuple[Link, Variant]],
    step: Step,
    bindings: Bindings,
    layout: Layout,
    arcs: Arcs,
    observer: Observer | None,
) -> None:
    """Try later rules on each link whose words nothing else has connected, so that no word is lost."""
    parts = _Parts()
    for scope in layout.scopes:
        parts.join(scope, scope.entry)
    for _, source, target in arcs:
        parts.join(source, target)
    for link, fired in unjoined:
        later = matches([step], [link], bindings, None, after=fired)
        while parts.find(link.head) is not parts.find(link.dependent):
            _, variant = next(later, None) or _no_rule(link)
            more: Arcs = {}
            _write(variant, link, bindings, layout, more)
            if more and observer:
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


def _no_rule(link: Link) -> NoReturn:
    raise RecordError(f'no rule relates "{link.head.form}" and its {link.function} "{link.dependent.form}"')
