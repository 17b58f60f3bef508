"""Work out which scope each link lies in, and what stands at its ends."""

from __future__ import annotations

from unlgen.words.entries import MARKING, Link, Sentence, WordEntry


class Scope:
    """A clause or a coordination that acts as one word."""

    __slots__ = ("depth", "entry", "id", "parent")

    entry: WordEntry | Scope

    def __init__(self, number: int, parent: Scope | None) -> None:
        self.id = f":{number:02}"
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 1


def common_scope(first: Scope | None, second: Scope | None) -> Scope | None:
    """Return the innermost scope that encloses both. None is the top level."""
    while first and second and first is not second:
        if first.depth > second.depth:
            first = first.parent
        else:
            second = second.parent
    return first and second


class Layout:
    """The scopes of a sentence. One that would hold a single word, or just another scope, is left out."""

    def __init__(self, sentence: Sentence) -> None:
        self.scopes: list[Scope] = []
        self.homes: dict[Link, Scope | None] = {}
        """The scope that each link lies in. A link at the top level may be missing."""
        # For a word with scopes: what stands for it outside 0, 1, 2... of them.
        self._shells: dict[WordEntry, list[WordEntry | Scope]] = {}
        # And where a link that stands outside 0, 1, 2... of them lies.
        inside: dict[WordEntry, list[Scope | None]] = {}
        homes = self.homes
        for link in sentence.links:
            if inside and (head := link.head) is not sentence.top:
                homes[link] = inside[head][link.outside] if head.scopes else homes.get(head.link)
            if (word := link.dependent).scopes and word.link is link:
                inside[word] = self._open(word, homes.get(link))

    def _open(self, word: WordEntry, around: Scope | None) -> list[Scope | None]:
        filled = {link.outside for link in word.links if link.function not in MARKING}
        inside = [around]
        for level in reversed(range(len(word.scopes))):
            if level in filled:
                around = Scope(len(self.scopes) + 1, around)
                self.scopes.append(around)
            inside.append(around)
        inside.reverse()
        shells: list[WordEntry | Scope] = [word]
        for level, scope in enumerate(inside[:-1]):
            if scope and level in filled:
                scope.entry = shells[-1]
                shells.append(scope)
            else:
                shells.append(shells[-1])
        self._shells[word] = shells
        return inside

    def outermost(self, word: WordEntry) -> WordEntry | Scope:
        return self._shells[word][-1] if word.scopes else word

    def end(self, word: WordEntry, link: Link) -> WordEntry | Scope:
        """Return what stands for a word as seen from a link: its largest scope that the link is not in."""
        shells = self._shells.get(word)
        if not shells:
            return word
        if word is link.head:
            return shells[link.outside]
        home = self.homes.get(link)
        return next(x for x in reversed(shells) if isinstance(x, WordEntry) or common_scope(x, home) is not x)
