"""An input's format and language are recognised, or the message says what to give."""

import io
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from commands import arcs, conllu, records, unlgen
from parses import converter

from unlgen import Converter, RecordError, UnlgenError, dumps, read, readers
from unlgen.pipeline.foreign import check_script, other_language

SAMPLES = Path(__file__).parent.parent / "samples" / "formats"
PROSE = (
    "The committee met on Tuesday to discuss the budget for the coming year. Several members objected to the "
    "proposed cuts, and the chair agreed to put off the vote until more figures were available."
)
SENTENCES = [f"The ferry number {n} left the harbour{' early' * (n % 7)}." for n in range(200)]
DOGS = conllu("Dogs dog NOUN NNS 2 nsubj", "bark bark VERB VBP 0 root")
SPANISH = (
    "El tren de la mañana salió con retraso porque había nieve en las vías.\n"
    "Los viajeros esperaron en el andén, pero nadie les dijo por qué.\n"
    "Una mujer preguntó al jefe de la estación cuando llegaría su tren, y este se fue sin responder.\n"
)


def texts(text, format=None):
    return [record.decode() for record in converter().records([io.StringIO(text)], format)]


def origin(text, name="<input>"):
    file = io.StringIO(text)
    file.name = name
    return next(readers.records(file)).origin


@pytest.mark.parametrize(
    "stray",
    [
        "nsubj(left-2, He-1)",
        "1 in every five of the 20 boats was late",
        "(S (NP (PRP He)) (VP (VBD left)))",
        "agt(eat.@entry, boy)",
        '{"nodes": [], "arcs": []}',
        "(ncsubj left He _)",
        "fstructure('He left.',",
        "<p>He left.</p>",
        "# A heading",
        "00:00:01,000 --> 00:00:02,000",
    ],
)
def test_one_line_does_not_decide_the_format(stray):
    lines = [*SENTENCES[:100], stray, *SENTENCES[100:]]
    assert texts("\n".join(lines)) == lines


def test_a_sentence_with_numbers_is_no_word_line():
    assert origin("1 in every five of the 20 boats was late") == "lines"


@pytest.mark.parametrize("sentences", [5, 20])
def test_a_mixture_of_sentences_and_parses_is_refused(sentences):
    parses = "nsubj(left-2, He-1)\nroot(ROOT-0, left-2)\n\n" * (sentences - 4)
    with pytest.raises(UnlgenError, match=r"only part of this looks like stanford; give --from"):
        texts("\n".join([*SENTENCES[:sentences], parses]))


def test_the_suffix_comes_first_unless_a_notation_fills_the_file():
    assert origin("Dogs bark.", "notes.MD") == "markdown"
    assert origin(DOGS, "notes.md") == "markdown"
    assert origin("Dogs bark.", "parsed.conllu") == "conllu"
    assert origin(DOGS, "parsed.tsv") == origin(DOGS, "parsed.txt") == "conllu"


def test_an_error_names_the_format_that_was_assumed():
    broken = DOGS + "1\tCats\n"
    assert "(read as conllu; if that is wrong, give --from)" in unlgen("convert", "-", stdin=broken).stderr
    assert "read as" not in unlgen("convert", "-", "--from", "conllu", stdin=broken).stderr


@pytest.mark.parametrize(("format", "name"), [("turtle", "Turtle"), ("graphml", "GraphML"), ("dot", "DOT")])
@pytest.mark.parametrize("stamp", ["--provenance", "--no-provenance"])
def test_our_own_exports_are_not_read_as_prose(format, name, stamp):
    written = unlgen("convert", SAMPLES / "ud.conllu", "--to", format, stamp).stdout
    result = unlgen("convert", "-", stdin=written)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"this looks like {name}, which is not read" in result.stderr
    assert "--from" in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\tDogs\tdog\tNNS\tO\t2\tnsubj\n2\tbark\tbark\tVBP\tO\t0\tROOT\n", "CoNLL in other than"),
        ("Dogs NNS B-NP\nbark VBP B-VP\n. . O\n", "CoNLL in other than"),
        ("likes(mary, wine).\nlikes(john, X) :- likes(mary, X).\n", "Prolog"),
        ('<?xml version="1.0"?>\n<book><p>Hi.</p></book>', "XML"),
        ("parent(tom,bob).\nparent(bob,ann).\n", "Prolog"),
        ("parent(tom, bob).", "Prolog"),
        ("SUBJ(var(0),var(1)),\nPRED(var(0),eat)\n", "Prolog"),
        ('msgid "Hello"\nmsgstr "Hallo"\n', "gettext"),
        ("%PDF-1.7\n", "a PDF file"),
        ("PK\3\4\x14\0", "an Office file"),
        (unlgen("convert", SAMPLES / "ud.conllu", "--to", "srs").stdout, "a stage"),
        (unlgen("convert", SAMPLES / "ud.conllu", "--to", "entries").stdout, "a stage"),
    ],
    ids=lambda value: value[:12],
)
def test_other_formats_are_not_read_as_prose(text, message):
    with pytest.raises(UnlgenError, match=message):
        texts(text)


def test_conllu_plus_is_read_by_its_header():
    header = "# global.columns = ID FORM UPOS DEPREL HEAD PARSEME:MWE\n"
    rows = "1\tDogs\tNOUN\tnsubj\t2\t*\n2\tbarked\tVERB\troot\t0\t*\n\n1\tOops\n"
    good, bad = converter().convert_file(io.StringIO(header + rows))
    assert arcs(good) == {"agt(bark, dog)"}
    assert bad.error == "a word line has 6 columns separated by tabs; this has 2"
    with pytest.raises(UnlgenError, match="needs the column HEAD"):
        texts("# global.columns = ID FORM DEPREL\n1\tDogs\troot\n")


def test_stanford_words_may_carry_their_tags():
    [parse] = read(
        io.StringIO("nsubj(eats/VBZ-2, She/PRP-1)\nroot(ROOT-0, eats/VBZ-2)\ndobj(eats/VBZ-2, 1\\/2/CD-3)")
    )
    assert [(x.form, x.xpos) for x in parse.tokens] == [("She", "PRP"), ("eats", "VBZ"), ("1/2", "CD")]
    [parse] = read(io.StringIO("nsubj(works-2, TCP/IP-1)"))
    assert parse.text == "TCP/IP works"


@pytest.mark.parametrize("parse", ["(ROOT (S (NP (PRP He)) (VP (VBD left))))", "nsubj(left-2, He-1)"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_skipped_sentence_keeps_its_place(parse, gap):
    skipped = "SENTENCE_SKIPPED_OR_UNPARSABLE"
    graphs = converter().convert_file(
        io.StringIO(gap.join([skipped, parse, skipped, skipped, parse, skipped]))
    )
    assert ["no parse" in (x.error or "") for x in graphs] == [True, False, True, True, False, True]


@pytest.mark.parametrize("ending", ["", "."])
@pytest.mark.parametrize("lower", [("eBay", "iPhone"), ("markets", "phone")])
def test_headlines_stay_apart(ending, lower):
    lines = [
        "Government announces new tax plan for firms",
        f"{lower[0]} shares fall after weak holiday quarter",
        "Scientists discover water on distant planet",
        f"{lower[1]} sales beat forecasts in China again",
        f"Storm closes schools across the north{ending}",
    ]
    assert texts("\n".join(lines)) == lines


@pytest.mark.parametrize("width", [40, 50, 72, 80, 120])
@pytest.mark.parametrize(
    "above", ["", "https://example.org/" + "a" * 150, "See https://example.org/" + "a" * 150]
)
def test_wrapped_prose_is_not_cut_at_line_ends(width, above):
    assert " ".join(texts(f"{above}\n\n{textwrap.fill(PROSE, width)}")[bool(above) :]) == PROSE
    assert len(texts(f"{above}\n{textwrap.fill(PROSE, width)}")) == 2 + bool(above)


def test_doubt_about_line_ends_gets_a_message():
    result = unlgen(
        "convert", "-", stdin="We Thank You All For The Fine Work That You Have Done On\nOur Roof"
    )
    assert "--from text" in result.stderr


def test_carriage_returns_end_lines_only_where_most_do():
    assert texts("Dogs bark.\rCats purr.\rFish swim.\n") == ["Dogs bark.", "Cats purr.", "Fish swim."]
    assert len(texts("Dogs\rbark.\nCats purr.\n", "lines")) == 2


@pytest.mark.parametrize(
    "heading",
    [
        "Introduction\n",
        "2. Methods and results\n",
        "THE LONG REPORT OF THE COMMITTEE ON THE BUDGET\n",
        "Notes\n=====\n",
    ],
)
@pytest.mark.parametrize("before", ["", "We met.\n"])
def test_a_heading_is_not_glued_to_its_paragraph(heading, before):
    found = texts(before + heading + textwrap.fill(PROSE, 55), "text")
    assert found[bool(before)] == heading.partition("\n")[0]
    assert texts("Results\nWe won.", "text") == ["Results", "We won."]


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("govern-\n  ment", "government"),
        ("govern\u00ad\nment", "government"),
        ("Govern-\nments", "Governments"),
        ("state-\nowned firm", "state-owned firm"),
        ("anti-\nAmerican mood", "anti-American mood"),
        ("pre-\nand post-war law", "pre- and post-war law"),
        ("plan -\nor law", "plan - or law"),
    ],
)
def test_a_word_broken_at_a_line_end(broken, mended):
    assert texts(f"We saw the {broken} fall.", "text") == [f"We saw the {mended} fall."]


@pytest.mark.parametrize(
    ("text", "lang", "likely"),
    [
        ("개가 짖는다.", "en", "ko"),
        ("ذهب الولد إلى المدرسة.", "en", "ar"),
        ("او به خانه رفت و این کتاب را خواند.", "en", "fa"),
        ("ခွေးဟောင်သည်။", "ko", "my"),
        ("Собака лает.", "en", "ru"),
        ("犬がほえています。", "ko", "ja"),
        ("The dog barks at night.", "ko", "en"),
        ("Dogs bark.", "ko-kr", "en"),
    ],
)
def test_another_script_is_refused_with_the_likely_language(text, lang, likely):
    with pytest.raises(RecordError, match=f"try --lang {likely}$"):
        check_script(text, lang)


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("She said 안녕 to me.", "en"),
        ("α + β = γ ¯\\_(ツ)_/¯", "en"),
        ("Microsoft Office Word를 샀다.", "ko"),
        ("BBC News www.example.org", "ar"),
        ("大韓民國 憲法", "ko"),
        ("Собака лает.", "xyz"),
        ("kutta bhonkta hai", "hi-latn"),
    ],
)
def test_names_symbols_and_unlisted_languages_are_not_refused(text, lang):
    assert check_script(text, lang) is None


def test_a_foreign_record_fails_alone_and_is_not_written_into_a_suite(tmp_path):
    result = unlgen("convert", "-", "--to", "jsonl", stdin="Dogs bark.\n개가 짖는다.\n")
    assert (result.exit_code, [bool(x["error"]) for x in records(result)]) == (1, [False, True])
    with pytest.raises(RecordError, match="--lang ko"):
        converter().convert("개가 짖는다.")
    suite = tmp_path / "a.cases"
    suite.write_text(case := "> 개가 짖는다.\nagt(bark, dog)\n", encoding="utf-8")
    assert unlgen("test", suite, "--update").exit_code == 1
    assert suite.read_text(encoding="utf-8") == case


def test_a_whole_input_in_another_language_is_refused():
    result = unlgen("convert", "-", stdin=SPANISH)
    assert (result.exit_code, result.stdout) == (2, "")
    assert 'this reads as Spanish, but the language is "en"; try --lang es' in result.stderr
    assert other_language(SPANISH + PROSE * 2, "en") is other_language("Hasta la vista.", "en") is None


@pytest.mark.parametrize(
    ("words", "is_refused"),
    [
        ("El DET 2, gato NOUN 3, bebe VERB 0, la DET 5, leche NOUN 3", True),
        ("Visit VERB 0, Casa PROPN 1, de ADP 5, la DET 5, Luz PROPN 2", False),
        ("Jump VERB 0, over ADP 3, walls NOUN 1, under ADP 5, fire NOUN 1", False),
    ],
)
def test_a_few_tags_tell_that_a_tree_is_not_english(words, is_refused):
    rows = enumerate(map(str.split, words.split(", ")), 1)
    tree = "".join(f"{n}\t{x}\t{x}\t{tag}\t_\t_\t{head}\tdep\t_\t_\n" for n, (x, tag, head) in rows)
    result = unlgen("convert", "-", stdin=tree)
    assert (result.exit_code, "reads as Spanish" in result.stderr) == (2 * is_refused, is_refused)


def test_a_language_in_a_folder_is_checked_by_its_code(tmp_path):
    (tmp_path / "language.toml").write_text('code = "es"')
    spanish = Converter(tmp_path)
    korean, english = conllu("개가 개 NOUN _ 0 root"), f"# text = {PROSE} It was what they had.\n{DOGS}"
    assert "--lang ko" in next(spanish.convert_file(io.StringIO(korean))).error
    with pytest.raises(UnlgenError, match="reads as English"):
        dumps(spanish.convert_file(io.StringIO(english)))


@pytest.mark.parametrize("name", ["captions.sbv", "messages.properties", "Localizable.strings", "letter.eml"])
def test_a_format_that_looks_like_lines_is_refused_by_its_suffix(tmp_path, name):
    (tmp_path / name).write_text("greeting=Dogs bark.\n")
    result = unlgen("convert", tmp_path / name)
    assert (result.exit_code, "which is not read" in result.stderr) == (2, True)


@pytest.mark.parametrize(("name", "expected"), [("a.txt", []), ("a.conllu", ["conllu"])])
def test_a_plain_case_loads_no_other_reader(name, expected):
    head = "1\tHi\thi\tINTJ\tUH\t_\t0\troot\t_\t_\n" if expected else "Hi, how are you?\n"
    program = (
        "import sys; from unlgen.readers.recognition import recognise; recognise(*sys.argv[1:]); "
        "print(*(x for x in ('conllu', 'penn', 'unl') if f'unlgen.readers.{x}' in sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, head, name], text=True).split() == expected
