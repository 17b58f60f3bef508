"""What made an output: the version, and digests of the rules, the lexicons and the model."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen import __version__
from unlgen.lexicon.bilingual import PIVOT
from unlgen.support.cache import cached, fingerprint
from unlgen.support.resources import LEXICONS, RULES, in_order

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter
    from unlgen.readers import Record

_DIGEST_LENGTH = 12
_HASH_COMMENT = "# provenance = {}\n"
_COMMENTS = {
    "unl": "; provenance = {}\n",
    "graphml": "  <!-- provenance = {} -->\n",
    "dot": "// provenance = {}\n",
    **dict.fromkeys(("penman", "turtle", "conllu", "entries", "srs", "roles"), _HASH_COMMENT),
}
_WORDS = r"unlgen/[\w.+]+(?: \w+/[\w.+@]+)*"
_CARRIED = {
    "jsonl": re.compile(rf'"provenance": ?"({_WORDS})"\}}\s*\Z', re.ASCII),
    "unl": re.compile(rf"\n; provenance = ({_WORDS})\s*\Z", re.ASCII),
}
_LONGEST = 400


def describe(converter: Converter) -> str:
    """Return ``unlgen/VERSION rules/DIGEST lexicons/DIGEST model/NAME@DIGEST onnxruntime/VERSION``."""
    rules, language = converter.rules, converter.language
    parts = {
        "unlgen": __version__,
        "rules": fingerprint([*rules.files, *rules.scheme_files, RULES / "labels.yaml"])[:_DIGEST_LENGTH],
        "lexicons": _digest(
            [rules.lexicon.tables if language.folder else language.lexicon, LEXICONS / PIVOT]
        ),
    }
    if folders := language.model_folders(converter.model):
        name = re.sub(r"\W+", "_", Path(converter.model).resolve().name[:40], flags=re.ASCII)
        parts["model"] = f"{name}@{_digest(folders)}"
        parts["onnxruntime"] = _runtime_version()
    return " ".join(f"{part}/{value}" for part, value in parts.items())


def differences(ours: str, theirs: str) -> list[str]:
    """Name the parts in which two descriptions differ."""
    return sorted({word.partition("/")[0] for word in set(ours.split()) ^ set(theirs.split())})


def of_record(record: Record, ours: str) -> str:
    """A graph that is only read and written again keeps the provenance that it came with, if any."""
    if pattern := _CARRIED.get(record.format):
        found = pattern.search(record.body[-_LONGEST:])
        return found[1] if found else ""
    return ours


def comment(format: str, provenance: str) -> str:
    """Return the line that speaks for the records below it, in a format that has comments."""
    return _COMMENTS.get(format, "").format(provenance or "unknown")


def add_to_json(line: str, provenance: str) -> str:
    """JSON Lines has no room for a heading, and its lines are often cut and shuffled, so each one says it."""
    return f'{line[:-2]},"provenance":"{provenance}"}}\n'


def _runtime_version() -> str:
    """Its versions round differently, and so parse a few sentences differently. It is slow to import."""
    spec = find_spec("onnxruntime")
    if spec is None or spec.origin is None:
        return "none"
    return cached("runtime", [Path(spec.origin)], lambda: str(import_module("onnxruntime").__version__))


def _digest(folders: Iterable[Path]) -> str:
    """The files are large, so their digest is remembered until one of them is touched."""
    files = [
        path
        for folder in dict.fromkeys(folders)
        for path in in_order(folder.rglob("[!._]*"))
        if path.suffix not in (".md", ".pyc") and path.is_file()
    ]
    stamps = [(str(path), (x := path.stat()).st_size, x.st_mtime_ns, x.st_ctime_ns) for path in files]
    key = hashlib.sha256(ascii(stamps).encode()).hexdigest()[:16]
    return cached(f"digest-{key}", (), lambda: fingerprint(files))[:_DIGEST_LENGTH]
