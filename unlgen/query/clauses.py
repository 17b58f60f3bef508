"""Read a query: patterns with ``;`` between them, whose words may be variables.

agt($v, $who); obj($v, $whom)   two arcs from one word
$v = buy|sell @past             a variable's headword, sense or attributes
$who < person                   its WordNet class
$who ~ Smith                    words in its headword
?tim($v, $when); -ins($v, *)    an optional arc, and a forbidden one
"""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from unlgen.errors import UnlgenError, did_you_mean
from unlgen.query.patterns import ANY, WordPattern, parse_word, split, split_arc

Need = Literal["required", "optional", "forbidden"]

MAX_CLAUSES = 30

_NEEDS: dict[str, Need] = {"?": "optional", "-": "forbidden"}
_VARIABLE = re.compile(r"(\[?)\s*(\$[^\W\d]\w*)\s*(?:([=<~])\s*|(?=$|\]|\.@|-?@))")
_OPERATOR = re.compile(r'(\[?)\s*()([<~])\s*(?=[\w"])')
_STRAY_VARIABLE = re.compile(r'^[^"]*(?:^|[\s|=<~\[])\$[^\W\d]|^[^"(]*\s[=<~]\s*\w')
_RUN_ON = re.compile(r"^[^\"]*\)\s*[,.&]?\s*[-?]?[a-z|*]+\(")
_SENSE_KEY = re.compile(r".+%[1-5]:\d\d:\d\d:.*")
_LOST_VARIABLE = re.compile(r"\(\s*[,=<]|,\s*\)|(?:^|;)\s*=\s*\w")


class Term(NamedTuple):
    """One end of an arc, or a word that stands alone."""

    variable: str
    """With its ``$``, or "" if it has none."""
    word: WordPattern
    kinds: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()
    senses: frozenset[str] = frozenset()

    @property
    def is_named(self) -> bool:
        """Whether it says which word is meant."""
        return bool(self.word.names or self.kinds or self.parts or self.senses or self.word.restriction)


class Clause(NamedTuple):
    need: Need
    relations: frozenset[str]
    """Empty for any."""
    terms: tuple[Term, ...]
    """An arc's two ends, or one word."""

    @property
    def is_arc(self) -> bool:
        return len(self.terms) == 2


def parse_query(text: str) -> list[Clause]:
    """Return a query's clauses, or raise an `UnlgenError` that says how to write one."""
    texts = [part for line in text.splitlines() for part in split(line, ";")]
    if len(texts) > MAX_CLAUSES:
        raise UnlgenError(f"the query has {len(texts):,} patterns; the limit is {MAX_CLAUSES}")
    try:
        clauses = [_clause(part, is_alone=len(texts) == 1) for part in texts]
    except UnlgenError as error:
        if not _LOST_VARIABLE.search(text):
            raise
        hint = "if it had variables, the shell has removed them: put the query in single quotes"
        raise UnlgenError(f"{error.message}; {hint}") from None
    if not any(clause.need == "required" for clause in clauses):
        raise UnlgenError("a query needs an arc or a word that must be there, as in agt($v, $who)")
    _check_limits(clauses)
    return clauses


def _check_limits(clauses: list[Clause]) -> None:
    """A mistyped variable would otherwise match any word of the sentence."""
    in_arcs = {term.variable for clause in clauses if clause.is_arc for term in clause.terms} - {""}
    for variable in [clause.terms[0].variable for clause in clauses] if in_arcs else ():
        if variable and variable not in in_arcs:
            raise UnlgenError(f"{variable} is in no arc{did_you_mean(variable, in_arcs)}")


def _clause(text: str, is_alone: bool) -> Clause:
    if _RUN_ON.match(text):
        raise UnlgenError(f'cannot read "{text}": put ";" between two arcs')
    # Alone, "-5" is a word.
    is_marked = text[0] in _NEEDS and text[1:] and ("(" in text or not is_alone)
    need = _NEEDS[text[0]] if is_marked else "required"
    relations, ends = split_arc(text if need == "required" else text[1:])
    return Clause(need, relations, tuple(_term(end, text) for end in ends))


def _term(text: str, whole: str) -> Term:
    variable = operator = ""
    if opening := _VARIABLE.match(text) or _OPERATOR.match(text):
        bracket, variable, operator = opening.groups()
        text = bracket + ("" if operator else f"{ANY} ") + text[opening.end() :]
    if _STRAY_VARIABLE.match(text):
        raise UnlgenError(
            f'cannot read "{whole}": a variable stands alone, or before one limit, as in $v = buy|sell, '
            "$who < person or $who ~ Smith"
        )
    word = parse_word(text.strip(), whole)
    nameless = word._replace(names=frozenset())
    if operator == "<":
        return Term(variable, nameless, kinds=word.names)
    if operator == "~":
        return Term(variable, nameless, parts=word.names)
    senses = frozenset(filter(_SENSE_KEY.fullmatch, word.names))
    if senses and senses != word.names:
        raise UnlgenError(f'"{whole}" mixes sense keys and headwords; give one or the other')
    return Term(variable, nameless, senses=senses) if senses else Term(variable, word)
