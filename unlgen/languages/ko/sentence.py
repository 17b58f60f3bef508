"""Turn one sentence's words and tree into tokens for the rules, with senses and roles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from unlgen.errors import RecordError
from unlgen.languages.ko import attachment, knowledge, phrases, senses
from unlgen.languages.ko.features import LabellerInput
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.labeller import NO_FRAME, KoreanLabeller
from unlgen.languages.ko.morphology import Eojeol, Tree
from unlgen.languages.ko.phrases import KoreanPhrase
from unlgen.languages.ko.trees import FUNCTION_LABELS, depths, head_final
from unlgen.parse import Argument, Predicate, Token

_VOICES = {"passive": "Voice=Pass", "causative": "Voice=Cau", "active": ""}
_INNER_LABELS = {"NUM": "nummod", "PUNCT": "punct", "ADV": "advmod"}


class KoreanSentence:
    def __init__(
        self, words: Sequence[Eojeol], tree: Tree, text: str, lexicon: KoreanLexicon, *, is_given: bool
    ) -> None:
        """A tree that `is_given` is someone else's, and is not second-guessed."""
        if -1 in (found := depths(tree[0])):
            raise RecordError(f'the heads of "{words[found.index(-1)].form}" lead to no root')
        self._words, self._tree, self._text = words, head_final(words, tree), text
        self._lexicon, self._phrases = lexicon, phrases.group(words, text, lexicon)
        self._owners = {place: n for n, phrase in enumerate(self._phrases) for place in phrase.places}
        heads = list(self._link_phrases())
        self._heads = heads if is_given else attachment.repair(self._phrases, heads, lexicon)
        self._below: dict[int, list[int]] = defaultdict(list)
        for number, head in enumerate(self._heads):
            self._below[head].append(number)

    def _link_phrases(self) -> Iterator[int]:
        """Yield each phrase's head, or -1. Each has its highest word's link, so they form a tree."""
        heads, labels = self._tree
        found = depths(heads)
        for phrase in self._phrases:
            if not phrase.places:
                # It shares a written word with the next phrase.
                phrase.head.label = "dep"
                yield self._owner_of(phrase)
                continue
            top = min(phrase.places, key=found.__getitem__)
            # A treebank's function word may be a content word here, such as 전 "before".
            is_content = phrase.head.upos != "PUNCT" and labels[top].startswith(FUNCTION_LABELS)
            phrase.head.label = "dep" if is_content else labels[top]
            phrase.head.probabilities = self._words[top].probabilities
            yield self._owners[heads[top] - 1] if heads[top] else -1

    def _owner_of(self, phrase: KoreanPhrase) -> int:
        start = phrase.head.span[0] if phrase.head.span else 0
        return self._owners[next((n for n, word in enumerate(self._words) if word.span[1] > start), 0)]

    def label(self, labeller: KoreanLabeller) -> Iterator[Predicate]:
        """Give each predicate its sense and each argument its role."""
        view = LabellerInput(self._words, self._tree, labeller.clusters, self._lexicon)
        starts = {word.span[0]: number for number, word in enumerate(view.words)}
        for number, phrase in enumerate(self._phrases):
            head = phrase.head
            verb = starts.get(phrase.words[0].span[0]) if phrase.words[0].span else None
            if head.upos in ("VERB", "ADJ") and verb is not None:
                yield from self._predicate(number, view, verb, labeller)

    def _predicate(
        self, number: int, view: LabellerInput, verb: int, labeller: KoreanLabeller
    ) -> Iterator[Predicate]:
        """An authored sense comes before the labeller's, and so do the roles that its case frame gives."""
        word, lemma = self._phrases[number].head, view.looks[verb].lemma
        reading, given = self._authored_sense(number)
        frame = reading.frame if reading else NO_FRAME
        sense = labeller.sense_in(lemma, frame) if frame else labeller.sense(view, verb)
        if not reading and word.upos == "ADJ" and sense.frame == NO_FRAME:
            return
        word.frame = sense.frame
        word.sense = word.sense or _translation(word, labeller.verbs.get(sense.frame, ()), self._lexicon)
        ranges = labeller.spans(view, verb, sense)
        slots = labeller.roles(view, verb, sense, ranges)
        found = {span: slot[:2] for span, slot in zip(ranges, slots, strict=True)}
        for other, role in given.items():
            if own := [view.numbers[x] for x in self._phrases[other].places if x in view.numbers]:
                first = view.first_of(own[0], verb)
                found = {(a, b): x for (a, b), x in found.items() if b < first or a > own[-1]}
                found[first, own[-1]] = role, labeller.core_type(sense.frame, role)
        arguments = []
        for (first, last), (role, core_type) in sorted(found.items()):
            self._give_role(role, number, view.places[first : last + 1])
            arguments.append(Argument(role, core_type, (view.words[first].span[0], view.words[last].span[1])))
        unit = f"{lemma if view.looks[verb].kind == 'verb' else word.lemma}.{word.upos[0].lower()}"
        yield Predicate(unit, sense.frame, view.words[verb].span, arguments)

    def _authored_sense(self, number: int) -> tuple[senses.VerbSense | None, dict[int, str]]:
        """Apply the predicate's authored sense, if it has one. Return it, and its role for each phrase."""
        word, dependents = self._phrases[number].head, self._dependents(number)
        ending = "".join(marker.lemma for marker in self._phrases[number].markers)
        reading, cases = senses.choose(word.lemma, ending, dependents, self._lexicon)
        if not reading:
            return None, {}
        word.lemma, word.sense, word.feats = reading.lemma, reading.english, _VOICES[reading.voice]
        for other, case in cases.items():
            particle, noun = dependents[other]
            noun.sense = reading.cases[case].fillers.get(noun.lemma) or noun.sense
            if not particle and self._heads[other] == number:
                noun.label = "obj" if case == senses.OBJECT else "nsubj"
        return reading, {other: reading.cases[case].role for other, case in cases.items()}

    def _give_role(self, role: str, predicate: int, places: Sequence[int]) -> None:
        """Put a role on the link between a predicate and the phrase that holds these words."""
        for other in {self._owners[place] for place in places}:
            if self._heads[other] == predicate:
                self._phrases[other].head.role = role
            elif self._heads[predicate] == other and self._is_relative(predicate):
                self._phrases[predicate].head.role = role

    def _is_relative(self, number: int) -> bool:
        return self._phrases[number].tag == "ETM" and not self._phrases[number].case

    def _dependents(self, number: int) -> dict[int, senses.Dependent]:
        """Return a predicate's nouns. That of a relative clause has no particle."""
        cases = {other: self._phrases[other].case for other in self._below[number]}
        if self._heads[number] >= 0 and self._is_relative(number):
            cases[self._heads[number]] = ""
        elif not any(self._phrases[other].is_subject for other in cases):
            cases |= dict.fromkeys(self._linked_subjects(number)[:1], senses.SUBJECT)
        nouns = (other for other in cases if self._phrases[other].is_nominal)
        return {other: senses.Dependent(cases[other], self._phrases[other].head) for other in nouns}

    def _linked_subjects(self, number: int) -> list[int]:
        """Return the subjects of the clauses that share theirs with this one: 기차가 역을 떠나 달렸다."""
        clauses = [other for other in self._below[number] if self._shares_subject(other)]
        clauses += [self._heads[number]] if self._shares_subject(number) else []
        return [
            other for clause in clauses for other in self._below[clause] if self._phrases[other].is_subject
        ]

    def _shares_subject(self, number: int) -> bool:
        clause = self._phrases[number]
        return clause.tag == "EC" and self._lexicon.is_in(clause.markers[-1].lemma, "same-subject")

    def tokens(self, offset: int) -> list[Token]:
        """Return the tokens in the order of the text. Their numbers begin after `offset`."""
        links: list[tuple[Token, Token | None]] = []
        for phrase, head in zip(self._phrases, self._heads, strict=True):
            for word, following in zip(phrase.words, phrase.words[1:], strict=False):
                word.label = _INNER_LABELS.get(word.upos, "compound")
                links.append((word, phrase.head if following.upos == "PUNCT" else following))
            links.append((phrase.head, self._phrases[head].head if head >= 0 else None))
            links += [(marker, phrase.head) for marker in phrase.markers]
        links.sort(key=lambda link: link[0].span[0] if link[0].span else 0)
        numbers = {id(token): number for number, (token, _) in enumerate(links, offset + 1)}
        reached = 0
        for token, governor in links:
            token.head = numbers[id(governor)] if governor else 0
            start, end = token.span or (0, 0)
            start = end - len(self._text[max(start, reached) : end].lstrip())
            # An ending that lies wholly inside the syllable before has no span, and a hyphen in its form.
            token.span = (start, end) if end > start else None
            token.form = (
                knowledge.composed(self._text[slice(*token.span)]) if token.span else f"-{token.lemma}"
            )
            reached = max(reached, end)
        return [token for token, _ in links]


def _translation(word: Token, verbs: Sequence[str], lexicon: KoreanLexicon) -> str:
    """Return the first translation that evokes the frame, where that is not the first of all."""
    found = lexicon.translations(word.lemma, word.upos)
    if lexicon.is_authored(word.lemma) or not found or found[0].lemma in verbs:
        return ""
    return next(
        (target.key or f"{target.lemma}/{target.pos}" for target in found if target.lemma in verbs), ""
    )
