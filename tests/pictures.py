"""Read a picture back from its SVG, and find what is wrong with its geometry."""

import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

from unlgen import drawing


def parts(subject, kind, **style):
    """Return the groups of a picture that are a "node", an "edge" or a "cluster"."""
    return ElementTree.fromstring(drawing.svg(subject, **style)).findall(f".//{{*}}g[@class='{kind}']")


def texts(group):
    return [text.text.strip() for text in group.iterfind("{*}text") if text.text and text.text.strip()]


def points(shape):
    pairs = re.findall(r"(-?[\d.]+),(-?[\d.]+)", shape.get("d") or shape.get("points"))
    return [(float(x), float(y)) for x, y in pairs]


def hull(corners):
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def bounds(group):
    """Return the left, top, right and bottom of a node, a scope or an arc's label."""
    x, y, width, height = (float(group.find("{*}rect").get(name)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def inside(inner, outer):
    return outer[0] < inner[0] and outer[1] < inner[1] and inner[2] < outer[2] and inner[3] < outer[3]


def overlap(a, b):
    return a[0] + 0.5 < b[2] and b[0] + 0.5 < a[2] and a[1] + 0.5 < b[3] and b[1] + 0.5 < a[3]


def label_size(svg):
    """Return the size of the arcs' labels on paper, in points."""
    root = ElementTree.fromstring(svg)
    scale = float(root.get("width").removesuffix("pt")) / float(root.get("viewBox").split()[2])
    return scale * min(float(x.get("font-size")) for x in root.iterfind(".//{*}g[@class='edge']/{*}text"))


def faults(svg):
    root = ElementTree.fromstring(svg)
    nodes, edges = (root.findall(f".//{{*}}g[@class='{kind}']") for kind in ("node", "edge"))
    labelled = [edge for edge in edges if edge.find("{*}rect") is not None]
    boxes, labels = list(map(bounds, nodes)), list(map(bounds, labelled))
    lines = {edge: list(map(hull, pairwise(points(edge.findall("{*}path")[-1])))) for edge in edges}
    heads = [hull(points(edge.find("{*}polygon"))) for edge in edges]
    x, y, width, height = map(float, root.get("viewBox").split())
    checks = {
        "text covers text": any(overlap(a, b) for a, b in combinations(boxes + labels, 2)),
        "a label covers an arrowhead": any(overlap(label, head) for label in labels for head in heads),
        "a label is off its arc": any(
            not any(overlap(label, piece) for piece in lines[edge])
            for edge, label in zip(labelled, labels, strict=True)
        ),
        "an arc crosses a word": any(
            overlap(p, box) for line in lines.values() for p in line for box in boxes
        ),
        "something is cut off": not all(
            inside(a, (x, y, x + width, y + height)) for a in boxes + labels + heads
        ),
    }
    return [fault for fault, is_found in checks.items() if is_found]
