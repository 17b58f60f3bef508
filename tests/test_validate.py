import pytest
from click.testing import CliRunner
from graphs import CLAIM, read

from unlgen import dumps
from unlgen.cli import main


def validate(text, *options):
    return CliRunner().invoke(main, ["validate", "-", *options], input=text)


@pytest.mark.parametrize("format", ["unl", "jsonl"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_well_formed_graphs_pass_however_the_file_was_saved(format, encoding):
    text = dumps([read(CLAIM)] * 2, format).replace("\n", "\r\n\r\n").rstrip()
    result = validate(text.encode(encoding))
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "2 records, none with defects\n")


def test_each_defect_is_reported_with_its_line(tmp_path):
    path = tmp_path / "gold.unl"
    path.write_text("{unl}\nagt(eat.@entry boy)\n{/unl}\n{unl}\nagnt(eat, boy)\n{/unl}\n" + CLAIM, "utf-8")
    result = CliRunner().invoke(main, ["validate", str(path)])
    assert result.stdout.splitlines() == [
        f'{path}:2: unexpected "boy)"; expected ")" or "," (read as unl; if that is wrong, give --from)',
        f'{path}:4: unknown relation "agnt"; did you mean "agt"?',
        f"{path}:4: the top level has no @entry",
    ]
    assert (result.exit_code, result.stderr) == (1, "3 records, 2 with defects\n")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("Just a sentence.\n", [], "not UNL"),
        ("[D]\n; empty\n[/D]\n", ["--from", "unl"], "no UNL record"),
        ("", [], "no UNL record"),
    ],
)
def test_a_file_without_graphs_does_not_pass(text, options, message):
    result = validate(text, *options)
    assert result.exit_code == 2
    assert message in result.stderr
