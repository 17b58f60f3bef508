"""What the role labeller sees of a sentence: the features of its three CRFs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.morphology import PUNCTUATION, Eojeol, Tree
from unlgen.languages.ko.stems import PREDICATES

REACH = 40
"""An argument lies within this many words of its predicate."""

_PASSIVE_ENDS = ("되다", "당하다", "받다", "어지다", "아지다", "히다", "리다", "기다", "이다")
_KINDS = (
    "person organization time place vehicle instrument animate body_part food concrete communication "
    "possession measure feeling event cognition attribute abstract degree"
).split()
_PARTS_OF_SPEECH = {"NNP": "PROPN", "NP": "PRON", "MAG": "ADV"}
_GRAMMATICAL = frozenset({"JKS", "JKO", "JX", "after"})
_LONGEST_PATH = 4
_REMEMBERED_WORDS = 1 << 15

Range = tuple[int, int]
"""The first and the last word of an argument."""


class Look(NamedTuple):
    """A word, whatever its place."""

    lemma: str
    tag: str
    """That of its last content morpheme."""
    ending: str
    """Its particles and endings, or else its tag."""
    last: str
    kind: str


class FrameSense(NamedTuple):
    lemma: str
    frame: str
    subject: str = ""
    """The frame's elements for a subject and an object. By these, a rare frame learns from others."""
    object: str = ""


@lru_cache(_REMEMBERED_WORDS)
def _look(morphemes: tuple[tuple[str, str], ...], lexicon: KoreanLexicon) -> Look:
    tags = [tag for _, tag in morphemes]
    stem = next((n for n, tag in enumerate(tags) if tag in PREDICATES), None)
    if stem is not None:
        lemma, kind = "".join(form for form, _ in morphemes[: stem + 1]) + "다", "verb"
    else:
        stem = max((n for n, tag in enumerate(tags) if tag[0] not in "JEVX"), default=0)
        lemma = "0" if tags[stem] == "SN" else morphemes[stem][0]
        kinds = lexicon.kinds(lemma, _PARTS_OF_SPEECH.get(tags[stem], "NOUN"))
        kind = next((kind for kind in _KINDS if kind in kinds), tags[stem])
    rest = morphemes[stem + (tags[stem][0] != "J") :]
    ending = "+".join(form for form, tag in rest if tag[0] in "JV" or tag[1:] in "CFTMTN") or tags[-1]
    return Look(lemma, tags[stem], ending, tags[-1], kind)


def look(word: Eojeol, lexicon: KoreanLexicon) -> Look:
    return _look(tuple([morpheme[:2] for morpheme in word.morphemes]), lexicon)


class LabellerInput:
    """A parsed sentence without its punctuation. `places` are the words' numbers in the whole sentence."""

    def __init__(
        self, words: Sequence[Eojeol], tree: Tree, clusters: Mapping[str, str], lexicon: KoreanLexicon
    ) -> None:
        self._lexicon = lexicon
        marks = [word.morphemes[0].tag in PUNCTUATION and len(word.morphemes) == 1 for word in words]
        self.places = [place for place, is_mark in enumerate(marks) if not is_mark]
        self.numbers = {place: number for number, place in enumerate(self.places)}
        self.words = [words[place] for place in self.places]
        self.looks = [look(word, lexicon) for word in self.words]
        self.clusters = [clusters.get(look.lemma, look.tag) for look in self.looks]
        self.heads = [self.numbers.get(tree[0][place] - 1, -1) for place in self.places]
        self.labels = [tree[1][place] for place in self.places]
        self.after = [words[p + 1].form[0] if any(marks[p + 1 : p + 2]) else "" for p in self.places]
        self.glued = [False, *(word.span[0] <= before.span[1] for before, word in pairwise(self.words))]
        self.dependents: list[list[int]] = [[] for _ in self.places]
        for number, head in enumerate(self.heads):
            if head >= 0:
                self.dependents[head].append(number)

    def voice(self, verb: int) -> str:
        """Return what the verb's spelling and its object say of its voice."""
        lemma, ending = self.looks[verb].lemma, self.looks[verb].ending
        sign = "지" if "어+지" in ending else next((end for end in _PASSIVE_ENDS if lemma.endswith(end)), "")
        sign = "되다" if sign in _PASSIVE_ENDS[:3] and len(lemma) > len(sign) else sign
        has_object = any(self.looks[word].last == "JKO" for word in self.dependents[verb])
        return f"{'시키' if lemma.endswith('시키다') else sign}{'+' if has_object else '-'}"

    def case(self, word: int) -> str:
        """Return a word's ending, with the verb that makes it a longer postposition: 에 대해, 를 통해."""
        for last in (word + 1, word):
            lemma = self.looks[last].lemma if 0 < last < len(self.looks) else ""
            if "postpositional-verb" in self._lexicon.classes(lemma):
                return self.looks[last - 1].ending + lemma
        return self.looks[word].ending

    def routes(self, verb: int) -> dict[int, tuple[int, str]]:
        """For each word, return the top of the phrase that holds it beside the verb, and the way there."""
        routes: dict[int, tuple[int, str]] = {}
        word, way, climbed = verb, "", {verb}
        while True:
            for top in self.dependents[word]:
                phrase = [] if top in climbed else [top]
                route = top, f"{way}>{'L' if top < verb else 'R'}"
                for member in phrase:
                    routes[member] = route
                    phrase += self.dependents[member]
            if (head := self.heads[word]) < 0:
                return routes
            step = self.looks[word].last
            way = f"{way}^{step}" if len(climbed) < _LONGEST_PATH else "far"
            routes[word := head] = head, way
            climbed.add(head)

    def window(self, verb: int) -> range:
        return range(max(verb - REACH, 0), min(verb + REACH // 2, len(self.words)))

    def first_of(self, word: int, verb: int) -> int:
        """Return the first word of the phrase that `word` heads. It does not reach back over the verb."""
        while (own := self.dependents[word]) and (
            first := next((x for x in own if not x <= verb < word), word)
        ) < word:
            word = first
        return word

    def head_of(self, argument: Range) -> int:
        """Return the argument's last word, unless that is only the particle of a quotation or a gloss."""
        first, last = argument
        return last - 1 if last > first and self.looks[last].tag[0] == "J" else last


def sense_features(view: LabellerInput, verb: int) -> list[str]:
    """Describe a verb's surroundings, to choose its frame."""
    own, before = view.looks[verb], view.looks[verb - 1]
    features = ["", f"e={own.ending}", f"v={view.voice(verb)}", f"p={before.lemma}"]
    for word in view.dependents[verb] + [head for head in [view.heads[verb]] if head >= 0]:
        its = view.looks[word]
        case = its.ending if word < verb else "head"
        features += [f"{case}", f"{case}:{its.lemma}", f"{case}:{view.clusters[word]}", f"{case}:{its.kind}"]
    return features


def frame_features(context: Sequence[str], lemma: str, frame: str, counts: Mapping[str, int]) -> list[str]:
    """Describe one of a verb's frames in a context. `counts` says how often the verb has each."""
    share = round(5 * counts[frame] / max(sum(counts.values()), 1))
    return [f"share={share}", f"{lemma} {frame}", *(f"{frame} {feature}" for feature in context)]


def span_features(view: LabellerInput, verb: int, sense: FrameSense) -> list[list[str]]:
    """Describe each word near a verb, to find where its arguments begin and go on."""
    routes, looks, own = view.routes(verb), view.looks, view.looks[verb]
    cases = {looks[word].last for word in view.dependents[verb]}
    state = f"{own.last}{'JKS' in cases or 'JX' in cases:d}{'JKO' in cases:d}"
    items, before = [], (-1, "start")
    for word in view.window(verb):
        if word == verb:
            items.append(["verb"])
            before = verb, "verb"
            continue
        top, way = route = routes.get(word, (word, "none"))
        its, gap = looks[word], word - verb
        distance = gap if -5 < gap < 4 else max(gap // 4 * 4, -20) - 1 if gap < 0 else 4
        edge = f"{'in' if top == before[0] else 'new'}{word == top:d}"
        ending, previous = looks[top].ending, looks[word - 1].ending if word else "start"
        items.append(
            [
                f"a={edge}{way}",
                f"b={edge}{way}{ending}",
                f"c={way}{view.labels[top]}{state}",
                f"d={way}{looks[top].last}{own.ending}",
                f"e={edge}{way}{before[1]}",
                f"f={distance}{its.last}",
                f"g={its.ending}{view.after[word]}{gap < 0:d}",
                f"h={previous}{view.after[word - 1]}{view.glued[word]:d}",
                f"i={its.lemma}{gap < 0:d}",
                f"j={way}{looks[top].lemma}",
                f"k={way}{looks[top].last}{sense.subject}",
                f"l={edge}{looks[word - 1].last}{its.tag}{view.labels[word]}",
                f"m={way}{looks[top].last}{looks[top].kind}",
            ]
        )
        before = route
    return items


def role_features(
    view: LabellerInput, verb: int, sense: FrameSense, arguments: Sequence[Range]
) -> list[list[str]]:
    """Describe each argument of a verb, to choose its role."""
    routes, own, voice = view.routes(verb), view.looks[verb], view.voice(verb)
    heads = [view.head_of(argument) for argument in arguments]
    cases = [view.case(last) if last < verb else f"after{own.last}" for _, last in arguments]
    tags = [view.looks[last].last if last < verb else "after" for _, last in arguments]
    has_object = "JKO" in tags
    items = []
    for number, ((first, last), head, case) in enumerate(zip(arguments, heads, cases, strict=True)):
        its = view.looks[head]
        inner = view.looks[head - 1].ending if head > first else ""
        position = f"{min(verb - last, 3) if last < verb else 0}{number == 0:d}"
        tag = case if tags[number] == "JKB" else tags[number]
        pattern = "".join(sorted({*tags[:number], *tags[number + 1 :]} & _GRAMMATICAL))
        features = [
            f"c={case}",
            f"cv={case}{voice}",
            f"cp={case}{position}",
            f"cs={tag}{pattern}",
            f"vs={tag}{pattern}{voice[:-1]}",
            f"pp={own.lemma}{tag}{has_object:d}",
            f"e={view.words[last].form[-2:]}",
            f"cn={case}>{cases[number + 1] if number + 1 < len(cases) else ''}",
            f"ce={tag}{own.ending}",
            f"d={routes.get(head, (0, ''))[1]}{view.labels[head]}",
            f"t={its.tag}{tag}{min(last - first, 3)}",
            f"w={its.lemma}",
            f"wc={its.lemma}{case}",
            f"wi={inner}{its.lemma}",
            f"ws={its.lemma[-1]}{tag}",
            f"f={view.looks[first].lemma}",
            f"p={own.lemma}",
            f"pc={own.lemma}{case}",
        ]
        # The paper's additions to that baseline: the meaning group, the two senses, and clusters.
        features += [f"g={sense.frame}", f"gc={sense.frame}{case}", f"gt={sense.frame}{tag}{has_object:d}"]
        features += [f"gs={sense.subject}{tag}{pattern}", f"go={sense.object}{tag}"]
        features += [f"s={own.lemma}{sense.frame}", f"sc={own.lemma}{sense.frame}{tag}"]
        features += [f"k={its.kind}", f"kc={its.kind}{case}", f"kp={its.kind}{tag}{pattern}"]
        features += [f"kg={its.kind}{sense.frame}", f"ks={its.kind}{sense.subject}"]
        features += [
            f"u={view.clusters[head]}",
            f"uc={view.clusters[head]}{tag}",
            f"uv={view.clusters[verb]}{case}",
        ]
        items.append(features)
    return items
