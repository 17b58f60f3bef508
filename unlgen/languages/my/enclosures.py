"""Parse what stands in quotes or brackets by itself. A quotation then counts as a noun."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from unlgen.languages.my.sentence import MyanmarWord

_HOST_DISTANCE = 3
"""A parenthesis may follow a few particles of the word that it explains."""


def enclose(
    words: Sequence[MyanmarWord], parse: Callable[[Sequence[MyanmarWord]], MyanmarWord | None]
) -> list[MyanmarWord]:
    """Return the words that stand outside. `parse` links a run of words, and returns their root."""
    levels: list[list[MyanmarWord]] = [[]]
    for word in words:
        if word.form in ('"', "'"):
            is_open = len(levels) > 1 and levels[-1][0].form == word.form
            word.word_class, word.lemma = ("closer", "”") if is_open else ("opener", "“")
        if word.word_class == "opener":
            levels.append([word])
        elif word.word_class == "closer" and len(levels) > 1:
            opener, *inside = levels.pop()
            if root := parse(inside):
                _place(root, opener, word, levels[-1])
        else:
            levels[-1].append(word)
    return [word for level in levels for word in level]


def _place(root: MyanmarWord, opener: MyanmarWord, closer: MyanmarWord, before: list[MyanmarWord]) -> None:
    opener.attach(root, "punct")
    closer.attach(root, "punct")
    nearby = before[-_HOST_DISTANCE:]
    hosts = [x for x in nearby if "unknown" not in x.word_kind or x.word_class in ("noun", "name", "verb")]
    if hosts and opener.lemma == "(":
        root.attach(hosts[-1], "appos")
        before[-1].extent = before[-1].extent[0], closer.end
    else:
        root.word_class, root.extent = "quotation", (opener.start, closer.end)
        before.append(root)
