"""Each puzzle against brute force, and its listing against the program that it was made from."""

import random
from itertools import groupby, permutations

import pytest

from solvers.cli import main
from solvers.puzzles.dialogue import solve_dialogue
from solvers.puzzles.letters import parse_sum, solve_letters
from solvers.puzzles.rho import solve_rho
from solvers.puzzles.segments import solve_largest_sum, solve_plateau
from solvers.puzzles.shift import solve_by_cycles, solve_by_reflections


def lines(worked):
    return [str(line) for line in worked.answer]


def listed(worked, function):
    assert "yield" not in worked.program and all(step.says.to("ru") != str(step.says) for step in worked.steps)
    scope = {}
    exec(worked.program, scope)
    return scope[function]


@pytest.mark.parametrize("seed", range(30))
def test_letter_sums(seed):
    rng = random.Random(seed)
    x, y = rng.randint(1, 99), rng.randint(1, 99)
    digits = sorted(set(f"{x}{y}{x + y}"))[:4]
    letters = "ЖУКΩ"[: len(digits)]
    text = f"{x} + {y} = {x + y}".translate(str.maketrans("".join(digits), letters))
    tried = (text.translate(str.maketrans(letters, "".join(row))) for row in permutations("0123456789", len(letters)))
    fitting = [
        line
        for line in tried
        if all(word == str(int(word)) for word in line.split()[::2]) and eval(line.replace("=", "=="))
    ]
    assert lines(solve_letters(parse_sum(text))) == sorted(fitting)


def test_the_listing_of_letter_sums():
    found = []
    listed(solve_letters(parse_sum("A + A = BC")), "place")([("B", -10), ("A", 2), ("C", -1)], {"B"}, {}, 0, found)
    assert [digits["A"] for digits in found] == [5, 6, 7, 8, 9]


@pytest.mark.parametrize("limit", [20, 64, 65, 100])
def test_the_dialogue(limit):
    pairs = [(x, y) for x in range(2, limit) for y in range(x + 1, limit) if x + y <= limit]

    def alike(some, key):
        groups = {}
        for pair in some:
            groups.setdefault(key(*pair), []).append(pair)
        return lambda pair: groups[key(*pair)]

    by_product, by_sum = alike(pairs, int.__mul__), alike(pairs, int.__add__)
    second = [pair for pair in pairs if all(len(by_product(other)) > 1 for other in by_sum(pair))]
    third = [pair for pair in second if len(alike(second, int.__mul__)(pair)) == 1]
    fourth = [pair for pair in third if len(alike(third, int.__add__)(pair)) == 1]
    worked = solve_dialogue(limit)
    assert worked.left[2:] == [second, third, fourth] and listed(worked, "dialogue")(limit) == fourth
    assert fourth == ([(4, 13)] if limit >= 65 else [])


def test_factors():
    found = 0
    for n in range(2, 400):
        worked, prime = solve_rho(n), all(n % d for d in range(2, n))
        assert n % worked.factor == 0 and worked.factor > 1 and ("prime" in lines(worked)[0]) == prime
        if not prime:
            found += worked.factor < n
            terms = [*worked.tail, *worked.cycle, worked.cycle[0]]
            assert [(term * term - 1) % worked.factor for term in terms[:-1]] == terms[1:]
            assert listed(worked, "factor")(n, 2) == worked.factor
    assert found > 280


@pytest.mark.parametrize("seed", range(40))
def test_rows(seed):
    rng = random.Random(seed)
    numbers = [rng.randint(-3, 2) for _item in range(rng.randint(1, 12))]
    items, k, n = [str(number) for number in numbers], rng.randint(-15, 15), len(numbers)
    for worked, function in ((solve_by_cycles(items, k), "cycles"), (solve_by_reflections(items, k), "reflections")):
        shifted = [items[(at + k) % n] for at in range(n)]
        assert lines(worked) == [" ".join(shifted)] and listed(worked, f"shift_by_{function}")(items[:], k) == shifted
    total, first, last = listed(solve_largest_sum(numbers), "largest_sum")(numbers)
    assert total == sum(numbers[first:last]) == max(sum(numbers[i:j]) for j in range(n + 1) for i in range(j))
    assert lines(solve_largest_sum(numbers)) == [f"{total}: the sum of items {first + 1} to {last}"]
    length, first, last = listed(solve_plateau(items), "longest_plateau")(items)
    assert length == last - first == max(len(list(run)) for _item, run in groupby(items))
    assert len(set(items[first:last])) == 1 and lines(solve_plateau(items))[0].startswith(f"{length}: ")


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        (["letters", "SEND + MORE = MONEY"], "9567 + 1085 = 10652"),
        (["letters", "удар+удар=драка"], "8126 + 8126 = 16252"),
        (["letters", "A + A = A1"], ""),
        (["sum-product"], "4 and 13"),
        (["factor", "8051"], "8051 = 97 × 83"),
        (["shift", "--by", "2", "ABCDE"], "C D E A B"),
        (["segment", "-2", "1", "-3", "4", "-1", "2", "1", "-5"], "6: the sum of items 4 to 7"),
        (["plateau", "XYYYZZ"], "3: “Y” from item 2 to item 4"),
    ],
)
def test_the_command(words, printed, capsys):
    assert main(["puzzle", *words]) == 0
    assert capsys.readouterr().out.strip() == printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["letters", "AB + CD"], "one “=”"),
        (["letters", "AB * CD = E"], "not a word"),
        (["letters", "ABCDEF + GHIJK = A"], "this has 11"),
        (["letters", "КOТ + КОТ = ТОК"], "mixes"),
        (["sum-product", "501"], "from 5 to 500"),
        (["factor", "1e9"], "not a whole number"),
        (["segment", "1", "2.5"], "“2.5”"),
        (["plateau", "A" * 201], "at most 200"),
        (["mastermind", "1279"], "from 1 to 6"),
        (["mastermind", "123456"], "the limit is 5,040"),
        (["mastermind", "--no-repeats", "1123"], "all different"),
    ],
)
def test_bad_input(words, cause, capsys):
    assert main(["puzzle", *words]) == 2
    assert cause in capsys.readouterr().err
