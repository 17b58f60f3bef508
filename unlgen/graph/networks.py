"""Convert between graphs and NetworkX."""

from __future__ import annotations

from typing import Any

import networkx as nx

from unlgen.graph.export import to_record
from unlgen.graph.model import Graph


def to_networkx(graph: Graph) -> nx.MultiDiGraph[str]:
    record = to_record(graph)
    network: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for kind in ("node", "scope"):
        for member in record.pop(f"{kind}s"):
            member["rules"] = dict(member["rules"])
            network.add_node(member.pop("id"), kind=kind, **member)
    for arc in record.pop("arcs"):
        network.add_edge(arc.pop("source"), arc.pop("target"), **arc)
    network.graph.update(record)
    return network


def from_networkx(network: nx.DiGraph[Any]) -> Graph:
    from unlgen.graph.records import from_record

    nodes: list[dict[str, Any]] = []
    scopes: list[dict[str, Any]] = []
    for name, data in network.nodes(data=True):
        member = {"headword": str(name), **data, "id": str(name)}
        if isinstance(data.get("attributes"), str):
            # GraphML has no lists.
            member["attributes"] = data["attributes"].split()
        (scopes if data.get("kind") == "scope" else nodes).append(member)
    arcs = [{**data, "source": str(a), "target": str(b)} for a, b, data in network.edges(data=True)]
    return from_record({"id": "1", **network.graph, "nodes": nodes, "scopes": scopes, "arcs": arcs})
