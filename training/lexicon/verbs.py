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

# A frame that the PMB shows for fewer of a sense's uses than this may be a typo.
USUAL_SHARE = 0.1
_FRAMES = {int(number): name for name, numbers in KNOWLEDGE["wordnet_frames"].items() for number in numbers}
_INANIMATE = frozenset(map(int, KNOWLEDGE["inanimate_frames"]))
_SOMETHING_HAPPENS = frozenset({1, 4, 23})
_NO_OBJECT = frozenset({1, 2, 4, 22, 23})
_SOMETHING_AFFECTS_SOMEBODY = 10
_STATE_FILES = frozenset({"body", "cognition", "emotion", "perception", "possession"})
_INHERITING_FILES = frozenset({"body", "change", "emotion"})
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
            typical_prepositions=frozenset(_typical_prepositions(sense, frames)),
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
        file = verb_file(sense.synset)
        transitive, intransitive = _wordnet_types(sense)

        rolesets = self._propbank.by_verb.get(sense.lemma, [])
        has_no_agent = rolesets and not any({"ARG0", "PAG"} & {*r.tags, *r.tags.values()} for r in rolesets)
        if has_no_agent and intransitive == "do" and file != "motion":
            intransitive = "occur"

        with_object = [frame.subject for frame in frames if _is_transitive(frame.name)]
        without = {frame.subject for frame in frames if not _is_transitive(frame.name)}
        is_state = with_object[:1] in (["Experiencer"], ["Pivot"]) and file in (
            "cognition",
            "emotion",
            "stative",
        )
        if is_state and transitive == "do" and _opening(sense.synset) != "do":
            transitive = intransitive = "be"
        if _AGENTS.intersection(with_object) and sense.frames <= _NO_OBJECT:
            transitive = "do"  # VerbNet adds the causative of "hang" or "lean"
        if "Patient" in without and not _AGENTS & without and intransitive != "be":
            intransitive = "occur"
        if not sense.frames & _NO_OBJECT:
            intransitive = transitive  # somebody who only "cooks" or "cleans" has an understood object

        seen = self._seen[sense]
        if transitive == intransitive and (overall := _attested(transitive, seen)) != "occur":
            transitive = intransitive = overall
        transitive = _attested(transitive, [use for use in seen if _is_transitive(use.frame)])
        intransitive = _attested(intransitive, [use for use in seen if not _is_transitive(use.frame)])

        happens = (sense.frames & _SOMETHING_HAPPENS or "Theme" in without) and file not in _ACTION_FILES
        is_event = intransitive == "do" and (happens or "Patient" in without)
        return transitive, intransitive, "occur" if is_event else intransitive


def _is_transitive(frame: str) -> bool:
    return bool(functions(frame) - {"SUBJ", "OBL"})


def _wordnet_types(sense: WordSense) -> tuple[str, str]:
    """Return the types with and without an object that the sense's file, definition and frames suggest."""
    synset, frames = sense.synset, sense.frames
    file, own = verb_file(synset), _opening(synset)
    # "Watch" is a kind of perceiving and "buy" of receiving, so most files pass no type down.
    kin = [kind for kind in synset.ancestors if kind.file == synset.file and file in _INHERITING_FILES]
    stated = own or next(filter(None, map(_opening, kin)), "")
    if file == "weather":
        return "do", "occur"
    if file == "stative" and stated != "occur":
        # The file also has actions that keep up a state; their subjects are people.
        is_action = own == "do" or (own != "be" and not frames & (_INANIMATE | _NO_OBJECT))
        return ("do", "do") if is_action else ("be", "be")
    if file == "emotion" and stated != "occur":
        is_feeling = stated == "be" or not (stated or frames & _INANIMATE)
        feeling = "be" if is_feeling else "do"
        return "do" if _SOMETHING_AFFECTS_SOMEBODY in frames else feeling, feeling
    if stated == "occur":
        # With an object, "become melted" is "cause to become melted".
        is_causative = re.search(r"\b(cause|make)\b", synset.definition) or (
            frames & _NO_OBJECT and file not in _STATE_FILES
        )
        return "do" if is_causative or not own else "occur", "occur"
    if stated == "be":
        return "be", "be"
    happens = frames & _SOMETHING_HAPPENS and (file == "change" or frames <= _INANIMATE)
    return "do", "occur" if happens and file not in _ACTION_FILES and file != "motion" else "do"


@cache
def _opening(synset: Synset) -> str:
    """Return the type that the first words of the definition show, if they show one."""
    definition = re.sub(r"^(\(.*?\) *|to )", "", synset.definition)
    stated = next((name for name, opening in _OPENINGS.items() if opening.match(definition)), "")
    is_state = verb_file(synset) in (*_STATE_FILES, "stative") or re.match(r"be \w+(ed|ing)\b", definition)
    # Elsewhere "have an argument" and "be successful" are actions.
    return "" if stated == "be" and not is_state else stated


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


def _typical_prepositions(sense: WordSense, frames: list[Frame]) -> set[str]:
    """Return the prepositions that the sense's frames name, or that follow it in its examples."""
    found = {KNOWLEDGE["frame_prepositions"].get(str(number)) for number in sense.frames}
    found.update(preposition for frame in frames for preposition, _ in frame.obliques)
    examples = sense.synset.gloss.removeprefix(sense.synset.definition)
    found.update(re.findall(rf"\b{re.escape(sense.lemma.removesuffix('e'))}\w* (\w+)", examples))
    return found & KNOWLEDGE["governed"].keys()
