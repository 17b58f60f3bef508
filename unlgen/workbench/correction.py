"""Correct a parse by hand, one word at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from unlgen.errors import UnlgenError
from unlgen.lexicon import Lexicon
from unlgen.parse import Parse, Token
from unlgen.workbench.schema import Edit


def corrected(parse: Parse, edits: Iterable[Edit], lexicon: Lexicon) -> Parse:
    """Return a copy with the edits made in order. The words stay a tree."""
    tokens = [replace(token) for token in parse.tokens]
    for edit in edits:
        if (
            edit.word > len(tokens)
            or (edit.head or 0) > len(tokens)
            or tokens[edit.word - 1].form != edit.form
        ):
            raise UnlgenError(f'"{edit.form}" is no longer word {edit.word}: undo the corrections')
        token = tokens[edit.word - 1]
        if edit.head is not None and edit.head != token.head:
            _attach(tokens, edit.word, edit.head)
        if edit.label is not None:
            _link(token, token.head, edit.label)
        if edit.upos is not None or edit.xpos is not None:
            _retag(token, edit, lexicon)
        if edit.lemma is not None:
            token.lemma, token.sense, token.frame = edit.lemma.strip(), "", ""
    return replace(parse, tokens=tokens, tree=(), predicates=None, is_corrected=True)


def _attach(tokens: list[Token], word: int, head: int) -> None:
    """A word that moves under its own dependent, or to the root, changes places with the word there."""
    if head == word:
        raise UnlgenError("a word cannot be its own head")
    token, above = tokens[word - 1], _ancestors(tokens, head or word)
    if not head:
        root = tokens[above[-1] - 1]
        label = root.label
        _link(root, word, token.label)
        _link(token, 0, label)
    elif word in above:
        new_head = tokens[head - 1]
        label = new_head.label
        _link(new_head, token.head, token.label)
        _link(token, head, label)
    else:
        # Only a root may keep the label of one.
        _link(token, head, token.label if token.head else "parataxis")


def _ancestors(tokens: list[Token], word: int) -> list[int]:
    """Return a word and those above it. A parse that is being mended may have a cycle, or a stray head."""
    found = {word: None}
    while 0 < (word := tokens[word - 1].head) <= len(tokens) and word not in found:
        found[word] = None
    return list(found)


def _link(token: Token, head: int, label: str) -> None:
    """What a model said of the old link goes with it."""
    token.head, token.label = head, label
    token.meaning, token.role, token.probabilities = "", "", None


def _retag(token: Token, edit: Edit, lexicon: Lexicon) -> None:
    """The lexicon gives the lemma, and the finer tag, that go with the new one."""
    token.upos = edit.upos or token.upos
    readings = [
        (lemma, tag)
        for lemma, pos, tag in lexicon.readings(token.form)
        if pos == token.upos and edit.xpos in (None, tag)
    ]
    token.lemma, tag = readings[0] if readings else (token.lemma, "")
    token.xpos, token.feats, token.sense, token.frame = edit.xpos or tag, "", "", ""
