"""Export MynNet as linked SQLite tables."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from functools import cache, partial

from unlgen.languages.my import mynnet
from unlgen.languages.my.mynnet import AnnotatedExample, MynNetFrame
from unlgen.languages.my.syllables import standard

_SCHEMA = """
PRAGMA foreign_keys = ON;
CREATE TABLE frame (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE relation_type (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE frame_relation (id INTEGER PRIMARY KEY, frame_id INTEGER NOT NULL REFERENCES frame,
    relation_type_id INTEGER NOT NULL REFERENCES relation_type,
    related_frame_id INTEGER NOT NULL REFERENCES frame);
CREATE TABLE frame_element (id INTEGER PRIMARY KEY, frame_id INTEGER NOT NULL REFERENCES frame,
    name TEXT NOT NULL,
    core_type TEXT NOT NULL CHECK (core_type IN ('core', 'peripheral', 'extra-thematic')));
CREATE TABLE part_of_speech (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE lexical_unit (id INTEGER PRIMARY KEY, frame_id INTEGER NOT NULL REFERENCES frame,
    part_of_speech_id INTEGER NOT NULL REFERENCES part_of_speech, lemma TEXT NOT NULL, english TEXT NOT NULL);
CREATE VIEW synonym AS
    SELECT a.id AS lexical_unit_id, b.id AS synonym_id
    FROM lexical_unit a JOIN lexical_unit b USING (frame_id, part_of_speech_id, english) WHERE a.id != b.id;
CREATE TABLE pattern (id INTEGER PRIMARY KEY, frame_id INTEGER NOT NULL REFERENCES frame,
    number INTEGER NOT NULL);
CREATE TABLE realisation (id INTEGER PRIMARY KEY, pattern_id INTEGER NOT NULL REFERENCES pattern,
    frame_element_id INTEGER NOT NULL REFERENCES frame_element,
    phrase_type TEXT NOT NULL, grammatical_function TEXT NOT NULL, slot TEXT NOT NULL);
CREATE TABLE domain (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE subcorpus (id INTEGER PRIMARY KEY, domain_id INTEGER NOT NULL REFERENCES domain,
    frame_id INTEGER NOT NULL REFERENCES frame);
CREATE TABLE sentence (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);
CREATE TABLE annotation_set (id INTEGER PRIMARY KEY, sentence_id INTEGER NOT NULL REFERENCES sentence,
    subcorpus_id INTEGER NOT NULL REFERENCES subcorpus,
    lexical_unit_id INTEGER NOT NULL REFERENCES lexical_unit);
CREATE TABLE layer (id INTEGER PRIMARY KEY, annotation_set_id INTEGER NOT NULL REFERENCES annotation_set,
    name TEXT NOT NULL CHECK (name IN ('Target', 'FE', 'PT', 'GF')));
CREATE TABLE label (id INTEGER PRIMARY KEY, layer_id INTEGER NOT NULL REFERENCES layer, name TEXT NOT NULL,
    start INTEGER NOT NULL, stop INTEGER NOT NULL, frame_element_id INTEGER REFERENCES frame_element);
"""


def serialize() -> bytes:
    """Return the content of a database file."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        writer = _Writer(database)
        for frame in mynnet.load().frames.values():
            writer.add(frame)
        database.commit()
        return database.serialize()


class _Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._row = cache(partial(_insert, database))
        """Return the id of a row, inserting it the first time."""

    def add(self, frame: MynNetFrame) -> None:
        row = self._row
        id = row("frame", frame.name)
        elements = {
            role: row("frame_element", id, role, core_type) for role, core_type in frame.elements.items()
        }
        for relation, names in frame.relations.items():
            for name in names:
                row("frame_relation", id, row("relation_type", relation), row("frame", name))
        units = {
            unit.lemma: row("lexical_unit", id, row("part_of_speech", unit.pos), unit.lemma, unit.english)
            for unit in frame.units
        }
        for number, pattern in enumerate(frame.patterns, 1):
            for role, slot, _ in pattern:
                row(
                    "realisation",
                    row("pattern", id, number),
                    elements[role],
                    slot.phrase,
                    slot.function,
                    slot.name,
                )
        subcorpus = row("subcorpus", row("domain", frame.domain), id)
        for example in frame.examples:
            unit = units[standard(example.text[slice(*example.target)])]
            self._annotate(
                row("annotation_set", row("sentence", example.text), subcorpus, unit),
                example,
                frame,
                elements,
            )

    def _annotate(
        self, annotation: int, example: AnnotatedExample, frame: MynNetFrame, elements: dict[str, int]
    ) -> None:
        row = self._row
        row("label", row("layer", annotation, "Target"), "Target", *example.target, None)
        for role, start, stop in example.roles:
            slot = frame.realisation(role)
            for layer, name in {
                "FE": role,
                **({"PT": slot.phrase, "GF": slot.function} if slot else {}),
            }.items():
                row("label", row("layer", annotation, layer), name, start, stop, elements[role])


def _insert(database: sqlite3.Connection, table: str, *values: str | int | None) -> int:
    return database.execute(f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})", values).lastrowid or 0
