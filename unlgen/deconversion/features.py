"""What each choice goes by. A feature is a short text that names a row of weights."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from unlgen.matching import Value
from unlgen.words.entries import Link, Sentence, WordEntry
from unlgen.words.traits import Traits

OBJECT = "objVN"
"""The group of a noun phrase that is the object of a verb or an adjective."""

_SIZES = "0123445556666777777"
"""The class of each number of words. Any more are 8."""
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_GRAMMAR = frozenset("def indef pl not ordinal interrogative imperative vocative although".split())


class Profile(NamedTuple):
    """A word, as the choices see it."""

    lemma: str
    pos: str
    kind: str
    sense: str
    state: str
    """Its part of speech and its grammar."""
    holds: str
    """The relations of its dependents."""
    size: str
    words: int


Profiles = Mapping[WordEntry, Profile]


def profiles(sentence: Sentence) -> dict[WordEntry, Profile]:
    """Return the profile of each content word. The sentence's links must be listed from the top down."""
    found: dict[WordEntry, Profile] = {}
    for link in reversed(sentence.links):
        word = link.dependent
        is_content = word.position <= len(sentence.tokens) or word.pos in ("VERB", "PRON")
        if word.link is link and is_content:
            found[word] = profile(word, found)
    return found


def profile(word: WordEntry, below: Profiles) -> Profile:
    traits, words, holds = word.traits, 1, ""
    if word.links:
        for link in word.links:
            if link.dependent.link is link and link.dependent in below:
                words += below[link.dependent].words
        holds = " ".join(sorted({role(link.traits) for link in word.links}))
    get = traits.lexeme.values.get
    pos, state = _state(traits.grammar)
    size = _SIZES[words] if words < len(_SIZES) else "8"
    return Profile(get("lemma"), pos, get("kind"), get("sense", ""), state, holds, size, words)  # type: ignore[arg-type]


@lru_cache(8192)
def _state(grammar: Traits) -> tuple[str, str]:
    get = grammar.values.get
    marks = sorted(_GRAMMAR.intersection(get("attributes", ())))
    flags = [name for name in ("finite", "passive", "copula", "predicate") if name in grammar.values]
    return str(get("pos")), "+".join([str(get("pos")), *marks, *flags])


@lru_cache(8192)
def role(link: Traits) -> str:
    """Return a link's relation, with what else sets it apart: that it is inverse, shared or a subject."""
    get = link.values.get
    name = "SUBJ" if get("function") == "SUBJ" else get("relation", get("function"))
    return f"{name}{'<' if get('inverse') else '_' if get('gap') else '~' if get('shared') else ''}"


def group(link: Link, words: Profiles) -> str:
    """Return the name of the outcomes that a link chooses among: its relation and the kinds of its ends."""
    return _group(link.traits, words[link.head].pos, words[link.dependent].state)


@lru_cache(8192)
def _group(link: Traits, head: str, state: str) -> str:
    pos, *grammar = state.split("+")
    kind = "N" if pos in _NOMINAL else "A" if pos != "VERB" else "S" if "finite" in grammar else "V"
    return f"{_relation(link)}{'N' if head in _NOMINAL else 'V'}{kind}"


def _relation(link: Traits) -> str:
    return f"{link.values.get('relation')}{'<' if 'inverse' in link.values else ''}"


@lru_cache(8192)
def _setting(link: Traits) -> str:
    get = link.values.get
    enclosed = [name for name in sorted(get("marks", ())) if name in ("double_quote", "parenthesis", "topic")]
    return "+".join([*[name for name in ("scope", "outside") if get(name)], *enclosed])


@lru_cache(8192)
def _placed(link: Traits) -> str:
    get = link.values.get
    return f"{get('function')} {_relation(link)} {get('preposition', '')}"


@lru_cache(8192)
def _governed(governs: Value, relation: str) -> tuple[str, ...]:
    return tuple([x.partition("=")[2] for x in str(governs).split() if x.startswith(f"{relation}=")])


def governed(head: WordEntry, group: str) -> tuple[str, ...]:
    """Return the prepositions that a word's frame gives for the relation of a group."""
    return _governed(head.traits.lexeme.values.get("governs", ""), group[:-2])


def of_phrase(link: Link, words: Profiles) -> list[str]:
    """For where a dependent stands, its preposition and the form of its verb."""
    name = group(link, words)
    lemma, pos, kind, sense, state, holds, size, _ = words[link.dependent]
    its_lemma, its_pos, its_kind, its_sense, its_state, its_holds, _, _ = words[link.head]
    both = f"{name} {its_pos} {pos}"
    prepositions = ",".join(governed(link.head, name)[:2])
    is_transitive = "V-SUBJ-OBJ" in link.head.traits.lexeme.values.get("frames", "")
    return [
        f"a{name} {its_pos} {state} {_setting(link.traits)}",
        f"b{name} {lemma}",
        f"c{name} {its_pos} {lemma} {state}",
        f"d{name} {its_lemma}",
        f"e{name} {its_lemma} {lemma}",
        f"f{name} {its_lemma} {kind}",
        f"g{name} {its_lemma} {state}",
        f"h{both} {its_kind} {kind}",
        f"i{name} {its_pos} {prepositions} {is_transitive}",
        f"j{both} {size} {link.head.link.function}",
        f"k{both} {holds}",
        f"l{name} {its_state} {its_holds} {pos}",
        f"m{name} {lemma} {sense}",
        f"n{name} {its_lemma} {its_sense}",
        f"o{name} {lemma} {holds}",
        f"p{name} {its_state} {state} {kind}",
        f"r{name} {sense}",
        f"s{both} {its_sense}",
        f"t{both} {role(link.head.link.traits)} {size > '1'}",
        f"q{name} {its_lemma} {its_holds}",
    ]


def of_order(link: Link, words: Profiles) -> list[str]:
    """For a dependent's place among those on the same side of its head."""
    placed = _placed(link.traits)
    lemma, pos, kind, _, state, holds, size, _ = words[link.dependent]
    head = words[link.head]
    return [
        f"a{placed} {head.pos} {pos}",
        f"b{link.function} {head.pos} {pos} {size}",
        f"c{placed} {lemma}",
        f"d{placed} {state} {_setting(link.traits)}",
        f"e{placed} {kind} {head.pos}",
        f"f{placed} {head.lemma}",
        f"g{link.function} {lemma} {head.lemma}",
        f"h{placed} {size}",
        f"i{link.function} {pos} {holds}",
    ]


def kind_of_joint(
    head: WordEntry, left: Link | None, right: Link | None, is_open: bool, words: Profiles
) -> str:
    """The one feature that is enough where the answer is nearly always the same."""
    before, after = words[left.dependent if left else head], words[right.dependent if right else head]
    first, second = _placed(left.traits) if left else "", _placed(right.traits) if right else ""
    return f"j{first}>{second} {before.pos} {after.pos}{',' if is_open else ''}"


def of_joint(
    head: WordEntry, left: Link | None, right: Link | None, is_open: bool, words: Profiles
) -> list[str]:
    """For the punctuation between two neighbours, of which None is the head itself.

    `is_open` says that the left one ends in a phrase that a comma began.
    """
    before, after = words[left.dependent if left else head], words[right.dependent if right else head]
    first, second = _placed(left.traits) if left else "", _placed(right.traits) if right else ""
    functions = f"{left.function if left else ''}>{right.function if right else ''}"
    return [
        kind_of_joint(head, left, right, is_open, words),
        f"a{first}>{second}",
        f"b{functions} {is_open} {words[head].pos}",
        f"c{first} {before.lemma}>{functions}",
        f"d{second} {after.lemma}<{functions}",
        f"e{first} {before.pos} {before.size} {_setting(left.traits) if left else ''}>{functions}",
        f"f{second} {after.state} {after.size} {_setting(right.traits) if right else ''}",
        f"g{second} {before.state} {before.kind} {after.pos}",
        f"h{second} {after.holds} {head.link.function}",
        f"i{functions} {before.state} {before.size} {after.state} {head.link.function}",
    ]
