"""Find the words of a parse that has no word order, such as an f-structure, in its sentence."""

from __future__ import annotations

import heapq
from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

from unlgen.entries.scheme import WORD_KEY, Scheme
from unlgen.parse import Parse, Token
from unlgen.support.limits import MAX_WORDS

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon
    from unlgen.parsing.segmentation import Segmenter

_WRONG_SIDE = 10
"""How many times further off a word counts on the side of its head where it does not usually stand."""
_OFFERS = 3
_PARTS_OF_A_WORD = ("NAME", "PRT")

Places = dict[int, float]
"""Where in the text each token stands, by its position in the parse."""
Neighbours = dict[int, list[tuple[int, int]]]
"""Each token's heads and dependents, with -1 for those that usually precede it, 1 for the reverse, or 0."""


def align(parse: Parse, scheme: Scheme, lexicon: Lexicon, segmenter: Segmenter) -> Parse:
    """Return the parse in the order of its text, with the forms written there, if most words are found."""
    tokens = dict(enumerate(parse.tokens, 1))
    forms, spans = segmenter.words(parse.text, 4 * MAX_WORDS)
    written = {start: form for (start, _), form in zip(spans, forms, strict=True)}
    neighbours = _neighbours(parse, scheme)
    found = _choose(_occurrences(tokens, written, lexicon, segmenter), neighbours) if written else {}
    if 2 * len(found) <= len(tokens):
        return _sorted(parse, tokens, _by_index(tokens, scheme, lexicon), ordered=False)
    for position, start in found.items():
        tokens[position] = _as_written(tokens[position], written.get(start, ""), scheme, lexicon)
    return _sorted(parse, tokens, _fill_in(dict(found), tokens, scheme), ordered=True)


def _neighbours(parse: Parse, scheme: Scheme) -> Neighbours:
    neighbours: Neighbours = defaultdict(list)
    for head, label, dependent in parse.links():
        if head:
            neighbours[head].append((dependent, scheme.side(label)))
            neighbours[dependent].append((head, -scheme.side(label)))
    return neighbours


def _occurrences(
    tokens: dict[int, Token], written: dict[int, str], lexicon: Lexicon, segmenter: Segmenter
) -> dict[int, list[int]]:
    """Return the places at which each token may start."""
    starts: dict[str, list[int]] = defaultdict(list)
    for start, form in written.items():
        for lemma in {_key(form, lexicon, segmenter), *_lemmas(form, lexicon)}:
            starts[lemma].append(start)
    return {
        position: [token.span[0]] if token.span else starts[_key(token.form, lexicon, segmenter)]
        for position, token in tokens.items()
    }


def _key(form: str, lexicon: Lexicon, segmenter: Segmenter) -> str:
    """Return the first word in lower case, or its value: PARC writes 1.1 for "1.10" and three for "third"."""
    word = next(iter(segmenter.words(form, 1)[0]), "")
    number = lexicon.number(word) or ""
    return number.rstrip("0").rstrip(".") if "." in number else number or word.lower()


def _lemmas(form: str, lexicon: Lexicon) -> set[str]:
    known = [reading.lemma for reading in lexicon.readings(form)]
    return {lemma.lower() for lemma in known or [lexicon.lemmatize(form, *lexicon.guess_tag(form))]}


def _choose(occurrences: dict[int, list[int]], neighbours: Neighbours) -> dict[int, int]:
    """Of several places, a token takes the free one that is nearest to a neighbour's. Nearest come first."""
    offers = [(0, position, starts[0]) for position, starts in occurrences.items() if len(starts) == 1]
    found: dict[int, int] = {}
    taken: set[int] = set()
    while offers:
        cost, position, start = heapq.heappop(offers)
        if position in found or (cost and start in taken):
            continue
        found[position] = start
        taken.add(start)
        for other, side in neighbours[position]:
            gaps = (x - start for x in occurrences[other] if other not in found and x not in taken)
            costs = ((abs(gap) * (_WRONG_SIDE if gap * side < 0 else 1), other, start + gap) for gap in gaps)
            for offer in heapq.nsmallest(_OFFERS, costs):
                heapq.heappush(offers, offer)
    return found


def _as_written(token: Token, form: str, scheme: Scheme, lexicon: Lexicon) -> Token:
    """Leave the lemma to the lexicon, for which "goods" is a word, unless it could choose another word."""
    features, lower = dict(scheme.word_features(*WORD_KEY(token))), form.lower()
    is_one_word = token.form == form if token.span else " " not in token.lemma and "-" not in token.lemma
    if not is_one_word or (lower == token.lemma.lower() and features.get("num") != "pl"):
        return token
    is_plain = "verb_form" not in features and len(_lemmas(form, lexicon) - {lower}) < 2
    return replace(
        token, form=lower if token.lemma.islower() else form, lemma="" if is_plain else token.lemma
    )


def _fill_in(places: Places, tokens: dict[int, Token], scheme: Scheme) -> Places:
    """Put each word that was not found beside one of its dependents, or else beside its head."""
    queue = list(places)
    for position in queue:
        if (head := tokens[position].head) and head not in places:
            places[head] = places[position] - scheme.side(tokens[position].label) / 2
            queue.append(head)
    below = defaultdict(list)
    for position in tokens.keys() - places.keys():
        below[tokens[position].head].append(position)
    for head in queue:
        for position in below[head]:
            places[position] = places[head] + scheme.side(tokens[position].label) / 2
            queue.append(position)
    return places


def _by_index(tokens: dict[int, Token], scheme: Scheme, lexicon: Lexicon) -> Places:
    """Keep the given order, but for the parts of a name, a verb or a number, which rules will join."""
    places: Places = {position: position for position in tokens}
    for position, token in tokens.items():
        if scheme.function(token.label) in _PARTS_OF_A_WORD:
            places[position] = token.head + scheme.side(token.label) / 2
        elif token.head and lexicon.number(f"{token.form} {tokens[token.head].form}"):
            places[position] = token.head - 0.5
    return places


def _sorted(parse: Parse, tokens: dict[int, Token], places: Places, *, ordered: bool) -> Parse:
    order = sorted(tokens, key=places.__getitem__)
    new = {old: position for position, old in enumerate([0, *order])}
    return replace(
        parse,
        tokens=[replace(tokens[old], head=new[tokens[old].head]) for old in order],
        more_heads=sorted((new[head], label, new[dependent]) for head, label, dependent in parse.more_heads),
        indices=[parse.indices[old - 1] for old in order] if parse.indices else (),
        ordered=ordered,
    )
