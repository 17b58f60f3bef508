"""The languages that are only data, and the rules that they share."""

import warnings
from functools import cache
from pathlib import Path

import pytest
from commands import arcs, unlgen
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Converter, Parse, Token, UnlgenError
from unlgen.authoring.languages import new_language
from unlgen.authoring.languages.translations import sense_keys
from unlgen.graph import defects

GERMAN = Path(__file__).parent.parent / "samples" / "german"
RELATIONS = """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum
vocative xcomp acl:relcl aux:pass compound:lvc compound:prt expl:pass obl:arg""".split()
converter = cache(Converter)


def parse(words):
    """Each word is form/lemma/UPOS/head/label, and perhaps /features."""
    rows = ([*word.split("/"), ""] for word in words.split())
    return Parse([Token(x[0], x[1], x[2], "", x[5], int(x[3]), x[4]) for x in rows], "ud")


@pytest.mark.parametrize(
    ("lang", "words", "expected"),
    [
        (
            "es",
            "Quiero/querer/VERB/0/root/Number=Sing|Person=1|VerbForm=Fin pan/pan/NOUN/1/obj o/o/CCONJ/4/cc "
            "queso/queso/NOUN/2/conj",
            {"aoj(want, I)", "obj(want, [cheese])", "or(cheese, bread)"},
        ),
        (
            "es",
            "Ana/Ana/PROPN/2/nsubj canta/cantar/VERB/0/root a/a/ADP/4/case causa/causa/NOUN/2/obl "
            "de/de/ADP/6/case lluvia/lluvia/NOUN/4/nmod",
            {"agt(sing, Ana)", "rsn(sing, rain)"},
        ),
        (
            "fr",
            "Paul/Paul/PROPN/2/nsubj chante/chanter/VERB/0/root parce/parce/ADV/6/mark qu’/que/SCONJ/3/fixed "
            "il/il/PRON/6/expl:subj pleut/pleuvoir/VERB/2/advcl",
            {"agt(sing, Paul)", "rsn(sing, rain)"},
        ),
        (
            "hi",
            "राम/राम/PROPN/6/nsubj ने/ने/ADP/1/case चम्मच/चम्मच/NOUN/6/obl से/से/ADP/3/case "
            "चावल/चावल/NOUN/6/obj खाया/खाना/VERB/0/root",
            {"agt(eat, Ram)", "ins(eat, spoon)", "obj(eat, rice)"},
        ),
        (
            "hi",
            "सीता/सीता/PROPN/5/nsubj बच्चे/बच्चा/NOUN/5/obl के/का/ADP/2/case लिए/लिए/ADP/2/case "
            "गाती/गाना/VERB/0/root",
            {"agt(sing, Sita)", "ben(sing, child)"},
        ),
    ],
)
def test_a_tree_gets_its_graph(lang, words, expected):
    assert arcs(converter(lang).convert(parse(words))) == expected


def test_a_spacy_doc_is_read_as_universal_dependencies():
    spacy = pytest.importorskip("spacy", reason='needs the extra "spacy"')
    doc = spacy.tokens.Doc(
        spacy.blank("es").vocab,
        ["El", "perro", "no", "come"],
        lemmas=["el", "perro", "no", "comer"],
        pos=["DET", "NOUN", "ADV", "VERB"],
        morphs=["Definite=Def|PronType=Art", "", "Polarity=Neg", "Tense=Pres"],
        heads=[1, 3, 3, 3],
        deps=["det", "nsubj", "advmod", "ROOT"],
    )
    assert str(converter("es").convert(doc).bare()) == "agt(eat.@entry.@present.@not, dog.@def)"


@pytest.mark.parametrize(("lang", "text"), [("es", "Llueve."), ("fr", "Il pleut."), ("hi", "राम आया।")])
def test_plain_text_is_told_how_to_be_parsed(lang, text):
    result = unlgen("convert", "--lang", lang, "-t", text)
    assert result.exit_code == 2
    assert f"stanza.Pipeline('{lang}')" in result.stderr


@pytest.mark.parametrize(
    ("lemma", "pos", "headword"),
    [
        ("ostentación", "NOUN", "ostentation"),
        ("perezosamente", "ADV", "lazily"),
        ("tipificación", "NOUN", "typification"),
        ("Blanco", "PROPN", "Blanco"),
    ],
)
def test_a_word_that_the_dictionary_lacks_is_worked_out(lemma, pos, headword):
    assert not converter("es").rules.lexicon.glosser.listed(lemma, pos)
    [node] = converter("es").convert(parse(f"{lemma}/{lemma}/{pos}/0/root")).nodes
    assert (node.headword, node.attributes) == (headword, ("entry",))


@pytest.mark.parametrize(
    ("lang", "name", "english"),
    [
        ("hi", "वर्मा", "Varma"),
        ("hi", "कमला", "Kamla"),
        ("hi", "थॉमसन", "Thomson"),
        ("hi", "एनडीटीवी", "NDTV"),
        ("es", "Смирнова", "Smirnova"),
        ("es", "Джексон", "Jackson"),
        ("es", "Καζαντζάκης", "Kazantzakis"),
    ],
)
def test_a_name_in_any_script_gets_latin_letters(lang, name, english):
    [node] = converter(lang).convert(parse(f"{name}/{name}/PROPN/0/root")).nodes
    assert (node.headword, node.attributes) == (english, ("entry",))


def test_your_own_transliteration_takes_the_place_of_the_built_in_one(tmp_path):
    (tmp_path / "names.yaml").write_text("transliteration: {letters: {ова$: off}}", "utf-8")
    [node] = Converter("es", rules=tmp_path).convert(parse("Смирнова/Смирнова/PROPN/0/root")).nodes
    assert node.headword == "Smirnoff"


def test_lookup_shows_what_is_worked_out():
    assert "lazily (ADV)" in unlgen("lookup", "--lang", "es", "perezosamente").stdout


def test_a_short_word_that_looks_english_is_not_taken_for_it():
    [node] = converter("fr").convert(parse("pond/pond/NOUN/0/root")).nodes
    assert "untranslated" in node.attributes


@pytest.mark.parametrize("lang", ["es", "ko"])
@pytest.mark.parametrize(("verb", "headword"), [("eat", "pear"), ("sail", "ship")])
def test_context_chooses_a_translation(tmp_path, lang, verb, headword):
    (tmp_path / "words.yaml").write_text(f"english: {{NOUN: {{bae: [ship, pear]}}, VERB: {{hada: {verb}}}}}")
    tree = parse("bae/bae/NOUN/2/obj hada/hada/VERB/0/root")
    tree.predicates = []  # Korean then needs no model.
    assert arcs(Converter(lang, rules=tmp_path).convert(tree)) == {f"obj({verb}, {headword})"}


def test_every_borrowed_rule_is_there():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        rules = Converter("es").rules.rules
    assert {"modal-verb", "subject-control"} <= rules.keys()
    assert "emphatic-do" not in rules


def test_only_a_folder_borrows(tmp_path):
    (tmp_path / "more.yaml").write_text("borrow: [emphatic-do, -subject-control]")
    rules = Converter("es", rules=tmp_path).rules.rules
    assert ("emphatic-do" in rules, "subject-control" in rules) == (True, False)
    with pytest.raises(UnlgenError, match="this language cannot borrow"):
        Converter("en", rules=tmp_path)


@st.composite
def trees(draw):
    words = "de a causa que no se más el uno casa perro ser haber poder tener cantar rojo 5 % y zzz".split()
    tags = "NOUN PROPN VERB AUX ADJ ADV ADP SCONJ CCONJ DET PRON NUM PART SYM X".split()
    features = """Polarity=Neg Case=Ela Case=Dat Reflex=Yes Poss=Yes Voice=Cau VerbForm=Inf PronType=Rel
    Degree=Cmp Number=Plur|Person=1|VerbForm=Fin Definite=Def|PronType=Art _""".split()
    order = draw(st.permutations(range(1, draw(st.integers(2, 8)) + 1)))
    heads = {n: draw(st.sampled_from(order[:at])) if at else 0 for at, n in enumerate(order)}
    tokens = []
    for n in sorted(heads):
        word, tag, feats, label = (draw(st.sampled_from(x)) for x in (words, tags, features, RELATIONS))
        tokens.append(Token(word, word, tag, "", feats, heads[n], label if heads[n] else "root"))
    return Parse(tokens, "ud")


@settings(max_examples=300, deadline=None, derandomize=True)
@given(trees())
def test_any_tree_gives_a_well_formed_graph(tree):
    assert list(defects(converter("es").convert(tree))) == []


def test_a_new_language_learns_its_compounds_and_cognates(tmp_path):
    synsets = {
        key.partition("%")[0]: name for name, keys in sense_keys().items() if name[-1] == "n" for key in keys
    }

    def line(word, english):
        return f"{synsets[english]}\txx:lemma\t{word}\n"

    parts = {"garten": "garden", "wasser": "water", "winter": "winter", "blume": "flower", "vogel": "sparrow"}
    compounds = [first + second for first in list(parts)[:3] for second in parts if first != second]
    acts = "organization education situation operation migration donation rotation location imitation".split()
    wordnet = [*map(line, parts, parts.values()), *(line(word, "thing") for word in compounds)]
    wordnet += [line(word.replace("tion", "zione"), word) for word in acts]
    (tmp_path / "wordnet.tab").write_text("\ufeff" + "".join(wordnet), encoding="utf-8", newline="\r\n")
    own = Converter(new_language("xx", tmp_path / "xx", tmp_path / "wordnet.tab").language)
    graph = own.convert(parse("Vogelgarten/Vogelgarten/NOUN/0/root vibrazione/vibrazione/NOUN/1/compound"))
    assert arcs(graph) == {"mod(garden, sparrow)", "mod(garden, vibration)"}


@pytest.mark.parametrize(
    ("code", "wordnet", "message"),
    [
        ("de", "sentences.conllu", "this is no wordnet"),
        ("German!", "wordnet.tab", "needs a code"),
        ("en", "wordnet.tab", "change it with --rules"),
    ],
)
def test_a_refused_language_leaves_nothing_behind(tmp_path, code, wordnet, message):
    result = unlgen("language", "new", code, tmp_path / "new", "--wordnet", GERMAN / wordnet)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.stderr


def test_a_new_language_replaces_no_file(tmp_path):
    (tmp_path / "numbers.yaml").write_text("mine")
    result = unlgen("language", "new", "de", tmp_path, "--wordnet", GERMAN / "wordnet.tab")
    assert "new or empty folder" in result.stderr
    assert (tmp_path / "numbers.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("listed", "lemma"),
    [("соба\u0301ка", "собака"), ("пес", "пёс"), ("كلب", "كَلْب"), ("kotikoira", "koti#koira")],
)
def test_a_wordnet_and_a_treebank_may_differ_in_their_marks(tmp_path, listed, lemma):
    (tmp_path / "wordnet.tab").write_text(f"02084071-n\txx:lemma\t{listed}\n", "utf-8")
    language = new_language("xx", tmp_path / "xx", tmp_path / "wordnet.tab").language
    assert language.load_lexicon().choose(lemma, "NOUN").headword == "dog"


@pytest.mark.parametrize(("name", "headword"), [("María", "María"), ("Londres", "London")])
def test_a_place_is_translated_but_not_a_given_name(name, headword):
    tree = parse(f"vio/ver/VERB/0/root {name}/{name}/PROPN/1/obj")
    assert f"obj(see, {headword})" in arcs(converter("es").convert(tree))


def test_a_mistyped_translation_gets_a_note(tmp_path):
    (tmp_path / "language.toml").write_text('code = "ru"')
    (words := tmp_path / "words.yaml").write_text(
        "english:\n  ADP:\n    без: withuot\n    ради: for the sake of\n"
        "  NOUN:\n    кот: [cat, Tomcatt, kiten]\n",
        encoding="utf-8",
    )
    notes = unlgen("rules", "check", "--lang", tmp_path).stderr.splitlines()
    assert notes[0] == f'{words}:3: the English lexicon does not have "withuot"; did you mean "without"?'
    assert [f"{words}:6:" in note and '"kiten"' in note for note in notes[1:]] == [True]
    with pytest.warns(match="withuot|kiten"):
        Converter("es", rules=[words]).convert(parse("canta/cantar/VERB/0/root"))


@pytest.mark.parametrize("lang", ["es", "fr", "hi"])
def test_our_own_translations_are_english(lang):
    assert not converter(lang).rules.lexicon.notes


def test_a_new_language_asks_for_its_number_words(tmp_path):
    (tmp_path / "wordnet.tab").write_text("02084071-n\txx:lemma\tпес\n", "utf-8")
    trees = [parse(f"{number}/{number}/NUM/2/nummod псов/пес/NOUN/0/root") for number in ("пять", "12")]
    new = new_language("ru", tmp_path / "ru", tmp_path / "wordnet.tab", trees)
    assert new.to_fill_in == 1
    sheet = tmp_path / "ru" / "function-words.yaml"
    sheet.write_text(sheet.read_text("utf-8").replace("пять:", "пять: five"), "utf-8")
    assert arcs(Converter(tmp_path / "ru").convert(trees[0])) == {"qua(dog, 5)"}
