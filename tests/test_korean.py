import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from commands import arcs, unlgen
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Converter
from unlgen.errors import UnlgenError, UnlgenWarning
from unlgen.languages import find_language
from unlgen.support import noncommercial

pytest.importorskip("kiwipiepy", reason='needs the extra "ko"')
pytest.importorskip("pycrfsuite", reason='needs the extra "ko"')

ROOT = Path(__file__).parent.parent
SAMPLE = (ROOT / "samples/korean.txt").read_text(encoding="utf-8").splitlines()
PIECES = [
    *"나는 학교에 갔다 책을 읽고 있는 사람이 3월 5일 1만 2천 원 세 명 와 및 것이다 수 있다".split(),
    *"때문에 위해 등 중 보다 더".split(),
    *"달리는 밀렸다 보였다 싶다 게 했다 라고 EU New (Seth Low) 로우 3.5% ㅋㅋ 漢字 😀 ᄀ ᅡ".split(),
    *"\"'“”()[]<>`,.?!~-… \t\u200b",
]


@pytest.fixture(scope="module")
def korean():
    return Converter("ko", uw="bare")


def tree(*rows):
    lines = (
        f"{n}\t{form}\t_\t_\t_\t_\t{head}\t{label}\t_\t_" for n, (form, head, label) in enumerate(rows, 1)
    )
    return "\n".join(lines) + "\n\n"


def convert_conllu(converter, text, tmp_path):
    (path := tmp_path / "input.conllu").write_text(text, encoding="utf-8")
    return list(converter.convert_file(path))


def test_every_rule_has_examples_that_pass():
    result = unlgen("rules", "check", "--lang", "ko", ROOT / "rules/ko")
    assert result.exit_code == 0, result.output


def test_words_have_the_universal_words_of_english():
    graph = Converter("ko").convert("기차가 달린다.")
    assert [node.uw for node in graph.nodes] == [
        "train(icl>public transport>thing)",
        "run(icl>travel>do,icl>go)",
    ]


def test_a_word_with_no_translation_keeps_its_headword_and_is_marked(korean):
    marked = [node for node in korean.convert("나는 호롱을 샀다.").nodes if "untranslated" in node.attributes]
    assert [node.headword for node in marked] == ["호롱"]


@pytest.mark.parametrize("text", SAMPLE)
def test_decomposed_hangul_gives_the_same_graph_with_its_own_spans(korean, text):
    decomposed = unicodedata.normalize("NFD", text)
    graph, other = korean.convert(text), korean.convert(decomposed)
    assert other == graph
    spelt = [unicodedata.normalize("NFC", decomposed[slice(*x.span)]) for x in other.nodes if x.span]
    assert spelt == [text[slice(*node.span)] for node in graph.nodes if node.span]


def test_a_span_leaves_out_the_particle(korean):
    text = "학생이 학교에서 공부한다."
    assert {node.headword: text[slice(*node.span)] for node in korean.convert(text).nodes}["school"] == "학교"


def test_prose_is_cut_into_sentences_but_not_inside_a_quotation(korean):
    texts = ['그는 "춥다. 가자."라고 말했다.', "가격은 3.5% 올랐다!", "왜?"]
    assert [graph.text for graph in korean.convert_text(" ".join(texts))] == texts


def test_sentences_of_one_line_follow_each_other(korean):
    assert "nxt([laugh], [cry])" in arcs(korean.convert("형이 웃었다. 동생이 울었다."))


def test_a_graph_does_not_depend_on_its_neighbours_or_its_thread(korean):
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(korean.convert, SAMPLE)) == list(korean.convert_lines(SAMPLE))


def test_a_treebank_heads_compounds_and_conjuncts_by_their_first_word(korean, tmp_path):
    text = tree(
        ("학교", 5, "obj"),
        ("도서관과", 1, "flat"),
        ("공원을", 1, "conj"),
        ("어제", 5, "advmod"),
        ("보았다", 0, "root"),
    )
    [graph] = convert_conllu(korean, text, tmp_path)
    assert arcs(graph) == {
        "obj(see, [park])",
        "and(park, library)",
        "mod(library, school)",
        "tim(see, yesterday)",
    }


def test_a_given_tree_is_kept(korean, tmp_path):
    def subject(head):
        text = tree(
            ("아이가", head, "nsubj"), ("웃는", 3, "acl:relcl"), ("개를", 4, "obj"), ("보았다", 0, "root")
        )
        return {
            arc.partition("(")[2] for arc in arcs(*convert_conllu(korean, text, tmp_path)) if "child" in arc
        }

    assert (subject(2), subject(4)) == ({"laugh, child)"}, {"see, child)"})


def test_a_tree_with_a_cycle_fails_alone(korean, tmp_path):
    text = tree(("개가", 2, "nsubj"), ("잔다", 1, "dep")) + tree(("개가", 2, "nsubj"), ("잔다", 0, "root"))
    broken, whole = convert_conllu(korean, text, tmp_path)
    assert "no root" in broken.error
    assert not whole.error


def test_our_own_conllu_reads_back_as_the_same_graphs(korean, tmp_path):
    text = unlgen("convert", ROOT / "samples/korean.txt", "--lang", "ko", "--to", "conllu").stdout
    assert convert_conllu(korean, text, tmp_path) == list(korean.convert_lines(SAMPLE))


def test_roles_follow_the_sense():
    output = unlgen(
        "convert", "-t", "자동차가 달린다. 등불이 천장에 달려 있다.", "--lang", "ko", "--to", "roles"
    ).stdout
    assert [line.split("\t") for line in output.splitlines() if "\t" in line] == [
        ["달리다.v", "Self_motion", "5:8", "달린다"],
        ["  Self_mover", "core", "0:4", "자동차가"],
        ["달리다.v", "Being_attached", "8:10", "달려"],
        ["  Item", "core", "0:3", "등불이"],
        ["  Goal", "core", "4:7", "천장에"],
    ]


def test_the_labeller_knows_verbs_that_the_authored_senses_lack(korean):
    text = "대변인은 어제 새로운 계획을 발표했다."
    predicate = korean.parse(text).predicates[-1]
    assert (predicate.unit, predicate.frame) == ("발표하다.v", "Statement")
    assert [(x.role, text[slice(*x.span)]) for x in predicate.arguments] == [
        ("Speaker", "대변인은"),
        ("Time", "어제"),
        ("Message", "새로운 계획을"),
    ]


def test_an_overlay_can_translate_a_word(tmp_path):
    (tmp_path / "words.yaml").write_text("english:\n  NOUN: {호롱: lamp}\n", encoding="utf-8")
    assert "obj(buy, lamp)" in arcs(Converter("ko", rules=tmp_path).convert("나는 호롱을 샀다."))


def test_long_input_converts_up_to_the_limit_and_is_refused_beyond_it(korean):
    within, beyond, unbroken = korean.convert_lines(
        ["개가 웃고 " * 150 + "잔다", "개가 웃고 " * 501, "가" * 40_000]
    )
    assert len(within.nodes) == 301
    assert "1,000" in beyond.error
    assert "limit" in unbroken.error


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])), max_size=14))
def test_any_text_gives_a_connected_graph_whose_spans_do_not_overlap(korean, parts):
    text = "".join(piece + gap for piece, gap in parts)
    graph = korean.convert(text)
    spans = sorted(node.span for node in graph.nodes if node.span)
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(earlier[1] <= later[0] for earlier, later in pairwise(spans))
    network = nx.Graph((graph.words()[arc.source].id, graph.words()[arc.target].id) for arc in graph.arcs)
    network.add_nodes_from(node.id for node in graph.nodes)
    assert not network or nx.is_connected(network)


def test_missing_data_names_the_install_command_and_the_terms(monkeypatch):
    monkeypatch.setattr(noncommercial, "find", lambda lang: None)
    with pytest.raises(UnlgenError, match=r'pip install "\.\[ko\]" \./models/noncommercial\n.*CC BY-NC-SA'):
        noncommercial.require("ko", "kiwipiepy")


@pytest.mark.parametrize(
    ("hangul", "latin"),
    [
        ("셰필드", "Sheffield"),
        ("맥도웰", "McDowell"),
        ("멘도사", "Mendoza"),
        ("김태윤", "Kim Tae-yun"),
        ("브론타쿠", "Brontaku"),
    ],
)
def test_an_unlisted_name_is_spelt_in_latin_letters(hangul, latin):
    assert find_language("ko").transliterate(hangul) == latin


@given(st.text(st.characters(min_codepoint=ord("가"), max_codepoint=ord("힣")), min_size=1, max_size=12))
def test_any_hangul_name_gets_latin_letters(name):
    assert re.fullmatch("[A-Z][A-Za-z -]*", find_language("ko").transliterate(name))


def test_the_parts_of_an_unknown_compound_have_their_own_spans(korean):
    for text in ("그는 수리비를 냈다.", unicodedata.normalize("NFD", "그는 수리비를 냈다.")):
        spelt = {node.headword: text[slice(*node.span)] for node in korean.convert(text).nodes}
        assert [unicodedata.normalize("NFC", spelt[word]) for word in ("repair", "cost")] == ["수리", "비"]


def test_no_token_begins_with_a_space(korean):
    forms = [token.form for token in korean.parse("그가 떠난 것을 알 수 있었다.").tokens]
    assert forms == [form.strip() for form in forms]


def test_lookup_shows_a_verbs_senses_and_frames():
    output = unlgen("lookup", "--lang", "ko", "달리다").stdout
    assert "authored sense 3: hang%2:35:01:: (Being_attached, passive)" in output
    assert "에  Determinant (required)  abstract" in output
    assert "달리다.v in Korean FrameNet: Self_motion" in output


@pytest.mark.parametrize("word", ["먹다", "먹었다", "먹습니다"])
def test_lookup_shows_each_sense_of_a_forms_lemma_once(word):
    output = unlgen("lookup", "--lang", "ko", word).stdout
    assert "먹다 (VERB)\n  1. eat(" in output
    assert output.count("[eat%2:34:00::") == 1


def test_an_overlay_can_set_an_attachment_weight(korean, tmp_path):
    text = "그는 해부학과 식물학 교수를 만났다."
    (tmp_path / "weights.yaml").write_text("weights: {conjunct-that-parser-chose: 9}\n", encoding="utf-8")
    assert arcs(Converter("ko", rules=tmp_path, uw="bare").convert(text)) != arcs(korean.convert(text))


def test_a_misspelt_weight_gets_a_note(tmp_path):
    (tmp_path / "weights.yaml").write_text("weights: {noun-before-nuon: 0}\n", encoding="utf-8")
    with pytest.warns(UnlgenWarning, match='weights.yaml:1: .*did you mean "noun-before-noun"'):
        Converter("ko", rules=tmp_path)


@pytest.mark.parametrize(
    "content",
    [
        "disable: [attach-conjunct-with-same-last-syllable, attach-conjunct-of-same-kind]",
        "- {id: mine, step: attach, when: {head: {lemma: 교수}}, then: 'set(link, weight=3)'}",
        "- {id: attach-adnominal, when: {head: {lemma: 식물학}}, then: 'set(link, weight=-10)'}",
    ],
)
def test_an_overlay_can_disable_add_and_replace_attachment_rules(korean, tmp_path, content):
    text = "그는 해부학과 식물학 교수를 만났다."
    (tmp_path / "rules.yaml").write_text(content, encoding="utf-8")
    assert "and(botany, anatomy)" in arcs(korean.convert(text))
    assert "and(botany, anatomy)" not in arcs(Converter("ko", rules=tmp_path, uw="bare").convert(text))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("when: {head: {tense: past}}, then: 'set(link, weight=1)'", 'has no feature "tense"'),
        ("when: {}, then: 'set(link, weight=heavy)'", 'a weight is a number, not "heavy"'),
    ],
)
def test_a_faulty_attachment_rule_gets_a_located_error(tmp_path, rule, message):
    (tmp_path / "rules.yaml").write_text(f"- {{id: mine, step: attach, {rule}}}", encoding="utf-8")
    with pytest.raises(UnlgenError, match=f"rules.yaml:1: .*{message}"):
        Converter("ko", rules=tmp_path).convert("개가 잔다.")


@pytest.mark.parametrize(
    "text",
    [
        "“비가 온다. 우리는 웃는다.” 대변인이 어제 설명했다.",
        '"비가 온다. 우리는 웃는다.” 그가 말했다.',
        "비가 온다. 우리는 웃는다.”고 그가 말했다.",
    ],
)
def test_a_quotation_of_several_sentences_stays_whole_with_its_speaker(korean, text):
    [graph] = korean.convert_text(text)
    assert {arc.partition("(")[0] for arc in arcs(graph) if "laugh" in arc and "rain" in arc} == {"and"}
    assert any(re.fullmatch(r"obj\((say|explain), \[laugh]\)", arc) for arc in arcs(graph))


def test_a_report_after_a_quotation_is_a_sentence_of_its_own(korean):
    texts = ["“비가 온다.”", "그는 날씨가 춥다고 말했다."]
    assert [graph.text for graph in korean.convert_text(" ".join(texts))] == texts


@pytest.mark.parametrize(
    ("hangul", "headword"), [("프로토콜", "protocol"), ("콩가루", "콩가루"), ("스케이드", "스케이드")]
)
def test_a_loanword_is_guessed_only_where_its_sound_leaves_little_doubt(korean, hangul, headword):
    assert headword in {node.headword for node in korean.convert(f"그는 그 {hangul}만 보았다.").nodes}
