import re
import subprocess
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from io import BytesIO
from random import Random

import openpyxl
import pytest
from openpyxl.utils import column_index_from_string

from solvers.documents.spreadsheet import write_spreadsheet
from solvers.heaps import HeapGame, Question, solve
from solvers.teaching.methods import Unavailable
from tests.teaching.methods.games import EXAM, ONE_HEAP, random_task, task

GAMES = {
    "plain": ONE_HEAP,
    "open": task("S", "S > 20", ["-2", "-5", "/3 up"], "a <= 20", "L1: all", "W2: min max", "L2: count"),
    "overshoot": task(
        "S", "S <= 19", ["+1", "*2"], "a >= 20", "can_win(second, 1): min", "L2: all", last_mover_wins="a <= 30"
    ),
    "loops": task("S", "S <= 12", ["+3", "-2"], "a >= 13", "D: all", "W: count"),
    "guarded": task(
        "S", "S <= 9", ["+1", "+2 if a > 0 and 12 % a == 0", "x = x + (a > 4) - -2 ** 2"], "a > 9", "W2: product"
    ),
    "quotient": task("S", "S <= 30", ["+1", "x = x + 60 // (2 * (x + 1)) + abs(x - 40) % 3 + 1"], "a > 30", "L2: sum"),
    "names": replace(ONE_HEAP, players=('"=A1', "=B2"), questions=(Question(name="=1+1", when="W2"),)),
    "same initials": replace(ONE_HEAP, players=("Пётр", "Павел")),
} | {f"random {seed}": random_task(Random(seed), heaps=1) for seed in range(8)}


@cache
def workbook(game, language="ru"):
    return write_spreadsheet(solve(game), language)


def values(file):
    book = openpyxl.load_workbook(file, data_only=True)
    return [[["" if cell is None else cell for cell in row] for row in page.values] for page in book]


def answers(summary, count):
    return [[cell for cell in row[1:] if cell != ""] for row in summary[:count]]


@pytest.fixture(scope="module")
def recalculated(libreoffice, tmp_path_factory):
    """Each workbook's values after LibreOffice has computed it from nothing: openpyxl drops the stored ones."""
    folder = tmp_path_factory.mktemp("sheets")
    books = {name: openpyxl.load_workbook(BytesIO(workbook(game))) for name, game in GAMES.items()}
    books["edited"] = openpyxl.load_workbook(BytesIO(workbook(ONE_HEAP)))
    for cell in books["edited"].worksheets[1]["C"][1:]:
        cell.value = cell.value.replace(">=29", ">=25")
    for name, book in books.items():
        book.save(folder / f"{name}.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [libreoffice, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder / "out"]
    subprocess.run([*command, *folder.glob("*.xlsx")], check=True, capture_output=True, timeout=600)
    return {name: values(folder / "out" / f"{name}.xlsx") for name in books}


@pytest.mark.parametrize("name", GAMES)
def test_recalculated_sheets_agree_with_the_solver(recalculated, name):
    game, (summary, (head, *rows)) = GAMES[name], recalculated[name]
    assert answers(summary, len(game.questions)) == list(solve(game).values.values())
    column, solved = head.index("Кто выигрывает"), HeapGame(game)
    starts = [row for row in rows if not any(row[2:column])]
    assert starts
    outcomes = solved.outcomes(solved.states([solved.position([row[column > 1]]) for row in starts]))
    for at, row in enumerate(starts):
        outcome = outcomes[at]
        if row[column] == "?":
            assert not outcome.decisive or outcome.moves > 4
        else:
            assert row[column] == outcome.label(game.names).to("ru")


@pytest.mark.parametrize("name", GAMES)
def test_the_stored_values_are_those_that_the_formulas_give(recalculated, name):
    assert values(BytesIO(workbook(GAMES[name]))) == recalculated[name]


def test_the_formulas_follow_an_edit_of_the_rules(recalculated):
    edited = solve(replace(ONE_HEAP, end="a >= 25")).values
    assert edited != solve(ONE_HEAP).values
    assert answers(recalculated["edited"][0], 3) == list(edited.values())


@pytest.mark.parametrize("name", GAMES)
def test_no_column_depends_on_itself(name):
    """Excel reports a circle even through a part of a range that is never read; LibreOffice does not."""
    needs = {}
    for cell in openpyxl.load_workbook(BytesIO(workbook(GAMES[name])), read_only=True).worksheets[1][2]:
        spans = re.findall(r"\$([A-Z]+)(?::\$([A-Z]+))?", str(cell.value))
        ends = [(column_index_from_string(left), column_index_from_string(right or left)) for left, right in spans]
        needs[cell.column] = {column for left, right in ends for column in range(left, right + 1)}
    assert any(needs.values())
    assert len(list(TopologicalSorter(needs).static_order())) == len(needs)


def test_users_words_are_never_formulas():
    summary, positions = openpyxl.load_workbook(BytesIO(workbook(GAMES["names"], "en")))
    assert summary["A1"].data_type == "s"
    assert summary["A1"].value.startswith("Question =1+1")
    assert {cell.data_type for cell in positions[1]} == {"s"}


def test_a_question_with_other_moves_is_not_answered_from_this_game():
    own = Question(name="own", when="W1", moves=("+1", "*3"))
    summary, _positions = values(BytesIO(workbook(replace(ONE_HEAP, questions=(*ONE_HEAP.questions, own)), "en")))
    assert "about another game" in summary[-1][0]


def test_a_question_about_something_else_is_left_to_the_reader():
    summary, positions = values(BytesIO(workbook(task("5", "6 <= N <= 20", ["+1", "*2"], "a >= N", "L1: all"), "en")))
    assert "read its answer from the outcomes" in summary[-1][0]
    assert [row[2] for row in positions if row[1] == 5 and row[3] == "V1"] == [11, 12]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (EXAM, "one heap"),
        (task("S", "S <= 9000", ["+1", "*2"], "a > 9000", "L1: min"), "more than 10,000 positions"),
        (task("S", "S <= 9", ["+1", "x = x * x"], "a == 10", "L1: min"), "too large"),
        (task("S", "S <= 9", ["+k for k in 1..200"], "a >= 300", "L1: min"), "more than 100 different moves"),
        (task("S", "S <= 9", ["+1", "+2 if prime(a)"], "a >= 10", "L1: min"), "prime"),
        (task("S", "S <= 900", ["+1", "+2"], "a > 900", "L: min"), "too many formulas"),
        (task("S", "S > 9", ["-1"], "a <= 9"), "no upper end"),
    ],
)
def test_it_says_why_there_is_no_spreadsheet(game, cause):
    with pytest.raises(Unavailable) as raised:
        workbook(game)
    assert cause in str(raised.value.text)
