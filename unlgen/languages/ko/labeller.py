"""The role labeller: one CRF chooses a verb's frame, one finds its arguments, and one gives them roles.

FrameNet has hundreds of elements, too many for a CRF's labels. So the labels are slots, like PropBank's
numbered arguments, and each frame says which of its elements stands in which slot.
"""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import pycrfsuite

from unlgen.languages.ko import cues
from unlgen.languages.ko.cues import GROUPS, Range, Sense, View
from unlgen.languages.ko.stems import active

INVENTORY = "inventory.json"
NO_FRAME = ""
"""The frame of a verb that FrameNet lacks. It has only the most general elements."""
NAMING_CUES = {"w=": (0.42, 300), "f=": (0.47, 500), "c=": (0.47, 5), "k=": (0.36, 5)}
"""An argument's head, first word, case and kind tell its element in any slot: each weight and smoothing."""


class Slot(NamedTuple):
    element: str
    core_type: str
    prior: float
    """A weight on the CRF's choice. It grows with the element's examples."""


class Labeller:
    """One labeller may serve several threads. Its role CRF was trained with the feature `groups`."""

    def __init__(self, folder: Path, groups: frozenset[str] = GROUPS) -> None:
        inventory = orjson.loads((folder / INVENTORY).read_bytes())
        self.clusters: dict[str, str] = inventory["clusters"]
        self.units: dict[str, dict[str, int]] = inventory["units"]
        """The frames of each verb, with their counts."""
        self.frames: dict[str, dict[str, list[Any]]] = inventory["frames"]
        self.verbs: dict[str, list[str]] = inventory["verbs"]
        """The English verbs of each frame."""
        self.groups = groups
        self._elements: dict[str, int] = inventory["elements"]
        self._elements_by_cue: dict[str, dict[str, int]] = inventory["cues"]
        self._arguments = sum(self._elements.values())
        self._folder, self._own = folder, threading.local()

    def sense(self, view: View, verb: int) -> Sense:
        """Predict a verb's sense: one of the lexical units of its lemma."""
        lemma = view.looks[verb].lemma
        frames = self.units.get(lemma) or self.units.get(active(lemma)) or {NO_FRAME: 1}
        if len(frames) == 1:
            return self.sense_in(lemma, next(iter(frames)))
        tagger, context = self._tagger("senses"), cues.sense_cues(view, verb)

        def likelihood(frame: str) -> float:
            tagger.set([cues.frame_cues(context, lemma, frame, frames)])
            return float(tagger.marginal("yes", 0))

        return self.sense_in(lemma, max(frames, key=likelihood))

    def sense_in(self, lemma: str, frame: str) -> Sense:
        slots = self.frames.get(frame, {})
        return Sense(lemma, frame, *(slots[x][0] if x in slots else "" for x in ("subject", "object")))

    def spans(self, view: View, verb: int, sense: Sense) -> list[Range]:
        labels = self._tagger("spans").tag(cues.span_cues(view, verb, sense))
        found: list[Range] = []
        for word, label in zip(view.window(verb), labels, strict=True):
            if label in "IE" and found and found[-1][1] == word - 1:
                found[-1] = found[-1][0], word
            elif label in "BIES":
                found.append((word, word))
        return found

    def roles(self, view: View, verb: int, sense: Sense, arguments: Sequence[Range]) -> list[Slot]:
        """Give each argument the likeliest of the slots that the frame has."""
        if not arguments:
            return []
        slots = self.frames.get(sense.frame) or self.frames[NO_FRAME]
        tagger, items = self._tagger("roles"), cues.role_cues(view, verb, sense, arguments, self.groups)
        tagger.set(items)
        chosen = []
        for number, item in enumerate(items):
            chances = {slot: tagger.marginal(slot, number) * its[2] for slot, its in slots.items()}
            for cue in item:
                if cue in self._elements_by_cue:
                    self._weigh(chances, slots, cue)
            chosen.append(Slot(*slots[max(chances, key=chances.__getitem__)]))
        return chosen

    def core_type(self, frame: str, element: str) -> str:
        slots = self.frames.get(frame, {}).values()
        return next((str(slot[1]) for slot in slots if slot[0] == element), "core")

    def _weigh(self, chances: dict[str, float], slots: Mapping[str, list[Any]], cue: str) -> None:
        """Favour the elements that have the cue more often than arguments at large do."""
        counts, (weight, smoothing) = self._elements_by_cue[cue], NAMING_CUES[cue[:2]]
        rarity = self._arguments / sum(counts.values())
        for slot, (element, *_) in slots.items():
            lift = (counts.get(element, 0) * rarity + smoothing) / (
                self._elements.get(element, 0) + smoothing
            )
            chances[slot] *= lift**weight

    def _tagger(self, name: str) -> Any:
        """A tagger holds the sequence that it is working on, so each thread has its own."""
        taggers = vars(self._own)
        if name not in taggers:
            tagger = pycrfsuite.Tagger()
            tagger.open(str(self._folder / f"{name}.crfsuite"))
            taggers[name] = tagger
        return taggers[name]
