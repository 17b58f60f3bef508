"""The HTTP application: a public conversion API, and the calls behind the workbench's page."""

import json
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from unlgen import __version__, drawing, readers, writers
from unlgen.authoring.listing import show_rules
from unlgen.drawing import web
from unlgen.engine.rulebase import RuleBase
from unlgen.entries.scheme import load_schemes
from unlgen.errors import UnlgenError
from unlgen.graph.export import to_record
from unlgen.lexicon.describe import describe
from unlgen.pipeline.converter import Converter
from unlgen.workbench.converters import Converters
from unlgen.workbench.corpus import CorpusSearch
from unlgen.workbench.exports import as_case, as_conllu
from unlgen.workbench.schema import (
    Conversion,
    ConvertRequest,
    PictureRequest,
    Problem,
    SearchRequest,
    ViewRequest,
)
from unlgen.workbench.view import View, example, records

MAX_REQUEST_SIZE = 1_000_000
LOCAL_HOSTS = ("localhost", "127.0.0.1", "[::1]")

_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf", "tex": "text/x-tex"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def create_app(
    converter: Converter | None = None, allowed_hosts: Iterable[str] = (), corpus: Sequence[Path] = ()
) -> FastAPI:
    """Return the ASGI application. It answers requests addressed to this computer, or to `allowed_hosts`.

    Its search page reads the files of `corpus`.
    """
    converters = Converters(converter or Converter())
    # FastAPI's own documentation pages load scripts from the internet.
    app = FastAPI(
        title="unlgen", summary="Sentences to UNL graphs.", version=__version__, docs_url=None, redoc_url=None
    )
    app.include_router(_public_api(converters), prefix="/api")
    app.include_router(_page_api(converters, corpus), prefix="/api", include_in_schema=False)

    @app.get("/page.css", include_in_schema=False)
    def shared_style() -> Response:
        return Response(web.shared_style(), media_type="text/css")

    app.mount("/", StaticFiles(packages=[(__package__, "static")], html=True))
    for refusal in (UnlgenError, RequestValidationError):
        app.add_exception_handler(refusal, _refuse)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST_SIZE)
    app.middleware("http")(_add_headers)
    app.add_middleware(
        TrustedHostMiddleware, allowed_hosts=[*LOCAL_HOSTS, *allowed_hosts], www_redirect=False
    )
    return app


def _public_api(converters: Converters) -> APIRouter:
    router = APIRouter()
    answers: dict[int | str, dict[str, Any]] = {
        200: {"model": Conversion},
        413: {"description": f"The request is larger than {MAX_REQUEST_SIZE:,} bytes."},
        422: {"model": Problem, "description": "The request, the whole input or a rule file is unusable."},
    }

    @router.post("/convert", responses=answers, operation_id="convert")
    def convert(request: ConvertRequest) -> Response:
        """Convert text, a parser's output or UNL."""
        converter, writer = converters.get(request.lang, request.uw), writers.get(request.to)
        inputs = list(records(converter, request))
        graphs = [result.graph for result in converter.process(inputs)]
        stage = getattr(writer, "STAGE", None)
        numbered = enumerate(converter.process(inputs, stage) if stage else graphs, 1)
        output = "".join(writers.encode(writer, record, number, converter) for number, record in numbered)
        return _json(
            {"records": list(map(to_record, graphs)), "output": writer.HEADER + output + writer.FOOTER}
        )

    return router


def _page_api(converters: Converters, corpus: Sequence[Path]) -> APIRouter:
    router = APIRouter()

    def view_of(request: ViewRequest) -> View:
        return View(converters.usable(request.lang, request.uw)[0], request)

    def rules_of(lang: str | None) -> RuleBase:
        return converters.usable(lang)[0].rules

    @router.get("/settings")
    def settings() -> dict[str, Any]:
        first = converters.first
        return {
            "languages": converters.codes,
            "formats": list(readers.FORMATS),
            "defaults": {"lang": first.lang, "uw": first.uw},
            "version": converters.version(),
            "corpus": [path.name for path in corpus],
        }

    @router.get("/version")
    def version() -> str:
        return converters.version()

    @router.get("/example")
    def first_sentence(lang: str) -> str:
        return example(rules_of(lang))

    @router.get("/rule")
    def rule(id: str, lang: str) -> str:
        return "".join(show_rules(rules_of(lang), [id]))

    @router.post("/view")
    def view(request: ViewRequest) -> Response:
        converter, fault = converters.usable(request.lang, request.uw)
        return _json(View(converter, request).as_json() | {"rules_fault": fault})

    @router.post("/explain")
    def explain(request: ViewRequest) -> Response:
        return _json(view_of(request).explanation())

    @router.get("/lookup")
    def lookup(word: str, lang: str | None = None, pos: str = "") -> Response:
        try:
            return PlainTextResponse(describe(word, rules_of(lang).lexicon, pos=pos))
        except UnlgenError as unknown:
            return PlainTextResponse(unknown.message)

    @router.post("/case")
    def case(request: ViewRequest) -> Response:
        return PlainTextResponse(as_case(view_of(request)))

    @router.post("/conllu")
    def conllu(request: ViewRequest) -> Response:
        return PlainTextResponse(as_conllu(view_of(request)))

    @router.get("/choices")
    def choices(scheme: str, lang: str) -> dict[str, list[str]]:
        """What a word's label and tags can be corrected to."""
        rules = rules_of(lang)
        known = load_schemes(rules).get(scheme)
        return {
            "label": sorted(known.labels) if known else [],
            "upos": sorted(rules.features["pos"].values),
            "xpos": sorted(known.tags) if known else [],
        }

    @router.post("/search")
    def search(request: SearchRequest) -> Response:
        return _json(CorpusSearch(converters.usable()[0], request).answer(corpus))

    @router.post("/search/picture")
    def found(request: PictureRequest) -> Response:
        return _json({"svg": CorpusSearch(converters.usable()[0], request).picture(request)})

    @router.post("/download/{format}")
    def download(format: Literal["svg", "png", "pdf", "tex", "unl"], request: ViewRequest) -> Response:
        view = view_of(request)
        if format == "unl":
            return PlainTextResponse(writers.dumps([view.graph]))
        picture = drawing.picture(view.figure(), format, sideways=request.sideways, page=request.page)
        return Response(picture, media_type=_MEDIA_TYPES[format])

    return router


def _json(content: dict[str, Any], status: int = 200) -> Response:
    return Response(
        json.dumps(content, default=dict, separators=(",", ":")), status, media_type="application/json"
    )


async def _add_headers(request: Request, respond: Callable[[Request], Awaitable[Response]]) -> Response:
    response = await respond(request)
    response.headers.update(_HEADERS)
    return response


def _refuse(_: Request, error: Exception) -> Response:
    detail = str(error)
    if isinstance(error, RequestValidationError):
        faults = error.errors()
        detail = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in faults)
        if isinstance(error.body, bytes):
            detail = "send a JSON object, with the header Content-Type: application/json"
    return _json({"detail": detail}, 422)
