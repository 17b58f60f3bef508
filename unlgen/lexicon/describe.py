"""Say in plain text what is known of a word, a relation or an attribute."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from textwrap import wrap

from unlgen.errors import UnlgenError, did_you_mean
from unlgen.graph.labels import ATTRIBUTES, RELATIONS, Label
from unlgen.graph.notation import spell_uw
from unlgen.lexicon.entry import LexicalEntry
from unlgen.lexicon.glosser import OPEN_CLASSES
from unlgen.lexicon.lexicon import Lexicon
from unlgen.lexicon.typos import suggestion
from unlgen.lexicon.valency import functions

WIDTH = 100
_LABEL_WIDTH = 19


def describe(query: str, lexicon: Lexicon, more: Iterable[str] = (), pos: str = "") -> str:
    """Describe a word in any form, a phrase, a sense key, a relation such as agt, or an @attribute.

    `more` are sections that another source has on the query. `pos` keeps to one part of speech.
    """
    query = " ".join(query.split())
    if query.removeprefix(".").startswith("@"):
        name = query.lstrip(".@").lower()
        if name not in ATTRIBUTES:
            known = [f"@{name}" for name in ATTRIBUTES]
            raise UnlgenError(f'there is no attribute "@{name}"{did_you_mean(f"@{name}", known)}')
        sections = [_label(ATTRIBUTES[name], "@", "attribute")]
    else:
        is_relation = query.lower() in RELATIONS and not pos
        sections = [_label(RELATIONS[query.lower()], "", "relation")] if is_relation else []
        sections += [*_word(query, lexicon, pos), *([section] for section in more)]
    if pos and not sections:
        raise UnlgenError(f'the lexicon does not have "{query}" as {pos}')
    if not sections:
        advice = suggestion(query, lambda word: word in RELATIONS or lexicon.parts_of_speech(word))
        raise UnlgenError(f'the lexicon does not have "{query}"{advice}')
    return "\n\n".join("\n".join(lines) for lines in sections)


def _label(label: Label, sign: str, kind: str) -> list[str]:
    examples = [f"  {example}" for example in label.examples]
    return [f"{sign}{label.name} ({kind}: {label.group})", *wrap(f"  {label.doc}", WIDTH), *examples]


def _word(query: str, lexicon: Lexicon, only: str) -> Iterator[list[str]]:
    word, is_key, _ = query.replace("_", " ").partition("%")
    key = query if word and is_key else ""
    word = word if key else query.replace("_", " ")
    lemmas = [(lemma, pos) for lemma, pos in _lemmas(word, lexicon) if only in ("", pos) or not pos]
    for lemma, pos in lemmas:
        entries = [entry for entry in lexicon.entries(lemma, pos, key) if not key or entry.key == key]
        if entries:
            form = "" if lemma.lower() == word.lower() else f', the lemma of "{word}"'
            senses = (_sense(number, entry, lexicon) for number, entry in enumerate(entries, start=1))
            yield [
                f"{lemma} ({pos or 'any part of speech'}{form})",
                *(line for lines in senses for line in lines),
            ]
    if key:
        return
    name = None if lexicon.bilingual or only not in ("", "PROPN") else lexicon.choose(word, "PROPN")
    found = {word, *(lemma for lemma, _ in lemmas)}
    facts = {
        "as a name": [spell_uw(name.headword, name.restriction)] if name else [],
        "worked out as": _guesses(word, lexicon),
        "number": filter(None, [lexicon.number(word)]),
        "forms": (
            f"{tag} of {lemma} ({pos})" for lemma, pos, tag in lexicon.readings(word) if lemma != word.lower()
        ),
        "classes": sorted({name for lemma in found for name in lexicon.classes(lemma)}),
        "multiwords": sorted({phrase.lemma for lemma in found for phrase in lexicon.multiwords(lemma)}),
    }
    if only:
        facts["forms"] = facts["multiwords"] = ()
    if lines := _fields(facts, "  "):
        yield [word, *lines]


def _guesses(word: str, lexicon: Lexicon) -> list[str]:
    """Return what a word that the dictionary lacks is taken for, by its spelling."""
    if not (glosser := lexicon.glosser) or lexicon.parts_of_speech(word):
        return []
    whole = [f"{x.lemma} ({pos})" for pos in OPEN_CLASSES for x in glosser.targets(word, pos)[:1]]
    parts = " + ".join(lemma for lemma, _ in glosser.compound(word))
    return [*whole, parts] if parts else whole


def _lemmas(word: str, lexicon: Lexicon) -> list[tuple[str, str]]:
    """A phrase may inflect its first word ("turned off") or its last ("hot dogs")."""
    first, _, rest = word.partition(" ")
    start, _, last = word.rpartition(" ")
    found = [(f"{lemma} {rest}".strip(), pos) for lemma, pos, _ in lexicon.readings(first)]
    found += [(f"{start} {lemma}".strip(), pos) for lemma, pos, _ in lexicon.readings(last)]
    known = [(lemma.lower(), pos) for lemma, pos in found if pos in lexicon.parts_of_speech(lemma)]
    return list(dict.fromkeys([*known, *((word.lower(), pos) for pos in lexicon.parts_of_speech(word))]))


def _sense(number: int, entry: LexicalEntry, lexicon: Lexicon) -> list[str]:
    sense, valency = entry.use(), entry.valency
    source = f"{entry.key}, count {entry.frequency}" if entry.key else "authored"
    facts = {
        "meaning": filter(None, [lexicon.gloss(entry)]),
        "is a": sorted(entry.is_a),
        "control": filter(None, [valency.control]),
        "prepositions": _arrows(valency.prepositions),
        "beside an object": _arrows(valency.transitive_prepositions),
    }
    if not valency.verb_type:
        facts["frames"] = sorted(valency.frames)
    heading = f"{number:3}. {spell_uw(sense.headword, sense.restriction)}  [{source}]"
    return [heading, *_fields(facts, " " * 5), *(f"     {line}" for line in _uses(entry))]


def _uses(entry: LexicalEntry) -> Iterator[str]:
    """Yield a verb's type and roles in each of its frames."""
    if not entry.valency.verb_type:
        return
    for frame in sorted(
        entry.valency.frames or ["V-SUBJ", "V-SUBJ-OBJ"], key=lambda f: (len(functions(f)), f)
    ):
        animate, inanimate = entry.use(frame, True), entry.use(frame, False)
        roles = ", ".join(
            f"{function} {role} -> {relation}" for function, (role, relation) in animate.roles.items()
        )
        if inanimate.verb_type != animate.verb_type:
            roles += f"; {inanimate.verb_type} if inanimate: SUBJ -> {inanimate.roles['SUBJ'][1]}"
        yield f"{frame:{_LABEL_WIDTH - 1}} {animate.verb_type}: {roles}"


def _arrows(prepositions: Mapping[str, str]) -> list[str]:
    return [f"{word} -> {relation}" for word, relation in sorted(prepositions.items())]


def _fields(facts: Mapping[str, Iterable[str]], indent: str) -> list[str]:
    hanging = indent + " " * _LABEL_WIDTH
    return [
        line
        for name, values in facts.items()
        for line in wrap(
            ", ".join(values),
            WIDTH,
            initial_indent=f"{indent}{name:{_LABEL_WIDTH}}",
            subsequent_indent=hanging,
        )
    ]
