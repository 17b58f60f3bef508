"""Turn sentences, or any parser's output, into UNL graphs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from unlgen.authoring.notebook import explain, find, score
    from unlgen.deconversion import Deconverter, deconvert
    from unlgen.errors import RecordError, RuleError, UnlgenError, UnlgenWarning
    from unlgen.graph import Arc, Graph, Node, Scope
    from unlgen.parse import Parse, Token
    from unlgen.pipeline.converter import Converter, convert
    from unlgen.readers import loads, read
    from unlgen.writers import dump, dumps

__version__ = "0.1.0"
__all__ = [
    "Arc",
    "Converter",
    "Deconverter",
    "Graph",
    "Node",
    "Parse",
    "RecordError",
    "RuleError",
    "Scope",
    "Token",
    "UnlgenError",
    "UnlgenWarning",
    "convert",
    "deconvert",
    "dump",
    "dumps",
    "explain",
    "find",
    "loads",
    "read",
    "score",
]

_MODULES = (
    "errors",
    "parse",
    "graph",
    "writers",
    "readers",
    "pipeline.converter",
    "deconversion",
    "authoring.notebook",
)


def __getattr__(name: str) -> Any:
    """Import each name on first use, so that a command loads only what it needs."""
    if name in __all__:
        modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
