"""The acts of the Solve page on a statement and on a document, with no browser."""

import pytest

from pages.visitor.desk import Desk
from pages.visitor.in_hand import InHand
from pages.visitor.session import Visitor, attending
from solvers.core.errors import InputError
from solvers.heaps import dump_task, solve
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.heaps.views.form import MoveRow
from tests.statements.samples import ONE_HEAP, SHRINKING, statement

UNKNOWN = "Каждый третий ход игрок пропускает"
WITH_UNKNOWN = statement(winner=f"{ONE_HEAP['winner']} {UNKNOWN}.")
FORKED = statement(first="Найдите наименьшее S, при котором Ваня может выиграть своим первым ходом.")
PAPER = "\n\n".join(f"№ {n}. {text}" for n, text in ((7, statement()), (8, WITH_UNKNOWN), (9, statement(SHRINKING))))


@pytest.fixture
def desk():
    with attending(Visitor()):
        yield Desk.get()


@pytest.fixture
def hand(desk):
    return InHand.get()


def add_move(desk, hand):
    hand.form.moves.append(MoveRow("+", "17"))
    hand.apply_form()
    desk.statement.note_edits()


def open_file(desk, text, name="paper.txt"):
    desk.receive(text.encode(), name)
    desk.read_upload()


def test_a_phrase_is_dismissed_and_counted_again(desk, hand):
    desk.paste(WITH_UNKNOWN)
    assert hand.unconfirmed
    (phrase,) = (clause.phrase for clause in desk.statement.reading().clauses if clause.status == "unknown")
    desk.statement.dismiss(phrase)
    assert not hand.unconfirmed and solve(hand.task).values["19"] == [22]
    desk.statement.recall(phrase)
    assert hand.unconfirmed


def test_an_added_rule_outlives_a_choice_and_another_reading(desk, hand):
    desk.paste(FORKED)
    add_move(desk, hand)
    desk.statement.choose(desk.statement.reading().forks[0], 0)
    desk.paste(FORKED + "\n")
    assert "+17" in hand.task.moves and [one.name for one in hand.task.questions] == ["19", "20", "21"]
    assert hand.replaced is None


def test_neither_edits_nor_a_confirmation_pass_to_another_statement(desk, hand):
    desk.paste(WITH_UNKNOWN)
    add_move(desk, hand)
    desk.statement.vouch()
    desk.statement.hand_over()
    assert not hand.unconfirmed
    desk.paste(WITH_UNKNOWN.replace(UNKNOWN, "Каждый пятый ход игрок пропускает"))
    assert hand.unconfirmed and "+17" not in hand.task.moves
    hand.bring_back()
    assert "+17" in hand.task.moves


def test_a_question_left_out_is_a_caution_until_it_is_settled(desk, hand):
    desk.paste(FORKED)
    assert "Question 19 is left out" in str(desk.cautions()[0])
    desk.statement.choose(desk.statement.reading().forks[0], 0)
    assert not desk.cautions()


def test_old_answers_do_not_stand_under_what_was_refused(desk, hand):
    desk.paste("Мама мыла раму.")
    assert hand.outdated
    desk.paste("")
    assert not hand.outdated and hand.task == EXAMPLE
    open_file(desk, "Мама мыла раму.")
    assert hand.outdated and "paper.txt" in str(desk.refusal)


def test_a_task_file_and_a_single_game_open_solved(desk, hand):
    open_file(desk, dump_task(PRESETS["draws"].task), "task.toml")
    assert hand.task == PRESETS["draws"].task and not desk.entries
    open_file(desk, statement())
    assert solve(hand.task).values["19"] == [22] and not desk.entries


def test_a_repair_is_kept_over_a_look_at_another_game_and_a_reload(desk, hand):
    open_file(desk, PAPER)
    assert [(game.label, game.needs_look) for game in desk.picked_games()] == [("7", False), ("8", True), ("9", False)]
    desk.open_game(2)
    add_move(desk, hand)
    assert desk.game(2).task is None
    desk.statement.vouch()
    desk.open_game(1)
    assert "+17" not in hand.task.moves and [entry.is_repaired for entry in desk.entries] == [False, True, False]
    reloaded = Desk.loaded(desk.dumped())
    assert [game.task for game in reloaded.picked_games()] == [game.task for game in desk.picked_games()]
    assert "+17" in reloaded.game(2).task.moves and not reloaded.game(2).needs_look
    desk.open_game(2)
    assert "+17" in hand.task.moves and not hand.unconfirmed
    desk.undo_repair()
    assert hand.unconfirmed and desk.game(2).task is None


def test_a_shared_phrase_is_dismissed_at_once_and_repairs_outlive_closing(desk):
    open_file(desk, PAPER + "\n\n№ 10. " + WITH_UNKNOWN.replace("70", "71"))
    desk.open_game(2)
    (phrase,) = (clause.phrase for clause in desk.statement.reading().clauses if clause.status == "unknown")
    assert [entry.label for entry in desk.stopped_by(phrase)] == ["8", "10"]
    desk.dismiss_everywhere(phrase)
    open_file(desk, statement())
    desk.take_out()
    assert [game.task is not None for game in desk.picked_games()] == [True] * 4


def test_games_are_picked_by_ticks_or_by_their_numbers(desk):
    desk.paste(PAPER)
    desk.type_picks("8–9")
    desk.pick(2, False)
    desk.pick(1, True)
    assert [game.label for game in desk.picked_games()] == ["7", "9"]
    with pytest.raises(InputError, match="no game 12"):
        desk.type_picks("12")
