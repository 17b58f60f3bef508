"""Join phrases into clauses. Heads come last, so phrases wait on a stack until a noun or verb claims them."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from unlgen.languages.my.claims import Claims
from unlgen.languages.my.modifiers import Modifiers
from unlgen.languages.my.roles import Match, MyanmarLabeller
from unlgen.languages.my.sentence import BARE, FINAL, MyanmarPhrase, MyanmarWord
from unlgen.parse import Argument, Predicate

_RUN_ON = "run-on"
_COORDINATING = ("and", "but", _RUN_ON)


class Clauses:
    """Builds the tree of one sentence, and collects its predicates."""

    def __init__(
        self, phrases: Sequence[MyanmarPhrase], labeller: MyanmarLabeller, list_markers: Collection[str]
    ) -> None:
        self._phrases, self._labeller = phrases, labeller
        self._stack: list[MyanmarPhrase] = []
        self._modifiers = Modifiers(self._stack, labeller, list_markers)
        self._claims = Claims(phrases, self._stack, labeller)
        self.predicates: list[Predicate] = []

    def build(self) -> MyanmarWord:
        """Return the root."""
        last = self._phrases[-1]
        verbs = (phrase.head for phrase in self._phrases if phrase.type == "VP")
        next_verb = next(verbs, last.head)
        for at, (phrase, following) in enumerate(zip(self._phrases, [*self._phrases[1:], None], strict=True)):
            if phrase.type == "VP":
                next_verb = next(verbs, last.head)
            elif following and _is_adverbial(phrase, following):
                phrase.type, phrase.kinds = "Adv", frozenset({"adverb"})
            elif following and self._modifiers.take_quantity(phrase):
                continue
            elif phrase.type == "NP":
                self._modifiers.extend(phrase, next_verb)
            if phrase.link in (BARE, FINAL) and following:
                self._settle_link(phrase, following)
            if phrase.link or phrase is last:
                self._clause(phrase, self._claims.claim(at))
            if phrase.link == "nominalizer":
                self._modifiers.extend(phrase, next_verb)
            self._stack.append(phrase)
        return last.head

    def _settle_link(self, verb: MyanmarPhrase, following: MyanmarPhrase) -> None:
        """Say what a predicate with no subordinator is to the phrase after it."""
        if verb.link == BARE and following.type == "NP" and not (verb.markers or verb.comma):
            verb.link = "compound"
        elif following.type == "VP" and not verb.comma and self._labeller.takes(following.head, "Quote"):
            verb.link, verb.case = "subordinator", "that"
        else:
            verb.case = _RUN_ON

    def _clause(self, predicate: MyanmarPhrase, claimed: Sequence[MyanmarPhrase]) -> None:
        """Give the claimed phrases their roles, and make the predicate stand for the whole clause."""
        word, span = predicate.head, (predicate.start, predicate.end)
        match = self._labeller.match(word, self._undo_voice(predicate, claimed))
        _prefer_inner_subject(match, claimed)
        for phrase in claimed:
            _attach(phrase, predicate, match)
        unit, frame = match.unit, match.unit.frame
        arguments = [
            Argument(element.role, frame.core_type(element.role), (phrase.start, phrase.end))
            for phrase in claimed
            if (element := match.elements.get(phrase))
        ]
        if predicate.type == "VP":
            word.frame, word.pos, word.english = frame.name, unit.pos, unit.english or word.english
            if predicate.link != "compound" and not predicate.is_a("act"):
                self.predicates.append(Predicate(word.lemma, frame.name, word.span or span, arguments))
            if predicate.is_a("clause"):
                predicate.kinds |= {frame.name.lower()}
        else:
            if arguments:
                self.predicates.append(Predicate(word.lemma, frame.name, span, arguments))
            predicate.case = next(
                (x.lemma for x in predicate.markers if x.kind == "subordinator"), predicate.case
            )
            predicate.kinds = frozenset({"clause"})
        predicate.start = claimed[0].start if claimed else predicate.start
        predicate.free_slots = [x.slot for x in match.pattern if x not in match.elements.values()]

    def _undo_voice(self, verb: MyanmarPhrase, phrases: Sequence[MyanmarPhrase]) -> Sequence[MyanmarPhrase]:
        """Give the phrases of a passive or a causative the plain verb's cases. Leave out a causer."""
        subject = next((phrase for phrase in phrases if phrase.may_be_subject), None)
        if subject and verb.has("auxiliary", "passive"):
            subject.case = "object"
        if not verb.has("auxiliary", "make"):
            return phrases
        is_transitive = self._labeller.takes(verb.head, "Object")
        for phrase in phrases:
            if phrase.case in ("object", "dative") and (phrase.is_a("animate") or not is_transitive):
                phrase.case = "topic"
                break
        if subject:
            subject.head.attach(verb.head, "nsubj:outer")
        return [phrase for phrase in phrases if phrase is not subject]


def _is_adverbial(phrase: MyanmarPhrase, following: MyanmarPhrase) -> bool:
    """An adjective with no noun tells how, if a verb other than "be" follows."""
    is_adjective = phrase.head.kind == "adjective" and phrase.case == BARE and not phrase.link
    is_verb = following.type == "VP" and following.link != "nominalizer"
    return is_adjective and is_verb and following.head.english not in ("be", "become", "exist")


def _prefer_inner_subject(match: Match, claimed: Sequence[MyanmarPhrase]) -> None:
    """In "this town, roads are narrow", the bare noun is the subject and the marked one its setting."""
    outer = next((x for x, element in match.elements.items() if element.slot.name == "Subject"), None)
    if outer is None or any(element.slot.function == "Object" for element in match.pattern):
        return
    later = claimed[claimed.index(outer) + 1 :]
    spare = [x for x in later if x not in match.elements or match.elements[x].slot.meaning == "place"]
    inner = [x for x in spare if x.type == "NP" and x.case in (BARE, "subject")]
    if inner and (match.unit.pos != "VERB" or inner[-1].is_a("body_part")):
        match.elements[inner[-1]] = match.elements.pop(outer)
        outer.head.attach(inner[-1].head, "nmod" if outer.is_a("place") else "nmod:poss")
        if outer.is_a("place"):
            match.elements[outer] = next(x for x in match.unit.frame.modifiers if x.slot.meaning == "place")


def _attach(phrase: MyanmarPhrase, predicate: MyanmarPhrase, match: Match) -> None:
    word = phrase.head
    if word.head:
        return
    if element := match.elements.get(phrase):
        word.role, word.meaning = element.role, element.slot.meaning
    label = element.slot.label if element else _label_without_role(phrase)
    if label == "obl" and phrase.is_a("clause", "adverb"):
        label = "advmod" if phrase.type == "Adv" else "advcl"
    word.attach(predicate.head, label)
    if label == "nsubj":
        predicate.subject = word


def _label_without_role(phrase: MyanmarPhrase) -> str:
    if phrase.type == "Link":
        return "advmod" if phrase.head.kind == "connective" else "discourse"
    if phrase.case in _COORDINATING and phrase.link:
        return "advcl:chain"
    if phrase.case == BARE and phrase.comma and phrase.is_a("person"):
        return "vocative"
    return {"object": "obj", "subject": "dep", "topic": "dep", BARE: "dep"}.get(phrase.case, "obl")
