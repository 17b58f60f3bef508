"""Find the arrangement of a forest that is largest on a page.

Children stand below their parent or to its right, and may be split between the two. Working up from the
leaves, each limb keeps the few plans that no other beats in both width and height. Nothing ever stands above
a parent or to its left, so a link can always come in from either.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from unlgen.drawing.layout.forest import Limb
from unlgen.drawing.layout.geometry import ACROSS, DOWN, Point, on_axis

GAP = 14
LANE = 6
"""The distance between links that run side by side."""
INSET = 11
"""From the corner of a box to its nearest link."""
TIP = 13
"""From a label to the end of its link."""
PADDING = 10
"""Inside a frame."""

_ROOMY_GAP = 44
_LARGE_ENOUGH = 0.8
"""A picture that fits at this scale is not rearranged to gain more."""
_PLAINNESS = 0.22
"""The share of its size that a picture may lose in order to be a plain tree."""
_PLANS_KEPT = 6


class Group(NamedTuple):
    """Children in a line, on one side of their parent.

    They fan out along that side or, if the group `hangs`, run away from it like the items of a list.
    """

    side: int
    hangs: bool
    plans: Sequence[Plan]
    band: float
    """The room for the links and their labels."""
    length: float
    gap: float

    @property
    def entry(self) -> int:
        """The axis along which links enter the children."""
        return self.side ^ self.hangs


class Plan(NamedTuple):
    """One way to arrange a limb. `oddity` counts its links that depart from a plain tree."""

    size: Point
    oddity: int
    limb: Limb
    inner: Plan | None = None
    """What `group` is added to or, in the plan of a frame alone, the plan of its content."""
    group: Group | None = None


def pack(limbs: Sequence[Limb], room: Point, flow: int, keep_order: bool) -> Plan:
    """Return the best plan for the first limb. In a plain tree, children lie along the axis `flow`."""
    plain = _Packer(limbs, room, flow, [(flow, False)], False).best()
    if plain.size[0] * _LARGE_ENOUGH <= room[0] and plain.size[1] * _LARGE_ENOUGH <= room[1]:
        return plain
    # Only a wide page has room for a row that hangs from the side of its parent.
    styles = [(DOWN, False), (DOWN, True), (ACROSS, False), (ACROSS, True)][: 3 + (room[0] > room[1])]
    return _Packer(limbs, room, flow, styles, not keep_order).best()


def stem(children: Sequence[Limb]) -> float:
    """Return how far links run from their parent before they may turn."""
    return TIP if any(child.backward for child in children) else 7


class _Packer:
    def __init__(
        self, limbs: Sequence[Limb], room: Point, flow: int, styles: list[tuple[int, bool]], splits: bool
    ) -> None:
        self.room, self.flow, self.styles, self.splits = room, flow, styles, splits
        self.root = limbs[0]
        self.price = _PLAINNESS / len(limbs)
        self.plans: dict[Limb, list[Plan]] = {}
        for limb in reversed(limbs):
            self.plans[limb] = self._plans_of(limb)

    def best(self) -> Plan:
        return min(
            self.plans[self.root],
            key=lambda plan: max(self._overflow(plan.size), 1 / _LARGE_ENOUGH) * self._markup(plan),
        )

    def _overflow(self, size: Point) -> float:
        return max(size[0] / self.room[0], size[1] / self.room[1])

    def _markup(self, plan: Plan) -> float:
        return 1 + self.price * plan.oddity

    def _plans_of(self, limb: Limb) -> list[Plan]:
        heads = list(self._heads(limb))
        if not limb.children:
            return heads
        plans = [plan for style in self.styles for plan in self._extend(heads, limb.children, *style)]
        for first, second in self._divisions(limb.children) if self.splits else ():
            for side in (DOWN, ACROSS):
                inner = self._frontier(self._extend(heads, first, side, False))
                for style in self.styles:
                    if style[0] != side:
                        plans += self._extend(inner, second, *style)
        return self._frontier(plans)

    def _heads(self, limb: Limb) -> Iterator[Plan]:
        """Yield the plans of a limb without its children. It is never narrower than the label over it."""
        width, height = max(limb.size[0], limb.label[0]), limb.size[1]
        if limb.key and len(limb.children) > 3:
            width = max(width, min(2 * INSET + LANE * (len(limb.children) - 1), 200))
        if limb.content is None:
            yield Plan((width, max(height, limb.label[1])), 0, limb)
            return
        for content in self.plans[limb.content]:
            size = max(width, content.size[0] + 2 * PADDING), height + content.size[1] + PADDING
            yield Plan((size[0], max(size[1], limb.label[1])), content.oddity, limb, content)

    def _divisions(self, children: list[Limb]) -> Iterator[tuple[list[Limb], list[Limb]]]:
        """Yield ways to part the larger children from the smaller."""
        if len(children) < 2:
            return
        ranked = sorted(children, key=lambda child: -min(p.size[0] * p.size[1] for p in self.plans[child]))
        for count in {1, len(children) // 2, len(children) - 1}:
            larger = set(ranked[:count])
            parts = [c for c in children if c not in larger], [c for c in children if c in larger]
            yield parts
            if len(children) > 2:
                yield parts[1], parts[0]

    def _extend(self, inners: list[Plan], children: list[Limb], side: int, hangs: bool) -> list[Plan]:
        """Return each inner plan with each good line of the children added."""
        limb, entry = inners[0].limb, side ^ hangs
        band = TIP + max(child.label[entry] for child in children)
        if limb.key is None:
            if hangs:
                return []
            band = GAP if inners[0].group else 0
        elif hangs:
            band += INSET + LANE * len(children) + 3
            if 2 * INSET + LANE * (len(children) - 1) > limb.size[entry] and not limb.content:
                return []
        else:
            turning = len(children) if inners[0].group else (len(children) + 1) // 2
            band += stem(children) + (
                min(LANE * turning, 120) + 3 if len(children) > 1 or inners[0].group else 2
            )
        odd = len(children) if hangs or side != self.flow else 0
        gap = _ROOMY_GAP if any(child.needs_room for child in children) else GAP

        plans = []
        for chosen, depth, length, oddity in self._lines(children, entry):
            length += gap * (len(children) - 1)
            group = Group(side, hangs, chosen, band, length, gap)
            reach, breadth = (GAP + length, band + depth) if hangs else (band + depth, length)
            for inner in inners:
                size = on_axis(side, inner.size[side] + reach, max(inner.size[1 - side], breadth))
                plans.append(Plan(size, inner.oddity + oddity + odd, limb, inner, group))
        return plans

    def _lines(self, children: list[Limb], entry: int) -> Iterator[tuple[list[Plan], float, float, int]]:
        """Yield the shortest line for each depth: its plans, depth, length without gaps, and oddity."""
        # Each frontier runs from narrow to flat. Start with the deepest plans, and give up one at a time.
        choices = [self.plans[child] if entry == DOWN else self.plans[child][::-1] for child in children]
        taken = [0] * len(children)
        for _ in range(2 * _PLANS_KEPT):
            chosen = [plans[index] for plans, index in zip(choices, taken, strict=True)]
            depths = [plan.size[entry] for plan in chosen]
            length, oddity, depth = 0.0, 0, max(depths)
            for plan in chosen:
                length += plan.size[1 - entry]
                oddity += plan.oddity
            yield chosen, depth, length, oddity
            deepest = depths.index(depth)
            taken[deepest] += 1
            if taken[deepest] == len(choices[deepest]):
                return

    def _frontier(self, plans: list[Plan]) -> list[Plan]:
        """Return the plans that no other beats both ways, from narrow to flat."""
        if len(plans) < 2:
            return plans
        price = self.price
        kept, lowest = [], inf
        for plan in sorted(plans, key=lambda plan: plan.size[0] * (1 + price * plan.oddity)):
            if (height := plan.size[1] * (1 + price * plan.oddity)) < lowest:
                kept.append(plan)
                lowest = height * 0.95
        while len(kept) > _PLANS_KEPT:
            kept.pop(0 if self._overflow(kept[0].size) > self._overflow(kept[-1].size) else -1)
        # The plainest that fits is kept in any case, as there may be room for it in the end.
        fitting = (plan for plan in plans if self._overflow(plan.size) <= 1)
        plainest = min(fitting, key=lambda plan: plan.oddity, default=kept[0])
        if not any(plan is plainest for plan in kept):
            insort(kept, plainest, key=lambda plan: plan.size[0])
        return kept
