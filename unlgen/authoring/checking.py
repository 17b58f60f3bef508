"""Find every fault of a set of rule files at once."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from unlgen.authoring.deconversion import TextExample, text_failures
from unlgen.authoring.examples import Example, failures
from unlgen.authoring.hiding import hidden_rules
from unlgen.authoring.spelling import Speller
from unlgen.deconversion import rulebase
from unlgen.engine.loader import Loader, Written, in_order
from unlgen.engine.parser_interface import RuleGuidedLanguage
from unlgen.errors import RuleError, UnlgenError
from unlgen.languages import Language, find_language, is_installed
from unlgen.lexicon import Lexicon
from unlgen.lexicon.bilingual import PIVOT
from unlgen.parsing.language import UD_RULES
from unlgen.pipeline.converter import Converter
from unlgen.support.overlays import Overlay, rule_files
from unlgen.support.resources import RULES

Parsed = TypeVar("Parsed")


class Checked(NamedTuple):
    faults: Sequence[UnlgenError]
    """By file and line."""
    rules: int
    examples: int
    examples_ran: bool
    """They cannot run while the rules do not load."""


def check_rules(
    overlays: Iterable[str | os.PathLike[str]] = (),
    lang: str | os.PathLike[str] | Language = "en",
    *,
    built_in: bool = False,
    only: Sequence[str] = (),
    model: str = "default",
) -> Checked:
    """Check the rules in `overlays`, and the built-in ones if there are none or `built_in` is set.

    With `only`, check just the rules whose id or file name holds one of these words.
    """
    folders = [Path(overlay) for overlay in overlays]
    overlay = Overlay.of(folders)
    own = overlay.rules
    language = find_language(lang)
    theirs = rule_files(language.rules) + _shared_files(language)
    files = own + theirs * (built_in or not folders)
    loader = Loader(*language.rule_layers(), own)
    rules = _chosen(loader, files, only)
    english = find_language(PIVOT)
    text_files = rulebase.built_in_files(english)
    wanted = overlay.deconversion + text_files * (language.code == PIVOT and (built_in or not folders))
    text_loader = Loader(text_files if wanted else [], overlay.deconversion)
    text_rules = _chosen(text_loader, wanted, only)
    if only and not rules and not text_rules:
        raise UnlgenError(f'no rule has "{" or ".join(only)}" in its id or file name')
    faults = loader.faults + text_loader.faults
    if isinstance(language, RuleGuidedLanguage):
        found = language.parser_interface().faults(written.rule for written in loader.rules.values())
        faults += [fault for fault in found if not _is_reported(fault, loader.faults)]
    try:
        lexicon = language.load_lexicon(own + overlay.glossaries)
    except RuleError as error:
        faults += [fault for fault in error.faults if not _is_reported(fault, loader.faults)]
        lexicon = Lexicon(language.code, (), language.lexicon, files=[] if language.folder else None)
    converter = None
    if not faults:
        try:
            with warnings.catch_warnings():
                for typo in loader.typos:
                    warnings.filterwarnings("ignore", re.escape(str(typo)))
                converter = Converter(language, rules=folders, model=model)
            if text_rules:
                base = converter.deconverter.rules
                text_speller = Speller(base.lexicon, base.vocabulary.computed_classes)
                faults += [fault for written in text_rules for fault in text_speller.faults(written)]
        except RuleError as error:
            faults, converter = [*faults, *error.faults], None
    faults += loader.typos
    speller = Speller(lexicon, loader.classes)
    faults += [fault for written in rules for fault in speller.faults(written)]
    faults += hidden_rules(list(loader.rules.values()), {written.file.source for written in rules})
    faults += [
        written.fault(f'"{written.rule.id}" has no example, and every built-in rule needs one')
        for written in rules + text_rules
        if not written.rule.examples and Path(written.file.source).is_relative_to(RULES)
    ]
    examples = list(_examples(rules, Example.parse, faults))
    text_examples = list(_examples(text_rules, TextExample.parse, faults))
    if converter:
        faults += failures(examples, converter)
        faults += text_failures(text_examples, converter)
    counts = len(rules) + len(text_rules), len(examples) + len(text_examples)
    return Checked(in_order(faults), *counts, converter is not None)


def _shared_files(language: Language) -> list[Path]:
    """Return the files of shared rules whose examples are in this language."""
    translated = RULES / "common" / "translated.yaml"
    if language.code == PIVOT:
        return [path for path in rule_files(translated.parent) if path != translated]
    return [*rule_files(UD_RULES), translated] if language.code == "es" and is_installed(language) else []


def _chosen(loader: Loader, files: Iterable[Path], only: Sequence[str]) -> list[Written]:
    checked = {str(path) for path in files}
    return [
        written
        for written in loader.rules.values()
        if written.file.source in checked
        and (not only or any(x in f"{written.rule.id} {Path(written.file.source).name}" for x in only))
    ]


def _is_reported(fault: UnlgenError, reported: Iterable[UnlgenError]) -> bool:
    return any((fault.source, fault.line) == (other.source, other.line) for other in reported)


def _examples(
    rules: Iterable[Written], parse: Callable[[str, str, str, int], Parsed], faults: list[UnlgenError]
) -> Iterator[Parsed]:
    """Yield the examples that can be read, and add the others to `faults`."""
    for rule, file, at, *_ in rules:
        for number, text in enumerate(rule.examples):
            try:
                yield parse(rule.id, text, file.source, file.line(*at, "examples", number))
            except UnlgenError as error:
                faults.append(error)
