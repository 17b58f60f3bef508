"""Convert English text of many genres, and count the graphs that must be wrong, whatever the text means.

    python -m benchmarks.audits CORPORA [--words 1000000] [--model fast] [--show AUDIT]

An equal share of the words comes from the start of each file of english/text. `--show` prints the sentences
that fail one audit. A sentence that passes them all may still be wrong.
"""

from __future__ import annotations

import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.common import command_line
from unlgen import Converter, Graph, Parse
from unlgen.graph import defects
from unlgen.parse import Token

NEGATIVE = {"not", "n't", "n’t", "no", "never", "neither", "nor"}
AUXILIARIES = {"be", "can", "could", "may", "might", "must", "shall", "should", "will", "would"}
RAISING = {"appear", "begin", "cease", "continue", "happen", "look", "prove", "seem", "sound", "tend"}
# A relation says as much as one of these, so it needs no node.
RELATION_WORDS = set(
    "'s ’s ' ’ - – / about as at because by concerning despite due during for from in including into of on"
    " out per regarding since such than through throughout till to until up upon via with within".split()
)

Audit = Callable[[Graph, Parse], Iterator[str]]
"""Yields a word for each fault that it finds."""


def _relations(graph: Graph) -> dict[str, Counter[str]]:
    """Count the relations of the arcs that leave each node."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for arc in graph.arcs:
        counts[arc.source][arc.relation] += 1
    return counts


def _tokens(graph: Graph, parse: Parse) -> dict[str, Token]:
    """Return the token that each node starts with."""
    starting = {token.span[0]: token for token in parse.tokens if token.span}
    return {node.id: starting[node.span[0]] for node in graph.nodes if node.span and node.span[0] in starting}


def _unspoken(graph: Graph, parse: Parse) -> Iterator[Token]:
    """Yield the tokens that no node covers or spells."""
    spans = [node.span for node in graph.nodes if node.span]
    spelt = {word for node in graph.nodes if " " in node.headword for word in node.headword.lower().split()}
    for token in parse.tokens:
        is_covered = token.span and any(start <= token.span[0] < end for start, end in spans)
        if not is_covered and token.form.lower() not in spelt:
            yield token


def twice(*relations: str) -> Audit:
    def audit(graph: Graph, parse: Parse) -> Iterator[str]:
        leaving = _relations(graph)
        for id, token in _tokens(graph, parse).items():
            if token.upos == "VERB" and sum(leaving[id][relation] for relation in relations) > 1:
                yield token.form

    return audit


def no_subject(graph: Graph, parse: Parse) -> Iterator[str]:
    """The subject of an occur verb is its `obj`. That of "seem" or "begin" is in the scope that follows."""
    leaving, tokens = _relations(graph), _tokens(graph, parse)
    raising = {arc.source for arc in graph.arcs if arc.rule == "clause-complement"} & {
        node.id for node in graph.nodes if node.headword in RAISING
    }
    for node in graph.nodes:
        if (token := tokens.get(node.id)) and token.upos == "VERB" and token.xpos in ("VBD", "VBP", "VBZ"):
            subjects = ("agt", "aoj") if ">do" in node.restriction else ("agt", "aoj", "obj")
            if node.id not in raising and not any(leaving[node.id][relation] for relation in subjects):
                yield token.form


def lost_negation(graph: Graph, parse: Parse) -> Iterator[str]:
    lost = [token.form for token in _unspoken(graph, parse) if token.form.lower() in NEGATIVE]
    yield from lost[sum(not {"not", "obligation-not"}.isdisjoint(node.attributes) for node in graph.nodes) :]


def lost_number(graph: Graph, parse: Parse) -> Iterator[str]:
    return (token.form for token in _unspoken(graph, parse) if token.upos == "NUM")


def lost_preposition(graph: Graph, parse: Parse) -> Iterator[str]:
    for token in _unspoken(graph, parse):
        if token.label == "case" and token.form.lower() not in RELATION_WORDS:
            yield token.form


def auxiliary_as_node(graph: Graph, parse: Parse) -> Iterator[str]:
    tokens = _tokens(graph, parse)
    for node in graph.nodes:
        if node.headword in AUXILIARIES and node.id in tokens and tokens[node.id].upos in ("AUX", "VERB"):
            yield node.headword


def last_resort(graph: Graph, _: Parse) -> Iterator[str]:
    if graph.fallbacks:
        words = graph.words()
        yield from (
            words[arc.target].headword for arc in graph.arcs if str(arc.rule).startswith("last-resort")
        )


AUDITS: dict[str, Audit] = {
    "malformed": lambda graph, _: map(str, defects(graph)),
    "two-agt": twice("agt", "aoj"),
    "two-obj": twice("obj"),
    "no-subject": no_subject,
    "lost-negation": lost_negation,
    "lost-number": lost_number,
    "lost-preposition": lost_preposition,
    "auxiliary-as-node": auxiliary_as_node,
    "last-resort": last_resort,
}


def opening(path: Path, words: int) -> io.StringIO:
    """Return the first paragraphs of a file, up to about so many words."""
    paragraphs = []
    with path.open(encoding="utf-8") as lines:
        while words > 0 and (line := lines.readline()):
            paragraphs.append(line)
            words -= len(line.split())
    return io.StringIO("\n".join(paragraphs))


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--words", type=int, default=1_000_000)
    parser.add_argument("--model", default="default")
    parser.add_argument("--show", choices=AUDITS)
    options = parser.parse_args()

    converter, files = Converter(model=options.model), sorted(options.corpora.glob("english/text/*.txt"))
    texts = [opening(path, options.words // len(files)) for path in files]
    failing: Counter[str] = Counter()
    sentences = clean = 0
    for result in converter.process(converter.records(texts, "text")):
        sentences += 1
        if not result.parse or result.error:
            failing["failed"] += 1
            continue
        found = {name: [*audit(result.graph, result.parse)] for name, audit in AUDITS.items()}
        failing.update(name for name, words in found.items() if words)
        clean += not any(found.values())
        if words := found.get(options.show):
            print(f"{', '.join(words)}\t{result.text}")
    print(f"{sentences} sentences, of which {100 * clean / sentences:.1f}% pass every audit")
    for name in ("failed", *AUDITS):
        print(f"{name:18} {failing[name]:6} {100 * failing[name] / sentences:5.2f}%")


if __name__ == "__main__":
    main()
