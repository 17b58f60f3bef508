"""How languages are found, and what their parsers are handed."""

import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from commands import arcs, records, unlgen

from unlgen import Converter, UnlgenError
from unlgen.corpus import provenance
from unlgen.corpus.recipe import Recipe
from unlgen.languages import installed_codes
from unlgen.support import noncommercial

TOY = Path(__file__).parent / "languages" / "toki"
SENTENCES = TOY / "sentences.conllu"
ARCS = {"agt(eat, person)", "obj(eat, fruit)", "plc(eat, house)", "mod(person, big)"}


def toy_arcs(converter):
    [graph] = converter.convert_file(SENTENCES)
    return arcs(graph)


@pytest.mark.parametrize("folder", [TOY, str(TOY)])
def test_a_folder_is_a_language(folder):
    converter = Converter(folder)
    assert converter.lang == "tok"
    assert toy_arcs(converter) == toy_arcs(pickle.loads(pickle.dumps(converter))) == ARCS


def test_a_worker_needs_no_access_to_the_folder(tmp_path):
    converter = Converter(shutil.copytree(TOY, tmp_path / "Toki Pona"))
    recipe, made_by = pickle.dumps(Recipe.of(converter)), provenance.describe(converter)
    shutil.rmtree(tmp_path / "Toki Pona")
    assert toy_arcs(pickle.loads(recipe).build(made_by)) == ARCS


def test_a_folder_converts_on_several_cores(tmp_path):
    (corpus := tmp_path / "corpus.conllu").write_text(SENTENCES.read_text() * 1500)
    graphs = records(unlgen("convert", corpus, "--lang", TOY, "--jobs", 2, "--to", "jsonl"))
    assert len(graphs) == 1500
    assert {(graph["lang"], len(graph["arcs"])) for graph in graphs} == {("tok", len(ARCS))}


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (["explain", SENTENCES], "rules.yaml"),
        (["find", "lon", SENTENCES], "lon tomo"),
        (["draw", SENTENCES], "house"),
        (["diff", SENTENCES, "--rules", TOY / "words.yaml"], "0 of 1"),
        (["lookup", "kili"], "fruit"),
        (["rules", "check"], "no faults"),
        (["rules", "list", "lon"], "names a place"),
        (["rules", "coverage", SENTENCES], "4 arcs"),
        (["rules", "schema"], "plc"),
    ],
)
def test_every_command_takes_a_folder(command, shown):
    result = unlgen(*command, "--lang", TOY)
    assert result.exit_code == 0, result.output
    assert shown in result.stdout


@pytest.mark.parametrize(("setting", "options"), [("Toki", []), ("tok", ["--lang", TOY])])
def test_a_suite_names_a_folder(tmp_path, setting, options):
    shutil.copytree(TOY, tmp_path / "Toki")
    parse = [f"| {line}" for line in SENTENCES.read_text().strip().splitlines()[1:]]
    (tmp_path / "toy.cases").write_text("\n".join([f"lang: {setting}", "> jan suli li moku", *parse, *ARCS]))
    assert unlgen("test", tmp_path / "toy.cases", *options).stdout == "1 passed\n"


def test_plain_text_is_told_how_to_be_parsed():
    result = unlgen("convert", "--lang", TOY, "-t", "jan li moku")
    assert result.exit_code == 2
    assert "no parser for Toki Pona text" in result.stderr


def test_an_entry_point_provides_a_language(tmp_path, monkeypatch):
    (tmp_path / "toki_plug_in.py").write_text(
        "from unlgen.languages import Language\n"
        "class Toki(Language):\n"
        "    def transliterate(self, word): return 'Sonja'\n"
        f"LANGUAGE = Toki.from_folder({str(TOY)!r})\n"
    )
    (info := tmp_path / "toki-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: toki\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[unlgen.languages]\ntok = toki_plug_in:LANGUAGE\nxx = toki_plug_in:Toki\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert "tok" in installed_codes()
    converter = pickle.loads(pickle.dumps(Converter("TOK")))
    assert toy_arcs(converter) == ARCS
    assert converter.rules.lexicon.choose("Соня", "PROPN").headword == "Sonja"
    with pytest.raises(UnlgenError, match='must be a Language whose code is "xx"'):
        Converter("xx")


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        (None, "has no language.toml"),
        ("code: tok", "cannot be read"),
        ('name = "Toki Pona"', "needs a code"),
        ('code = "en"', "change it with --rules"),
        ('code = "tok"\nparser = "x"', 'unknown setting "parser"'),
    ],
)
def test_a_bad_folder_is_refused(tmp_path, manifest, message):
    if manifest:
        (tmp_path / "language.toml").write_text(manifest)
    with pytest.raises(UnlgenError, match=message):
        Converter(tmp_path)


def test_a_folder_named_like_a_built_in_language_is_not_ignored(tmp_path, monkeypatch):
    shutil.copytree(TOY, tmp_path / "ko")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UnlgenError, match=r"write \./ko"):
        Converter("ko")
    assert Converter("./ko").lang == "tok"


@pytest.mark.parametrize("lang", [*installed_codes(), TOY])
def test_an_unknown_model_is_refused_at_once(lang):
    with pytest.raises(UnlgenError, match=r'has no model "defualt" \(use default.*did you mean "default"'):
        Converter(lang, model="defualt")


@pytest.mark.parametrize(
    ("lang", "overlay", "text", "arc"),
    [
        ("ko", "classes: {classifier: [포기]}", "배추 세 포기를 샀다", "qua(cabbage, 3)"),
        ("my", "english: {NOUN: {ကွမ်တမ်ဘစ်: qubit}}", "သူ ကွမ်တမ်ဘစ်ကို ဝယ်တယ်။", "obj(buy, qubit)"),
        ("ar", "english: {NOUN: {كيوبت: qubit}}", "اشترى الرجل الكيوبتات", "obj(buy, qubit)"),
        ("ar", "english: {NOUN: {بت كمي: qubit}}", "اشترى الرجل بت كمي", "obj(buy, qubit)"),
    ],
)
def test_the_parser_knows_the_users_words(tmp_path, lang, overlay, text, arc):
    try:
        noncommercial.require(lang, "pycrfsuite", *{"ko": ["kiwipiepy"], "my": ["icu"]}.get(lang, []))
    except UnlgenError:
        pytest.skip(f'needs the extra "{lang}"')
    (tmp_path / "words.yaml").write_text(overlay, encoding="utf-8")
    assert arc in arcs(Converter(lang, rules=tmp_path).convert(text))
    assert arc not in arcs(Converter(lang).convert(text))


def test_importing_writes_no_cache(tmp_path):
    code = """
import importlib, pkgutil, unlgen
for module in pkgutil.walk_packages(unlgen.__path__, "unlgen."):
    try:
        module.name.endswith("__main__") or importlib.import_module(module.name)
    except ModuleNotFoundError:
        pass  # It needs an extra.
"""
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"UNLGEN_CACHE": str(tmp_path)}, check=True)
    assert not list(tmp_path.iterdir())
