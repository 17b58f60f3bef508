"""Check the lemma of every form of WordNet's common nouns, verbs and adjectives, given its tag.

A common word is one that SemCor has. The parser's table of exceptions is built from the same list of forms,
so its figure guards against regressions. The lexicon lemmatises for parsers that give no lemmas.
"""

from __future__ import annotations

from pathlib import Path

from benchmarks.common import command_line, percent
from training.lexicon.inflection import lemmas_of_forms
from training.lexicon.wordnet import WordNet
from unlgen import Converter


def main() -> None:
    arguments = command_line(__doc__)
    arguments.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments.add_argument("--failures", action="store_true", help="list the wrong lemmas")
    options = arguments.parse_args()
    wanted = lemmas_of_forms(WordNet(options.wordnet), least_count=1)
    converter = Converter()
    lemmatizers = {"parser": converter.parser.lemmas.find, "lexicon": converter.rules.lexicon.lemmatize}
    for name, lemmatize in lemmatizers.items():
        found = {form: lemmatize(*form) for form in wanted}
        wrong = [form for form in wanted if found[form] != wanted[form]]
        right = percent([found[form] == lemma for form, lemma in wanted.items()])
        print(f"{name}: {right:.2f}% of {len(wanted):,} forms right, {len(wrong):,} wrong")
        if options.failures:
            print(
                *(f"{form.form}/{form.xpos}: {found[form]}, not {wanted[form]}" for form in wrong), sep="\n"
            )


if __name__ == "__main__":
    main()
