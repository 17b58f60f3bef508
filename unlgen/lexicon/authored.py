"""Apply authored words to the generated senses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from unlgen.lexicon.entry import LexicalEntry, stated_type
from unlgen.lexicon.store import Store
from unlgen.lexicon.valency import Valency

Word = Mapping[str, Any]
"""A validated `schema.Word`, as plain data."""

_TYPE_FIELDS = ("verb_type", "intransitive_type", "inanimate_type")


def amended(
    entries: Iterable[LexicalEntry], words: Sequence[Word], lemma: str, pos: str, store: Store
) -> Iterable[LexicalEntry]:
    """Return the senses of a lemma with the authored `words` applied, each over the ones before it."""
    words = [word for word in words if word.get("pos", pos) == pos]
    if not words:
        return entries
    if any("count" in word for word in words):
        return sorted(
            _amend_all(entries, words, lemma, pos, store), key=lambda e: (bool(e.key), -e.frequency)
        )
    return _amend_all(entries, words, lemma, pos, store)


def _amend_all(
    entries: Iterable[LexicalEntry], words: Sequence[Word], lemma: str, pos: str, store: Store
) -> Iterable[LexicalEntry]:
    general = [word for word in words if "sense" not in word]
    restriction = next((word["restriction"] for word in reversed(general) if "restriction" in word), None)
    if restriction is not None:
        yield _amend(_new(lemma, pos, restriction, store), general, store)
    shared = [word for word in words if "sense" in word or "restriction" not in word]
    known = restriction is not None
    for entry in entries:
        known = True
        if entry.restriction != restriction:
            own = [word for word in shared if "sense" not in word or entry.key in word["sense"]]
            yield _amend(entry, own, store)
    if general and not known:
        yield _amend(_new(lemma, pos, "", store), general, store)


def _new(lemma: str, pos: str, restriction: str, store: Store) -> LexicalEntry:
    """Start an authored sense from the stored one with that restriction, else from the kind that it names."""
    if restriction:
        stored = store.entries(lemma.lower(), pos)
        if same := next((entry for entry in stored if entry.restriction == restriction), None):
            return same._replace(key="")
    is_a: frozenset[str] = frozenset()
    if pos in ("NOUN", "PROPN") and restriction.startswith(("icl>", "iof>")):
        kind = restriction.partition(",")[0].split(">")[1].lower()
        is_a = store.hypernym(kind.replace(" ", "_")) if kind != "thing" else is_a
    valency = Valency(frozenset(), "do", "do", "do") if pos == "VERB" else Valency()
    return LexicalEntry("", lemma, pos, lemma, is_a=is_a, valency=valency)


def _amend(entry: LexicalEntry, words: Sequence[Word], store: Store) -> LexicalEntry:
    key, lemma, pos, headword, restriction, frequency, is_a, valency, synset = entry
    for word in words:
        headword = word.get("headword", headword)
        restriction = word.get("restriction", restriction)
        frequency = word.get("count", frequency)
        if names := word.get("is_a"):
            is_a = _edited(is_a.union(*map(store.hypernym, names)), names)
        valency = _amend_valency(valency, word, pos)
    return LexicalEntry(key, lemma, pos, headword, restriction, frequency, is_a, valency, synset)


def _amend_valency(valency: Valency, word: Word, pos: str) -> Valency:
    changes: dict[str, Any] = {}
    if pos == "VERB":
        # Each type also sets those of the narrower uses after it.
        verb_type = stated_type(word.get("restriction", ""))
        for name in _TYPE_FIELDS:
            if verb_type := word.get(name, verb_type):
                changes[name] = verb_type
    if "frames" in word:
        changes["frames"] = _edited(valency.frames, word["frames"])
    if "control" in word:
        changes["control"] = word["control"]
    if "roles" in word:
        changes["relations"] = {**valency.relations, **word["roles"]}
    if "prepositions" in word or "transitive_prepositions" in word:
        plain, transitive = word.get("prepositions", {}), word.get("transitive_prepositions", {})
        stale = dict.fromkeys(plain, "none")
        changes["prepositions"] = _governed({**valency.prepositions, **plain})
        changes["transitive_prepositions"] = _governed(
            {**valency.transitive_prepositions, **stale, **transitive}
        )
        if "sense" in word:
            changes["typical_prepositions"] = valency.typical_prepositions.union(plain, transitive)
    return valency._replace(**changes) if changes else valency


def _edited(names: frozenset[str], edits: Sequence[str]) -> frozenset[str]:
    removed = {edit[1:] for edit in edits if edit.startswith("-")}
    return names.union(edit for edit in edits if not edit.startswith("-")) - removed


def _governed(prepositions: Mapping[str, str]) -> dict[str, str]:
    return {word: relation for word, relation in prepositions.items() if relation != "none"}
