"""Print what MynNet knows of a word: its annotation table and its realisation table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from textwrap import wrap

from unlgen.languages.my import mynnet
from unlgen.languages.my.mynnet import FrameSlot, LexicalUnit, MynNetFrame
from unlgen.languages.my.syllables import standard
from unlgen.lexicon.describe import WIDTH


def describe(query: str) -> list[str]:
    """Return a section for each lexical unit of a Myanmar word, an English word or a frame."""
    net, word = mynnet.load(), standard(query)
    english = " ".join(query.lower().split())
    units = net.units.get(word) or list(
        {
            (unit.frame.name, unit.pos): unit
            for frame in net.frames.values()
            for unit in reversed(frame.units)
            if english == unit.english.partition("%")[0] or query == frame.name
        }.values()
    )
    particles = [
        f'{word} (function word: {name}, "{gloss}")\n  alike: {" ".join(forms)}'
        for name, word_class in net.grammar["word_classes"].items()
        for gloss, forms in word_class["words"].items()
        if word in forms
    ]
    return ["\n".join(_section(unit)) for unit in units] + particles


def _section(unit: LexicalUnit) -> Iterator[str]:
    frame = unit.frame
    yield f'{unit.lemma} ({unit.pos}, "{unit.english.partition("%")[0]}") in the MynNet frame {frame.name}'
    for name, values in {"Synonyms": unit.synonyms, **frame.relations}.items():
        yield from wrap(", ".join(values), WIDTH, initial_indent=f"  {name}: ", subsequent_indent="    ")
    width = max(map(len, ["Frame element", *frame.elements]))
    yield from ("", "  Annotation", f"    {'Frame element':{width}}  Core type")
    yield from (f"    {role:{width}}  {core_type}" for role, core_type in frame.elements.items())
    if rows := realisations(frame):
        yield from ("", "  Syntactic realisation", "    Annotations  Pattern")
        yield from (f"    {count:11}  {{{', '.join(pattern)}}}" for pattern, count in rows.items())
    for text, _, roles in frame.examples:
        yield from ("", f"  Example: {text}")
        yield from (f"    {role:{width}}  {text[start:end]}" for role, start, end in roles)


def realisations(frame: MynNetFrame) -> Counter[tuple[str, ...]]:
    """Return each pattern as it grows element by element, and how many annotated examples have it."""
    rows: Counter[tuple[str, ...]] = Counter()
    for pattern in frame.patterns:
        for size in range(1, len(pattern) + 1):
            rows[tuple(_spell(role, slot) for role, slot, _ in pattern[:size])] += 0
    for example in frame.examples:
        row = [_spell(role, frame.realisation(role)) for role, _, _ in example.roles]
        rows[next((known for known in rows if set(known) == set(row)), tuple(row))] += 1
    return rows


def _spell(role: str, slot: FrameSlot | None) -> str:
    return f"{role}[{slot.phrase},{slot.function}]" if slot else role
