"""Check the verb types against two outside sources.

The Universal Dictionary of Concepts gives do, occur and be types to WordNet's senses, which it names by their
definitions. The Parallel Meaning Bank gives each subject a role, and each verb a sense.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import command_line
from training.lexicon import corpora
from training.lexicon.wordnet import WordNet
from unlgen.lexicon import Lexicon
from unlgen.lexicon.entry import stated_type

SUBJECT_RELATIONS = {"Agent": {"agt"}, "Pivot": {"aoj"}, "Experiencer": {"aoj"}, "Patient": {"obj", "aoj"}}


def udc_verbs(folder: Path) -> Iterator[tuple[str, str, str, bool]]:
    """Yield each verb's lemma, type and definition, and whether it has an object beside its subject."""
    seen = set()
    for path in sorted(folder.glob("dict-nl-*.csv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            cells = [cell.strip('"') for cell in line.split("\t")]
            uw = re.fullmatch(r"([^(]+)\((.*)\)", cells[2]) if len(cells) > 3 else None
            if uw and cells[2] not in seen and (verb_type := stated_type(uw[2])):
                seen.add(cells[2])
                has_object = "obj>" in uw[2] and ("agt>" in uw[2] or "aoj>" in uw[2])
                yield uw[1].replace("_", " "), verb_type, cells[3].lower(), has_object


def against_udc(lexicon: Lexicon, folder: Path) -> None:
    pairs: Counter[tuple[str, str]] = Counter()
    for lemma, theirs, definition, has_object in udc_verbs(folder):
        for entry in lexicon.entries(lemma, "VERB"):
            if definition and lexicon.gloss(entry).lower().partition(";")[0] == definition.partition(";")[0]:
                pairs[theirs, entry.use("V-SUBJ-OBJ" if has_object else "V-SUBJ").verb_type] += 1
                break
    agreed = sum(count for (theirs, ours), count in pairs.items() if theirs == ours)
    print(f"UDC: {100 * agreed / pairs.total():.1f}% of {pairs.total()} verb senses have the same type")
    for theirs in ("do", "occur", "be"):
        print(
            f"  their {theirs:5} is our", *(f"{ours} {pairs[theirs, ours]}" for ours in ("do", "occur", "be"))
        )


def against_pmb(lexicon: Lexicon, wordnet: WordNet, path: Path, misses: bool) -> None:
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for use in corpora.pmb_uses(corpora.read_pmb(path)):
        gold, subject = wordnet.named(use.sense), use.subject and wordnet.named(use.subject.sense)
        if not gold or gold.lemma == "be":
            continue
        noun = subject and lexicon.choose(subject.lemma, "NOUN", key=subject.key)
        animate = bool(noun.is_a & {"animate", "organization"}) if noun else None
        sense = lexicon.choose(gold.lemma, "VERB", frame=use.frame, animate_subject=animate)
        results = {
            "sense": sense.key == gold.key,
            "first sense": lexicon.senses(gold.lemma, "VERB")[0].key == gold.key,
        }
        if accepted := SUBJECT_RELATIONS.get(use.subject_role):
            results["subject relation"] = results[f"  {use.subject_role}"] = (
                sense.roles["SUBJ"][1] in accepted
            )
            if misses and not results["subject relation"]:
                print(use.subject_role, sense.key, use.frame, sense.verb_type, sep="\t")
        total.update(results.keys())
        right.update(name for name, is_right in results.items() if is_right)
    for name, count in total.items():
        print(f"PMB {name}: {100 * right[name] / count:.1f}% of {count}")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds english/ and unl/")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--split", choices=["train", "dev", "test"], default="dev", help="of the PMB")
    parser.add_argument(
        "--misses", action="store_true", help="print each wrong PMB subject; leave out the UDC"
    )
    options = parser.parse_args()
    lexicon = Lexicon("en")
    pmb = options.corpora / f"english/pmb-4.0.0/gold/{options.split}.conll"
    against_pmb(lexicon, WordNet(options.wordnet), pmb, options.misses)
    if not options.misses:
        against_udc(lexicon, options.corpora / "unl/udc")


if __name__ == "__main__":
    main()
