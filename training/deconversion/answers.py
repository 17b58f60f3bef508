"""Read the answer to each of the deconverter's choices off the sentence that a graph came from."""

from __future__ import annotations

from array import array
from collections import defaultdict
from functools import cached_property
from itertools import combinations

from unlgen import Parse
from unlgen.deconversion import features
from unlgen.deconversion.choices import JOINTS, NOTHING, SOME, Choices, Phrase
from unlgen.deconversion.entries import OPEN
from unlgen.deconversion.features import Profiles
from unlgen.words.entries import Link, Sentence, WordEntry

_FORMS = {"VB": "bare", "VBP": "bare", "VBG": "ing", "VBN": "participle", "VBD": "participle"}
_RELATIVE_PRONOUNS = ("who", "which", "that")
_DASHES = ("—", "–", "--", "-")


class Table:
    """Examples of one choice. Each has the same number of features, which are kept as numbers."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = defaultdict(lambda: len(self.numbers))
        self.features = array("I")
        self.answers: list[str] = []
        self._outcomes: dict[str, str] = {}

    def add(self, names: list[str], answer: str) -> None:
        self.features.extend(map(self.numbers.__getitem__, names))
        self.answers.append(self._outcomes.setdefault(answer, answer))


class Examples:
    def __init__(self) -> None:
        self.phrases: dict[str, Table] = defaultdict(Table)
        self.order = Table()
        """The features of a dependent, and then those of one that comes later."""
        self.joints = Table()


class Answers(Choices):
    """Chooses as one sentence did, and notes each choice as an example."""

    def __init__(
        self, examples: Examples, parse: Parse, converted: Sentence, places: dict[WordEntry, int]
    ) -> None:
        self._examples = examples
        self._tokens = tokens = dict(enumerate(parse.tokens, 1))
        self._places = {word: place for word, place in places.items() if place in tokens}
        self._top = next(iter(places))
        self._parts = {
            place: [part.position for part, _ in converted.tokens[place - 1].parts] or [place]
            for place in self._places.values()
        }
        self._said = {part for parts in self._parts.values() for part in parts}
        self._unsaid: dict[int, list[int]] = defaultdict(list)
        """The tokens that are no nodes, under each token."""
        self._subjects: dict[int, int] = {}
        for place, token in tokens.items():
            if place not in self._said:
                self._unsaid[token.head].append(place)
            if token.label.startswith(("nsubj", "csubj", "expl")):
                self._subjects.setdefault(token.head, place)

    def phrase(self, link: Link, words: Profiles) -> Phrase:
        markers, given = self._markers.get(link, ()), link.features
        form = str(link.dependent.features.get("verb_form", ""))
        head, dependent = self._anchor(link.head), self._anchor(link.dependent)
        is_known = head and dependent and link.dependent.link is link
        found = Phrase("AFTER", NOTHING, "")
        if is_known:
            found = Phrase(
                self._side(link, head, dependent),
                self._preposition(link, markers, dependent),
                self._verb_form(link.dependent, markers, dependent) if form == SOME else "",
            )
            table = self._examples.phrases[features.group(link, words)]
            table.add(features.of_phrase(link, words), "|".join(found))
        place, preposition = given.get("place", found.place), given.get("preposition", found.preposition)
        preposition = found.preposition if preposition == SOME else preposition
        return Phrase(str(place), str(preposition), found.verb_form or ("ing" if form == SOME else form))

    def ordered(self, links: list[Link], words: Profiles) -> list[Link]:
        links = sorted(links, key=lambda link: self._anchor(link.dependent))
        said = [x for x in links if x.dependent.link is x and self._anchor(x.dependent)]
        for first, second in combinations([features.of_order(link, words) for link in said[:6]], 2):
            self._examples.order.add(first + second, "")
        return links

    def joint(
        self, head: WordEntry, left: Link | None, right: Link | None, is_open: bool, words: Profiles
    ) -> str:
        own = self._own_places(head)
        before, after = (
            self._extent(left.dependent) if left else own,
            self._extent(right.dependent) if right else own,
        )
        if not before or not after or max(before) >= min(after):
            return ""
        between = range(max(before) + 1, min(after))
        if not self._said.isdisjoint(between):
            return ""
        marks = [
            "," if x.form in _DASHES and x.xpos != "HYPH" else x.form for x in map(self._tokens.get, between)
        ]
        mark = next((mark for mark in marks if mark in JOINTS), "")
        self._examples.joints.add(features.of_joint(head, left, right, is_open, words), mark)
        return mark

    def _anchor(self, word: WordEntry) -> int:
        """Return a word's token, or 0. An added "be" has that of its predicate."""
        if "copula" in word.features:
            predicates = (
                x.dependent for x in word.links if x.function == "PRED" or "phrase" in x.dependent.features
            )
            return self._places.get(next(predicates, word), 0)
        return self._places.get(word, 0)

    def _own_places(self, word: WordEntry) -> list[int]:
        if "copula" in word.features:
            predicates = [
                x.dependent for x in word.links if self._places.get(x.dependent) == self._anchor(word)
            ]
            return self._extent(predicates[0])[:1] if predicates else []
        return self._parts.get(self._places.get(word, 0), [])

    def _extent(self, word: WordEntry) -> list[int]:
        below = [word]
        for each in below:
            below += [link.dependent for link in each.links if link.dependent.link is link]
        return sorted(part for each in below for part in self._parts.get(self._places.get(each, 0), ()))

    @cached_property
    def _markers(self) -> dict[Link, list[int]]:
        """Give each preposition and conjunction to the open link whose phrase it introduces."""
        markers: dict[Link, list[int]] = defaultdict(list)
        for word, place in self._places.items():
            for marker in self._unsaid.get(place, ()):
                token = self._tokens[marker]
                if token.label in ("case", "mark") or token.xpos == "WRB":
                    link = word.link
                    while link.head.form and token.xpos != "POS" and self._introduces_head(link, token.label):
                        link = link.head.link
                    if token.xpos == "POS" or marker < min(self._extent(link.dependent), default=0):
                        markers[link].append(marker)
                    elif token.xpos == "TO" or "wh" in word.features:
                        markers[link] += [marker] * (self._anchor(link.dependent) == place)
        return markers

    def _introduces_head(self, link: Link, label: str) -> bool:
        if link.function != OPEN or (label != "case" and "phrase" in link.dependent.features):
            return True
        is_first = self._anchor(link.dependent) < self._anchor(link.head)
        return is_first and link.head.features.get("pos") != "VERB" and label == "case"

    def _side(self, link: Link, head: int, dependent: int) -> str:
        if dependent >= head:
            return "AFTER"
        later = [self._tokens[x].label for x in self._unsaid.get(head, ()) if x > dependent]
        if link.head.features.get("pos") != "VERB":
            owners = (self._anchor(x.dependent) for x in link.head.links if x.function == "DET")
            return "FRONT" if "det" in later or any(x > dependent for x in owners) else "BEFORE"
        subject = self._subjects.get(head)
        if dependent < subject if subject else link.dependent.features.get("pos") != "ADV":
            return "FRONT"
        return "MID" if any(label.startswith(("aux", "cop")) for label in later) else "BEFORE"

    def _preposition(self, link: Link, markers: list[int], dependent: int) -> str:
        tokens = self._tokens
        if "inverse" in link.features and "finite" in link.dependent.features:
            forms = (tokens[x].form.lower() for x in self._unsaid.get(dependent, ()))
            return next((form for form in forms if form in _RELATIVE_PRONOUNS), NOTHING)
        if any(tokens[x].xpos == "POS" for x in markers):
            return "'s"
        parts = [y for x in markers if tokens[x].xpos != "TO" for y in (x, *self._unsaid.get(x, ()))]
        words = [tokens[x].form.lower() for x in sorted(parts) if tokens[x].form.isalpha()]
        return " ".join(words) or NOTHING

    def _verb_form(self, word: WordEntry, markers: list[int], place: int) -> str:
        tokens = self._tokens
        if any(tokens[x].xpos == "TO" for x in markers):
            return "infinitive"
        helpers = [x for x in self._unsaid.get(place, ()) if tokens[x].label.startswith(("aux", "cop"))]
        if "copula" in word.features and not helpers:
            return "verbless"
        return _FORMS.get(tokens[min([place, *helpers])].xpos, "participle")
