"""The SRS of a sentence: {CW, CW}, {CW, FW, CW} and {FW, CW}."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from unlgen.srs.layout import Layout, Scope
from unlgen.words.entries import MARKING, PUNCT, ROOT, Link, Sentence, WordEntry

if TYPE_CHECKING:
    import networkx as nx


class Member(NamedTuple):
    """A content word ("CW"), a function word ("FW") or a "SCOPE"."""

    id: str
    kind: str
    form: str
    """The word as written. For a scope, its entry word."""
    lemma: str

    def __str__(self) -> str:
        return f"SCOPE{self.id}" if self.kind == "SCOPE" else self.form


class Sequence(NamedTuple):
    """Words that will be linked nodes, or a node and what marks it."""

    head: Member
    marker: Member | None
    dependent: Member
    function: str
    scope: str | None
    dependent_first: bool
    """Whether the dependent is written first."""

    @property
    def members(self) -> tuple[Member, ...]:
        if self.marker:
            return self.head, self.marker, self.dependent
        return (self.dependent, self.head) if self.dependent_first else (self.head, self.dependent)

    @property
    def form(self) -> str:
        return ",".join("FW" if member.kind == "FW" else "CW" for member in self.members)

    def __str__(self) -> str:
        words = "{" + ", ".join(map(str, self.members)) + "}"
        return f"SCOPE{self.scope} {words}" if self.scope else words


class SRS:
    """The semantically relatable sequences of one record, whose structure is settled.

    Relation rules take `relatable`, and attribute rules the words. `sequences` spells both out for a reader.
    """

    def __init__(self, sentence: Sentence) -> None:
        top = sentence.top
        self.sentence = sentence
        self.layout = Layout(sentence)
        self.relatable = [x for x in sentence.links if x.function not in MARKING and x.head is not top]
        """The link behind each {CW, CW} and {CW, FW, CW}."""
        main = next((link.dependent for link in top.links if link.function == ROOT), None)
        self.entry = main and self.layout.outermost(main)
        """The main word, or its scope. A record of punctuation alone has none."""

    @property
    def root(self) -> Member | None:
        return _member(self.entry, "CW") if self.entry else None

    @cached_property
    def sequences(self) -> tuple[Sequence, ...]:
        links = [link for link in self.sentence.links if link.head is not self.sentence.top]
        markers = {link.marker for link in links}
        sequences = [
            _sequence(link, self.layout)
            for link in links
            if link.function not in (PUNCT, "GAPPED")
            and not (link.function in MARKING and link.dependent in markers)
        ]
        sequences.sort(key=lambda each: (len(each.scope or ""), each.scope, each.form == "FW,CW"))
        return tuple(dict.fromkeys(sequences))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SRS) and (self.root, self.sequences) == (other.root, other.sequences)

    def __hash__(self) -> int:
        return hash(self.sequences)

    def to_networkx(self) -> nx.MultiDiGraph[str]:
        """Return the members as vertices, with an edge from head to dependent for each sequence.

        NetworkX cannot write None, so a `root`, `marker` or `scope` that is absent is left out.
        """
        import networkx as nx

        from unlgen.graph.networks import given

        network: nx.MultiDiGraph[str] = nx.MultiDiGraph(**given({"root": self.root and self.root.id}))
        ends = [member for sequence in self.sequences for member in (sequence.head, sequence.dependent)]
        for member in filter(None, [self.root, *ends]):
            network.add_node(member.id, kind=member.kind, form=member.form, lemma=member.lemma)
        for sequence in self.sequences:
            network.add_edge(
                sequence.head.id,
                sequence.dependent.id,
                form=sequence.form,
                function=sequence.function,
                **given({"marker": sequence.marker and sequence.marker.form, "scope": sequence.scope}),
            )
        return network

    def __str__(self) -> str:
        return "\n".join(map(str, self.sequences))


def _sequence(link: Link, layout: Layout) -> Sequence:
    marks = link.function in MARKING
    home = layout.homes.get(link)
    is_subject = link.function == "SUBJ" or "topic" in link.features
    return Sequence(
        _member(layout.end(link.head, link), "CW"),
        _member(link.marker, "FW") if link.marker and not marks else None,
        _member(layout.end(link.dependent, link), "FW" if marks else "CW"),
        link.function,
        home.id if home else None,
        marks or is_subject or link.dependent.position < link.head.position,
    )


def _member(end: WordEntry | Scope, kind: str) -> Member:
    word = end
    while isinstance(word, Scope):
        word = word.entry
    if isinstance(end, Scope):
        return Member(end.id, "SCOPE", word.form, word.lemma)
    return Member(str(word.position), kind, word.form, word.lemma)
