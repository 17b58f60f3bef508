"""The Parallel Meaning Bank's senses and roles, put on a parse that its CCG categories check and correct."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from training.lexicon.wordnet import WordNet
from training.neural.corpus import Sentence, Word
from training.neural.english import meanings

_TAGS = {"v": "VERB,AUX", "n": "NOUN,PROPN,PRON,NUM,DET,ADJ,ADV,SYM"}
_VERB_MODIFIERS = (r"((s\np)\(s\np))/", "(s/s)/")


@dataclass
class _Item:
    """A token of the corpus, which may be several words."""

    places: range
    category: str
    sense: str
    roles: list[str]

    @property
    def letter(self) -> str:
        return self.sense.split(".")[-2] if self.sense.count(".") > 1 else ""

    def top(self, words: list[Word]) -> int:
        return next(index for index in self.places if words[index].head - 1 not in self.places)


def sentences(
    path: Path,
    wordnet: WordNet,
    cut: Callable[[str], list[str]],
    parse: Callable[[list[list[str]]], list[Sentence]],
) -> Iterator[Sentence]:
    found = []
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        forms, items = [], []
        for row in (line.split("\t") for line in block.splitlines() if not line.startswith("#")):
            own = cut(row[0].replace("~", " "))
            roles = re.findall(r"[\w-]+", row[6].lower())
            items.append(
                _Item(range(len(forms), len(forms) + len(own)), re.sub(r":\w+", "", row[4]), row[5], roles)
            )
            forms += own
        found.append((forms, items))
    for sentence, (_, items) in zip(parse([forms for forms, _ in found]), found, strict=True):
        words = sentence.words
        tagged = [
            (item.places[0], _TAGS[item.letter])
            for item in items
            if item.letter in _TAGS and len(item.places) == 1
        ]
        is_sound = all(words[index].upos in tags.split(",") for index, tags in tagged)
        if not (is_sound and all(_label(words, items, number) for number in range(len(items)))):
            sentence.words = words = [Word(word.form) for word in words]
            for index, tags in tagged:
                words[index].upos = tags
        for item in items:
            if item.letter and (sense := wordnet.named(item.sense)):
                word = words[item.places[0]]
                # Names and pronouns have the sense of their class, such as male.n.02.
                if (len(item.places) == 1 and word.form[:2].lower() == sense.lemma[:2]) or item.letter == "v":
                    word.sense = sense.key if word.upos not in ("PROPN", "PRON") else ""
        yield sentence


def _label(words: list[Word], items: list[_Item], number: int) -> bool:
    """Give an item's roles to the words that fill them. Return False if the parse cannot be right."""
    item = items[number]
    index, roles = item.top(words), [meanings.lookup("verbnet", role) for role in item.roles]
    word = words[index]
    if item.letter == "v":
        return (
            word.upos == "AUX" or item.sense.startswith("be.") or _label_arguments(words, index, item, roles)
        )
    if len(roles) != 1:
        return True
    if word.label in meanings.MARKERS:
        index = word.head - 1
        if not _attach(words, index, items[:number], item.category):
            return False
    elif word.label not in ("advmod", "nmod:poss", "obl:unmarked") or item.roles == ["attribute"]:
        return True
    meanings.assign(words, index, roles[0])
    return True


def _attach(words: list[Word], phrase: int, earlier: list[_Item], category: str) -> bool:
    if words[phrase].label not in ("obl", "nmod"):
        return True
    if category.startswith(_VERB_MODIFIERS) and words[phrase].label == "nmod":
        verbs = [index for index in meanings.ancestors(words, phrase) if words[index].upos == "VERB"]
        return bool(verbs) and meanings.reattach(words, phrase, verbs[0])
    if category == "pp/np":
        takers = [
            item for item in earlier if re.search(r"/pp\)*(/(np|pr)\)*)*$", item.category) and item.letter
        ]
        if len(takers) == 1 and words[head := takers[0].top(words)].upos != "AUX":
            return meanings.reattach(words, phrase, head)
    return not (category == r"(n\n)/np" and words[phrase].label == "obl")


def _arguments(category: str) -> Iterator[str]:
    """Yield a category's arguments, outermost first."""
    while True:
        depth = 0
        for place in range(len(category) - 1, -1, -1):
            depth += (category[place] == ")") - (category[place] == "(")
            if depth == 0 and category[place] in "/\\":
                yield category[place:]
                category = category[1 : place - 1] if category[0] == "(" else category[:place]
                break
        else:
            return


def _label_arguments(words: list[Word], verb: int, item: _Item, roles: list[frozenset[str]]) -> bool:
    arguments = [argument for argument in _arguments(item.category) if argument not in ("/pp", "/pr")]
    if len(arguments) != len(roles) or not item.category.lstrip("(").startswith("s\\np"):
        return True
    children = {meanings.base(word): index for index, word in enumerate(words) if word.head == verb + 1}
    for place, (argument, role) in enumerate(zip(arguments, roles, strict=True)):
        if argument == "/np":
            labels = ["iobj"] if "/np" in arguments[place + 1 :] else ["obj", "iobj", "xcomp", "obl"]
        else:
            labels = ["nsubj"] if argument == "\\np" else ["xcomp", "ccomp"]
        filler = next((children[label] for label in labels if label in children), None)
        if filler is None and argument == "/np" and words[verb].label == "root":
            return False
        if filler is not None and words[filler].label != "obl":
            meanings.assign(words, filler, role)
    return True
