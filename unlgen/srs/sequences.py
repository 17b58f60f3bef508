"""The SRS of a sentence as a value: {CW, CW}, {CW, FW, CW} and {FW, CW}."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from unlgen.srs.layout import Layout, Scope
from unlgen.words.entries import MARKING, PUNCT, Link, Sentence, WordEntry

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


@dataclass(frozen=True, slots=True)
class SRS:
    """The semantically relatable sequences of one record."""

    sequences: tuple[Sequence, ...]
    root: Member | None

    @classmethod
    def of(cls, sentence: Sentence) -> SRS:
        """Read the sequences off a sentence whose structure is settled."""
        layout = Layout(sentence)
        markers = {link.marker for link in sentence.links if link.head is not sentence.top}
        sequences, root = [], None
        for link in sentence.links:
            if link.function == PUNCT or (link.function in MARKING and link.dependent in markers):
                continue
            if link.head is sentence.top:
                root = root or _member(layout.outermost(link.dependent), "CW")
            elif link.function != "GAPPED":
                sequences.append(_sequence(link, layout))
        sequences.sort(
            key=lambda sequence: (len(sequence.scope or ""), sequence.scope, sequence.form == "FW,CW")
        )
        return cls(tuple(dict.fromkeys(sequences)), root)

    def to_networkx(self) -> nx.MultiDiGraph[str]:
        """Return the members as vertices, with an edge from head to dependent for each sequence."""
        import networkx as nx

        network: nx.MultiDiGraph[str] = nx.MultiDiGraph(root=self.root and self.root.id)
        ends = [member for sequence in self.sequences for member in (sequence.head, sequence.dependent)]
        for member in filter(None, [self.root, *ends]):
            network.add_node(member.id, kind=member.kind, form=member.form, lemma=member.lemma)
        for sequence in self.sequences:
            network.add_edge(
                sequence.head.id,
                sequence.dependent.id,
                form=sequence.form,
                marker=sequence.marker and sequence.marker.form,
                function=sequence.function,
                scope=sequence.scope,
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
