"""Measure relation accuracy against corpora that people labelled with roles.

A labelled pair is right when the graph links its two words, and only by accepted relations. A missing arc is
wrong. Spurious arcs elsewhere are not seen.

    python -m benchmarks.roles CORPORA [--split dev] [--model fast] [--gold]
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks import role_labels
from benchmarks.common import command_line, ewt_path, graphs_by_text, margin, percent
from benchmarks.role_labels import Pair, Span
from unlgen import Converter, Graph

CORPORA = {
    "snacs": (role_labels.snacs_pairs, "streusle/{0}/streusle.ud_{0}.conllulex"),
    "pmb": (role_labels.pmb_pairs, "pmb-4.0.0/gold/{0}.txt"),
    "propbank": (role_labels.propbank_pairs, "up-ewt/en_ewt-up-{0}.conllu"),
}
# These may be nodes of their own: plc(sit, under), obj(under, table).
RELATIONAL_WORDS = set(
    "about above across after against ago along among around before behind below beneath beside"
    " between beyond down inside like near off onto outside over past throughout toward towards"
    " under underneath up within without".split()
) | {"in front of", "next to", "close to"}


def is_right(graph: Graph, pair: Pair) -> bool:
    words = graph.words()
    arcs = [(arc.relation, words[arc.source], words[arc.target]) for arc in graph.arcs]
    conjuncts = [{source.id, target.id} for relation, source, target in arcs if relation in ("and", "or")]

    def standing_for(spans: Sequence[Span]) -> set[str]:
        """Conjuncts count too, as the corpora and UNL head opposite ones."""
        spanned = [(node.id, node.span) for node in graph.nodes if node.span]
        found = {id for id, (left, right) in spanned for start, end in spans if left < end and start < right}
        for _ in conjuncts:
            found = found.union(*(link for link in conjuncts if link & found))
        return found

    heads, dependents = standing_for(pair.head), standing_for(pair.dependent)
    dependents |= {
        source.id
        for relation, source, target in arcs
        if relation in ("obj", "bas")
        and target.id in dependents
        and source.headword.casefold() in RELATIONAL_WORDS
    }
    between = defaultdict(set)
    for relation, source, target in arcs:
        if source.id in heads and target.id in dependents:
            between[source.id, target.id].add(relation)
    return any(relations <= set(pair.accepted.split()) for relations in between.values())


def report(pairs: Sequence[Pair], graphs: dict[str, Graph]) -> str:
    totals = Counter(pair.label for pair in pairs)
    hits = [is_right(graphs[pair.text], pair) for pair in pairs]
    right = Counter(pair.label for pair, hit in zip(pairs, hits, strict=True) if hit)
    per_label = 100 * sum(right[label] / total for label, total in totals.items()) / len(totals)
    return f"{percent(hits):.1f}% (±{margin(hits):.1f}) of {len(pairs)} pairs; per label {per_label:.1f}%"


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--model", default="default")
    parser.add_argument("--gold", action="store_true", help="convert EWT's gold trees, with no model")
    options = parser.parse_args()

    english, converter = options.corpora / "english", Converter(model=options.model)
    trees = converter.convert_file(ewt_path(options.corpora, options.split)) if options.gold else ()
    graphs = {graph.text: graph for graph in trees}
    for name, (read, path) in CORPORA.items():
        pairs = list(read(english / path.format(options.split)))
        if not options.gold:
            graphs = graphs_by_text(converter, (pair.text for pair in pairs))
        elif name == "pmb":
            continue  # It has no dependency trees.
        print(f"{name}: {report([pair for pair in pairs if pair.text in graphs], graphs)}")


if __name__ == "__main__":
    main()
