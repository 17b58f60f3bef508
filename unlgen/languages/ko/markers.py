"""Find particles, endings and auxiliaries, by the patterns of lexicons/ko/tokens.yaml."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import product

from unlgen.languages.ko import knowledge
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.morphology import Morpheme
from unlgen.parse import Token

_PARTS_OF_SPEECH = {"case": "ADP", "cc": "CCONJ", "mark": "SCONJ", "cop": "AUX", "aux": "PART"}
_FREE_TAGS = ("NNB", "NNG", "MAG", "MAJ", "XSN", "VCN", "VA", "SW")


def marker_at(morphemes: Sequence[Morpheme], start: int, lexicon: KoreanLexicon) -> tuple[int, Token] | None:
    """Return the function word that begins here, if one does, and its end."""
    form, tag, *_ = morphemes[start]
    is_bound = (
        tag[0] in "JEZ" or tag == "VCP" or (tag == "XSN" and "inflecting-suffix" in lexicon.classes(form))
    )
    # A noun may be spelt like a particle. 같은 is "like" after a bare noun, and otherwise "same".
    is_after_marker = morphemes[start - 1].tag[0] in "JE" and morphemes[start - 1].tag != "JKG"
    is_content = (tag == "NNG" and len(form) == 1) or (tag in ("NNG", "VA") and is_after_marker)
    found = _longest(morphemes, start) if is_bound or (tag in _FREE_TAGS and not is_content) else None
    if found and found[1] == "mark" and morphemes[found[0] - 1].tag == "NNG":
        # The 결과 of "좋은 결과를" is a noun, and no "after".
        found = None if any(x.tag in ("JKS", "JKO", "VCP") for x in morphemes[found[0] :][:1]) else found
    if not (found or is_bound):
        return None
    end, label, lemma = found or (start + 1, knowledge.read("tokens")["labels"].get(tag, "case"), form)
    last = morphemes[end - 1]
    pos, span = _PARTS_OF_SPEECH[label.partition(":")[0]], (morphemes[start].start, last.end)
    return end, Token("", lemma.replace("*", f"{form} {last.form}다"), pos, last.tag, label=label, span=span)


def _longest(morphemes: Sequence[Morpheme], start: int) -> tuple[int, str, str] | None:
    """Return the end, label and lemma of the longest pattern. A form wins over a tag."""
    patterns, paths, found = _patterns(), [tuple[str, ...]()], None
    while paths and start < len(morphemes):
        form, tag, *_ = morphemes[start]
        tags = [f"/{tag[:size]}" for size in range(len(tag), 0, -1)]
        keys, start = [form, *[form + tag for tag in tags], *tags], start + 1
        paths = [longer for path in paths for key in keys if (longer := (*path, key)) in patterns]
        found = next(((start, *word) for path in paths if (word := patterns[path])), found)
    return found


@cache
def _patterns() -> dict[tuple[str, ...], tuple[str, str] | None]:
    """Return the label and lemma of each sequence, and None for a mere start of one."""
    table: dict[tuple[str, ...], tuple[str, str] | None] = {}
    for label, lemmas in knowledge.read("tokens")["patterns"].items():
        for lemma, text in ((lemma, text) for lemma, texts in lemmas.items() for text in texts):
            for choices in product(*(part.replace("?", "|").split("|") for part in text.split())):
                path = tuple(filter(None, choices))
                for size in range(1, len(path) + 1):
                    table[path[:size]] = table.get(path[:size]) or (
                        (label, lemma) if size == len(path) else None
                    )
    return table
