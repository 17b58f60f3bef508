"""Build the same converter in a process that may not see our files."""

from __future__ import annotations

import socket
import weakref
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from unlgen.corpus import provenance
from unlgen.errors import UnlgenError
from unlgen.languages import Language, is_installed
from unlgen.pipeline.converter import Converter
from unlgen.support.overlays import DECONVERSION, Overlay, rule_files

_LANGUAGE = "language"


@dataclass(frozen=True)
class Recipe:
    """A converter's options, with the content of the user's rule files and language folder."""

    lang: str | Language
    uw: str
    model: str
    tokenized: bool
    overlays: list[str]
    files: dict[str, bytes]

    @classmethod
    def of(cls, converter: Converter) -> Recipe:
        # An overlay that is named twice must still be one overlay.
        roots: dict[Path, Path] = {}
        overlays, files, seen = [], {}, set()
        for overlay in converter.rules.overlays:
            folder = overlay.parent if overlay.is_file() else overlay
            root = roots.setdefault(
                overlay, Path(str(len(roots)), DECONVERSION * (folder.name == DECONVERSION))
            )
            paths = [path for path in Overlay.at(overlay).files if path not in seen]
            seen.update(paths)
            if paths:
                overlays.append((root / overlay.relative_to(folder)).as_posix())
            for path in paths:
                files[(root / path.relative_to(folder)).as_posix()] = path.read_bytes()
        is_folder = Path(converter.model, "model.json").is_file()
        model = str(Path(converter.model).resolve()) if is_folder else converter.model
        language = converter.language
        lang = language.code if is_installed(language) else language
        if isinstance(lang, Language) and (home := lang.folder):
            for path in [*rule_files(home), *home.glob("schemes/*.yaml"), *home.glob("tables/*.tsv")]:
                files[f"{_LANGUAGE}/{path.relative_to(home).as_posix()}"] = path.read_bytes()
        return cls(lang, converter.uw, model, converter.tokenized, overlays, files)

    def build(self, expected: str) -> Converter:
        """Return the converter, or refuse if what is installed here would give other graphs."""
        lang = self.lang
        temporary = (
            TemporaryDirectory(prefix="unlgen-rules-") if self.overlays or not isinstance(lang, str) else None
        )
        folder = Path(temporary.name if temporary else "")
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        rules = [folder / overlay for overlay in self.overlays]
        if isinstance(lang, Language) and lang.folder:
            (folder / _LANGUAGE).mkdir(exist_ok=True)
            lang = replace(lang, rules=folder / _LANGUAGE, lexicon=folder / _LANGUAGE)
        converter = Converter(lang, rules=rules, uw=self.uw, model=self.model, tokenized=self.tokenized)
        if temporary:
            weakref.finalize(converter, temporary.cleanup)
        if parts := provenance.differences(expected, provenance.describe(converter)):
            raise UnlgenError(
                f"a worker on {socket.gethostname()} differs from this run in its {' and '.join(parts)}; "
                "install the same unlgen and ONNX Runtime everywhere, and pass your own rules with --rules"
            )
        return converter
