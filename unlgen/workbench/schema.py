"""What the server accepts and answers."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from unlgen import readers, writers
from unlgen.graph.records import GraphRecord


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(
        description="Sentences, or a parser's output.", examples=["The boy ate the apples hastily."]
    )
    format: str | None = Field(
        None,
        description=f"One of {', '.join(readers.FORMATS)}. By default, prose or what is recognised.",
    )
    lang: str | None = Field(None, description="The language of the text. By default, the server's.")
    uw: Literal["restricted", "bare"] | None = Field(None, description="How words are written.")


class ConvertRequest(Input):
    """Text to convert."""

    to: str = Field("unl", description=f"The format of `output`: one of {', '.join(writers.FORMATS)}.")


class Conversion(BaseModel):
    """One record out for each record in. One that fails keeps its place, with the reason in `error`."""

    records: list[GraphRecord] = Field(description="The graphs, as in JSON Lines.")
    output: str = Field(description="What `unlgen convert` writes.")


class Edit(BaseModel):
    """A correction of one word, which is known by its position and form."""

    model_config = ConfigDict(extra="forbid")

    word: int = Field(ge=1)
    form: str
    head: int | None = Field(None, ge=0)
    label: str | None = Field(None, pattern=r"^\S+$")
    upos: str | None = Field(None, pattern=r"^\S+$")
    xpos: str | None = Field(None, pattern=r"^\S+$")
    lemma: str | None = Field(None, pattern=r"^[^\t\r\n]*$")


class ViewRequest(Input):
    """One record of a text, as the workbench shows it."""

    record: int = Field(1, ge=1)
    sideways: bool = False
    page: str | None = None
    edits: list[Edit] = []
    before: list[dict[str, Any]] = Field(
        [], description="Its earlier graphs, the latest first. The first that differs is compared with it."
    )


class SearchRequest(BaseModel):
    """A query for the open corpus or, with `like`, a sentence to make one from."""

    model_config = ConfigDict(extra="forbid")

    query: str
    like: bool = False
    exact: bool = False
    facts: bool = False
    by: str = ""
    skip: int = Field(0, ge=0, le=10**9)


class PictureRequest(SearchRequest):
    """A graph that a search has found, to be drawn with the matches lit."""

    graph: dict[str, Any]


class Problem(BaseModel):
    """Why a request was refused."""

    detail: str
