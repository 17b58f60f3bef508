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


def repair(scores: NDArray[np.float32]) -> Indices:
    """Return a tree with one word under node 0, breaking each cycle where that costs least.

    ``scores[dependent, head]`` is a log probability.
    """
    top = 1 + scores[1:, 0].argmax()
    heads: Indices = 1 + scores[:, 1:].argmax(1)
    heads[0] = heads[top] = 0
    while (ends := _far_ancestors(heads, len(heads))).any():
        cycles = np.flatnonzero(np.bincount(ends))[1:]
        attached = np.flatnonzero(ends == 0)[1:]
        gains = scores[cycles[:, None], attached] - scores[cycles, heads[cycles], None]
        dependent, head = divmod(int(gains.argmax()), len(attached))
        heads[cycles[dependent]] = attached[head]
    return heads
