"""The simplest observer of a conversion, and the base of the others."""

from __future__ import annotations

from unlgen.engine.steps import Step, Variant
from unlgen.words.entries import Link, Sentence


class Watcher:
    """Notes which rules fire."""

    sentence: Sentence

    def __init__(self) -> None:
        self.fired: dict[str, Variant] = {}

    def starting(self, sentence: Sentence) -> None:
        self.sentence = sentence

    def trying(self, step: Step, link: Link) -> None:
        pass

    def firing(self, variant: Variant, link: Link) -> None:
        self.fired[variant.rule.id] = variant
