"""Turn one sentence's words and tree into tokens for the rules, with senses and roles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unlgen.errors import RecordError
from unlgen.languages.ko import knowledge, phrases, senses
from unlgen.languages.ko.cues import View
from unlgen.languages.ko.labeller import NO_FRAME, Labeller
from unlgen.languages.ko.morphology import Word
from unlgen.languages.ko.phrases import Phrase
from unlgen.languages.ko.morphology import Tree
from unlgen.languages.ko.trees import FUNCTION_LABELS, depths, head_final
from unlgen.parse import Argument, Predicate, Token

_NOMINALS = ("NOUN", "PROPN", "PRON", "NUM")
_VOICES = {"passive": "Voice=Pass", "causative": "Voice=Cau", "active": ""}
_INNER_LABELS = {"NUM": "nummod", "PUNCT": "punct", "ADV": "advmod"}


class Sentence:
    def __init__(self, words: Sequence[Word], tree: Tree, text: str) -> None:
        if -1 in (found := depths(tree[0])):
            raise RecordError(f'the heads of "{words[found.index(-1)].form}" lead to no root')
        self._words, self._tree, self._text = words, head_final(words, tree), text
        self._phrases = phrases.group(words, text)
        self._owners = {place: n for n, phrase in enumerate(self._phrases) for place in phrase.places}
        self._heads = list(self._link_phrases())

    def _link_phrases(self) -> Iterator[int]:
        """Yield each phrase's head, or -1. It has the link of its highest word, so the phrases form a tree."""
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
            yield self._owners[heads[top] - 1] if heads[top] else -1

    def _owner_of(self, phrase: Phrase) -> int:
        start = phrase.head.span[0] if phrase.head.span else 0
        return self._owners[next((n for n, word in enumerate(self._words) if word.span[1] > start), 0)]

    def label(self, labeller: Labeller) -> Iterator[Predicate]:
        """Give each predicate its sense and each argument its role."""
        view = View(self._words, self._tree, labeller.clusters)
        starts = {word.span[0]: number for number, word in enumerate(view.words)}
        for number, phrase in enumerate(self._phrases):
            head = phrase.head
            verb = starts.get(phrase.words[0].span[0]) if phrase.words[0].span else None
            if head.upos in ("VERB", "ADJ") and verb is not None:
                yield from self._predicate(number, view, verb, labeller)

    def _predicate(self, number: int, view: View, verb: int, labeller: Labeller) -> Iterator[Predicate]:
        word, dependents = self._phrases[number].head, self._dependents(number)
        authored = senses.choose(word.lemma, [dependent for _, dependent in dependents])
        if authored and authored[0].frame:
            sense = labeller.sense_in(view.looks[verb].lemma, authored[0].frame)
        else:
            sense = labeller.sense(view, verb)
        given: dict[int, str] = {}
        if authored:
            reading, cases = authored
            word.sense, word.feats = reading.english, _VOICES[reading.voice]
            given = {dependents[n][0]: reading.cases[case].role for n, case in cases.items()}
            for n, case in cases.items():
                other, dependent = dependents[n]
                if not dependent.case and self._heads[other] == number:
                    dependent.word.label = "obj" if case == senses.OBJECT else "nsubj"
        elif word.upos == "ADJ" and sense.frame == NO_FRAME:
            return
        else:
            word.sense = word.sense or _translation(word, labeller.verbs.get(sense.frame, ()))
        word.frame = sense.frame
        ranges = labeller.spans(view, verb, sense)
        roles = [(slot.element, slot.core_type) for slot in labeller.roles(view, verb, sense, ranges)]
        found = dict(zip(ranges, roles, strict=True))
        for other, role in given.items():
            if own := [n for n, place in enumerate(view.places) if self._owners[place] == other]:
                first = view.first_of(own[0], verb)
                found = {(a, b): x for (a, b), x in found.items() if b < first or a > own[-1]}
                found[first, own[-1]] = role, labeller.core_type(sense.frame, role)
        for (first, last), (role, _) in found.items():
            for other in {self._owners[place] for place in view.places[first : last + 1]} - {number}:
                if self._heads[other] == number:
                    self._phrases[other].head.role = role
                elif self._heads[number] == other and self._is_relative(number):
                    word.role = role
        arguments = [
            Argument(*found[first, last], (view.words[first].span[0], view.words[last].span[1]))
            for first, last in sorted(found)
        ]
        lemma = sense.lemma if view.looks[verb].kind == "verb" else word.lemma
        yield Predicate(f"{lemma}.{word.upos[0].lower()}", sense.frame, view.words[verb].span, arguments)

    def _is_relative(self, number: int) -> bool:
        markers = self._phrases[number].markers
        return bool(markers) and markers[-1].label == "mark:adnominal"

    def _dependents(self, number: int) -> list[tuple[int, senses.Dependent]]:
        head = self._heads[number]
        found = [(n, self._phrases[n].case) for n, its in enumerate(self._heads) if its == number]
        found += [(head, "")] if head >= 0 and self._is_relative(number) else []
        words = ((n, senses.Dependent(case, self._phrases[n].head)) for n, case in found)
        return [(n, dependent) for n, dependent in words if dependent.word.upos in _NOMINALS]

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
            # An ending that lies wholly inside the syllable before has no span, and a hyphen in its form.
            token.span = (max(start, reached), end) if end > max(start, reached) else None
            token.form = (
                knowledge.composed(self._text[slice(*token.span)]) if token.span else f"-{token.lemma}"
            )
            reached = max(reached, end)
        return [token for token, _ in links]


def _translation(word: Token, verbs: Sequence[str]) -> str:
    """Return the first translation that evokes the frame, where that is not the first of all."""
    found = knowledge.translations(word.lemma, word.upos)
    if knowledge.is_authored(word.lemma) or not found or found[0].lemma in verbs:
        return ""
    return next(
        (target.key or f"{target.lemma}/{target.pos}" for target in found if target.lemma in verbs), ""
    )
