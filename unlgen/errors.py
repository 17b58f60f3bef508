"""The errors that unlgen raises on purpose."""

from __future__ import annotations

from collections.abc import Iterable

_ESCAPES = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\n\t"}


class UnlgenError(Exception):
    """A fault that the user can mend. It prints as ``file:line: what is wrong (hint)``."""

    def __init__(
        self, message: str, source: str | None = None, line: int | None = None, hint: str = ""
    ) -> None:
        super().__init__(message, source, line, hint)
        self.message = message
        self.source = source
        self.line = line
        self.hint = hint

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line) if part is not None)
        text = f"{place}: {self.message}" if place else self.message
        # A message may quote its input, and an escape code there must not reach a terminal.
        return text.translate(_ESCAPES) + (f" ({self.hint})" if self.hint else "")


class RecordError(UnlgenError):
    """One record cannot be converted. The records around it still can."""


class RuleError(UnlgenError):
    """Rule, scheme or lexicon files are unusable. `faults` holds every fault found in them."""

    def __init__(self, faults: Iterable[UnlgenError]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))
        self.args = (self.faults,)


class UnlgenWarning(UserWarning):
    """Something that the user asked for has no effect, and the work goes on."""


def blame_record(error: Exception) -> RecordError:
    """Return an exception as the failure of the record in hand. One that is no record's fault is raised."""
    if isinstance(error, RecordError):
        return error
    if isinstance(error, UnlgenError | OSError | ImportError):
        raise error
    from traceback import walk_tb

    *_, (frame, line) = walk_tb(error.__traceback__)
    place = f"{frame.f_globals.get('__name__')}, line {line}"
    return RecordError(f"a fault in unlgen, please report it: {ascii(error)[:200]} in {place}")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a suggestion to end a message with, or "" when nothing is close."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    word = word.casefold()
    if (lookalike := word.replace("0", "o")) in spellings:
        word = lookalike
    close = get_close_matches(word, spellings, n=5) or [
        x for x in spellings if len(x) > 2 and word.startswith(x)
    ]
    # Among short names many are equally close. A typo is seldom in the first letter and often a swap.
    close.sort(key=lambda name: (name[:1] != word[:1], sorted(name) != sorted(word)))
    return f'; did you mean "{spellings[close[0]]}"?' if close else ""
