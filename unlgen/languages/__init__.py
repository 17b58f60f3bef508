"""Find a language: a built-in one, one that a package provides, or a folder of data."""

from __future__ import annotations

import os
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen.errors import UnlgenError
from unlgen.parsing.language import MANIFEST, Language
from unlgen.support.resources import LANGUAGES

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

__all__ = ["ENTRY_POINTS", "Language", "find_language", "installed_codes", "is_installed"]

ENTRY_POINTS = "unlgen.languages"
"""The group in which a package lists each `Language` under its code."""
_WITH_CODE = ("ar", "en", "ko", "my")
"""Each is a module here, imported only when it is asked for, that defines `LANGUAGE`."""


def find_language(name: str | os.PathLike[str] | Language) -> Language:
    """Return the language of a code, in any letter case, or of a folder."""
    if isinstance(name, Language):
        return name
    if isinstance(name, str) and (language := _installed(name.lower())):
        if Path(name, MANIFEST).is_file() and Path(name).resolve() != language.folder:
            raise UnlgenError(
                f'"{name}" is both an installed language and a folder here; for the folder, write ./{name}'
            )
        return language
    if name and Path(name).is_dir():
        return Language.from_folder(name)
    raise UnlgenError(
        f'there is no language "{name}"; use one of {", ".join(installed_codes())}, or a language\'s folder, '
        'which "unlgen language new" makes'
    )


def installed_codes() -> list[str]:
    return sorted({*_WITH_CODE, *_folders(), *_plug_ins()})


def is_installed(language: Language) -> bool:
    """Tell whether its code alone finds it."""
    return _installed(language.code) == language


def _installed(code: str) -> Language | None:
    if code in _WITH_CODE:
        built_in: Language = import_module(f"{__name__}.{code}").LANGUAGE
        return built_in
    if code in _folders():
        return Language.from_folder(LANGUAGES / code)
    if not (entry_point := _plug_ins().get(code)):
        return None
    try:
        language = entry_point.load()
    except Exception as error:
        raise UnlgenError(f'language "{code}" cannot be loaded: {error}', entry_point.value) from error
    if not isinstance(language, Language) or language.code != code:
        raise UnlgenError(f'this entry point must be a Language whose code is "{code}"', entry_point.value)
    return language


def _folders() -> list[str]:
    return [manifest.parent.name for manifest in LANGUAGES.glob(f"*/{MANIFEST}")]


def _plug_ins() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry_point.name.lower(): entry_point for entry_point in entry_points(group=ENTRY_POINTS)}
