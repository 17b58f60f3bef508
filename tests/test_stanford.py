"""Typed dependencies, and CoNLL-U with labels older than UD 2."""

import pytest
from commands import INPUTS, conllu
from parses import arcs_of, attributes, errors, graph

OWLS = "nsubj(hunt-2, Owls-1)\nroot(ROOT-0, hunt-2)\n"


@pytest.mark.parametrize(
    "phrase",
    [
        "prep(danced-2, in-3)\npobj(in-3, barns-4)",
        "prep_in(danced-2, barns-4)",
        "case(barns-4, in-3)\nobl:in(danced-2, barns-4)",
        "case(barns-4, in-3)\nnmod(danced-2, barns-4)",
    ],
)
def test_basic_collapsed_and_universal_labels_agree(phrase):
    found = graph(f"nsubj(danced-2, Mice-1)\n{phrase}\n")
    assert str(found) == "agt(dance.@entry.@past, mouse.@pl)\nplc(dance.@entry.@past, barn.@pl)"


def test_a_label_tells_which_tag_a_word_has():
    assert arcs_of("nsubj(ducks-2, She-1)\n") == {"agt(duck, she)"}
    assert attributes(graph("nsubj(swim-2, ducks-1)\n"))["duck"] == {"pl"}


def test_a_first_words_capital_makes_no_name_of_a_plural():
    assert "agt(argue, negotiator)" in arcs_of("nsubj(argued-2, Negotiators-1)\n")


def test_collapsed_conjuncts_are_counted_once():
    lines = "nsubj(eat-2, We-1)\ndobj(eat-2, figs-3)\ndobj(eat-2, nuts-5)\nconj_or(figs-3, nuts-5)\n"
    assert arcs_of(lines) == {"agt(eat, we)", "obj(eat, [nut])", "or(nut, fig)"}


def test_a_relative_clause_may_point_back_at_the_root():
    assert arcs_of("nsubj(hunt-3, Owls-1)\nrcmod(Owls-1, hunt-3)\n") == {"agt(hunt, owl)"}


def test_words_may_hold_hyphens_commas_and_brackets():
    lines = "num(by-laws-2, 1,200-1)\nnsubj(show-3, by-laws-2)\ndobj(show-3, f(x)-4)\n"
    assert {node.headword for node in graph(lines).nodes} == {"1200", "bylaw", "show", "f(x)"}


def test_corenlps_tokens_give_tags_and_lemmas():
    report = (
        "Sentence #1 (2 tokens):\nThey saw\n\nTokens:\n"
        "[Text=They CharacterOffsetBegin=0 PartOfSpeech=PRP Lemma=they]\n"
        "[Text=saw CharacterOffsetBegin=5 PartOfSpeech=VBP Lemma=saw]\n\n"
        "Dependency Parse (enhanced plus plus dependencies):\nroot(ROOT-0, saw-2)\nnsubj(saw-2, They-1)\n"
    )
    assert attributes(graph(report))["saw"] == {"entry", "present"}


@pytest.mark.parametrize(
    ("broken", "line", "message"),
    [
        ("nsubj(dig-2, Ants-1)\ndobj(dig-2, holes", 5, 'unexpected "holes"; expected "word-number)"'),
        ("nsubj(dig-2, Ants-1)\ndobj(dig-2, -3)", 5, "unexpected"),
        ("nsubj(dig-2, Ants-1)\nnsubj(fly-2, Bees-1)", 5, "is a blank line missing"),
        ("nsubjj(dig-2, Ants-1)", 4, 'unknown label "nsubjj"; did you mean "nsubj"?'),
    ],
)
def test_a_broken_sentence_costs_only_itself(broken, line, message):
    first, second, third = errors(f"{OWLS}\n{broken}\n\n{OWLS}")
    assert (first, second[0], third) == (None, line, None)
    assert message in second[1]


def test_old_labels_with_no_lemmas():
    found = graph((INPUTS / "old-labels-no-lemmas.conllu").read_text())
    assert set(str(found).split("\n")) == {
        "agt(chase.@entry.@past, cat.@pl)",
        "obj(chase.@entry.@past, rat.@pl.@topic)",
    }


def test_conllu_whose_copula_and_preposition_head():
    rows = ("Ida _ _ _ 2 nsubj", "was _ _ _ 0 root", "in _ _ _ 2 prep", "Oslo _ _ _ 3 pobj")
    assert str(graph(conllu(*rows))) == "plc(Ida, Oslo.@entry.@past)"


def test_run_on_clauses_keep_their_order():
    lines = "parataxis(came-2, ate-4)\nparataxis(came-2, left-6)\n"
    lines += "nsubj(came-2, We-1)\nnsubj(ate-4, we-3)\nnsubj(left-6, we-5)\n"
    assert {"and([eat], [come])", "and([leave], [eat])"} <= arcs_of(lines)
