"""Write docs/commands.md and docs/api.md from the code: ``python docs/make_reference.py``."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from unlgen.cli import main

MODULES = ("", ".graph", ".corpus", ".lexicon", ".authoring", ".scoring", ".drawing", ".workbench")
NOTE = "<!-- Made from the code by `python docs/make_reference.py`. Do not edit. -->"
WIDTH = 100


def commands(command: click.Command, name: str, parent: click.Context | None = None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=WIDTH, **command.context_settings)
    yield f"## `{context.command_path}`\n\n```text\n{command.get_help(context)}\n```"
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from commands(command.get_command(context, child), child, context)


def signature(function: Any) -> str:
    """Annotations are shown as the source spells them, and a default that has no literal as "..."."""
    shown = inspect.signature(function)
    parameters = [p for p in shown.parameters.values() if p.name not in ("self", "cls")]
    text = str(shown.replace(parameters=parameters))
    text = re.sub(r"ForwardRef\(('[^']*'|\"[^\"]*\")[^)]*\)", r"\1", text)
    text = re.sub(r"(: |-> )('|\")(.*?)\2", r"\1\3", text)
    return re.sub(r"<.*? at 0x\w+>", "...", text)


def docstring(subject: Any) -> str:
    """Named tuples and dataclasses with no docstring get their signature as one."""
    text = inspect.cleandoc(subject.__doc__ or "").replace("``", "`")
    return "" if re.match(r"\w+\(", text) else text


def members(kind: type) -> Iterator[str]:
    for name, member in vars(kind).items():
        if name.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            call = name
        elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            call = name + signature(getattr(kind, name))
        else:
            continue
        summary = " ".join(docstring(member).split())
        yield f"- `{call}`" + (f": {summary}" if summary else "")


def definition(name: str, subject: Any) -> Iterator[str]:
    yield f"### `{name}`"
    if inspect.isclass(subject):
        constructor = inspect.isfunction(subject.__init__) or inspect.isfunction(subject.__new__)
        parameters = signature(subject).removesuffix(" -> None") if constructor else ""
        yield from (
            f"```python\nclass {name}{parameters}\n```",
            docstring(subject),
            "\n".join(members(subject)),
        )
    elif inspect.isroutine(subject):
        yield from (f"```python\n{name}{signature(subject)}\n```", docstring(subject))


def api() -> Iterator[str]:
    seen = []
    for module in (import_module(f"unlgen{name}") for name in MODULES):
        yield from (f"## `{module.__name__}`", docstring(module))
        for name in module.__all__:
            if (subject := getattr(module, name)) not in seen:
                seen.append(subject)
                yield from definition(name, subject)


def pages() -> dict[Path, str]:
    parts = {
        "commands.md": ["# Commands", NOTE, *commands(main, "unlgen")],
        "api.md": ["# Python API", NOTE, *api()],
    }
    return {
        Path(__file__).with_name(name): "\n\n".join(filter(None, page)) + "\n" for name, page in parts.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
