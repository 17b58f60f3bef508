"""Fill a work folder with the English training files, one step at a time."""

from __future__ import annotations

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

import torch

from training.lexicon.inflection import lemmas_of_forms
from training.lexicon.wordnet import WordNet
from training.neural import corpus
from training.neural.config import Recipe
from training.neural.corpus import Sentence, Word
from training.neural.english import clauses, meanings, phrases, pmb, propbank, senses, streusle
from training.neural.label import HeldOut, parse
from unlgen.languages import find_language
from unlgen.neural import load_parser
from unlgen.support.limits import MAX_WORDS

_MADE_CLAUSES = 20_000
_SEMCOR_DEV_STEP = 24
_TAUGHT_OF_EACH_FILE = 600


class Steps:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.work = options, options.work
        self.english, self.lexical = options.corpora / "english", options.corpora / "lexical"
        self.recipe = Recipe(Path(__file__).parents[1] / "configs" / "en.yaml", self.work)
        self.segmenter = find_language("en").segmenter

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet(self.options.wordnet)

    @cached_property
    def propbank(self) -> propbank.PropBank:
        return propbank.PropBank(
            self.lexical / "propbank-frames/frames", self.lexical / "semlink/instances/pb-vn2.json"
        )

    @cached_property
    def held_out(self) -> HeldOut:
        treebanks = [
            *self.english.glob("ud-ewt/*-[dt]e*.conllu"),
            self.options.corpora / "parallel/pud/en_pud-ud-test.conllu",
        ]
        texts = [sentence.notes["text"] for sentence in corpus.read(*treebanks)]
        for path in [*self.english.glob("pmb-4.0.0/gold/*.raw"), *self.options.exclude]:
            texts += path.read_text(encoding="utf-8").splitlines()
        wsd = (self.english / "wsd-eval/ALL/ALL.data.xml").read_text(encoding="utf-8")
        return HeldOut(texts + [re.sub("<[^>]*>", " ", part) for part in wsd.split("</sentence>")])

    def cut(self, text: str) -> list[str]:
        return self.segmenter.words(text, MAX_WORDS)[0]

    def parse(self, sentences: list[list[str]]) -> list[Sentence]:
        """Return trees alone: senses and meanings are to come from the corpora."""
        parsed = parse(sentences, "en", self.options.parser)
        for word in (word for sentence in parsed for word in sentence.words):
            word.sense = word.meaning = ""
        return parsed

    def save(self, name: str, sentences: Iterable[Sentence], *, screen: bool = True) -> list[Sentence]:
        kept = [sentence for sentence in sentences if not (screen and sentence.forms in self.held_out)]
        corpus.write(self.work / f"{name}.conllu", kept)
        words = [word for sentence in kept for word in sentence.words]
        counts = {
            field: sum(bool(getattr(word, field)) for word in words)
            for field in ("form", "label", "sense", "meaning")
        }
        print(f"{name}: {len(kept):,} sentences, {counts}", flush=True)
        return kept

    def treebanks(self) -> None:
        train = {
            sentence.notes["sent_id"]: sentence
            for sentence in corpus.read(self.english / "ud-ewt/en_ewt-ud-train.conllu")
        }
        reviews = list(streusle.label(self.english / "streusle/train/streusle.ud_train.vis", train))
        self.save(
            "streusle",
            [review for review in reviews if any(word.meaning for word in review.words)],
            screen=False,
        )
        self.propbank.label_treebank(self.english / "propbank-ewt", train)
        trees = self.save("ewt-train", train.values(), screen=False)
        trees += self.save("gum", corpus.read(*sorted(self.english.glob("gum/dep/*.conllu"))), screen=False)
        self.save("gum-more", corpus.read(*sorted(self.english.glob("gum-more/*.conllu"))), screen=False)
        self.save("ewt-dev", corpus.read(self.english / "ud-ewt/en_ewt-ud-dev.conllu"), screen=False)
        maker = clauses.Maker(self.wordnet, trees)
        self.save("cut-clauses", clauses.cut(trees))
        self.save("made-clauses", (maker.sentence() for _ in range(_MADE_CLAUSES)))

    def dictionary(self) -> None:
        headwords = {
            pos: [lemma for lemma in self.wordnet.lemmas(pos) if lemma.isalpha()]
            for pos in ("NOUN", "VERB", "ADJ")
        }
        (self.work / "headwords.json").write_text(json.dumps(headwords))
        forms = [Word(x.form, lemma, x.pos, x.xpos) for x, lemma in lemmas_of_forms(self.wordnet).items()]
        self.save("inflected", [Sentence(forms)], screen=False)

    def senses(self) -> None:
        def read(paths: Iterable[Path]) -> Iterator[Sentence]:
            return senses.semcor(paths, self.wordnet, self.cut)

        files = sorted(self.english.glob("semcor/brown[12]/*/br-*"))
        dev = files[5::_SEMCOR_DEV_STEP]
        self.save("semcor-dev", read(dev))
        train = self.save("semcor", read(path for path in files if path not in dev))
        train += self.save("semcor-verbs", read(sorted(self.english.glob("semcor/brownv/*/br-*"))))
        counts = Counter(word.sense for sentence in train for word in sentence.words)
        inventory = senses.inventory(self.wordnet, counts, self.recipe)
        torch.save(vars(inventory), self.work / "senses.pt")
        ambiguous, examples = inventory.ambiguous(), list(senses.examples(self.wordnet, self.cut))
        self.save(
            "wordnet",
            (example for example in examples if any(word.sense in ambiguous for word in example.words)),
        )

    def roles(self) -> None:
        self.save(
            "pmb",
            pmb.sentences(self.english / "pmb-4.0.0/gold/train.conll", self.wordnet, self.cut, self.parse),
        )
        self.save("propbank", self.propbank.examples(self.parse))

    def text(self) -> None:
        """Write each sentence of the plain text once, as a line of words."""
        (self.work / "text").mkdir(exist_ok=True)
        seen: set[int] = set()
        for path in sorted(self.english.glob("text/*.txt")):
            with (self.work / "text" / path.name).open("w", encoding="utf-8") as file:
                for line in path.read_text(encoding="utf-8").splitlines():
                    for start, end in self.segmenter.sentences(line, cautious=False):
                        forms = self.cut(sentence := line[start:end])
                        if hash(sentence) not in seen and forms not in self.held_out:
                            seen.add(hash(sentence))
                            print(*forms, file=file)

    def phrases(self) -> None:
        """Write what the meaning head is tuned on: labelled phrases, and some of the teacher's answers."""
        parser = load_parser(find_language("en"), self.options.parser)
        for part in ("train", "dev"):
            self.save(f"phrases-{part}", phrases.sentences(part, self.english / "text", parser))
        files = map(corpus.read, sorted(self.english.glob("taught/*.conllu")))
        taught = [sentence for file in files for sentence in islice(file, _TAUGHT_OF_EACH_FILE)]
        for word in (word for sentence in taught for word in sentence.words):
            word.meaning = ",".join(sorted(meanings.lookup("taught", word.meaning))) or word.meaning
        self.save("taught", taught)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument(
        "steps", nargs="+", choices=["treebanks", "dictionary", "senses", "roles", "text", "phrases"]
    )
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--parser", default="default", help="the model that parses the corpora of roles")
    parser.add_argument(
        "--exclude", type=Path, action="append", default=[], help="more lines never to train on"
    )
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    steps = Steps(arguments)
    for step in arguments.steps:
        random.seed(step)
        getattr(steps, step)()
