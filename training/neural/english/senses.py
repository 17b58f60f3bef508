"""WordNet's senses, and the sentences of SemCor and WordNet that show them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from html import unescape
from pathlib import Path

import torch
from torch import Tensor

from training.lexicon.wordnet import Synset, WordNet
from training.neural import encoders
from training.neural.config import Recipe
from training.neural.corpus import Sentence, Word
from training.neural.senses import Inventory

Cut = Callable[[str], list[str]]

_ITEM = re.compile(r"<(?:wf|punc)([^>]*)>([^<]*)</")
_SENSE = re.compile(r"lemma=(\S+) .*lexsn=([^\s;]+)")
_TAGS = {"VERB": "VERB,AUX,ADJ", "NOUN": "NOUN,PROPN,NUM"}
_GLOSS_PIECES = 32
_KINDS = 14
_MIN_KIND_COUNT = 15


def semcor(paths: Iterable[Path], wordnet: WordNet, cut: Cut) -> Iterator[Sentence]:
    for path in paths:
        for block in path.read_text(encoding="utf-8").split("<s ")[1:]:
            words: list[Word] = []
            for attributes, text in _ITEM.findall(block):
                own = [Word(form) for form in cut(re.sub("``|''", '"', unescape(text)).replace("_", " "))]
                found = _SENSE.search(attributes)
                if (
                    own
                    and found
                    and "pn=" not in attributes
                    and (sense := wordnet.by_key.get("%".join(found.groups())))
                ):
                    own[0 if sense.synset.pos == "VERB" else -1].sense = sense.key
                words += own
            if words:
                yield Sentence(words)


def examples(wordnet: WordNet, cut: Cut) -> Iterator[Sentence]:
    """Yield WordNet's examples, each with the sense of the word that it was written for."""
    by_synset: dict[Synset, list] = {}
    for sense in wordnet.by_key.values():
        by_synset.setdefault(sense.synset, []).append(sense)
    irregular = {pair for pos in _TAGS for pair in wordnet.irregular_forms(pos)}
    for synset, senses in by_synset.items():
        for text in re.findall(r'"([^"]+)"', synset.gloss):
            words = [Word(form) for form in cut(text.replace("`", "'"))]
            for sense in sorted(senses, key=lambda sense: len(sense.lemma)):
                lemma, *rest = sense.lemma.split()
                forms = {lemma + ending for ending in ("", "s", "es", "d", "ed", "ing")} | {
                    f"{lemma[:-1]}ing"
                }
                found = [
                    word
                    for word in words
                    if word.form.lower() in forms or (word.form.lower(), lemma) in irregular
                ]
                if len(found) == 1 and (
                    not rest or (synset.pos == "VERB" and all(part in text.split() for part in rest))
                ):
                    found[0].sense, found[0].upos = sense.key, _TAGS.get(synset.pos, "")
            if words and synset.pos == "VERB" and words[-1].form.isalpha():
                words[0].form = words[0].form[0].upper() + words[0].form[1:]
                words.append(Word(".", upos="PUNCT"))
            if words:
                yield Sentence(words)


def inventory(wordnet: WordNet, counts: Counter[str], recipe: Recipe) -> Inventory:
    """Take every word of several senses, and every phrasal verb, which competes with its bare verb."""
    groups = {
        f"{lemma.replace(' ', '_')} {pos}": senses
        for (lemma, pos), senses in wordnet.numbered.items()
        if len(senses) > 1 or (pos == "VERB" and lemma.count(" ") == 1)
    }
    senses = [sense for group in groups.values() for sense in group]
    numbers = {
        synset: number for number, synset in enumerate(dict.fromkeys(sense.synset for sense in senses))
    }
    return Inventory(
        groups=["", *groups],
        starts=torch.tensor([0, 1, *map(len, groups.values())]).cumsum(0),
        keys=["", *(sense.key for sense in senses)],
        synsets=torch.tensor([0, *(numbers[sense.synset] for sense in senses)]),
        counts=torch.tensor([0.0, *(counts[sense.key] for sense in senses)]),
        glosses=_embed([_describe(synset) for synset in numbers], recipe),
        kinds=_kinds(
            list(numbers), Counter(sense.synset for sense in senses for _ in range(counts[sense.key]))
        ),
    )


def _describe(synset: Synset) -> str:
    broader = [parent.words[0] for parent in synset.linked("@", "@i", "&")[:1]]
    return f"{', '.join(synset.words[:3] + broader)}: {synset.definition}"


def _kinds(synsets: list[Synset], counts: Counter[Synset]) -> Tensor:
    """A synset's kinds are its file, its verb frames, and the common ones of itself and its hypernyms."""
    totals = counts.copy()
    for synset, count in counts.items():
        totals.update(dict.fromkeys(synset.ancestors, count))
    numbers: dict[object, int] = {}
    rows = []
    for synset in synsets:
        frames = sorted({f"frame {number}" for number, _ in synset.frames})
        common = [kind for kind in (synset, *synset.ancestors) if totals[kind] >= _MIN_KIND_COUNT]
        row = [numbers.setdefault(kind, len(numbers) + 1) for kind in (synset.file, *frames, *common)]
        rows.append((row + [0] * _KINDS)[:_KINDS])
    return torch.tensor(rows)


@torch.no_grad()
def _embed(texts: list[str], recipe: Recipe) -> Tensor:
    """Return the pretrained model's sentence embeddings, standardised."""
    encoder, pieces = encoders.build(recipe).eval().bfloat16(), recipe.pieces
    rows = [[row for word in text.split() for row in pieces.rows(word)][:_GLOSS_PIECES] for text in texts]
    lengths, vectors = torch.tensor([len(own) for own in rows]), torch.zeros(len(texts), encoder.width)
    for length in lengths.unique().tolist():
        for batch in (lengths == length).nonzero()[:, 0].split(64):
            inputs = torch.tensor([[pieces.start, *rows[number], pieces.end] for number in batch.tolist()])
            with torch.autocast("cpu", torch.bfloat16):
                vectors[batch] = encoder(inputs, lengths[batch] + 2).float().mean(1)
    return (vectors - vectors.mean(0)) / vectors.std(0)
