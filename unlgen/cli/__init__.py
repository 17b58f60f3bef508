"""The ``unlgen`` command. Each subcommand is a module here, and a thin layer over a public function."""

from __future__ import annotations

import os
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from unlgen import __version__
from unlgen.cli import streams
from unlgen.errors import UnlgenError

COMMANDS = (
    "convert",
    "diff",
    "draw",
    "explain",
    "find",
    "language",
    "lookup",
    "rules",
    "score",
    "serve",
    "test",
    "validate",
)
UNUSABLE = 2
INTERRUPTED = 130


class _Commands(click.Group):
    """Imports a command only when it is called, and turns errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def main(self, *arguments: Any, **options: Any) -> Any:
        streams.prepare()
        try:
            return super().main(*arguments, **options)
        except UnlgenError as error:  # Help was asked for, and cannot be printed.
            click.echo(error, err=True)
            sys.exit(UNUSABLE)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = lambda message, *_: click.echo(message, err=True)
                return super().invoke(ctx)
        except BrokenPipeError:
            # The reader has all it wants. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except OSError as error:
            click.echo(UnlgenError(error.strerror or str(error), error.filename), err=True)
        except UnlgenError as error:
            click.echo(error, err=True)
        raise click.exceptions.Exit(UNUSABLE)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="unlgen", message="%(prog)s %(version)s")
def main() -> None:
    """Turn sentences, or any parser's output, into UNL graphs.

    \b
      unlgen convert -t "The boy ate the apples hastily."
      unlgen convert corpus.txt --to jsonl -o corpus.jsonl

    The exit status is 0 when all went well, 1 when some records or tests failed, and 2 when the call or the
    whole input is unusable.
    """
