"""Word entries and their links, as the matcher reads them."""

from __future__ import annotations

from unlgen.matching import Domain, Matcher, Path
from unlgen.matching.domain import Summary
from unlgen.words.entries import FUNCTION_BITS
from unlgen.words.probes import PROBES, neighbour, precedes
from unlgen.words.traits import LEXICAL

ENDS = {end: ("link", end) for end in ("head", "dependent", "marker")} | {"word": ("link", "dependent")}
"""What a rule calls the words of the matched link."""

WORDS = Matcher(
    Domain(
        whole="sentence",
        paths={
            "head": Path("head"),
            "dependent": Path("dependent"),
            "has": Path("links", many=True, summary=Summary("function", "functions", FUNCTION_BITS)),
            "under": Path(lambda word, sentence: None if word is sentence.top else word.link),
            "within": Path(lambda word, sentence: sentence.links_above(word), many=True),
            "previous": Path(lambda word, sentence: neighbour(word, sentence, -1)),
            "next": Path(lambda word, sentence: neighbour(word, sentence, 1)),
        },
        probes=PROBES,
        relations={
            "precedes": precedes,
            "follows": lambda word, other, sentence: precedes(other, word, sentence),
        },
        attributes=frozenset({"function"}),
        stored="traits.values",
        stored_apart=dict.fromkeys(LEXICAL, "traits.lexeme.values"),
        aliases=ENDS,
    )
)

named = WORDS.domain.look_up
"""Returns the word or link that a rule calls by a name. The bindings hold the matched "link"."""
