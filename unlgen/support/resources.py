"""Where the built-in rules, lexicons and models are."""

from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import TypeVar

AnyPath = TypeVar("AnyPath", bound=PurePath)

PACKAGE = Path(__file__).parents[1]
# A wheel holds the data inside the package; a checkout holds it beside the package.
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

RULES = _DATA / "rules"
LEXICONS = _DATA / "lexicons"
MODELS = _DATA / "models"
LANGUAGES = _DATA / "languages"


def in_order(paths: Iterable[AnyPath]) -> list[AnyPath]:
    """Sort paths alike on every system. Left to itself, Windows ignores letter case."""
    return sorted(paths, key=lambda path: path.parts)
