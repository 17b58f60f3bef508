"""Read Stanford typed dependencies: basic, collapsed, and CoreNLP's enhanced ones."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from unlgen.errors import RecordError
from unlgen.parse import Parse, Token
from unlgen.readers import penn
from unlgen.readers.grammar import Grammar
from unlgen.readers.network import check_links, plant
from unlgen.readers.penn_records import GAVE_UP, NO_PARSE
from unlgen.readers.tokenized import restore_text, unescape
from unlgen.support.limits import MAX_WORDS, check_words

# The bounds keep the search of a very long line linear.
_ENDS = r"-\d{1,9}'*, ?\S{1,200}-\d{1,9}'*"
_DEPENDENCY = re.compile(rf"^[ \t]*[a-z][^\s(),]*\([^\n,]?\S{{0,200}}{_ENDS}\)[ \t]*$", re.MULTILINE)
# A line that was a dependency before something cut or spoiled it.
_LIKE_A_DEPENDENCY = re.compile(rf"\s*[a-z][^\s(),]*\(\S|.{{0,300}}{_ENDS}\)?\s*$")
OWN_LINE = re.compile(
    rf"{_LIKE_A_DEPENDENCY.pattern}|\s*-+ dependencies|\[Text=|Sentence #|Tokens:|Dependency Parse|{NO_PARSE}"
)
_TEXT_PRECEDES = re.compile(r"\s*-+ dependencies -+\s*")
_TEXT_AFTER_DEPENDENCY = re.compile(r"(?<=\d\))(?=[A-Z`\"])")
_TOKEN = re.compile(r"\[Text=(\S+) ")
_TOKEN_FIELD = re.compile(r" (PartOfSpeech|Lemma)=(\S+?)\]?(?= |$)")
_TAGGED = re.compile(r".+/(?:[A-Z]{2,5}\$?|-[LR]RB-|[.,:$#]|``|'')")
_COLLAPSED = re.compile(r"(prepc?|conj)_(.+)")
_FUNCTION_WORD_LABELS = {"prep": ("nmod", "case"), "prepc": ("advcl", "mark"), "conj": ("conj", "cc")}


class _Dependency(NamedTuple):
    label: str
    head: float
    dependent: float
    """A word that is restored stands between two numbers if there is no gap for it."""


class _Builder:
    def start(self, children: list[Any]) -> list[Any]:
        return children

    def dependency(self, children: list[Any]) -> tuple[Any, ...]:
        """A copy of a word, such as ``went-2'``, counts as the word."""
        ends = (end[:-1].strip().rstrip("'").rpartition("-") for end in children[1:])
        return children[0], *((int(number), word) for word, _, number in ends)


_GRAMMAR = Grammar(
    Path(__file__).with_suffix(".lark"),
    _Builder(),
    {"RELATION": "a relation", "HEAD": '"word-number,"', "DEPENDENT": '"word-number)"'},
)


def recognises(head: str) -> bool:
    """Output that has trees too is read as trees, since they have tags."""
    return bool(_DEPENDENCY.search(head)) and not penn.recognises(head)


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A record is a run of dependencies, with whatever the parser printed about the sentence before them."""
    block: list[str] = []
    start, found, ended, any_found = 1, False, False, False
    for number, whole in enumerate(lines, 1):
        for line in _TEXT_AFTER_DEPENDENCY.split(whole, 1) if _DEPENDENCY.match(whole) is None else [whole]:
            is_dependency = bool(_LIKE_A_DEPENDENCY.match(line))
            if found and line.strip() and (ended or not is_dependency):
                yield start, "\n".join(block)
                block, found = [], False
            if line.strip() == NO_PARSE:
                yield number, line
                block, any_found = [], True
                continue
            ended = not line.strip()
            if block or not ended:
                start = start if block else number
                block.append(line)
                found, any_found = found or is_dependency, any_found or is_dependency
    if found or (block and not any_found):
        yield start, "\n".join(block)


def decode(body: str) -> Parse:
    if body.strip() == NO_PARSE:
        raise RecordError(GAVE_UP)
    lines = body.split("\n")
    first = next((n for n, line in enumerate(lines) if _LIKE_A_DEPENDENCY.match(line)), 0)
    check_links(sum(map(bool, lines[first:])))
    words = _listed_words(lines[:first])
    named: dict[float, str] = {}
    dependencies = []
    for label, head, dependent in _GRAMMAR.parse("\n" * first + "\n".join(lines[first:])):
        for number, word in (head, dependent):
            if named.setdefault(number, word) != word:
                clash = f'word {number} is both "{named[number][:40]}" and "{word[:40]}"'
                raise RecordError(f"{clash}; is a blank line missing between sentences?", line=label.line)
        if dependent[0] and head[0] != dependent[0]:
            dependencies.append(_Dependency(str(label), head[0], dependent[0]))
    named.pop(0, None)
    check_words(len(named))
    if not dependencies:
        raise RecordError("no parse: the sentence has no dependencies", line=first + 1)
    if any(n not in words or words[n].form != unescape(word) for n, word in named.items()):
        is_tagged = all(map(_TAGGED.fullmatch, named.values()))
        words = {n: _tagged_token(word) if is_tagged else _token(word) for n, word in named.items()}
    return _assemble(words, dependencies)


def _listed_words(lines: list[str]) -> dict[float, Token]:
    """Return the words that stand above the dependencies, as CoreNLP's tokens or as a line of text."""
    tokens = []
    for line in lines:
        if token := _TOKEN.match(line):
            fields = dict(_TOKEN_FIELD.findall(line))
            tokens.append(
                Token(unescape(token[1]), fields.get("Lemma", ""), "", fields.get("PartOfSpeech", ""))
            )
    filled = [line for line in lines if line.strip()]
    if len(filled) > 1 and _TEXT_PRECEDES.fullmatch(filled[-1]):
        tokens = [_token(word) for word in filled[-2].split()]
    return dict(enumerate(tokens, 1))


def _token(word: str) -> Token:
    """A quotation mark is its own tag, which keeps apart the opening and the closing one."""
    return Token(unescape(word), xpos=word if word in ("``", "''") else "")


def _tagged_token(word: str) -> Token:
    form, _, tag = word.rpartition("/")
    return Token(unescape(form), xpos=tag)


def _assemble(words: dict[float, Token], dependencies: list[_Dependency]) -> Parse:
    dependencies = _without_propagated(dependencies)
    roots = [word for _, head, word in dependencies if not head]
    links = [dependency for dependency in dependencies if dependency.head]
    linked = {*roots, *(end for _, *ends in links for end in ends)}
    # Every conjunct of a list names the conjunction, which the text has only before the last.
    last = {(label, head): word for label, head, word in sorted(links)}
    collapsed = {
        (label, word): _Dependency(label, head, word)
        for label, head, word in links
        if not label.startswith("conj") or last[label, head] == word
    }
    for dependency in collapsed.values():
        links += _restore_function_words(dependency, words, linked)
    # Listed words that are left over are punctuation, or were folded into a label, as "by" is into "agent".
    marks = [n for n, token in words.items() if n not in linked and not any(map(str.isalnum, token.form))]
    positions = {number: position for position, number in enumerate(sorted([*linked, *marks]), 1)}
    tokens = [words[number] for number in positions]
    tree = [(positions[head], _plain(label), positions[word]) for label, head, word in links]
    more_heads = plant(tokens, tree, positions[roots[0]] if roots else 0)
    for number in marks:
        tokens[positions[number] - 1].label = "punct"
    return Parse(tokens, "stanford", restore_text(tokens), more_heads=more_heads)


def _without_propagated(dependencies: list[_Dependency]) -> list[_Dependency]:
    """Drop a link that a conjunct only has because the first conjunct does. The rules know as much."""
    given = {(label.partition(":")[0], head, word) for label, head, word in dependencies}
    firsts = {word: head for label, head, word in reversed(dependencies) if label.startswith("conj")}
    return [
        dependency
        for dependency in dict.fromkeys(dependencies)
        if dependency.label.startswith("conj")
        or (dependency.label.partition(":")[0], dependency.head, firsts.get(dependency.dependent))
        not in given
    ]


def _plain(label: str) -> str:
    collapsed = _COLLAPSED.fullmatch(label)
    return _FUNCTION_WORD_LABELS[collapsed[1]][0] if collapsed else label


def _restore_function_words(
    dependency: _Dependency, words: dict[float, Token], linked: set[float]
) -> Iterator[_Dependency]:
    """Bring back the "out of" of ``prep_out_of``, at the nearest free place before the dependent."""
    collapsed = _COLLAPSED.fullmatch(dependency.label)
    if not collapsed:
        return
    form, dependent = collapsed[2].replace("_", " "), int(dependency.dependent)
    earliest = int(dependency.head) if dependency.head < dependent else 0
    places = range(dependent - 1, max(earliest, dependent - MAX_WORDS), -1)
    free = [n for n in places if n not in linked]
    spelt = [n for n in free if n in words and words[n].form.lower() == form.rpartition(" ")[2]]
    place = next(iter(spelt or [n for n in free if n not in words]), dependent - 0.5)
    words[place] = Token(form)
    linked.add(place)
    yield _Dependency(_FUNCTION_WORD_LABELS[collapsed[1]][1], dependent, place)
