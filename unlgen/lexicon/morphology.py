"""Find lemmas and tags for parser output that has none."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from unlgen.lexicon.table import Table

_SHORTEST_STEM = 2


class Reading(NamedTuple):
    lemma: str
    pos: str
    xpos: str


class Morphology:
    """Looks a form up among the attested and irregular ones, then undoes regular endings."""

    def __init__(
        self, knowledge: Mapping[str, Any], forms: Table, frequency: Callable[[str, str], int | None]
    ) -> None:
        """`frequency` tells how common a lemma is as a part of speech, or None if it is not one."""
        self._spellings = str.maketrans(knowledge["spellings"])
        self._inflections = knowledge["inflections"]
        self._shapes, self._doubled_stems = knowledge["shapes"], knowledge["doubled_stems"]
        self._literals, self._acronyms = knowledge["literals"], knowledge["acronyms"]
        self._plural_endings = tuple(knowledge["plural_endings"])
        self._forms = forms
        self._frequency = frequency

    def readings(self, form: str) -> list[Reading]:
        """Return what the lexicon knows `form` to be, likeliest first."""
        form = form.translate(self._spellings)
        lower = form.lower()
        cells = self._forms.get(form) + (self._forms.get(lower) if lower != form else [])
        listed = [Reading(*cell.rsplit("|", 2)) for cell in cells]
        counts = {reading: self._frequency(reading.lemma, reading.pos) for reading in self._candidates(lower)}
        regular = [reading for reading, count in counts.items() if count is not None]
        return list(dict.fromkeys(listed + sorted(regular, key=lambda reading: -(counts[reading] or 0))))

    def tags(self, form: str) -> tuple[tuple[str, str], ...]:
        tags = [(reading.pos, reading.xpos) for reading in self.readings(form)]
        shape = next((shape for shape in self._shapes if re.fullmatch(shape["pattern"], form)), None)
        guess = (shape["pos"], shape["xpos"]) if shape else ("X", "X")
        # A capital makes a name of a word too rare to have been seen.
        if not tags or (
            guess[0] == "PROPN" and not self._forms.get(form) and not self._forms.get(form.lower())
        ):
            tags.insert(0, guess)
        return tuple(dict.fromkeys(tags))

    def literal(self, form: str) -> str:
        """Return the part of speech of a token that is no word of the language, or ""."""
        return next((pos for pattern, pos in self._literals.items() if re.fullmatch(pattern, form)), "")

    def acronym(self, form: str) -> str:
        """Return a word in capitals without its plural ending, or ""."""
        match = re.fullmatch(self._acronyms, form) if self._acronyms and form[1:2].isupper() else None
        return match[1] if match else ""

    def looks_plural(self, form: str) -> bool:
        return form.endswith(self._plural_endings)

    def lemmatize(self, form: str, pos: str, xpos: str = "") -> str:
        if pos == "PROPN":
            readings = [*self.readings(form), *self._candidates(form)]
            names = (reading.lemma for reading in readings if reading[1:] == (pos, xpos))
            return next((name for name in names if form.startswith(name)), form)
        readings = [reading for reading in self.readings(form) if reading.pos != "PROPN"]
        if xpos and (tagged := [reading for reading in readings if reading.xpos == xpos]):
            return next((reading for reading in tagged if reading.pos == pos), tagged[0]).lemma
        kin = ("VERB", "AUX") if pos in ("VERB", "AUX") else (pos,)
        if found := [reading for reading in readings if reading.pos in kin]:
            return next((reading for reading in found if reading.pos == pos), found[0]).lemma
        # An unknown word loses its longest ending, if its shape or its tag says that it has one.
        lower = form.lower()
        wanted = (pos, xpos or self.tags(lower)[0][1])
        guess = next((reading for reading in self._candidates(lower) if reading[1:] == wanted), None)
        if guess and guess.lemma != lower:
            return guess.lemma
        return lower if form[1:].islower() else form

    def _candidates(self, form: str) -> Iterator[Reading]:
        for rule in self._inflections:
            for ending, replacements in rule["endings"].items():
                stem = form if ending == "-" else form.removesuffix(ending)
                if ending != "-" and (stem == form or len(stem) < _SHORTEST_STEM):
                    continue
                lemmas = [stem + replacement.strip("-") for replacement in replacements]
                if rule["doubling"] and stem[-1:] == stem[-2:-1]:
                    lemmas.append(stem[:-1])
                elif rule["doubling"] and stem in lemmas and re.fullmatch(self._doubled_stems, stem):
                    lemmas.remove(stem)
                yield from (Reading(lemma, rule["pos"], rule["xpos"]) for lemma in lemmas)
