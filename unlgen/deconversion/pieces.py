"""Join words and marks into a sentence, with its spaces and capitals."""

from __future__ import annotations

from unlgen.deconversion.spelling import Spelling

# What a piece is. It decides the space on each side.
WORD, FUNCTION_WORD, PREFIX, SUFFIX, HYPHEN, OPENING, CLOSING, PUNCTUATION, CAPITAL = range(9)
_NO_SPACE_BEFORE = (SUFFIX, HYPHEN, CLOSING)
_NO_SPACE_AFTER = (PREFIX, HYPHEN, OPENING)

Piece = tuple[int, str]


def join(pieces: list[Piece], spelling: Spelling) -> str:
    texts: list[str] = []
    last, needs_capital = OPENING, True
    # Where a word stands whose form depends on the next, and a mark that only closing quotes have followed.
    waiting = mark = -1
    for kind, text in pieces:
        if kind == CAPITAL:
            needs_capital = True
        elif kind == PUNCTUATION and mark >= 0:
            texts[mark] = texts[mark] if texts[mark] in spelling.stops else text
        elif kind == PUNCTUATION and texts:
            mark = len(texts) - (last == CLOSING and text in spelling.inside_quotes)
            # The stop of an abbreviation ends the sentence too.
            texts.insert(mark, "" if texts[mark - 1].endswith(text) else text)
            last, needs_capital = kind, text == "."
        elif kind != PUNCTUATION:
            if kind not in _NO_SPACE_BEFORE and last not in _NO_SPACE_AFTER:
                texts.append(" ")
            if kind not in (OPENING, CLOSING):
                if waiting >= 0:
                    texts[waiting] = spelling.before(texts[waiting], text)
                waiting = len(texts) if kind == FUNCTION_WORD and text in spelling.changing else -1
                if needs_capital:
                    text, needs_capital = spelling.capitalized(text), False
            texts.append(text)
            last, mark = kind, mark if kind == CLOSING else -1
    return "".join(texts)
