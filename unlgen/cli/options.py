"""Options that several commands share."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from unlgen import readers
from unlgen.errors import UnlgenError
from unlgen.support.garbage import rare_collections

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter
    from unlgen.readers import Record
    from unlgen.support.files import Source

Command = Callable[..., Any]


def once(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """Like `click.option`, but a second value is refused, where it would drop the first."""

    def only(context: click.Context, option: click.Parameter, values: Sequence[Any]) -> Any:
        if len(set(values)) > 1:
            raise click.BadParameter("it can be given only once")
        return values[0] if values else None

    return click.option(*names, multiple=True, callback=only, **settings)


lang = click.option(
    "--lang",
    default="en",
    show_default=True,
    metavar="CODE|DIR",
    help="The language of the input: its code, or its folder.",
)
rules = click.option(
    "--rules",
    multiple=True,
    metavar="DIR",
    type=click.Path(exists=True, path_type=Path),
    help="Your own rules and words, tried before the built-in ones. May be repeated.",
)
_CONVERTER_OPTIONS = (
    lang,
    rules,
    click.option(
        "--uw",
        type=click.Choice(["restricted", "bare"], case_sensitive=False),
        default="restricted",
        show_default=True,
        help="Write eat(icl>consume>do), or just eat.",
    ),
    click.option(
        "--model", default="default", metavar="NAME", help="The embedded parser: default, fast or a folder."
    ),
    click.option("--tokenized", is_flag=True, help="Keep your tokens: split text only at spaces."),
)


class _InputFile(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter as error:
            if " " in value and "/" not in value:
                self.fail(f"{error.message} To give a sentence, put -t before it.", param, ctx)
            raise


format = click.option(
    "--from",
    "format",
    type=click.Choice(list(readers.FORMATS), case_sensitive=False),
    help="The input format.  [default: recognised from the suffix and the content]",
)
encoding = click.option(
    "--encoding", metavar="NAME", help="For input without a byte-order mark.  [default: utf-8]"
)
field = once(
    "--field", metavar="NAME", help="The text's column in CSV or TSV, or its dotted path in JSON Lines."
)
id_field = once("--id-field", metavar="NAME", help="Likewise, the id's.")
_INPUT_OPTIONS = (
    click.argument("files", nargs=-1, type=_InputFile(exists=True, dir_okay=False, allow_dash=True)),
    click.option(
        "-t", "--text", "texts", multiple=True, help="Prose to convert, in place of files. May be repeated."
    ),
    format,
    encoding,
    click.option("--ids", is_flag=True, help="Each line is an id, a tab and the text."),
    field,
    id_field,
)


@dataclass(frozen=True)
class Inputs:
    """What the user asked a command to read."""

    files: Sequence[str]
    texts: Sequence[str]
    format: str | None
    reading: dict[str, Any]
    """The other options for `Converter.records`."""

    def sources(self) -> tuple[list[Source], str | None]:
        """Return what to read, and its format if that is known."""
        if self.texts:
            return list(map(_Text, self.texts)), self.format or ("lines" if self.reading["ids"] else "text")
        return [sys.stdin.buffer if file == "-" else file for file in self.files or ["-"]], self.format

    def records(self, converter: Converter) -> Iterator[Record]:
        sources, format = self.sources()
        return converter.records(sources, format, **self.reading)

    def has(self, content: readers.Content) -> bool:
        """Only files count, as a pipe cannot be read twice."""
        encoding = self.reading.get("encoding")
        files = (file for file in self.files if file != "-" and Path(file).is_file())
        return any(readers.content_of(file, self.format, encoding) == content for file in files)


def compared(first: Inputs, second: Inputs) -> tuple[Inputs, Inputs]:
    """Give the first input's --field and --id-field to whichever is a table, as the other may be graphs."""
    fields = {name: first.reading[name] for name in ("field", "id_field")}
    if not any(fields.values()) or not second.has("rows"):
        return first, second
    if not first.has("rows"):
        first = replace(first, reading=first.reading | dict.fromkeys(fields))
    return first, replace(second, reading=second.reading | fields)


@contextmanager
def graphs_only() -> Iterator[None]:
    """Where only graphs will do, refuse a table of text, for which the reader would advise --field."""
    try:
        yield
    except UnlgenError as error:
        if "--field" not in error.message:
            raise
        message = "this holds rows of text, but only graphs will do here: convert it first"
        raise UnlgenError(message, error.source) from None


class _Text(io.StringIO):
    name = "<text>"


@dataclass(frozen=True)
class ConverterOptions:
    lang: str = "en"
    rules: Sequence[Path] = ()
    uw: str = "restricted"
    model: str = "default"
    tokenized: bool = False

    @cached_property
    def converter(self) -> Converter:
        with rare_collections():
            from unlgen.pipeline.converter import Converter

            return Converter(
                self.lang, rules=self.rules, uw=self.uw, model=self.model, tokenized=self.tokenized
            )


def with_converter_options(command: Command) -> Command:
    """Add the options that configure a converter, and pass them to the command as its `settings`."""

    @wraps(command)
    def run(lang: str, rules: Sequence[Path], uw: str, model: str, tokenized: bool, **others: Any) -> Any:
        return command(settings=ConverterOptions(lang, rules, uw, model, tokenized), **others)

    return _decorated(run, _CONVERTER_OPTIONS)


def with_converter(command: Command) -> Command:
    """Like `with_converter_options`, but pass the command a `converter`."""

    @wraps(command)
    def run(settings: ConverterOptions, **others: Any) -> Any:
        return command(converter=settings.converter, **others)

    return with_converter_options(run)


def with_inputs(command: Command) -> Command:
    """Add FILES, -t and the options for reading them, and pass the command its `inputs`."""

    @wraps(command)
    def run(files: Sequence[str], texts: Sequence[str], format: str | None, **others: Any) -> Any:
        if files and texts:
            raise click.UsageError("give files or -t, not both")
        if not files and not texts and sys.stdin.isatty():
            raise click.UsageError('nothing to read: give a file, -t "A sentence." or - for standard input')
        reading = {name: others.pop(name) for name in ("encoding", "ids", "field", "id_field")}
        return command(inputs=Inputs(files, texts, format, reading), **others)

    return _decorated(run, _INPUT_OPTIONS)


def _decorated(command: Command, options: Sequence[Callable[[Command], Command]]) -> Command:
    for option in reversed(options):
        command = option(command)
    return command
