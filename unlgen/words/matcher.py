"""Word entries and their links, as the matcher reads them."""

from __future__ import annotations

from typing import Any

from unlgen.matching import Bindings, Domain, Matcher, Path
from unlgen.words.probes import PROBES, neighbour, precedes

_ENDS = {"head": "head", "dependent": "dependent", "word": "dependent", "marker": "marker"}


def named(name: str, bindings: Bindings) -> Any:
    """Return the word or link that a rule calls `name`. The bindings hold the matched "link"."""
    end = _ENDS.get(name)
    return getattr(bindings["link"], end) if end else bindings.get(name)


WORDS = Matcher(
    Domain(
        whole="sentence",
        paths={
            "head": Path("head"),
            "dependent": Path("dependent"),
            "has": Path("links", many=True),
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
        look_up=named,
    )
)
