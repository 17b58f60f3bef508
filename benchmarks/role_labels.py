"""Read pairs of words, with the roles that people gave them, from STREUSLE, the PMB and Universal PropBank.

The tables of accepted relations are model-labelled, and frozen so that figures stay comparable.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Span = tuple[int, int]

SNACS = {
    "Locus": "plc scn opl", "Time": "tim", "Purpose": "pur", "Goal": "gol plt to",
    "Recipient": "gol to", "Explanation": "rsn", "Manner": "man", "Beneficiary": "ben",
    "Duration": "dur", "Source": "src plf frm", "EndTime": "tmt", "Path": "via plc",
    "Ancillary": "ptn cag cob", "Instrument": "ins", "StartTime": "tmf", "Means": "met ins",
    "RateUnit": "per",
}  # fmt: skip
PMB = {
    "Agent": "agt", "Theme": "obj", "Patient": "obj", "Location": "plc scn opl",
    "Destination": "gol plt", "Pivot": "aoj", "Recipient": "gol", "Manner": "man met",
    "Instrument": "ins met", "Product": "obj gol", "Duration": "dur", "Topic": "obj",
    "Finish": "tmt", "Start": "tmf",
}  # fmt: skip
PROPBANK = {
    "ARGM-TMP": "tim dur tmf tmt coo seq", "ARGM-LOC": "plc scn opl", "ARGM-MNR": "man met ins",
    "ARGM-PRP": "pur", "ARGM-CAU": "rsn", "ARGM-COM": "ptn cag",
}  # fmt: skip


@dataclass(frozen=True)
class Pair:
    """Two words of a sentence and the role that links them."""

    text: str
    head: tuple[Span, ...]
    dependent: tuple[Span, ...]
    label: str
    accepted: str


def read_table(path: Path) -> Iterator[tuple[str, list[list[str]], list[Span]]]:
    """Yield the text, word rows and word spans of each CoNLL-U style sentence."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        header = re.search(r"^# text = (.*)$", block, re.MULTILINE)
        if not header:
            continue
        text, spans, start = header[1], [], 0
        rows = [r for line in block.split("\n") if (r := line.split("\t"))[0].isdigit()]
        for row in rows:
            start = text.find(row[1], start)
            if start < 0:
                break
            spans.append((start, start := start + len(row[1])))
        else:
            yield text, rows, spans


def snacs_pairs(path: Path) -> Iterator[Pair]:
    for text, rows, spans in read_table(path):
        predicates = {row[6] for row in rows if row[7] == "cop"}
        for row in rows:
            label = row[13].removeprefix("p.")
            if label not in SNACS or row[11] not in {"P", "INF.P"} or row[7] not in {"case", "mark"}:
                continue
            dependent = int(row[6]) - 1
            head = int(rows[dependent][6]) - 1
            if head < 0 or row[6] in predicates or rows[dependent][7] == "conj":
                continue
            if rows[head][3] in {"VERB", "NOUN", "PROPN", "ADJ", "PRON"}:
                yield Pair(text, (spans[head],), (spans[dependent],), label, SNACS[label])


def propbank_pairs(path: Path) -> Iterator[Pair]:
    for text, rows, spans in read_table(path):
        predicates = [i for i, row in enumerate(rows) if row[10:11] not in ([], ["_"], [""])]
        for column, head in enumerate(predicates, start=11):
            for dependent, row in enumerate(rows):
                label = row[column] if column < len(row) else "_"
                vague = row[4] == "WRB" or (label == "ARGM-TMP" and row[3] == "ADV")
                if label in PROPBANK and rows[head][3] == "VERB" and not vague:
                    yield Pair(text, (spans[head],), (spans[dependent],), label, PROPBANK[label])


def pmb_pairs(path: Path) -> Iterator[Pair]:
    texts = Path(f"{path}.raw").read_text(encoding="utf-8").rstrip("\n").split("\n")
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    for text, block in zip(texts, blocks, strict=True):
        spans: dict[str, list[Span]] = defaultdict(list)
        verbs, roles = set(), []
        for line in block.split("\n"):
            clause, _, source = line.partition("%")
            if len(fields := clause.split()) != 4:
                continue
            _, name, first, second = fields
            words = re.findall(r"(\S+) \[(\d+)\.\.\.(\d+)\]", source)
            aligned = [(int(a), int(b)) for word, a, b in words if word not in {"and", "or"}]
            if re.fullmatch(r'"[nvar]\.\d+"', first):
                spans[second] += aligned
                if first[1] == "v" and name not in {"be", "event"}:
                    verbs.add(second)
            else:
                roles.append((name, first, second, aligned))
        # A Theme is safely obj only beside a role that takes the subject.
        transitive = {v for role, v, _, _ in roles if role in {"Agent", "Pivot", "Experiencer", "Causer"}}
        objects: dict[str, list[str]] = defaultdict(list)
        for role, verb, filler, aligned in roles:
            if role != "Time" and aligned == spans[verb] and spans[filler] > spans[verb]:
                objects[verb].append(filler)
        for role, verb, filler, _ in roles:
            if role not in PMB or verb not in verbs or (role == "Theme" and verb not in transitive):
                continue
            if spans[verb] and spans[filler] and spans[verb] != spans[filler]:
                # UNL makes a sole direct object obj whatever its role: "entered the room".
                accepted = PMB[role] + (" obj opl" if objects[verb] == [filler] else "")
                yield Pair(text, tuple(spans[verb]), tuple(spans[filler]), role, accepted)
