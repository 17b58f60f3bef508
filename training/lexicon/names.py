"""Decide what a name most likely stands for, and leave out those where that would be a guess."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from training.lexicon import KNOWLEDGE
from training.lexicon.classes import Classes
from training.lexicon.corpora import PmbToken
from training.lexicon.wordnet import WordNet, WordSense

_PMB_KINDS = {"PER": "person", "GPE": "location", "GEO": "location", "ORG": "group"}
_SAFE_KINDS = frozenset({"country", "state", "national_capital", "continent", "time"})


def name_rows(
    wordnet: WordNet, classes: Classes, semcor: Iterable[tuple[str, str]], pmb: list[list[PmbToken]]
) -> dict[str, list[str]]:
    """Map a name to a sense key or a kind. "Mary *" and "* River" stand for longer names."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    given: Counter[str] = Counter()
    for name, kind in semcor:
        seen[name][kind] += 1
    for token in (token for sentence in pmb for token in sentence if token.tag in _PMB_KINDS):
        seen[token.form.replace("~", " ")][_PMB_KINDS[token.tag]] += 1
        if token.tag == "PER":
            given[token.form.partition("~")[0]] += 2
    spellings: dict[str, list[WordSense]] = defaultdict(list)
    for lemma in wordnet.lemmas("NOUN"):
        for sense in wordnet.senses(lemma, "NOUN"):
            if sense.headword != lemma:
                spellings[sense.headword].append(sense)
                if _is_someone(sense, classes) and " " in lemma:
                    given[sense.headword.split()[0]] += 1

    def is_common(word: str) -> bool:
        senses = (sense for pos in ("NOUN", "ADJ", "VERB") for sense in wordnet.senses(word.lower(), pos))
        return sum(sense.count + 1 for sense in senses if sense.headword.islower()) > 12

    rows = {}
    for name, count in given.items():
        if (
            count > 1
            and name.isalpha()
            and name.istitle()
            and (not is_common(name) or seen[name]["person"] > 1)
        ):
            rows[f"{name} *"] = "person"
            seen[name]["person"] += count / 4
    for name in sorted({*seen, *spellings}):
        if meaning := _meaning(name, spellings.get(name, []), seen[name], is_common(name), wordnet, classes):
            rows[name] = meaning
        if "%" in rows.get(name, ""):
            rows.pop(f"{name} *", None)  # "Virginia Tech" is nobody
    for kind, heads in KNOWLEDGE["name_heads"].items():
        rows |= {f"* {head.title()}": head if kind == "itself" else kind for head in heads}
    return {name: [meaning] for name, meaning in rows.items()}


def _is_someone(sense: WordSense, classes: Classes) -> bool:
    return bool(sense.synset.linked("@i")) and "animate" in classes.above(sense)


def _meaning(
    name: str,
    senses: list[WordSense],
    seen: Counter[str],
    is_common: bool,
    wordnet: WordNet,
    classes: Classes,
) -> str | None:
    """Many people share a famous person's name, so a person never gets a sense key."""
    people = [sense for sense in senses if _is_someone(sense, classes)]
    others = [sense for sense in senses if sense not in people]
    if is_common:
        # "Sun" is not Sunday, nor "President" that of the United States.
        others = [sense for sense in others if sense.position == 1 or sense.synset.linked("@i")]
        others = [sense for sense in others if "person" not in classes.above(sense)]
    safe = next((sense for sense in others[:2] if classes.above(sense) & _SAFE_KINDS), None)
    is_country = safe and "country" in classes.above(safe)
    best = others[0] if others and (others[0].count or not safe) and not is_country else safe
    as_person = seen["person"] + sum(sense.count + 0.5 for sense in people)
    as_other = seen.total() - seen["person"] + (best.count + (2 if best is safe else 0.6) if best else 0)
    if best and best.count and "time" in classes.above(best):
        return best.key
    if as_person > as_other:
        if people and people[0].count > seen["person"] and "person" not in classes.above(people[0]):
            return people[0].key
        is_attested = " " not in name and name.isalpha() and (not is_common or seen["person"] > 1)
        return "person" if is_attested or (people and not is_common) else None
    has_plain_sense = any(sense.headword.islower() for sense in wordnet.senses(name.lower(), "NOUN"))
    is_genus = best and "taxonomic_group" in classes.above(best)
    if best and not is_genus and (best.count or best is safe or name.isupper() or not has_plain_sense):
        return best.key
    return None
