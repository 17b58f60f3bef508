import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from unlgen.neural.trees import best_tree, malformed

SCORES = st.integers(2, 8).flatmap(
    lambda size: arrays(np.float32, (size, size), elements=st.integers(-20, 0), fill=st.nothing())
)


def weight_of_best_tree(scores):
    """Try each word as the only one under the root."""
    words = range(1, len(scores))
    weights = []
    for top in words:
        arcs = [(0, top), *((head, word) for head in words for word in words if word not in (head, top))]
        graph = nx.DiGraph((head, word, {"weight": int(scores[word, head])}) for head, word in arcs)
        weights.append(nx.maximum_spanning_arborescence(graph).size("weight"))
    return max(weights)


def is_tree(heads):
    graph = nx.DiGraph((head, word) for word, head in enumerate(heads.tolist()) if word)
    return 0 in graph and nx.is_arborescence(graph) and graph.out_degree(0) == 1


@settings(max_examples=100)
@given(SCORES)
def test_the_tree_is_as_heavy_as_the_one_that_networkx_finds(scores):
    heads = best_tree(scores)
    assert is_tree(heads)
    assert scores[np.arange(len(heads)), heads][1:].sum() == weight_of_best_tree(scores)


@given(SCORES)
def test_the_likeliest_heads_are_kept_only_if_they_are_a_tree(scores):
    heads = scores.argmax(1)
    heads[0] = 0
    assert len(malformed(heads, np.array([0]), np.array([len(heads)]))) == (not is_tree(heads))


@pytest.mark.parametrize("root_score", [0, -5000])
def test_cycles_nested_as_deep_as_the_longest_sentence(root_score):
    positions = np.arange(1001)
    scores = -np.abs(positions[:, None] - positions - 0.25).astype(np.float32)
    scores[:, 0] = root_score
    assert is_tree(best_tree(scores))
