"""Find the field that the user named."""

from __future__ import annotations

from collections.abc import Iterable

from unlgen.errors import UnlgenError, did_you_mean

_LISTED = 30


def find(name: str, names: Iterable[str]) -> list[str]:
    """Return the names that are spelt exactly so or, if there are none, in any letter case."""
    alike = [each for each in names if each.strip().casefold() == name.strip().casefold()]
    return [each for each in alike if each == name] or alike


def unknown(option: str, name: str | None, choices: Iterable[str], line: int, more: str = "") -> UnlgenError:
    """Return the error for a field that was not named, or is not there."""
    choices = [choice for choice in dict.fromkeys(choices) if choice]
    listed = ", ".join(f'"{x[:40]}"' for x in choices[:_LISTED]) + (", ..." if len(choices) > _LISTED else "")
    if name is None:
        message = f"say which field holds the text, with {option}. The choices are {listed or 'none'}"
    else:
        hint = did_you_mean(name, choices) or "."
        message = f'{option}: there is no field "{name}"{hint} The choices are {listed or "none"}'
    return UnlgenError(message + more, line=line)


def as_line(text: str) -> str:
    """A row is one record, whatever line breaks its text has."""
    return " ".join(filter(None, map(str.strip, text.splitlines())))
