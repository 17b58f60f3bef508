"""Where the built-in rules, lexicons and models are."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel holds the data inside the package; a checkout holds it beside the package.
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

RULES = _DATA / "rules"
LEXICONS = _DATA / "lexicons"
MODELS = _DATA / "models"
