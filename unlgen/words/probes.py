"""Features that depend on a word's surroundings, and so are worked out when a rule asks."""

from __future__ import annotations

import re

from unlgen.matching import ABSENT, Value
from unlgen.matching.domain import Probe
from unlgen.support.memo import bounded_cache
from unlgen.words.entries import PUNCT, Link, Sentence, WordEntry

_REMEMBERED_SHAPES = 4096
_PUNCTUATION = re.compile(r"""[-.,;:!?…–—*_=~^|<>"'“”‘’()\[\]{}\\/]+""")
_CLOCK = re.compile(r"[012]?\d(:[0-5]\d){1,2}")
_INITIALS = re.compile(r"(?:[^\W\d]\.)+[^\W\d]")
_DATE = re.compile(r"\d\d?/\d\d?/\d{2,4}|\d{4}-\d\d-\d\d")


def precedes(first: WordEntry | None, second: WordEntry | None, sentence: Sentence) -> bool:
    return bool(first and second and 0 < first.position < second.position <= sentence.last_in_order)


def _side(link: Link, sentence: Sentence) -> Value:
    dependent, head, last = link.dependent.position, link.head.position, sentence.last_in_order
    if not (0 < dependent <= last and 0 < head <= last):
        return ABSENT
    return "before" if dependent < head else "after"


def _adjacent(link: Link, sentence: Sentence) -> Value:
    touching = link.dependent in (neighbour(link.head, sentence, -1), neighbour(link.head, sentence, 1))
    return "yes" if touching else "no"


def _governed(link: Link, _: Sentence) -> Value:
    sense, values = link.head.traits.lexeme.sense, link.traits.values
    if not sense:
        return ABSENT
    own = sense.prepositions.get(str(values.get("marker")))
    return own or sense.prepositions.get(str(values.get("marker_gloss")), ABSENT)


def _lexical_relation(link: Link, _: Sentence) -> Value:
    role = sense.roles.get(link.function) if (sense := link.head.traits.lexeme.sense) else None
    return role[1] if role else ABSENT


def _phrasal(link: Link, sentence: Sentence) -> Value:
    words = (link.head.lemma.lower(), link.dependent.lemma.lower())
    phrases = sentence.vocabulary.lexicon.multiwords(words[0])
    return "yes" if any(phrase.kind == "particle" and phrase.words == words for phrase in phrases) else "no"


def _attachment(link: Link, sentence: Sentence) -> Value:
    """Where the lexicon would attach the phrase of "verb object preposition noun", wherever it is now."""
    if link.head is sentence.top:
        return ABSENT
    is_object = link.head.link.function == "OBJ" and link.head.pos != "VERB"
    verb = link.head.link.head if is_object else link.head
    noun = link.head if is_object else next((x.dependent for x in verb.links if x.function == "OBJ"), None)
    if not (noun and link.marker and verb.position < noun.position and precedes(noun, link.marker, sentence)):
        return ABSENT
    kinds = frozenset(link.dependent.traits.lexeme.values.get("is_a", ()))
    return sentence.vocabulary.lexicon.attachment(verb.lemma, noun.lemma, link.marker.lemma, kinds) or ABSENT


def _form(word: WordEntry, _: Sentence) -> Value:
    return word.form.lower()


def _shape(word: WordEntry, _: Sentence) -> Value:
    return _shape_of(word.form)


@bounded_cache(_REMEMBERED_SHAPES)
def _shape_of(form: str) -> Value:
    if form.isdecimal():
        return frozenset({"digits", f"digits-{min(len(form), 5)}"})
    if _CLOCK.fullmatch(form) or _DATE.fullmatch(form):
        return "clock" if ":" in form else "date"
    if _INITIALS.fullmatch(form):
        return "initials"
    if form.isupper() and len(form) > 1:
        return "upper"
    if form[:1].isupper():
        return "capital"
    if _PUNCTUATION.fullmatch(form):
        return "punctuation"
    return "lower" if form[:1].islower() else "other"


def _first(word: WordEntry, sentence: Sentence) -> Value:
    before = neighbour(word, sentence, -1)
    return "yes" if sentence.ordered and (before is None or before.link.function == PUNCT) else "no"


def neighbour(word: WordEntry, sentence: Sentence, direction: int) -> WordEntry | None:
    """Return the word just before (-1) or just after (1), passing over tokens merged away."""
    last, passed = sentence.last_in_order, sentence.passed
    start = index = word.position - 1 + direction
    while 0 <= index < last and 0 < word.position <= last:
        if (token := sentence.tokens[index]).link.function:
            return token
        index = passed[start, direction] = passed.get((index, direction), index + direction)
    return None


PROBES: dict[str, Probe] = {
    "side": _side,
    "adjacent": _adjacent,
    "governed": _governed,
    "lexical_relation": _lexical_relation,
    "phrasal": _phrasal,
    "attachment": _attachment,
    "form": _form,
    "shape": _shape,
    "first": _first,
}
