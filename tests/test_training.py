"""The whole recipe, from a teacher to exported students, on a CPU and a few sentences."""

from copy import deepcopy
from itertools import count
from pathlib import Path
from shutil import copytree

import pytest

pytest.importorskip("transformers", reason="needs the train extra")

import torch
import transformers
import yaml

from training.korean.parser import KoreanRecipe
from training.neural import config, corpus
from training.neural.export import export
from training.neural.label import parse
from training.neural.senses import Inventory
from training.neural.teach import teach
from training.neural.train import train
from training.neural.tune import tune
from unlgen.languages.ko.syntax import AnnotatedPieces
from unlgen.neural.annotated import AnnotatedParser
from unlgen.support.resources import MODELS

ROOT = Path(__file__).parents[1]
SENTENCES = [
    text.split()
    for text in (
        "The cook sliced the bread with a knife .",
        "We fished from the bank of the river .",
        "The bank lent us the money on Monday .",
        "He gave up smoking .",
        "Birds fly .",
    )
]
STEPS = 80
SMALL = {"sizes": {"arc": 32, "label": 32, "meaning": 32, "sense": 16}, "batch_pieces": 200, "minutes": 1}
SMALL |= {"rates": {"encoder": 5e-3, "decay": 0.9, "matrices": 5e-3, "heads": 1e-2}, "masking": 0.01}
FILES = {"treebank": ["train.conllu"], "dev": ["train.conllu"], "data": {"train.conllu": 1}}


@pytest.fixture(scope="module")
def gold():
    return parse(SENTENCES, "en", "default")


@pytest.fixture(scope="module")
def work(tmp_path_factory, gold):
    """A work folder, with a small BERT of random weights in place of the pretrained ones."""
    work = tmp_path_factory.mktemp("work")
    torch.manual_seed(0)
    shape = {"hidden_size": 48, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    transformers.BertModel(transformers.BertConfig(**shape)).save_pretrained(work / "bert")
    (work / "bert/tokenizer.json").write_bytes((MODELS / "en/default/pieces.json").read_bytes())
    corpus.write(work / "train.conllu", gold * 4)
    (work / "plain.txt").write_text("".join(" ".join(words) + "\n" for words in SENTENCES))
    keys = ["", "bank%1:17:01::", "bank%1:14:00::"]
    numbers = map(torch.tensor, ([0, 0, 1], [0.0, 4, 4], [[1.0, 0], [0, 1]], [[1], [2]]))
    inventory = Inventory(["", "bank NOUN"], torch.tensor([0, 1, 3]), keys, *numbers)
    torch.save(vars(inventory), work / "senses.pt")
    return work


def trained(work, shipped, kind=config.Recipe, **settings):
    """Train by a shipped configuration, made small. The clock counts steps, so no machine is too slow."""
    specials = {"start": 101, "end": 102, "unknown": 100, "mask": 103}
    own = {"extends": str(ROOT / shipped), "pretrained": str(work / "bert"), "specials": specials}
    path = work / Path(shipped).name
    path.write_text(yaml.safe_dump(own | SMALL | FILES | settings))
    train(recipe := kind(path, work), clock=count(0, 60 / STEPS).__next__)
    return recipe


def answers(sentences):
    return [
        (word.upos, word.head, word.label, word.meaning, word.form == "bank" and word.sense)
        for sentence in sentences
        for word in sentence.words
    ]


ENGLISH = {"syllabus": ["train.conllu", "*.txt"], "dictionary": None}


@pytest.fixture(scope="module")
def default(work):
    teach(trained(work, "training/neural/configs/en-teacher.yaml", **ENGLISH))
    encoder = {"kind": "pretrained", "layers": 2, "heads": 4, "dropout": 0.01}
    recipe = trained(work, "training/neural/configs/en.yaml", encoder=encoder, data={"*.txt": 4}, **ENGLISH)
    export(recipe, work / "default")
    return recipe


def test_a_student_learns_from_plain_text_what_its_teacher_learnt_from_labels(default, work, gold):
    assert answers(parse(SENTENCES, "en", str(work / "default"))) == answers(gold)


def test_tuning_changes_a_meaning_and_nothing_else(default, work, gold):
    (relabelled := deepcopy(gold))[0].words[7].meaning = "companion"
    corpus.write(work / "phrases.conllu", relabelled)
    default.settings["tuning"] |= {"batch": {"phrases.conllu": 32}, "dev": "phrases.conllu"}
    default.settings["tuning"] |= {"steps": 100, "rate": 0.01}
    tune(default, copytree(work / "default", work / "tuning"))
    # A loaded model is remembered by its folder.
    folder = (work / "tuning").rename(work / "tuned")
    assert answers(parse(SENTENCES, "en", str(folder))) == answers(relabelled) != answers(gold)


def test_a_tiny_student_shares_the_tables_of_another(default, work, gold):
    encoder = {"kind": "tiny", "width": 32, "inner": 32, "layers": 1, "heads": 4, "dropout": 0}
    export(trained(work, "training/neural/configs/en-fast.yaml", encoder=encoder, **ENGLISH), work / "fast")
    assert not (work / "fast/pieces.json").exists()
    assert answers(parse(SENTENCES, "en", str(work / "fast"))) == answers(gold)


def test_another_language_trains_from_its_treebank_alone(work, gold):
    class Unpruned(KoreanRecipe):
        pretrained = config.Recipe.pretrained

    annotated = [
        corpus.Sentence(
            [
                corpus.Word(f"1 a b c {word.form}", upos=word.upos, head=word.head, label=word.label)
                for word in sentence.words
            ]
        )
        for sentence in gold
    ]
    corpus.write(work / "ko.conllu", annotated * 4)
    files = {"treebank": ["ko.conllu"], "dev": ["ko.conllu"], "data": {"ko.conllu": 1}}
    encoder = {"kind": "pretrained", "layers": 2, "heads": 4, "dropout": 0.01, "frozen_pieces": True}
    recipe = trained(
        work, "training/korean/parser.yaml", Unpruned, encoder=encoder, particle_label="case", **files
    )
    export(recipe, work / "ko")
    trees = AnnotatedParser(work / "ko", AnnotatedPieces).parse([sentence.forms for sentence in annotated])
    assert [tree.heads for tree in trees] == [[word.head for word in sentence.words] for sentence in gold]
