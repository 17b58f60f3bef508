"""Turn a plan into places for the members, and routes for the links of the forest."""

from __future__ import annotations

from typing import NamedTuple

from unlgen.drawing.layout.geometry import Area, Point, Route, clamp, on_axis, plus
from unlgen.drawing.layout.packing import GAP, INSET, LANE, TIP, Group, Plan, stem


class _Local(NamedTuple):
    """Places within one plan, from its own corner."""

    head: Area
    port: Point
    """Where a link comes in: its x from above, and its y from the left."""
    inner: Point = (0, 0)
    children: tuple[Point, ...] = ()


class Placement:
    """`areas` are those of the boxes and frames, and `routes` are by the number of the link."""

    def __init__(self, root: Plan) -> None:
        self.areas: dict[str, Area] = {}
        self.routes: dict[int, Route] = {}
        self._locals: dict[int, _Local] = {}
        plans = [root]
        for plan in plans:
            plans += [*([plan.inner] if plan.inner else []), *(plan.group.plans if plan.group else [])]
        for plan in reversed(plans):
            self._locals[id(plan)] = self._join(plan, plan.group) if plan.group else self._alone(plan)
        corners: dict[int, Point] = {id(root): (0, 0)}
        for plan in plans:
            corner, local = corners[id(plan)], self._locals[id(plan)]
            corners[id(plan.inner)] = plus(corner, local.inner)
            if plan.group:
                places = [plus(corner, child) for child in local.children]
                corners.update(zip(map(id, plan.group.plans), places, strict=True))
                self._connect(plan, plan.group, corner, places)
            elif plan.limb.key is not None:
                self.areas[plan.limb.key] = Area.at(corner, plan.size)

    def _alone(self, plan: Plan) -> _Local:
        head = Area(0, 0, *plan.size)
        if not plan.inner:
            return _Local(head, head.centre)
        # A link to a frame aims at its entry.
        content = (plan.size[0] - plan.inner.size[0]) / 2, plan.limb.size[1]
        x, y = plus(content, self._locals[id(plan.inner)].port)
        width, height = plan.limb.label
        port = clamp(x, width / 2, head.right - width / 2), clamp(y, height / 2, head.bottom - height / 2)
        return _Local(head, port, content)

    def _join(self, plan: Plan, group: Group) -> _Local:
        assert plan.inner
        inner, entry = self._locals[id(plan.inner)], group.entry
        line = 1 - entry
        starts = [0.0]
        for child in group.plans[:-1]:
            starts.append(starts[-1] + child.size[line] + group.gap)
        ports = [start + self._locals[id(c)].port[line] for start, c in zip(starts, group.plans, strict=True)]
        if group.hangs:
            shift, depth, offset = 0.0, group.band, plan.inner.size[line] + GAP
        else:
            # Bring the parent over the middle of its children, as far as the room allows.
            middle = (ports[len(ports) // 2] + ports[(len(ports) - 1) // 2]) / 2
            lead = middle - inner.head.centre[line] if plan.limb.key is not None else 0
            shift = clamp(lead, 0, plan.size[line] - plan.inner.size[line])
            offset = clamp(shift - lead, 0, plan.size[line] - group.length)
            depth = plan.inner.size[entry] + group.band
        moved = on_axis(line, shift, 0)
        children = tuple(on_axis(line, offset + start, depth) for start in starts)
        port = plus(inner.port, moved)
        if plan.limb.key is None and not plan.inner.group:
            port = plus(children[0], self._locals[id(group.plans[0])].port)
        return _Local(Area.at(plus(inner.head[:2], moved), inner.head.size), port, moved, children)

    def _connect(self, plan: Plan, group: Group, corner: Point, places: list[Point]) -> None:
        local, entry = self._locals[id(plan)], group.entry
        line = 1 - entry
        head = Area.at(plus(corner, local.head[:2]), local.head.size)
        limbs, tips = [], []
        for child, place in zip(group.plans, places, strict=True):
            if child.limb.link is not None:
                own = self._locals[id(child)]
                limbs.append(child.limb)
                tips.append(on_axis(entry, place[entry] + own.head[entry], place[line] + own.port[line]))
        if not limbs:
            return
        if group.hangs:
            paths = _hanging(head, tips, entry)
        else:
            first = places[0][entry] - group.band + stem(limbs)
            last = places[0][entry] - TIP - max(limb.label[entry] for limb in limbs) - 7
            paths = _fanned(head, tips, entry, first, max(first, last))
        for limb, points in zip(limbs, paths, strict=True):
            tip = points[-1]
            centre = on_axis(entry, tip[entry] - TIP - limb.label[entry] / 2, tip[line])
            if limb.key is None:
                points[-1] = centre
            assert limb.link is not None
            label = Area.around(centre, limb.label) if limb.label[0] else None
            self.routes[limb.link] = Route(points[::-1] if limb.backward else points, label)


def _hanging(head: Area, tips: list[Point], entry: int) -> list[list[Point]]:
    """The nearest child takes the innermost lane, so that no links cross."""
    line = 1 - entry
    lanes = [head[entry] + INSET + LANE * number for number in reversed(range(len(tips)))]
    return [
        [on_axis(entry, lane, head[line + 2]), on_axis(entry, lane, tip[line]), tip]
        for lane, tip in zip(lanes, tips, strict=True)
    ]


def _fanned(head: Area, tips: list[Point], entry: int, first: float, last: float) -> list[list[Point]]:
    """The outermost links turn first, in lanes from `first` to `last`, so that none cross."""
    line, count = 1 - entry, len(tips)
    inset = min(INSET, head.size[line] / (count + 1))
    low, high = head[line] + inset, head[line + 2] - inset
    apart = min(LANE + 2, (high - low) / max(count - 1, 1))
    exits = [
        clamp(tip[line], low + number * apart, high - (count - 1 - number) * apart)
        for number, tip in enumerate(tips)
    ]
    # A link moves its tip a little sooner than make a small jog.
    ends = [
        exit if abs(exit - tip[line]) < LANE else tip[line] for exit, tip in zip(exits, tips, strict=True)
    ]
    before = [number for number in range(count) if ends[number] < exits[number]]
    after = [number for number in reversed(range(count)) if ends[number] > exits[number]]
    step = min(LANE, (last - first) / max(len(before) - 1, len(after) - 1, 1))
    lanes = {number: first + rank * step for side in (before, after) for rank, number in enumerate(side)}
    paths = []
    for number, (exit, end, tip) in enumerate(zip(exits, ends, tips, strict=True)):
        turns = [on_axis(entry, lanes[number], place) for place in (exit, end)] if number in lanes else []
        paths.append([on_axis(entry, head[entry + 2], exit), *turns, on_axis(entry, tip[entry], end)])
    return paths
