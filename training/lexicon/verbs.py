"""Derive each verb sense's type, frames, roles and control."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from training.lexicon import KNOWLEDGE
from training.lexicon.classes import verb_file
from training.lexicon.corpora import PmbUse
from training.lexicon.prepositions import Prepositions
from training.lexicon.propbank import PropBank
from training.lexicon.verbnet import Frame, VerbClass, VerbNet
from training.lexicon.wordnet import Synset, WordNet, WordSense
from unlgen.lexicon.valency import Valency, functions

# A frame that the PMB shows for fewer of a sense's uses than this may be a slip.
USUAL_SHARE = 0.1
_FRAMES = {int(number): name for name, numbers in KNOWLEDGE["wordnet_frames"].items() for number in numbers}
_INANIMATE = frozenset(map(int, KNOWLEDGE["inanimate_frames"]))
_SOMETHING_HAPPENS = frozenset({1, 4, 23})
_NO_OBJECT = frozenset({1, 2, 4, 22, 23})
_SOMETHING_AFFECTS_SOMEBODY = 10
_STATE_FILES = frozenset({"body", "cognition", "emotion", "perception", "possession"})
_ACTION_FILES = frozenset({"communication", "competition", "consumption", "social", "cognition"})
_AGENTS = frozenset({"Agent", "Causer", "Co-Agent"})
_OPENINGS = {name: re.compile(re.sub(r"\| +", "|", text)) for name, text in KNOWLEDGE["definitions"].items()}


class Verbs:
    def __init__(
        self,
        wordnet: WordNet,
        verbnet: VerbNet,
        propbank: PropBank,
        prepositions: Prepositions,
        uses: Iterable[PmbUse],
    ) -> None:
        self._wordnet, self._verbnet, self._propbank = wordnet, verbnet, propbank
        self._prepositions = prepositions
        self._seen: dict[WordSense | None, list[PmbUse]] = defaultdict(list)
        for use in uses:
            self._seen[wordnet.named(use.sense)].append(use)

    def valency(self, sense: WordSense) -> Valency:
        frames = [frame for group in self._classes(sense) for frame in group.frames]
        # A class's frames fit its members loosely, so only its simple ones count beside WordNet's.
        names = {_FRAMES[number] for number in sense.frames}
        names.update(frame.name for frame in frames if "XCOMP" not in frame.name or frame.control)
        seen = Counter(use.frame for use in self._seen[sense])
        names.update(name for name, count in seen.items() if count >= USUAL_SHARE * seen.total())
        inanimate = sense.frames & _INANIMATE
        governed = self._prepositions.of_verb.get(sense.lemma, {})
        return Valency(
            frozenset(names),
            *self._types(sense, frames),
            subject="animate" if not inanimate else "inanimate" if inanimate == sense.frames else "",
            control=_control(sense, frames),
            thematic=_thematic(frames),
            prepositions=governed,
            cues=frozenset(_cues(sense, frames)),
        )

    def _classes(self, sense: WordSense) -> list[VerbClass]:
        """VerbNet gives no keys for some members: a verb with one sense needs none."""
        if len(self._wordnet.senses(sense.lemma, "VERB")) == 1:
            return self._verbnet.by_lemma.get(sense.lemma, [])
        return self._verbnet.by_key.get(sense.key, [])

    def _types(self, sense: WordSense, frames: list[Frame]) -> tuple[str, str, str]:
        """Return the types with an object, without one, and without one under an inanimate subject.

        WordNet gives a first guess. PropBank, VerbNet and the PMB then correct it, each over the one before.
        """
        file, stated = verb_file(sense.synset), _wordnet_type(sense.synset)
        transitive = intransitive = stated or "do"
        happens = bool(sense.frames & _SOMETHING_HAPPENS)
        if stated == "occur" and file in ("change", "stative", "motion") and sense.frames & _NO_OBJECT:
            transitive = "do"  # with an object, "become melted" is "cause to become melted"
        if file == "emotion" and _SOMETHING_AFFECTS_SOMEBODY in sense.frames:
            transitive = "do"
        elif file == "emotion" and not stated:
            transitive = intransitive = "be"
        if intransitive == "do" and happens and (file == "change" or sense.frames <= _INANIMATE):
            intransitive = "do" if file in _ACTION_FILES or file == "motion" else "occur"

        rolesets = self._propbank.by_verb.get(sense.lemma, [])
        if not stated and rolesets and not any("PAG" in roleset.tags.values() for roleset in rolesets):
            intransitive = "occur" if intransitive == "do" and file != "motion" else intransitive

        with_object = [frame.subject for frame in frames if _is_transitive(frame.name)]
        without = [frame.subject for frame in frames if not _is_transitive(frame.name)]
        if with_object and with_object[0] in ("Experiencer", "Pivot") and stated != "do":
            transitive = "be" if transitive == "do" and file != "perception" else transitive
        elif _AGENTS.intersection(with_object) and stated == "occur" and "Patient" in without:
            transitive = "do"
        if "Patient" in without and not _AGENTS.intersection(without) and stated != "be":
            intransitive = "occur"
        happens = happens or "Patient" in without or "Theme" in without

        if not sense.frames & _NO_OBJECT:
            intransitive = transitive  # somebody who only "cooks" or "cleans" has an understood object

        seen = self._seen[sense]
        if transitive == intransitive and (overall := _attested(transitive, seen)) != "occur":
            transitive = intransitive = overall
        transitive = _attested(transitive, [use for use in seen if _is_transitive(use.frame)])
        intransitive = _attested(intransitive, [use for use in seen if not _is_transitive(use.frame)])
        is_event = intransitive == "do" and happens and (file not in _ACTION_FILES or "Patient" in without)
        return transitive, intransitive, "occur" if is_event else intransitive


def _is_transitive(frame: str) -> bool:
    return bool(functions(frame) - {"SUBJ", "OBL"})


@cache
def _wordnet_type(synset: Synset) -> str:
    """Return the type that the definition or the file of a synset or its hypernyms shows, if any does."""
    file = verb_file(synset)
    for kind in [synset, *(parent for parent in synset.ancestors if parent.file == synset.file)]:
        definition = re.sub(r"^(\(.*?\) *|to )", "", kind.definition)
        stated = next((name for name, opening in _OPENINGS.items() if opening.match(definition)), "")
        if file == "weather":
            return "do" if stated == "do" else "occur"
        if file == "stative":
            return stated if stated == "occur" or definition.startswith("cause") else "be"
        if stated == "be" and file not in _STATE_FILES and not re.match(r"be \w+(ed|ing)\b", definition):
            return ""  # "have an argument", "be successful"
        # "Watch" is a kind of perceiving and "buy" of receiving, yet they are actions.
        if stated and (kind is synset or file in ("change", "emotion", "body")):
            return stated
    return ""


def _attested(verb_type: str, uses: list[PmbUse]) -> str:
    """Return the type that agrees with the role that the PMB gives most subjects."""
    if not uses:
        return verb_type
    role, count = Counter(use.subject_role for use in uses).most_common(1)[0]
    if count * 3 < len(uses) * 2:
        return verb_type
    if role in _AGENTS:
        return "do" if count > 1 or verb_type == "occur" else verb_type
    if role == "Patient":
        return "occur" if not _is_transitive(uses[0].frame) or count > 1 else verb_type
    if role == "Pivot" or (role == "Experiencer" and verb_type == "do" and count > 1):
        return "be"
    return verb_type


def _control(sense: WordSense, frames: list[Frame]) -> str:
    found = {frame.control for frame in frames}
    names = {_FRAMES[number] for number in sense.frames}
    if "object" in found or "V-SUBJ-OBJ-XCOMP" in names:
        tells = verb_file(sense.synset) == "communication" and any("Recipient" in f.objects for f in frames)
        return "addressee" if tells else "object"
    if "raising" in found:
        return "raising"
    return "subject" if "subject" in found or "V-SUBJ-XCOMP" in names else ""


def _thematic(frames: list[Frame]) -> dict[str, str]:
    roles: dict[str, str] = {}
    for frame in frames:
        roles.setdefault("SUBJ" if _is_transitive(frame.name) else "INTRANSITIVE", frame.subject)
        if frame.objects:
            roles.setdefault("OBJ" if len(frame.objects) == 1 else "INDIRECT", frame.objects[0])
    return roles


def _cues(sense: WordSense, frames: list[Frame]) -> set[str]:
    """Return the prepositions that the sense's frames name, or that follow it in its examples."""
    cues = {KNOWLEDGE["frame_prepositions"].get(str(number)) for number in sense.frames}
    cues.update(preposition for frame in frames for preposition, _ in frame.obliques)
    examples = sense.synset.gloss.removeprefix(sense.synset.definition)
    cues.update(re.findall(rf"\b{re.escape(sense.lemma.removesuffix('e'))}\w* (\w+)", examples))
    return cues & KNOWLEDGE["governed"].keys()
