"""The authored files under ``lexicons/ar``."""

from __future__ import annotations

from functools import cache
from typing import Any

from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "ar"
REMEMBERED_WORDS = 1 << 15
Features = dict[str, str]


@cache
def knowledge() -> dict[str, Any]:
    """Return the morphology and the tables of letters, which only the parser reads."""
    files = map(cached_yaml, sorted(FOLDER.glob("*.yaml")))
    return {key: value for content in files for key, value in content.items() if key != "english"}


def read_features(feats: str) -> Features:
    return dict(pair.partition("=")[::2] for pair in feats.split("|") if pair)


def write_features(features: Features) -> str:
    return "|".join(f"{name}={value}" for name, value in sorted(features.items()))
