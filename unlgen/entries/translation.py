"""Choose among each word's translations by the words around it, alike in all languages."""

from __future__ import annotations

from math import log

from unlgen.lexicon.associations import Candidate, best_fit, likeness
from unlgen.lexicon.bilingual import PREFERRED, Bilingual
from unlgen.lexicon.glosser import OPEN_CLASSES
from unlgen.support.memo import bounded_cache
from unlgen.words import edits
from unlgen.words.entries import MARKING, Sentence, WordEntry

_MOST_CANDIDATES, _REACH = 4, 12
_RANK_COST, _HOMOGRAPH_RANK_COST, _UNLISTED_COST = 2.0, 0.8, 1.0
"""A later translation is less likely. A file's order says less where it lists words that are unrelated."""
_RELATED = 0.2
_REMEMBERED_WORDS = 1 << 15


class TranslationChooser:
    def __init__(self, bilingual: Bilingual) -> None:
        self._bilingual = bilingual
        self._candidates = bounded_cache(_REMEMBERED_WORDS)(self._look_up)
        self._settled = bounded_cache(_REMEMBERED_WORDS)(Candidate.of)

    def choose(self, sentence: Sentence) -> None:
        """A translation that a parser or a rule has chosen stands."""
        options = {word: found for word in sentence.entries if (found := self._options(word, sentence))}
        topics = [candidates[0].topic for candidates in options.values()]
        for n, (word, candidates) in enumerate(options.items()):
            if len(candidates) > 1:
                linked = (word.link.head, *(link.dependent for link in word.links))
                nearby = topics[max(n - _REACH, 0) : n] + topics[n + 1 : n + _REACH]
                others = [options[other] for other in linked if other in options]
                best = best_fit(candidates, others, nearby, is_agent=_is_agent(word))
                if best is not candidates[0]:
                    edits.set_features(sentence, word, (("sense", PREFERRED + best.lemma),))

    def _options(self, word: WordEntry, sentence: Sentence) -> tuple[Candidate, ...]:
        pos, lexeme, lemma = word.pos, word.traits.lexeme, word.lemma.lower()
        if not lexeme.sense or pos not in OPEN_CLASSES or word.link.function in MARKING:
            return ()
        if "sense" in lexeme.values:
            return (self._settled(lexeme.sense.headword.lower(), lexeme.sense.key),)
        return self._candidates(lemma, pos, lemma in sentence.vocabulary.lexicon.retranslated)

    def _look_up(self, lemma: str, pos: str, is_users: bool) -> tuple[Candidate, ...]:
        """Return the translations that a file lists, and the generated ones that mean something else."""
        listed = len(self._bilingual.authored.get(pos, {}).get(lemma, ()))
        found: dict[str, Candidate] = {}
        for rank, target in enumerate(self._bilingual.targets(lemma, pos)[: listed + _MOST_CANDIDATES]):
            sense = self._bilingual.english.choose(target.lemma, target.pos, key=target.key)
            new = Candidate.of(target.lemma.lower(), sense.key if sense else "")
            is_same_field = any(x.supersense == new.supersense for x in found.values())
            is_related = is_same_field or any(
                likeness(new.topic, [x.topic]) > _RELATED for x in found.values()
            )
            if rank < listed:
                cost = (_RANK_COST if is_related else _HOMOGRAPH_RANK_COST) * log(1 + len(found))
            elif (is_users and found) or is_same_field:
                continue
            else:
                cost = _RANK_COST * log(1 + len(found)) + _UNLISTED_COST * bool(listed)
            found.setdefault(new.lemma, new._replace(prior=-cost))
        return tuple(found.values())


def _is_agent(word: WordEntry) -> bool:
    verb = word.link.head
    return word.link.function == "SUBJ" and any(x.function == "OBJ" for x in verb.links)
