"""Within a step, a built-in rule never undoes what a user's rule did."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from unlgen.engine.rules import Action, Edit, Rule, SetFeatures, Text
from unlgen.matching import Bindings
from unlgen.words.entries import Link, WordEntry

Decision = tuple[WordEntry | Link, str]
"""A word or a link, and one of its features or its `_PLACE`."""

_PLACE = ""
"""A link's head and function."""


class Precedence:
    """What the user has decided in one sentence: the spelling of `terms`, and whatever added rules do."""

    def __init__(self, terms: Iterable[WordEntry]) -> None:
        settled = [(term, feature) for term in terms for feature in ("lemma", "pos")]
        self._by_step: dict[str, set[Decision]] = defaultdict(lambda: set(settled))

    def permitted(self, rule: Rule, actions: tuple[Action, ...], bindings: Bindings) -> tuple[Action, ...]:
        """Return what a rule that has matched may do."""
        decided = self._by_step[rule.step]
        if rule.added:
            decided.update(_decisions(actions, bindings))
        elif decided and not decided.isdisjoint(_decisions(actions, bindings)):
            return _undecided(actions, bindings, decided)
        return actions


def _decisions(actions: Iterable[Action], bindings: Bindings) -> Iterator[Decision]:
    """Yield what the actions are about to decide."""
    for action in actions:
        if isinstance(action, SetFeatures) and (subject := bindings.get(action.target)):
            yield from ((subject, feature) for feature, _ in action.values)
            yield from ((subject, copy.feature) for copy in action.copies)
        elif isinstance(action, Edit):
            yield from _edited(action, bindings)


def _undecided(actions: Iterable[Action], bindings: Bindings, decided: set[Decision]) -> tuple[Action, ...]:
    """Return the actions less the features that are decided, or none if they would reshape a decided link."""
    kept: list[Action] = []
    for action in actions:
        if isinstance(action, SetFeatures):
            subject = bindings.get(action.target)
            values = tuple(change for change in action.values if (subject, change[0]) not in decided)
            copies = tuple(copy for copy in action.copies if (subject, copy.feature) not in decided)
            kept.append(replace(action, values=values, copies=copies))
        elif decided.isdisjoint(_decisions([action], bindings)):
            kept.append(action)
        else:
            return ()
    return tuple(kept)


def _edited(edit: Edit, bindings: Bindings) -> Iterator[Decision]:
    named = [bindings.get(name) for name in edit.arguments if not isinstance(name, Text)]
    if None in named or bindings["sentence"].top in named:
        return
    links = [x.link if isinstance(x, WordEntry) else x for x in named if x]
    match edit.name:
        case "mark":
            yield links[0], "marker"
        case "relabel" | "move" | "drop" | "replace" | "unshare" | "promote":
            yield links[0], _PLACE
        case "merge":
            yield from ((link, _PLACE) for link in links[1:])
            yield from ((link.dependent, "lemma") for link in links)
        case "adopt":
            functions = [x.text for x in edit.arguments if isinstance(x, Text)]
            yield from (
                (x, _PLACE) for x in links[1].dependent.links if x.function in functions or not functions
            )
