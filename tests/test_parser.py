import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen.errors import RecordError, UnlgenError
from unlgen.languages import find_language
from unlgen.languages.en import LANGUAGE as ENGLISH
from unlgen.neural import load_parser, model_folder

TEXTS = [
    "The cook sliced the bread with a knife.",
    "My sister moved to Lisbon in March.",
    "The cook burnt the toast with a torch.",
    "Thanks!",
    "Although it rained, we walked for two hours, and nobody complained about the unseasonable cold.",
    "",
    "He left. She stayed.",
]


@pytest.fixture(scope="module", params=["default", "fast"])
def parser(request):
    return load_parser(ENGLISH, request.param)


@pytest.fixture(scope="module")
def default():
    return load_parser(ENGLISH)


def tokens(parser, text, **options):
    (parse,) = parser.parse([text], **options)
    return parse.tokens


def by_form(parser, text):
    return {token.form: token for token in tokens(parser, text)}


def assert_well_formed(parse):
    tree = nx.DiGraph((token.head, number) for number, token in enumerate(parse.tokens, 1))
    assert not parse.tokens or nx.is_arborescence(tree)
    end = 0
    for token in parse.tokens:
        assert (token.head == 0) == (token.label == "root")
        assert all([token.form, token.lemma, token.upos, token.xpos])
        assert end <= token.span[0]
        assert parse.text[slice(*token.span)] == token.form
        end = token.span[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I didn’t, and she can't.", "I did n’t , and she ca n't ."),
        ("“John's dogs' bowls”", "“ John 's dogs ' bowls ”"),
        ("It fell to -5, or 3 -4", "It fell to -5 , or 3 - 4"),
        ("We cannot go, I dont know", "We can not go , I do nt know"),
        (
            "See https://example.org/a?b=1, or mail jo.b@example.org.",
            "See https://example.org/a?b=1 , or mail jo.b@example.org .",
        ),
        ("a well-known e-mail :-)", "a well - known e-mail :-)"),
        (
            "Dr. O'Neil of the U.S. paid $1,200.50 at 5:30pm.",
            "Dr. O'Neil of the U.S. paid $ 1,200.50 at 5:30 pm .",
        ),
        ("the 21st of 13.9M in the 1990s...", "the 21st of 13.9 M in the 1990s ..."),
        ("one\u2028two\u00a0three\x00four\u200bfive\ufeff", "one two three four five"),
        ("cafe\u0301 👍🏽", "cafe\u0301 👍🏽"),
    ],
)
def test_words(default, text, expected):
    assert [token.form for token in tokens(default, text)] == expected.split(" ")


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. J. Smith met Dr. Lee at 5 p.m. on Friday.", "They talked."],
        ["He lives in the U.S.", "The rest of us don't."],
        ['"Why?" she asked.', '"Because," he said.', "(Nobody laughed.)", "It cost 3.5 dollars!"],
        ['"Who is it?" Tom asked.', "See fig. 3 for more."],
        ["1. Open the box.", "then close it"],
        [],
    ],
)
def test_sentences(default, sentences):
    paragraph = f" {'  '.join(sentences)}\n"
    assert [paragraph[start:end] for start, end in default.sentences(paragraph)] == sentences


def test_a_text_of_several_sentences_has_a_root_for_each(parser):
    assert [token.head for token in tokens(parser, "He left. She stayed.")] == [2, 0, 2, 5, 0, 5]
    assert [token.head for token in tokens(parser, "He left. She stayed.", split=False)].count(0) == 1


def test_a_quotation_is_not_split(parser):
    assert [token.head for token in tokens(parser, 'She said, "Stop it. Go home."')].count(0) == 1


def test_given_tokens_are_kept(parser):
    found = tokens(parser, "I can't  see well-known men.", tokenized=True)
    assert [token.form for token in found] == ["I", "can't", "see", "well-known", "men."]


@pytest.mark.parametrize("text", ["", " \t", "\u200b\x00"])
def test_blank_text_has_no_tokens(parser, text):
    assert tokens(parser, text) == []


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Priya swims.", "nsubj root punct"),
        ("Birds fly.", "nsubj root punct"),
        ("The ice melts.", "det nsubj root punct"),
        ("Open the box.", "root det obj punct"),
        (
            "The letter was written by her uncle.",
            "det nsubj:pass aux:pass root case nmod:poss obl:agent punct",
        ),
    ],
)
def test_trees(parser, text, labels):
    assert [token.label for token in tokens(parser, text)] == labels.split()


def test_lemmas_and_features(parser):
    words = by_form(parser, "The geese weren’t nibbling berries when Maria slid and hoped.")
    lemmas = "the goose be not nibble berry when Maria slide and hope ."
    assert [word.lemma for word in words.values()] == lemmas.split()
    assert "Number=Plur" in words["geese"].feats
    assert "Tense=Past" in words["slid"].feats


def test_meanings(parser):
    words = by_form(parser, "The cook sliced the bread with a knife in the kitchen on Monday.")
    found = {form: word.meaning for form, word in words.items() if word.meaning}
    assert found == {
        "cook": "agent",
        "bread": "theme",
        "knife": "instrument",
        "kitchen": "place",
        "Monday": "time",
    }


def test_senses_follow_the_context(default):
    assert by_form(default, "We fished from the bank of the river.")["bank"].sense == "bank%1:17:01::"
    assert by_form(default, "The bank lent us the money.")["bank"].sense == "bank%1:14:00::"


def test_a_phrasal_verb_has_its_own_sense(parser):
    assert by_form(parser, "He gave up smoking.")["gave"].sense.startswith("give_up%2:")


def test_a_parse_does_not_depend_on_its_neighbours_or_thread(parser):
    with ThreadPoolExecutor(3) as pool:
        alone = [parse for (parse,) in pool.map(lambda text: parser.parse([text]), TEXTS)]
    assert parser.parse(TEXTS * 40) == alone * 40


def test_a_sentence_longer_than_the_window_is_parsed_to_its_end(parser):
    (parse,) = parser.parse([", and ".join(["the old man fed his cat"] * 60)])
    assert_well_formed(parse)
    assert [token.head for token in parse.tokens].count(0) == 1
    assert [token.upos for token in parse.tokens if token.form == "fed"] == ["VERB"] * 60


def test_the_word_limit_fails_only_its_own_text(parser):
    before, refused, longest = parser.parse(["It works.", "word " * 1001, "word " * 1000])
    assert isinstance(refused, RecordError)
    assert "1,001 words" in str(refused)
    assert (len(before.tokens), len(longest.tokens)) == (3, 1000)


@pytest.mark.parametrize(
    "unit", ["a", "a.", "a-", "a@", "1,", "1A", "'", ".", '"', "(", " ", "http://", "^_", "e-"]
)
def test_long_runs_are_parsed_or_refused(default, unit):
    (result,) = default.parse([unit * 100_000])
    if not isinstance(result, RecordError):
        assert_well_formed(result)


@settings(max_examples=60, deadline=None)
@given(st.text(max_size=60) | st.text("ab A.'’-@1:\"\ud800", max_size=40), st.booleans())
def test_any_text_gives_trees(parser, text, tokenized):
    (parse,) = parser.parse([text], tokenized=tokenized)
    assert_well_formed(parse)
    kept = "".join(token.form for token in parse.tokens)
    assert list(filter(str.isalnum, kept)) == list(filter(str.isalnum, text))


def test_a_model_is_found_by_its_folder(default):
    assert load_parser(ENGLISH, str(model_folder(ENGLISH))).parse(TEXTS) == default.parse(TEXTS)


def test_unusable_models_are_explained(tmp_path):
    with pytest.raises(UnlgenError, match='did you mean "fast"'):
        load_parser(ENGLISH, "fats")
    (tmp_path / "model.json").write_text("{}")
    with pytest.raises(UnlgenError, match="cannot be loaded"):
        load_parser(ENGLISH, str(tmp_path))
    with pytest.raises(UnlgenError, match='for language "en"'):
        load_parser(find_language("ko"), str(model_folder(ENGLISH)))


def test_a_folder_that_release_0_1_0_exported_parses_as_it_did():
    folder = Path(__file__).parent / "inputs/model-0.1.0"
    words = tokens(load_parser(ENGLISH, str(folder)), "We fished from the bank of the river.")
    assert [word.head for word in words] == [2, 0, 5, 5, 2, 8, 8, 5, 2]
    bank = words[4]
    assert (bank.upos, bank.label, bank.sense, bank.meaning) == ("NOUN", "obl", "bank%1:17:01::", "source")


def test_a_folder_of_a_later_version_is_refused(tmp_path):
    (tmp_path / "model.json").write_text('{"version": 99}')
    with pytest.raises(UnlgenError, match=r"version 99.*upgrade unlgen"):
        load_parser(ENGLISH, str(tmp_path))


def test_importing_loads_no_model_library():
    code = "import sys, unlgen.neural; sys.exit(bool({'numpy', 'onnxruntime'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
