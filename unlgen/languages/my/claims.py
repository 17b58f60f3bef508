"""Decide how far back each verb reaches. What a subordinate verb leaves goes to a later one."""

from __future__ import annotations

from collections.abc import Sequence

from unlgen.languages.my.roles import MyanmarLabeller
from unlgen.languages.my.sentence import BARE, FINAL, GENITIVES, NEARBY, MyanmarPhrase

_COMPLEMENTS = ("that", "to", "manner")
_ALONGSIDE = ("without", "to", "while", "before")
"""Such clauses seldom have a time of their own."""
_HABITUAL = ("and", "because")
"""Only such clauses keep an "every day" from the main verb."""


class Claims:
    def __init__(
        self, phrases: Sequence[MyanmarPhrase], stack: list[MyanmarPhrase], labeller: MyanmarLabeller
    ) -> None:
        self._phrases, self._stack, self._labeller = phrases, stack, labeller
        self._last_subject = max((at for at, x in enumerate(phrases) if x.may_be_subject), default=-1)

    def claim(self, at: int) -> list[MyanmarPhrase]:
        """Take the phrases of the predicate at this place off the stack, and return them in order."""
        claimed: list[MyanmarPhrase] = []
        while self._stack and (at == len(self._phrases) - 1 or self._belongs(self._stack[-1], at, claimed)):
            claimed.append(self._stack.pop())
        return claimed[::-1]

    def _belongs(self, phrase: MyanmarPhrase, at: int, claimed: Sequence[MyanmarPhrase]) -> bool:
        verb, following = self._phrases[at : at + 2]
        # In "quiet and beautiful place", the first verb reaches as far back as the second.
        closing = (
            following if verb.case == "and" and following.link == "relative" and not verb.comma else verb
        )
        link, case = closing.link, closing.case
        if link in (FINAL, BARE) or case == "but":
            return phrase.link != FINAL
        if (
            phrase.type == "Link"
            or phrase.case in GENITIVES
            or phrase.link in ("relative", "compound", FINAL)
        ):
            return False
        is_embedded = link != "subordinator" or case in _COMPLEMENTS
        if is_embedded and (phrase.awaits_noun or (phrase.comma and case != "that")):
            return False
        if link == "compound" or verb.is_a("act") or case == "manner":
            return not claimed and self._is_close(phrase, verb) and (case != "manner" or phrase.type == "Adv")
        if verb.head.pos == "ADJ" and link == "relative":
            return self._is_close(phrase, verb) or (phrase.case == "and" and phrase.head.pos == "ADJ")
        subjects = [x for x in claimed if x.may_be_subject]
        if phrase.is_a("clause") and phrase.case == "and":
            return not (subjects or phrase.comma or case == "and" or (is_embedded and phrase.subject))
        if phrase.is_a("clause"):
            is_opposed = phrase.case == "but" or (phrase.case == "although" and case == "that")
            return phrase.case in _COMPLEMENTS or (not is_opposed and case in ("that", "and"))
        if phrase.may_be_subject:
            if phrase.case != BARE and not is_embedded and self._labeller.takes(verb.head, "Complement"):
                subjects = [x for x in subjects if x.case != BARE]
            return not subjects and self._has_own_subject(phrase, at, claimed, is_embedded)
        if phrase.is_a("time") and (case in _ALONGSIDE or (phrase.is_a("every") and case not in _HABITUAL)):
            return False
        if is_embedded and phrase.is_a("literary") and phrase.is_a("time") and len(self._stack) == 1:
            return False  # A date that opens a written sentence is that of its main verb.
        if phrase.case == "object" and (phrase.is_a("literary") or case == "that") and link != "relative":
            return all(x.case != "object" for x in claimed)
        if phrase.case == "object" or (phrase.case == BARE and phrase.is_a("thing")):
            return self._has_room(phrase, verb, claimed)
        return not (is_embedded and subjects and case != "that")

    def _is_close(self, phrase: MyanmarPhrase, verb: MyanmarPhrase) -> bool:
        """Whether a phrase can stand inside a compound, or with an adjective before its noun."""
        if phrase.case == "with":
            return self._labeller.takes(verb.head, "Relative")
        if phrase.case != BARE:
            return phrase.case in ("than", "for")
        if phrase.type == "Adv":
            return not phrase.is_a("time", "place", "frequency")
        is_agent = phrase.is_a("person") and not verb.is_a("act")
        return phrase.type == "NP" and not is_agent and not phrase.is_a("pronoun", "time", "definite")

    def _has_room(self, phrase: MyanmarPhrase, verb: MyanmarPhrase, claimed: Sequence[MyanmarPhrase]) -> bool:
        """Whether the verb has a slot of its own left for the phrase."""
        rivals = claimed[-NEARBY:][::-1]
        match = self._labeller.match(verb.head, [phrase, *rivals])
        element = match.elements.get(phrase)
        return element in match.pattern and element not in map(match.elements.get, rivals)

    def _has_own_subject(
        self, subject: MyanmarPhrase, at: int, claimed: Sequence[MyanmarPhrase], is_embedded: bool
    ) -> bool:
        """Decide between a subordinate verb and the main one, for a subject that stands before both."""
        verb, has_later = self._phrases[at], self._last_subject > at
        if any(x.may_be_subject for x in self._stack[-NEARBY:-1]):
            return True
        if verb.case == "that":
            return has_later or self._is_quoted(subject, self._phrases[at + 1])
        if is_embedded:
            return subject.case != "topic" and verb.case != "to" and self._is_inside_noun(subject, at)
        is_taken = any(
            x.case == BARE and x.type == "NP" and not x.is_a("place", "counted", "deictic") for x in claimed
        )
        if is_taken and not self._labeller.takes(verb.head, "Object", "Complement", "Possessed"):
            return has_later
        is_actor = subject.case != BARE and not subject.is_a("thing") and verb.head.pos == "VERB"
        return has_later or verb.case == "and" or not is_actor

    def _is_quoted(self, subject: MyanmarPhrase, reporting: MyanmarPhrase) -> bool:
        """An opinion, or what "is learnt", is the speaker's unless said otherwise."""
        if subject.is_a("speaker"):
            return False
        is_opinion = self._labeller.meanings(reporting.head)[0].frame.name == "Opinion"
        is_plain = subject.is_a("thing") or (subject.case == BARE and not subject.is_a("proper"))
        return is_opinion or is_plain or reporting.has("auxiliary", "must")

    def _is_inside_noun(self, subject: MyanmarPhrase, at: int) -> bool:
        """Whether the subject belongs to a relative or a nominalised clause."""
        main = self._phrases[-1].head
        if self._last_subject >= at or not self._labeller.takes(main, "Object", "To", "At", "Quote"):
            return True
        if subject.case != BARE or subject.is_a("speaker"):
            return False
        return self._phrases[at].link == "nominalizer" or not subject.is_a(
            "pronoun", "proper", "definite", "plural"
        )
