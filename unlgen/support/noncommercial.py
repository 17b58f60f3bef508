"""Find the separate distribution of non-commercial data, or say how to install what a language needs."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from unlgen.errors import UnlgenError
from unlgen.support.resources import MODELS

_TERMS = (
    "The data in models/noncommercial is under CC BY-NC-SA 4.0: "
    "non-commercial use only, with credit, and shared alike."
)


def find(lang: str) -> Path | None:
    """Return a language's folder, in a checkout or else in the installed distribution."""
    installed = find_spec("unlgen_noncommercial")
    places = [MODELS / "noncommercial", *((installed and installed.submodule_search_locations) or ())]
    return next((folder for place in places if (folder := Path(place, lang)).is_dir()), None)


def require(lang: str, *modules: str) -> Path:
    """Return a language's folder, once it and the `modules` of the language's extra are known to be there."""
    folder = find(lang)
    missing = [module for module in modules if not find_spec(module)]
    if folder and not missing:
        return folder
    names = ", ".join(missing if folder else [*missing, "unlgen-noncommercial"])
    command = f'pip install ".[{lang}]" ./models/noncommercial'
    raise UnlgenError(
        f'language "{lang}" needs {names}. In unlgen\'s source folder, run: {command}\n{_TERMS}'
    )
