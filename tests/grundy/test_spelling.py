"""What users type, and rules put into words."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.core.errors import InputError
from solvers.grundy import parse_deck, parse_rule, parse_size, parse_sizes


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("0.77", [".77", "0,77", " 0.7700 ", "0·77", "Kayles", "кегли", "'0.77'"]),
        ("0.137", ["dawson", "Dawson’s chess"]),
        ("0.07", ["dawson-kayles", "Кегли Доусона"]),
        ("4.0", ["4.", "4.00"]),
        ("{2,4,7}", ["2,4,7", "7 4 2 2", "{2, 4, 7}", "S(2;4;7)", "sub:2,4,7", "[2,4,7]"]),
        ("{1,2,3}", ["1-3", "1..3", "1 – 3", "{1…3}"]),
        ("{7}", ["sub:7", "7,"]),
        ("nim", ["Nim", "ним"]),
        ("grundy", ["Grundy's game", "Игра Гранди"]),
    ],
)
def test_spellings_of_a_game(code, spellings):
    assert {parse_rule(text).code for text in [code, *spellings]} == {code}


def test_sizes_and_decks():
    for text in ("10^18", "10 ** 18", "1e18", "10¹⁸", "1 000 000 000 000 000 000", "1\u202f000" + ",000" * 5):
        assert parse_size(text) == 10**18
    assert [parse_size(text) for text in ("0", "10^18 - 1", "3*10^5", "2^10+1")] == [0, 10**18 - 1, 300_000, 1025]
    assert parse_sizes("3, 5;7  10^18") == (3, 5, 7, 10**18)
    assert parse_deck("1 1 5, 1–2 х 3") == ((1, 5), (2, 3), (5, 1))


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_rule, "", "expected an octal code"),
        (parse_rule, "chess", "expected an octal code"),
        (parse_rule, "0.333...", "expected an octal code"),
        (parse_rule, "77", "ambiguous"),
        (parse_rule, "0.78", "not 8"),
        (parse_rule, "1.7", "0 or 4"),
        (parse_rule, "0." + "7" * 33, "at most 32 digits"),
        (parse_rule, "{}", "empty"),
        (parse_rule, "{0,1}", "at least 1"),
        (parse_rule, "2,-4", "“-4” is not a positive"),
        (parse_rule, "1 -4", "“-4” is not a positive"),
        (parse_rule, "{1.5}", "“1.5” is not a positive"),
        (parse_rule, "5-2", "backwards"),
        (parse_rule, "1-101", "at most 100 numbers"),
        (parse_rule, "1-99999999999", "at most 10,000"),
        (parse_rule, "9" * 5000, "longer than"),
        (parse_size, " ", "missing"),
        (parse_size, "-3", "not a number"),
        (parse_size, "2,5", "not a number"),
        (parse_size, "1-2", "fewer than 0"),
        (parse_size, "10^18+1", "at most 10¹⁸"),
        (parse_size, "9^999999999999", "at most 10¹⁸"),
        (parse_sizes, "1 000 000", "part of a number"),
        (parse_sizes, "1 " * 13, "at most 12"),
        (parse_deck, "", "empty"),
        (parse_deck, "1-6x0", "not a card"),
        (parse_deck, "0-6", "at least 1"),
        (parse_deck, "1-14", "at most 13"),
        (parse_deck, "1x21", "at most 20"),
    ],
)
def test_bad_input_names_its_cause(parse, text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.text("0147 9.,;-+{}()^*xes:²٣", max_size=9))
def test_any_text_is_read_or_refused(text):
    for parse in (parse_size, parse_sizes, parse_deck):
        with suppress(InputError):
            parse(text)
    with suppress(InputError):
        rule = parse_rule(text)
        assert parse_rule(rule.code) == rule


def test_rules_in_words():
    assert [line.to("ru") for line in parse_rule("0.137").words()] == [
        "взять 1 камень, если это вся куча",
        "взять 2 камня из одной кучи",
        "взять 3 камня и при желании разделить остаток на две кучи",
    ]
    assert [str(line) for line in parse_rule("2,4,7").words()] == ["take 2, 4 or 7 stones from one heap"]
    assert len({str(line) for digit in range(8) for line in parse_rule(f"0.{digit}").words()}) == 8


def test_heaps_and_decks_may_stand_in_brackets():
    assert {parse_sizes(text) for text in ("(3, 5, 7)", "[3; 5; 7]", " { 3 5 7 } ")} == {(3, 5, 7)}
    assert parse_deck("{1, 1, 2}") == ((1, 2), (2, 1))
