"""Parse one record with a Lark LALR grammar, and say plainly where it goes wrong."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.errors import RecordError
from unlgen.support import cache

if TYPE_CHECKING:
    from lark import Lark
    from lark.exceptions import UnexpectedInput

_SHOWN = 30


class Grammar:
    """A ``.lark`` file, loaded at the first parse.

    `builder` has a method for each rule, which gets the list of the rule's children as soon as they are read.
    `names` says what to call terminals in messages; literal ones name themselves.
    """

    def __init__(
        self,
        path: Path,
        builder: object,
        names: Mapping[str, str] | None = None,
        starts: Sequence[str] = ("start",),
    ) -> None:
        self._path = path
        self._builder = builder
        self._names = {"$END": "the end of the record", **(names or {})}
        self._starts = list(starts)

    def parse(self, text: str, start: str | None = None) -> Any:
        """Return what the builder made, or raise a `RecordError` with a line of `text`."""
        parser, unexpected = self._loaded
        try:
            return parser.parse(text, start or self._starts[0])
        except unexpected as error:
            raise self._explain(error, text) from None

    @cached_property
    def _loaded(self) -> tuple[Lark, type[UnexpectedInput]]:
        from lark import Lark, UnexpectedInput

        # Lark's own choice is a pickle in the temporary folder, where any user could replace it.
        folder = cache.folder()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        parser = Lark(
            self._path.read_text(encoding="utf-8"),
            parser="lalr",
            start=self._starts,
            transformer=self._builder,
            cache=str(folder / f"{self._path.stem}.lalr"),
        )
        return parser, UnexpectedInput

    def _explain(self, error: UnexpectedInput, text: str) -> RecordError:
        from lark import Token, UnexpectedToken

        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            pending = [item for item in error.state.value_stack if isinstance(item, Token)]
            if opened := [token for token in pending if token.endswith(("(", "[", "{"))]:
                return RecordError(f'"{_excerpt(opened[-1])}" is never closed', line=opened[-1].line)
            found, line = "the record ends too early", text.rstrip().count("\n") + 1
        else:
            start = error.pos_in_stream or 0
            found, line = f'unexpected "{_excerpt(text[start : start + _SHOWN + 1])}"', error.line
        wanted = sorted({self._name(terminal) for terminal in self._expected(error)} - {""})
        return RecordError(f"{found}; expected {' or '.join(wanted)}" if wanted else found, line=line)

    def _expected(self, error: UnexpectedInput) -> set[str]:
        terminals = getattr(error, "expected", None) or getattr(error, "allowed", None) or ()
        return set(terminals) - set(self._loaded[0].lexer_conf.ignore)

    def _name(self, terminal: str) -> str:
        if terminal in self._names:
            return self._names[terminal]
        with suppress(KeyError):
            pattern = self._loaded[0].get_terminal(terminal).pattern
            if pattern.type == "str":
                return f'"{pattern.value}"'
        return "" if terminal.startswith(("__", "<")) else terminal.strip("_").replace("_", " ").lower()


def _excerpt(text: str) -> str:
    line = text.strip().partition("\n")[0]
    shown = "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in line[:_SHOWN])
    return f"{shown}..." if len(line) > _SHOWN else shown
