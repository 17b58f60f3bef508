"""From a parse to word entries."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from operator import attrgetter

from unlgen.engine.rulebase import RuleBase
from unlgen.engine.steps import Observer, restructure
from unlgen.entries.alignment import align
from unlgen.entries.expressions import cut_as_listed
from unlgen.entries.frames import assign_frames
from unlgen.entries.hyphens import split_hyphenated
from unlgen.entries.idioms import Idioms
from unlgen.entries.linking import choose_links
from unlgen.entries.scheme import WORD_KEY, Scheme, UnknownLabelError, load_schemes
from unlgen.entries.tagging import fill_tags
from unlgen.entries.terms import merge_terms
from unlgen.entries.translation import TranslationChooser
from unlgen.errors import RecordError
from unlgen.parse import Parse
from unlgen.support.limits import MAX_WORDS, check_words
from unlgen.words import edits
from unlgen.words.entries import MARKING, Link, Sentence, WordEntry
from unlgen.words.traits import Traits

_LINK_KEY = attrgetter("label", "meaning")
_FORM, _SPAN = attrgetter("form"), attrgetter("span")


class EntryBuilder:
    def __init__(self, rules: RuleBase) -> None:
        self._rules = rules
        self._steps = rules.stages["entries"]
        self._idioms = Idioms(rules.lexicon)
        self._translations = TranslationChooser(bilingual) if (bilingual := rules.lexicon.bilingual) else None
        self.schemes = load_schemes(rules)

    def build(self, parse: Parse, observer: Observer | None = None) -> Sentence:
        parse = self.dependencies(parse)
        if len(parse.tokens) > MAX_WORDS:
            # The longest sentence is no shorter than the mean, so a huge one is refused before any work.
            check_words(len(parse.tokens) // (sum(not token.head for token in parse.tokens) or 1))
        if (given := self.schemes.get(parse.scheme)) and given.hyphenated:
            parse = split_hyphenated(
                parse, given.hyphenated, self._rules.lexicon, self._rules.language.segmenter
            )
        scheme, links = self._translate_labels(parse)
        sentence = self._link_words(parse, scheme, links)
        if observer:
            observer.starting(sentence)
        _order_from_the_top(sentence)
        if sentence.ordered and self._rules.lexicon.terms:
            sentence.terms = list(merge_terms(sentence, self._rules.lexicon))
        restructure(sentence, scheme.steps, observer)
        if glosser := self._rules.lexicon.glosser:
            cut_as_listed(sentence, glosser)
        if sentence.ordered:
            self._join_numbers(sentence)
            self._idioms.merge(sentence)
        restructure(sentence, self._steps, observer)
        edits.settle(sentence)
        if self._translations:
            self._translations.choose(sentence)
        _assign_markers(sentence)
        assign_frames(sentence)
        return sentence

    def dependencies(self, parse: Parse) -> Parse:
        """Give order to the words of an f-structure, and heads to those of a tree or of RASP's relations.

        A scheme such as ``ar-penn`` serves its language.
        """
        if (given := self.schemes.get(parse.scheme)) and given.sides:
            parse = parse if parse.open_links is None else choose_links(parse, given)
            return (
                parse
                if parse.ordered
                else align(parse, given, self._rules.lexicon, self._rules.language.segmenter)
            )
        if not (parse.tree and parse.tokens) or parse.tokens[0].label:
            return parse
        from unlgen.entries.trees import percolate

        scheme = self.schemes.get(f"{self._rules.lang}-{parse.scheme}") or self.schemes.get(parse.scheme)
        if not (scheme and scheme.tree):
            raise RecordError(f'the scheme "{parse.scheme}" has no head rules for trees')
        check_words(len(parse.tokens))
        return percolate(replace(parse, scheme=scheme.name), scheme.tree)

    def _join_numbers(self, sentence: Sentence) -> None:
        if starts := [word for word in sentence.tokens if "numeral" in word.traits.values]:
            from unlgen.entries.numerals import join_numbers

            join_numbers(sentence, starts)

    def _translate_labels(self, parse: Parse) -> tuple[Scheme, list[Traits]]:
        """Find the first scheme that knows every label. Return it, and the traits of each link."""
        labels = [*map(_LINK_KEY, parse.tokens), *[(label, "") for _, label, _ in parse.more_heads]]
        name = parse.scheme
        faults: dict[str, RecordError] = {}
        while name in self.schemes and name not in faults:
            scheme = self.schemes[name]
            try:
                return scheme, list(map(scheme.link_traits.__getitem__, labels))
            except UnknownLabelError as error:
                faults[name], name = error, scheme.otherwise or ""
        raise next(iter(faults.values()), RecordError(f'unknown scheme "{name}"'))

    def _link_words(self, parse: Parse, scheme: Scheme, links: list[Traits]) -> Sentence:
        tokens = fill_tags(parse, scheme, self._rules.lexicon) if scheme.hints else parse.tokens
        kinds = map(scheme.word_traits.__getitem__, map(WORD_KEY, tokens))
        words = list(map(WordEntry, count(1), map(_FORM, tokens), map(_SPAN, tokens), kinds))
        for word, index in zip(words, parse.indices, strict=False):
            word.index = index
        sentence = Sentence(parse.text, words, parse.ordered, self._rules.vocabulary)
        heads = [sentence.top, *words]
        for token, word, traits in zip(tokens, words, links, strict=False):
            if not 0 <= token.head <= len(words):
                raise RecordError(f'the head of "{token.form}" is {token.head}, and there is no such word')
            head = heads[token.head]
            word.link = link = Link(head, traits.values["function"], word, traits)  # type: ignore[arg-type]
            head.take(link)
            if token.frame:
                edits.set_features(sentence, word, (("evokes", token.frame),))
            if token.role:
                edits.set_features(sentence, link, (("role", token.role),))
        for (position, _, dependent), traits in zip(parse.more_heads, links[len(words) :], strict=True):
            if not (0 <= position <= len(words) and 0 < dependent <= len(words)):
                raise RecordError(
                    f"a further link joins {position} and {dependent}, which are not both words"
                )
            if position and position != dependent:
                edits.share_as(sentence, heads[dependent], heads[position], traits)
        return sentence


def _order_from_the_top(sentence: Sentence) -> None:
    """List the links, heads first. This also shows that they are trees, none of them too large."""
    sentence.links = []
    for root in sentence.top.links:
        links = [root]
        for link in links:
            if (word := link.dependent).link is link:
                links += word.links
        if len(links) > MAX_WORDS:
            check_words(sum(link.dependent.link is link for link in links))
        sentence.links += links
    if len(sentence.links) != len(sentence.tokens):
        reached = set(sentence.links)
        if lost := next((word for word in sentence.tokens if word.link not in reached), None):
            raise RecordError(
                f'the heads form a cycle: "{lost.form}" (word {lost.position}) leads to no root'
            )


def _assign_markers(sentence: Sentence) -> None:
    """Put each subordinator or preposition on the link that it introduces.

    The preposition of a predicate ("is in Paris") stays behind, as it says nothing about the clause's link.
    """
    for link in sentence.links:
        function = link.function
        if function in ("CASE", "SUBORD"):
            host = link.head
            if host is sentence.top or host.link.marker or host.link.function in MARKING:
                continue
            if function == "SUBORD" or not any(x.function in ("COP", "SUBORD", "SUBJ") for x in host.links):
                edits.mark(sentence, host, link.dependent)
