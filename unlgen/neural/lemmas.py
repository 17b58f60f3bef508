"""Find a word's lemma from its form and its tags."""

from __future__ import annotations

from dataclasses import dataclass

from unlgen.neural.pieces import plain

LONGEST_ENDING = 5


@dataclass(frozen=True)
class Lemmas:
    """A table of irregular forms, then edits chosen by the word's ending and checked in a dictionary."""

    irregular: dict[str, str]
    """From "kind form" to the lemma. A kind is a word's two tags."""
    edits: dict[str, list[tuple[int, str]]]
    """From "kind ending" to how many letters to cut and what to add, likeliest first."""
    cased: list[str]
    """The kinds whose lemmas keep their capitals."""
    dictionary: dict[str, frozenset[str]]
    """The known lemmas of each part of speech."""

    def find(self, form: str, upos: str, xpos: str) -> str:
        kind, form = f"{upos}/{xpos}", plain(form)
        lower = form.lower()
        if lemma := self.irregular.get(f"{kind} {form}") or self.irregular.get(f"{kind} {lower}"):
            return lemma
        prefix, hyphen, last = form.rpartition("-")
        if prefix and last.isalpha() and upos == "VERB":
            return prefix.lower() + hyphen + self.find(last, upos, xpos)
        base = form if kind in self.cased else lower
        known, guess = self.dictionary.get(upos, ()), ""
        for length in range(min(LONGEST_ENDING, len(lower)), -1, -1):
            for cut, added in self.edits.get(f"{kind} {lower[len(lower) - length :]}", ()):
                if cut < len(base):
                    lemma = base[: len(base) - cut] + added
                    if not known or lemma in known:
                        return lemma
                    guess = guess or lemma
        if not guess or (self._is_word(lower) and not self._is_word(guess.lower())):
            return base
        return guess

    def _is_word(self, spelling: str) -> bool:
        return any(spelling in lemmas for lemmas in self.dictionary.values())
