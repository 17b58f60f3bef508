import pickle
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from unlgen.cli.lookup import lookup
from unlgen.errors import RuleError, UnlgenError
from unlgen.graph.labels import RELATIONS
from unlgen.lexicon import Lexicon
from unlgen.lexicon.describe import describe
from unlgen.lexicon.table import Table

EN = Lexicon("en")
OPEN_CLASSES = {"NOUN": 146_312, "VERB": 25_047, "ADJ": 30_002, "ADV": 5_580}


def with_overlay(tmp_path, *texts):
    paths = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return Lexicon("en", paths)


def relations(verb, frame, **use):
    sense = EN.choose(verb, "VERB", frame=frame, **use)
    return " ".join(relation for _, relation in sense.roles.values())


@pytest.mark.parametrize(("pos", "size"), OPEN_CLASSES.items())
def test_every_wordnet_sense_has_a_well_formed_uw_of_its_own(pos, size):
    top = {"NOUN": "thing", "VERB": "(do|occur|be)", "ADJ": "adj", "ADV": "how"}[pos]
    word = r"[A-Za-z0-9][A-Za-z0-9 -]*"
    form = re.compile(rf"(icl>({word}>)?{top}|iof>{word})(,[a-z]{{3}}>{word})?")
    keys = 0
    for lemma in EN.lemmas(pos):
        restrictions = [entry.restriction for entry in EN.entries(lemma, pos) if entry.key]
        assert all(map(form.fullmatch, restrictions)), lemma
        # A verb's senses must stay apart whichever type a use gives them.
        untyped = {re.sub(r">(do|occur|be)(?=,|$)", ">", restriction) for restriction in restrictions}
        assert len(untyped) == len(restrictions), lemma
        keys += len(restrictions)
    assert keys == size


def test_every_verb_sense_has_a_type_frames_and_known_relations():
    for lemma in EN.lemmas("VERB"):
        for sense in filter(lambda sense: sense.key, EN.senses(lemma, "VERB")):
            assert sense.frames
            assert sense.restriction.partition(",")[0].endswith(f">{sense.verb_type}")
            assert {*sense.prepositions.values(), *(pair[1] for pair in sense.roles.values())} <= set(
                RELATIONS
            )


def test_senses_are_hashable_and_most_frequent_first():
    senses = EN.senses("Bank", "NOUN")
    assert len(set(senses)) == len(senses) == 10
    assert [sense.count for sense in senses] == sorted((sense.count for sense in senses), reverse=True)
    assert EN.choose("poem", "NOUN").uw == "poem(icl>literary composition>thing)"
    assert EN.senses("blorp", "NOUN") == ()
    assert EN.choose("blorp", "VERB") is None


@pytest.mark.parametrize(
    ("verb", "frame", "animate", "verb_type", "expected"),
    [
        ("open", "V-SUBJ-OBJ", True, "do", "agt obj"),
        ("open", "V-SUBJ", False, "occur", "obj"),
        ("destroy", "V-SUBJ-OBJ", False, "do", "agt obj"),
        ("go", "V-SUBJ", True, "do", "agt"),
        ("cook", "V-SUBJ", True, "do", "agt"),
        ("know", "V-SUBJ-OBJ", True, "be", "aoj obj"),
        ("sleep", "V-SUBJ", True, "be", "aoj"),
        ("forget", "V-SUBJ-OBJ", True, "occur", "aoj obj"),
        ("die", "V-SUBJ", True, "occur", "obj"),
        ("evaporate", "V-SUBJ", False, "occur", "obj"),
        ("detest", "V-SUBJ-OBJ", True, "be", "aoj obj"),
        ("frighten", "V-SUBJ-OBJ", False, "do", "agt obj"),
        ("turn", "V-SUBJ-OBJ-OBL", False, "do", "agt obj"),
        ("look", "V-SUBJ-XCOMP", True, "be", "aoj obj"),
        ("become", "V-SUBJ-XCOMP", True, "occur", "obj gol"),
        ("give", "V-SUBJ-OBJ-OBJTH", True, "do", "agt gol obj"),
        ("tell", "V-SUBJ-OBJ-COMP", True, "do", "agt gol obj"),
    ],
)
def test_the_use_sets_the_type_and_the_relations(verb, frame, animate, verb_type, expected):
    sense = EN.choose(verb, "VERB", frame=frame, animate_subject=animate)
    assert sense.verb_type == verb_type
    assert sense.restriction.partition(",")[0].endswith(verb_type)
    assert relations(verb, frame, animate_subject=animate) == expected


@pytest.mark.parametrize(
    ("verb", "frame", "control", "expected"),
    [
        ("force", "V-SUBJ-OBJ-XCOMP", "object", "agt obj gol"),
        ("promise", "V-SUBJ-OBJ-XCOMP", "subject", "agt gol obj"),
        ("ask", "V-SUBJ-OBJ-XCOMP", "addressee", "agt gol obj"),
        ("ask", "V-SUBJ-XCOMP", "subject", "agt obj"),
        ("want", "V-SUBJ-OBJ-XCOMP", "raising-object", "aoj obj obj"),
        ("want", "V-SUBJ-XCOMP", "subject", "aoj obj"),
        ("seem", "V-SUBJ-XCOMP", "raising", "aoj obj"),
    ],
)
def test_control(verb, frame, control, expected):
    assert EN.choose(verb, "VERB", frame=frame).control == control
    assert relations(verb, frame) == expected


@pytest.mark.parametrize(
    ("lemma", "pos", "preposition", "relation"),
    [
        ("depend", "VERB", "on", "obj"),
        ("give", "VERB", "to", "gol"),
        ("turn", "VERB", "into", "gol"),
        ("buy", "VERB", "from", "src"),
        ("compete", "VERB", "with", "ptn"),
        ("article", "NOUN", "on", "mod"),
        ("afraid", "ADJ", "of", "obj"),
        ("sleep", "VERB", "in", None),
        ("sit", "VERB", "on", None),
        ("arrive", "VERB", "at", None),
        ("eat", "VERB", "with", None),
    ],
)
def test_only_governed_prepositions_are_listed(lemma, pos, preposition, relation):
    assert EN.choose(lemma, pos).prepositions.get(preposition) == relation


def test_a_verb_has_one_obj():
    assert "for" not in EN.choose("search", "VERB", frame="V-SUBJ-OBJ").prepositions
    assert relations("tell", "V-SUBJ-OBJ-OBL", preposition="about") == "agt gol obj"
    assert relations("forget", "V-SUBJ-OBL", preposition="about") == "aoj obj"


def test_a_models_key_counts_when_it_can_be_right():
    slope = "bank%1:17:01::"
    assert EN.choose("bank", "NOUN", key=slope).key == slope
    assert EN.choose("dog", "NOUN", key=slope) == EN.choose("dog", "NOUN")
    become_open = "open%2:35:06::"
    assert EN.choose("open", "VERB", key=become_open, frame="V-SUBJ").key == become_open
    assert EN.choose("look", "VERB", key="look%2:39:00::", frame="V-SUBJ-XCOMP").verb_type == "be"


@pytest.mark.parametrize(
    ("lemma", "has", "lacks"),
    [
        ("nurse", "person animate concrete", "place"),
        ("spoon", "instrument instrumentality", "animate"),
        ("week", "time period time_period", "concrete"),
        ("Monday", "time", "period"),
        ("kitchen", "place", "time"),
        ("bus", "vehicle", "instrument"),
        ("company", "organization abstract", "person"),
        ("finger", "body_part", "animate"),
    ],
)
def test_noun_classes(lemma, has, lacks):
    is_a = EN.choose(lemma, "NOUN").is_a
    assert set(has.split()) <= is_a
    assert lacks not in is_a


@pytest.mark.parametrize(
    ("name", "restriction"),
    [
        ("Mary", "iof>person"),
        ("Mary Jones", "iof>person"),
        ("Paris", "iof>city"),
        ("paris", "iof>city"),
        ("Japan", "iof>country"),
        ("Zorg River", "iof>river"),
        ("Zorg Corporation", "iof>organization"),
        ("Ram", None),
        ("Sun", None),
        ("President", None),
        ("Zorg", None),
    ],
)
def test_names_are_not_guessed_wildly(name, restriction):
    sense = EN.choose(name, "PROPN")
    assert (sense and sense.restriction) == restriction


def test_a_given_name_is_nobody_famous():
    (virgin,) = EN.senses("Mary", "PROPN")
    chosen = EN.choose("Mary", "PROPN", key=virgin.key)
    assert (chosen.key, "animate" in chosen.is_a) == ("", True)
    assert chosen.uw != virgin.uw
    assert "time" in EN.choose("June", "PROPN").is_a


def test_only_particles_and_idioms_are_multiwords():
    def kinds(first):
        return {phrase.lemma: phrase.kind for phrase in EN.multiwords(first)}

    assert kinds("turn")["turn off"] == "particle"
    assert kinds("take")["take place"] == kinds("Of")["of course"] == kinds("hot")["hot dog"] == "idiom"
    assert not {"go to", "go home"} & kinds("go").keys()
    assert not {"look at", "look like"} & kinds("look").keys()
    assert "old man" not in kinds("old")


@pytest.mark.parametrize(
    "case",
    [
        "went VERB go", "Hoping VERB hope", "hopping VERB hop", "mice NOUN mouse", "churches NOUN church",
        "bus NOUN bus", "biggest ADJ big", "n’t PART not", "'s AUX be", "wo AUX will", "blorps NOUN blorp",
        "blorpized VERB blorpize", "Wells PROPN Wells",
    ],
)  # fmt: skip
def test_lemmas(case):
    form, pos, lemma = case.split()
    assert EN.lemmatize(form, pos) == lemma


def test_tags():
    assert (EN.lemmatize("found", "VERB", "VBD"), EN.lemmatize("found", "VERB", "VB")) == ("find", "found")
    tags = [EN.guess_tag(form)[1] for form in ["The", "dogs", "ran", "blorpingly", "Zorg", "3.5", "?"]]
    assert tags == ["DT", "NNS", "VBD", "RB", "NNP", "CD", "."]
    assert {("NOUN", "NNS"), ("VERB", "VBZ")} <= set(EN.tags("walks"))


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("Forty", "40"), ("twenty-five", "25"), ("3.5 million", "3500000"), ("1,200", "1200"), ("third", "3"),
        ("21st", "21"), ("a hundred and five", "105"), ("two dozen", "24"), ("three point one four", "3.14"),
        ("-3.50", "-3.50"), (".5", "0.5"), ("1,00,000", "100000"), ("١٢", "12"), ("one two", None),
        ("nineteen ninety", None), ("first two", None), ("1,2", None), ("a", None), ("and", None), ("", None),
    ],
)  # fmt: skip
def test_numbers(words, digits):
    assert EN.number(words) == digits


def spelt(number):
    small = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    small = ["", *small.split(), "seventeen", "eighteen", "nineteen"]
    tens = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    for size, name in [(10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")]:
        if number >= size:
            return f"{spelt(number // size)} {name} {spelt(number % size)}"
    return small[number] if number < 20 else f"{tens[number // 10]} {small[number % 10]}"


@given(st.integers(1, 10**12 - 1))
def test_any_number_reads_back(number):
    assert EN.number(spelt(number)) == EN.number(f"{number:,}") == str(number)


@given(
    st.text(st.characters() | st.sampled_from("\t\n |%-"), max_size=12),
    st.sampled_from([*OPEN_CLASSES, "PROPN"]),
)
def test_any_text_is_safe_to_look_up(text, pos):
    assert all(sense.lemma.lower() == text.lower() for sense in EN.senses(text, pos))
    assert EN.choose(text, pos, key=text, frame=text, preposition=text) is None or text.strip()
    assert isinstance(EN.lemmatize(text, pos), str)
    assert len(EN.guess_tag(text)) == 2
    assert re.fullmatch(r"-?[\d.]*", EN.number(text) or "")


@given(
    st.dictionaries(st.text("abé ", min_size=1, max_size=4), st.integers(0, 3000)),
    st.text("abé \t\n", max_size=4),
)
def test_a_table_finds_exactly_its_keys(tmp_path_factory, sizes, other):
    path = tmp_path_factory.mktemp("table") / "rows.tsv"
    keys = sorted(sizes, key=str.encode)
    path.write_bytes(("# rows\n" + "".join(f"{key}\t{'x' * sizes[key]}\n" for key in keys)).encode())
    table = Table(path)
    assert list(table) == keys
    assert all(table.get(key) == ["x" * size] for key, size in sizes.items())
    assert bool(table.get(other)) == (other in sizes)


def test_attachment():
    assert EN.attachment("publish", "article", "on") == "noun"
    assert EN.attachment("publish", "article", "in", {"time"}) == "verb"
    assert EN.attachment("attend", "meeting", "in", {"time"}) == ""
    assert EN.attachment("send", "parcel", "to") == "verb"
    assert EN.attachment("blorp", "zorg", "with") == ""


def test_an_overlay_adds_words_and_classes(tmp_path):
    lexicon = with_overlay(
        tmp_path,
        """
        rules: [ignored]
        classes: {gadget: [Selfie Stick, drone], verb-particle: atop}
        words:
          - {lemma: selfie, pos: NOUN, restriction: icl>photo>thing, is_a: [photograph]}
          - {lemma: [thee, thy], pos: PRON, headword: thou, is_a: person}
          - {lemma: selfie stick, pos: NOUN}
          - {lemma: Zorg, pos: PROPN, restriction: iof>city}
          - {lemma: blorp, pos: VERB, restriction: icl>burst>occur}
        """,
        "- id: a list of rules",
    )
    selfie = lexicon.choose("selfie", "NOUN")
    assert (selfie.uw, selfie.key) == ("selfie(icl>photo>thing)", "")
    assert {"photograph", "artifact"} <= selfie.is_a
    assert lexicon.choose("thy", "PRON").headword == "thou"
    assert "animate" in lexicon.choose("thy", "PRON").is_a
    assert "place" in lexicon.choose("Zorg", "PROPN").is_a
    assert lexicon.choose("blorp", "VERB", frame="V-SUBJ").roles["SUBJ"][1] == "obj"
    assert lexicon.multiwords("selfie")[0].words == ("selfie", "stick")
    assert lexicon.classes("selfie stick") == {"gadget"}
    assert "verb-particle" in lexicon.classes("atop") & lexicon.classes("up")
    assert "gadget" in lexicon.known_classes - EN.known_classes
    assert (lexicon.knows("selfie"), EN.knows("selfie")) == (True, False)
    assert pickle.loads(pickle.dumps(lexicon)).choose("selfie", "NOUN") == selfie
    assert set(lexicon.files) - set(EN.files) == set(tmp_path.iterdir())


def test_an_overlay_changes_known_words(tmp_path):
    slope = EN.choose("bank", "NOUN", key="bank%1:17:01::")
    lexicon = with_overlay(
        tmp_path,
        f"""
        words:
          - {{lemma: sleep, pos: VERB, verb_type: do, prepositions: {{on: obj}}}}
          - {{lemma: depend, pos: VERB, prepositions: {{on: none}}}}
          - {{lemma: bank, pos: NOUN, restriction: "{slope.restriction}"}}
          - {{sense: "mouse%1:06:00::", count: 1000}}
          - {{lemma: dog, is_a: -animate}}
        """,
    )
    sleep = lexicon.choose("sleep", "VERB", frame="V-SUBJ-OBL", preposition="on")
    assert (sleep.restriction[-3:], sleep.roles["SUBJ"][1], sleep.roles["OBL"][1]) == (">do", "agt", "obj")
    assert "on" not in lexicon.choose("depend", "VERB").prepositions
    assert lexicon.choose("bank", "NOUN", key="bank%1:14:00::").is_a == slope.is_a
    assert len({sense.uw for sense in lexicon.senses("bank", "NOUN")}) == len(lexicon.senses("bank", "NOUN"))
    assert "instrument" in lexicon.choose("mouse", "NOUN").is_a
    assert "animate" not in lexicon.choose("dog", "NOUN").is_a


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{lemma: run, verbtype: do}", 'did you mean "verb_type"'),
        ("{lemma: run, verb_type: act}", "'do', 'occur' or 'be'"),
        ("{lemma: run, prepositions: {to: goal}}", 'did you mean "gol"'),
        ("{lemma: run, restriction: (icl>move>do)}", "with no brackets"),
        ("{lemma: run, frames: V-OBJ-SUBJ}", "is not a frame"),
        ("{lemma: run, sense: 'walk%2:38:00::'}", "is not a sense of this word"),
        ("{pos: VERB}", '"lemma" is missing'),
    ],
)
def test_a_fault_in_an_overlay_is_located(tmp_path, entry, message):
    with pytest.raises(RuleError, match=rf"0\.yaml:3: .*{re.escape(message)}"):
        with_overlay(tmp_path, f"words:\n  - {{lemma: walk}}\n  - {entry}\n")


def test_known_hypernyms():
    assert all(map(EN.knows_hypernym, ["body_part", "spoon", "animate", "motion", "degree"]))
    assert not any(map(EN.knows_hypernym, ["bodypart", "body part", "photo"]))


def test_a_language_with_no_files_has_an_empty_lexicon():
    lexicon = Lexicon("xx")
    assert (lexicon.senses("dog", "NOUN"), lexicon.number("12"), lexicon.files) == ((), "12", ())


def test_a_warm_start_needs_neither_yaml_nor_pydantic():
    code = "import sys, unlgen.lexicon as l; l.Lexicon('en').choose('eat', 'VERB'); print(*sys.modules)"
    runs = [subprocess.check_output([sys.executable, "-c", code], text=True) for _ in range(2)]
    assert not {"yaml", "pydantic"} & set(runs[1].split())


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("opened", "occur if inanimate"),
        ("Turned  off", "turn_off%2:35:00::"),
        ("hot dogs", "hot dog(icl>"),
        ("depend", "on -> obj"),
        ("dog%1:05:00::", "genus Canis"),
        ("twenty-five", "25"),
        ("AGT", "=> agt("),
        ("@topic", "passive"),
    ],
)
def test_describe(query, expected):
    assert expected in describe(query, EN)


@pytest.mark.parametrize(("query", "meant"), [("@topik", "@topic"), ("recieve", "receive")])
def test_describe_suggests(query, meant):
    with pytest.raises(UnlgenError, match=f'did you mean "{meant}"'):
        describe(query, EN)


def test_the_lookup_command_reads_a_rule_folder(tmp_path):
    (tmp_path / "words.yaml").write_text(
        "words: [{lemma: selfie stick, pos: NOUN, restriction: icl>pole>thing}]"
    )
    result = CliRunner().invoke(lookup, ["selfie", "sticks", "--rules", str(tmp_path)])
    assert "selfie stick(icl>pole>thing)" in result.output
