"""The Russian statement of any game of the exam's kinds reads back as the same task."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.heaps import Question, Task
from solvers.statements import read_statement
from solvers.statements.writing import write_statement

WHENS = ["can_win(second, 1)", "W1", "L1", "W2", "L2", "W3", "L3", "W", "L", "not W1", "L2 and can_win(second, 1)"]
ANSWERS = ["min", "max", "min max", "2 smallest", "2 largest", "3 smallest", "all", "count", "sum", "product"]
PLAYERS = [None, ("Полина", "Вика"), ("Паша", "Валера"), ("Игорь", "Любовь"), ("Ваня", "Петя")]


@st.composite
def questions(draw, name):
    answer = draw(st.sampled_from(ANSWERS))
    expects = draw(st.sampled_from([None, 1, 2, 3])) if answer == "all" else None
    several = answer not in ("min", "max", "count", "sum", "product") and expects != 1
    order = draw(st.sampled_from(["ascending", "descending"])) if several else "ascending"
    return Question(name=name, when=draw(st.sampled_from(WHENS)), answer=answer, expects=expects, order=order)


@st.composite
def tasks(draw):
    heaps, growing, goal = draw(st.integers(1, 3)), draw(st.booleans()), draw(st.integers(21, 120))
    total = "a" if heaps == 1 else "sum"
    steps = [f"{'+' if growing else '-'}{n}" for n in (1, 2, 3, 5, 11, 21)]
    if growing:
        others = ["*2", "*3", "*5", "*2 if x % 2 == 1", "*4 once", "+7 once each", "+6 if x < 12"]
        others += ["x = x + y", "a = a + 4", "b = b * 3"] * (heaps == 2)
        measure = draw(st.sampled_from([total] + ["product", "largest"] * (heaps > 1)))
        end, where = f"{measure} {draw(st.sampled_from(['>=', '>']))} {goal}", f"1 <= S <= {goal // 2}"
        wins = draw(st.sampled_from(["true", "true", "false", f"{measure} <= {goal + 20}"]))
    else:
        others = ["/2 down", "/2 up", "/3 down", "/3 exact", "/5 up", "-4 if x % 4 == 0"]
        end, where = f"{total} {draw(st.sampled_from(['<=', '<']))} {goal}", f"S >= {goal + 1}"
        wins = draw(st.sampled_from(["true", "true", "false", f"{total} % 2 == 0"]))
    moves = draw(st.lists(st.sampled_from(steps), min_size=1, max_size=3, unique=True))
    moves += draw(st.lists(st.sampled_from(others), max_size=2, unique=True))
    bans = [None, None, "opponent", "own"] + ["opponent, any heap", "own, any heap"] * (heaps > 1)
    names = draw(st.sampled_from(["19 20 21", "19 20 21", "19", "20", "20 21", "19 21"])).split()
    return Task(
        start=", ".join([*(str(draw(st.integers(1, 12))) for _heap in range(heaps - 1)), "S"]),
        where=where,
        moves=tuple(moves),
        end=end,
        last_mover_wins=wins,
        keep=draw(st.sampled_from(["true", "true", f"{total} % 2 == 1", f"{total} % 3 != 0", f"{total} <= 300"])),
        no_repeat=draw(st.sampled_from(bans)),
        players=draw(st.sampled_from(PLAYERS)),
        questions=tuple(draw(questions(name)) for name in names),
    )


@settings(derandomize=True, deadline=None, max_examples=100)
@given(tasks())
def test_a_written_statement_reads_back_as_the_same_task(task):
    reading = read_statement(write_statement(task, "ru"))
    assert [f"{c.phrase}: {c.meaning}" for c in reading.clauses if c.status in ("unknown", "skipped")] == []
    assert (reading.answerable, reading.warnings) == (True, ())
    assert reading.chosen() == task


def test_who_wins_and_starts_of_their_own_read_back():
    game = Task(start="K, S", where="1 <= K <= 20 and 1 <= S <= 20", moves=("+1", "*2"), end="sum >= 45")
    task = replace(
        game,
        questions=(
            Question(name="19", when="L1", answer="count"),
            Question(name="20", when="W2", answer="min", of="K + S"),
            Question(name="21", when="L2", answer="max", start="6, S", where="1 <= S <= 20"),
        ),
    )
    winner = replace(game, start="7, 9", where=None, questions=(Question(name="19", answer="winner"),))
    kinds = [Question(name="19", answer="winning moves"), Question(name="20", answer="count winning moves")]
    first_moves = replace(winner, questions=(*kinds, Question(name="21", when="W2", answer="count")))
    own_moves = replace(game, questions=(Question(name="19", when="W2", answer="count", moves=("+2", "*3")),))
    for written in (task, winner, first_moves, own_moves):
        assert read_statement(write_statement(written, "ru")).chosen() == written
