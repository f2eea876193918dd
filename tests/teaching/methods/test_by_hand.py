import re
from dataclasses import replace
from math import ceil, floor
from random import Random

import pytest

from solvers.heaps import Question, solve
from solvers.heaps.presets import PRESETS
from solvers.teaching.methods.by_hand import derive
from tests.reference import naive_answers
from tests.teaching.methods.games import EXAM, ONE_HEAP, task

LAYERS = {"P1": "W1", "V1": "L1", "P2": "W2", "V2": "L2"}


def text(game, language="en"):
    found = derive(solve(game)).values()
    assert not [str(one.obstacle) for one in found if one.obstacle]
    lines = [line for one in found for step in one.steps for line in (step.title, *(t for _level, t in step.lines))]
    return "\n".join(line.to(language) for line in lines).replace("\xa0", " ")


def true_at(written, s):
    """Whether what is on the board, such as "2S = 24, 28 or ⌊S/3⌋ ≥ 26", holds for a value."""
    signs = {"⌊": "floor(", "⌈": "ceil(", "⌋": ")", "⌉": ")", "≥": ">=", "≤": "<=", "−": "-", "·": "*"}
    code = re.sub(r"(\d)S", r"\1*S", written.translate(str.maketrans(signs)))
    code = re.sub(r"(-?\d+), (-?\d+), …, (-?\d+)", r"*range(\1, \3 + 1, \2 - \1)", code)
    code = " or ".join(re.sub(" = (.*)", r" in [\1]", piece) for piece in code.split(" or "))
    return eval(code, {"floor": floor, "ceil": ceil, "S": s})


def check_inferences(written, values):
    """In each "Move …: P, so Q", P and Q agree wherever the text says that it looks. Returns how many there are."""
    count = 0
    for step in re.split(r"\n(?=[PV]\d: |The answer to)", written):
        given = re.search(r"at once, so (.*?)\. And", step)
        looked_at = [s for s in values if not given or true_at(given[1], s)]
        for premise, result in re.findall(
            r"(?m)(?:^Move|^The strongest) (?![^:]*\(if)[^:]*: (.*?), so (.*?)\.(?!\.)", step
        ):
            assert [true_at(premise, s) for s in looked_at] == [true_at(result, s) for s in looked_at], (
                premise,
                result,
            )
            count += 1
    return count


def exam_like(rng):
    top, heaps = rng.randint(25, 70), rng.choice(["S", f"{rng.randint(2, 9)}, S"])
    questions = ["can_win(second, 1): min", "W1: all", "L1: all", "W2: min max", "L2: max"]
    if rng.random() < 0.6:
        moves = [
            f"+{rng.randint(1, 4)}",
            rng.choice(["*2", "*3", "x = 2*x + 1"]),
            *rng.sample(["+5", "*4 if x % 2 == 0"], rng.randint(0, 1)),
        ]
        return task(heaps, f"1 <= S <= {top - 10}", moves, f"sum >= {top}", *questions), range(1, top - 9)
    moves = [f"-{rng.randint(1, 3)}", rng.choice(["/2 down", "/2 up if x > 1", "/2 exact"])]
    return task(heaps, "13 <= S <= 150", moves, "sum <= 12", *questions), range(13, 151)


@pytest.mark.parametrize("seed", range(24))
def test_what_is_written_is_true(seed):
    game, values = exam_like(Random(seed))
    written = text(game)
    assert check_inferences(written, values)
    asked = tuple(Question(name=label, when=when, answer="all") for label, when in LAYERS.items())
    for label, layer in naive_answers(replace(game, questions=asked), up_to=values[-1]).items():
        step = re.search(rf"(?ms)^{label}: .*?(?=^[PV]\d: |^The answer to|^Vanya wins with)", written)[0]
        stated = re.search(r"So the position is .* for (.*)\.", step) or re.search(r"hold for (.*)\. Such", step)
        assert [s for s in values if stated and true_at(stated[1], s)] == layer


def test_it_reads_as_a_teacher_writes():
    written = text(task("4, S", "1 <= S <= 124", ["+1", "*2"], "sum >= 129", "L1: min", "W2: all", "L2: min"), "ru")
    assert "4 + 2S ≥ 129, значит S ≥ 63. При S = 62 даже этот ход даёт только (4, 124)." in written
    assert "Все условия выполнены при S = 62." in written
    assert "Ход ×2 в (4, 2S): 2S = 62, значит S = 31." in written


def test_it_says_why_no_smaller_value_fits():
    assert (
        "No smaller S fits: Petya has a move after which Vanya cannot win in time; for S = 22 it is to (6, 22)"
        in text(EXAM)
    )


@pytest.mark.parametrize("name", ["demo-2024", "demo-2025", "demo-2026", "add-four"])
def test_the_demos_are_derived(name):
    game = PRESETS[name].task
    answers = [" ".join(map(str, values)) for values in solve(game).values.values()]
    assert re.findall(r"The answer is (.*)\.", text(game)) == answers


def test_a_question_with_its_own_moves_gets_its_own_steps():
    own = Question(name="own", when="W1", answer="min", moves=("+1", "*3"))
    written = text(replace(ONE_HEAP, questions=(*ONE_HEAP.questions, own)))
    assert "2S ≥ 29, so S ≥ 15" in written
    assert "3S ≥ 29, so S ≥ 10" in written


def test_a_count_of_nothing_is_an_answer():
    game = replace(EXAM, questions=(Question(name="a", when="L1", answer="count"),))
    assert text(game).endswith("The answer is 0.")


def test_negative_numbers():
    game = task("S", "-9 <= S <= 20", ["-1", "-4"], "a <= -10", "L1: all", "W2: min", negative=True)
    assert "S − 4 ≤ −10, so S ≤ −6" in text(game)
    assert check_inferences(text(game), range(-9, 21))


def test_steps_that_failed_are_not_taken_as_told():
    game = replace(ONE_HEAP, questions=(Question(name="a", when="W", answer="min"), *ONE_HEAP.questions))
    found = derive(solve(game))
    assert found["a"].obstacle
    assert str(found["19"].steps[0].title).startswith("P1")


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (PRESETS["no-repeat"].task, "moves made before"),
        (PRESETS["overshoot"].task, "does not always win"),
        (PRESETS["wythoff"].task, "only unknown"),
        (task("2, S", "S <= 9", ["+1", "x = x + y"], "sum >= 20", "W2: all"), "both heaps"),
        (task("S", "S <= 9", ["-2", "-3"], "false", "W1: all"), "do not tell who wins"),
    ],
)
def test_it_says_why_there_is_no_derivation(game, cause):
    for found in derive(solve(game)).values():
        assert cause in str(found.obstacle)
        assert not found.steps
