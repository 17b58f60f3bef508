"""Where the built-in rules, lexicons and models are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RULES = _DATA / "rules"
LEXICONS = _DATA / "lexicons"
MODELS = _DATA / "models"
