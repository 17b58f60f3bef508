import pytest
from commands import records, unlgen
from parses import arcs_of, attributes, errors, graph, results

from unlgen import Converter

OWLS = "(S1 (S (NP (NNS Owls)) (VP (VBP hunt)) (. .)))\n"
FROGS = "(S1 (S (NP (NNS Frogs)) (VP (VBP jump)) (. .)))\n"
HIRED = """(S (NP-SBJ (PRP I)) (VP (VBD hired) (NP-1 (NNP Ida))
             (S-PRP (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB sing))))))"""


@pytest.mark.parametrize(
    "tree",
    [
        "(S (NP (NNS Owls)) (VP (VBP hunt)))",
        "( (S (NP-SBJ (NNS Owls))\n     (VP (VBP hunt))))",
        "((S (NP-SBJ=2 (NNS Owls)) (VP (VBP hunt))))",
        "(ROOT\n  (S\n    (NP (NNS Owls))\n    (VP (VBP hunt))))\n\n"
        "nsubj(hunt-2, Owls-1)\nroot(ROOT-0, hunt-2)",
        "(TOP~hunt~1~1 (S~hunt~2~2 (NP-A~Owls~1~1 (NPB~Owls~1~1 Owls/NNS ) )"
        " (VP~hunt~1~1 hunt/VBP ./PUNC. ) ) )",
        "Sentence #1 (2 tokens):\n(Owls) hunt\nConstituency parse:\n"
        "(ROOT (S (NP (NNS Owls)) (VP (VBP hunt))))",
    ],
)
def test_each_parsers_brackets(tree):
    assert arcs_of(tree) == {"agt(hunt, owl)"}


def test_charniaks_aux_takes_its_tense_from_the_word():
    found = graph("(S1 (S (NP (DT The) (NN pond)) (VP (AUX was) (ADJP (JJ deep)))))")
    assert attributes(found)["deep"] == {"entry", "past"}


def test_a_trace_puts_a_fronted_phrase_back():
    tree = """(SBARQ (WHNP-1 (WP Who)) (SQ (VBD did) (NP-SBJ (PRP you)) (VP (VB give) (NP (-NONE- *T*-1))
                (NP (NN soup)))))"""
    assert arcs_of(tree) == {"agt(give, you)", "gol(give, who)", "obj(give, soup)"}


def test_a_trace_names_the_understood_subject():
    assert "agt(sing, Ida)" in arcs_of(HIRED)


def test_conllu_keeps_the_further_head_that_a_trace_gives():
    written = unlgen("convert", "-", "--to", "conllu", stdin=HIRED).stdout
    assert "agt(sing, Ida)" in arcs_of(written)
    assert "there is no word 50" in errors(written.replace("5:nsubj", "50:nsubj"))[0][1]


def test_without_traces_the_lexicon_names_it():
    tree = "(S (NP (PRP I)) (VP (VBD persuaded) (S (NP (NNP Ida)) (VP (TO to) (VP (VB sing))))))"
    assert {"obj(persuade, Ida)", "agt(sing, Ida)"} <= arcs_of(tree)


@pytest.mark.parametrize(("preposition", "relation"), [("at", "tim"), ("from", "tmf"), ("for", "dur")])
def test_a_function_tag_tells_time_from_place(preposition, relation):
    tree = f"(S (NP-SBJ (PRP We)) (VP (VBD sang) (PP-TMP (IN {preposition}) (NP (NNP Zorblat)))))"
    assert f"{relation}(sing, Zorblat)" in arcs_of(tree)


def test_only_charniaks_attachments_are_repaired():
    tree = "(S (NP (PRP She)) (VP (VBD published) (NP (DT a) (NN book)) (PP (IN on) (NP (NN chemistry)))))"
    assert "mod(book, chemistry)" in arcs_of(f"(S1 {tree})")
    assert "mod(book, chemistry)" not in arcs_of(f"(ROOT {tree})")


def test_an_n_best_list_gives_its_best_parse_or_a_failure():
    lists = f"2 a\n-20.5\n{OWLS}-29.1\n(S1 (NP (NNS Owls) (NN hunt)))\n\n0 b\n\n1\tc\n-3.2 -19.7\n{FROGS}"
    first, second, third = results(lists)
    assert (first.id, str(first.graph)) == ("a", "agt(hunt.@entry.@present, owl.@pl)")
    assert (second.error.line, second.error.message[:8]) == (7, "no parse")
    assert (third.id, third.error) == ("c", None)


@pytest.mark.parametrize("failure", ["(())", "(TOP Owls/NNS hunt/VBP )", "(S1 ())"])
def test_a_parsers_failure_keeps_its_place(failure):
    assert errors(f"{OWLS}{failure}\n{FROGS}") == [
        None,
        (2, "no parse: the parser gave up on this sentence"),
        None,
    ]


@pytest.mark.parametrize("broken", ["(S1 (S (NP (NNS Ants) (VP (VBP dig))))", "(S1 (NP (NNS Ants))))"])
def test_unbalanced_brackets_cost_only_their_tree(broken, tmp_path):
    path = tmp_path / "trees.mrg"
    path.write_text(f"{OWLS}{broken}\n{FROGS}")
    result = unlgen("convert", path, "--to", "jsonl")
    assert [bool(record["error"]) for record in records(result)] == [False, True, False]
    assert f"{path}:2: " in result.stderr
    assert result.exit_code == 1


@pytest.mark.parametrize(
    "leaves", ["(-LRB- -LRB-) (-RRB- -RRB-)", "(-LRB- () (-RRB- ))", r"(SYM \) (SYM :))"]
)
def test_brackets_in_tokens(leaves):
    assert "agt(hunt, owl)" in arcs_of(f"(ROOT (S (NP (NNS Owls)) (VP (VBP hunt)) {leaves}))")


def test_the_text_is_restored_and_spans_point_into_it():
    found = graph(r"(S (NP (PRP We)) (VP (VBD did) (RB n't) (VP (VB buy) (NP (CD 1\/2) (NN kilo)))) (. .))")
    assert found.text == "We didn't buy 1/2 kilo."
    assert {found.text[slice(*node.span)] for node in found.nodes} == {"We", "buy", "1/2", "kilo"}


def test_an_unknown_phrase_label_is_reported_and_an_overlay_can_add_it(tmp_path):
    tree = "(S (NGROUP (NNS Owls)) (VP (VBP hunt)))"
    [(_, message)] = errors(tree)
    assert 'unknown phrase label "NGROUP"' in message
    (tmp_path / "schemes").mkdir()
    (tmp_path / "schemes/penn.yaml").write_text(
        "tree:\n  heads:\n    NGROUP: [last NN*]\n  links:\n    - {in: S, is: NGROUP, label: nsubj}\n"
    )
    [result] = results(tree)
    assert str(Converter(rules=tmp_path, uw="bare").convert(result.record.decode())).startswith("agt(hunt")


def test_nesting_up_to_the_limit_converts_and_deeper_is_refused():
    def nested(depth):
        return "(NP " * depth + "(NN owl)" + ")" * depth

    assert [node.headword for node in graph(nested(999)).nodes] == ["owl"]
    assert "the limit is 1,000 levels" in errors(nested(1001))[0][1]


def test_to_penn_writes_the_tree_on_one_line():
    result = unlgen("convert", "-", "--to", "penn", "--no-provenance", stdin=OWLS.replace(" (VP", "\n  (VP"))
    assert result.stdout == OWLS
