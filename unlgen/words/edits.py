"""The actions of structure rules. Whatever a rule asks, the primary links stay a tree."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from unlgen.matching import ABSENT
from unlgen.support.spelling import regular
from unlgen.words.entries import MARKING, PUNCT, ROOT, Link, Sentence, WordEntry
from unlgen.words.traits import Changes, Traits

_ENCLOSING = frozenset('"“”()[]')


def set_features(sentence: Sentence, subject: WordEntry | Link, changes: Changes) -> None:
    if isinstance(subject, WordEntry):
        subject.traits = sentence.vocabulary.word(subject.traits, changes)
    else:
        subject.traits = sentence.vocabulary.link(subject.traits, changes)


def relabel(sentence: Sentence, subject: WordEntry | Link, function: str) -> None:
    """Change the function of a link, or of a word's primary link."""
    link = _link_of(subject)
    if link.function:
        link.function = function
        link.traits = sentence.vocabulary.link(link.traits, (("function", function),))


def mark(sentence: Sentence, subject: WordEntry | Link, marker: WordEntry | None = None) -> None:
    """Make a word the marker of a link, or take the marker away."""
    link = _link_of(subject)
    if link.function:
        link.marker = marker
        its = marker.traits.lexeme.values if marker else {}
        changes: Changes = ("marker", its.get("lemma", ABSENT)), ("marker_class", its.get("class", ABSENT))
        if sentence.vocabulary.lexicon.borrower:
            changes += (("marker_gloss", its.get("gloss", ABSENT)),)
        link.traits = sentence.vocabulary.link(link.traits, changes)


def move(sentence: Sentence, word: WordEntry, head: WordEntry, function: str) -> None:
    """Give a word another primary head. A word is never moved below itself."""
    if word.link.function and not sentence.is_under(head, word):
        rehang(word.link, head)
        relabel(sentence, word, function)


def share(
    sentence: Sentence, word: WordEntry, head: WordEntry, function: str, marker: WordEntry | None = None
) -> None:
    """Give a word one more head."""
    if word is not head and word.link.function:
        link = attach(sentence, head, function, word)
        _make_shared(sentence, link, word)
        if marker:
            mark(sentence, link, marker)
        if function == "ADJUNCT" and marker is word.link.marker and word.link.function in ("ADJUNCT", "OBL"):
            set_features(sentence, link, (("meaning", word.link.features.get("meaning", ABSENT)),))


def share_as(sentence: Sentence, word: WordEntry, head: WordEntry, traits: Traits) -> Link:
    """Give a word one more head, by a link with these traits."""
    link = attach(sentence, head, str(traits.values["function"]), word)
    link.traits = traits
    _make_shared(sentence, link, word)
    return link


def unshare(sentence: Sentence, subject: WordEntry | Link) -> None:
    """Cut a link whose dependent has another head. A word never loses its last head."""
    link = _link_of(subject)
    word = link.dependent
    if link is word.link:
        heir = next((other for other in word.shared if not sentence.is_under(other.head, word)), None)
        if heir is None:
            return
        word.link = heir
        set_features(sentence, heir, (("shared", ABSENT),))
    if link.function:
        word.shared = [other for other in word.shared if other is not link and other is not word.link]
        _cut(sentence, link)


def drop(sentence: Sentence, word: WordEntry) -> None:
    """Take away a word that says nothing, such as a null pronoun. Its head takes over its dependents."""
    if word.link.function and word.link.head is not sentence.top:
        adopt(sentence, word.link.head, word)
        for link in (word.link, *word.shared):
            _cut(sentence, link)
        word.shared = ()


def replace(sentence: Sentence, old: WordEntry, new: WordEntry) -> None:
    """Let `new` fill the place of `old`, which goes. `new` keeps its own head too."""
    if not (old.link.function and new.link.function) or old.link.head in (new, sentence.top):
        return
    if sentence.is_under(new, old):
        return
    for link in (old.link, *old.shared):
        share_as(sentence, new, link.head, link.traits).marker = link.marker
    for link in old.links[:]:
        rehang(link, old.link.head if link.function in MARKING else new)
    for link in (old.link, *old.shared):
        _cut(sentence, link)
    old.shared = ()


def promote(sentence: Sentence, word: WordEntry, function: str) -> None:
    """Put a word in the place of its head, which becomes its dependent."""
    link = word.link
    old_head = link.head
    if old_head is sentence.top or not link.function:
        return
    for incoming in old_head.shared:
        # A relative clause keeps pointing at its own noun.
        if not sentence.is_under(incoming.head, old_head):
            old_head.shared = [other for other in old_head.shared if other is not incoming]
            _make_shared(sentence, incoming, word)
    word.link, old_head.link = old_head.link, link
    word.link.dependent, link.dependent = word, old_head
    rehang(link, word)
    relabel(sentence, link, function)


def adopt(sentence: Sentence, new_head: WordEntry, old_head: WordEntry, *functions: str) -> None:
    """Move the dependents with these functions, or all of them, to another head."""
    if new_head is old_head:
        return
    if moved := [link for link in old_head.links if link.function in functions or not functions]:
        # Each conjunct of a long list adopts all the later ones, so `rehang` would be too slow.
        above = {link.dependent for link in sentence.links_above(new_head)}
        moved = [link for link in moved if link.dependent not in above]
        for link in moved:
            link.head, link.outside = new_head, 0
        old_head.links = [link for link in old_head.links if link.head is not new_head]
        new_head.links += moved


def add(sentence: Sentence, head: WordEntry, function: str, lemma: str, pos: str) -> WordEntry:
    """Add a word that the text leaves unsaid."""
    word = new_word(sentence, lemma, pos)
    word.link = attach(sentence, head, function, word)
    return word


def new_word(sentence: Sentence, lemma: str, pos: str) -> WordEntry:
    """Return a word that no token stands for, as yet with no head."""
    vocabulary = sentence.vocabulary
    changes: Changes = ("lemma", lemma), ("pos", pos), vocabulary.written(lemma)
    if vocabulary.lexicon.glosser:
        # Shared rules add English words, and the Czech "most" is a bridge.
        changes += (("sense", lemma),)
    traits = vocabulary.word(vocabulary.blank_word, changes)
    word = WordEntry(len(sentence.tokens) + len(sentence.added) + 1, lemma, None, traits)
    word.link = Link(sentence.top, "", word, vocabulary.blank_link)
    sentence.added.append(word)
    return word


def merge(sentence: Sentence, word: WordEntry, *others: WordEntry) -> None:
    """Make several words one. The first keeps its features and takes over the others' links."""
    parts = [*(word.parts or [(word, word.form.lower() if word.link.function in MARKING else word.lemma)])]
    for other in others:
        if other is word or not (other.link.function and word.link.function):
            continue
        while sentence.is_under(word, other):
            promote(sentence, word, word.link.function)
        for link in other.links[:]:
            rehang(link, word)
        for link in other.shared:
            _make_shared(sentence, link, word)
        other.shared = ()
        _cut(sentence, other.link)
        parts += [(part, part.form.lower()) for part, _ in other.parts or [(other, "")]]
    _join(sentence, word, sorted(parts, key=lambda part: part[0].position))


def _join(sentence: Sentence, word: WordEntry, parts: list[tuple[WordEntry, str]]) -> None:
    """Spell a merged word from its parts, and stretch its span over those that touch it."""
    if not word.parts:
        # The word's own form and span are about to change, so a stand-in keeps them.
        itself = WordEntry(word.position, word.form, word.span, word.traits)
        parts = [(itself if part is word else part, spelling) for part, spelling in parts]
    word.parts = parts
    is_name = word.pos == "PROPN"
    form, lemma = parts[0][0].form, parts[0][1]
    runs = [parts[0][0].span]
    for (before, _), (after, spelling) in pairwise(parts):
        gap = _gap(sentence, before, after)
        if gap is not None and (run := runs[-1]) and after.span:
            runs[-1] = (run[0], after.span[1])
        else:
            runs.append(after.span)
        glue = " " if gap is None else gap
        form, lemma = form + glue + after.form, lemma + glue + spelling
    word.form = form
    if own := word.span:
        word.span = next((run for run in runs if run and run[0] <= own[0] < run[1]), own)
    set_features(
        sentence, word, (("lemma", regular(form if is_name else lemma)), sentence.vocabulary.written(form))
    )


def _gap(sentence: Sentence, before: WordEntry, after: WordEntry) -> str | None:
    """Return the text between two parts, or None if a word stands there."""
    between = sentence.tokens[before.position : after.position - 1]
    if not (before.span and after.span) or any(token.link.function != PUNCT for token in between):
        return None
    text = sentence.text[before.span[1] : after.span[0]]
    if not text.isprintable():
        text = "".join([mark if mark.isprintable() else " " for mark in text])
    # A quotation mark or a bracket would lose its partner.
    return " " if text.isspace() or not _ENCLOSING.isdisjoint(text) else text


def attach(sentence: Sentence, head: WordEntry, function: str, word: WordEntry) -> Link:
    vocabulary = sentence.vocabulary
    link = Link(head, function, word, vocabulary.link(vocabulary.blank_link, (("function", function),)))
    head.links.append(link)
    sentence.links.append(link)
    return link


def rehang(link: Link, head: WordEntry) -> None:
    link.head.links.remove(link)
    link.head, link.outside = head, 0
    head.links.append(link)


def settle(sentence: Sentence) -> None:
    """List the links from the top down, and lift whatever hangs from a function word to its host."""
    top = sentence.top
    links = sentence.links = top.links[:]
    for link in links:
        if (word := link.dependent).links and word.link is link:
            links += word.links
            if link.function in MARKING:
                for lifted in word.links[:]:
                    rehang(lifted, link.head)
    for link in top.links:
        if link.function != ROOT and link.function not in MARKING:
            relabel(sentence, link, ROOT)


def _make_shared(sentence: Sentence, link: Link, word: WordEntry) -> None:
    link.dependent = word
    link.traits = sentence.vocabulary.link(link.traits, (("shared", "yes"),))
    word.shared = [*word.shared, link]


def _cut(sentence: Sentence, link: Link) -> None:
    link.head.links.remove(link)
    link.function, link.traits = "", sentence.vocabulary.blank_link


def _link_of(subject: WordEntry | Link) -> Link:
    return subject.link if isinstance(subject, WordEntry) else subject


EDITS: dict[str, Callable[..., WordEntry | None]] = {
    edit.__name__: edit
    for edit in (add, adopt, drop, mark, merge, move, promote, relabel, replace, share, unshare)
}
