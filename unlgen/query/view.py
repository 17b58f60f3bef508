"""Find the parts of a graph that fit a pattern, and spell them in the same notation."""

from __future__ import annotations

import re

from unlgen.graph import Arc, Node, Scope
from unlgen.graph.notation import quote, spell_attributes
from unlgen.query.matcher import IndexedGraph
from unlgen.query.patterns import ANY, ArcPattern, Pattern, WordPattern, words_of

_NEEDS_QUOTES = re.compile(r'["()\[\]{},;@|*#:\\]|^[-?>\s.]|^[$<~]\s*\w|\s$|^$')


def spell_headword(headword: str) -> str:
    return quote(headword) if _NEEDS_QUOTES.search(headword) or not headword.isprintable() else headword


class GraphView(IndexedGraph):
    def find(self, pattern: Pattern) -> list[Arc] | list[Node | Scope]:
        return self.arcs(pattern) if isinstance(pattern, ArcPattern) else self.fitting(pattern)

    def arcs(self, pattern: ArcPattern) -> list[Arc]:
        return self.matching(pattern.condition, self.graph.arcs)

    def fitting(self, pattern: WordPattern) -> list[Node | Scope]:
        return self.matching(pattern.condition, self.members.values())

    def named(self, pattern: WordPattern) -> list[Node | Scope]:
        """Return the words meant, whatever their attributes."""
        return self.fitting(pattern._replace(has=(), lacks=()))

    def name(self, id: str, like: WordPattern | None = None) -> str:
        word = self.words.get(id)
        name = ANY if word is None else spell_headword(word.headword)
        if word and word.restriction and like and like.restriction:
            name += f"({word.restriction})"
        return f"[{name}]" if isinstance(self.members[id], Scope) else name

    def spell(self, part: Arc | Node | Scope, like: Pattern | None = None) -> str:
        """Return an arc, or a word with all its attributes, as a pattern that it fits.

        Restrictions, and the attributes of an arc's ends, appear where `like` speaks of them.
        """
        models = list(words_of(like)) if like else [None, None]
        if not isinstance(part, Arc):
            return " @".join([self.name(part.id, models[0]), *part.attributes])
        source, target = map(self._end, (part.source, part.target), models)
        return f"{part.relation}({source}, {target})"

    def _end(self, id: str, like: WordPattern | None) -> str:
        attributes = self.members[id].attributes if like and (like.has or like.lacks) else ()
        return self.name(id, like) + spell_attributes(attributes)
