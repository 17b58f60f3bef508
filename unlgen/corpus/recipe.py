"""Build the same converter in a process that may not see our files."""

from __future__ import annotations

import socket
import weakref
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from unlgen.corpus import provenance
from unlgen.engine.rulebase import rule_files
from unlgen.errors import UnlgenError
from unlgen.pipeline.converter import Converter


@dataclass(frozen=True)
class Recipe:
    """A converter's options, with the content of the user's rule files."""

    lang: str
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
            root = roots.setdefault(overlay, Path(str(len(roots))))
            paths = [path for path in rule_files(overlay) if path not in seen]
            seen.update(paths)
            if paths or overlay.is_dir():
                overlays.append((root / overlay.relative_to(folder)).as_posix())
            for path in [*paths, *(overlay / "schemes").glob("*.yaml")]:
                files[(root / path.relative_to(folder)).as_posix()] = path.read_bytes()
        is_folder = Path(converter.model, "model.json").is_file()
        model = str(Path(converter.model).resolve()) if is_folder else converter.model
        return cls(converter.lang, converter.uw, model, converter.tokenized, overlays, files)

    def build(self, expected: str) -> Converter:
        """Return the converter, or refuse if what is installed here would give other graphs."""
        temporary = TemporaryDirectory(prefix="unlgen-rules-") if self.overlays else None
        folder = Path(temporary.name if temporary else "")
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        rules = [folder / overlay for overlay in self.overlays]
        for empty in (place for place in rules if not place.exists()):
            empty.mkdir()
        converter = Converter(self.lang, rules=rules, uw=self.uw, model=self.model, tokenized=self.tokenized)
        if temporary:
            weakref.finalize(converter, temporary.cleanup)
        if parts := provenance.differences(expected, provenance.describe(converter)):
            raise UnlgenError(
                f"a worker on {socket.gethostname()} differs from this run in its {' and '.join(parts)}; "
                "install the same unlgen everywhere, and pass your own rules with --rules"
            )
        return converter
