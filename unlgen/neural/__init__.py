"""The embedded parser. Importing this package is cheap: NumPy and ONNX Runtime load with a model."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from unlgen.errors import UnlgenError
from unlgen.parsing.language import DEFAULT_MODEL, Language
from unlgen.support.resources import MODELS

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon
    from unlgen.neural.parser import Parser

__all__ = ["NeuralLanguage", "load_parser", "model_folder"]

_SETTINGS = "model.json"


class NeuralLanguage(Language):
    """A language whose text the embedded parser reads, as cut by its segmenter."""

    def load_parser(self, model: str, lexicon: Lexicon) -> Parser:
        return load_parser(self, model)

    def check_model(self, model: str) -> None:
        model_folder(self, model)

    def model_folders(self, model: str) -> list[Path]:
        folders = []
        # Parsed input needs no model, and a model that cannot be loaded is reported by its loader.
        with suppress(UnlgenError, ValueError):
            folders.append(folder := model_folder(self, model))
            folders.append(folder / msgspec.json.decode((folder / _SETTINGS).read_bytes()).get("tables", "."))
        return folders


def model_folder(language: Language, name: str = DEFAULT_MODEL) -> Path:
    """Return the folder of a built-in model, or `name` itself if that is a model's folder."""
    settings = sorted((MODELS / language.code).glob(f"*/{_SETTINGS}"))
    built_in = {path.parent.name: path.parent for path in settings}
    if name in built_in:
        return built_in[name]
    if (Path(name) / _SETTINGS).is_file():
        return Path(name).resolve()
    raise language.no_model(name, list(built_in), _SETTINGS)


def load_parser(language: Language, name: str = DEFAULT_MODEL) -> Parser:
    """Return the parser of a built-in model ("default", "fast") or of a model folder."""
    parser = _load(model_folder(language, name), language)
    if parser.lang != language.code:
        raise UnlgenError(f'this model is for language "{parser.lang}", not "{language.code}"', name)
    return parser


@lru_cache(4)
def _load(folder: Path, language: Language) -> Parser:
    from unlgen.neural.parser import Parser

    try:
        return Parser(folder, language.segmenter)
    except UnlgenError:
        raise
    except Exception as error:  # ONNX Runtime's errors have no narrower base.
        raise UnlgenError(f"the model cannot be loaded: {error}", str(folder)) from error
