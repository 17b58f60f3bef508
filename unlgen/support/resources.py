"""Where the built-in rules, lexicons and models are."""

from pathlib import Path

from unlgen.errors import UnlgenError

PACKAGE = Path(__file__).parents[1]
# A wheel holds the data inside the package; a checkout holds it beside the package.
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

RULES = _DATA / "rules"
LEXICONS = _DATA / "lexicons"
MODELS = _DATA / "models"


def rule_files(place: Path) -> list[Path]:
    """Return the rule files of a folder in the order in which they are tried, or the one file given."""
    if place.is_file():
        return [place]
    if not place.is_dir():
        raise UnlgenError("no such folder of rules", str(place))
    return [
        path
        for path in sorted(place.rglob("*"))
        if path.suffix.lower() in (".yaml", ".yml")
        and not path.stem.lower().endswith(".test")
        and not any(part == "schemes" or part.startswith(".") for part in path.relative_to(place).parts)
    ]
