"""Turn a run of content morphemes into the words that the lexicon knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from unlgen.languages.ko import formation, knowledge
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.markers import marker_at
from unlgen.languages.ko.morphology import Morpheme
from unlgen.lexicon.formation import recast
from unlgen.parse import Token

PREDICATES = ("VV", "VA", "VX", "XSV", "XSA", "VCN")
_NOUNS = ("NNG", "NNP", "NNB", "XR", "XSN", "XPN")
_LONGEST_COMPOUND = 5
_ORDINAL_SUFFIXES = (["째"], ["번째"], ["번", "째"])


def words_of(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> list[Token]:
    """Return the words in order. The last is the head of the others."""
    if morphemes[-1].tag in PREDICATES:
        return _predicate(morphemes, lexicon)
    if morphemes[-1].tag in ("XSM", "MAG"):
        return [_token(morphemes)]
    words: list[Token] = []
    while morphemes:
        size, word = _first_word(morphemes, lexicon)
        words += formation.completed(word, lexicon)
        morphemes = morphemes[size:]
    return words


def longer_word(
    morphemes: Sequence[Morpheme], start: int, end: int, text: str, lexicon: KoreanLexicon
) -> tuple[int, list[Token]] | None:
    """Return a verb or an adverb that a stem makes with what follows it, and its end."""
    last, following = morphemes[end - 1], morphemes[end : end + 2]
    stem, forms = "".join(x.form for x in morphemes[start:end]), [x.form for x in following]
    before = morphemes[start - 1].tag if start else ""

    def known(size: int, lemma: str, pos: str, sense: str = "") -> tuple[int, list[Token]] | None:
        span = morphemes[start].start, morphemes[end + size - 1].end
        word = Token("", lemma, pos, last.tag, span=span, sense="" if lexicon.is_known(lemma, pos) else sense)
        return (end + size, [word]) if sense or lexicon.is_known(lemma, pos) else None

    if last.tag in PREDICATES and forms[:1] == ["어"] and following[-1].tag in PREDICATES:
        lemma = f"{knowledge.composed(text[morphemes[start].start : following[0].end])}{forms[1]}다"
        is_apart = following[1].start > following[0].end and not lexicon.is_authored(lemma)
        return None if is_apart else known(2, lemma, "VERB")
    # The news leaves out 하여: 공장을 설립, 운영했다.
    is_cut_short = before == "JKO" and forms[:1] == [","]
    has_verb = is_cut_short or forms[:1] == ["하"] or forms in (["를", "하"], ["중", "이"])
    if last.tag == "NNG" and has_verb and before not in ("ETM", "MM", "JKG"):
        size = forms.index("하") + 1 if "하" in forms else 0
        return known(size, f"{stem}하다", "VERB") if stem[1:] or lexicon.is_authored(f"{stem}하다") else None
    marker = marker_at(morphemes, end, lexicon) if forms[:1] in (["게"], ["로"]) else None
    if marker and marker[1].lemma == "게" and last.tag in ("VA", "XSA"):
        return known(1, f"{stem}게", "ADV", _adverb(f"{stem}다", lexicon))
    if marker and forms[0] == "로" and last[:2] == ("적", "XSN"):
        return known(1, f"{stem}으로", "ADV", _adverb(stem, lexicon))
    return None


def is_numeral(morpheme: Morpheme, lexicon: KoreanLexicon) -> bool:
    if morpheme.tag == "MM":
        return "numeral-determiner" in lexicon.classes(morpheme.form)
    return morpheme.tag in ("SN", "NR") and all(map(lexicon.number, _figures(morpheme, lexicon)))


def active(lemma: str) -> str:
    """Return the 하다 verb that a passive or causative is made from, or else the lemma."""
    for ending in ("되다", "당하다", "받다", "시키다"):
        if lemma.endswith(ending) and len(lemma) > len(ending) + 1:
            return lemma.removesuffix(ending) + "하다"
    return lemma


def _adverb(adjective: str, lexicon: KoreanLexicon) -> str:
    adverbs = (recast(target, "ADV", lexicon.pivot) for target in lexicon.translations(adjective, "ADJ")[:1])
    return next((adverb.lemma for adverb in adverbs if adverb), "")


def _figures(numeral: Morpheme, lexicon: KoreanLexicon) -> list[str]:
    """The tagger leaves some numbers whole, such as 이백. Each of their syllables is a number."""
    return [numeral.form] if numeral.tag != "NR" or lexicon.number(numeral.form) else list(numeral.form)


def _token(morphemes: Sequence[Morpheme]) -> Token:
    """The form is filled in once the span is final."""
    first, last = morphemes[0], morphemes[-1]
    gaps = (" " * (a.tag == "SL" and a.end < b.start) for a, b in pairwise([*morphemes, last]))
    lemma = "".join(morpheme.form + gap for morpheme, gap in zip(morphemes, gaps, strict=True))
    is_name = last.tag in _NOUNS and any(morpheme.tag == "NNP" for morpheme in morphemes)
    pos = knowledge.read("tokens")["parts_of_speech"].get(last.tag, "NOUN")
    if is_name or (lemma.isascii() and not lemma.islower() and any(x.tag == "SL" for x in morphemes)):
        pos = "PROPN"
    return Token("", lemma, pos, last.tag, span=(first.start, last.end))


def _predicate(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> list[Token]:
    """Take the longest verb that the lexicon has. A passive or causative has the lemma of its 하다 verb."""
    last = morphemes[-1]
    starts = range(max(len(morphemes) - _LONGEST_COMPOUND, 0), max(len(morphemes) - (last.tag[0] == "X"), 1))
    lemmas = {start: _token(morphemes[start:]).lemma + "다" for start in starts}
    known = (n for n, x in lemmas.items() if lexicon.is_known(x) or lexicon.is_known(active(x)))
    start = next(known, starts[-1])
    while start and (morphemes[start].tag == "XSN" or morphemes[start - 1].tag == "XPN"):
        start -= 1
    verb = _token(morphemes[start:])
    base = active(lemma := verb.lemma + "다")
    is_derived = last.tag == "XSV" or (lexicon.is_known(base) and not lexicon.is_known(lemma))
    if base != lemma and is_derived and not lexicon.is_authored(lemma):
        lemma, verb.feats = base, "Voice=Cau" if lemma.endswith("시키다") else "Voice=Pass"
    verb.lemma = lemma
    return [*(words_of(morphemes[:start], lexicon) if start else ()), *formation.completed(verb, lexicon)]


def _first_word(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> tuple[int, Token]:
    """Return the longest compound that the lexicon has, or a number, or what cannot be cut; and its size."""
    shortest = next(cuts := _cuts(morphemes, lexicon))
    is_ordinal = is_numeral(morphemes[0], lexicon) and morphemes[-1].form.endswith("째")
    for size in reversed([shortest, *takewhile(lambda size: size <= _LONGEST_COMPOUND, cuts)]):
        word, last = _token(morphemes[:size]), morphemes[size - 1]
        if last[:2] == ("적", "XSN") and size == 2:
            word.upos = "ADJ"
            return size, word
        if size > 1 and lexicon.is_known(word.lemma) and not (is_ordinal or is_numeral(last, lexicon)):
            return size, word
    if word.xpos == "NNB" and lexicon.is_known(word.lemma, "X"):
        word.sense = lexicon.translations(word.lemma, "X")[0].lemma
    return _number(morphemes, lexicon) or (shortest, word)


def _number(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> tuple[int, Token] | None:
    """Read 1억 2000만 as one word, so that the parser sees one number."""
    has_prefix = morphemes[0][:2] in (("제", "XPN"), ("제", "MM"))
    if not (numerals := list(takewhile(lambda x: is_numeral(x, lexicon), morphemes[has_prefix:]))):
        return None
    following = [morpheme.form for morpheme in morphemes[has_prefix + len(numerals) :][:2]]
    suffix = next((x for x in _ORDINAL_SUFFIXES if following[: len(x)] == x), [])
    word = _token(morphemes[: (size := has_prefix + len(numerals) + len(suffix))])
    figures = " ".join(figure for numeral in numerals for figure in _figures(numeral, lexicon))
    word.lemma, word.upos = lexicon.number(figures) or figures, "NUM"
    word.feats = "NumType=Ord" * (size > len(numerals) or "ordinal" in lexicon.classes(numerals[0].form))
    return size, word


def _cuts(morphemes: Sequence[Morpheme], lexicon: KoreanLexicon) -> Iterator[int]:
    """Yield where a word may end. Affixes, Latin letters with figures, and unknown nouns hold together."""

    def is_syllable(x: Morpheme) -> bool:
        """Nearly every syllable is some word, so inside a longer one it is trusted only if it is common."""
        return len(x.form) == 1 and "short-noun" not in lexicon.classes(x.form)

    for size, (before, after) in enumerate(pairwise(morphemes), 1):
        if before.tag in _NOUNS and after.tag in _NOUNS:
            is_affix = before.tag == "XPN" or after.tag == "XSN" or is_syllable(after)
            is_known = lexicon.is_known(before.form) or lexicon.is_known(after.form)
            if is_known and not (is_affix or (size == 1 and is_syllable(before))):
                yield size
        elif not (before.form + after.form).isascii() or (before.tag == "SN" and size == 1):
            yield size
    yield len(morphemes)
