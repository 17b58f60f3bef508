"""Measure the lexicon's advice on where a prepositional phrase after a verb's object belongs."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.common import command_line, ewt_path
from training.lexicon.corpora import dependents, read_treebank
from unlgen.lexicon import Lexicon

Phrase = tuple[str, str, str, str, str]
"""The lemmas of a verb, its object, a preposition and its object; then "verb" or "noun"."""


def treebank_phrases(path: Path) -> Iterator[Phrase]:
    for sentence in read_treebank(path).values():
        below = dependents(sentence)
        for index, (noun, marker) in enumerate(itertools.pairwise(sentence)):
            if (noun.relation, noun.pos, marker.relation, marker.pos) == ("obj", "NOUN", "case", "ADP"):
                inner = sentence[marker.head]
                site = {index: "noun", noun.head: "verb"}.get(inner.head)
                if site and noun.head < index and not below[index + 1]:
                    yield sentence[noun.head].lemma, noun.lemma, marker.lemma, inner.lemma, site


def quadruples(path: Path, lexicon: Lexicon) -> Iterator[Phrase]:
    for line in path.read_text(encoding="utf-8").splitlines():
        _, verb, noun, preposition, inner, site = line.split()
        lemmas = map(lexicon.lemmatize, (verb, noun, preposition, inner), ("VERB", "NOUN", "ADP", "NOUN"))
        yield (*lemmas, "verb" if site == "V" else "noun")


def report(name: str, phrases: Iterable[Phrase], lexicon: Lexicon) -> None:
    outcomes: Counter[tuple[str, bool]] = Counter()
    for verb, noun, preposition, inner, site in phrases:
        if preposition != "of":
            sense = lexicon.choose(inner, "NOUN")
            answer = lexicon.attachment(verb, noun, preposition, sense.is_a if sense else frozenset())
            outcomes[answer, answer == site] += 1
    print(f'{name}: {outcomes.total()} phrases, leaving out those with "of"')
    for site in ("noun", "verb"):
        print(f"  {site}: {outcomes[site, True]} right, {outcomes[site, False]} wrong")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds english/")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    options = parser.parse_args()
    english, lexicon = options.corpora / "english", Lexicon("en")
    report(f"EWT {options.split}", treebank_phrases(ewt_path(options.corpora, options.split)), lexicon)
    if options.split == "test":
        report("RRR test", quadruples(english / "ppattach-rrr/test", lexicon), lexicon)


if __name__ == "__main__":
    main()
