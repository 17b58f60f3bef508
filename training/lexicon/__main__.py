"""Rebuild lexicons/en/tables from WordNet, VerbNet, PropBank, SemLink and the corpora's train parts."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from pathlib import Path

from training.lexicon import corpora, treebank
from training.lexicon.classes import Classes, class_rows, own_name
from training.lexicon.for_translation import derivative_rows, name_sound_rows
from training.lexicon.multiwords import multiword_rows
from training.lexicon.names import name_rows
from training.lexicon.prepositions import Prepositions
from training.lexicon.propbank import PropBank
from training.lexicon.restrictions import Restrictions
from training.lexicon.verbnet import VerbNet
from training.lexicon.verbs import Verbs
from training.lexicon.wordnet import FILES, WordNet, WordSense
from unlgen.lexicon.store import SENSE_TABLES
from unlgen.lexicon.valency import Valency
from unlgen.support.resources import LEXICONS

# The PMB is a twentieth of SemCor's size, but nearer to everyday sentences.
PMB_WEIGHT = 3
SENSE_COLUMNS = (
    "lemma, then for each sense: key|headword|restriction|count|synset name|hypernyms|valency|gloss"
)
COLUMNS = {
    **dict.fromkeys(SENSE_TABLES.values(), SENSE_COLUMNS),
    "hypernyms": "row, then names",
    "valency": "row, frames, types, subject, control, roles, prepositions, the same beside an object, cues",
    "glosses": "row, definition",
    "classes": "class, then all that it implies",
    "names": "name, sense key or kind",
    "multiwords": "first word, then lemma|part of speech|kind",
    "forms": "form, then lemma|part of speech|tag, most frequent first",
    "attachments": "head, then preposition=count; * counts the head",
    "derivatives": "word, then derivation|derived word",
    "name-sounds": "consonants, then the names that have them",
}
Rows = Mapping[str, list[str]]


class Shared:
    """Numbers the distinct rows that senses refer to."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, ...], str] = {}

    def number(self, cells: list[str]) -> str:
        return self._numbers.setdefault(tuple(cells), f"{len(self._numbers):x}") if any(cells) else ""

    def rows(self) -> Rows:
        return {number: list(cells) for cells, number in self._numbers.items()}


def build(folder: Path, wordnet: WordNet) -> dict[str, Rows]:
    english, lexical = folder / "english", folder / "lexical"
    ewt = corpora.read_treebank(english / "ud-ewt/en_ewt-ud-train.conllu")
    gum = [corpora.read_treebank(path) for path in sorted(english.glob("gum/dep/*.conllu"))]
    trees = [sentence for part in (ewt, *gum) for sentence in part.values()]
    pmb = corpora.read_pmb(english / "pmb-4.0.0/gold/train.conll")
    for_translation = {"derivatives": derivative_rows(wordnet), "name-sounds": name_sound_rows(wordnet)}
    _add_counts(wordnet, pmb)

    def is_verb(word: str) -> bool:
        verb, noun = (sum(sense.count + 1 for sense in wordnet.senses(word, pos)) for pos in ("VERB", "NOUN"))
        return verb > noun / 2

    verbnet = VerbNet(lexical / "verbnet/verbnet3.4")
    propbank = PropBank(lexical / "propbank-frames/frames", lexical / "semlink/instances/pb-vn2.json")
    marked = [
        *propbank.marked_in_examples(is_verb),
        *propbank.marked_in_corpus(english / "propbank-ewt/ewt", ewt),
    ]
    prepositions = Prepositions(wordnet, verbnet, propbank, marked)
    verbs = Verbs(wordnet, verbnet, propbank, prepositions, corpora.pmb_uses(pmb))
    clauses = treebank.clause_frames(trees)

    def valency(sense: WordSense) -> Valency:
        word = sense.lemma, sense.synset.pos
        if sense.synset.pos == "VERB":
            return verbs.valency(sense)
        governed = prepositions.of_derived.get(word, {})
        frames = clauses.get(word, set()) | ({f"{sense.synset.pos[0]}-OBL"} if governed else set())
        return Valency(frozenset(frames), prepositions=governed)

    classes = Classes(wordnet)
    return {
        **_sense_tables(wordnet, classes, {sense: valency(sense) for sense in wordnet.by_key.values()}),
        "classes": class_rows(),
        "names": name_rows(wordnet, classes, corpora.semcor_names(english / "semcor"), pmb),
        "multiwords": multiword_rows(wordnet, propbank),
        "forms": treebank.form_rows(ewt.values(), wordnet),
        "attachments": treebank.attachment_rows(trees),
        **for_translation,
    }


def _add_counts(wordnet: WordNet, pmb: list[list[corpora.PmbToken]]) -> None:
    """The PMB also gives senses to names, pronouns and tenses: those are not uses of the sense's word."""
    for token in (token for sentence in pmb for token in sentence if token.sense.count(".") == 2):
        sense = wordnet.named(token.sense)
        if (
            sense
            and sense.lemma == token.symbol.replace("~", " ")
            and sense.lemma[0] == token.form[0].lower()
        ):
            sense.count += PMB_WEIGHT * (token.tag not in ("PRO", "HAS", "REF", "PER", "QUE"))


def _sense_tables(
    wordnet: WordNet, classes: Classes, valencies: Mapping[WordSense, Valency]
) -> dict[str, Rows]:
    restrictions, hypernyms, patterns, glosses = Restrictions(wordnet), Shared(), Shared(), Shared()

    def cell(sense: WordSense, restriction: str) -> str:
        valency, name = valencies[sense], own_name(sense.synset)
        stem, _, ending = sense.key.partition("%")
        parts = (
            ending,
            "" if sense.headword == sense.lemma else sense.headword,
            restriction.replace("{type}", valency.type_in(valency.main_frame(), None)),
            str(sense.count or ""),
            "" if name == stem else name or "-",
            hypernyms.number(sorted(classes.above(sense))),
            patterns.number(_valency_cells(valency)),
            glosses.number([sense.synset.definition]),
        )
        return "|".join(parts)

    tables: dict[str, Rows] = {}
    for pos in FILES:
        words = {lemma: wordnet.senses(lemma, pos) for lemma in wordnet.lemmas(pos)}
        tables[SENSE_TABLES[pos]] = {
            lemma: list(map(cell, senses, restrictions.of(senses))) for lemma, senses in words.items()
        }
    return tables | {"hypernyms": hypernyms.rows(), "valency": patterns.rows(), "glosses": glosses.rows()}


def _valency_cells(valency: Valency) -> list[str]:
    maps = valency.thematic, valency.prepositions, valency.transitive_prepositions
    return [
        " ".join(sorted(valency.frames)),
        f"{valency.verb_type} {valency.intransitive_type} {valency.inanimate_type}".strip(),
        valency.subject,
        valency.control,
        *(" ".join(f"{name}={value}" for name, value in sorted(pairs.items())) for pairs in maps),
        " ".join(sorted(valency.typical_prepositions)),
    ]


def write(path: Path, rows: Rows) -> None:
    """Replace the file in one step: a running program may have the old one mapped."""
    lines = [f"# Generated by `python -m training.lexicon`. Columns: {COLUMNS[path.stem]}"]
    lines += ["\t".join([key, *rows[key]]) for key in sorted(rows, key=str.encode)]
    partial = path.with_suffix(".partial")
    partial.write_bytes("".join(f"{line}\n" for line in lines).encode())
    partial.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.lexicon", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds english/ and lexical/")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0's dict")
    parser.add_argument("--output", type=Path, default=LEXICONS / "en" / "tables")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    for name, rows in build(options.corpora, WordNet(options.wordnet)).items():
        write(options.output / f"{name}.tsv", rows)
        print(f"{name}: {len(rows):,} rows")


if __name__ == "__main__":
    main()
