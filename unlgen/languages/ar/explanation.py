"""What `unlgen explain` shows of the steps from a text to its tree."""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise

from unlgen.parse import Parse, Token
from unlgen.parsing.language import Levels


def levels(parse: Parse) -> Levels:
    """A phrase of words alone is on level 1, and any other is one above its highest child."""
    words, phrases = parse.tokens, defaultdict(list)
    stack: list[tuple[int, str]] = []
    for label, size, word in parse.tree or ():
        children = [stack.pop() for _ in range(size)][::-1]
        level = max((height + 1 for height, _ in children), default=0)
        stack.append((level, " ".join(text for _, text in children) or word))
        if size:
            phrases[level].append((label, stack[-1][1]))
    joints = ["", *(" + " if _is_one_token(*pair) else " | " for pair in pairwise(words))]
    return {
        "Clitics": [("".join(joint + word.form for joint, word in zip(joints, words, strict=False)),)],
        "Tags and lemmas": [(word.upos, word.feats, word.lemma) for word in words],
        **{f"Level {level}": rows for level, rows in sorted(phrases.items())},
    }


def _is_one_token(first: Token, second: Token) -> bool:
    touch = not (first.span and second.span) or first.span[1] == second.span[0]
    return touch and "PUNCT" not in (first.upos, second.upos)
