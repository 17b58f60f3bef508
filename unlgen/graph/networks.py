"""Convert between graphs and NetworkX."""

from __future__ import annotations

from typing import Any

import networkx as nx

from unlgen.graph.export import containment, to_record
from unlgen.graph.model import Graph


def to_networkx(graph: Graph, scope_edges: bool = False) -> nx.MultiDiGraph[str]:
    record = to_record(graph)
    network: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for kind in ("node", "scope"):
        for member in record.pop(f"{kind}s"):
            member["attributes"] = " ".join(member["attributes"])
            member["rules"] = " ".join(f"{name}={rule}" for name, rule in member["rules"].items())
            member["start"], member["end"] = member.pop("span", None) or (None, None)
            member["particle_start"], member["particle_end"] = member.pop("particle_span", (None, None))
            network.add_node(member.pop("id"), kind=kind, **given(member))
    for arc in record.pop("arcs"):
        network.add_edge(arc.pop("source"), arc.pop("target"), **given(arc))
    record.pop("fields", None)
    for edge in containment(graph) if scope_edges else ():
        network.add_edge(edge.source, edge.target, relation=edge.relation, kind="containment")
    network.graph.update(record.pop("place", {}), **given(record))
    return network


def given(values: dict[str, Any]) -> dict[str, Any]:
    """NetworkX's writers take strings and numbers, and no None."""
    return {key: value for key, value in values.items() if value is not None}


def from_networkx(network: nx.DiGraph[Any]) -> Graph:
    from unlgen.graph.records import from_record

    nodes: list[dict[str, Any]] = []
    scopes: list[dict[str, Any]] = []
    for name, data in network.nodes(data=True):
        member = {"headword": str(name), **data, "id": str(name)}
        if isinstance(data.get("attributes"), str):
            member["attributes"] = data["attributes"].split()
        if isinstance(data.get("rules"), str):
            member["rules"] = dict(pair.partition("=")[::2] for pair in data["rules"].split())
        if "start" in data and "end" in data:
            member["span"] = data["start"], data["end"]
        if "particle_start" in data and "particle_end" in data:
            member["particle_span"] = data["particle_start"], data["particle_end"]
        (scopes if data.get("kind") == "scope" else nodes).append(member)
    edges = (edge for edge in network.edges(data=True) if edge[2].get("kind") != "containment")
    arcs = [{**data, "source": str(a), "target": str(b)} for a, b, data in edges]
    about = {"id": "1", "place": network.graph, **network.graph}
    return from_record({**about, "nodes": nodes, "scopes": scopes, "arcs": arcs})
