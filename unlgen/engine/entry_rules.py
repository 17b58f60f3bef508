"""The rules that the user's lexicon entries stand for. They are tried before any built-in rule."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from unlgen.engine.prefilter import row_of
from unlgen.engine.rules import Relate, Rule
from unlgen.lexicon.terms import OwnWord
from unlgen.matching import AllOf, Follow, Test


def entry_rules(words: Iterable[OwnWord]) -> Iterator[Rule]:
    """The lexicon is still asked, as an entry may hold for one sense or frame, or a later one may undo it."""
    for word in words:
        for preposition, relation in word.prepositions:
            link = Test("function", ("ADJUNCT", "OBL")), Test("marker", (preposition.lower(),))
            yield _rule(word, preposition, relation, *link, Test("governed", (relation,)))
        for function, relation in word.roles:
            yield _rule(
                word, function, relation, Test("function", (function,)), Test("lexical_relation", (relation,))
            )


def _rule(word: OwnWord, slot: str, relation: str, *tests: Test) -> Rule:
    head = Follow("head", AllOf((Test("lemma", (word.lemma.lower(),)),)))
    return Rule(
        id=":".join((word.lemma, slot, relation)).replace(" ", "_"),
        doc=f'The entry for "{word.lemma}" gives {relation} for "{slot}".',
        phase="relations",
        step="relations",
        source=word.source,
        line=word.line,
        examples=(),
        last_resort=False,
        rows=(row_of(AllOf((*tests, head)), (Relate(relation, "head", "dependent"),)),),
        added=True,
    )
