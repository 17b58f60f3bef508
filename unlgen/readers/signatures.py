"""How documents, and the formats that are not read, can be known without their libraries."""

from __future__ import annotations

import re
from typing import NamedTuple


class Signature(NamedTuple):
    """A format is known by how it opens, or by a share of its lines."""

    opening: str = ""
    line: str = ""
    share: float = 0.5


def _by_suffix(suffixes: dict[str, str]) -> dict[str, str]:
    return {f".{suffix}": name for name, listed in suffixes.items() for suffix in listed.split()}


SUFFIXES = _by_suffix(
    {
        "markdown": "md markdown mdown mkd mdx rmd qmd",
        "html": "html htm xhtml",
        "srt": "srt",
        "vtt": "vtt",
        "csv": "csv",
        "tsv": "tsv tab",
        "jsonl": "jsonl ndjson json",
        "tmx": "tmx",
        "xliff": "xlf xliff sdlxliff mqxliff mxliff",
        "conllu": "conllu conllup cupt",
        "penn": "mrg ptb",
        "unl": "unl",
        "line": "line",
        "penman": "penman amr",
    }
)
UNREAD_SUFFIXES = _by_suffix(
    {
        "Turtle": "ttl turtle nt",
        "GraphML": "graphml",
        "DOT": "dot gv",
        "LaTeX": "tex",
        "reStructuredText": "rst",
        "AsciiDoc": "adoc",
        "a gettext catalogue": "po pot",
        "YAML": "yaml yml",
        "a regression suite": "cases",
        "SubStation subtitles": "ass ssa",
        "SubViewer subtitles": "sbv",
        "a program's messages": "properties strings ftl",
        "e-mail": "eml mbox",
    }
)

_PROLOGUE = r"(?s)(?:<\?.*?\?>\s*+|<!--.*?-->\s*+|<!DOCTYPE (?:[^>\[]|\[.*?\])*+>\s*+)*+"
_TIMING = r"\s*[\d:]{4,}[.,]\d+ *--> *[\d:]{4,}"
_HTML_BLOCK = r"(?i)\s*</?(?:p|div|h[1-6]|[uo]l|li|table|t[rdh]|section|article|body|head|script|pre)[\s>]"
DOCUMENTS = {
    "tmx": Signature(rf"{_PROLOGUE}<tmx\b"),
    "xliff": Signature(rf"{_PROLOGUE}<(?:\w+:)?xliff\b"),
    "html": Signature(
        r"(?is)(?:<\?.*?\?>\s*+|<!--.*?-->\s*+)*+<(?:!doctype html|html|head>|body\b)"
        r"|<(?:p|div|h[1-6]|[uo]l|table|section|article)\b[^\n]*>\s*\Z",
        _HTML_BLOCK,
        0.3,
    ),
    "vtt": Signature(r"WEBVTT\b"),
    "srt": Signature(rf"\d+\s*\n{_TIMING}", _TIMING, 0.15),
}
UNREAD = {
    "GraphML": Signature(rf"{_PROLOGUE}<graphml\b"),
    "XML": Signature(r"<\?xml\b", r"\s*</?[A-Za-z][\w:.-]*(?: [^<>]*=[^<>]*)?/?>(?:.*>)?\s*$"),
    "DOT": Signature(r"(?:(?://|#).*\n\s*)*(?:strict )?(?:di)?graph(?: +\w+| +\x22[^\n\x22]*\x22)?\s*\{"),
    "Turtle": Signature(r"(?:#.*\n\s*)*(?:@prefix|PREFIX|@base) +[\w-]*:? *<", r"<\w+:\S+> +<\w+:"),
    "CoNLL in other than CoNLL-U's ten columns": Signature(
        line=r"# *(?:sent_id|text) *=| *\d+(?:\t[^\t ]*){3,}\s*$|\S+\t\S+\t\d+\t[a-z:]+$"
        r"|\d+(?: +\S+)+ +\d+ +[A-Za-z:]+(?: +_)*$"
        r"|\S+(?:[ \t]+[A-Z$.,:][A-Z$-]*){1,2}[ \t]+(?:O|[BI]-\w+)$",
        share=0.8,
    ),
    "RASP's trees without their relations": Signature(line=r'\s*\((?:\||"[A-Z])'),
    "Prolog, or arcs without UNL's tags": Signature(
        r"[a-z]\w*\([^\s()]*,.*\)\.\s*\Z", r"\s*(?:%|:- |\w+\(.*(?:\)[.,]?|:-|,)\s*$)", 0.8
    ),
    "LaTeX": Signature(r"(?:%.*\n\s*)*\\documentclass\b"),
    "a gettext catalogue": Signature(line=r'msg(?:id|str|ctxt)\S* "|#[:,.] ', share=0.4),
    "a stage that unlgen wrote": Signature(r"(?:# provenance.*\n)?# sent_id = .*\n# text = "),
}
# Much else has tabs or commas, so these are tried last.
TABLES = {
    "tsv": Signature(line=r"[^\t]*\S\t[^\t]*\S", share=0.8),
    # In prose, a space follows a comma.
    "csv": Signature(r'"?sep=."?\n', r'(?:"(?:[^"]|"")*"|[^",;]*[^\s",;])[,;](?!\d{3}\b)[^\s]', 0.8),
}

_MARKDOWN_MARKS = (
    r"^#{1,6} +\w.*\n\n|\n\n#{2,6} +\w",
    r"^```\w*$",
    r"\[[^\[\]\n]+\]\([^\s()]+\)",
    r"^\|? *:?-{3,}:? *\|",
    r"(?<![\w*])\*\*\w[^*\n]*\*\*(?![\w*])",
    r"(?<![\w`])`[^\s`][^`\n]*`(?![\w`])",
    r"\n\n[-*] +\S.*\n[-*] +\S",
)
_MARKS_FOR_EACH_LINE = 0.1


def is_markdown(head: str) -> bool:
    """Whether the text has paragraphs, and marks of several kinds all through it."""
    head = "\n".join(map(str.rstrip, head.split("\n")))
    if "\n\n" not in head:
        return False
    counts = [len(re.findall(mark, head, re.MULTILINE)) for mark in _MARKDOWN_MARKS]
    is_varied = sum(map(bool, counts)) > 1 or counts[0] > 1
    return is_varied and sum(counts) >= _MARKS_FOR_EACH_LINE * len(re.findall(r"\n+", head))
