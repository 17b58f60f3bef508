"""`unlgen convert`: what goes in, what comes out, and what happens to bad input."""

import codecs
import subprocess
import sys

import conllu as conllu_package
import pytest
from commands import INPUTS, conllu, records, unlgen

from unlgen import __version__

DOGS = conllu("Dogs dog NOUN NNS 2 nsubj", "bark bark VERB VBP 0 root")


def convert(*arguments, stdin=None):
    result = unlgen("convert", *arguments, "--to", "jsonl", stdin=stdin)
    return result, records(result)


def test_a_sentence_becomes_a_unl_document():
    result = unlgen("convert", "-t", "The boy ate the apples hastily.", "--uw", "bare")
    assert result.exit_code == 0
    assert result.stdout == (
        "[S:1]\n{org:en}\nThe boy ate the apples hastily.\n{/org}\n{unl}\n"
        "agt(eat.@entry.@past, boy.@def)\n"
        "obj(eat.@entry.@past, apple.@def.@pl)\n"
        "man(eat.@entry.@past, hastily)\n"
        "{/unl}\n[/S]\n"
    )


def test_version_and_help():
    assert unlgen("--version").stdout == f"unlgen {__version__}\n"
    assert "convert" in unlgen("--help").stdout
    assert "--from" in unlgen("convert", "--help").stdout


def test_a_record_has_spans_senses_and_rules():
    _, [record] = convert("-t", "She switched the lamps off.")
    verb, lamp = (next(n for n in record["nodes"] if n["headword"] == w) for w in ("switch off", "lamp"))
    assert record["text"][slice(*verb["span"])] == "switched"
    assert verb["rules"] == {"past": "past-tense"}
    assert lamp["sense"].startswith("lamp%1:")
    assert lamp["uw"].startswith("lamp(icl>")
    assert all(arc["rule"] for arc in record["arcs"])


def test_every_line_gives_one_record():
    result, found = convert(INPUTS / "blank-lines.txt", "--from", "lines")
    assert result.exit_code == 0
    assert [len(record["nodes"]) for record in found] == [2, 0, 0, 2, 1, 0, 4, 0]
    assert [record["id"] for record in found] == list("12345678")
    assert [arc["relation"] for arc in found[6]["arcs"] if arc["scope"] is None] == ["nxt"]


def test_utf16_reads_like_utf8():
    data = (INPUTS / "notepad-utf16.txt").read_bytes()
    result, found = convert("-", stdin=data)
    assert result.stdout == convert("-", stdin=data.decode("utf-16").encode())[0].stdout
    assert {node["headword"]: node["attributes"] for node in found[0]["nodes"]} == {
        "café": ["def"],
        "open": ["entry", "past", "not"],
    }


def test_a_bad_byte_costs_only_its_line():
    result, found = convert(INPUTS / "one-bad-byte.txt", "--from", "lines")
    assert result.exit_code == 1
    assert [bool(record["error"]) for record in found] == [False, True, False]
    assert "one-bad-byte.txt:2: " in result.stderr
    assert "--encoding" in result.stderr
    assert convert(INPUTS / "one-bad-byte.txt", "--encoding", "cp1252")[0].exit_code == 0


@pytest.mark.parametrize("options", [["--from", "text"], []])
def test_wrapped_prose_is_split_into_sentences(options):
    _, found = convert(INPUTS / "wrapped-prose.txt", *options)
    assert [record["text"] for record in found] == [
        "A Short Report",
        "Dr. Rao met Mrs. Lee in the U.S. on Jan. 5 and paid $3.50 for tea.",
        "She said, “It’s too hot.”",
        "They left.",
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["the cat sat on the mat by the door", "a dog ran to the park with a ball", "we saw it ."],
        ["Click here to open the settings page", "Choose a name for the new project", "Saved."],
        ["It rained all day in the small town.", "We stayed at home and read our books."],
    ],
)
def test_a_corpus_of_lines_is_not_taken_for_prose(lines):
    _, found = convert("-", stdin="\n".join(lines))
    assert [record["text"] for record in found] == lines


def test_ids_are_kept_and_a_line_without_one_fails():
    result, found = convert("-", "--ids", stdin="a7\tDogs bark.\nno tab here\n\nb\t\n")
    assert [record["id"] for record in found] == ["a7", "2", "3", "b"]
    assert [bool(record["error"]) for record in found] == [False, True, False, False]
    assert result.exit_code == 1


def test_tokenized_keeps_the_users_tokens():
    result = unlgen("convert", "-", "--tokenized", "--to", "conllu", stdin="A well-known man ca n't go .\n")
    [sentence] = conllu_package.parse(result.stdout)
    assert [token["form"] for token in sentence] == ["A", "well-known", "man", "ca", "n't", "go", "."]


def test_our_conllu_gives_the_graphs_of_its_text():
    text = "The girls didn't cut the bread with a knife.\n\nIt rained. We left.\n"
    parsed = unlgen("convert", "-", "--to", "conllu", stdin=text).stdout
    again, first = ([x | {"place": None} for x in convert("-", stdin=given)[1]] for given in (parsed, text))
    assert again == first


@pytest.mark.parametrize("name", ["missing-blank-line.conllu", "joined-with-bom.conllu"])
def test_conllu_as_people_save_it(name):
    result, found = convert(INPUTS / name)
    assert result.exit_code == 0
    assert [record["id"] for record in found] == ["a", "b"]


def test_a_cycle_costs_only_its_sentence():
    result, found = convert(INPUTS / "cycle-in-the-middle.conllu")
    assert result.exit_code == 1
    assert [bool(record["error"]) for record in found] == [False, True, False]
    assert "cycle-in-the-middle.conllu:4: " in result.stderr
    assert "1 of 3" in result.stderr


def test_strict_stops_at_the_first_failure():
    result, found = convert(INPUTS / "cycle-in-the-middle.conllu", "--strict")
    assert (result.exit_code, len(found)) == (1, 1)


def test_ranges_and_empty_nodes():
    result = unlgen("convert", INPUTS / "ranges-and-empty-nodes.conllu", "--uw", "bare")
    assert "\nagt(sing.@entry.@present.@not, dog.@pl)\n" in result.stdout


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("Art, birds, cart", [None, [5, 10], [12, 16]]),
        ("art" + " " * 60 + "birds cart", [[0, 3], [63, 68], [69, 73]]),
    ],
)
def test_spans_survive_a_text_that_differs_from_the_words(text, spans):
    rows = "art art NOUN NN 0 root", "birds bird NOUN NNS 1 conj", "cart cart NOUN NN 1 conj"
    _, [record] = convert("-", stdin=f"# text = {text}\n{conllu(*rows)}")
    assert [node["span"] for node in record["nodes"]] == spans


def test_margins_of_wrapped_prose_are_no_part_of_a_sentence():
    _, [record] = convert("-t", "  The dogs  \n  bark.")
    assert record["text"] == "The dogs bark."


def test_two_roots_are_one_record():
    _, [record] = convert(INPUTS / "two-roots.conllu")
    assert {node["headword"] for node in record["nodes"]} == {"dog", "bark", "bird", "sing"}


def test_an_unknown_label_is_reported():
    result, _ = convert("-", stdin=DOGS.replace("nsubj", "nsbuj"))
    assert 'unknown label "nsbuj"; did you mean "nsubj"?' in result.stderr


def test_records_are_numbered_through_several_files(tmp_path):
    (tmp_path / "a.conllu").write_text(DOGS)
    (tmp_path / "b.txt").write_bytes(codecs.BOM_UTF8 + b"Birds sing.\r\n")
    _, found = convert(tmp_path / "a.conllu", tmp_path / "b.txt")
    assert [(record["id"], record["text"]) for record in found] == [("1", "Dogs bark"), ("2", "Birds sing.")]


@pytest.mark.parametrize(
    ("line", "limit"), [("word " * 1001, "1,000 words"), ("x" * 10_000_001, "10 MB")], ids=["words", "size"]
)
def test_a_record_past_a_limit_is_refused_by_name(line, limit):
    _, found = convert("-", stdin=f"{line}\nDogs bark.\n")
    assert limit in found[0]["error"]
    assert found[1]["arcs"]


def test_a_sentence_a_thousand_levels_deep_converts():
    rows = ["say say VERB VBP 0 root", *(f"say say VERB VBP {head} ccomp" for head in range(1, 1000))]
    result, [record] = convert("-", stdin=conllu(*rows))
    assert (result.exit_code, len(record["nodes"]), len(record["scopes"])) == (0, 1000, 998)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "does not exist"),
        (["-t", "Hi.", "--lang", "xx"], 'no language "xx"'),
        (["-t", "Hi.", "--model", "huge"], 'no model "huge"'),
        (["-t", "Hi.", "-"], "not both"),
        (["-", "--encoding", "klingon"], 'unknown encoding "klingon"'),
        (["-", "--encoding", "utf-16"], "not in the given encoding"),
        (["Dogs bark."], "put -t before it"),
        (["-", "--ids", "--from", "conllu"], "--ids"),
    ],
)
def test_an_unusable_call_exits_with_2(arguments, message):
    result = unlgen("convert", *arguments, stdin="Hi.\n")
    assert result.exit_code == 2
    assert message in result.stderr


def test_output_never_overwrites_an_input(tmp_path):
    path = tmp_path / "a.conllu"
    path.write_text(DOGS)
    assert unlgen("convert", path, "-o", path).exit_code == 2
    assert path.read_text() == DOGS


@pytest.mark.parametrize("redirected", ["stdin", "stdout"])
def test_a_redirected_stream_is_protected_too(tmp_path, redirected):
    path = tmp_path / "a.conllu"
    path.write_text(DOGS)
    arguments, mode = (["-o", path], "rb") if redirected == "stdin" else ([path], "ab")
    with path.open(mode) as file:
        command = [sys.executable, "-m", "unlgen", "convert", *arguments]
        done = subprocess.run(command, stderr=subprocess.PIPE, text=True, **{redirected: file})
    assert (done.returncode, path.read_text()) == (2, DOGS)
    assert "one of the inputs" in done.stderr


def test_output_never_overwrites_a_rule_file(tmp_path):
    path, rules = tmp_path / "mine.yaml", "- {id: mine, when: {function: SUBJ}, then: 'cag(head, dependent)'}"
    path.write_text(rules)
    assert unlgen("convert", "-", "--rules", tmp_path, "-o", path, stdin=DOGS).exit_code == 2
    assert path.read_text() == rules


def test_output_replaces_a_link_to_itself(tmp_path):
    path = tmp_path / "loop"
    path.symlink_to(path)
    assert unlgen("convert", "-", "-o", path, stdin=DOGS).exit_code == 0
    assert "[S:1]" in path.read_text()


def test_output_is_replaced_only_by_a_complete_run(tmp_path):
    output = tmp_path / "out.unl"
    output.write_text("earlier work")
    unlgen("convert", INPUTS / "cycle-in-the-middle.conllu", "--strict", "-o", output)
    assert output.read_text() == "earlier work"
    unlgen("convert", "-", "-o", output, stdin=DOGS)
    assert "[S:1]" in output.read_text()


def test_parsed_input_loads_neither_a_model_nor_yaml():
    script = (
        "import sys; from unlgen.cli import main; main(['convert', '-'], standalone_mode=False);"
        "print(sorted({'yaml', 'pydantic', 'numpy', 'networkx', 'lark'} & set(sys.modules)))"
    )
    for _ in range(2):  # The first run may have to fill the cache.
        done = subprocess.run([sys.executable, "-c", script], input=DOGS, capture_output=True, text=True)
    assert done.stdout.endswith("[/S]\n[]\n")
