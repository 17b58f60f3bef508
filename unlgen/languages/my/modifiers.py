"""Let a noun take in the phrases before it: owners, relative clauses and earlier conjuncts."""

from __future__ import annotations

from collections.abc import Collection

from unlgen.languages.my.roles import MyanmarLabeller
from unlgen.languages.my.sentence import BARE, GENITIVES, NEARBY, MyanmarPhrase, MyanmarWord

_GAPS = {"nsubj": "agent", "obj": "theme"}
"""The meaning of a relative clause says which slot its noun fills."""
_USED_WITH = ("animate", "vehicle", "instrument", "tableware", "body_part", "organization", "counted")
"""One word means "and" and "with". It joins a noun of these kinds only to another like it."""


class Modifiers:
    def __init__(
        self, stack: list[MyanmarPhrase], labeller: MyanmarLabeller, list_markers: Collection[str]
    ) -> None:
        self._stack, self._labeller, self._list_markers = stack, labeller, list_markers

    def extend(self, noun: MyanmarPhrase, verb: MyanmarWord) -> None:
        """Take the noun's modifiers off the stack. `verb` is the next predicate."""
        # What stands before "his" belongs to the noun after it.
        while self._stack and not (noun.case == "of" and noun.is_a("pronoun")):
            before = self._stack[-1]
            if before.link in ("relative", "compound"):
                _relate(before, noun.noun)
            elif before.type == "Link" or before.link not in ("", "nominalizer"):
                return
            elif self._is_conjunct(before, noun, verb):
                _conjoin(before, noun)
            elif label := self._label(before, noun, verb):
                before.head.attach(noun.noun, label)
                if before.case != BARE:
                    noun.kinds |= {"definite"}
            else:
                return
            noun.start = self._stack.pop().start

    def take_quantity(self, quantity: MyanmarPhrase) -> bool:
        """A quantity may float past the postposition of its noun: "cakes-OBJECT seven"."""
        if quantity.head.kind not in ("numeral", "quantifier") or quantity.case != BARE or quantity.link:
            return False
        if not self._stack or (noun := self._stack[-1]).type != "NP" or noun.case != "object":
            return False
        quantity.head.attach(noun.head, "nummod")
        noun.end = quantity.end
        return True

    def _is_conjunct(self, before: MyanmarPhrase, noun: MyanmarPhrase, verb: MyanmarWord) -> bool:
        if before.case in ("and", "or"):
            return True
        if before.type == "Adv":
            return False
        if before.case == "with" and (noun.is_a("literary") or not noun.head.kinds):
            is_partner = self._labeller.takes(verb, "With", "Relative")
            is_unlike = before.is_a("animate") and noun.is_a("thing")
            return noun.case != BARE or noun.is_a("plural") or not (is_partner or is_unlike)
        if before.is_a("time") != noun.is_a("time"):
            return False
        if before.case == "with":
            if before.is_a("thing") and noun.is_a("person"):
                return False
            return all(noun.is_a(kind) for kind in _USED_WITH if before.is_a(kind))
        marker, same = (x.markers[0].form if x.markers else "" for x in (before, noun))
        is_list = before.comma or (marker == same and marker in self._list_markers)
        is_unlike = before.is_a("animate") != noun.is_a("animate") and all(
            (before.head.kinds, noun.head.kinds)
        )
        has_pronoun = before.is_a("pronoun") or noun.is_a("pronoun")
        return before.case == BARE and is_list and not (is_unlike or has_pronoun)

    def _label(self, before: MyanmarPhrase, noun: MyanmarPhrase, verb: MyanmarWord) -> str:
        """Return how a phrase modifies the noun after it, or "" if it does not."""
        if before.case in GENITIVES:
            return "nmod:poss" if before.case == "of" and not before.is_a("located") else "nmod"
        if before.comma:
            return ""
        if (
            before.is_a("on")
            and not before.noun.kinds & {"concrete", "place"}
            and noun.is_a("abstract", "event")
        ):
            return "nmod" if len(before.markers) == 1 and noun.type == "NP" else ""
        if before.awaits_noun and (before.head.kind == "determiner" or noun.type == "VP"):
            return "amod"
        if noun.type != "NP":
            return ""
        if before.is_a("what-sort") and before.case == BARE and (noun.is_a("sort") or noun.link):
            return "amod"
        if before.is_a("act") and before.type == "VP" and before.case == BARE and len(before.markers) == 1:
            return "compound"
        if before.case == BARE and not before.markers and noun.case != BARE and noun.is_a("literary"):
            if before.is_a("attributive"):
                return "amod"
            if before.is_a("dated") and (noun.is_a("event") or noun.case == "according-to"):
                return "nmod"
        if before.case in ("subject", "from") and before.is_a("place", "organization"):
            return "nmod" if self._tells_origin(before, noun, verb) else ""
        if before.case in ("subject", BARE) and before.is_a("deictic"):
            return "nmod" if self._tells_date(noun, verb) else ""
        if self._is_owner(before, noun):
            return "compound" if noun.is_a("person") and before.head.kind == "noun" else "nmod:poss"
        return ""

    def _tells_origin(self, place: MyanmarPhrase, noun: MyanmarPhrase, verb: MyanmarWord) -> bool:
        """Whether "pool-from water" is one phrase, and not a subject or a source and then a noun."""
        if noun.is_a("deictic", "counted", "pronoun", "definite") or place.is_a("chez"):
            return False
        if noun.is_marked_subject:
            return True
        if noun.is_a("time") or (noun.link and len(self._stack) == 1):
            return False
        if place.case == "from" and self._labeller.takes(verb, "From"):
            return False
        if noun.is_a("animate"):
            return noun.case not in ("object", "dative") or not place.is_a("organization")
        return place.is_a("place") and (place.type == "Adv" or (place.is_a("proper") and noun.case == "at"))

    def _tells_date(self, noun: MyanmarPhrase, verb: MyanmarWord) -> bool:
        """Whether "yesterday test was hard" speaks of yesterday's test."""
        is_state = verb.pos != "VERB" or self._labeller.takes(verb, "Complement")
        is_indefinite = not noun.is_a("animate", "pronoun", "definite", "proper", "time")
        return is_state and is_indefinite and noun.is_marked_subject

    def _is_owner(self, before: MyanmarPhrase, noun: MyanmarPhrase) -> bool:
        """A bare person is the subject if nothing else can be, and else owns what follows."""
        is_plain = before.case == BARE and all(word.lemma == "plural" for word in before.markers)
        if not is_plain or before.type != "NP" or before.is_a("time"):
            return False
        if noun.is_a("pronoun", "definite", "proper", "deictic", "counted"):
            return False
        if noun.is_a("literary") and noun.case != BARE:
            return True  # There, subjects and objects have their postpositions.
        if not before.is_a("animate") or noun.is_a("time"):
            return False
        if any(x.is_marked_subject and x.may_be_subject for x in (*self._stack[-NEARBY:-1], noun)):
            return True
        is_home = noun.case == "at" and noun.is_a("housing")
        return (noun.case == "of" or is_home) and not before.is_a("pronoun", "proper", "definite", "plural")


def _conjoin(first: MyanmarPhrase, phrase: MyanmarPhrase) -> None:
    """The first conjunct is the head, as in Universal Dependencies, so it takes the postpositions."""
    noun = phrase.noun
    phrase.kinds |= {"conjoined"}
    for word in first.markers:
        if word.kind == "coordinator" or word.lemma == "with":
            word.attach(noun, "cc")
    if phrase.located and noun.head:
        first.head.attach(noun.head, noun.label)
        phrase.located = first.head
    else:
        for word in phrase.markers:
            if word.kind != "suffix":
                word.head = first.head
        phrase.head = first.head
    noun.attach(first.head, "conj")


def _relate(clause: MyanmarPhrase, noun: MyanmarWord) -> None:
    """Put the noun into the empty slot of its relative clause that it fits best."""
    verb = clause.head
    if verb.pos == "ADJ" and not clause.subject:
        verb.attach(noun, "amod")
    elif clause.has("relative", "saying"):
        verb.attach(noun, "acl")
    else:
        verb.attach(noun, "acl:relcl")
        slots = [slot for slot in clause.free_slots if slot.label in _GAPS]
        takes_place = verb.english in ("exist", "be") or any(slot.label == "obj" for slot in slots)
        is_setting = not noun.kinds.isdisjoint(("time", "method", "manner"))
        if slots and not is_setting and (takes_place or "place" not in noun.kinds):
            verb.meaning = _GAPS[max(slots, key=lambda slot: slot.score(BARE, noun.kinds)).label]
