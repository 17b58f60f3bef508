"""Make short everyday sentences with their trees.

The treebank is news, whose sentences average 38 words. It has few questions, few verbless sentences and
hardly a first or second person, and a parser that has seen nothing else stumbles on the simplest text.
"""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

import yaml

from training.arabic.padt import Written
from unlgen.languages.ar.knowledge import knowledge
from unlgen.parse import Token

# For each person: the pronoun, its clitic, the past ending, and the present prefix and ending.
_PERSONS = {
    "1s": ("أنا", "ي", "ت", "أ", ""),
    "1p": ("نحن", "نا", "نا", "ن", ""),
    "2s": ("أنت", "ك", "ت", "ت", ""),
    "2p": ("أنتم", "كم", "تم", "ت", "ون"),
    "3m": ("هو", "ه", "", "ي", ""),
    "3f": ("هي", "ها", "ت", "ت", ""),
    "3p": ("هم", "هم", "وا", "ي", "ون"),
}
_CLITIC_PRONOUNS = {"ني", *(forms[1] for forms in _PERSONS.values())}
_BE = "كان كن كون"


@dataclass
class Node:
    form: str
    upos: str
    label: str = ""
    feats: str = ""
    person: str = "3m"
    left: list[Node] = field(default_factory=list)
    right: list[Node] = field(default_factory=list)

    def after(self, *nodes: Node) -> Node:
        self.left[:0] = nodes
        return self

    def before(self, *nodes: Node) -> Node:
        self.right += nodes
        return self

    def walk(self, head: Node | None = None) -> Iterator[tuple[Node, Node | None]]:
        for child in self.left:
            yield from child.walk(self)
        yield self, head
        for child in self.right:
            yield from child.walk(self)


def conjugate(verb: str, person: str, form: str) -> str:
    """`form` is past, present, subjunctive or jussive."""
    past, closed, present = verb.split()[:3]
    _, _, past_ending, prefix, ending = _PERSONS[person]
    if form == "past":
        stem = closed if person[0] != "3" else past.rstrip("ىا") if past_ending else past
        return (stem + past_ending).replace("ننا", "نا").replace("تت", "ت")
    is_weak = present[-1] in "يىو"
    if is_weak and (ending or form == "jussive"):
        present = present[:-1]
    elif form == "jussive" and not ending and present[-2] in "اوي" and past[-2] == "ا":
        present = present[:-2] + present[-1]
    return (prefix + present + (ending if form == "present" else ending and "وا")).replace("أأ", "آ")


class Maker:
    def __init__(self, seed: int) -> None:
        self._words = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        self._random = random.Random(seed)
        # Regular verbs that are spelt like their verbal nouns.
        known = knowledge()
        alike = (verb for noun, verb in known["irregular_verbal_nouns"].items() if noun == verb)
        self._words["transitive"] += [f"{x} {x} {x}" for x in alike if re.fullmatch("[^وأ]{3}", x)]

    def sentence(self) -> list[Token]:
        makers = {
            self._clause: 50,
            self._verbless: 22,
            self._question: 10,
            self._complex: 14,
            self._command: 4,
            self._with_a_verbal_noun: 6,
            self._impersonal: 3,
            self._fronted: 4,
        }
        root = replace(self._random.choices(list(makers), list(makers.values()))[0](), label="root")
        if root.right[-1:] != [Node("?", "PUNCT", "punct")] and self._chance(0.8):
            root.before(Node(".", "PUNCT", "punct"))
        pairs = list(root.walk())
        numbers = {id(node): number for number, (node, _) in enumerate(pairs, 1)}
        return [
            Token(node.form, "", node.upos, "", node.feats, numbers.get(id(head), 0), node.label)
            for node, head in pairs
        ]

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _pick(self, *kinds: str) -> str:
        return self._random.choice(self._words[self._random.choice(kinds)])

    def _pronoun(self, label: str, *, clitic: bool) -> Node:
        person = self._random.choice(list(_PERSONS))
        form = "ني" if (person, label) == ("1s", "obj") else _PERSONS[person][clitic]
        return Node(form, "PRON", label, person=person)

    def _adjective(self, person: str, label: str, case: str, state: str = "Ind") -> Node:
        ending = {"3f": "ة", "3m": "", "1s": "", "2s": ""}.get(person, "ون" if case == "Nom" else "ين")
        ending = ending or "ا" * ((case, state) == ("Acc", "Ind"))
        form = "ال" * (state == "Def") + self._pick("adjectives") + ending
        return Node(form, "ADJ", label, f"Case={case}|Definite={state}")

    def _noun(self, kind: str, label: str, case: str, state: str = "", depth: int = 0) -> Node:
        if not state and kind != "things" and self._chance(0.16):
            names = "cities" if kind == "places" else self._random.choice(["men", "women"])
            name = Node(self._pick(names), "X", label, person="3m" if names == "men" else "3f")
            has_surname = names != "cities" and self._chance(0.3)
            return name.before(*[Node(self._pick("men"), "X", "flat")] * has_surname)
        state = (
            state or self._random.choices(["Def", "Ind", "Cons"], [60, 10 if case == "Nom" else 25, 25])[0]
        )
        singular, plural = self._pick(kind).split()
        form, person = singular.lstrip("*"), "3f" if singular[0] == "*" or singular[-1] == "ة" else "3m"
        if self._chance(0.2) and not (state == "Cons" and plural.endswith("ون")):
            form = plural[:-2] + "ين" if plural.endswith("ون") and case != "Nom" else plural
            person = "3p" if kind == "people" and person == "3m" else "3f"
        if (case, state) == ("Acc", "Ind") and not form.endswith(("ة", "ات", "اء", "ين", "ا", "ى")):
            form += "ا" * (form != plural or len(form) < 5)
        noun = Node("ال" * (state == "Def") + form, "NOUN", label, f"Case={case}|Definite={state}", person)
        if state == "Cons":
            owner = self._noun(self._random.choice(["people", "places"]), "nmod", "Gen", "Def", 1)
            if self._chance(0.3):
                owner = Node(self._pick("men", "women", "cities"), "X", "nmod")
            noun.before(owner if self._chance(0.55) else self._pronoun("nmod", clitic=True))
        if not depth and self._chance(0.22):
            noun.before(self._adjective(person, "amod", case, "Ind" if state == "Ind" else "Def"))
        if (kind, state, form) == ("people", "Def", singular) and self._chance(0.06):
            noun.before(Node(self._pick("men" if person == "3m" else "women"), "X", "nmod"))
        elif state == "Def" and self._chance(0.08):
            noun.after(Node({"3m": "هذا", "3f": "هذه", "3p": "هؤلاء"}[person], "DET", "det"))
        if not depth and self._chance(0.06):
            noun.before(self._noun(kind, "conj", case, state, 1).after(Node("و", "CCONJ", "cc")))
            noun.person = "3p" if kind == "people" else "3f"
        elif not depth and state == "Def" and self._chance(0.07):
            noun.before(self._relative(kind, person))
        elif not depth and state == "Ind" and self._chance(0.12):
            # An indefinite noun has no relative pronoun.
            clause = self._relative(kind, person)
            del clause.left[0]
            noun.before(clause)
        elif not depth and state == "Def" and self._chance(0.04):
            noun.before(self._phrase(self._random.choice(["في", "في", "مثل"]), "places", "nmod"))
        return noun

    def _relative(self, kind: str, person: str) -> Node:
        pronoun = Node({"3m": "الذي", "3f": "التي", "3p": "الذين"}[person], "DET", "mark")
        if kind == "people":
            return replace(self._predicate(person), label="acl:relcl").after(pronoun)
        verb = self._verb(self._pick("transitive"), self._random.choice(list(_PERSONS)))
        verb.before(Node(_PERSONS[person][1], "PRON", "obj"))
        if verb.person in ("3m", "3f"):
            verb.before(self._agreeing(verb.person))
        return replace(verb, label="acl:relcl").after(pronoun)

    def _agreeing(self, person: str) -> Node:
        """Return a subject that may follow a verb of this person, which is always singular."""
        while (subject := self._noun("people", "nsubj", "Nom", depth=1)).person.replace("p", "m") != person:
            pass
        return subject

    def _phrase(self, preposition: str, kind: str, label: str = "obl") -> Node:
        return self._noun(kind, label, "Gen").after(Node(preposition, "ADP", "case"))

    def _verb(self, verb: str, person: str, form: str = "") -> Node:
        particles = [
            ("", "past"),
            ("", "present"),
            ("لم", "jussive"),
            ("لا", "present"),
            ("لن", "subjunctive"),
        ]
        particles += [("س", "present"), ("سوف", "present"), ("قد", "past"), ("ما", "past")]
        weights = [42, 28, 7, 7, 3, 6, 2, 3, 1]
        particle, form = ("", form) if form else self._random.choices(particles, weights)[0]
        node = Node(conjugate(verb, person, form), "VERB", feats="Voice=Act", person=person)
        label = "aux" if particle in ("س", "سوف", "قد") else "advmod"
        return node.after(Node(particle, "AUX" if label == "aux" else "PART", label)) if particle else node

    def _predicate(self, person: str, form: str = "", *, with_subject: bool = False) -> Node:
        kind = self._random.choices(["transitive", "intransitive", "social", "giving"], [45, 35, 15, 5])[0]
        entry = self._pick(kind)
        verb = self._verb(entry, person, form)
        is_clitic = kind != "intransitive" and self._chance(0.1 if kind == "transitive" else 0.35)
        if is_clitic:
            verb.before(self._pronoun("obj", clitic=True))
        if with_subject:
            verb.before(self._agreeing(person))
        if kind in ("social", "giving") and not is_clitic:
            verb.before(self._noun("people", "obj", "Acc"))
        if kind == "giving" or (kind == "transitive" and not is_clitic):
            verb.before(self._noun("things", "obj", "Acc"))
        if kind == "intransitive" and self._chance(0.8):
            verb.before(self._phrase(entry.split()[3], "places"))
        return verb.before(*(self._circumstance() for _ in range(self._random.choice([0, 0, 0, 1, 1]))))

    def _circumstance(self) -> Node:
        manner = Node(self._pick("manners"), "NOUN", "obl", "Case=Gen|Definite=Ind")
        time = self._pick("times")
        choices = [
            self._year(),
            self._phrase(self._pick("locatives"), "places"),
            self._phrase(*self._random.choice([("ب", "things"), ("مع", "people"), ("ل", "people")])),
            manner.after(Node("ب", "ADP", "case")),
            Node(time, "NOUN", "obl", f"Case=Acc|Definite={'Def' if time.startswith('ال') else 'Ind'}"),
            Node(self._random.choice(["أمس", "أمس", "هنا", "أيضا"]), "ADV", "advmod"),
        ]
        return self._random.choice(choices)

    def _year(self) -> Node:
        has_preposition = self._chance(0.5)
        year = Node("عام", "NOUN", "obl", f"Case={'Gen' if has_preposition else 'Acc'}|Definite=Cons")
        year.before(Node(str(self._random.randrange(1500, 2025)), "NUM", "nummod"))
        return year.after(*[Node("في", "ADP", "case")] * has_preposition)

    def _doing(self, label: str, case: str) -> Node:
        """Return a verbal noun with its object."""
        noun = Node(self._pick("verbal_nouns"), "NOUN", label, f"Case={case}|Definite=Cons")
        return noun.before(self._noun("things", "nmod", "Gen", "Def", 1))

    def _with_a_verbal_noun(self) -> Node:
        draw = self._random.random()
        if draw < 0.3:
            return self._adjective("3m", "", "Nom").after(self._doing("nsubj", "Nom"))
        if draw < 0.5:
            return Node("تم", "VERB", feats="Voice=Act").before(
                self._doing("nsubj", "Nom"), self._circumstance()
            )
        if draw < 0.75:
            return self._clause("verb").before(self._doing("obl", "Gen").after(Node("ل", "ADP", "case")))
        return self._verb(self._pick("wanting"), "3m").before(self._agreeing("3m"), self._doing("obj", "Acc"))

    def _impersonal(self) -> Node:
        inner = self._predicate(self._random.choice(list(_PERSONS)), "subjunctive")
        verb = Node(self._random.choice(["يجب", "يمكن", "ينبغي"]), "VERB", feats="Voice=Act")
        verb.after(*[Node("لا", "PART", "advmod")] * self._chance(0.2))
        return verb.before(replace(inner, label="csubj").after(Node("أن", "SCONJ", "mark")))

    def _fronted(self) -> Node:
        comma = [Node("،", "PUNCT", "punct")] * self._chance(0.7)
        return self._clause(self._random.choice(["verb", "dropped"])).after(self._circumstance(), *comma)

    def _clause(self, order: str = "") -> Node:
        order = order or self._random.choices(["verb", "subject", "dropped", "other"], [38, 20, 22, 20])[0]
        if order == "verb":
            return self._predicate(self._random.choice(["3m", "3m", "3f"]), with_subject=True)
        if order == "dropped":
            return self._predicate(self._random.choice([*_PERSONS, "1s", "1s", "1p"]))
        if order == "other":
            return self._random.choice([self._passive, self._happening, self._progressive, self._counting])()
        subject = (
            self._pronoun("nsubj", clitic=False)
            if self._chance(0.3)
            else self._noun("people", "nsubj", "Nom")
        )
        return self._predicate(subject.person).after(subject)

    def _passive(self) -> Node:
        subject = self._noun("things", "nsubj:pass", "Nom", "Def")
        while (entry := self._pick("transitive"))[1] in "اأ" or entry.split()[0][-1] == "ى":
            pass
        verb = replace(self._verb(entry, subject.person), feats="Voice=Pass").before(subject)
        agent = Node("قبل", "ADP", "case")
        by = self._noun("people", "obl", "Gen").after(Node("من", "ADP", "case"), agent)
        return verb.before(
            self._random.choice([by, by, self._year(), self._year(), self._phrase("في", "places")])
        )

    def _happening(self) -> Node:
        subject = self._noun("things", "nsubj", "Nom", "Def")
        entry = self._random.choice(["سقط سقط سقط", "وصل وصل صل", "انكسر انكسر نكسر", "اختفى اختفي ختفي"])
        return self._verb(entry, subject.person).before(subject, self._circumstance())

    def _progressive(self) -> Node:
        person = self._random.choice(list(_PERSONS))
        verb = self._verb(_BE, person, "past")
        if person in ("3m", "3f") and self._chance(0.8):
            verb.before(self._agreeing(person))
        return verb.before(replace(self._predicate(person, "present"), label="xcomp"))

    def _counting(self) -> Node:
        counted = Node(self._pick("things").split()[1], "NOUN", "nmod", "Case=Gen|Definite=Ind")
        verb = self._verb(self._pick("transitive"), "3m").before(self._agreeing("3m"))
        return verb.before(Node(self._pick("numbers"), "NUM", "obj").before(counted))

    def _verbless(self, case: str = "Nom") -> Node:
        kind = self._random.choice(["people", "people", "things", "places"])
        subject = self._noun(kind, "nsubj", case, self._random.choice(["Def", "Def", "Cons"]))
        draw = self._random.random()
        if draw < 0.2:
            subject = self._pronoun("nsubj", clitic=case == "Acc")
        elif draw < 0.3 and kind == "people":
            subject = Node(self._pick("men"), "X", "nsubj")
        if case == "Nom" and self._chance(0.25):
            return self._random.choice([self._having, self._existing, self._pointing])()
        has_copula = case == "Nom" and draw >= 0.2 and self._chance(0.3)
        predicate = self._complement(kind, subject.person, "Acc" if has_copula else "Nom")
        if has_copula:
            person = subject.person.replace("p", "m")
            entry, form = ("ليس لس ليس", "past") if self._chance(0.35) else (_BE, "")
            verb = self._verb(entry, person, form)
            verb = verb.before(subject) if self._chance(0.75) else verb.after(subject)
            return verb.before(replace(predicate, label="xcomp"))
        is_equation = predicate.upos == "NOUN" and not predicate.left and subject.upos != "PRON"
        if is_equation and self._chance(0.5):
            predicate.after(Node(_PERSONS[subject.person][0], "PRON", "expl"))
        return predicate.after(subject)

    def _complement(self, kind: str, person: str, case: str) -> Node:
        draw = self._random.random()
        if draw < 0.3:
            return self._phrase(self._pick("locatives"), "places")
        if draw < 0.5:
            return self._noun(kind, "", case, self._random.choice(["Ind", "Ind", "Cons"]))
        adjective = self._adjective(person, "", case)
        if self._chance(0.15):
            return adjective.before(Node("جدا", "NOUN", "nmod", "Case=Acc|Definite=Ind"))
        if self._chance(0.12):
            adjective.form = self._random.choice(["أكبر", "أصغر", "أطول", "أجمل", "أسرع", "أفضل"])
            return adjective.before(self._phrase("من", kind))
        return adjective

    def _having(self) -> Node:
        preposition = Node(self._random.choice(["عند", "لدي", "ل", "مع"]), "ADP", "case")
        owner = self._pronoun("", clitic=True).after(preposition)
        place = self._phrase(self._pick("locatives"), "places")
        return (owner if self._chance(0.6) else place).before(self._noun("things", "nsubj", "Nom", "Ind"))

    def _existing(self) -> Node:
        thing = self._noun(self._random.choice(["things", "people"]), "nsubj", "Nom", "Ind")
        return Node("هناك", "ADV").before(thing, self._phrase(self._pick("locatives"), "places"))

    def _pointing(self) -> Node:
        noun = self._noun(self._random.choice(["things", "people", "places"]), "", "Nom", "Ind")
        return noun.after(Node("هذا" if noun.person == "3m" else "هذه", "DET", "nsubj"))

    def _question(self) -> Node:
        word, draw = Node(self._pick("questions"), "DET", "advmod"), self._random.random()
        if draw < 0.35:
            clause = self._random.choice([self._clause, self._verbless])().after(Node("هل", "PART", "aux"))
        elif draw < 0.6:
            clause = self._clause(self._random.choice(["verb", "dropped"])).after(word)
        elif draw < 0.72:
            clause = self._predicate("3m", "past").after(Node("من", "DET", "nsubj"))
        elif draw < 0.86:
            clause = self._verb(self._pick("transitive"), self._random.choice(["2s", "3m", "3f", "2p"]))
            clause.after(Node("ماذا", "DET", "obj"))
            clause.before(*([self._agreeing(clause.person)] if clause.person[0] == "3" else []))
        else:
            word = Node(self._random.choice(["أين", "ما", "كيف"]), "DET")
            clause = word.before(self._noun("things", "nsubj", "Nom", self._random.choice(["Def", "Cons"])))
        return clause.before(Node("?", "PUNCT", "punct"))

    def _command(self) -> Node:
        if self._chance(0.4):
            return self._predicate("2s", "jussive").after(Node("لا", "PART", "advmod"))
        while len((verb := self._predicate("2s", "jussive")).form) != 4:
            pass
        verb.form = "ا" + verb.form[1:]
        if self._chance(0.3):
            verb.before(self._noun("people", "vocative", "Nom", "Ind", 1).after(Node("يا", "PART", "case")))
        return verb

    def _complex(self) -> Node:
        draw, person = self._random.random(), self._random.choice(list(_PERSONS))
        if draw < 0.5:
            entry = self._pick("saying" if draw < 0.25 else "wanting")
            verb = self._verb(entry, person)
            verb.before(*([self._agreeing(person)] if person in ("3m", "3f") else []))
            inner = self._after_anna() if draw < 0.25 else self._predicate(person, "subjunctive")
            that = Node("إن" if entry.startswith("قال") else "أن", "SCONJ", "mark")
            return verb.before(replace(inner, label="ccomp").after(that))
        first = self._clause(self._random.choice(["verb", "dropped"]))
        if draw < 0.6:
            purpose = Node(self._random.choice(["ل", "لكي", "كي"]), "CCONJ", "mark")
            return first.before(
                replace(self._predicate(first.person, "subjunctive"), label="advcl").after(purpose)
            )
        if draw < 0.8:
            conjunction = Node(self._random.choice(["و", "و", "ثم", "لكن"]), "CCONJ", "cc")
            second = self._after_anna() if conjunction.form == "لكن" else self._predicate(first.person)
            second = self._clause() if self._chance(0.4) else second
            comma = [Node("،", "PUNCT", "punct")] * self._chance(0.4)
            return first.before(*comma, replace(second, label="conj").after(conjunction))
        marker = Node(self._pick("subordinators"), "CCONJ", "mark")
        second = (
            self._after_anna()
            if marker.form == "لأن"
            else self._clause(self._random.choice(["verb", "dropped"]))
        )
        second = replace(second, label="advcl").after(marker)
        if marker.form != "لأن" and self._chance(0.5):
            return first.after(second, *([Node("،", "PUNCT", "punct")] if self._chance(0.5) else []))
        return first.before(second)

    def _after_anna(self) -> Node:
        """Return a clause that opens with its subject in the accusative, as after "that" and "because"."""
        if self._chance(0.4):
            return self._verbless("Acc")
        subject = (
            self._pronoun("nsubj", clitic=True) if self._chance(0.5) else self._noun("people", "nsubj", "Acc")
        )
        return self._predicate(subject.person).after(subject)


def written(tokens: Sequence[Token]) -> list[Written]:
    """Join the clitics of a sentence to their hosts."""
    sentence: list[Written] = []
    for before, token in pairwise([Token(""), *tokens]):
        is_pronoun = token.upos == "PRON" and before.form != "ثم" and token.form in _CLITIC_PRONOUNS
        if sentence and (before.form in ("و", "ب", "ل", "س") or (is_pronoun and before.upos != "PART")):
            form, words, tags = sentence.pop()
            if is_pronoun:
                form = re.sub(
                    "ة$", "ت", re.sub("ى$", "ي" if before.upos == "ADP" else "ا", re.sub("وا$", "و", form))
                )
            form += token.form.removeprefix("ا") if before.form + token.form[:2] == "لال" else token.form
            sentence.append(Written(form, [*words, token.form], [*tags, token.upos]))
        else:
            sentence.append(Written(token.form, [token.form], [token.upos]))
    return sentence


def make(count: int, seed: int) -> list[list[Token]]:
    maker = Maker(seed)
    return [maker.sentence() for _ in range(count)]
