"""PropBank's roles, from its labels on the treebank and from the examples in its frame files."""

from __future__ import annotations

import json
import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from training.neural.corpus import Sentence, Word
from training.neural.english import meanings

Argument = tuple[str, range]
_LONGEST_EXAMPLE = 30


class PropBank:
    def __init__(self, frames: Path, semlink: Path) -> None:
        self.rolesets: list[ET.Element] = []
        for path in sorted(frames.glob("*.xml")):
            with suppress(ET.ParseError):  # Two of the files are malformed.
                self.rolesets += ET.parse(path).iter("roleset")
        links = json.loads(semlink.read_bytes())
        self.numbered: dict[tuple[str, str], frozenset[str]] = {}
        for roleset in self.rolesets:
            name = roleset.attrib["id"]
            for role in roleset.iter("role"):
                argument = f"ARG{role.get('n')}"
                roles = [
                    link.text or "" for link in role.iter("rolelink") if link.get("resource") == "VerbNet"
                ]
                roles += [mapping.get(argument, "") for mapping in links.get(name, {}).values()]
                found = (meanings.lookup("verbnet", role.strip().lower().replace("_", "-")) for role in roles)
                function = meanings.lookup("functions", role.get("f", "").upper())
                self.numbered[name, argument] = frozenset().union(*found) or function

    def _meanings(self, roleset: str, argument: str) -> frozenset[str]:
        if argument.startswith("ARGM-"):
            return meanings.lookup("modifiers", argument.removeprefix("ARGM-"))
        return self.numbered.get((roleset, argument), frozenset())

    def _label(self, words: list[Word], predicate: int, roleset: str, arguments: list[Argument]) -> None:
        if words[predicate].label == "cop":
            predicate = words[predicate].head - 1
            for index, word in enumerate(words):
                if word.head == predicate + 1 and word.label == "nsubj":
                    meanings.assign(words, index, frozenset({"holder", "experiencer", "stimulus"}))
            arguments = [(name, span) for name, span in arguments if name.startswith("ARGM")]
        for name, span in arguments:
            for index in span:
                if words[index].head == predicate + 1 and meanings.base(words[index]) in meanings.PHRASES:
                    meanings.assign(words, index, self._meanings(roleset, name))

    def label_treebank(self, folder: Path, treebank: dict[str, Sentence]) -> None:
        for document in (folder / "evaluation" / "ewt.train.txt").read_text(encoding="utf-8").split():
            blocks = (
                (folder / "ewt" / f"{document}.gold_skel").read_text(encoding="utf-8").strip().split("\n\n")
            )
            for number, block in enumerate(blocks, 1):
                rows = [line.split() for line in block.splitlines()]
                sentence = treebank.get(f"{Path(document).parts[0]}-{Path(document).stem}-{number:04}")
                if sentence and len(sentence.words) == len(rows):
                    predicates = [index for index, row in enumerate(rows) if row[7] != "-"]
                    for column, index in zip(range(8, len(rows[0])), predicates, strict=False):
                        arguments = list(_spans([row[column] for row in rows]))
                        self._label(sentence.words, index, rows[index][7], arguments)

    def examples(self, parse: Callable[[list[list[str]]], list[Sentence]]) -> Iterator[Sentence]:
        """Yield the parsed examples whose arguments fit the parse, once it is corrected by them."""
        found = []
        for roleset in self.rolesets:
            for example in roleset.iter("example"):
                forms, relation = example.findtext("text", "").split(), example.find("propbank/rel")
                with suppress(AttributeError, IndexError, ValueError):  # Some places are given as "?".
                    places = [int(place) for place in relation.get("relloc").split()]
                    arguments = [
                        (
                            argument.get("type"),
                            range(int(argument.get("start")), int(argument.get("end")) + 1),
                        )
                        for argument in example.iterfind("propbank/arg")
                    ]
                    if max(places + [span[-1] for _, span in arguments]) < len(forms) <= _LONGEST_EXAMPLE:
                        found.append((forms, places, roleset.attrib["id"], arguments))
        for sentence, (_, places, roleset, arguments) in zip(
            parse([item[0] for item in found]), found, strict=True
        ):
            words = sentence.words
            verbs = [place for place in places if words[place].upos == "VERB"]
            if verbs and all(_fits(words, verbs[-1], span) for _, span in arguments):
                self._label(words, verbs[-1], roleset, arguments)
                yield sentence


def _fits(words: list[Word], verb: int, span: range) -> bool:
    """An argument after its verb must hang from it. One before it may be shared with another verb."""
    tops = [index for index in span if words[index].head - 1 not in span and words[index].upos != "PUNCT"]
    if span[0] < verb:
        return True
    for index in tops[1:]:
        if words[index].head == verb + 1 and words[index].label == "obl":
            return False
    return len(tops) == 1 and meanings.reattach(words, tops[0], verb)


def _spans(column: list[str]) -> Iterator[Argument]:
    name, start = "", 0
    for index, cell in enumerate(column):
        if cell.startswith("("):
            name, start = cell.strip("(*)"), index
        if cell.endswith(")"):
            yield name.removeprefix("R-"), range(start, index + 1)
