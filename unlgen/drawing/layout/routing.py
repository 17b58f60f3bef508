"""Route the links that lie outside the forest: an A* search along a lattice, around all that is drawn."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import ceil, dist, floor

from unlgen.drawing.layout.geometry import ACROSS, DOWN, Area, Point, Route, on_axis, towards
from unlgen.drawing.layout.packing import TIP

_STEP = 6
_MARGIN = 30
_CLEARANCE = 2.5
# Costs, in steps.
_BEND, _CROSSING, _ALONG_A_FRAME, _OVERLAP, _SOLID = 4, 3, 8, 14, 255
_HASTE = 1.4
"""Weighting the distance left makes the search several times shorter, and its routes hardly longer."""
_EFFORT = 300_000
"""The steps searched for one picture. A tangle's remaining links then go straight."""

_Port = tuple[int, int, int, Point]
"""The cell off an edge where a link may turn, its axis, the cost from there to the edge, and that spot."""


class Router:
    """Knows what is drawn in a picture of a given size, and finds ways between it."""

    def __init__(self, size: Point) -> None:
        self._columns, self._rows = (ceil((length + 2 * _MARGIN) / _STEP) + 1 for length in size)
        self._costs = [bytearray(self._columns * self._rows) for _ in (ACROSS, DOWN)]
        """What it costs to enter each cell, along each axis."""
        self._effort = _EFFORT
        solid = bytes([_SOLID])
        for costs in self._costs:
            costs[: self._columns] = costs[-self._columns :] = solid * self._columns
            costs[:: self._columns] = costs[self._columns - 1 :: self._columns] = solid * self._rows

    def add_solid(self, area: Area) -> None:
        for row in self._slices(area.grown(_CLEARANCE)):
            self._costs[ACROSS][row] = self._costs[DOWN][row] = bytes([_SOLID]) * (row.stop - row.start)

    def add_outline(self, area: Area) -> None:
        left, top, right, bottom = area
        self._add_line(
            [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], _ALONG_A_FRAME
        )

    def add_route(self, route: Route) -> None:
        self._add_line(route.points, _OVERLAP)
        self.add_solid(Area.around(towards(route.points[-1], route.points[-2], 5), (7, 7)))
        if route.label:
            self.add_solid(route.label.grown(1.5))

    def find(self, source: Area, target: Area, from_within: bool, to_within: bool) -> list[Point]:
        """Return the corners of a way between two edges. An end is met from within if it holds the other."""
        goals = {2 * port[0] + port[1]: port for port in self._ports(target, TIP - 2, to_within)}
        starts = {2 * port[0] + port[1]: port for port in self._ports(source, 4, from_within)}
        states = self._search(starts, goals, source if to_within else target) if goals else []
        if not states:
            return _straight(source, target)
        turns = [self._point(one // 2) for one, other in pairwise(states) if one % 2 != other % 2]
        return [starts[states[0]][3], *turns, goals[states[-1]][3]]

    def seat(self, points: list[Point], size: Point) -> Area | None:
        """Return the clearest place for a label on a line, nearest its middle. There may be none."""
        spots = [
            towards(start, end, along)
            for start, end in pairwise(points)
            for along in range(0, int(dist(start, end)), 3 + int(dist(start, end)) // 50)
        ]
        arrowhead = Area.holding([points[-1], towards(points[-1], points[-2], TIP - 3)]).grown(5)
        best, lowest = None, _SOLID
        for index in sorted(range(len(spots)), key=lambda index: abs(index - len(spots) // 2)):
            area = Area.around(spots[index], size)
            if all(area[a] < arrowhead[a + 2] and arrowhead[a] < area[a + 2] for a in (ACROSS, DOWN)):
                continue
            # On another link, it could be taken for that link's label.
            if _SOLID in self._tolls(area.grown(3.5)) or _OVERLAP in (tolls := self._tolls(area.grown(-1))):
                continue
            on_corner = any(dist(spots[index], corner) < size[0] / 2 + 3 for corner in points)
            if (cost := len(tolls) - tolls.count(0) + 4 * on_corner) < lowest:
                best, lowest = area, cost
                if not cost:
                    break
        return best

    def _search(self, starts: dict[int, _Port], goals: dict[int, _Port], aim: Area) -> list[int]:
        """Return the states of the cheapest way. A state is twice a cell's number, plus the axis."""
        columns, costs = self._columns, self._costs
        left, top, right, bottom = ((edge + _MARGIN) / _STEP for edge in aim.grown(TIP))
        across = [_HASTE * max(left - x, x - right, 0) for x in range(columns)]
        down = [_HASTE * max(top - y, y - bottom, 0) for y in range(self._rows)]
        waiting = [
            (cost + across[cell % columns] + down[cell // columns], cost, state, -1)
            for state, (cell, _, cost, _) in starts.items()
        ]
        heapify(waiting)
        came_from: dict[int, int] = {}
        while waiting and len(came_from) < self._effort:
            estimate, cost, state, previous = heappop(waiting)
            if state < 0:
                self._effort -= len(came_from)
                states = [previous]
                while came_from[states[-1]] >= 0:
                    states.append(came_from[states[-1]])
                return states[::-1]
            if state in came_from:
                continue
            came_from[state] = previous
            if state in goals:
                heappush(waiting, (cost + goals[state][2], cost, -1, state))
            cell, axis = state >> 1, state & 1
            if state ^ 1 not in came_from:
                heappush(waiting, (estimate + _BEND, cost + _BEND, state ^ 1, state))
            for near in (cell - columns, cell + columns) if axis else (cell - 1, cell + 1):
                if (toll := costs[axis][near]) < _SOLID and 2 * near + axis not in came_from:
                    total = cost + 1 + toll
                    left_to_go = across[near % columns] + down[near // columns]
                    heappush(waiting, (total + left_to_go, total, 2 * near + axis, state))
        self._effort -= len(came_from)
        return []

    def _ports(self, area: Area, lead: float, within: bool) -> Iterator[_Port]:
        """Yield the places on an area's edges that have `lead` points of free way. The middle costs least."""
        for axis in (ACROSS, DOWN):
            line = 1 - axis
            inset = min(7, area.size[line] / 2 - 3)
            for edge, outward in ((area[axis], -1), (area[axis + 2], 1)):
                way = -outward if within else outward
                rounded = ceil if way > 0 else floor
                near, far = (rounded((edge + way * gap + _MARGIN) / _STEP) for gap in (3.6, lead))
                for index in _lattice(area[line] + inset, area[line + 2] - inset):
                    steps = range(near, far + way, way)
                    cells = [
                        step * self._columns + index if axis else index * self._columns + step
                        for step in steps
                    ]
                    tolls = [self._costs[axis][cell] for cell in cells]
                    if _SOLID not in tolls:
                        place = index * _STEP - _MARGIN
                        cost = 2 * sum(tolls) + int(
                            3 * abs(place - area.centre[line]) / area.size[line] + 0.5
                        )
                        yield cells[-1], axis, cost, on_axis(axis, edge, place)

    def _add_line(self, points: list[Point], toll: int) -> None:
        for ends in pairwise(points):
            axis = DOWN if ends[0][0] == ends[1][0] else ACROSS
            if ends[0][1 - axis] != ends[1][1 - axis]:
                continue
            for row in self._slices(Area.holding(ends).grown(3.5)):
                self._costs[axis][row] = self._costs[axis][row].translate(_at_least(toll))
                self._costs[1 - axis][row] = self._costs[1 - axis][row].translate(_at_least(_CROSSING))

    def _tolls(self, area: Area) -> bytes:
        return b"".join([costs[row] for row in self._slices(area) for costs in self._costs])

    def _slices(self, area: Area) -> list[slice]:
        """Return the cells in an area, row by row."""
        across = _lattice(area.left, area.right)
        first, stop = max(across.start, 0), min(across.stop, self._columns)
        rows = (row * self._columns for row in _lattice(area.top, area.bottom) if 0 <= row < self._rows)
        return [slice(row + first, row + stop) for row in rows]

    def _point(self, cell: int) -> Point:
        return cell % self._columns * _STEP - _MARGIN, cell // self._columns * _STEP - _MARGIN


@cache
def _at_least(toll: int) -> bytes:
    return bytes(max(cost, toll) for cost in range(256))


def _lattice(low: float, high: float) -> range:
    return range(ceil((low + _MARGIN) / _STEP), floor((high + _MARGIN) / _STEP) + 1)


def _straight(source: Area, target: Area) -> list[Point]:
    is_below = target.top >= source.bottom
    return [
        (source.centre[0], source.bottom if is_below else source.top),
        (target.centre[0], target.top if is_below else target.bottom),
    ]
