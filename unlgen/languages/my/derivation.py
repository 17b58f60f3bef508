"""Make one word of a stem and its particle where English has one: "decide-ACT" is "decision"."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from unlgen.languages.my.sentence import MyanmarWord
from unlgen.lexicon.bilingual import Target
from unlgen.lexicon.derivatives import Derivation, derivative

_PARTICLES: dict[tuple[str, str], tuple[Derivation, str, str]] = {
    ("nominalizer", "act"): ("act", "noun", "NOUN"),
    ("noun-of-verb", "person"): ("agent", "noun", "NOUN"),
    ("subordinator", "manner"): ("manner", "adverb", "ADV"),
}
"""By a particle's class and gloss: the derivation, and the class and part of speech that it gives."""


def derive(words: Sequence[MyanmarWord], kinds: Callable[[str, str], frozenset[str]]) -> list[MyanmarWord]:
    """`kinds` returns those of an English word."""
    found: list[MyanmarWord] = []
    for word in words:
        found.append(word)
        if not (how := _PARTICLES.get((word.word_class, word.lemma))):
            continue
        derivation, kind, pos = how
        start = len(found) - 1
        while start and found[start - 1].word_class == "verb":
            start -= 1
        stems, before = found[start:-1], found[start - 1] if start else None
        english = [derivative(Target.read(x.english, x.pos).lemma, derivation) for x in stems if x.english]
        # A verb that has a marked phrase or a negator of its own is still a verb.
        is_clause = before and before.word_class in (
            "negator",
            "preverb",
            *["case"] * (derivation == "agent"),
        )
        if stems and len(english) == len(stems) and all(english) and not is_clause:
            for stem, new in zip(stems, english, strict=True):
                stem.word_class, stem.pos, stem.english, stem.word_kind = (
                    kind,
                    pos,
                    new,
                    kinds(new, pos) | {"derived"},
                )
            last, particle = stems[-1], found.pop()
            last.lemma, last.form = last.lemma + particle.form, last.form + particle.form
            last.span = last.extent = last.start, particle.end
    return found
