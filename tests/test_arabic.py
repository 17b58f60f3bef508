"""Arabic from raw text and from parses. The graphs of ordinary sentences are in suites/arabic.cases."""

import pickle
import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest
from commands import arcs, conllu, records, unlgen
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Converter
from unlgen.errors import UnlgenError
from unlgen.support import noncommercial

pytest.importorskip("pycrfsuite", reason='needs the extra "ar"')

SAMPLE = Path(__file__).parent.parent / "samples/arabic.txt"
SENTENCE = "أكل الولد الصغير التفاحة في الحديقة."
PIECES = [
    *"ابتلمنهويأإآةىءسكف",
    *"َُِّْٰـ",
    "ال",
    "ها",
    "قال",
    "ﻷ",
    "ﷲ",
    "ﺑ",
    "ﷺ",
    " ",
    " ",
    " ",
    *'.،؟"()٣5xé\u200f😀',
]
texts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@pytest.fixture(scope="module")
def converter():
    return Converter("ar", uw="bare")


def words(converter, text):
    return [token.form for token in converter.parse(text).tokens]


@pytest.mark.parametrize(
    ("token", "expected"),
    [
        ("وبالقلم", "و ب القلم"),
        ("للمدرسة", "ل المدرسة"),
        ("سيارتها", "سيارة ها"),
        ("فسيكتبونها", "ف س يكتبون ها"),
        ("زملائهم", "زملاء هم"),
        ("اشتراه", "اشترى ه"),
        ("مما", "من ما"),
        ("وزير", "وزير"),
        ("بيروت", "بيروت"),
        ("و2000", "و 2000"),
        ("ولايشرب", "و لا يشرب"),
        ("لاعب", "لاعب"),
        ("لفنزويلا", "ل فنزويلا"),
        ("بالدوين", "بالدوين"),
        ("وسي إن إن", "و CNN"),
        ("أو في", "أو في"),
        ("بي بي سي في لندن", "BBC في لندن"),
        ("إنها", "أن ها"),
        ("د. سعاد", "الدكتور سعاد"),
    ],
)
def test_clitics_are_split_off_and_the_word_is_restored(converter, token, expected):
    assert words(converter, token) == expected.split()


@pytest.mark.parametrize(
    ("text", "lemma", "features"),
    [
        ("فتحت المدارس أبوابها", "مدرسة", "Number=Plur"),
        ("هم يستطيعون ذلك", "استطاع", "Aspect=Imp"),
        ("قلنا الحقيقة", "قال", "Person=1"),
        ("اشترت سيارتين", "سيارة", "Number=Dual"),
        ("هو أكبر من أخيه", "كبير", "Degree=Cmp"),
    ],
)
def test_lemmas_and_features(converter, text, lemma, features):
    [token] = [token for token in converter.parse(text).tokens if token.lemma == lemma]
    assert features in token.feats.split("|")


@pytest.mark.parametrize(
    "spelling",
    [
        "أَكَلَ الوَلَدُ الصَّغِيرُ التُّفَّاحَةَ فِي الحَدِيقَةِ.",
        "أكـــل الولـد الصغـــير التفاحة في الحديقة.",
        "اكل ٱلولد الصغير التفاحة في الحديقة.",
        "ﺃﻛﻞ ﺍﻟﻮﻟﺪ ﺍﻟﺼﻐﻴﺮ ﺍﻟﺘﻔﺎﺣﺔ ﻓﻲ ﺍﻟﺤﺪﻳﻘﺔ.",
        "\u200fأکل الولد الصغیر التفاحة فی الحدیقة.",
        unicodedata.normalize("NFD", SENTENCE),
    ],
)
def test_every_spelling_gives_the_same_graph(converter, spelling):
    assert converter.convert(spelling) == converter.convert(SENTENCE)


@pytest.mark.parametrize(
    "text",
    [
        "لَمْ يَذْهَبِ الطَّالِبُ إِلَى المَدْرَسَةِ.",
        "قَالَ الوَزِيرُ إِنَّ الاِقْتِصَادَ قَوِيٌّ.",
        "اِشْتَرَتِ الأُمُّ هَدِيَّةً لِابْنَتِهَا.",
        "سَيُسَافِرُ أَحْمَدُ إِلَى القَاهِرَةِ غَدًا.",
        "كَانَ الطَّرِيقُ طَوِيلًا.",
        "قُلْنَا الحَقِيقَةَ.",
        "الفُقَرَاءُ يُعَانُونَ مِنَ البَرْدِ.",
        "يُرِيدُ الأَطْفَالُ أَنْ يَلْعَبُوا.",
        "أَعْطَى المُعَلِّمُ الطَّالِبَ كِتَابًا.",
        "مُدُنُ مِصْرَ كَبِيرَةٌ.",
        "كُتُبُ الطَّالِبِ جَدِيدَةٌ.",
    ],
)
def test_vowels_that_settle_nothing_change_nothing(converter, text):
    plain = "".join(letter for letter in text if not unicodedata.combining(letter))
    assert converter.convert(text) == converter.convert(plain)


def test_digits_of_any_kind_are_one_number(converter):
    for number in ("١٢٫٥", "۱۲٫۵", "12.5", "12،5"):
        assert "qua(dollar, 12.5)" in arcs(converter.convert(f"دفع الرجل {number} دولار."))


@pytest.mark.parametrize(
    ("text", "arc"),
    [
        ("قَتَلَ الرَّجُلُ.", "agt(kill, man)"),
        ("قُتِلَ الرَّجُلُ.", "obj(kill, man)"),
        ("كَتَبْتُ رِسَالَةً.", "agt(write, I)"),
        ("كَتَبْتَ رِسَالَةً.", "agt(write, you)"),
        ("كَتَبَتْ رِسَالَةً.", "agt(write, she)"),
        ("رَفَعَ الجُنْدِيُّ العَلَمَ.", "obj(raise, flag)"),
    ],
)
def test_vowels_settle_an_ambiguity(converter, text, arc):
    assert arc in arcs(converter.convert(text))


def test_spans_cover_the_words_as_written(converter):
    text = "وَغَسَلَ الرَّجُلُ سَيَّارَتَهُ."
    spans = {node.headword: text[slice(*node.span)] for node in converter.convert(text).nodes}
    assert spans == {"wash": "غَسَلَ", "man": "الرَّجُلُ", "car": "سَيَّارَتَ", "he": "هُ"}


@pytest.mark.parametrize(
    ("name", "english"), [("كلينتون", "Clinton"), ("مانشستر", "Manchester"), ("زاكوفيل", "Zakofil")]
)
def test_names_are_transliterated(converter, name, english):
    assert english in {node.headword for node in converter.convert(f"قال {name} إن الاقتصاد قوي.").nodes}


def test_your_own_translations_come_first(tmp_path):
    (tmp_path / "words.yaml").write_text(
        "english:\n  PROPN: {كلينتون: Klinton}\n  NOUN: {خنفشار: gadget}\n", "utf-8"
    )
    graph = Converter("ar", rules=tmp_path, uw="bare").convert("اشترى كلينتون هذا الخنفشار.")
    assert arcs(graph) == {"agt(buy, Klinton)", "obj(buy, gadget)", "mod(gadget, this)"}


@pytest.mark.parametrize("model", ["default", "bilstm"])
def test_sentences_of_one_line_follow_each_other(model):
    graph = Converter("ar", model=model).convert("وصل د. أحمد. نام الولد.")
    assert "nxt([arrive], [sleep])" in arcs(graph)


def test_prose_is_cut_into_sentences(converter):
    graphs = converter.convert_text("هل وصل القطار؟ نعم! دفعنا 2.5 دولار.")
    assert [graph.text for graph in graphs] == ["هل وصل القطار؟", "نعم!", "دفعنا 2.5 دولار."]


@pytest.mark.parametrize(
    ("text", "arc"),
    [
        ("لن يزور الرئيس فرنسا.", "obj(visit, France)"),
        ("استقال الرئيس واشنطن.", "nam(president, Washington)"),
    ],
)
def test_a_place_after_a_title_is_an_object_or_a_surname(text, arc):
    assert arc in arcs(Converter("ar").convert(text))


def test_explain_shows_the_levels():
    text = unlgen("explain", "--lang", "ar", "-t", "وكتب الولد رسالته.").stdout
    places = [text.index(part) for part in ("و + كتب | الولد | رسالة + ه", "Level 1", "Level 2", "agt(write")]
    assert places == sorted(places)
    assert text.index("From the level parser") < text.index("Level 1")


@pytest.mark.parametrize("term", ["علامة تجارية", "العلامة التجارية", "العلامات التجارية"])
def test_a_listed_term_is_found_with_articles_and_in_the_plural(converter, term):
    assert "brand" in [node.headword for node in converter.convert(f"باعت الشركة {term}.").nodes]


def test_given_tokens_are_kept():
    assert words(Converter("ar", tokenized=True), "و كتب بالقلم") == ["و", "كتب", "بالقلم"]


def test_the_sample_converts_as_its_own_conllu_does():
    def graphs(*arguments, stdin=None):
        result = unlgen("convert", "--lang", "ar", "--to", "jsonl", *arguments, stdin=stdin)
        assert result.exit_code == 0
        return [
            ([(x["uw"], x["attributes"]) for x in record["nodes"]], record["arcs"])
            for record in records(result)
        ]

    assert graphs(stdin=unlgen("convert", "--lang", "ar", "--to", "conllu", SAMPLE).stdout) == graphs(SAMPLE)


def test_the_older_treebank_shape_converts(converter, tmp_path):
    (path := tmp_path / "old.conllu").write_text(
        conllu(
            "وَ وَ CONJ C--------- 0 root",
            "زَارَ زَار VERB VP-A-3MS-- 1 parataxis",
            "جون جون X U--------- 4 nmod",
            "سميث سميث X U--------- 2 nsubj",
            "اَلمَدِينَةَ مَدِينَة NOUN N------S4D 2 dobj",
        ),
        "utf-8",
    )
    [graph] = converter.convert_file(path)
    assert arcs(graph) == {"agt(visit, John Smith)", "obj(visit, city)"}


def test_a_parse_can_be_pickled_with_its_tree(converter):
    parse = converter.parse(SENTENCE)
    assert pickle.loads(pickle.dumps(parse)).tree == list(parse.tree)


def test_a_sentence_does_not_depend_on_its_neighbours(converter):
    lines = SAMPLE.read_text("utf-8").splitlines()
    assert list(converter.convert_lines(lines)) == [converter.convert(line) for line in lines]


def test_too_long_a_sentence_is_refused_alone(converter):
    long, blank, short = converter.convert_lines(["كتب " * 1001, "", SENTENCE])
    assert "1,000" in long.error
    assert (blank.error, short.error) == (None, None)


def test_an_unknown_model_is_refused():
    with pytest.raises(UnlgenError, match=r'no model "bilsm".*did you mean "bilstm"'):
        Converter("ar", model="bilsm")


def test_missing_data_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(noncommercial, "find", lambda lang: None)
    with pytest.raises(UnlgenError, match=r'pip install "\.\[ar\]" \./models/noncommercial'):
        Converter("ar").parse("كتب")


@pytest.mark.parametrize("model", ["default", "bilstm"])
def test_any_text_converts_with_spans_apart(model):
    converter = Converter("ar", model=model)

    @settings(max_examples=120)
    @given(texts)
    def check(text):
        [graph] = converter.convert_lines([text])
        assert graph.error is None
        spans = sorted(node.span for node in graph.nodes if node.span)
        assert all(first[1] <= second[0] for first, second in pairwise(spans))
        assert all(0 <= start < end <= len(text) for start, end in spans)

    check()
