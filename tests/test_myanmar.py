"""Myanmar text to roles and graphs. tests/suites/myanmar.cases has whole graphs."""

from itertools import pairwise, permutations
from pathlib import Path

import pytest
from commands import arcs, records, unlgen
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Converter
from unlgen.errors import RecordError, RuleError

icu = pytest.importorskip("icu", reason='needs the "my" extra')
pytest.importorskip("pycrfsuite", reason='needs the "my" extra')

ROOT = Path(__file__).parent.parent
SUITE = (ROOT / "tests/suites/myanmar.cases").read_text(encoding="utf-8").splitlines()
SENTENCES = [line[2:] for line in SUITE if line.startswith("> ") and "John" not in line]
PIECES = sorted(
    {piece for sentence in SENTENCES for piece in sentence.split()}
    | set("မ က ကို တဲ့ လို့ နဲ့ ၊ ။ ( ) “ ” ၁ ေ ္".split())
)


@pytest.fixture(scope="module")
def my():
    return Converter("my")


def roles(converter, text):
    return {
        (predicate.frame, argument.role, argument.core_type, text[slice(*argument.span)])
        for predicate in converter.parse(text).predicates
        for argument in predicate.arguments
    }


def body(graph):
    return str(graph).partition("{/org}")[2]


def test_roles_have_frames_core_types_and_places():
    result = unlgen("convert", "--lang", "my", "--to", "roles", "-t", "သူက ဈေးမှာ ဆန် ဝယ်တယ်။")
    assert [line.split("\t") for line in result.stdout.splitlines() if "\t" in line] == [
        ["ဝယ်", "Commerce_buy", "15:18", "ဝယ်"],
        ["  Buyer", "core", "0:3", "သူက"],
        ["  Place", "peripheral", "4:10", "ဈေးမှာ"],
        ["  Goods", "core", "11:14", "ဆန်"],
    ]


def test_a_verb_that_mynnet_lacks_gets_roles_from_postpositions(my):
    text = "လယ်သမားက မနေ့က ခြံထဲမှာ ဓားနဲ့ သစ်ပင်ကို ထစ်တယ်။"
    assert {(frame, role, phrase) for frame, role, _, phrase in roles(my, text)} == {
        ("", "Agent", "လယ်သမားက"),
        ("", "Time", "မနေ့က"),
        ("", "Place", "ခြံထဲမှာ"),
        ("", "Instrument", "ဓားနဲ့"),
        ("", "Theme", "သစ်ပင်ကို"),
    }


def test_the_phrases_choose_among_a_verbs_frames(my):
    texts = "ရွာမှာ ကျောင်း ရှိတယ်။", "ဆရာက ရွာမှာ ရှိတယ်။", "ဆရာ့မှာ လှေ ရှိတယ်။"
    assert [my.parse(text).predicates[0].frame for text in texts] == [
        "Existence",
        "Being_located",
        "Possession",
    ]


def test_spoken_and_literary_markers_give_one_graph(my):
    spoken = my.convert("ကျောင်းသားတွေက ရွာကနေ မြို့ကို ရထားနဲ့ သွားမယ်။")
    literary = my.convert("ကျောင်းသားများသည် ရွာမှ မြို့သို့ ရထားဖြင့် သွားမည်။")
    assert body(spoken) == body(literary)
    assert arcs(spoken) == {"agt(go, student)", "plf(go, village)", "plt(go, town)", "met(go, train)"}


def test_any_order_of_marked_phrases_keeps_the_roles(my):
    phrases = ["ကုန်သည်က", "မနေ့က", "ဆရာ့ကို", "စာအုပ်ကို"]
    found = {frozenset(roles(my, " ".join([*order, "ပေးတယ်။"]))) for order in permutations(phrases)}
    assert [{role for _, role, _, _ in each} for each in found] == [{"Donor", "Time", "Recipient", "Theme"}]


@pytest.mark.parametrize(
    ("phrases", "verb", "expected"),
    [
        (["ကျောင်းမှာ", "ထမင်း"], "စားတယ်။", {"Place", "Ingestibles"}),
        (["ဆရာ့ကို", "ပန်း"], "ပေးတယ်။", {"Recipient", "Theme"}),
        (["အိတ်ထဲမှာ", "စာအုပ်"], "ရှိတယ်။", {"Place", "Entity"}),
        (["နှစ်တိုင်း", "ပုဂံကို"], "သွားတယ်။", {"Frequency", "Goal"}),
    ],
)
def test_an_unmarked_phrase_keeps_its_role_away_from_the_verb(my, phrases, verb, expected):
    [found] = {frozenset(roles(my, " ".join([*order, verb]))) for order in permutations(phrases)}
    assert {role for _, role, _, _ in found} == expected


@pytest.mark.parametrize(
    ("text", "role", "phrase"),
    [
        ("ဘတ်စကားဂိတ်မှာ ထမင်း စားတယ်။", "Place", "ဘတ်စကားဂိတ်မှာ"),
        ("ဘယ်လို စာအုပ်မျိုး ဖတ်မလဲ။", "Text", "ဘယ်လို စာအုပ်မျိုး"),
        ("ဆရာ့ဆီက စာအုပ် ရတယ်။", "Donor", "ဆရာ့ဆီက"),
        ("ဆရာက ရွာရဲ့ အကြောင်းကို ပြောတယ်။", "Topic", "ရွာရဲ့ အကြောင်းကို"),
        ("အဖေနဲ့ အမေက စကားပြောတယ်။", "Interlocutors", "အဖေနဲ့ အမေက"),
        ("သောကြာနေ့ မကျော်ခင်အထိ စာ ပို့ပါ။", "Time", "သောကြာနေ့ မကျော်ခင်အထိ"),
        ("ရွာမှာ ဆောင်းတွင်းဆို နှင်းကျတယ်။", "Time", "ဆောင်းတွင်းဆို"),
        ("နေ့တိုင်း ပြေးလို့ ပင်ပန်းတယ်။", "Explanation", "နေ့တိုင်း ပြေးလို့"),
        ("၁၉၅၀ ခုနှစ်တွင် သူ ရေးသော စာအုပ်ကို ထုတ်ဝေသည်။", "Work", "သူ ရေးသော စာအုပ်ကို"),
    ],
)
def test_a_phrase_has_its_role_and_its_extent(my, text, role, phrase):
    assert (role, phrase) in {(name, words) for _, name, _, words in roles(my, text)}


@pytest.mark.parametrize("text", SENTENCES)
def test_spaces_and_zawgyi_change_nothing(my, text):
    zawgyi = icu.Transliterator.createInstance("my-Zawgyi").transliterate(text)
    variants = text.replace(" ", ""), text.replace(" ", "\u200b"), zawgyi, zawgyi.replace(" ", "")
    assert {body(my.convert(variant)) for variant in variants} == {body(my.convert(text))}


def test_spans_point_into_the_zawgyi_text(my):
    text = "ကေလးေတြ ေက်ာင္းကို သြားတယ္။"
    assert {node.headword: text[slice(*node.span)] for node in my.convert(text).nodes} == {
        "child": "ကေလး",
        "school": "ေက်ာင္း",
        "go": "သြား",
    }


def test_short_unicode_is_not_taken_for_zawgyi(my):
    assert "man(teacher, however)" in arcs(my.convert("ဒါပေမဲ့ သူက ဆရာပါ။"))


def test_keyboard_slips_are_read_as_meant(my):
    zero_for_wa, doubled_vowel = "သူ ဆန် ၀ယ်တယ်။", "သူူ ဆန် ဝယ်တယ်။"
    assert (
        arcs(my.convert(zero_for_wa)) == arcs(my.convert(doubled_vowel)) == {"agt(buy, he)", "obj(buy, rice)"}
    )


def test_an_untranslated_word_is_kept_and_marked(my):
    nodes = my.convert("ဆရာသည် ဥပုသ်ဇရပ်ကို ဝယ်သည်။").nodes
    assert [node.headword for node in nodes if "untranslated" in node.attributes] == ["ဥပုသ်ဇရပ်"]


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("ဂျွန်ဆင်", "Johnson"),
        ("ချီကာဂို", "Chicago"),
        ("ဂေါ်ဒွန်ဘရောင်း", "Gordon Brown"),
        ("ဘောရစ်ဂျွန်ဆင်", "Boris Johnson"),
        ("စီအန်အန်", "CNN"),
        ("ဒေါ်မြရီ", "Daw Mya Ri"),
    ],
)
def test_names_are_spelt_in_latin_letters(my, name, english):
    assert english in [node.headword for node in my.convert(f"{name}သည် ကောင်းသည်။").nodes]


def test_a_users_translation_comes_before_mynnets(tmp_path):
    (tmp_path / "words.yaml").write_text("english: {VERB: {ဝယ်: purchase}}", encoding="utf-8")
    assert "obj(purchase, rice)" in arcs(Converter("my", rules=tmp_path).convert("သူ ဆန် ဝယ်တယ်။"))


def with_rules(tmp_path, text):
    (tmp_path / "rules.yaml").write_text(text, encoding="utf-8")
    return Converter("my", rules=tmp_path)


def test_a_users_rule_overrules_the_parsers_attachment(my, tmp_path):
    text = "ကျောင်းမှာ ထမင်းစားပြီး အိပ်တယ်။"
    own = with_rules(
        tmp_path,
        """- id: place-of-the-last-verb
  step: parse-claims
  when: {dependent: {case: at}, head: {reach: chain}}
  then: set(link, label=none)""",
    )
    assert "plc(eat, school)" in arcs(my.convert(text))
    assert "plc(sleep, school)" in arcs(own.convert(text))
    assert own.parse(text).decided_by("place-of-the-last-verb") == ["unlinked(စား, ကျောင်း)"]


def test_a_parser_rule_is_replaced_or_disabled_by_its_id(my, tmp_path):
    passive, owned = "သူခိုးသည် ဖမ်းခံရသည်။", "ဆရာရဲ့ စာအုပ်ကို ဖတ်တယ်။"
    own = with_rules(
        tmp_path,
        """disable: my-passive-subject
rules: [{id: my-genitive, when: {dependent: {case: of}}, then: "set(link, label=compound)"}]""",
    )
    assert [{role for _, role, _, _ in roles(x, passive)} for x in (my, own)] == [
        {"Suspect"},
        {"Authorities"},
    ]
    assert [x.parse(owned).tokens[0].label for x in (my, own)] == ["nmod:poss", "compound"]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("when: {head: {tense: past}}, then: 'set(link, label=dep)'", 'has no feature "tense"'),
        ("when: {}, then: 'set(head, takes=Object)'", 'cannot set "takes"'),
        ("when: {}, then: 'drop(dependent)'", "the only action is set"),
    ],
)
def test_a_parser_rule_that_asks_for_too_much_is_refused(tmp_path, rule, message):
    with pytest.raises(RuleError, match=f"rules.yaml:1: .*{message}"):
        with_rules(tmp_path, f"- {{id: mine, step: parse-claims, {rule}}}").convert("သူ လာတယ်။")


def test_a_users_feature_may_have_the_name_of_one_of_the_parsers(tmp_path):
    own = with_rules(
        tmp_path,
        """features: {case: {of: link, values: [odd]}}
rules:
  - {id: mark, step: units, when: {function: SUBJ}, then: "set(link, case=odd)"}
  - {id: use, when: {case: odd}, then: "cag(head, dependent)"}""",
    )
    assert arcs(own.convert("ဆရာက စာအုပ်ကို ဖတ်တယ်။")) == {"cag(read, teacher)", "obj(read, book)"}


@pytest.mark.parametrize("word", ["ပင်စည်", "အကြိုက်ဆုံး", "တိုက်သား"])
def test_a_native_word_is_not_taken_for_an_english_name(my, word):
    assert "PROPN" not in {token.upos for token in my.parse(f"သူ {word}ကို ကြည့်တယ်။").tokens}


def test_a_chain_of_clauses_stays_inside_its_quotation(my):
    found = arcs(my.convert("ခွေးသည် ကြောင်ကို ကိုက်ပြီး ထွက်ပြေးသည်ဟု ဆရာက ပြောသည်။"))
    assert {"and(flee, bite)", "agt(say, teacher)"} <= found


def test_a_user_cannot_add_a_step_to_the_parser(tmp_path):
    with pytest.raises(RuleError, match="only its own steps"):
        with_rules(tmp_path, "steps: {parse-more: {stage: parser}}")


def test_the_tools_know_the_parsers_rules():
    text = "သူခိုးသည် ဖမ်းခံရသည်။"
    assert "my-passive-subject" in unlgen("explain", "--lang", "my", "-t", text).stdout
    assert (
        "fired 1 time"
        in unlgen("explain", "--lang", "my", "-t", text, "--why-not", "my-passive-subject").stdout
    )
    assert "1 found" in unlgen("find", "my-passive-subject", "--lang", "my", stdin=text).output


def test_prose_is_split_into_sentences_but_not_inside_quotes(my):
    text = "မိုးရွာတယ်။သူက “မလာဘူး။ အိပ်မယ်။” လို့ ပြောတယ်။ \n"
    assert [graph.text for graph in my.convert_text(text)] == ["မိုးရွာတယ်။", "သူက “မလာဘူး။ အိပ်မယ်။” လို့ ပြောတယ်။"]


def test_a_closing_quote_stays_with_its_sentence_though_it_was_never_opened(my):
    texts = ["ကျွန်တော် လာမယ်။”", "သူ လာမည်။” ဟု ဆရာက ပြောသည်။"]
    assert [graph.text for graph in my.convert_text(" ".join(texts))] == texts


def test_tokenized_text_keeps_its_tokens():
    parse = Converter("my", tokenized=True).parse("သူ ထမင်းစား တယ် ။")
    assert [token.form for token in parse.tokens] == ["သူ", "ထမင်းစား", "တယ်", "။"]


def test_conllu_gives_the_same_graphs_back(tmp_path):
    options = "--lang", "my", "--jobs", "1"
    lines, parsed = "\n".join(SENTENCES), tmp_path / "parsed.conllu"
    unlgen("convert", *options, "--from", "lines", "--to", "conllu", "-o", parsed, stdin=lines)
    direct = records(unlgen("convert", *options, "--from", "lines", "--to", "jsonl", stdin=lines))
    again = records(unlgen("convert", *options, parsed, "--to", "jsonl"))
    assert [record["arcs"] for record in again] == [record["arcs"] for record in direct]


def test_explain_shows_every_level():
    text = unlgen("explain", "--lang", "my", "-t", "ကလေးတွေ ကျောင်းကို သွားတယ်။").stdout
    shown = "က | လေး | တွေ", "ကလေး | တွေ", "သွား/v", "NP  object  ကျောင်းကို", "Motion", "plt(go, school)"
    places = [text.index(part) for part in shown]
    assert places == sorted(places)


def test_the_sample_converts_with_every_word_translated(my):
    graphs = list(my.convert_file(ROOT / "samples/myanmar.txt"))
    assert len(graphs) == 6
    assert all(graph.arcs and not graph.fallbacks and "@untranslated" not in str(graph) for graph in graphs)


def test_every_rule_passes_its_examples():
    result = unlgen("rules", "check", "--lang", "my", "--all", "-k", "my-")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("text", ["ကလေး က " * 600, "က" * 200_000], ids=["words", "letters"])
def test_an_endless_sentence_is_refused(my, text):
    with pytest.raises(RecordError, match="the limit is 1,000 words"):
        my.convert(text)


@pytest.mark.parametrize("clause", ["သူ လာလို့ ", "လှတဲ့ ", "ဆရာ့ရဲ့ ", "(“", "ဆန်၊ ", "အိမ်အောက်အနီး"])
def test_deep_sentences_convert(my, clause):
    assert my.convert(clause * 300 + "ကလေး အိပ်တယ်။").arcs


def test_an_unknown_model_is_refused():
    result = unlgen("convert", "--lang", "my", "--model", "fast", "-t", "သူ လာတယ်။")
    assert (result.exit_code, 'no model "fast"' in result.stderr) == (2, True)


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(PIECES)
        | st.text(st.characters(min_codepoint=0x1000, max_codepoint=0x109F), max_size=4),
        max_size=12,
    )
)
def test_any_text_converts_and_loses_no_content_word(my, pieces):
    text = " ".join(pieces)
    parse = my.parse(text)
    spans = sorted(node.span for node in my.convert(parse).nodes if node.span)
    assert all(end <= start for (_, end), (start, _) in pairwise(spans))
    pronouns = [token.span for token in parse.tokens if token.upos == "PRON"]
    assert all(any(start <= left < end for start, end in spans) for left, _ in pronouns)
    assert all(0 <= x.span[0] <= x.span[1] <= len(text) for each in parse.predicates for x in each.arguments)
