"""Choose among each word's translations by the words that it is linked to, alike in all languages."""

from __future__ import annotations

from unlgen.lexicon.associations import Candidate, best_fit, prior, supersense
from unlgen.lexicon.bilingual import PREFERRED, Bilingual
from unlgen.lexicon.glosser import OPEN_CLASSES
from unlgen.support.memo import bounded_cache
from unlgen.words import edits
from unlgen.words.entries import MARKING, Sentence, WordEntry

_MOST_CANDIDATES = 4
_REMEMBERED_WORDS = 1 << 15


class TranslationChooser:
    def __init__(self, bilingual: Bilingual) -> None:
        self._bilingual = bilingual
        self._candidates = bounded_cache(_REMEMBERED_WORDS)(self._look_up)

    def choose(self, sentence: Sentence) -> None:
        """A translation that a parser or a rule has chosen stands."""
        options = {word: found for word in sentence.entries if (found := self._options(word))}
        for word, candidates in options.items():
            if len(candidates) > 1:
                linked = (word.link.head, *(link.dependent for link in word.links))
                best = best_fit(candidates, [options[other] for other in linked if other in options])
                if best is not candidates[0]:
                    edits.set_features(sentence, word, (("sense", PREFERRED + best.lemma),))

    def _options(self, word: WordEntry) -> tuple[Candidate, ...]:
        pos, sense = word.features.get("pos"), word.traits.lexeme.sense
        if not sense or pos not in OPEN_CLASSES or word.link.function in MARKING:
            return ()
        if "sense" in word.features:
            return (Candidate(sense.headword.lower(), supersense(sense.key), 0),)
        return self._candidates(word.lemma.lower(), pos)

    def _look_up(self, lemma: str, pos: str) -> tuple[Candidate, ...]:
        """Return the translations that a file lists, or else a generated one for each field of meaning."""
        authored = len(self._bilingual.authored.get(pos, {}).get(lemma, ()))
        found: dict[str, Candidate] = {}
        for target in self._bilingual.targets(lemma, pos)[: authored or _MOST_CANDIDATES]:
            sense = self._bilingual.english.choose(target.lemma, target.pos, key=target.key)
            word, field = target.lemma.lower(), supersense(sense.key if sense else "")
            found.setdefault(word if authored else field, Candidate(word, field, prior(len(found))))
        return tuple(found.values())
