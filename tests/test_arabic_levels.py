"""The level-by-level parser: its preprocessing, its decoding, and its trees in the pipeline."""

import pytest
from commands import arcs, unlgen
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Converter
from unlgen.parse import Constituent, Token
from unlgen.readers import penn

pytest.importorskip("pycrfsuite", reason='needs the extra "ar"')

from training.arabic.constituents import derive, projective, read_brackets
from unlgen.languages.ar import ARCHITECTURES
from unlgen.languages.ar.level_parser import best_runs
from unlgen.languages.ar.levels import phrases_of, tree_of

TREE = "(S (VP (VERB قرأ) (NP-SBJ (NOUN الولد)) (NP-OBJ (NOUN كتاب) (NP (NOUN المعلم)))))"

leaves = st.sampled_from(["a", "b"]).map(lambda word: [Constituent("T", 0, word)])
trees = st.recursive(
    leaves,
    lambda children: st.builds(
        lambda label, parts: [node for part in parts for node in part] + [Constituent(label, len(parts), "")],
        st.sampled_from(["S", "NP", "VP"]),
        st.lists(children, min_size=1, max_size=3),
    ),
)


def rebuilt(tree):
    tags, _, words = zip(*(node for node in tree if not node.size), strict=True)
    return tree_of(phrases_of(tree), words, tags)


def test_a_phrase_is_one_level_above_its_highest_child():
    tree = penn.decode(TREE).tree
    found = [(x.level, x.label, x.start, x.end) for x in phrases_of(tree)]
    assert found == [(1, "NP-SBJ", 1, 2), (1, "NP", 3, 4), (2, "NP-OBJ", 2, 4), (3, "S+VP", 0, 4)]
    assert rebuilt(tree) == tree


@given(trees)
def test_any_tree_is_rebuilt_from_its_levels(tree):
    assert rebuilt(tree) == tree


def test_constituents_come_from_dependencies():
    rows = [
        ("قرأ", "VERB", 0, "root"),
        ("الولد", "NOUN", 1, "nsubj"),
        ("كتاب", "NOUN", 1, "obj"),
        ("المعلم", "NOUN", 3, "nmod"),
    ]
    tokens = [Token(form, upos=upos, head=head, label=label) for form, upos, head, label in rows]
    assert derive(tokens) == penn.decode(TREE).tree


def test_crossing_arcs_are_lifted():
    assert projective({1: 2, 2: 0, 3: 2, 4: 1}) == {1: 2, 2: 0, 3: 2, 4: 2}


def test_a_treebank_s_brackets_are_reduced(tmp_path):
    (path := tmp_path / "atb.mrg").write_text(
        "( (S (NP-TPC-1 (DET+NOUN الوَلَدُ)) (VP (PRT (NEG_PART لا)) (IV يَكْتُبُ-)"
        " (NP-SBJ-1 (-NONE- *T*)) (NP-OBJ (PRON -هُ)))) )",
        "utf-8",
    )
    reduced = "(S (NP-SBJ (DET+NOUN الولد)) (VP (NEG_PART لا) (IV يكتب) (NP-OBJ (PRON ه))))"
    assert list(read_brackets(path)) == [penn.decode(reduced).tree]


@given(st.lists(st.tuples(st.lists(st.integers(-9, 9), min_size=5, max_size=5), st.booleans()), min_size=2))
def test_any_scores_join_something_and_nothing_twice(nodes):
    scores, is_word = zip(*nodes, strict=True)
    runs = best_runs(scores, is_word)
    edges = [edge for run in runs for edge in run]
    assert runs and edges == sorted(edges) and edges[0] >= 0 and edges[-1] <= len(nodes)
    assert all(end - start > 1 or (end > start and is_word[start]) for start, end in runs)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sampled_from(["في", "قال", "و", "x", "."]), st.sampled_from(["ADP", "VERB", "?"])),
        min_size=1,
    )
)
def test_any_words_get_a_well_formed_tree(architecture, pairs):
    words, tags = zip(*pairs, strict=True)
    tree = tree_of(Converter("ar", model=architecture).parser.level_parser.parse(words, tags), words, tags)
    assert tree[-1].size and sum(node.size for node in tree) == len(tree) - 1
    assert rebuilt(tree) == tree


def test_a_tree_may_have_more_than_eight_levels():
    text = "قال الوزير إن الحكومة قررت أن تدرس مشروع تطوير قطاع نقل مدن جنوب البلاد."
    assert phrases_of(Converter("ar", model="bilstm").parse(text).tree)[-1].level > 8


@pytest.mark.parametrize("model", ["default", *ARCHITECTURES])
def test_the_printed_tree_converts_as_the_text_does(model, tmp_path):
    printed = unlgen(
        "convert", "--lang", "ar", "--model", model, "--to", "penn", "-t", "قرأ الولد (الصغير) الكتاب."
    )
    (path := tmp_path / "tree.mrg").write_text(printed.stdout, "utf-8")
    [graph] = Converter("ar").convert_file(path)
    assert printed.stdout.startswith("(S (VP (VERB+Act قرأ) (NP-SBJ")
    assert "agt(read, boy)" in arcs(graph)


def test_head_rules_read_another_treebank_s_tags():
    tree = "(S (VP (PRT (NEG_PART لم)) (IV يذهب) (NP-SBJ (DET+NOUN الولد))"
    tree += " (PP-DIR (PREP إلى) (NP (DET+NOUN المدينة)))))"
    graph = Converter("ar").convert(penn.decode(tree))
    assert arcs(graph) == {"agt(go, boy)", "plt(go, city)"}
