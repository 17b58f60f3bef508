from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import unlgen
from unlgen.graph.validation import defects
from unlgen.languages import find_language

LEXICONS = {code: find_language(code).load_lexicon() for code in ("en", "ko", "my", "ar")}


def arcs(text, lang="en"):
    graph = unlgen.convert(text, lang)
    words = {node.id: node.headword for node in graph.nodes}
    return {f"{arc.relation}({words.get(arc.source)}, {words.get(arc.target)})" for arc in graph.arcs}


@pytest.mark.parametrize(
    ("lang", "words", "value"),
    [
        ("en", "two and a quarter", "2.25"), ("en", "a million and a half", "1500000"), ("en", "2¾", "2.75"),
        ("en", "half a billion", "500000000"), ("en", "three-quarters of a million", "750000"),
        ("en", "two thirds", "2/3"), ("en", "2-1/4", "2.25"), ("en", "4.2 bn", "4200000000"),
        ("en", "12\u202f500", "12500"), ("en", "–7", "-7"), ("en", "nought point two five", "0.25"),
        ("en", "twenty-third", "23"), ("en", "fifteen hundred", "1500"),
        ("en", "first half", None),
        ("en", "9/11", None), ("en", "450-500", None), ("en", "ten five", None), ("en", "point five", None),
        ("en", "two hundred and three hundred", None), ("en", "one million and two million", None),
        ("ko", "3 억 4500 만", "345000000"), ("ko", "만 천 백 십", "11110"), ("ko", "열 다섯", "15"),
        ("my", "သိန်း ၃၀", "3000000"), ("my", "၂ ဒသမ ၂၅", "2.25"), ("my", "သုံး ရာ ငါး ဆယ်", "350"),
        ("ar", "مئة و خمسة و عشرون", "125"), ("ar", "سبعة عشر ألف", "17000"),
        ("ar", "مليون و نصف", "1500000"),
    ],
)  # fmt: skip
def test_values(lang, words, value):
    assert LEXICONS[lang].number(words) == value


@given(st.integers(1, 999), st.sampled_from(["1/2", "3/4", "5/8", "2/3"]))
def test_a_mixed_fraction_is_exact(whole, part):
    assert Fraction(LEXICONS["en"].number(f"{whole} {part}")) == whole + Fraction(part)


@pytest.mark.parametrize(
    ("lang", "text", "wanted"),
    [
        ("en", "The account shows -€75.", "qua(euro, -75)"),
        ("en", "It fell to minus 12 degrees.", "qua(degree, -12)"),
        ("en", "Buy 3 - 4 lemons.", "fmt(3, 4)"),
        ("en", "It sold for £2.4bn.", "qua(pound, 2400000000)"),
        ("en", "The pool is 25m long.", "qua(meter, 25)"),
        ("en", "They need $2-$3 billion.", "qua(dollar, 2000000000); fmt(2000000000, 3000000000)"),
        ("en", "Rents rose 4%-6%.", "qua(percent, 4); fmt(4, 6)"),
        ("en", "We saw two or three thousand geese.", "or(3000, 2000)"),
        ("en", "The siege (1941–44) failed.", "fmt(1941, 1944)"),
        ("en", "The side won 3-1.", "man(win, 3-1)"),
        ("en", "On June 5 300 people marched.", "qua(people, 300)"),
        ("en", "We left at a quarter to one.", "tim(leave, 12:45)"),
        ("en", "We left at twenty-five past nine.", "tim(leave, 9:25)"),
        ("en", "He died in nineteen forty-two.", "tim(die, 1942)"),
        ("en", "It closed on 25/12/2019.", "mod(day, 25); tim(day, December); tim(December, 2019)"),
        ("en", "It closed on 3/4/2019.", "tim(close, 3/4/2019)"),
        ("en", "She tried a third time.", "mod(time, 3)"),
        ("en", "She has 2 half sisters.", "qua(sister, 2)"),
        ("en", "Profits fell for three quarters.", "qua(quarter, 3)"),
        ("en", "In 2018 millions of birds died.", "tim(die, 2018)"),
        ("en", "It holds two and three-quarters litres.", "qua(litre, 2.75)"),
        ("ko", "그는 2~3만 원을 냈다.", "fmt(20000, 30000)"),
        ("ko", "기온이 영하 7도로 떨어졌다.", "qua(degree, -7)"),
        ("my", "လူ ၃-၄ ယောက် လာတယ်။", "qua(people, 3); fmt(3, 4)"),
        ("ar", "دفع 2-3 ملايين دولار.", "qua(dollar, 2000000); fmt(2000000, 3000000)"),
        ("ar", "اشترى الرجل خمسة وعشرين كتابا.", "qua(book, 25)"),
    ],
)
def test_numbers_in_sentences(lang, text, wanted):
    assert arcs(text, lang) >= set(wanted.split("; "))


PIECES = "- – $ % 5 000 10 1/2 ½ 1990 2020-03-04 a and half third of million m to past minus point twenty at"


@settings(max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " ", " "])), max_size=9))
def test_any_row_of_numerals_gives_a_valid_graph(pieces):
    graph = unlgen.convert("".join(map("".join, pieces)))
    assert not graph.error
    assert not defects(graph)
