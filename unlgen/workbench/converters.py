"""Converters that follow their rule files."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from unlgen.authoring.running import variant_of
from unlgen.errors import UnlgenError
from unlgen.languages import find_language, installed_codes
from unlgen.pipeline.converter import Converter
from unlgen.support.overlays import Overlay


class Converters:
    """Gives a converter like `first` for any language and kind of UW, with the rules as last saved."""

    def __init__(self, first: Converter) -> None:
        self.first = first
        self.codes = sorted({first.lang, *installed_codes()})
        """The languages that a request may name. It may not name a folder."""
        self._lock = threading.Lock()
        self._made_at = self.version()
        self._made = {(first.lang, first.uw): first}
        self._last_good = dict(self._made)

    def version(self) -> str:
        """Return a text that changes whenever a file of the rules is saved, added or removed."""
        return hashlib.sha256(ascii(list(self._stamps())).encode()).hexdigest()[:16]

    def get(self, lang: str | None = None, uw: str | None = None) -> Converter:
        first = self.first
        lang, uw = lang or first.lang, uw or first.uw
        if lang not in self.codes:
            raise UnlgenError(f'there is no language "{lang}"; use one of {", ".join(self.codes)}')
        with self._lock:
            if self._made_at != (version := self.version()):
                self._made_at, self._made = version, {}
            if (lang, uw) not in self._made:
                language = first.language if lang == first.lang else find_language(lang)
                self._made[lang, uw] = variant_of(first, language, first.rules.overlays, uw)
                self._last_good |= self._made
            return self._made[lang, uw]

    def usable(self, lang: str | None = None, uw: str | None = None) -> tuple[Converter, str]:
        """Return the converter or, while a file is faulty, the last good one and the fault."""
        try:
            return self.get(lang, uw), ""
        except UnlgenError as fault:
            if good := self._last_good.get((lang or self.first.lang, uw or self.first.uw)):
                return good, str(fault)
            raise

    def _stamps(self) -> Iterator[tuple[Path, int, int]]:
        for place in filter(None, [self.first.language.folder, *self.first.rules.overlays]):
            # An editor may remove a file for a moment as it saves. The next look sees it again.
            with suppress(OSError, UnlgenError):
                for path in sorted({*Overlay.at(place).files, *place.glob("*/schemes/*.yaml")}):
                    status = path.stat()
                    yield path, status.st_mtime_ns, status.st_size
