"""Choose each phrase's head, by the parser's probability and the weights of rules/ko/0-attachment.yaml.

A phrase precedes its head, no two links cross, and what stands in brackets or quotation marks is one phrase.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from unlgen.engine.parser_interface import ParserInterface
from unlgen.engine.parser_rules import ParserRules, Proposal
from unlgen.languages.ko import LANGUAGE
from unlgen.languages.ko.knowledge import BRACKETS, KoreanLexicon
from unlgen.languages.ko.phrases import KoreanPhrase
from unlgen.matching import ABSENT, Path, Value
from unlgen.parse import CERTAIN, Decision

_PAIRS = BRACKETS | dict(zip("`「『《〈<", "`」』》〉>", strict=True))
_PAIRS |= dict.fromkeys('"“', '"”') | dict.fromkeys("'‘", "'’")
_MOST_CANDIDATES = 12


def _likeness(link: Proposal, lexicon: KoreanLexicon) -> Value:
    one, other = link.dependent.head, link.head.head
    its, others = lexicon.kinds(one.lemma, one.upos), lexicon.kinds(other.lemma, other.upos)
    kind = ["kind"] * (2 * len(its & others) > len(its | others))
    return frozenset(kind + ["last-syllable"] * (one.lemma[-1] == other.lemma[-1]))


_SETS = {"phrases": ("tag", "particle", "ending", "conjunct", "last"), "attach": ("weight",)}
_PATHS = {
    "next": Path("following"),
    "under": Path(lambda phrase, _: phrase.parent and Proposal(phrase.parent, phrase)),
    "has": Path(lambda phrase, _: [Proposal(phrase, child) for child in phrase.children], many=True),
}
_PROBES = {
    "label": lambda link, _: link.dependent.head.label,
    "adjacent": lambda link, _: "yes" if link.dependent.following is link.head else "no",
    "same": _likeness,
    "lemma": lambda phrase, _: phrase.head.lemma,
    "pos": lambda phrase, _: phrase.head.upos,
    "class": lambda phrase, lexicon: lexicon.classes(phrase.head.lemma),
    "is_a": lambda phrase, lexicon: lexicon.kinds(phrase.head.lemma, phrase.head.upos) or ABSENT,
    "ending_class": lambda phrase, lexicon: lexicon.classes(phrase.ending),
    "clause": lambda phrase, _: "yes" if phrase.is_predicate else "no",
    "passive": lambda phrase, _: "yes" if phrase.head.feats == "Voice=Pass" else "no",
    "numeral": lambda phrase, _: "yes" if phrase.words[0].upos == "NUM" else "no",
}
INTERFACE = ParserInterface(_SETS, "tag", _PROBES, _PATHS, given=("passes",))


class Attacher:
    def __init__(self, lexicon: KoreanLexicon) -> None:
        self._rules = ParserRules(LANGUAGE, lexicon.source)
        self._lexicon = lexicon

    def attach(self, phrases: Sequence[KoreanPhrase], log: list[Decision]) -> None:
        """Change the parser's heads where they must or should be."""
        for phrase, following in pairwise(phrases):
            phrase.following = following
        # Each open run has its mark and its members. An inner run is there by its head alone.
        runs = [(phrases[0], list[KoreanPhrase]())]
        for phrase in phrases:
            opening, members = runs[-1]
            if not phrase.is_mark:
                members.append(phrase)
                continue
            phrase.parent = members[-1] if members else None
            if not (runs[1:] and phrase.head.lemma in _PAIRS[opening.head.lemma]):
                runs += [(phrase, [])] if phrase.head.lemma in _PAIRS else []
            elif runs.pop()[1]:
                opening.parent = phrase.parent = top = self._link(members, log)
                if (around := runs[-1][1]) and opening.head.lemma in BRACKETS:
                    top.parent, top.head.label = around[-1], "appos"
                else:
                    around.append(top)
        root = self._link([phrase for _, members in runs for phrase in members] or phrases[-1:], log)
        for phrase in phrases:
            phrase.parent = None if phrase is root else phrase.parent or root
            label = "root" if phrase is root else phrase.head.label.replace("root", "dep")
            phrase.head.label = "punct" if phrase.is_mark else label

    def _link(self, members: Sequence[KoreanPhrase], log: list[Decision]) -> KoreanPhrase:
        """Link the members of a run from right to left, and return its head."""
        *others, top = members
        last = next((x for x in reversed(members) if x.is_predicate), top)
        if last is not top and last.tag == "EF" and not last.parent:
            others, top = others[: others.index(last)], last
            self._link(members[len(others) + 1 :], log).parent = last  # An afterthought.
        top.last = "yes"
        reachable = [top]  # By a link that crosses no other. The nearest is first.
        for phrase in reversed(others):
            self._rules.ask("phrases", Proposal(phrase, phrase), log, self._lexicon)
            wanted = phrase.parent = phrase.parent or top
            heads = (x for n, x in enumerate(reachable) if n < _MOST_CANDIDATES or x is wanted or x is top)
            phrase.parent = head = self._best(phrase, list(heads), wanted, log)
            head.children.append(phrase)
            if head is not wanted and phrase.conjunct != "yes":
                phrase.head.label = "dep"
            reachable[: reachable.index(head)] = [phrase]
        top.last = "no"
        return top

    def _best(
        self, phrase: KoreanPhrase, heads: Sequence[KoreanPhrase], wanted: KoreanPhrase, log: list[Decision]
    ) -> KoreanPhrase:
        """Of heads that weigh the same, the first beyond the parser's is best, then the last before it."""
        matches, passes = {}, frozenset[str]()
        for head in heads:
            vars(link := Proposal(head, phrase))["passes"] = passes
            matches[head] = self._rules.matching("attach", link, self._lexicon)
            passes |= {head.tag}
        weights = {head: sum(choice.weight for choice in matches[head]) for head in heads}
        weights[wanted] = weights.get(wanted, 0) + (phrase.head.probabilities or CERTAIN)[0]
        best = max(heads, key=lambda x: (weights[x], x.start >= wanted.start, -abs(x.start - wanted.start)))
        log += [(x.rule, y.form, phrase.form, "linked" * (y is best)) for y in heads for x in matches[y]]
        return best
