"""Level 4: group words into noun phrases, adverbs and verb groups."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from unlgen.languages.my.dictionary import POSSESSIVE
from unlgen.languages.my.sentence import BARE, FINAL, PERSON, MyanmarPhrase, MyanmarWord

_NOUNS = ("noun", "name", "pronoun", "title", "quotation", "noun-of-verb")
_NOMINAL = frozenset((*_NOUNS, "determiner", "adjective", "quantifier", "numeral"))
_VERBAL = ("preverb", "negator", "verb")
_LABELS = {
    kind: label
    for label, kinds in {
        "case": "case genitive locative relator",
        "det": "suffix classifier focus",
        "aux": "negator auxiliary ending final",
        "mark": "relative nominalizer subordinator",
        "punct": "comma stop opener closer",
        "cc": "coordinator",
        "advmod": "preverb",
    }.items()
    for kind in kinds.split()
}
_YEAR = re.compile("[12၁၂][0-9၀-၉]{3}")
_CASE_OF_PLACE = {"subject": "from", "object": "to", BARE: "to"}


class Chunker:
    """Reads the words of one sentence from left to right, and gives each a head inside its phrase."""

    def __init__(
        self, words: Sequence[MyanmarWord], literary: bool, heads: Collection[MyanmarWord] = ()
    ) -> None:
        """Each of `heads` ends its phrase, though it may seem part of a compound."""
        self._words, self._at, self._literary, self._heads = words, 0, literary, heads

    def phrases(self) -> list[MyanmarPhrase]:
        phrases: list[MyanmarPhrase] = []
        strays: list[MyanmarWord] = []
        while word := self._peek():
            if word.kind in _NOMINAL or word.kind == "adverb":
                phrases.append(self._noun_phrase())
            elif word.kind in _VERBAL and self._verb_follows():
                phrases.append(self._verb_group())
            elif word.kind in ("connective", "interjection"):
                self._at += 1
                phrases.append(self._tail(MyanmarPhrase("Link", word, *word.reach, case="link")))
            else:
                self._at += 1
                if phrases:
                    word.attach(phrases[-1].head, _LABELS[word.kind])
                    phrases[-1].comma |= word.kind == "comma"
                else:
                    strays.append(word)
        for word in strays if phrases else ():
            word.attach(phrases[0].head, _LABELS[word.kind])
        return phrases

    def _peek(self, ahead: int = 0) -> MyanmarWord | None:
        return self._words[self._at + ahead] if self._at + ahead < len(self._words) else None

    def _is(self, *kinds: str, ahead: int = 0) -> bool:
        return (word := self._peek(ahead)) is not None and word.kind in kinds

    def _take(self, *kinds: str) -> MyanmarWord | None:
        return self._next() if self._is(*kinds) else None

    def _next(self) -> MyanmarWord:
        self._at += 1
        return self._words[self._at - 1]

    def _mark(self, phrase: MyanmarPhrase, *kinds: str) -> MyanmarWord | None:
        """Take a function word, if the next is one of these."""
        if word := self._take(*kinds):
            word.attach(phrase.head, _LABELS[word.kind])
            phrase.markers.append(word)
            if word.kind != "final":
                phrase.end = word.reach[1]
        return word

    def _verb_follows(self) -> bool:
        ahead = 0
        while self._is("preverb", "negator", ahead=ahead):
            ahead += 1
        return self._is("verb", ahead=ahead)

    def _verb_group(self) -> MyanmarPhrase:
        """Of several verbs in a row, the last is the head."""
        verbs: list[MyanmarWord] = []
        others: list[MyanmarWord] = []
        while self._verb_follows() or self._is("auxiliary", "negator"):
            word = self._next()
            if verbs and others and others[-1].kind == "negator" and word.form == verbs[-1].form:
                word.attach(verbs[-1], "compound:redup")
                if not self._is("auxiliary"):
                    break
            else:
                (verbs if word.kind == "verb" else others).append(word)
        spans = [word.reach for word in verbs + others if word.span]
        phrase = MyanmarPhrase(
            "VP", verbs[-1], min(spans)[0], max(spans)[1], frozenset({"clause"}), link=BARE, markers=others
        )
        for word in verbs[:-1]:
            word.attach(phrase.head, "compound:svc")
        for word in others:
            word.attach(phrase.head, _LABELS[word.kind])
        while self._mark(phrase, "ending", "final"):
            phrase.link = FINAL
        if closer := self._mark(phrase, "relative", "nominalizer", "subordinator"):
            phrase.link = closer.kind
            if closer.kind == "subordinator":
                phrase.case = closer.lemma
                while self._mark(phrase, "focus", "case"):
                    pass
            elif closer.kind == "nominalizer":
                phrase.kinds = frozenset({"thing", "event", closer.lemma})
                self._suffixes(phrase)
                return self._tail(phrase)
        elif (noun := self._peek()) and noun.kind == "noun-of-verb":
            phrase.link = "relative" if others or noun.lemma == "person" else "compound"
        return phrase

    def _noun_phrase(self) -> MyanmarPhrase:
        start, first = self._at, self._words[self._at]
        if self._take("adverb"):
            phrase = MyanmarPhrase("Adv", first, *first.reach, first.kinds | {"adverb"})
        else:
            head, kinds = self._nouns()
            kinds |= head.kinds
            if head.is_thing:
                kinds.add("thing")
            if head.kind == "numeral" and _YEAR.fullmatch(head.form):
                kinds |= {"time", "dated"}
            if self._literary:
                kinds.add("literary")
            end = self._words[self._at - 1].reach[1]
            phrase = MyanmarPhrase("NP", head, first.reach[0], end, frozenset(kinds))
            phrase.inner_nouns = [x for x in self._words[start : self._at] if x.label == "compound"]
        self._suffixes(phrase)
        if phrase.head.inflection == POSSESSIVE and not self._is("case", "genitive", "locative", "relator"):
            phrase.case = "of"
        return self._tail(phrase)

    def _nouns(self) -> tuple[MyanmarWord, set[str]]:
        """Read determiners, adjectives, compounds and numerals. Return the head and the kinds they add."""
        head: MyanmarWord | None = None
        waiting: list[MyanmarWord] = []
        kinds: set[str] = set()
        while (
            (word := self._peek()) and word.kind in _NOMINAL and not (head and self._starts_anew(head, kinds))
        ):
            self._at += 1
            if word.kind == "numeral":
                head, is_whole = self._number(word, head, kinds)
                if is_whole:
                    break
            elif word.kind in _NOUNS:
                if head:
                    is_person = word.kind == "name" and ("person" in word.kinds or word.kinds == {"proper"})
                    is_title = is_person and head.kind == "noun" and "person" in head.kinds
                    is_foreign = head.is_foreign_name and word.is_foreign_name
                    label = "flat" if is_foreign or (head.kinds == PERSON and not word.kinds) else "compound"
                    head.attach(word, "nmod:desc" if is_title or head.kind == "title" else label)
                    if head.kind == "title" or is_title or (label == "flat" and not is_foreign):
                        word.pos, word.kinds = "PROPN", PERSON
                head = word
                kinds |= word.kinds & {"deictic"}
                while waiting and waiting[-1].kind == "adjective":
                    waiting.pop().attach(head, "amod")
                if word.inflection == POSSESSIVE:
                    break
            elif head and (word.kind == "quantifier" or self._follows_its_noun(word)):
                word.attach(head, "nummod" if word.kind == "quantifier" else "amod")
                if word.kind == "quantifier":
                    kinds.add("counted")
                    break
                if not self._is("adjective", "numeral", "quantifier"):
                    break
            else:
                waiting.append(word)
                kinds |= word.kinds & {"deictic"} | ({"definite"} if word.kind == "determiner" else set())
        if head is None:
            head = waiting.pop()
            kinds.discard("deictic")
        for word in waiting:
            word.attach(head, "nummod" if word.kind == "quantifier" else "amod")
        if "time" not in head.kinds:
            kinds.discard("deictic")
        return head, kinds

    def _follows_its_noun(self, adjective: MyanmarWord) -> bool:
        return "stative" in adjective.kinds or not self._is(*_NOUNS)

    def _number(
        self, number: MyanmarWord, head: MyanmarWord | None, kinds: set[str]
    ) -> tuple[MyanmarWord, bool]:
        """Attach a number. Return the phrase's head, and whether no noun can follow it."""
        kinds.add("counted")
        # A noun may be its own classifier: "townships ten township".
        is_echo = head and (word := self._peek()) and word.kind == "noun" and head.form.endswith(word.form)
        if classifier := self._next() if is_echo else self._take("classifier"):
            classifier.attach(number, "det")
            classifier.pos = "PART"
            if head is None and classifier.lemma == "person":
                kinds |= {"person", "animate"}
        elif (unit := self._peek()) and unit.kind == "noun" and (not head or self._is_measure(unit)):
            self._at += 1
            number.attach(unit, "nummod")
            if head and "time" not in unit.kinds:
                unit.attach(head, "nummod")
                return head, True
            if head:
                head.attach(unit, "compound")
                kinds.add("dated")
            return unit, False
        if head:
            number.attach(head, "nummod")
        return head or number, classifier is not None or head is not None

    def _is_measure(self, unit: MyanmarWord) -> bool:
        return not unit.kinds.isdisjoint(("time", "measure", "container", "proportion"))

    def _starts_anew(self, head: MyanmarWord, kinds: set[str]) -> bool:
        """With no spaces to go by, tell whether the next word starts a phrase or goes on with this one."""
        word, following = self._words[self._at], self._peek(1)
        if head.kind == "title" or head in self._heads:
            return head in self._heads
        if word.kind in ("determiner", "pronoun", "title") or "quotation" in (word.kind, head.kind):
            return True
        if word.kind == "quantifier":
            is_marked = self._is("case", "relator", "locative", "suffix", ahead=1)
            return ("time" in head.kinds and not is_marked) or word.lemma == "how much"
        noun = following if following and word.kind in ("numeral", "adjective") else word
        if word.kind == "adjective" and ("stative" in word.kinds or noun.kind not in _NOUNS):
            return head.kind == "pronoun"
        if word is not noun and "times" in noun.kinds:
            return True
        if _is_time(noun) and head.kinds.isdisjoint(("time", "timeless", "deictic")):
            is_adverbial = word is not noun or "deictic" in word.kinds or self._is("suffix", ahead=1)
            return is_adverbial or (not self._literary and ("animate" in head.kinds or _is_object(head)))
        if word.kind == "numeral":
            return False
        if head.kind == "pronoun" or "times" in head.kinds:
            return True
        if _is_time(head):
            return "time" not in noun.kinds and not (
                self._literary and head.kinds.isdisjoint(("deictic", "dated"))
            )
        if "counted" in kinds or (word.kind == "name" and _is_object(head) and not self._literary):
            return True
        goes_on = (
            (word.kind == "name" and "place" not in word.kinds) or "timeless" in word.kinds or not word.kinds
        )
        return "animate" in head.kinds and not self._literary and not (goes_on and head.kind == "noun")

    def _suffixes(self, phrase: MyanmarPhrase) -> None:
        """Read suffixes, and a quantity after them, as in "students two persons"."""
        while True:
            while suffix := self._mark(phrase, "suffix"):
                phrase.kinds |= {suffix.lemma}
            is_count = self._is("numeral") and (phrase.is_a("total") or self._is("classifier", ahead=1))
            is_quantity = is_count or self._is("quantifier")
            if not (is_quantity and phrase.markers) or "time" in phrase.kinds:
                return
            quantity = self._next()
            quantity.attach(phrase.head, "nummod")
            if classifier := self._take("classifier"):
                classifier.attach(quantity, "det")
            phrase.end = (classifier or quantity).reach[1]

    def _tail(self, phrase: MyanmarPhrase) -> MyanmarPhrase:
        """Read the postpositions after a phrase."""
        while self._is("locative", "relator") or (self._is("genitive") and self._is("relator", ahead=1)):
            self._mark(phrase, "genitive")
            self._locate(phrase)
        while marker := self._mark(phrase, "case", "genitive", "focus", "coordinator"):
            if marker.kind != "focus":
                phrase.case = marker.lemma.replace(" ", "-")
        if "located" in phrase.kinds:
            is_between = phrase.head.kind == "relator" or phrase.is_a("time", "within")
            phrase.case = (
                "at" if is_between and phrase.case == BARE else _CASE_OF_PLACE.get(phrase.case, phrase.case)
            )
        if phrase.type != "Link" and (closer := self._mark(phrase, "subordinator", "final")):
            while self._mark(phrase, "final"):
                pass
            if phrase.type == "VP" and closer.kind == "final":
                phrase.link = FINAL
            elif phrase.type != "VP":
                phrase.link = closer.kind
        return phrase

    def _locate(self, phrase: MyanmarPhrase) -> None:
        """A noun such as "underside" heads its phrase, as "under" does in UNL."""
        word = self._mark(phrase, "locative", "relator")
        assert word is not None
        is_during = word.lemma == "within" and phrase.is_a("event")
        kept = {"time" if phrase.is_a("time") or is_during or word.lemma in ("before", "after") else "place"}
        if word.lemma == "chez":
            kept |= phrase.kinds & {"person", "animate"}
        phrase.kinds = frozenset({*kept, "located", word.lemma})
        if word.kind == "relator":
            phrase.head.attach(word, "obj")
            word.head, word.label = None, ""
            phrase.located, phrase.head, phrase.markers = phrase.noun, word, []


def _is_object(word: MyanmarWord) -> bool:
    return "concrete" in word.kinds and word.kinds.isdisjoint(("place", "animate", "proper"))


def _is_time(word: MyanmarWord) -> bool:
    return "time" in word.kinds and "timeless" not in word.kinds
