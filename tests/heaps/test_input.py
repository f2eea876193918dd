"""Bad input gets a message with the place and the cause; untidy input just works."""

import pytest

from solvers import InputError, dump_task, parse_task, solve
from solvers.core.links import pack, unpack
from solvers.heaps.presets import EXAMPLE

FILE = """start = "5, S"
where = "1 <= S <= 53"
moves = ["+1", "*2"]
end = "sum >= 59"

[questions.19]
when = "can_win(second, 1)"
answer = "min"

[questions.20]
when = "W2"
answer = "2 smallest"

[questions.21]
when = "L2"
answer = "min"
"""
ANSWERS = {"19": [14], "20": [24, 26], "21": [23]}


def test_format_1_files_and_links_keep_opening():
    assert parse_task(FILE) == EXAMPLE and dump_task(EXAMPLE) == FILE
    link = (
        "1.eNpljLsKwzAMRXd_hdDURyi1S4ZA0y_olqFDCMUkghpihVpO8_u1p_SxXNDVOVeiDRFqwLKABtXyoED51HCuoclRnlD56UWS6h"
        "b3GgvAncFOEQ-ZlNnDJWEVKtU-Z5LoJpaDrrq8xhnpLd8XxxuhfuKhAL1FZVkWCvnrHX-r5riqN_OJGhBvxzGBP4Zejav5G38DVUxBXA"
    )
    assert unpack(link) == FILE


@pytest.mark.parametrize(
    ("typed", "instead", "said"),
    [
        ("moves =", "mvoes =", ["“mvoes”", "Did you mean “moves”"]),
        ('answer = "2', 'anwser = "2', ["Question 20", "Did you mean “answer”"]),
        ("2 smallest", "2 smalest", ["Question 20", "(answer)", "Did you mean “2 smallest”"]),
        ("sum >= 59", "summ >= 59", ["(end)", "character 1", "Did you mean “sum”"]),
        ("sum >= 59", "sum = 59", ["character 5", "write “==”"]),
        ("sum >= 59", "sum / 2 >= 59", ["write “//”"]),
        ("sum >= 59", "2a >= 59", ["“2*a”"]),
        ("sum >= 59", "sum >= 5.5", ["whole number"]),
        ("sum >= 59", "sum >=", ["not finished"]),
        ("sum >= 59", "59", ["a condition is needed"]),
        ("sum >= 59", "c >= 59", ["no heap “c”"]),
        ("sum >= 59", "W2", ["only in a question"]),
        ("sum >= 59", "sum // (a - 5) > 9", ["(end)", "division by zero", "sum // (a - 5)"]),
        ("sum >= 59", "sum >= 9**9**9", ["600 digits"]),
        ("sum >= 59", "prime(sum * 10**20)", ["(end)", "19 digits"]),
        ("sum >= 59", "sum >= 2**(b - 9)", ["negative power"]),
        ("sum >= 59", "__import__('os').system('x')", ["unknown name “__import__”"]),
        ("sum >= 59", "a.real > 1", ["“.” does not belong"]),
        ("sum >= 59", "(" * 400 + "a" + ")" * 400 + " > 1", ["nested too deeply"]),
        ("sum >= 59", "-" * 900 + "a > 1", ["nested too deeply"]),
        ("sum >= 59", "a" + "+1" * 400 + " > 1", ["nested too deeply"]),
        ("sum >= 59", "a" + " + 1" * 400, ["longer than 1000"]),
        ('"*2"', '"/2"', ["Move 2", "“/2 down”, “/2 up” or “/2 exact”"]),
        ('"*2"', '"/0 up"', ["Move 2", "division by zero"]),
        ('"*2"', '"x = 60 % (x - 7)"', ["Move 2", "division by zero"]),
        ('"*2"', '"x2"', ["write “*2”"]),
        ('"*2"', '"*2+1"', ["as a formula"]),
        ('"*2"', '"+1 onec"', ["Did you mean “once”"]),
        ('"*2"', '"x = x + k for k in 1..10**9"', ["at most 100,000 moves"]),
        ('["+1", "*2"]', "[]", ["no moves"]),
        ('["+1", "*2"]', '"+1"', ["(moves)", "a list"]),
        ('["+1", "*2"]', '["+1" "*2"]', ["line 3", "comma"]),
        ('["+1", "*2"]', "[" * 5000, ["nested too deeply"]),
        ("1 <= S <= 53", "53 <= S <= 1", ["(where)", "empty"]),
        ("1 <= S <= 53", "60 <= S <= 70", ["(where)", "already ended"]),
        ("1 <= S <= 53", "1 <= S <= 10**9", ["1,000,000,000 starts", "2,000,000"]),
        ("1 <= S <= 53", "1 <= K <= 53", ["(where)", "unknown K"]),
        ('"5, S"', '"1, 2, 3, 4, S"', ["1 to 4 heaps"]),
        ('"5, S"', '"K, S"', ["Question 19", "several unknowns"]),
        ('"5, S"', "5, S", ["line 1", "in quotes"]),
        ('"5, S"', "“5, S”", ["line 1", "straight quotes"]),
        ('"W2"', '"П2"', ["Question 20", "Did you mean “W2”"]),
        ('"W2"', '"W0"', ["1 to 1000"]),
        ('"2 smallest"', '"winner"', ["without unknowns"]),
        ('when = "L2"', 'end = "a > 1"', ["Question 21", "above the first question"]),
        ("[questions.21]", "[questions.20]", ["line 14", "twice"]),
        ("end =", 'no_repeat = "oponent"\nend =', ["Did you mean “opponent”"]),
        ("end =", "move_limit = 0\nend =", ["(move_limit)", "1 to 1000"]),
        ("end =", 'players = ["A", "A"]\nend =', ["two different names"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input(typed, instead, said):
    with pytest.raises(InputError) as caught:
        solve(parse_task(FILE.replace(typed, instead)))
    assert all(part in str(caught.value) for part in said), caught.value
    assert caught.value.text.to("ru") != str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("players", [("Маша", "Юра"), ("Петя", "Ваня"), ("Ян", "Ия")])
def test_files_saved_by_notepad(encoding, players):
    text = f'players = ["{players[0]}", "{players[1]}"]\n{FILE}'.replace("\n", "\r\n")
    task = parse_task(text.encode(encoding))
    assert task.players == players and solve(task).values == ANSWERS


@pytest.mark.parametrize(
    ("typed", "instead"),
    [
        ("*2", "×2"),
        ("+1", "x = x − (–1)"),
        (">=", "≥"),
        ("<=", "≤"),
        ("5, S", "(5; S)"),
        ("sum", "а + b"),
        (" ", "\u00a0"),
    ],
)
def test_typed_signs(typed, instead):
    assert solve(parse_task(FILE.replace(typed, instead))).values == ANSWERS


@pytest.mark.parametrize("damage", [lambda s: s[:-9], lambda s: s[:20] + "A" + s[21:], lambda s: "", lambda s: "1.я"])
def test_a_damaged_link(damage):
    with pytest.raises(InputError, match="damaged"):
        unpack(damage(pack(FILE)))


def test_a_link_from_the_future_or_one_that_swells():
    with pytest.raises(InputError, match="newer"):
        unpack("2" + pack(FILE)[1:])
    with pytest.raises(InputError):
        unpack(pack(" " * 10**6))
