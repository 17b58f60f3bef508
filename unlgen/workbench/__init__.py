"""A local workbench in the browser, and an HTTP API. It needs the ``serve`` extra."""

from unlgen.workbench.app import create_app
from unlgen.workbench.server import serve

__all__ = ["create_app", "serve"]
