"""Make a hyphenated word one word if the lexicon has it, and several if not, however the parser cut it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from unlgen.parse import Parse, Token
from unlgen.words import edits
from unlgen.words.entries import MARKING, Sentence, WordEntry

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon
    from unlgen.parsing.segmentation import Segmenter

_MOST_PARTS = 3
_MOST_LISTED_PARTS = 4


def split_hyphenated(parse: Parse, label: str, lexicon: Lexicon, segmenter: Segmenter) -> Parse:
    """Make "oil-based" two words, of which the first depends on the second by `label`."""
    groups = [_parts(token, lexicon, segmenter) if "-" in token.form else [token] for token in parse.tokens]
    if all(len(group) == 1 for group in groups):
        return parse
    moved = [0]
    for group in groups:
        moved.append(moved[-1] + len(group))
    tokens: list[Token] = []
    for whole, (*modifiers, last) in zip(parse.tokens, groups, strict=True):
        tokens += [replace(part, head=len(tokens) + len(modifiers) + 1, label=label) for part in modifiers]
        tokens.append(replace(last, head=moved[whole.head], label=whole.label))
    more_heads = [(moved[head], name, moved[dependent]) for head, name, dependent in parse.more_heads]
    indices = [index for index, group in zip(parse.indices, groups, strict=False) for _ in group]
    return replace(parse, tokens=tokens, more_heads=more_heads, indices=indices)


def _parts(token: Token, lexicon: Lexicon, segmenter: Segmenter) -> list[Token]:
    """A word stays whole if the lexicon has it, if it ends as a name does, or if a part is unknown."""
    forms, spans = segmenter.words(token.form, 2 * _MOST_PARTS)
    words = forms[::2]
    if (
        not 1 < len(words) <= _MOST_PARTS
        or "-".join(words) != token.form
        or not (words[-1].islower() or words[-1].isupper())
        or lexicon.parts_of_speech(token.form)
        or not all(lexicon.knows(word) or lexicon.readings(word) or lexicon.number(word) for word in words)
    ):
        return [token]
    if not token.span:
        return [Token(word) for word in words]
    at = token.span[0]
    return [
        Token(word, span=(at + start, at + end)) for word, (start, end) in zip(words, spans[::2], strict=True)
    ]


def join_hyphenated(sentence: Sentence, first: WordEntry, lexicon: Lexicon) -> None:
    """Merge the longest listed word that starts at `first`. Numbers stay words of their own."""
    for parts in range(_MOST_LISTED_PARTS, 1, -1):
        words = sentence.tokens[first.position - 1 : first.position + 2 * parts - 2]
        lemma = "".join(word.form for word in words[:-1]).lower() + words[-1].lemma.lower()
        if any(word.form != "-" for word in words[1::2]) or not all(map(_can_join, words[::2])):
            continue
        idioms = (idiom.lemma for idiom in lexicon.multiwords(words[0].form) if idiom.pos == "NOUN")
        spaced = [idiom for idiom in idioms if idiom == lemma.replace("-", " ")]
        for spelling in ("".join(word.form for word in words).lower(), lemma, *spaced):
            if kinds := {"ADJ", "ADV", "NOUN"}.intersection(lexicon.parts_of_speech(spelling)):
                _join(sentence, words, spelling, kinds)
                return


def _can_join(word: WordEntry) -> bool:
    return bool(word.link.function) and word.pos not in ("NUM", "PROPN")


def _join(sentence: Sentence, words: list[WordEntry], lemma: str, kinds: set[str]) -> None:
    tops = [word for word in words[::2] if word.link.head not in words] or words[:1]
    top = max(tops, key=lambda word: (word.link.function not in MARKING, word.position))
    # In "small and medium-sized", parsers coordinate "small" with "medium" alone.
    earlier = words[0].link.head if words[0].link.function == "CONJ" and words[0] is not top else None
    edits.merge(sentence, top, *words)
    if top.link.function not in ("ADJUNCT", "MOD") or any(x.function in ("DET", "CASE") for x in top.links):
        likeliest = ("NOUN", "ADJ", "ADV")
    else:
        likeliest = ("ADV", "ADJ", "NOUN") if top.link.head.pos == "VERB" else ("ADJ", "NOUN", "ADV")
        edits.set_features(sentence, top.link, (("meaning", "none"),))
    pos = min(kinds, key=likeliest.index)
    lost = ("sense", "degree", "passive", "verb_form", *(() if pos == "NOUN" else ("num",)))
    edits.set_features(sentence, top, (("lemma", lemma), ("pos", pos), *((name, "none") for name in lost)))
    if earlier and earlier.link.head is top:
        edits.promote(sentence, earlier, "CONJ")
    elif earlier and earlier.link.head is top.link.head:
        edits.move(sentence, top, earlier, "CONJ")
