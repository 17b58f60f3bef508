"""Read PropBank's rolesets, and how prepositions mark roles in its examples and in PropBank-EWT."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree as ET

from training.lexicon import KNOWLEDGE
from training.lexicon.corpora import Token, blocks
from training.lexicon.verbnet import class_number


@dataclass(eq=False)
class Roleset:
    lemma: str
    aliases: list[tuple[str, str]]
    """Its words, each with v, n or j for its part of speech."""
    tags: dict[str, str]
    """The function tag of each argument, such as ARG0: PAG."""
    thematic: dict[str, str]
    classes: set[str]


class Marked(NamedTuple):
    """A phrase that a preposition opens, after a verb."""

    roleset: Roleset
    preposition: str
    label: str
    has_object: bool


class PropBank:
    def __init__(self, frames: Path, semlink: Path) -> None:
        self.rolesets: dict[str, Roleset] = {}
        self.by_verb: dict[str, list[Roleset]] = defaultdict(list)
        self._examples: list[tuple[Roleset, ET.Element]] = []
        links = json.loads(semlink.read_text(encoding="utf-8"))
        for path in sorted(frames.glob("*.xml")):
            try:
                predicates = ET.parse(path).findall("predicate")
            except ET.ParseError as error:
                print(f"skipping {path.name}: {error}")
                continue
            for predicate in predicates:
                for element in predicate.iterfind("roleset"):
                    name = element.attrib["id"]
                    roleset = _roleset(predicate.attrib["lemma"], element, links.get(name, {}))
                    self.rolesets[name] = roleset
                    self._examples += [(roleset, example) for example in element.iterfind("example")]
                    if (roleset.lemma, "v") in roleset.aliases:
                        self.by_verb[roleset.lemma].append(roleset)

    def marked_in_examples(self, is_verb: Callable[[str], bool]) -> Iterator[Marked]:
        """The examples have no tags, so `is_verb` tells an infinitive from a preposition's object."""
        for roleset, example in self._examples:
            predicate = (example.findtext("propbank/rel") or "").lower().strip()
            others = {word for word, pos in roleset.aliases if pos != "v"}
            if not predicate or others & {predicate, predicate.removesuffix("s")}:
                continue
            place = re.match(r"\d*", example.find("propbank/rel").get("relloc", ""))[0]
            arguments = [
                (argument.get("type", ""), (argument.text or "").lower().split())
                for argument in example.iterfind("propbank/arg")
                if place and argument.get("start", "").isdigit() and int(argument.get("start")) > int(place)
            ]
            phrases = [
                (label, words[0], words[0] == "to" and is_verb("".join(words[1:2])))
                for label, words in arguments
                if words
            ]
            yield from _marked(roleset, phrases)

    def marked_in_corpus(self, folder: Path, sentences: dict[str, list[Token]]) -> Iterator[Marked]:
        """Take the masked words from the treebank `sentences`, which also picks the split."""
        for path in sorted(folder.glob("*/*/*.gold_skel")):
            document = f"{path.parts[-3]}-{path.name.removesuffix('.xml.gold_skel')}"
            for number, lines in enumerate(blocks(path), start=1):
                rows = [line.split() for line in lines]
                tokens = sentences.get(f"{document}-{number:04}", [])
                if len(tokens) != len(rows):
                    continue
                predicates = [index for index, row in enumerate(rows) if row[7] != "-"]
                for column, index in enumerate(predicates, start=8):
                    roleset = self.rolesets.get(rows[index][7])
                    if roleset and tokens[index].pos == "VERB" and tokens[index].lemma == roleset.lemma:
                        phrases = [
                            (row[column].strip("(*)"), token.form.lower(), token.xpos != "IN")
                            for row, token in zip(rows[index + 1 :], tokens[index + 1 :], strict=True)
                            if column < len(row) and row[column].startswith("(ARG")
                        ]
                        yield from _marked(roleset, phrases, "Voice=Pass" in tokens[index].features)


def _marked(
    roleset: Roleset, phrases: list[tuple[str, str, bool]], passive: bool = False
) -> Iterator[Marked]:
    """`phrases` hold a label, a first word, and whether that word is surely no preposition."""
    has_object = passive
    for label, word, is_other in phrases:
        if word in KNOWLEDGE["governed"] and not is_other:
            yield Marked(roleset, word, label, has_object)
        elif label in roleset.tags and word not in KNOWLEDGE["governed"]:
            has_object = True


def _roleset(lemma: str, element: ET.Element, semlink: dict[str, dict[str, str]]) -> Roleset:
    aliases = [
        ((a.text or "").replace("_", " "), a.get("pos", "")) for a in element.iterfind("aliases/alias")
    ]
    roleset = Roleset(lemma.replace("_", " "), aliases, {}, {}, set())
    for role in element.iterfind("roles/role"):
        label = f"ARG{role.get('n')}"
        if label[-1].isdigit():
            roleset.tags[label] = role.get("f", "").upper()
            for link in role.iterfind("rolelinks/rolelink[@resource='VerbNet']"):
                if link.text and re.search(r"\d", link.attrib["class"]):
                    roleset.thematic.setdefault(label, link.text.lower().replace("co_", "co-"))
                    roleset.classes.add(class_number(link.attrib["class"]))
    for name, roles in semlink.items():
        roleset.classes.add(class_number(name))
        for label, role in roles.items():
            roleset.thematic.setdefault(label, role.lower())
    return roleset
