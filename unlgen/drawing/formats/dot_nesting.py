"""What lies inside each frame of a figure, and which of it will be drawn highest and lowest."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from unlgen.drawing.figure import Box, Enclosure, Figure


class Extent(NamedTuple):
    """The longest chain of links through a member: its first and last boxes, and its length in ranks."""

    top: str
    foot: str
    height: int


class Nesting:
    """Graphviz joins only nodes, and cuts the edge where it meets a frame.

    A link from one frame's `Extent.foot` to another's `Extent.top` puts the second wholly below the first,
    which leaves room for the link and its label.
    """

    def __init__(self, figure: Figure) -> None:
        self.members: dict[str | None, list[Box | Enclosure]] = defaultdict(list)
        self.extents = {box.key: Extent(box.key, box.key, 1) for box in figure.boxes}
        for member in figure.members().values():
            self.members[member.frame].append(member)
        self.paths = figure.paths()

        # A link counts between the two members of one frame that hold its ends.
        self._below: dict[str, list[str]] = defaultdict(list)
        for link in figure.links:
            if fork := link.fork(self.paths):
                self._below[fork[0]].append(fork[1])
        for frame in sorted(figure.frames, key=lambda frame: -len(self.paths[frame.key])):
            self.extents[frame.key] = self._extent(frame)

    def _extent(self, frame: Enclosure) -> Extent:
        keys = sorted((member.key for member in self.members[frame.key]), key=lambda key: key != frame.anchor)
        chains = {key: self.extents[key] for key in keys}
        unmet = Counter(below for key in keys for below in self._below[key])
        ready = [key for key in reversed(keys) if not unmet[key]]
        left = dict.fromkeys(keys)
        while left:
            # In a cycle, go on from the member that the longest chain has reached.
            key = ready.pop() if ready else max(left, key=lambda k: chains[k].height - self.extents[k].height)
            del left[key]
            for below in filter(left.__contains__, self._below[key]):
                own = self.extents[below]
                if (height := chains[key].height + own.height) > chains[below].height:
                    chains[below] = Extent(chains[key].top, own.foot, height)
                unmet[below] -= 1
                if not unmet[below]:
                    ready.append(below)
        longest = max(
            chains.values(), key=lambda chain: chain.height, default=Extent(frame.key, frame.key, 1)
        )
        return longest._replace(height=longest.height + 1)
