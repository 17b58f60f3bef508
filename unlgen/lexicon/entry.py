"""A sense as it is stored, before a use settles its type and roles."""

from __future__ import annotations

from typing import NamedTuple

from unlgen.lexicon.sense import Sense
from unlgen.lexicon.valency import VERB_TYPES, Valency


class LexicalEntry(NamedTuple):
    key: str
    lemma: str
    pos: str
    headword: str
    restriction: str = ""
    frequency: int = 0
    is_a: frozenset[str] = frozenset()
    valency: Valency = Valency()
    synset: str = ""

    def use(
        self,
        frame: str = "",
        animate_subject: bool | None = None,
        preposition: str = "",
        deliberate: bool = False,
    ) -> Sense:
        """Return the sense as it is in `frame`; with no frame, as it is in its main one."""
        valency, restriction = self.valency, self.restriction
        verb_type, roles = "", {}
        if valency.verb_type:
            shown = frame or valency.main_frame()
            verb_type = "do" if deliberate else valency.type_in(shown, animate_subject)
            roles = valency.roles_in(shown, verb_type, preposition)
            restriction = _with_type(restriction, verb_type)
        return Sense(
            self.key,
            self.lemma,
            self.pos,
            self.headword,
            restriction,
            self.frequency,
            self.is_a,
            verb_type,
            valency.frames,
            roles,
            valency.governed(frame),
            valency.control_in(frame),
        )


def stated_type(restriction: str) -> str:
    """Return the verb type that ends the first part of a restriction, if one does."""
    top = restriction.partition(",")[0].rpartition(">")[2]
    return top if top in VERB_TYPES else ""


def _with_type(restriction: str, verb_type: str) -> str:
    stated = stated_type(restriction)
    if stated in ("", verb_type):
        return restriction
    first, comma, rest = restriction.partition(",")
    return first.removesuffix(stated) + verb_type + comma + rest
