"""One pass of rules over a sentence's links."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from unlgen.engine.actions import Effect, effect_of
from unlgen.engine.precedence import Precedence
from unlgen.engine.rules import Row, Rule
from unlgen.matching import Bindings, Check
from unlgen.support.memo import Memo
from unlgen.words.entries import Link, Sentence
from unlgen.words.matcher import WORDS

_REMEMBERED_MASKS = 8192


class Observer(Protocol):
    """Watches rules run, to explain them."""

    def starting(self, sentence: Sentence) -> None:
        """A sentence is about to be built."""

    def trying(self, step: Step, link: Link) -> None:
        """The rules of `step` are about to be tried on `link`."""

    def firing(self, variant: Variant, link: Link) -> None:
        """A rule has matched `link`, and is about to act."""


class Variant:
    """What a step tries: a rule, or one row of a rule's table."""

    __slots__ = ("_rest", "actions", "bit", "check", "condition", "effects", "later", "rule", "tests")

    def __init__(self, rule: Rule, row: Row, bit: int) -> None:
        self.rule = rule
        self.condition = row.condition
        self.actions = row.actions
        self.bit = bit
        self.later = bit - 1
        """The variants that are tried after it."""
        self.tests = row.tests
        self._rest = row.rest
        # Both are compiled late, as a short run needs few of them.
        self.check: Check | None = self._first_check if row.rest.parts else None
        """The rest of the condition."""
        self.effects: Sequence[Effect] = ()

    def _first_check(self, link: Link, bindings: Bindings) -> bool:
        self.check = check = WORDS.check(self._rest)
        return check(link, bindings)

    def compile_effects(self) -> Sequence[Effect]:
        self.effects = [effect_of(action, self.rule.step) for action in self.actions]
        return self.effects


class Step:
    """A named structure step, the relations or the attributes."""

    def __init__(self, name: str, stage: str, doc: str, variants: Sequence[Variant]) -> None:
        self.name = name
        self.stage = stage
        self.doc = doc
        self.variants = variants
        self.mask = sum(variant.bit for variant in variants)
        self._by_length = {variant.bit.bit_length(): variant for variant in variants}
        self.listed = Memo(self._list, _REMEMBERED_MASKS)
        """The variants of each mask, in the order in which they are tried."""

    def _list(self, mask: int) -> tuple[Variant, ...]:
        found = []
        while mask:
            found.append(variant := self._by_length[mask.bit_length()])
            mask ^= variant.bit
        return tuple(found)


def matches(
    steps: Iterable[Step],
    links: list[Link],
    bindings: Bindings,
    observer: Observer | None,
    first: bool = False,
    after: Variant | None = None,
) -> Iterator[tuple[Link, Variant]]:
    """Yield each link with each variant that matches it, or just the `first`, and bind its variables.

    The caller may change the sentence, and the next variant sees the change. A link that it adds to `links`
    waits for the next step.
    """
    for step in steps:
        listed, wanted = step.listed, step.mask & after.later if after else step.mask
        for link in _announced(step, links[:], observer) if observer else links[:]:
            untried = wanted
            while (
                (candidates := untried & link.traits.mask)
                and (candidates := candidates & link.dependent.traits.mask)
                and (candidates := candidates & link.head.traits.head_mask)
            ):
                bindings["link"] = link
                for variant in listed[candidates]:
                    if (check := variant.check) is None or check(link, bindings):
                        break
                else:
                    break
                yield link, variant
                if first:
                    break
                untried &= variant.later


def _announced(step: Step, links: Iterable[Link], observer: Observer) -> Iterator[Link]:
    for link in links:
        if link.function:
            observer.trying(step, link)
        yield link


def restructure(sentence: Sentence, steps: Iterable[Step], observer: Observer | None) -> None:
    """Run structure steps, each in one pass. Every rule sees what the ones before it have done."""
    bindings: Bindings = {"sentence": sentence}
    precedence = Precedence(sentence.terms) if sentence.terms else None
    for link, variant in matches(steps, sentence.links, bindings, observer):
        # Actions move things, so the ends of the link are pinned first.
        bindings["dependent"] = bindings["word"] = link.dependent
        bindings["head"], bindings["marker"] = link.head, link.marker
        effects = variant.effects or variant.compile_effects()
        if precedence or variant.rule.added:
            precedence = precedence or Precedence(())
            if (actions := precedence.permitted(variant.rule, variant.actions, bindings)) != variant.actions:
                effects = [effect_of(action, variant.rule.step) for action in actions]
        if observer and effects:
            observer.firing(variant, link)
        for effect in effects:
            effect(sentence, bindings)
