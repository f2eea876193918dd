import subprocess
from dataclasses import replace
from io import BytesIO

import openpyxl
import pytest
from openpyxl.formula.translate import Translator

from solvers.documents.move_tree import write_move_tree
from solvers.heaps import Question, solve
from solvers.heaps.presets import PRESETS
from solvers.teaching.methods import Unavailable
from solvers.teaching.methods.spreadsheet.building import building_steps
from solvers.teaching.methods.spreadsheet.tree import move_trees
from tests.teaching.methods.games import EXAM, ONE_HEAP, task

QUESTIONS = "can_win(second, 1): min", "W2: all", "L1 or L2: all"
GAMES = {
    "one heap": ONE_HEAP,
    "two heaps": EXAM,
    "shrinking": PRESETS["demo-2025"].task,
    "stuck": task("S", "S <= 30", ["-3", "/2 exact if x > 0"], "false", *QUESTIONS),
    "some banned": task("S", "S <= 25", ["+1", "+2", "*2 no repeat"], "a >= 26", *QUESTIONS, no_repeat="opponent"),
    "negative": task("S", "-9 <= S <= 20", ["-1", "-k for k in 3..4"], "a <= -10", *QUESTIONS, negative=True),
    "names": replace(ONE_HEAP, players=('"=A1', "=B2"), questions=(Question(name="=1+1", when="W2"),)),
}


def tried(solution):
    """Values at and next to the ends of each answer."""
    ends = [end for answer in solution.answers.values() for end in (*answer.fitting[:1], *answer.fitting[-1:])]
    return sorted({end + step for end in ends for step in (-1, 0, 1)})


def with_copies(solution):
    """The workbook with no stored values, and with a copy of the tree for each value to try."""
    book = openpyxl.load_workbook(BytesIO(write_move_tree(solution, "ru")))
    for value in tried(solution):
        page = book.copy_worksheet(book.worksheets[0])
        page.title, page["B1"] = f"S={value}", value
    return book


def check(solution, recalculated):
    stored = openpyxl.load_workbook(BytesIO(write_move_tree(solution, "ru")), data_only=True)
    shown = [
        [["" if cell is None else cell for cell in row] for row in book.worksheets[0].values]
        for book in (stored, recalculated)
    ]
    assert shown[0] == shown[1]
    for value in tried(solution):
        said = [recalculated[f"S={value}"].cell(3 + at, 2).value for at in range(len(solution.answers))]
        assert said == [int(value in answer.fitting) for answer in solution.answers.values()], value


@pytest.fixture(scope="module")
def recalculated(libreoffice, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trees")
    for name, game in GAMES.items():
        with_copies(solve(game)).save(folder / f"{name}.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [libreoffice, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder / "out"]
    subprocess.run([*command, *folder.glob("*.xlsx")], check=True, capture_output=True, timeout=600)
    return folder / "out"


@pytest.mark.parametrize("name", GAMES)
def test_recalculated_trees_agree_with_the_solver(recalculated, name):
    check(solve(GAMES[name]), openpyxl.load_workbook(recalculated / f"{name}.xlsx", data_only=True))


@pytest.mark.parametrize("name", GAMES)
def test_following_the_steps_builds_the_sheet(name):
    solution, page = solve(GAMES[name]), openpyxl.Workbook().active
    (tree,) = move_trees(solution)
    for step in building_steps(tree, solution.task.names):
        for place, formula in step.typed("en"):
            page[place] = formula
        block, _to, places = str(step.text).partition("Then copy ")[2].removesuffix(".").partition(" to ")
        for place in places.replace(" and ", ", ").split(", ") if block else ():
            down = page[place].row - page[block][0][0].row
            for cell in (cell for row in page[block] for cell in row if cell.value):
                copy = cell.offset(down)
                copy.value = Translator(cell.value, cell.coordinate).translate_formula(copy.coordinate)
    built = {
        (cell.row - 1, cell.column - 1): cell.value
        for row in page
        for cell in row
        if cell.value and cell.row > tree.top
    }
    assert built == {place: "=" + cell.formula for place, cell in tree.cells.items()}


def test_formulas_are_short_and_russian_in_russian():
    solution = solve(EXAM)
    typed = dict(entry for step in building_steps(move_trees(solution)[0], EXAM.names) for entry in step.typed("ru"))
    assert typed["F9"] == "=ЕСЛИ(D9+E9>=59;2;МИН(I9:I24))"
    assert max(map(len, typed.values())) < 70


def test_a_question_with_its_own_moves_gets_its_own_tree():
    game = replace(ONE_HEAP, questions=(*ONE_HEAP.questions, Question(name="own", when="W1", moves=("+1", "+2", "*3"))))
    assert [len(tree.moves) for tree in move_trees(solve(game))] == [2, 3]
    assert len(openpyxl.load_workbook(BytesIO(write_move_tree(solve(game), "en"))).worksheets) == 4


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (PRESETS["overshoot"].task, "does not always win"),
        (PRESETS["wythoff"].task, "within two moves"),
        (task("S", "S <= 9", ["+k for k in 1..x"], "a >= 30", "L1: min"), "more than 8 moves"),
        (task("S", "S <= 9", ["+1", "+2 if prime(a)"], "a >= 10", "L1: min"), "prime"),
    ],
)
def test_it_says_why_there_is_no_tree(game, cause):
    with pytest.raises(Unavailable, match=cause):
        write_move_tree(solve(game), "en")
