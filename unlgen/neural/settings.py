"""A model folder's `model.json`, which names its classes and the version of its files."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec

from unlgen.errors import UnlgenError

VERSION = 2
"""Version 1, from release 0.1.0, has the meanings in words.onnx, and probabilities only for heads."""


def read_settings(folder: Path) -> dict[str, Any]:
    settings: dict[str, Any] = {"version": 1} | msgspec.json.decode((folder / "model.json").read_bytes())
    if settings["version"] not in range(1, VERSION + 1):
        raise UnlgenError(
            f"the model has version {settings['version']!r}, and this release reads 1 to {VERSION}"
            " (upgrade unlgen)",
            str(folder),
        )
    return settings
