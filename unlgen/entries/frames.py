"""Give each verb its subcat frame, which in turn chooses among its senses."""

from __future__ import annotations

from unlgen.support.memo import bounded_cache
from unlgen.words.entries import Sentence, WordEntry
from unlgen.words.traits import Changes

_ARGUMENTS = {"OBJ": "OBJ", "OBJ-TH": "OBJTH", "OBL": "OBL", "COMP": "COMP", "XCOMP": "XCOMP"}


def assign_frames(sentence: Sentence) -> None:
    """Set `frame`, `subject`, `preposition` and `clause` on each verb. A passive gets its active frame."""
    change = sentence.vocabulary.word
    for word in sentence.tokens:
        if word.traits.grammar.use.pos == "VERB":
            word.traits = change(word.traits, _use(word))


def _use(verb: WordEntry) -> Changes:
    passive = verb.traits.values.get("passive") == "yes"
    functions, subject, preposition = [], "none", "none"
    for link in verb.links:
        function = link.function
        if function in _ARGUMENTS:
            functions.append(function)
        if function == ("OBL-AG" if passive else "SUBJ"):
            subject = _animacy(link.dependent)
        elif function == "SUBJ":
            functions.append("OBJ")
        elif (marker := link.marker) and preposition == "none" and marker.link.function == "CASE":
            follows = marker.lemma.lower() if marker.position > verb.position else preposition
            preposition = str(marker.traits.lexeme.values.get("gloss", follows))
    if passive and "OBJ" not in functions:
        functions.append("OBJ")
    return _changes(preposition, subject, *functions)


@bounded_cache(1024)
def _changes(preposition: str, subject: str, *functions: str) -> Changes:
    present = {*functions, "OBJ-TH"} if functions.count("OBJ") > 1 else set(functions)
    frame = "-".join(["V", "SUBJ", *(name for function, name in _ARGUMENTS.items() if function in present)])
    return ("frame", frame), ("subject", subject), ("preposition", preposition), ("clause", "yes")


def _animacy(word: WordEntry) -> str:
    kinds = word.traits.lexeme.values.get("is_a")
    if not kinds:
        return "none"
    return "animate" if "animate" in kinds or "organization" in kinds else "inanimate"
