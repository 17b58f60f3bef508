"""Reshape the trees of the Prague Arabic treebank, as UD version 1 has them, into UD version 2."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from unlgen.languages.ar.spelling import bare, fold
from unlgen.parse import Token

CLOSERS = {"(": ")", "[": "]", '"': '"'}

_DEEPEST_ENCLOSURE = 8
_LABELS = {
    "dobj": "obj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj",
    "auxpass": "aux",
    "neg": "advmod",
    "advmod:emph": "advmod",
    "mwe": "fixed",
    "name": "flat",
}
_ONLY_OLDER = {"foreign", *_LABELS} - {"advmod:emph"}
_CONJUNCTIONS = ("CONJ", "CCONJ", "SCONJ")
_NAMES = ("X", "PROPN")
_NOMINALS = ("NOUN", "PRON", "DET", "NUM", "SYM", *_NAMES)
_OF_THE_PREDICATE = ("case", "det", "amod", "nmod", "nummod", "acl", "acl:relcl", "appos", "flat", "fixed")


def is_older(tokens: Sequence[Token]) -> bool:
    """Tell whether a sentence is in version 1. One with a head out of range is left to be refused."""
    is_marked = any(token.upos == "CONJ" or token.label in _ONLY_OLDER for token in tokens)
    return is_marked and all(0 <= token.head <= len(tokens) for token in tokens)


def modernise(tokens: Sequence[Token]) -> list[Token]:
    tree = Reshaper(tokens)
    tree.lower_conjunction_roots()
    tree.raise_copulas()
    tree.attach_relative_pronouns()
    tree.sort_out_coordinators()
    tree.turn_names_round()
    tree.relabel()
    return tree.tokens


def attach_punctuation(tokens: list[Token]) -> list[Token]:
    """Hang each pair of brackets or quotes from the phrase inside it, in place. The treebank does not."""
    hosts, opened = {token.head for token in tokens}, list[int]()
    for number, token in enumerate(tokens, 1):
        if token.upos != "PUNCT" or number in hosts or not token.head:
            continue
        if opened and CLOSERS[tokens[opened[-1] - 1].form] == token.form:
            inside = range(opened.pop() + 1, number)
            tops = [n for n in inside if tokens[n - 1].head not in inside and tokens[n - 1].upos != "PUNCT"]
            if tops:
                token.head = tokens[inside.start - 2].head = tops[0]
        elif token.form in CLOSERS and len(opened) < _DEEPEST_ENCLOSURE:
            opened.append(number)
    return tokens


class Reshaper:
    """Words are numbered from 1, as their heads are."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = [replace(token, label=_LABELS.get(token.label, token.label)) for token in tokens]
        self._words = dict(enumerate(self.tokens, 1))

    def lower_conjunction_roots(self) -> None:
        """The treebank hangs a sentence from the "and" that opens it."""
        for number, word in self._words.items():
            is_opener = not word.head and word.upos in _CONJUNCTIONS
            if is_opener and (clauses := self._children(number, "parataxis")):
                self._swap(clauses[0], "cc", self._children(number))
                for clause in clauses[1:]:
                    self._words[clause].label = "conj"

    def raise_copulas(self) -> None:
        """Make each copula the head of its clause, as any other verb is."""
        for number, word in self._words.items():
            if word.label == "cop" and word.head:
                is_adjective = self._words[word.head].upos == "ADJ"
                moved = [
                    child
                    for child in self._children(word.head)
                    if child < number
                    or (
                        self._words[child].label not in _OF_THE_PREDICATE
                        and not (is_adjective and child > word.head and self._words[child].label[:2] == "ob")
                    )
                ]
                self._swap(number, "xcomp", moved)

    def attach_relative_pronouns(self) -> None:
        """A relative pronoun hangs from the noun, and belongs to the clause."""
        for number, word in self._words.items():
            if word.label == "cc" and word.head < number and is_relative(word):
                clauses = [n for n in self._children(word.head, "acl", "advcl", "conj") if n > number]
                if clauses:
                    word.head, word.label = clauses[0], "mark"
                    if self._words[word.head].label == "acl":
                        self._words[word.head].label = "acl:relcl"

    def sort_out_coordinators(self) -> None:
        """The label ``cc`` also stands for parts of compound prepositions, and for dummy pronouns."""
        for number, word in self._words.items():
            if word.label != "cc" or not word.head:
                continue
            head = self._words[word.head]
            if word.head < number:
                later = [n for n in self._children(word.head, "conj", "parataxis") if n > number]
                if later and word.upos not in ("PRON", "DET"):
                    word.head = later[0]
                elif word.upos not in _CONJUNCTIONS:
                    word.label = "dep"
            elif word.upos in ("PRON", "DET"):
                word.label = "expl"
            elif word.upos in ("NOUN", "ADJ", "ADP") and self._children(word.head, "mark"):
                word.label = "mark"
            elif word.upos in ("NOUN", "ADJ") and head.upos != "VERB":
                self._swap(number, "nmod", [n for n in self._children(word.head) if n < number])
            elif word.upos in ("ADP", "PART"):
                word.label = "case" if word.upos == "ADP" else "advmod"

    def turn_names_round(self) -> None:
        """The treebank heads a name by its last word."""
        for number, word in self._words.items():
            first = number
            for child in reversed(self._children(number, "nmod", "foreign")):
                if child == first - 1 and word.upos in ("NOUN", "ADJ", *_NAMES):
                    first = child
            if first < number and not self._children(first, "case"):
                self._swap(first, "nmod", self._children(number))
                for part in range(first + 1, number + 1):
                    self._words[part].head, self._words[part].label = part - 1, "nmod"
        for number, word in self._words.items():
            before = self._words.get(number - 1)
            is_part = word.label in ("nmod", "foreign") and word.head == number - 1 and word.upos in _NAMES
            if before and is_part and before.upos in _NAMES:
                word.head, word.label = before.head if before.label == "flat" else word.head, "flat"
                for child in self._children(number):
                    if child != number + 1 or self._words[child].upos not in _NAMES:
                        self._words[child].head = word.head

    def relabel(self) -> None:
        for number, word in self._words.items():
            head = self._words.get(word.head)
            if word.upos == "CONJ":
                word.upos = "SCONJ" if word.label == "mark" else "CCONJ"
            if head:
                word.label = _label(word, head, bool(self._children(number, "case")))

    def _children(self, head: int, *labels: str) -> list[int]:
        return [n for n, w in self._words.items() if w.head == head and (not labels or w.label in labels)]

    def _swap(self, number: int, label: str, moved: Sequence[int]) -> None:
        """Put a word in its head's place, with the head and the `moved` words under it."""
        word = self._words[number]
        head = self._words[word.head]
        word.head, word.label, head.head, head.label = head.head, head.label, number, label
        for child in moved:
            if child != number:
                self._words[child].head = number


def is_relative(word: Token) -> bool:
    return "PronType=Rel" in word.feats or fold(bare(word.form)) in ("الذي", "التي", "الذى", "التى", "الذين")


def _label(word: Token, head: Token, has_preposition: bool) -> str:
    label = "nmod" if word.label == "foreign" else word.label
    of_a_noun = head.upos in _NOMINALS
    if has_preposition and label in ("obj", "iobj", "nmod", "amod", "advmod", "nummod"):
        return "nmod" if of_a_noun else "obl"
    if label == "nmod" or (label == "advmod" and word.upos in _NOMINALS):
        return "obl" if head.upos == "VERB" else "nmod"
    return "acl:relcl" if label == "acl" and word.upos == "VERB" else label
