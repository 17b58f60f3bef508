"""Seat each frame's elements in the few slots that the role CRF has as labels."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import numpy as np
from scipy.optimize import linear_sum_assignment

from training.framenet import Frame
from unlgen.languages.ko.labeller import NO_FRAME

NAMED = ["Time", "Place", "Manner", "Purpose", "Means", "Instrument", "Degree", "Duration", "Circumstances"]
"""Elements that are slots of their own, where they are not core."""
SLOTS = {
    "subject": {"subject": 1.0, "topic": 0.8},
    "object": {"를": 1.0, "passive subject": 1.0, "clause": 0.5, "subject": 0.3, "topic": 0.3},
    "dative": {"에": 1.0, "에게": 1.0, "로": 0.5},
    "oblique": {"로": 1.0, "와": 0.6, "에": 0.3},
    "source": {"에서": 1.0, "와": 0.3},
    "complement": {"clause": 1.0, "를": 0.4},
    "cause": {"other": 0.3, "로": 0.2},
    "second subject": {"subject": 0.25, "topic": 0.25},
    "second object": {"를": 0.25},
    "other": {"other": 0.2},
}
"""The other slots, and how well each way of expressing an element suits them."""
GENERAL = {
    "subject": "Agent",
    "object": "Theme",
    "dative": "Goal",
    "source": "Source",
    "complement": "Content",
}
SMOOTHING = 1.5
UNSEEN = {True: 0.55, False: 0.07}
"""The prior of an element that its frame's examples lack, by whether it is core."""
COUNT_WEIGHT = 0.8

Seen = tuple[str, str, str]
"""A frame, an element, and how it was expressed."""


def expression(ending: str, tag: str, voice: str) -> str:
    if tag == "JKS" or ending in ("는", "도"):
        is_passive = voice.startswith(("되다", "당하다", "받다", "지"))
        return "passive subject" if is_passive else "subject" if tag == "JKS" else "topic"
    if ending.endswith(("다고", "라고", "는지")):
        return "clause"
    particle = ending.partition("+")[0]
    return particle if particle in ("를", "에", "에게", "로", "에서", "와") else "other"


def seat(frames: Mapping[str, Frame], seen: Iterable[Seen]) -> dict[str, dict[str, tuple[str, str, float]]]:
    """Return each frame's slots, with their elements, core types and priors."""
    own: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    namesakes: dict[str, Counter[str]] = defaultdict(Counter)
    for frame, element, way in seen:
        own[frame, element][way] += 1
        namesakes[element][way] += 1
    named = {name: (name, "peripheral", 1.0) for name in NAMED}
    seated = {NO_FRAME: named | {slot: (element, "core", 1.0) for slot, element in GENERAL.items()}}
    for name, frame in frames.items():
        elements = frame.elements
        slots = {e: (e, kind, 1.0) for e, kind in elements.items() if e in NAMED and kind != "core"}
        others = [element for element in elements if element not in slots]
        cores = [element for element in others if elements[element] == "core"]
        fits = []
        for element in others:
            ways = Counter(own[name, element])
            weight = SMOOTHING if element in cores else SMOOTHING / 10
            # FrameNet tends to list the subject's element first, and the object's next.
            guess = ("subject", "를")[cores.index(element)] if element in cores[:2] else "other"
            expected = namesakes[element] + Counter({guess: 2})
            ways.update({way: weight * count / expected.total() for way, count in expected.items()})
            fits.append(
                [sum(n * suits.get(way, 0.02) for way, n in ways.items()) for suits in SLOTS.values()]
            )
        for row, column in zip(*linear_sum_assignment(np.reshape(fits, (-1, len(SLOTS))), True), strict=True):
            element = others[row]
            prior = 1.0 if own[name, element] else UNSEEN[element in cores]
            slots[list(SLOTS)[column]] = element, elements[element], prior
        seated[name] = {
            slot: (element, kind, round(prior * (own[name, element].total() + 0.5) ** COUNT_WEIGHT, 3))
            for slot, (element, kind, prior) in slots.items()
        }
    return seated
