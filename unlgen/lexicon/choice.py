"""Choose among the senses of an English word, and the things that a name may stand for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence, Set

from unlgen.lexicon.authored import Word, amended
from unlgen.lexicon.entry import LexicalEntry
from unlgen.lexicon.store import Store

Classes = Callable[[str], Set[str]]
"""Returns the authored classes that list a lemma."""

_LONGEST_INITIALS = 3
_UNKNOWN_KIND = "unknown"


def likeliest(
    entries: Iterable[LexicalEntry],
    lemma: str,
    pos: str,
    hint: LexicalEntry | None,
    frame: str,
    animate: bool | None,
    preposition: str,
) -> LexicalEntry | None:
    """Weigh each sense's frequency by how well it fits the use. `hint` is a model's choice."""
    best, best_score = None, 0.0
    for rank, entry in enumerate(entries, start=1):
        if not entry.key:
            return entry
        weight = entry.frequency + 1 / rank
        if weight <= best_score:
            break
        if lemma.isupper() and pos == "NOUN" and entry.headword.upper() == lemma != entry.headword:
            continue
        if entry.headword != lemma and entry.headword.lower() == lemma and not entry.frequency:
            weight /= 100  # a word in lower case is hardly a rare name or acronym
        score = weight * (entry.valency.fit(frame, animate, preposition) if pos == "VERB" else 1)
        if score > best_score:
            best, best_score = entry, score
    # WordNet's frames have gaps, so a model's sense yields only to one that does fit.
    return hint if hint and hint.key and not (best and best.valency.takes(frame)) else best


def name_entry(
    name: str, key: str, authored: Sequence[Word], store: Store, classes: Classes
) -> LexicalEntry | None:
    """Return what a name stands for, where its spelling or its first or last word leaves little doubt."""
    words = [word for word in authored if word.get("pos", "PROPN") == "PROPN"]
    title = name.title()
    spellings = [name, title] if name.islower() or name.isupper() else [name]
    if " " in name:
        first, *_, last = title.split(" ")
        spellings += [f"* {last}"] + [f"{first} *"] * ("no-given-name" not in classes(first))
    names = store.table("names")
    meaning = next((row for spelling in spellings if (row := names.get(spelling))), [""])[0]
    if key and "%" not in key:
        # A rule has given the name's kind, or has found it in doubt.
        meaning = "" if key == _UNKNOWN_KIND else key
    found: Iterable[LexicalEntry] = ()
    if "%" in meaning:
        # A model may pick among places and things, but many people share a famous person's name.
        picked = store.entries(name.lower(), "PROPN", key or meaning)
        found = [entry for entry in picked if "person" not in entry.is_a]
        found = found or store.entries(name.lower(), "PROPN", meaning)
    elif meaning:
        # A lone surname behaves like a person, but may be a firm, a town or a team.
        is_surname = meaning == "person" != key and " " not in name and not names.get(f"{title} *")
        kind = "" if is_surname else f"iof>{meaning}"
        found = [LexicalEntry("", name, "PROPN", name, kind, 0, store.hypernym(meaning))]
    if preferred := [key for word in words if "count" in word for key in word.get("sense", ())]:
        found = [e for e in store.entries(name.lower(), "PROPN") if e.key in preferred] or found
    return next(iter(amended(found, words, name, "PROPN", store)), None)


def is_ambiguous(lemma: str, classes: Classes) -> bool:
    """A letter or a short acronym stands for many things, and WordNet has few of them."""
    is_short = len(lemma) == 1 or (len(lemma) <= _LONGEST_INITIALS and lemma[-1:].isupper())
    return is_short and "acronym" not in classes(lemma)


def differs_in_case(lemma: str, entry: LexicalEntry) -> bool:
    """Models ignore capitals, but a reconstruction is not the Reconstruction, nor is a pet a PET."""
    is_name = lemma.islower() and entry.headword.istitle() and "person" not in entry.is_a
    return is_name or lemma.isupper() != entry.headword.isupper()
