"""Pass head words up a tree, link the heads of siblings, and follow the traces."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from unlgen.entries.trees.patterns import Kind
from unlgen.entries.trees.rules import TreeRules
from unlgen.parse import EMPTY, Parse

ROOT = "ROOT"
"""What the rules call the outermost phrase when it has no label."""

_INDEX = re.compile(r"([-=])(\d+)")


@dataclass(slots=True)
class _Phrase:
    kind: Kind
    word: int = 0
    """The position of its head word, or 0 if it is empty."""
    trace: str = ""
    """What an empty phrase is, such as ``*T*``."""
    index: str = ""
    """The number that an empty phrase shares with its antecedent."""
    host: int = 0
    """For an empty phrase, the word that it depends on."""


def percolate(parse: Parse, rules: TreeRules) -> Parse:
    """Return the parse with a head and a label for each token."""
    return _Percolation(parse, rules).run()


@lru_cache(4096)
def _split_index(label: str) -> tuple[str, str]:
    """Part ``NP-SBJ-1`` into ``NP-SBJ`` and ``1``. An index after ``=`` marks gapping, not a trace."""
    return _INDEX.sub("", label), next((index for mark, index in _INDEX.findall(label) if mark == "-"), "")


class _Percolation:
    def __init__(self, parse: Parse, rules: TreeRules) -> None:
        self._parse, self._rules = parse, rules
        self._tokens = [replace(token) for token in parse.tokens]
        self._indexed: dict[str, _Phrase] = {}
        self._gaps: list[tuple[_Phrase, str]] = []

    def run(self) -> Parse:
        # Each item is a finished phrase, followed by the punctuation that was lifted out of it.
        finished: list[list[_Phrase]] = []
        position, lift = 0, self._rules.lift
        for label, size, word in self._parse.tree:
            if size:
                children = [child for item in finished[-size:] for child in item]
                end = len(children)
                while end > 1 and children[end - 1].kind[lift]:
                    end -= 1
                finished[-size:] = [[self._phrase(label or ROOT, children[:end]), *children[end:]]]
            elif label == EMPTY:
                trace, index = _split_index(word)
                finished.append([_Phrase(self._rules.kinds.of(EMPTY, trace.lower(), EMPTY), 0, trace, index)])
            else:
                kind = self._rules.kinds.of(label, self._tokens[position].form.lower(), label)
                position += 1
                finished.append([_Phrase(kind, position)])
        top = self._join(ROOT, finished[0])
        if top.word:
            self._tokens[top.word - 1].label = "punct" if top.kind[self._rules.silent] else "root"
        return replace(self._parse, tokens=self._tokens, more_heads=self._follow_traces())

    def _phrase(self, full_label: str, children: list[_Phrase]) -> _Phrase:
        label, index = _split_index(full_label)
        start = 0
        while len(children) > 2 and (found := self._rules.groups(label, _kinds(children), start)):
            number, group_label, runs = found
            for first, end in reversed(runs):
                children[first:end] = [self._join(group_label, children[first:end])]
            start = number + 1
        phrase = self._join(label, children)
        # Some treebanks put the index on the empty phrase, and not on the trace inside it.
        if phrase.word or phrase.trace == "0" or phrase.index:
            self._indexed.setdefault(index, phrase)
        else:
            phrase.index = index
        return phrase

    def _join(self, label: str, children: Sequence[_Phrase]) -> _Phrase:
        kind, head_number, labels = self._rules.analyse(label, _kinds(children))
        head = children[head_number]
        if head.word:
            for child, link_label in zip(children, labels, strict=True):
                if link_label and child.word:
                    self._attach(child.word, head.word, link_label, child.kind)
                elif link_label:
                    child.host = head.word
                    self._gaps.append((child, link_label))
        return _Phrase(kind, head.word, head.trace, head.index)

    def _attach(self, word: int, head: int, label: str, kind: Kind) -> None:
        token, meanings = self._tokens[word - 1], self._rules.meanings
        token.head, token.label = head, label
        for function in kind.functions:
            token.meaning = meanings.get(function, token.meaning)

    def _follow_traces(self) -> list[tuple[int, str, int]]:
        """Put a moved phrase back where its trace is, and give an understood one a further head."""
        more_heads, moved, traces = [], set(), self._rules.traces
        for gap, label in self._gaps:
            antecedent = self._antecedent(gap)
            if antecedent is None:
                continue
            word = antecedent.word
            if not word:
                # An unspoken relative pronoun stands for the word that its clause modifies.
                clause = self._tokens[antecedent.host - 1] if antecedent.host else None
                if clause and clause.label in traces["relative"] and label in traces["relative_gaps"]:
                    more_heads.append((gap.host, label, clause.head))
            elif gap.trace in traces["moved"] and word not in moved:
                if not self._is_under(gap.host, word):
                    moved.add(word)
                    self._attach(word, gap.host, label, gap.kind)
            elif label in traces["shared"] and self._tokens[word - 1].head != gap.host:
                more_heads.append((gap.host, label, word))
        return more_heads

    def _antecedent(self, gap: _Phrase) -> _Phrase | None:
        """One trace may lead to another: "it seems * to have been * eaten"."""
        seen = {""}
        phrase: _Phrase | None = gap
        while phrase and not phrase.word and phrase.trace != "0":
            if phrase.index in seen:
                return None
            seen.add(phrase.index)
            phrase = self._indexed.get(phrase.index)
        return None if phrase is gap else phrase

    def _is_under(self, word: int, ancestor: int) -> bool:
        while word and word != ancestor:
            word = self._tokens[word - 1].head
        return bool(word)


def _kinds(phrases: Sequence[_Phrase]) -> tuple[Kind, ...]:
    return tuple([phrase.kind for phrase in phrases])
