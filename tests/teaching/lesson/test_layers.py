"""Layers, reasons and the checking of a colouring, against the naive solver."""

from dataclasses import replace

import numpy as np
import pytest

from solvers.core.outcomes import Verdict
from solvers.heaps import HeapGame, Task, solve
from solvers.heaps.presets import PRESETS
from solvers.heaps.views.board import Board
from solvers.heaps.views.window import BLANK, LOST_END, Window, axes_around, axes_holding
from solvers.teaching.lesson.colouring import check_colouring, explain_slip
from solvers.teaching.lesson.course import ONE_HEAP
from solvers.teaching.lesson.layers import (
    FINAL,
    L0,
    L1,
    L2,
    NOTHING,
    REST,
    W1,
    W2,
    layer_name,
    layer_of,
    layer_paint,
    layer_rule,
    layers_of,
)
from solvers.teaching.lesson.reasons import reason
from solvers.teaching.lesson.reveal import Reveal
from tests.reference import NaiveGame
from tests.teaching.lesson.games import random_task

DEEPEST = 4


def whole(task):
    board = Board(HeapGame(task))
    return Window(board, board.axes)


def naive_layer(naive, state):
    """None where nobody wins within `DEEPEST` moves."""
    if not naive.children(state):
        return FINAL
    for moves in range(DEEPEST + 1):
        for lost in (0, 1):
            if naive.wins(state, state[1] ^ lost, moves):
                return 2 * moves + lost
    return None


def shallow(layer):
    return layer if layer <= 2 * DEEPEST + 1 else None


@pytest.mark.parametrize("seed", range(32))
def test_cells_and_their_moves_are_in_the_naive_solvers_layers(seed):
    task = random_task(seed)
    window, naive = whole(task), NaiveGame(task)
    for cell, position in enumerate(window.game.positions(window.states)):
        state, found = naive.start(position.heaps), reason(window.game, position)
        assert shallow(layers_of(window.outcomes)[cell]) == naive_layer(naive, state), position
        assert layer_of(found.outcome) == layers_of(window.outcomes)[cell]
        expected = set()
        for child in naive.children(state):
            layer, fresh = naive_layer(naive, child), naive_layer(naive, naive.start(child[0]))
            expected.add((child[0], layer, layer is not None and layer != fresh))
        leads = [(lead.option.position.heaps, shallow(lead.layer), lead.differs) for lead in found.leads]
        assert {(heaps, layer, layer is not None and differs) for heaps, layer, differs in leads} == expected


@pytest.mark.parametrize("seed", range(32))
def test_a_reason_rests_on_earlier_layers_and_gives_no_later_one_away(seed):
    window = whole(random_task(seed))
    for cell, layer in enumerate(layers_of(window.outcomes).tolist()):
        position = window.position(cell)
        hidden, found = reason(window.game, position, layer - 1), reason(window.game, position, layer)
        assert hidden.outcome is None and "not coloured yet" in str(hidden.text)
        assert all(lead.layer is None or lead.layer < layer for lead in hidden.leads)
        assert "search" not in str(found.text)
        if FINAL < layer < REST and found.outcome.verdict is Verdict.WIN:
            assert found.telling.gives(Verdict.LOSS) and found.telling.layer in (layer - 1, FINAL)
            assert str(found.telling.option.position) in found.text.to("ru")
        elif FINAL < layer < REST:
            assert all(lead.gives(Verdict.WIN) for lead in hidden.leads)
            assert max(lead.layer for lead in hidden.leads) == layer - 1


@pytest.mark.parametrize("seed", range(16))
def test_only_the_layer_itself_passes_and_every_slip_is_explained(seed):
    window = whole(random_task(seed))
    cells = range(len(layers_of(window.outcomes)))
    for layer in np.unique(layers_of(window.outcomes)[layers_of(window.outcomes) < 8]).tolist():
        wanted = {cell for cell in cells if layers_of(window.outcomes)[cell] == layer}
        later = {cell for cell in cells if layers_of(window.outcomes)[cell] > layer}
        assert check_colouring(window, layer, set(cells) - later).correct
        marking = check_colouring(window, layer, later)
        assert (marking.correct, marking.extra, marking.missed) == (False, later, wanted)
        for cell in wanted | later:
            words = str(explain_slip(window, layer, cell))
            assert ("was left out" in words) == (cell in wanted) and "search" not in words


def test_reasons_in_words():
    game = HeapGame(ONE_HEAP)
    said = {n: reason(game, game.start(S=n)).text.to("ru") for n in (25, 13, 10, 6)}
    assert said == {
        25: "Игра окончена: кто сходил сюда, тот выиграл.",
        13: "Хватит одного хорошего хода: Петя может увеличить кучу в 2 раза и получить 26. Это победа.",
        10: "Любой ход Пети ведёт в П1 или П2: кто оттуда ходит, тот выигрывает, а ходить будет Ваня.",
        6: "Хватит одного хорошего хода: Петя может увеличить кучу в 2 раза и получить 12. "
        "Это В1: кто оттуда ходит, тот проигрывает, а ходить будет Ваня.",
    }


def test_a_position_after_a_banned_repeat_is_marked_as_unlike_its_cell():
    game = HeapGame(replace(ONE_HEAP, no_repeat="opponent"))
    assert layer_of(game.outcome(game.start(S=14))) == W1
    doubled = reason(game, game.start(S=7)).leads[1]
    assert (doubled.option.position.heaps, doubled.layer, doubled.differs) == ((14,), L1, True)


def test_misere_play_has_a_layer_before_the_first_win():
    window = whole(replace(ONE_HEAP, last_mover_wins="false"))
    layers = Reveal(window.board).layers(window)
    assert [layer_name(layer, window.game.players).to("ru") for layer in layers[1:4]] == ["В0", "П1", "В1"]
    assert layer_paint(window, FINAL).shade(window.cell((25, 0))) == LOST_END
    assert layers_of(window.outcomes)[window.cell((24, 0))] == L0
    assert str(layer_rule(L2, window.game)) == "Every move leads to P1 or P2, unless it loses at once."


def test_draws_and_undecided_cells_come_last_and_are_told_apart():
    drawn, limited = whole(PRESETS["draws"].task), whole(replace(ONE_HEAP, move_limit=1))
    assert "a draw again" in str(reason(drawn.game, drawn.game.start(S=1)).text)
    assert Reveal(limited.board).layers(limited) == [FINAL, W1, L1, REST]
    assert "search went no further" in str(reason(limited.game, limited.game.start(S=6)).text)


def test_a_cell_that_was_not_searched_deeply_enough_is_not_called_wrong():
    window = whole(replace(ONE_HEAP, move_limit=1))
    six = window.cell((6, 0))
    assert check_colouring(window, L1, {six}).extra == {six}
    assert not check_colouring(window, W2, {six}).extra


@pytest.mark.parametrize("name", PRESETS)
def test_each_layer_of_a_preset_has_an_example_in_its_close_up(name):
    task = PRESETS[name].task
    board = Board(HeapGame(task), list(solve(task).answers.values()))
    reveal = Reveal(board)
    window = Window(board, axes_around(board, reveal.anchor))
    assert layer_paint(window, NOTHING).legend == [BLANK] and BLANK not in layer_paint(window, REST).legend
    for layer in reveal.layers(window)[:7]:
        point = reveal.example(layer, window)
        close = Window(board, axes_around(board, point, close_up=True))
        assert close.labelled and layers_of(close.outcomes)[close.cell(point)] == layer
        paint = layer_paint(close, layer)
        assert all(paint.legend[code].fill == paint.shade(at).fill for at, code in enumerate(paint.codes))


@pytest.mark.parametrize(("start", "end"), [("S", "a >= 1000001"), ("7, S", "sum >= 1001")])
def test_a_board_too_large_to_draw_still_has_the_layers_of_its_answers(start, end):
    questions = PRESETS["demo-2024"].task.questions
    task = Task(start=start, moves=("+1", "*2"), end=end, questions=questions)
    board = Board(HeapGame(task, most=200_000), list(solve(task).answers.values()))
    reveal = Reveal(board)
    window = Window(board, axes_around(board, reveal.anchor))
    for layer in (FINAL, W1, W2, L2):
        assert layer_of(board.game.outcome(board.position(reveal.example(layer, window)))) == layer


@pytest.mark.parametrize("name", ["two-heaps", "add-four", "no-repeat", "demo-2024", "demo-2025", "demo-2026"])
def test_a_layer_is_shown_with_its_answers_and_the_cells_that_they_rest_on(name):
    task = PRESETS[name].task
    board = Board(HeapGame(task), list(solve(task).answers.values()))
    reveal = Reveal(board)
    scene = reveal.scene(W2, Window(board, axes_around(board, reveal.anchor)))
    window = Window(board, axes_holding(board, scene, close_up=True))
    seen = {position.heaps for position in window.game.positions(window.states)}
    answers = [board.position(point) for point, names in board.marks().items() if "20" in names]
    assert window.labelled and all(window.cell(window.point(cell)) == cell for cell in range(len(seen)))
    for position in (answers[0], answers[-1]):
        assert {position.heaps, reason(board.game, position).telling.option.position.heaps} <= seen
