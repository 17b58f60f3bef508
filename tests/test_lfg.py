"""Transfer facts, XLE's f-structures and PARC triples."""

import re

import pytest
from commands import unlgen
from parses import arcs_of, attributes, converter, errors, graph, results

FACTS = """\
SUBJ,paint:2,girl:1
OBJ,paint:2,fence:5
ADJUNCT,paint:2,neatly:6
ADV-TYPE,neatly:6,vpadv
DET,girl:1,the:0
DET,fence:5,the:4
DET-TYPE,the:0,def
NUM,girl:1,sg
NUM,fence:5,pl
PASSIVE,paint:2,-
PERF,paint:2,-_
TENSE,paint:2,past
"""
AS_TERMS = ",\n".join(re.sub(r"(.*?),(.*),(.*)", r"\1(\2, \3)", FACTS).splitlines()) + ".\n"
AS_PASTED = "".join(f"• {line.replace(':', '')}\n" for line in FACTS.splitlines())


@pytest.mark.parametrize("facts", [FACTS, AS_TERMS, AS_PASTED, FACTS.replace("\n", "\n\n")])
def test_each_spelling_of_facts(facts):
    assert set(str(graph(facts)).split("\n")) == {
        "agt(paint.@entry.@past, girl.@def)",
        "obj(paint.@entry.@past, fence.@def.@pl)",
        "man(paint.@entry.@past, neatly)",
    }


def test_entries_keep_the_facts_indices():
    shown = unlgen("convert", "-", "--to", "entries", stdin=FACTS).stdout
    assert "Word entry fence:5, lex item fence" in shown
    assert "_SUBCAT-FRAME:V-SUBJ-OBJ" in shown


def test_comments_give_the_id_and_the_text():
    found = graph(f"# id = p7\n# text = The girl painted the fences neatly.\n{FACTS}")
    assert (found.id, found.text) == ("p7", "The girl painted the fences neatly.")
    assert {node.span for node in found.nodes} == {None}


@pytest.mark.parametrize(
    ("broken", "error"),
    [
        ("OBJ,paint,fence:5", (2, '"paint" needs its index, as in eat:2')),
        ("OBJ(paint:2, fence:5", (3, 'unexpected "ADJUNCT,paint:2,neatly:6"; expected ")"')),
    ],
)
def test_a_broken_fact_is_located(broken, error):
    assert errors(FACTS.replace("OBJ,paint:2,fence:5", broken)) == [error]


def test_an_unknown_function_is_reported():
    assert 'unknown label "SUBJEKT"; did you mean "subj"?' in errors(FACTS.replace("SUBJ", "SUBJEKT"))[0][1]


def xle(*constraints, text="Ida watched owls with telescopes.", choices="", equivalences="", tree=""):
    listed = ",\n".join(constraints)
    return f"fstructure('{text}',\n[],\n[{choices}],\n[{equivalences}],\n[\n{listed}\n],\n[{tree}\n]).\n"


def has(node, name, value, context="1"):
    return f"cf({context},eq(attr(var({node}),'{name}'),{value}))"


def pred(node, word):
    return has(node, "PRED", f"semform('{word}',{node},[],[])")


IDA_WATCHED = (pred(0, "watch"), has(0, "TENSE", "'past'"), has(0, "SUBJ", "var(1)"), pred(1, "Ida"))
PACKED = (
    *(*IDA_WATCHED, has(0, "OBJ", "var(2)"), pred(2, "owl"), has(2, "NUM", "'pl'")),
    *(
        has(2, "ADJUNCT", "var(5)", "A1"),
        has(0, "ADJUNCT", "var(5)", "CV_001"),
        "cf(1,in_set(var(3),var(5)))",
    ),
    *(pred(3, "with"), has(3, "OBJ", "var(4)"), pred(4, "telescope"), has(4, "NUM", "'sg'")),
)
CHOICES = "choice([A1,A2,A3], 1), choice([B1,B2], A3)"


@pytest.mark.parametrize(
    ("selection", "arc", "note"),
    [
        ("", "mod(owl, telescope)", "took the first of 4 readings"),
        (", select(A2, 1)", "ins(watch, telescope)", "took the selected one of 4 readings"),
        (", select(B2, 1)", "ins(watch, telescope)", "took the selected one of 4 readings"),
    ],
)
def test_a_packed_file_gives_one_reading_and_says_how_many_it_has(selection, arc, note):
    packed = xle(*PACKED, choices=CHOICES, equivalences=f"define(CV_001, or(A2,A3)){selection}")
    assert arcs_of(packed) == {"agt(watch, Ida)", "obj(watch, owl)", arc}
    result = unlgen("convert", "-", stdin=packed)
    assert (result.exit_code, result.stderr.partition(":1: ")[2]) == (0, f"{note}\n")


def test_equalities_are_resolved_and_nested_features_flattened():
    found = graph(
        xle(
            has(0, "PRED", "var(7)"),
            "cf(1,eq(var(7),semform('sing',3,[var(1)],[])))",
            has(0, "SUBJ", "var(8)"),
            "cf(1,eq(var(8),var(1)))",
            pred(1, r"O\'Neill"),
            has(0, "TNS-ASP", "var(9)"),
            has(9, "TENSE", "'past'"),
            has(9, "PROG", "'+_'"),
            text=r"O\'Neill was singing.",
        )
    )
    assert attributes(found) == {"sing": {"entry", "past", "progress"}, "O'Neill": set()}


def test_the_c_structure_gives_spans():
    tree = "cf(1,semform_data(0,4,5,12)), cf(1,semform_data(1,2,1,4)), cf(1,subtree(4,'V',-,3))"
    found = graph(xle(*IDA_WATCHED, text="Ida watched.", tree=tree))
    assert {node.headword: node.span for node in found.nodes} == {"Ida": (0, 3), "watch": (4, 11)}


def test_a_structure_that_holds_itself_ends():
    assert arcs_of(xle(*IDA_WATCHED, has(0, "CHECK", "var(6)"), has(6, "CHECK", "var(6)"))) == {
        "agt(watch, Ida)"
    }


@pytest.mark.parametrize(
    ("broken", "message"), [("cf(1,eq(var(1) 'x'))", "unexpected"), ("fact(1)", "expected cf(Context, Fact)")]
)
def test_a_broken_f_structure_costs_only_itself(broken, message):
    whole = xle(*IDA_WATCHED)
    first, (line, found), third = errors(whole + xle(broken) + whole)
    assert (first, line, third) == (None, whole.count("\n") + 6, None)
    assert message in found


def parc(text, *triples):
    return "sentence(\n id(7, x)\nsentence_form({})\nstructure(\n{})\n)\n".format(text, "\n".join(triples))


def test_triples_take_their_order_from_the_text():
    triples = (
        *("conj(coord~0, be~1)", "conj(coord~0, bite~2)", "coord_form(coord~0, but)"),
        *("subj(be~1, goose~9)", "xcomp(be~1, small~4)", "adegree(small~4, positive)", "tense(be~1, pres)"),
        *("subj(bite~2, pro~3)", "pron_form(pro~3, they)", "tense(bite~2, pres)", "num(goose~9, pl)"),
    )
    assert "and([bite], [small])" in arcs_of(parc(r"Geese are small\, but they bite.", *triples))
    assert "and([small], [bite])" in arcs_of(parc(r"They bite\, but geese are small.", *triples))


def test_triples_with_no_text_still_join_names_numbers_and_particles():
    triples = (
        *("subj(give~0, Ida May Berg~5)", "proper(Ida May Berg~5, +)", "prt_form(give~0, up)"),
        *("obj(give~0, acre~1)", "num(acre~1, pl)", "number(acre~1, million~2)", "adjunct(million~2, 2.5~3)"),
        *("number_type(million~2, cardinal)", "number_type(2.5~3, cardinal)", "tense(give~0, past)"),
    )
    assert {node.headword for node in graph(parc("", *triples)).nodes} == {
        "Ida May Berg",
        "give up",
        "acre",
        "2500000",
    }


def test_a_modal_that_heads_becomes_an_attribute():
    triples = "subj(can~0, pro~2)", "xcomp(can~0, swim~1)", "subj(swim~1, pro~2)", "pron_form(pro~2, we)"
    found = graph(parc("We cannot swim.", *triples, "adjunct(can~0, not~3)"))
    assert (found.id, attributes(found)["swim"]) == ("7", {"entry", "ability", "not"})


@pytest.mark.parametrize("broken", ["obj(eat~, fig~2)", "obj(eat~0, ~2)", "obj(eat~0 fig~2)"])
def test_a_broken_triple_is_located(broken):
    whole = parc("We eat.", "subj(eat~0, we~1)")
    first, (line, message), third = errors(whole + parc("We eat figs.", "subj(eat~0, we~1)", broken) + whole)
    assert (first, line, third) == (None, 12, None)
    assert f'cannot read "{broken}' in message


def test_a_sentence_that_cannot_be_read_is_not_dropped_silently():
    [(line, message)] = errors(parc("We\neat.", "subj(eat~0, we~1)"))
    assert (line, message[:16]) == (3, '"sentence_form("')


def test_converting_leaves_the_parse_as_it_was_read():
    [result] = results(parc("Owls hunted.", "subj(hunt~0, owl~1)", "tense(hunt~0, past)"))
    assert result.parse == result.record.decode()
    assert converter().convert(converter().parse(result.parse)) == result.graph
