"""Make well-formed trees from the scores of heads."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]


def _far_ancestors(heads: Indices, longest: int) -> Indices:
    """Return where following the heads leads each node: to a root, or to a node of a cycle."""
    for _ in range(longest.bit_length()):
        heads = heads[heads]
    return heads


def malformed(heads: Indices, roots: Indices, sizes: Indices) -> Indices:
    """Return the sentences that are not trees. `heads` covers them all, and each root heads itself."""
    own_root = np.repeat(roots, sizes)
    lost = _far_ancestors(heads, int(sizes.max())) != own_root
    return np.flatnonzero(np.add.reduceat(2 * lost + (heads == own_root), roots) != 2)


def best_tree(scores: NDArray[np.float32]) -> Indices:
    """Return the maximum spanning tree that has one word under node 0, by ``scores[dependent, head]``."""
    weights = scores.astype(np.float64)
    np.fill_diagonal(weights, -np.inf)
    heads = _arborescence(weights)
    if heads.count(0) > 2:
        # A second arc from the root now costs more than any choice of arcs can gain.
        weights[:, 0] -= 1 + len(scores) * float(np.ptp(scores))
        heads = _arborescence(weights)
    return np.array(heads)


def _arborescence(weights: NDArray[np.float64]) -> list[int]:
    """The algorithm of Chu, Liu and Edmonds in quadratic time. Each cycle becomes a node after the words."""
    columns = np.arange(size := len(weights))
    # For each node and head: the weight of the best arc between them, and the word at which it enters.
    rows, entries = list(weights), list(np.broadcast_to(columns[:, None], weights.shape))
    choices, outermost = weights.argmax(1).tolist(), columns.copy()
    cycle_of: dict[int, int] = {}
    rooted = {0}
    for word in range(1, size):
        path: list[int] = []
        node = outermost.item(word)
        while node not in rooted:
            if node in path:
                cycle, path, node = path[path.index(node) :], path[: path.index(node)], len(rows)
                for member in cycle:
                    outermost[outermost == member], cycle_of[member] = node, node
                gains = np.array([rows[member] - rows[member][choices[member]] for member in cycle])
                rows.append(np.where(outermost == node, -np.inf, gains.max(0)))
                entries.append(np.array([entries[member] for member in cycle])[gains.argmax(0), columns])
                choices.append(int(rows[node].argmax()))
            path.append(node)
            node = outermost.item(choices[node])
        rooted.update(path)
    heads, displaced = [0] * size, set()
    for node in range(len(rows) - 1, 0, -1):
        if node not in displaced:
            inner = entries[node].item(choices[node])
            heads[inner] = choices[node]
            while inner != node:
                displaced.add(inner)
                inner = cycle_of[inner]
    return heads
