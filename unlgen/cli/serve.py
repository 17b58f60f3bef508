"""``unlgen serve``"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter


@click.command()
@click.argument("corpus", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port."
)
@click.option("--host", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="Where to listen.")
@click.option(
    "--allow-host", multiple=True, metavar="NAME", help="Also answer to this name. May be repeated."
)
@click.option("--open", "browse", is_flag=True, help="Open the workbench in your browser.")
@options.with_converter
def serve(
    converter: Converter,
    corpus: tuple[Path, ...],
    port: int,
    host: str,
    allow_host: tuple[str, ...],
    browse: bool,
) -> None:
    """Serve the workbench, and POST /api/convert.

    The workbench shows every stage of a sentence, and redraws it when you save a file under --rules.
    It also searches the files of CORPUS, which are best converted already.

    \b
      unlgen serve --rules my-rules --open
      unlgen serve graphs.jsonl --open
    """
    try:
        from unlgen import workbench
    except ModuleNotFoundError as error:
        message = (
            f'{error.name} is missing; install the serve extra: pip install ".[serve]" in unlgen\'s folder'
        )
        raise UnlgenError(message) from None

    def announce(address: str) -> None:
        click.echo(f"The workbench is at {address} (Ctrl+C stops it)")
        if corpus:
            address += "search.html"
            click.echo(f"Search the corpus at {address}")
        if browse:
            click.launch(address)

    workbench.serve(converter, host, port, allow_host, announce, corpus)
