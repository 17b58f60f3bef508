"""Find a bare object that was taken for the start of a compound, as in "rice restaurant-at eat"."""

from __future__ import annotations

from collections.abc import Sequence

from unlgen.languages.my.roles import MyanmarLabeller
from unlgen.languages.my.sentence import BARE, NEARBY, MyanmarPhrase, MyanmarWord

_HOSTS = ("animate", "organization", "place", "time", "artifact", "monetary_unit")
"""A noun of any other kind, such as "fee" or "journey", is more often the end of a true compound."""


def fronted_noun(phrases: Sequence[MyanmarPhrase], labeller: MyanmarLabeller) -> MyanmarWord | None:
    """Return a noun inside a marked phrase, if the first verb lacks just such a phrase."""
    at = next((at for at, x in enumerate(phrases) if x.type == "VP"), 0)
    verb, before = phrases[at], phrases[max(at - NEARBY, 0) : at]
    # A relative clause lacks a phrase by nature.
    if verb.link in ("relative", "compound"):
        return None
    hosts = (x for x in before if x.is_a(*_HOSTS) and (x.case != BARE or x.is_a("time", "person")))
    nouns = [noun for x in hosts for noun in x.inner_nouns if noun.is_thing and "deictic" not in noun.kinds]
    return next((x for x in nouns[: -NEARBY - 1 : -1] if _fills_gap(x, verb.head, before, labeller)), None)


def _fills_gap(
    noun: MyanmarWord, verb: MyanmarWord, phrases: Sequence[MyanmarPhrase], labeller: MyanmarLabeller
) -> bool:
    alone = MyanmarPhrase("NP", noun, *noun.reach, noun.kinds | {"thing"})
    match = labeller.match(verb, [alone, *phrases])
    element = match.elements.get(alone)
    if element is None or element not in match.pattern:
        return False
    taken = labeller.match(verb, phrases).elements.values()
    if any((x.slot.label, x.slot.meaning) == (element.slot.label, element.slot.meaning) for x in taken):
        return False
    # An agent is often left unsaid, so only a verb with nothing else misses its subject.
    wanted = "Object" if labeller.takes(verb, "Object") else "To"
    return element.slot.name == wanted or len(match.pattern) == 1
