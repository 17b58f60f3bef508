"""The embedded parser. Importing this package is cheap: NumPy and ONNX Runtime load with a model."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.errors import UnlgenError, did_you_mean
from unlgen.support.resources import MODELS

if TYPE_CHECKING:
    from unlgen.neural.parser import Parser

__all__ = ["Parser", "load_parser", "model_folder"]

_SETTINGS = "model.json"


def __getattr__(name: str) -> Any:
    if name == "Parser":
        from unlgen.neural.parser import Parser

        return Parser
    raise AttributeError(name)


def model_folder(lang: str, name: str = "default") -> Path:
    """Return the folder of a built-in model, or `name` itself if that is a model's folder."""
    built_in = {path.parent.name: path.parent for path in sorted((MODELS / lang).glob(f"*/{_SETTINGS}"))}
    if name in built_in:
        return built_in[name]
    if (Path(name) / _SETTINGS).is_file():
        return Path(name).resolve()
    choices = " or ".join([*built_in, f"a folder that holds {_SETTINGS}"])
    raise UnlgenError(
        f'language "{lang}" has no model "{name}" (use {choices}){did_you_mean(name, built_in)}'
    )


def load_parser(lang: str, name: str = "default") -> Parser:
    """Return the parser of a built-in model ("default", "fast") or of a model folder."""
    parser = _load(model_folder(lang, name))
    if parser.lang != lang:
        raise UnlgenError(f'this model is for language "{parser.lang}", not "{lang}"', name)
    return parser


@lru_cache(4)
def _load(folder: Path) -> Parser:
    from unlgen.neural.parser import Parser

    try:
        return Parser(folder)
    except UnlgenError:
        raise
    except Exception as error:  # ONNX Runtime's errors have no narrower base.
        raise UnlgenError(f"the model cannot be loaded: {error}", str(folder)) from error
