"""Turn one sentence's phrases into tokens for the rules, with heads, senses and roles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from unlgen.languages.ko import knowledge, senses
from unlgen.languages.ko.features import LabellerInput
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.labeller import NO_FRAME, KoreanLabeller
from unlgen.languages.ko.morphology import Eojeol, Tree
from unlgen.languages.ko.phrases import KoreanPhrase
from unlgen.languages.ko.trees import from_the_top
from unlgen.parse import Argument, Predicate, Token

_FUNCTION_LABELS = ("aux", "case", "cc", "cop", "fixed", "mark", "punct")
_INNER_LABELS = {"NUM": "nummod", "PUNCT": "punct", "ADV": "advmod"}


def link(phrases: Sequence[KoreanPhrase], words: Sequence[Eojeol], tree: Tree) -> None:
    """Give each phrase the link of its highest word, so that they form a tree."""
    (heads, labels), owners = tree, {place: phrase for phrase in phrases for place in phrase.places}
    for phrase in phrases:
        # This stands only if it shares a written word with the next phrase.
        phrase.parent, phrase.head.label = owners[phrase.start], "dep"
    for phrase, top in {owners[place]: place for place in reversed(from_the_top(words, heads))}.items():
        # A treebank's function word may be a content word here, such as 전 "before".
        is_content = not phrase.is_mark and labels[top].startswith(_FUNCTION_LABELS)
        phrase.head.label = "dep" if is_content else labels[top]
        phrase.parent, phrase.head.probabilities = owners.get(heads[top] - 1), words[top].probabilities


def label(
    phrases: Sequence[KoreanPhrase], view: LabellerInput, labeller: KoreanLabeller, lexicon: KoreanLexicon
) -> Iterator[Predicate]:
    """Give each predicate its sense and each argument its role. Authored ones come first."""
    owners = {view.numbers[x]: phrase for phrase in phrases for x in phrase.places if x in view.numbers}
    starts = {word.span[0]: number for number, word in enumerate(view.words)}
    for phrase in phrases:
        word, verb = phrase.head, starts.get(phrase.words[0].span[0]) if phrase.words[0].span else None
        if word.upos not in ("VERB", "ADJ") or verb is None:
            continue
        lemma, (reading, given) = view.looks[verb].lemma, senses.apply(phrase, phrases, lexicon)
        sense = labeller.sense(view, verb, reading.frame if reading else NO_FRAME)
        if not reading and word.upos == "ADJ" and sense.frame == NO_FRAME:
            continue
        word.frame = sense.frame
        word.sense = word.sense or _translation(word, labeller.verbs.get(sense.frame, ()), lexicon)
        ranges = labeller.spans(view, verb, sense)
        found = dict(zip(ranges, labeller.roles(view, verb, sense, ranges), strict=True)) if ranges else {}
        for noun, role in given.items():
            if own := [view.numbers[x] for x in noun.places if x in view.numbers]:
                first = view.first_of(own[0], verb)
                found = {(a, b): x for (a, b), x in found.items() if b < first or a > own[-1]}
                found[first, own[-1]] = role, labeller.core_type(sense.frame, role)
        arguments = []
        for (first, last), (role, core_type) in sorted(found.items()):
            for other in map(owners.__getitem__, range(first, last + 1)):
                if other.parent is phrase or (phrase.parent is other and phrase.is_relative):
                    (other if other.parent is phrase else phrase).head.role = role
            arguments.append(Argument(role, core_type, (view.words[first].span[0], view.words[last].span[1])))
        unit = f"{lemma if view.looks[verb].kind == 'verb' else word.lemma}.{word.upos[0].lower()}"
        yield Predicate(unit, sense.frame, view.words[verb].span, arguments)


def tokens(phrases: Sequence[KoreanPhrase], text: str, offset: int) -> list[Token]:
    """Return the tokens in the order of the text. Their numbers begin after `offset`."""
    links: list[tuple[Token, Token | None]] = []
    for phrase in phrases:
        for word, following in pairwise(phrase.words):
            word.label = _INNER_LABELS.get(word.upos, "compound")
            links.append((word, phrase.head if following.upos == "PUNCT" else following))
        links.append((phrase.head, phrase.parent.head if phrase.parent else None))
        links += [(marker, phrase.head) for marker in phrase.markers]
    links.sort(key=lambda link: link[0].span[0] if link[0].span else 0)
    numbers = {id(token): number for number, (token, _) in enumerate(links, offset + 1)}
    reached = 0
    for token, governor in links:
        token.head = numbers[id(governor)] if governor else 0
        start, end = token.span or (0, 0)
        form = text[max(start, reached) : end].lstrip()
        # An ending that lies wholly inside the syllable before has no span, and a hyphen in its form.
        token.span = (end - len(form), end) if form else None
        token.form = knowledge.composed(form) or f"-{token.lemma}"
        reached = max(reached, end)
    return [token for token, _ in links]


def _translation(word: Token, verbs: Sequence[str], lexicon: KoreanLexicon) -> str:
    """Return the first translation that evokes the frame, where that is not the first of all."""
    found = lexicon.translations(word.lemma, word.upos)
    if lexicon.is_authored(word.lemma) or not found or found[0].lemma in verbs:
        return ""
    return next((x.key or f"{x.lemma}/{x.pos}" for x in found if x.lemma in verbs), "")
