"""Hold the parser's tree to what Korean grammar allows.

A phrase precedes its head, no two links cross, and the last particle or ending says whether the head is a
noun or a predicate. What stands in brackets or quotation marks is one phrase. The parser's choice stays
wherever it can, and lexicons/ko/weights.yaml says what may overrule it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.phrases import BRACKETS, KoreanPhrase
from unlgen.parse import CERTAIN, Token

_PAIRS = BRACKETS | dict(zip("`\"'“‘「『《〈<", "`\"'”’」』》〉>", strict=True))
_ADNOMINAL = ("ETM", "JKG", "JC", "MAJ")
_ADVERBIAL = ("JKS", "JKO", "JKB", "JKC", "JKQ", "JX", "EC", "EF")
_LONGEST_NOUN_PHRASE = 8


@dataclass(slots=True)
class _Run:
    """The phrases between a pair of marks. An inner run is there by its head alone."""

    opening: int = -1
    members: list[int] = field(default_factory=list)


def repair(phrases: Sequence[KoreanPhrase], heads: Sequence[int], lexicon: KoreanLexicon) -> list[int]:
    """Return each phrase's head, or -1 for the root. A phrase that gets another head loses its label."""
    if all(phrase.is_mark for phrase in phrases):
        return list(heads)
    found, closings = [-1] * len(phrases), _closings(phrases)
    runs, marks = [_Run()], []
    for number, phrase in enumerate(phrases):
        if number in closings:
            runs.append(_Run(number))
        elif number == closings.get(runs[-1].opening):
            run, around = runs.pop(), runs[-1].members
            found[run.opening] = found[number] = top = _link(phrases, run.members, heads, found, lexicon)
            if around and phrases[run.opening].head.lemma in BRACKETS:
                found[top], phrases[top].head.label = around[-1], "appos"
            else:
                around.append(top)
        elif not phrase.is_mark:
            runs[-1].members.append(number)
        elif runs[-1].members:
            found[number] = runs[-1].members[-1]
        else:
            marks.append(number)
    root = _link(phrases, runs[0].members, heads, found, lexicon)
    for number in marks:
        found[number] = root
    for number, phrase in enumerate(phrases):
        if phrase.is_mark or number == root:
            phrase.head.label = "punct" if phrase.is_mark else "root"
        elif phrase.head.label == "root":
            phrase.head.label = "dep"
    return found


def _closings(phrases: Sequence[KoreanPhrase]) -> dict[int, int]:
    """Return the closing mark of each opening one that has a word between them."""
    closings, opened, last_word = {}, list[int](), -1
    for number, phrase in enumerate(phrases):
        if not phrase.is_mark:
            last_word = number
        elif opened and _PAIRS[phrases[opened[-1]].head.lemma] == phrase.head.lemma:
            if (opening := opened.pop()) < last_word:
                closings[opening] = number
        elif phrase.head.lemma in _PAIRS:
            opened.append(number)
    return closings


def _link(
    phrases: Sequence[KoreanPhrase],
    members: Sequence[int],
    heads: Sequence[int],
    found: list[int],
    lexicon: KoreanLexicon,
) -> int:
    """Link the members of a run from right to left, and return its head."""
    last = next((n for n in reversed(range(len(members))) if phrases[members[n]].is_predicate), -1)
    if 0 <= last < len(members) - 1 and heads[members[last]] < 0 and phrases[members[last]].tag == "EF":
        # An afterthought follows the predicate.
        found[_link(phrases, members[last + 1 :], heads, found, lexicon)] = members[last]
        members = members[: last + 1]
    # The phrases that the next one can reach without crossing a link, nearest last.
    reachable, with_object = [members[-1]], set[int]()
    for number in reversed(members[:-1]):
        phrase, wanted = phrases[number], heads[number]
        head = _nearest_fit(phrases, phrase, reachable, wanted if wanted >= 0 else members[-1], lexicon)
        if reachable[-1] == number + 1 and _binds_to(phrase, phrases[number + 1], phrases[head], lexicon):
            head = number + 1
        elif _is_conjunct(phrase):
            head = _likest_noun(phrases, phrase, reachable, head, lexicon)
        if phrase.tag == "JKO" and phrases[head].case != "로":
            verbs = (x for x in reversed(reachable) if x not in with_object and _is_active_verb(phrases[x]))
            with_object.add(head := next((x for x in verbs if x <= head or head in with_object), head))
        if head != wanted and not _is_conjunct(phrase):
            phrase.head.label = "dep"
        depth = reachable.index(head)
        # Each conjunct depends on the next.
        while (
            _is_conjunct(phrase)
            and depth + 1 < len(reachable)
            and _is_conjunct(phrases[reachable[depth + 1]])
        ):
            depth += 1
        found[number] = reachable[depth]
        reachable[depth + 1 :] = [number]
    return members[-1]


def _nearest_fit(
    phrases: Sequence[KoreanPhrase],
    phrase: KoreanPhrase,
    reachable: Sequence[int],
    wanted: int,
    lexicon: KoreanLexicon,
) -> int:
    """Return the wanted head if it fits, else the first beyond it that does, else the last before it."""
    beyond, before = [x for x in reversed(reachable) if x >= wanted], [x for x in reachable if x < wanted]
    last = phrases[reachable[0]]
    return next((x for x in beyond + before if _fits(phrase, phrases[x], last, lexicon)), reachable[-1])


def _is_conjunct(phrase: KoreanPhrase) -> bool:
    is_bare = phrase.head.label == "conj" and phrase.case in ("", "와") and not phrase.is_predicate
    return phrase.is_nominal and (is_bare or any(marker.label == "cc" for marker in phrase.markers[-1:]))


def _is_active_verb(phrase: KoreanPhrase) -> bool:
    return phrase.head.upos == "VERB" and phrase.head.feats != "Voice=Pass"


def _likest_noun(
    phrases: Sequence[KoreanPhrase],
    conjunct: KoreanPhrase,
    reachable: Sequence[int],
    chosen: int,
    lexicon: KoreanLexicon,
) -> int:
    """Return the noun of the next noun phrase that is most like a conjunct. The parser's has a head start."""
    nouns = []
    for number in reversed(reachable[-_LONGEST_NOUN_PHRASE:]):
        if (phrase := phrases[number]).is_nominal:
            nouns.append(number)
        if nouns and (phrase.tag not in ("", "JKG") or not phrase.is_nominal or _is_conjunct(phrase)):
            break

    def likeness(number: int) -> float:
        one, other = conjunct.head, phrases[number].head
        its, others = (lexicon.kinds(word.lemma, word.upos) for word in (one, other))
        evidence = {
            "conjunct-of-same-kind": len(its & others) / max(len(its | others), 1),
            "conjunct-with-same-last-syllable": one.lemma[-1:] == other.lemma[-1:],
            "conjunct-of-same-part-of-speech": one.upos == other.upos,
            "conjunct-that-parser-chose": number == chosen,
        }
        return sum(lexicon.weights[name] * amount for name, amount in evidence.items())

    return max(nouns, key=likeness) if chosen in nouns else chosen


def _fits(phrase: KoreanPhrase, head: KoreanPhrase, last: KoreanPhrase, lexicon: KoreanLexicon) -> bool:
    if phrase.head.upos == "INTJ" or (phrase.is_nominal and head.head.upos == "DET"):
        return head is last
    if phrase.tag in _ADNOMINAL or phrase.head.upos == "DET" or _is_conjunct(phrase):
        # The tagger often takes "with" for "and".
        return head.is_nominal or (phrase.tag == "JC" and phrase.head.label != "conj")
    if phrase.tag not in _ADVERBIAL or lexicon.is_in(phrase.case, "range-particle"):
        return True
    if phrase.tag == "JKO" and head.head.upos != "VERB":
        # 여행을 목적으로 "with travel as its aim"
        return head is last or head.case == "로"
    is_topic = phrase.tag == "JX" and phrase.markers[-1].lemma == "는" and not last.is_nominal
    return head is last or (head.is_predicate and not (is_topic and head.tag == "ETM"))


def _binds_to(
    phrase: KoreanPhrase, following: KoreanPhrase, head: KoreanPhrase, lexicon: KoreanLexicon
) -> bool:
    """Tell whether a word modifies the next word, by a preference that is stronger than the parser's."""
    name = _preference(phrase, following, head, lexicon)
    return bool(name) and lexicon.weights[name] >= (phrase.head.probabilities or CERTAIN)[0]


def _preference(
    phrase: KoreanPhrase, following: KoreanPhrase, head: KoreanPhrase, lexicon: KoreanLexicon
) -> str:
    """Return the id of the reason to link two neighbours, or ""."""
    word, other, is_counted = phrase.head, following.head, following.words[0].upos == "NUM"

    def is_time(token: Token) -> bool:
        return "time" in lexicon.kinds(token.lemma, token.upos)

    if phrase.tag == "ETM" and lexicon.is_in(word.lemma, "dating-verb"):
        return "dating-verb-before-time" * (is_counted or is_time(other))
    if phrase.tag == "JKB" and other.upos == "VERB":
        return "particle-before-verb" * (
            not lexicon.is_in(other.lemma, "dating-verb") or following.tag != "ETM"
        )
    if phrase.markers:
        is_example = phrase.markers[-1].lemma == "등" and other.upos in ("NOUN", "PROPN")
        return "example-before-noun" * (is_example and head.is_predicate)
    if lexicon.is_in(word.lemma, "degree-adverb") and word.label != "conj":
        return "degree-before-modifier" * (other.upos in ("ADV", "ADJ"))
    are_nouns = word.upos in ("NOUN", "PROPN") and other.upos == "NOUN" and word.label != "conj"
    if not (are_nouns and head.is_predicate) or is_counted or lexicon.is_in(word.lemma, "adverbial-noun"):
        return ""
    return "noun-before-noun" * (is_time(other) or not is_time(word))
