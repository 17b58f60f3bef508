"""What a word sense takes as arguments, and what follows from that in one frame."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

VERB_TYPES = ("do", "occur", "be")
FUNCTIONS = ("SUBJ", "OBJ", "OBJ-TH", "OBL", "COMP", "XCOMP")
_OBJECT_CONTROL = ("object", "addressee", "raising-object")
_SUBJECTS = {"do": ("Agent", "agt"), "occur": ("Patient", "obj"), "be": ("Pivot", "aoj")}
_OBLIQUE_ROLES = {"gol": "Goal", "src": "Source", "ptn": "Co-Agent", "cob": "Co-Theme", "rsn": "Cause"}

# How much less likely a sense becomes when the use does not fit it. The first two are tuned on the
# PMB development set.
WRONG_FRAME = 0.1
WRONG_SUBJECT = 0.1
OTHER_PREPOSITION = 0.3


@lru_cache(maxsize=256)
def functions(frame: str) -> frozenset[str]:
    """Return the grammatical functions of a frame such as V-SUBJ-OBJ-OBJTH."""
    parts = frame.replace("OBJ-TH", "OBJTH").split("-")
    return frozenset(function for function in FUNCTIONS if function.replace("-", "") in parts)


@lru_cache(maxsize=256)
def _core(frame: str) -> frozenset[str]:
    """A parser cannot tell a governed phrase from an adjunct, and a subject may be understood."""
    return functions(frame) - {"SUBJ", "OBL"}


class Valency(NamedTuple):
    """The arguments of a sense, over all its uses."""

    frames: frozenset[str] = frozenset()
    verb_type: str = ""
    intransitive_type: str = ""
    """The type when the verb has no object or finite clause."""
    inanimate_type: str = ""
    """The type when the verb has only a subject, and that is inanimate."""
    subject: str = ""
    """"animate" or "inanimate", if the sense takes only such subjects."""
    control: str = ""
    thematic: Mapping[str, str] = {}
    """Thematic roles of SUBJ and OBJ, of an INTRANSITIVE subject and of an INDIRECT object."""
    prepositions: Mapping[str, str] = {}
    transitive_prepositions: Mapping[str, str] = {}
    """Those governed beside a direct object."""
    typical_prepositions: frozenset[str] = frozenset()
    """The prepositions that point to this sense rather than to others of the word."""
    relations: Mapping[str, str] = {}
    """Authored exceptions to the relation that a function takes."""

    def takes(self, frame: str) -> bool:
        return not frame or not self.frames or _core(frame) in map(_core, self.frames)

    def fit(self, frame: str, animate_subject: bool | None, preposition: str) -> float:
        """Return 1 for a use that fits in every way, and less for each way in which it does not."""
        fit = 1.0 if self.takes(frame) else WRONG_FRAME
        if animate_subject is not None and self.subject == ("inanimate" if animate_subject else "animate"):
            fit *= WRONG_SUBJECT
        if preposition not in self.typical_prepositions and preposition in self.governed(frame):
            fit *= OTHER_PREPOSITION
        return fit

    def main_frame(self) -> str:
        """Return the frame that stands for the sense when no use is given: transitive, if it can be."""
        return min(self.frames, key=lambda frame: (not _core(frame), len(frame), frame), default="")

    def type_in(self, frame: str, animate_subject: bool | None) -> str:
        core = _core(frame)
        if not frame or core - {"XCOMP"}:
            return self.verb_type
        return self.inanimate_type if animate_subject is False and not core else self.intransitive_type

    def governed(self, frame: str) -> Mapping[str, str]:
        """Return the prepositions. One that stands in for the object gives way to a real object."""
        if not self.prepositions:
            return self.transitive_prepositions
        if "OBJ" not in functions(frame):
            return {**self.transitive_prepositions, **self.prepositions}
        others = {word: relation for word, relation in self.prepositions.items() if relation != "obj"}
        return {**others, **self.transitive_prepositions}

    def control_in(self, frame: str) -> str:
        present = functions(frame)
        if "XCOMP" not in present:
            return self.control
        if "OBJ" not in present:
            return "subject" if self.control in _OBJECT_CONTROL else self.control
        past_the_object = self.control == "subject" and self.takes(frame)
        return self.control if past_the_object or self.control in _OBJECT_CONTROL else "object"

    def roles_in(self, frame: str, verb_type: str, preposition: str) -> dict[str, tuple[str, str]]:
        """Return the thematic role and UNL relation of each function of `frame`."""
        present, control = functions(frame), self.control_in(frame)
        oblique = self.governed(frame).get(preposition, "") if preposition else ""
        roles = {}
        if "OBJ" in present:
            addressed = "XCOMP" in present and control in ("addressee", "subject")
            if "OBJ-TH" in present and self.thematic.get("INDIRECT") == "Beneficiary":
                roles["OBJ"] = ("Beneficiary", "ben")
            elif addressed or oblique == "obj" or present & {"OBJ-TH", "COMP"}:
                roles["OBJ"] = ("Recipient", "gol")
            else:
                roles["OBJ"] = (self.thematic.get("OBJ", "Theme"), "obj")
        if "OBJ-TH" in present:
            roles["OBJ-TH"] = ("Theme", "obj")
        if oblique:
            roles["OBL"] = (_OBLIQUE_ROLES.get(oblique, "Theme"), oblique)
        if "COMP" in present:
            roles["COMP"] = ("Topic", "obj")
        if "XCOMP" in present:
            roles["XCOMP"] = ("Result", "gol") if control == "object" else ("Theme", "obj")
        for function in self.relations.keys() & roles.keys():
            roles[function] = (roles[function][0], self.relations[function])
        has_object = any(relation == "obj" for _, relation in roles.values())
        return {"SUBJ": self._subject_role(frame, verb_type, has_object), **roles}

    def _subject_role(self, frame: str, verb_type: str, has_object: bool) -> tuple[str, str]:
        role = self.thematic.get("SUBJ" if _core(frame) else "INTRANSITIVE", "")
        usual_role, relation = _SUBJECTS[verb_type]
        if not role or (role == "Agent" and verb_type != "do"):
            role = usual_role
        return role, self.relations.get("SUBJ", "aoj" if relation == "obj" and has_object else relation)
