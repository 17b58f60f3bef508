"""The role labeller: one CRF chooses a verb's frame, one finds its arguments, and one gives them roles.

FrameNet has hundreds of elements, too many for a CRF's labels. So the labels are slots, like PropBank's
numbered arguments, and each frame says which of its elements stands in which slot.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from unlgen.languages.ko import features
from unlgen.languages.ko.features import FrameSense, LabellerInput, Range
from unlgen.languages.ko.stems import active
from unlgen.parsing.crf import CRF

INVENTORY = "inventory.json"
NO_FRAME = ""
"""The frame of a verb that FrameNet lacks. It has only the most general elements."""
NAMING_FEATURES = {"w=": (0.42, 300), "f=": (0.47, 500), "c=": (0.47, 5), "k=": (0.36, 5)}
"""An argument's head, first word, case and kind tell its element in any slot: each weight and smoothing."""


class KoreanLabeller:
    """One labeller may serve several threads."""

    def __init__(self, folder: Path) -> None:
        inventory = orjson.loads((folder / INVENTORY).read_bytes())
        self.clusters: dict[str, str] = inventory["clusters"]
        self.units: dict[str, dict[str, int]] = inventory["units"]
        """The frames of each verb, with their counts."""
        self.frames: dict[str, dict[str, list[Any]]] = inventory["frames"]
        """For each slot of a frame: its element, its core type, and a weight that grows with its examples."""
        self.verbs: dict[str, list[str]] = inventory["verbs"]
        """The English verbs of each frame."""
        self._elements: dict[str, int] = inventory["elements"]
        self.cues: dict[str, dict[str, int]] = inventory["cues"]
        self._arguments = sum(self._elements.values())
        self._senses, self._spans, self._roles = (
            CRF(folder / f"{name}.crfsuite") for name in ("senses", "spans", "roles")
        )

    def sense(self, view: LabellerInput, verb: int, frame: str = NO_FRAME) -> FrameSense:
        """Predict a verb's sense, unless its frame is given: one of the lexical units of its lemma."""
        lemma = view.looks[verb].lemma
        frames = self.units.get(lemma) or self.units.get(active(lemma)) or {NO_FRAME: 1}
        if frame or len(frames) == 1:
            return self.sense_in(lemma, frame or next(iter(frames)))
        context = features.sense_features(view, verb)

        def likelihood(frame: str) -> float:
            item = features.frame_features(context, lemma, frame, frames)
            return self._senses.marginals([item], ["yes"])[0]["yes"]

        return self.sense_in(lemma, max(frames, key=likelihood))

    def sense_in(self, lemma: str, frame: str) -> FrameSense:
        slots = self.frames.get(frame, {})
        return FrameSense(lemma, frame, *(slots[x][0] if x in slots else "" for x in ("subject", "object")))

    def spans(self, view: LabellerInput, verb: int, sense: FrameSense) -> list[Range]:
        labels = self._spans.tag(features.span_features(view, verb, sense))
        found: list[Range] = []
        for word, label in zip(view.window(verb), labels, strict=True):
            if label in "IE" and found and found[-1][1] == word - 1:
                found[-1] = found[-1][0], word
            elif label in "BIES":
                found.append((word, word))
        return found

    def roles(
        self, view: LabellerInput, verb: int, sense: FrameSense, arguments: Sequence[Range]
    ) -> list[tuple[str, str]]:
        """Return the element and the core type of the likeliest slot for each argument."""
        slots = self.frames.get(sense.frame) or self.frames[NO_FRAME]
        items = features.role_features(view, verb, sense, arguments)
        chosen = []
        for item, marginals in zip(items, self._roles.marginals(items, slots), strict=True):
            chances = {slot: marginals[slot] * its[2] for slot, its in slots.items()}
            for feature in filter(self.cues.__contains__, item):
                self._weigh(chances, slots, feature)
            element, core_type, _ = slots[max(chances, key=chances.__getitem__)]
            chosen.append((element, core_type))
        return chosen

    def describe(self, lemma: str) -> Iterator[str]:
        """Yield a section for each of a verb's lexical units, the commonest first."""
        for frame, count in sorted(self.units.get(lemma, {}).items(), key=lambda unit: -unit[1]):
            lines = [f"{lemma}.v in Korean FrameNet: {frame} (count {count})"]
            for core_type in ("core", "peripheral", "extra-thematic"):
                names = {slot[0] for slot in self.frames.get(frame, {}).values() if slot[1] == core_type}
                lines += [f"  {core_type}: {', '.join(sorted(names))}"] if names else []
            yield "\n".join(lines)

    def core_type(self, frame: str, element: str) -> str:
        slots = self.frames.get(frame, {}).values()
        return next((str(slot[1]) for slot in slots if slot[0] == element), "core")

    def _weigh(self, chances: dict[str, float], slots: Mapping[str, list[Any]], feature: str) -> None:
        """Favour the elements that have the feature more often than arguments at large do."""
        counts, (weight, smoothing) = self.cues[feature], NAMING_FEATURES[feature[:2]]
        rarity = self._arguments / sum(counts.values())
        for slot, (element, *_) in slots.items():
            seen, expected = counts.get(element, 0) * rarity, self._elements.get(element, 0)
            chances[slot] *= ((seen + smoothing) / (expected + smoothing)) ** weight
