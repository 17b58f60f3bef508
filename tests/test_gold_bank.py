import pytest

import unlgen
from benchmarks import gold_labels
from unlgen.query.patterns import ArcPattern, words_of

SENTENCE = "The clerk did not sign it."
POINTER = f"> law deeds.txt:2:4-30 {gold_labels.checksum(SENTENCE)}\n"
GRAPH = "[S:1]\n{unl}\nagt(sign.@entry.@past.@not, clerk)\nobj(sign.@entry.@past.@not, it)\n{/unl}\n[/S]\n"


@pytest.fixture
def judge(tmp_path):
    (tmp_path / "graph.unl").write_text(GRAPH)
    [graph] = unlgen.read(tmp_path / "graph.unl")
    return lambda *lines: gold_labels.parse(POINTER + "\n".join(lines)).judge(graph)


def test_any_form_of_a_part_is_right(judge):
    verdict = judge("agt(sign, clerk); man(sign, it) / agt(sign, clerk); obj(sign, it)", "sign @not")
    assert verdict == ([], 2, 2, 2, 2)


def test_a_wrong_relation_costs_precision_and_recall(judge):
    verdict = judge("agt(sign, clerk)", "gol(sign, it) / ben(sign, it)", "?tim(sign, now)", "sign @not")
    assert len(verdict.faults) == 1
    assert verdict[1:] == (2, 1, 2, 1)


def test_a_negation_that_the_label_lacks_is_a_fault(judge):
    assert judge("agt(sign, clerk)", "obj(sign, it)").faults


def test_a_sentence_is_read_only_from_the_text_that_was_labelled(tmp_path):
    label = gold_labels.parse(POINTER + "agt(sign, clerk)")
    for folder, line in {"same": f"No. {SENTENCE} Why?", "moved": SENTENCE}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "deeds.txt").write_text(f"Deeds\n{line}\n")
    assert label.sentence(tmp_path / "same") == SENTENCE
    with pytest.raises(SystemExit, match=r"deeds\.txt:2"):
        label.sentence(tmp_path / "moved")


def is_connected(label):
    patterns = [each.pattern for forms in label.parts for each in forms[0] if each.need == "required"]
    links = [arc.source.names | arc.target.names for arc in patterns if isinstance(arc, ArcPattern)]
    reached = links[0]
    for _ in links:
        reached = reached.union(*(link for link in links if link & reached))
    return all(word.names & reached for pattern in patterns for word in words_of(pattern))


@pytest.mark.parametrize(("split", "size"), [("dev", 300), ("test", 200)])
def test_every_label_is_a_connected_graph(split, size):
    # Only a count is compared, so that a failure shows nothing of the test part.
    connected = sum(map(is_connected, gold_labels.read(split)))
    assert connected == size
