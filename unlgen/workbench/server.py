"""Run the application on a port."""

from __future__ import annotations

import socket
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from unlgen.errors import UnlgenError
from unlgen.pipeline.converter import Converter
from unlgen.workbench.app import create_app
from unlgen.workbench.schema import ViewRequest
from unlgen.workbench.view import View


def serve(
    converter: Converter,
    host: str = "127.0.0.1",
    port: int = 8765,
    allowed_hosts: Iterable[str] = (),
    on_ready: Callable[[str], object] = print,
    corpus: Sequence[Path] = (),
) -> None:
    """Serve until interrupted. `on_ready` gets the address, which tells the port when 0 was asked for."""
    family, name = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise UnlgenError(f"cannot listen on {name}:{port}: {error.strerror}") from None
    with listener:
        # Replies are written in two parts, and the second must not wait for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(converter, [name, *allowed_hosts], corpus)
        # Load the parser and the fonts now. A language without a parser can still be served.
        with suppress(UnlgenError):
            View(converter, ViewRequest.model_validate({"text": "a"})).as_json()
        on_ready(f"http://{name}:{listener.getsockname()[1]}/")
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
