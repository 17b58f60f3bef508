"""Turn a run of content morphemes into the words that the lexicon knows."""

from __future__ import annotations

from collections.abc import Sequence

from unlgen.languages.ko import spelling
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.morphology import PUNCTUATION, Morpheme
from unlgen.parse import Token

PREDICATES = {"VV": "VERB", "VX": "VERB", "XSV": "VERB", "VA": "ADJ", "XSA": "ADJ", "VCN": "ADJ"}
_PARTS_OF_SPEECH = {
    "NNP": "PROPN", "SL": "PROPN", "SH": "PROPN", "NP": "PRON", "SN": "NUM", "NR": "NUM", "MM": "DET",
    "MAG": "ADV", "MAJ": "ADV", "XSM": "ADV", "IC": "INTJ", "SW": "SYM", "W_SERIAL": "NUM",
    **dict.fromkeys(PUNCTUATION, "PUNCT"),
}  # fmt: skip
_NOUNS = ("NOUN", "PROPN")
_LONGEST_COMPOUND = 5
_ORDINAL_SUFFIXES = (["째"], ["번째"], ["번", "째"])


def words_of(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> list[Token]:
    """Return the words in order. The last is the head of the others."""
    last = morphemes[-1]
    if last.tag in PREDICATES:
        return _predicate(morphemes, lexicon)
    if last.tag in ("XSM", "MAG") and len(morphemes) > 1:
        return [_token(morphemes, "ADV")]
    if whole := _foreign_word(morphemes, lexicon):
        return [whole]
    words: list[Token] = []
    start = 0
    while start < len(morphemes):
        end, word = (
            _known_compound(morphemes, start, lexicon)
            or _number(morphemes, start, lexicon)
            or _single(morphemes, start, lexicon)
        )
        if words and _continues(words[-1], word, lexicon):
            words[-1] = _joined(words[-1], word)
        else:
            words.append(word)
        start = end
    return words


def is_numeral(morpheme: Morpheme, lexicon: KoreanLexicon) -> bool:
    if morpheme.tag == "MM":
        return lexicon.is_in(morpheme.form, "numeral-determiner")
    return morpheme.tag in ("SN", "NR") and all(map(lexicon.number, _figures(morpheme, lexicon)))


def _figures(numeral: Morpheme, lexicon: KoreanLexicon) -> list[str]:
    """The tagger leaves some numbers whole, such as 이백. Each of their syllables is a number."""
    is_whole = numeral.tag != "NR" or lexicon.number(numeral.form)
    return [numeral.form] if is_whole else list(numeral.form)


def active(lemma: str) -> str:
    """Return the 하다 verb that a passive or causative is made from, or else the lemma."""
    for ending in ("되다", "당하다", "받다", "시키다"):
        if lemma.endswith(ending) and len(lemma) > len(ending) + 1:
            return lemma.removesuffix(ending) + "하다"
    return lemma


def _token(morphemes: Sequence[Morpheme], pos: str = "", lemma: str = "") -> Token:
    """The form is filled in once the span is final."""
    last = morphemes[-1]
    return Token(
        "",
        lemma or "".join(morpheme.form for morpheme in morphemes),
        pos or _PARTS_OF_SPEECH.get(last.tag, "NOUN"),
        last.tag,
        span=(morphemes[0].start, last.end),
    )


def _predicate(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> list[Token]:
    """Take the longest verb that the lexicon has. A passive or causative has the lemma of its 하다 verb."""
    last = morphemes[-1]
    starts = range(max(len(morphemes) - _LONGEST_COMPOUND, 0), max(len(morphemes) - (last.tag[0] == "X"), 1))
    lemmas = {start: "".join(morpheme.form for morpheme in morphemes[start:]) + "다" for start in starts}
    known = (s for s, x in lemmas.items() if lexicon.is_known(x) or lexicon.is_known(active(x)))
    start = next(known, starts[-1])
    while start and (morphemes[start].tag == "XSN" or morphemes[start - 1].tag == "XPN"):
        start -= 1
    verb = _token(morphemes[start:], PREDICATES[last.tag])
    verb.lemma += "다"
    base = active(verb.lemma)
    is_derived = last.tag == "XSV" or (lexicon.is_known(base) and not lexicon.is_known(verb.lemma))
    if base != verb.lemma and is_derived and not lexicon.is_authored(verb.lemma):
        verb.lemma, verb.feats = base, "Voice=Cau" if verb.lemma.endswith("시키다") else "Voice=Pass"
    return [*(words_of(morphemes[:start], lexicon) if start else ()), verb]


def _foreign_word(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> Token | None:
    """Return a foreign word that the tagger has cut into syllables and shorter words: 윌, 로비."""
    word = _token(morphemes, "PROPN" if any(x.tag == "NNP" for x in morphemes) else "NOUN")
    if len(morphemes) < 2 or len(word.lemma) < 3 or not spelling.HANGUL.fullmatch(word.lemma):
        return None
    is_cut = any(len(x.form) == 1 and x.tag != "XSN" for x in morphemes) and not lexicon.is_known(word.lemma)
    is_foreign = is_cut and morphemes[0].tag != "NR" and spelling.foreign_syllables(word.lemma) > 0
    return word if is_foreign and spelling.english_word(word.lemma) else None


def _known_compound(
    morphemes: Sequence[Morpheme], start: int, lexicon: KoreanLexicon
) -> tuple[int, Token] | None:
    if is_numeral(morphemes[start], lexicon) and morphemes[-1].form.endswith("째"):
        return None
    for end in range(min(start + _LONGEST_COMPOUND, len(morphemes)), start + 1, -1):
        word = _token(morphemes[start:end])
        if is_numeral(morphemes[end - 1], lexicon):
            continue
        if word.lemma.endswith("적") and word.xpos == "XSN" and end == start + 2:
            word.upos = "ADJ"
            return end, word
        if lexicon.is_known(word.lemma):
            is_name = lexicon.is_known(word.lemma, "PROPN") and not lexicon.is_known(word.lemma, "NOUN")
            word.upos = "PROPN" if is_name else "NOUN" if word.upos == "PROPN" else word.upos
            return end, word
    return None


def _number(morphemes: Sequence[Morpheme], start: int, lexicon: KoreanLexicon) -> tuple[int, Token] | None:
    """Read 1억 2000만 as one word, so that the parser sees one number."""
    is_ordinal = morphemes[start].form == "제" and morphemes[start].tag in ("XPN", "MM")
    first = end = start + is_ordinal
    while end < len(morphemes) and is_numeral(morphemes[end], lexicon):
        end += 1
    if end == first:
        return None
    figures = " ".join(figure for numeral in morphemes[first:end] for figure in _figures(numeral, lexicon))
    word = _token(morphemes[start:end], "NUM", lexicon.number(figures) or figures)
    following = [morpheme.form for morpheme in morphemes[end : end + 2]]
    suffix = next((x for x in _ORDINAL_SUFFIXES if following[: len(x)] == x), [])
    if is_ordinal or suffix or lexicon.is_in(morphemes[first].form, "ordinal"):
        word.feats, word.span = "NumType=Ord", (morphemes[start].start, morphemes[end + len(suffix) - 1].end)
    return end + len(suffix), word


def _single(morphemes: Sequence[Morpheme], start: int, lexicon: KoreanLexicon) -> tuple[int, Token]:
    """A noun keeps its suffix."""
    morpheme, end = morphemes[start], start + 1
    if morpheme.tag in ("NNG", "NNP", "XR") and end < len(morphemes) and morphemes[end].tag == "XSN":
        return end + 1, _token(morphemes[start : end + 1], _token([morpheme]).upos)
    word = _token([morpheme])
    if morpheme.tag == "SL" and morpheme.form.islower():
        word.upos = "NOUN"
    elif morpheme.tag == "NNB" and lexicon.is_known(word.lemma, "X"):
        word.sense = lexicon.translations(word.lemma, "X")[0].lemma
    return end, word


def _continues(before: Token, word: Token, lexicon: KoreanLexicon) -> bool:
    """Tell whether two parts of a written word belong together: unknown nouns, or Latin and figures."""
    if not (before.span and word.span and before.span[1] >= word.span[0]):
        return False
    if before.lemma.isascii() and word.lemma.isascii():
        return before.upos != "NUM" or word.upos in ("PROPN", "PUNCT")
    if before.xpos == "XPN":
        return word.upos != "NUM" and not word.lemma.isascii()
    # Nearly every syllable is some word, so inside a longer one it is trusted only if it is common.
    is_syllable = [
        len(x.lemma) == 1 and x.upos in _NOUNS and not lexicon.is_in(x.lemma, "short-noun")
        for x in (before, word)
    ]
    if any(is_syllable) and before.upos in _NOUNS and word.upos in _NOUNS:
        return not (before.lemma.isascii() or word.lemma.isascii())
    return not any(x.sense or x.lemma.isascii() or lexicon.is_known(x.lemma) for x in (before, word))


def _joined(before: Token, word: Token) -> Token:
    assert before.span and word.span
    pos = "PROPN" if "PROPN" in (before.upos, word.upos) else "ADJ" if word.upos == "ADJ" else "NOUN"
    return Token("", before.lemma + word.lemma, pos, word.xpos, span=(before.span[0], word.span[1]))
