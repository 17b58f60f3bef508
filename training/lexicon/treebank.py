"""Count what the treebanks show: word forms, clausal arguments and which heads take which prepositions."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from training.lexicon.corpora import Token, dependents
from training.lexicon.inflection import irregular_tags
from training.lexicon.wordnet import FILES, WordNet

Sentences = Iterable[list[Token]]

_SHORTENED = ("ADP", "PART", "SCONJ", "AUX", "ADV")


def form_rows(sentences: Sentences, wordnet: WordNet) -> dict[str, list[str]]:
    """Return each form's readings, most frequent first. A capital that only opens a sentence is dropped."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for index, token in enumerate(sentence):
            form = token.form.replace("’", "'")
            is_word = len(form) < 25 and (token.pos != "NUM" or form.isalpha()) and "|" not in form
            # Text-speak, such as "2" for "to", is too rare to outweigh the ordinary reading.
            is_word &= not ("Abbr" in token.features and len(form) == 1 and token.pos in _SHORTENED)
            # A clitic often loses its apostrophe; other misspellings must not pass for words.
            is_spelt = "Typo" not in token.features or (token.pos in ("AUX", "PART") and len(form) < 3)
            if is_word and is_spelt and token.lemma != "_" and token.pos != "X":
                if token.pos != "PROPN" and (index == 0 or form.isupper()):
                    form = form.lower()
                if token.pos != "PROPN" or not form.islower():
                    counts[form][f"{token.lemma}|{token.pos}|{token.xpos}"] += 1
    for pos in FILES:
        for form, lemma in wordnet.irregular_forms(pos):
            if " " not in form and form != lemma:
                for xpos in irregular_tags(form, pos):
                    # A form that is a word itself, such as "saw" or "feed", needs the treebank's support.
                    if (form, pos) not in wordnet.numbered or (pos == "VERB" and not form.endswith("eed")):
                        counts[form].setdefault(f"{lemma}|{pos}|{xpos}", 0)
    return {form: [cell for cell, _ in found.most_common()] for form, found in counts.items() if found}


def clause_frames(sentences: Sentences) -> dict[tuple[str, str], set[str]]:
    """Return the nouns and adjectives that take a clause at least twice, and in one use of fifty."""
    uses: Counter[tuple[str, str]] = Counter()
    clauses: Counter[tuple[str, str, str]] = Counter()
    for sentence in sentences:
        for token, below in zip(sentence, dependents(sentence), strict=True):
            uses[token.lemma, token.pos] += 1
            head = sentence[token.head]
            marks = {sentence[index].lemma for index in below if sentence[index].relation == "mark"}
            if head.pos == "NOUN" and token.relation == "acl" and marks in ({"that"}, {"to"}):
                clauses[head.lemma, "NOUN", "N-COMP" if "that" in marks else "N-XCOMP"] += 1
            elif head.pos == "ADJ" and token.relation in ("ccomp", "xcomp"):
                clauses[head.lemma, "ADJ", "A-COMP" if token.relation == "ccomp" else "A-XCOMP"] += 1
    frames = defaultdict(set)
    for (lemma, pos, frame), count in clauses.items():
        if count >= max(2, uses[lemma, pos] / 50):
            frames[lemma, pos].add(frame)
    return frames


def attachment_rows(sentences: Sentences) -> dict[str, list[str]]:
    """Count each noun, and each verb with an object, under "*", and the prepositions that they take."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        below = dependents(sentence)
        for index, token in enumerate(sentence):
            relations = {sentence[other].relation for other in below[index]}
            if token.pos == "NOUN" and token.relation != "compound":
                wanted = "nmod"
            elif token.pos == "VERB" and relations & {"obj", "nsubj:pass"}:
                wanted = "obl"
            else:
                continue
            phrases = (
                other for other in below[index] if other > index and sentence[other].relation == wanted
            )
            taken = ["*", *filter(None, (_preposition(sentence, below[other]) for other in phrases))]
            counts[token.pos].update(taken)
            counts[f"{token.pos} {token.lemma.lower()}"].update(taken)
    return {
        head: [f"{word}={count}" for word, count in sorted(found.items())]
        for head, found in counts.items()
        if found.total() > 1
    }


def _preposition(sentence: list[Token], below: list[int]) -> str:
    markers = [sentence[index] for index in below if sentence[index].relation == "case"]
    return markers[0].lemma.lower() if len(markers) == 1 and markers[0].lemma.isalpha() else ""
