"""One pass of rules over a sentence's links."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

from unlgen.engine.actions import Effect, effect_of
from unlgen.engine.precedence import Decision, decisions, permitted
from unlgen.engine.rules import Row, Rule
from unlgen.matching import Bindings, Check
from unlgen.words.entries import Link, Sentence
from unlgen.words.matcher import WORDS

_MAX_MASKS = 20_000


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

    def __init__(self, rule: Rule, row: Row, bit: int) -> None:
        self.rule = rule
        self.condition = row.condition
        self.actions = row.actions
        self.bit = bit
        self.later = bit - 1
        """The variants that are tried after it."""
        self.tests = row.tests
        self._rest = row.rest

    @cached_property
    def check(self) -> Check | None:
        """The rest of the condition. It is compiled late, as a short run needs few of them."""
        return WORDS.check(self._rest) if self._rest.parts else None

    @cached_property
    def effects(self) -> list[Effect]:
        return [effect_of(action, self.rule.step) for action in self.actions]


class Step:
    """A named structure step, the relations or the attributes."""

    def __init__(self, name: str, stage: str, doc: str, variants: Sequence[Variant]) -> None:
        self.name = name
        self.stage = stage
        self.doc = doc
        self.variants = variants
        self.mask = sum(variant.bit for variant in variants)
        self._by_mask = _ByMask(variants)

    def matches(
        self,
        links: Iterable[Link],
        bindings: Bindings,
        observer: Observer | None,
        *,
        first: bool = False,
        after: Variant | None = None,
    ) -> Iterator[tuple[Link, Variant]]:
        """Yield each link with each variant that matches it, or just the `first`, and bind its variables.

        The caller may change the sentence, and the next variant sees the change.
        """
        by_mask = self._by_mask
        wanted = self.mask & after.later if after else self.mask
        for link in links:
            if observer and link.function:
                observer.trying(self, link)
            untried = wanted
            while (candidates := untried & link.traits.mask) and (
                candidates := candidates & link.dependent.traits.mask & link.head.traits.head_mask
            ):
                bindings["link"] = link
                for variant in by_mask[candidates]:
                    if (check := variant.check) is None or check(link, bindings):
                        break
                else:
                    break
                yield link, variant
                if first:
                    break
                untried &= variant.later


def restructure(sentence: Sentence, steps: Iterable[Step], observer: Observer | None) -> None:
    """Run structure steps, each in one pass. Every rule sees what the ones before it have done."""
    bindings: Bindings = {"sentence": sentence}
    settled = [(term, feature) for term in sentence.terms for feature in ("lemma", "pos")]
    for step in steps:
        decided: set[Decision] = set(settled)
        for link, variant in step.matches(sentence.links[:], bindings, observer):
            # Actions move things, so the ends of the link are pinned first.
            bindings["dependent"] = bindings["word"] = link.dependent
            bindings["head"], bindings["marker"] = link.head, link.marker
            effects = variant.effects
            if variant.rule.added:
                decided.update(decisions(variant.actions, bindings))
            elif decided:
                effects = [effect_of(x, step.name) for x in permitted(variant.actions, bindings, decided)]
            if observer and effects:
                observer.firing(variant, link)
            for effect in effects:
                effect(sentence, bindings)


class _ByMask(dict[int, tuple[Variant, ...]]):
    """The variants of each mask, in the order in which they are tried."""

    def __init__(self, variants: Sequence[Variant]) -> None:
        self._by_length = {variant.bit.bit_length(): variant for variant in variants}

    def __missing__(self, mask: int) -> tuple[Variant, ...]:
        if len(self) > _MAX_MASKS:
            self.clear()
        found, left = [], mask
        while left:
            found.append(variant := self._by_length[left.bit_length()])
            left ^= variant.bit
        listed = self[mask] = tuple(found)
        return listed
