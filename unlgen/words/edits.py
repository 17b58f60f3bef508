"""The actions of structure rules. Whatever a rule asks, the primary links stay a tree."""

from __future__ import annotations

from collections.abc import Callable

from unlgen.matching import ABSENT
from unlgen.words.entries import FUNCTION_BITS, MARKING, ROOT, Link, Sentence, WordEntry
from unlgen.words.parts import own_part, spell
from unlgen.words.traits import Changes, Traits

_MOST_PARTS_SPELT_AT_ONCE = 40
"""A longer word waits for the end of its stage, as spelling it for each new part takes quadratic time."""


def set_features(sentence: Sentence, subject: WordEntry | Link, changes: Changes) -> None:
    if isinstance(subject, WordEntry):
        if subject in sentence.unspelt and "lemma" in dict(changes):
            _respell(sentence, subject)
        subject.traits = sentence.vocabulary.word(subject.traits, changes)
    else:
        subject.traits = sentence.vocabulary.link(subject.traits, changes)


def relabel(sentence: Sentence, subject: WordEntry | Link, function: str) -> None:
    """Change the function of a link, or of a word's primary link."""
    link = _link_of(subject)
    if link.function:
        link.function = function
        link.head.functions |= FUNCTION_BITS[function]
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
    # Each conjunct of a long list adopts all the later ones, so `rehang` would be too slow.
    above = {link.dependent for link in sentence.links_above(new_head)}
    kept = []
    for link in old_head.links:
        if (link.function in functions or not functions) and link.dependent not in above:
            link.head, link.outside = new_head, 0
            new_head.links.append(link)
        else:
            kept.append(link)
    old_head.links = kept
    new_head.functions |= old_head.functions & (sum({FUNCTION_BITS[x] for x in functions}) or -1)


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
    parts = word.parts = word.parts or [own_part(word)]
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
    if len(parts) > _MOST_PARTS_SPELT_AT_ONCE:
        sentence.unspelt[word] = None
    else:
        set_features(sentence, word, spell(sentence, word))


def _respell(sentence: Sentence, word: WordEntry) -> None:
    del sentence.unspelt[word]
    set_features(sentence, word, spell(sentence, word))


def attach(sentence: Sentence, head: WordEntry, function: str, word: WordEntry) -> Link:
    vocabulary = sentence.vocabulary
    link = Link(head, function, word, vocabulary.link(vocabulary.blank_link, (("function", function),)))
    head.take(link)
    sentence.links.append(link)
    return link


def rehang(link: Link, head: WordEntry) -> None:
    link.head.links.remove(link)
    link.head, link.outside = head, 0
    head.take(link)


def settle(sentence: Sentence) -> None:
    """End a stage: list the links from the top down, and lift what hangs from a function word to its host."""
    while sentence.unspelt:
        _respell(sentence, next(iter(sentence.unspelt)))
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
