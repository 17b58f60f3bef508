"""Read pairs of words, with the roles that people gave them, from STREUSLE, the PMB and Universal PropBank.

The tables of accepted relations are model-labelled, and frozen so that figures stay comparable.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from training import treebanks
from training.treebanks import TreebankSentence
from unlgen.parse import Span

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

OTHER_GENRES = (
    "parallel/pud/en_pud-ud-test.conllu",
    "english/reading/ud-partut/en_partut-ud-train.conllu",
    "english/reading/ud-ctetex/en_ctetex-ud-test.conllu",
)


@dataclass(frozen=True)
class Pair:
    """Two words of a sentence and the role that links them."""

    text: str
    head: tuple[Span, ...]
    dependent: tuple[Span, ...]
    label: str
    accepted: str


def with_spans(path: Path) -> Iterator[tuple[TreebankSentence, list[Span]]]:
    """Yield each sentence whose words can all be found in its text, and their spans."""
    for sentence in treebanks.read(path):
        spans, start = [], 0
        for word in sentence.words:
            start = sentence.text.find(word.form, start)
            if start < 0:
                break
            spans.append((start, start := start + len(word.form)))
        else:
            yield sentence, spans


def snacs_pairs(path: Path) -> Iterator[Pair]:
    for sentence, spans in with_spans(path):
        words = sentence.words
        predicates = {word.head_index for word in words if word.deprel == "cop"}
        for word in words:
            category, label = word.more[1], word.more[3].removeprefix("p.")
            if label not in SNACS or category not in {"P", "INF.P"} or word.deprel not in {"case", "mark"}:
                continue
            dependent = word.head_index
            head = words[dependent].head_index
            if head < 0 or dependent in predicates or words[dependent].deprel == "conj":
                continue
            if words[head].upos in {"VERB", "NOUN", "PROPN", "ADJ", "PRON"}:
                yield Pair(sentence.text, (spans[head],), (spans[dependent],), label, SNACS[label])


def preposition_pairs(corpora: Path) -> Iterator[Pair]:
    """Yield the model-labelled prepositions of other genres, each with its genre as its label."""
    found = {x.id: (x, spans) for path in OTHER_GENRES for x, spans in with_spans(corpora / path)}
    for line in Path(__file__).with_name("labels").joinpath("prepositions-test.tsv").read_text().splitlines():
        genre, id, preposition, accepted = line.split("\t")
        sentence, spans = found[id]
        dependent = sentence.words[int(preposition) - 1].head_index
        head = sentence.words[dependent].head_index
        yield Pair(sentence.text, (spans[head],), (spans[dependent],), genre, accepted)


def propbank_pairs(path: Path) -> Iterator[Pair]:
    for sentence, spans in with_spans(path):
        words = sentence.words
        predicates = [i for i, word in enumerate(words) if word.more[:1] not in ([], ["_"], [""])]
        for column, head in enumerate(predicates, start=1):
            for dependent, word in enumerate(words):
                label = word.more[column] if column < len(word.more) else "_"
                vague = word.xpos == "WRB" or (label == "ARGM-TMP" and word.upos == "ADV")
                if label in PROPBANK and words[head].upos == "VERB" and not vague:
                    yield Pair(sentence.text, (spans[head],), (spans[dependent],), label, PROPBANK[label])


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
