"""One language's generated tables and authored words, behind one interface."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, cached_property, partial
from itertools import chain
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING, Any

import msgspec

from unlgen.lexicon.attachment import attach
from unlgen.lexicon.authored import Word, amended
from unlgen.lexicon.bilingual import PIVOT, Bilingual, is_latin
from unlgen.lexicon.choice import differs_in_case, is_ambiguous, likeliest, name_entry
from unlgen.lexicon.entry import LexicalEntry
from unlgen.lexicon.glosser import Glosser
from unlgen.lexicon.morphology import Morphology, Reading
from unlgen.lexicon.sense import Multiword, Sense
from unlgen.lexicon.store import SENSE_TABLES, Store
from unlgen.lexicon.terms import OwnWord, Terms
from unlgen.lexicon.transliteration import Transliterator
from unlgen.support import noncommercial
from unlgen.support.cache import cached
from unlgen.support.memo import bounded_cache
from unlgen.support.resources import LEXICONS
from unlgen.support.spelling import unaccented

if TYPE_CHECKING:
    from unlgen.lexicon.numbers import NumberReader

CACHED_WORDS = 16_384
_CACHED_FEW = 4096
_NO_CLASSES: frozenset[str] = frozenset()


class Lexicon:
    """The words of a language. `overlays` are YAML files whose `words` and `classes` add to them.

    `folder` and `files` hold the words of a language that is not built in: see `Language.load_lexicon`.
    Parts of speech are those of Universal Dependencies. Lemmas hold spaces; case matters only in names.
    """

    def __init__(
        self,
        lang: str,
        overlays: Sequence[Path] = (),
        folder: Path | None = None,
        files: Sequence[Path] | None = None,
        transliterate: Callable[[str], str] | None = None,
        glossed: bool = False,
        borrows: bool = False,
    ) -> None:
        self._arguments = lang, overlays, folder, files, transliterate, glossed, borrows
        self.lang = lang
        self.overlays = tuple(overlays)
        folder = folder or LEXICONS / lang
        self.tables = folder / "tables"
        self._store = Store(self.tables)
        if files is None:
            # The tokenizer's file lies among ours, in a format of its own.
            files = sorted(path for path in folder.glob("*.yaml") if path.stem != "tokens")
        self._authored_files = (*files, *self.overlays)
        self._authored = cached(f"lexicon-{lang}", self._authored_files, partial(self._compile, glossed))
        self.notes: Sequence[str] = self._authored["notes"]
        """What the user's files hold that has no effect, or seems mistyped."""
        self.weights: Mapping[str, float] = self._authored["weights"]
        self.names = Transliterator(spelling := self._authored["transliteration"])
        if glossed or spelling["letters"]:
            transliterate = partial(self.names.transliterate, transliterate)
        self.bilingual: Bilingual | None = None
        self.glosser: Glosser | None = None
        """The same as `bilingual`, for a language whose function words are translated too."""
        if glossed:
            self.bilingual = self.glosser = Glosser(
                self._authored["english"],
                [self.tables],
                _pivot,
                transliterate,
                self._authored["word_formation"],
            )
        elif lang != PIVOT:
            tables = filter(None, [noncommercial.find(lang), self.tables])
            self.bilingual = Bilingual(self._authored["english"], tables, _pivot, transliterate)
        self.borrower = self.bilingual if glossed or borrows else None
        """The same as `bilingual`, for a language whose words the English rules see by their glosses."""
        self._verb_entries = bounded_cache(_CACHED_FEW)(self._read_verb)
        self.senses = bounded_cache(CACHED_WORDS)(self._senses)
        self.multiwords = bounded_cache(_CACHED_FEW)(self._multiwords)
        self.lemmatize = bounded_cache(CACHED_WORDS)(self._lemmatize)
        self.tags = bounded_cache(CACHED_WORDS)(self._tags)

    def __reduce__(self) -> tuple[type[Lexicon], tuple[object, ...]]:
        return Lexicon, self._arguments

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that the lexicon is built from."""
        return (*sorted(self.tables.glob("*.tsv")), *self._authored_files)

    @property
    def known_classes(self) -> Set[str]:
        return frozenset(self._authored["classes"]).union(
            self.borrower.english.known_classes if self.borrower else ()
        )

    @cached_property
    def multiword_starts(self) -> Set[str]:
        return frozenset([*self._store.table("multiwords"), *self._authored_phrases])

    @cached_property
    def authored_lemmas(self) -> Mapping[str, Sequence[str]]:
        """The lemmas that the files translate or define, for each part of speech. A parser must know them."""
        lemmas = defaultdict(list, {pos: list(words) for pos, words in self._authored["english"].items()})
        for lemma in self._authored["index"]:
            for pos in {word.get("pos", "NOUN") for word in self._words(lemma)}:
                lemmas[pos].append(lemma)
        return lemmas

    @cached_property
    def retranslated(self) -> Set[str]:
        """The lemmas that the user's files translate. No parser's choice overrules them."""
        return frozenset(self._authored["retranslated"])

    @cached_property
    def own_words(self) -> list[OwnWord]:
        """The entries of the user's files."""
        return msgspec.convert(self._authored["own"], list[OwnWord])

    @cached_property
    def terms(self) -> Terms:
        """The user's words. One with no part of speech has those of the tables, or is a noun."""
        terms = (
            (word.lemma, pos)
            for word in self.own_words
            if word.is_term
            for pos in (
                [word.pos] if word.pos else [*filter(None, self.parts_of_speech(word.lemma))] or ["NOUN"]
            )
        )
        return Terms(terms, bounded_cache(CACHED_WORDS)(self._lemmas))

    @cached_property
    def _own_lemmas(self) -> Set[str]:
        return {word.lemma.lower() for word in self.own_words}

    def _lemmas(self, form: str, pos: str) -> list[str]:
        """The likeliest is not enough: "supplies" and "glasses" are lemmas as well as plurals."""
        others = (reading.lemma for reading in self.readings(form) if reading.pos == pos)
        return list(dict.fromkeys([self.lemmatize(form, pos), *others]))

    @cached_property
    def decided_headwords(self) -> Set[str]:
        """The headwords, in lower case, of the words whose UW the user's entries decide."""
        lemmas = {word.lemma.lower() for word in self.own_words if word.decides_sense}
        return lemmas | {word.get("headword", "").lower() for lemma in lemmas for word in self._words(lemma)}

    @property
    def stand_ins(self) -> Mapping[str, Sequence[str]]:
        """For each part of speech, a plain word that a parser cannot mistake, and any plural of it."""
        stand_ins: Mapping[str, Sequence[str]] = self._authored["stand_ins"]
        return stand_ins

    def is_stored(self, lemma: str) -> bool:
        """Whether the generated tables have a lemma."""
        return any(self._store.table(name).get(lemma.lower()) for name in SENSE_TABLES.values())

    def kinds(self, lemma: str, pos: str) -> frozenset[str]:
        """Return the hypernyms and coarse classes of a word's likeliest sense."""
        sense = self.choose(lemma, pos)
        return sense.is_a if sense else _NO_CLASSES

    def classes(self, lemma: str) -> frozenset[str]:
        """Return the authored classes that list `lemma`."""
        return self._classes.get(lemma.lower(), _NO_CLASSES)

    def knows(self, lemma: str) -> bool:
        lemma = lemma.lower()
        return (
            lemma in self._classes
            or bool(self.parts_of_speech(lemma))
            or any(reading.lemma.lower() == lemma for reading in self.readings(lemma))
        )

    def is_untranslated(self, headword: str) -> bool:
        return self.bilingual is not None and not is_latin(headword)

    def knows_hypernym(self, name: str) -> bool:
        """Tell whether `name` is in the `is_a` of any sense."""
        if self.bilingual and self.bilingual.english.knows_hypernym(name):
            return True
        authored = (word.get("is_a", ()) for word in self._authored["words"])
        return bool(self._store.hypernym(name)) or any(name in names for names in authored)

    def lemmas(self, pos: str) -> Iterable[str]:
        """Yield every lemma of the generated table for `pos`."""
        return self._store.table(SENSE_TABLES[pos])

    def entries(self, lemma: str, pos: str, key: str = "") -> Iterable[LexicalEntry]:
        """Return the stored senses, most frequent first, or only the one with `key` and any authored one."""
        lower = lemma.lower()
        if self.bilingual:
            translated = self.bilingual.entries(lemma, pos)
            return amended(translated, self._words(lower), lemma, pos, self.bilingual.english._store)
        entries = self._store.entries(lower, pos, key)
        if pos != "PROPN" and (plain := unaccented(lower)) != lower:
            # WordNet has "cafe" for "café", which keeps its own spelling.
            entries = (entry._replace(headword=lower) for entry in self._store.entries(plain, pos, key))
        return amended(entries, self._words(lower), lemma, pos, self._store)

    def parts_of_speech(self, lemma: str) -> list[str]:
        """Return those that the tables or authored words give a lemma. "" stands for any."""
        lemma = lemma.lower()
        stored = [
            pos for pos, name in SENSE_TABLES.items() if pos != "PROPN" and self._store.table(name).get(lemma)
        ]
        stored += [pos for pos, _ in self.bilingual.translations(lemma)] if self.bilingual else []
        authored = [word.get("pos", "") for word in self._words(lemma) if "sense" not in word]
        return list(dict.fromkeys(stored + authored))

    def gloss(self, entry: LexicalEntry) -> str:
        if self.bilingual:
            return self.bilingual.english.gloss(entry)
        return "".join(self._store.table("glosses").get(entry.synset))

    def readings(self, form: str) -> list[Reading]:
        """Return each lemma and tag that `form` is known to have, likeliest first."""
        return self.morphology.readings(form)

    def guess_tag(self, form: str) -> tuple[str, str]:
        """Return the likeliest universal and language-specific tags of a word out of context."""
        return self.tags(form)[0]

    def number(self, words: str) -> str | None:
        """Return a cardinal or ordinal number in plain digits, or None if `words` are not one."""
        return self.numbers.read(words) or (self.glosser.number(words) if self.glosser else None)

    def names_part(self, form: str) -> bool:
        """Tell whether a word is an ordinal or a denominator, whatever it is tagged as."""
        form, table = form.lower(), self._authored["numbers"]
        return form in table["ordinals"] or form in table["denominators"]

    def attachment(self, verb: str, noun: str, preposition: str, object_is_a: Set[str] = _NO_CLASSES) -> str:
        """Tell where the phrase of "verb noun preposition object" belongs: "verb", "noun" or "" if unsure."""
        preposition = preposition.lower()
        verb_sense = self.choose(verb, "VERB", frame="V-SUBJ-OBJ") or Sense("", verb, "VERB", verb)
        noun_sense = self.choose(noun, "NOUN") or Sense("", noun, "NOUN", noun)
        if "time" in object_is_a:
            says_when = "when-preposition" in self.classes(preposition)
            return "verb" if says_when and noun_sense.is_a.isdisjoint(("event", "time")) else ""
        return attach(self._store.table("attachments"), verb_sense, noun_sense, preposition)

    def _read_verb(self, lemma: str) -> tuple[LexicalEntry, ...]:
        return tuple(self.entries(lemma, "VERB"))

    def _senses(self, lemma: str, pos: str) -> tuple[Sense, ...]:
        """Return the senses of a lemma, most frequent first."""
        return tuple(entry.use() for entry in self.entries(lemma, pos))

    def choose(
        self,
        lemma: str,
        pos: str,
        *,
        key: str = "",
        frame: str = "",
        animate_subject: bool | None = None,
        preposition: str = "",
        deliberate: bool = False,
    ) -> Sense | None:
        """Return the sense of one use: a model's `key` if it can be right, else the likeliest that fits.

        `frame` is the active one, also for a passive verb. A `deliberate` use is of the type "do".
        """
        if self.bilingual:
            # An entry under `words` overrides the translation, or stands in for it.
            is_authored = any(word.get("pos", pos) == pos for word in self._words(lemma.lower()))
            if not is_authored:
                return self.bilingual.choose(lemma, pos, key, frame=frame, animate_subject=animate_subject)
            entry = next(iter(self.entries(lemma, pos)), None)
        elif (
            pos in ("NOUN", "PROPN")
            and is_ambiguous(lemma, self.classes)
            and lemma.lower() not in self._counted
        ):
            # The user's entry holds, though the stored senses do not.
            own = self._words(lemma.lower()) if lemma.lower() in self._own_lemmas else []
            unstored = (x for x in self.entries(lemma, pos) if not x.key)
            entry = next(chain(unstored, amended((), own, lemma, pos, self._store)), None)
        elif pos == "PROPN":
            entry = name_entry(lemma, key, self._words(lemma.lower()), self._store, self.classes)
        else:
            key = "" if lemma.lower() in self._counted else key
            entry = next(iter(self.entries(lemma, pos, key)), None) if key else None
            if entry and pos == "NOUN" and differs_in_case(lemma, entry):
                entry = None
            if entry is None or not entry.key or not entry.valency.takes(frame):
                # A verb is asked about again for each of its frames.
                entries = self._verb_entries(lemma) if pos == "VERB" else self.entries(lemma, pos)
                entry = likeliest(entries, lemma, pos, entry, frame, animate_subject, preposition)
        return entry.use(frame, animate_subject, preposition, deliberate) if entry else None

    def _multiwords(self, first: str) -> tuple[Multiword, ...]:
        """Return the phrasal verbs and fixed expressions that start with a lemma or form, longest first."""
        first = first.lower()
        rows = [cell.split("|") for cell in self._store.table("multiwords").get(first)]
        found = {(lemma, pos): kind for lemma, pos, kind in rows}
        particles = self._authored["classes"].get("verb-particle", ())
        for lemma in self._authored_phrases.get(first, ()):
            for pos in (word.get("pos", "") for word in self._words(lemma) if "sense" not in word):
                is_phrasal = pos == "VERB" and lemma.partition(" ")[2] in particles
                found.setdefault((lemma, pos), "particle" if is_phrasal else "idiom")
        phrases = (Multiword(lemma, tuple(lemma.split()), pos, kind) for (lemma, pos), kind in found.items())
        return tuple(sorted(phrases, key=lambda phrase: -len(phrase.words)))

    def _lemmatize(self, form: str, pos: str, xpos: str = "") -> str:
        """Return the lemma of a word. A language-specific tag, if there is one, settles doubtful cases."""
        return self.morphology.lemmatize(form, pos, xpos)

    def _tags(self, form: str) -> tuple[tuple[str, str], ...]:
        """Return every (universal, language-specific) tag pair of a word, likeliest first."""
        return self.morphology.tags(form)

    def _words(self, lemma: str) -> list[Word]:
        numbers = self._authored["index"].get(lemma)
        return [self._authored["words"][number] for number in numbers] if numbers else []

    def _frequency(self, lemma: str, pos: str) -> int | None:
        return next((entry.frequency for entry in self.entries(lemma, pos)), None)

    def _compile(self, glossed: bool) -> dict[str, Any]:
        from unlgen.lexicon.schema import compile_files

        files, overlays = self._authored_files, self.overlays
        proofread = files if glossed else () if self.lang == PIVOT else overlays
        return compile_files(files, overlays, self._store, proofread, _is_english)

    @cached_property
    def _counted(self) -> Set[str]:
        """The lemmas whose senses the user has ranked, so that no model chooses among them."""
        return {word.lemma.lower() for word in self.own_words if word.is_counted}

    @cached_property
    def _classes(self) -> dict[str, frozenset[str]]:
        classes: dict[str, frozenset[str]] = {}
        for name, lemmas in self._authored["classes"].items():
            for lemma in lemmas:
                classes[lemma] = classes.get(lemma, _NO_CLASSES) | {intern(name)}
        return classes

    @cached_property
    def _authored_phrases(self) -> dict[str, list[str]]:
        phrases: dict[str, list[str]] = {}
        for lemma in self._authored["index"]:
            if " " in lemma:
                phrases.setdefault(lemma.partition(" ")[0], []).append(lemma)
        return phrases

    @cached_property
    def morphology(self) -> Morphology:
        return Morphology(self._authored["morphology"], self._store.table("forms"), self._frequency)

    @cached_property
    def numbers(self) -> NumberReader:
        from unlgen.lexicon.numbers import NumberReader

        return NumberReader(self._authored["numbers"])


@cache
def _pivot() -> Lexicon:
    """Return the one English lexicon that gives all other languages their senses."""
    return Lexicon(PIVOT)


def _is_english(word: str) -> bool:
    english = _pivot()
    forms = (word, english.lemmatize(word, "NOUN"), english.lemmatize(word, "VERB"))
    return any(map(english.knows, forms)) or bool(english.number(word))
