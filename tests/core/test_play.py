"""The perfect opponent, undo and the review, on small games solved by brute force; then the widget."""

import random
from operator import methodcaller

import pytest
from streamlit.testing.v1 import AppTest

from pages.visitor.session import Visitor
from solvers.core.game import Option
from solvers.core.outcomes import Outcome, Verdict
from solvers.core.play import Match, WinOrLose, best_option
from solvers.locale import verbatim

WIN, LOSS, DRAW, UNDECIDED = Verdict.WIN, Verdict.LOSS, Verdict.DRAW, Verdict.UNDECIDED


class Graph:
    """A game on numbered positions; whoever cannot move loses. Loops make draws."""

    def __init__(self, edges, known=None):
        self.edges, self.known = edges, known or {}
        for plies in range(0 if known else len(edges) + 1):
            found = {}
            for position in edges.keys() - self.known.keys():
                verdicts = [self.outcome(target).verdict for target in edges[position]]
                if LOSS in verdicts or all(verdict is WIN for verdict in verdicts):
                    found[position] = Outcome(WIN if LOSS in verdicts else LOSS, plies)
            self.known |= found

    def options(self, position):
        return [Option(verbatim(target), target) for target in self.edges[position]]

    def outcome(self, position):
        return self.known.get(position, Outcome(DRAW))


def random_games(count=300):
    rng = random.Random(6)
    for _ in range(count):
        size, loops = rng.randint(4, 14), rng.random() < 0.5
        targets = [range(size if loops else position) for position in range(size)]
        edges = {p: rng.sample(among, min(len(among), rng.randint(p > 0, 3))) for p, among in enumerate(targets)}
        yield Graph(edges), size - 1, rng


def played_out(contest, match, choose):
    match = match.answered(contest)
    while (options := contest.options(match.position)) and len(match.steps) < 40:
        match = match.play(contest, choose(match, options))
    return match


def move_to(contest, match, *targets):
    for target in targets:
        match = match.play(contest, Option(verbatim(target), target))
    return match


def test_the_opponent_never_lets_a_won_game_go():
    won = 0
    for game, start, rng in random_games():
        for computer in (0, 1):
            contest = WinOrLose(game)
            match = played_out(contest, Match(start, computer), lambda _match, options, rng=rng: rng.choice(options))
            for index, step in enumerate(match.steps):
                outcome = game.outcome(step.before)
                if outcome.winner(step.player) == computer:
                    won += 1
                    assert not game.options(match.position)
                    assert match.turn != computer
                    assert len(match.steps) - index <= outcome.plies
                elif step.player == computer and outcome.verdict is DRAW:
                    assert game.outcome(step.option.position).verdict is DRAW
    assert won > 300


def test_a_losing_opponent_resists_as_long_as_it_can():
    lengths = set()
    for game, start, _rng in random_games():
        if game.outcome(start).decisive:
            contest, loser = WinOrLose(game), 1 - game.outcome(start).winner()
            match = played_out(contest, Match(start, loser), lambda m, _all, c=contest: best_option(c, m.position))
            assert (len(match.steps), match.mistakes()) == (game.outcome(start).plies, {})
            lengths.add(len(match.steps))
    assert max(lengths) >= 5


def test_mistakes_are_exactly_the_moves_that_change_the_winner():
    found = 0
    for game, start, rng in random_games():
        contest = WinOrLose(game)
        match = played_out(contest, Match(start), lambda _match, options, rng=rng: rng.choice(options))
        for index, step in enumerate(match.steps):
            due = game.outcome(step.before).winner(step.player)
            assert (index in match.mistakes()) == (game.outcome(step.option.position).winner(1 - step.player) != due)
            if step.mistake:
                found += 1
                assert game.outcome(step.mistake.better.position).winner(1 - step.player) == due
                assert match.retry(index).position == step.before
    assert found > 50


def take_away(stones, most):
    return Graph({n: list(range(n - 1, -1, -1))[:most] for n in range(stones + 1)})


TAKE_ONE_OR_TWO = WinOrLose(take_away(8, 2))


def test_the_move_that_threw_the_win_away_is_named_and_can_be_retried():
    match = move_to(TAKE_ONE_OR_TWO, Match(7, computer=1), 6, 4, 2)
    [(index, mistake)] = match.mistakes().items()
    assert (index, str(mistake.cost), mistake.better.position) == (2, "this move threw the win away", 3)
    assert TAKE_ONE_OR_TWO.winner(match.position, match.turn) == 1
    again = move_to(TAKE_ONE_OR_TWO, match.retry(index), 3, 0)
    assert TAKE_ONE_OR_TWO.winner(again.position, again.turn) == 0


def test_undo_takes_back_a_persons_move_with_the_reply_but_never_the_opponents_opening():
    opened = Match(7, computer=0).answered(TAKE_ONE_OR_TWO)
    assert (opened.position, opened.can_undo, opened.undo()) == (6, False, opened)
    assert move_to(TAKE_ONE_OR_TWO, opened, 5).undo() == opened
    assert move_to(TAKE_ONE_OR_TWO, Match(7), 6, 5).undo().position == 6


def test_the_second_player_can_be_the_one_to_begin():
    match = Match(7, computer=1, first=1).answered(TAKE_ONE_OR_TWO)
    assert ([step.player for step in match.steps], match.turn) == ([1], 0)


@pytest.mark.parametrize("match", [Match(8), Match(6, computer=0), Match(0)])
def test_an_illegal_or_untimely_move_is_refused(match):
    with pytest.raises(ValueError, match="cannot be played"):
        move_to(TAKE_ONE_OR_TWO, match, 5)


@pytest.mark.parametrize(("best", "played"), [(LOSS, UNDECIDED), (DRAW, UNDECIDED), (UNDECIDED, WIN)])
def test_an_undecided_outcome_is_never_a_mistake_or_a_win(best, played):
    known = {1: Outcome(played, 6), 2: Outcome(best, 6)}
    contest = WinOrLose(Graph({0: [1, 2], 1: [0], 2: [0]}, known))
    assert best_option(contest, 0).position == 2
    assert move_to(contest, Match(0), 1).mistakes() == {}
    assert contest.winner(1 if played is UNDECIDED else 2, 1) is None


def test_an_outcome_of_unknown_length_counts_as_a_long_one():
    known = {1: Outcome(LOSS), 2: Outcome(LOSS, 0), 3: Outcome(WIN, 1), 4: Outcome(WIN)}
    contest = WinOrLose(Graph({"won": [1, 2], "lost": [3, 4]}, known))
    assert [best_option(contest, start).position for start in ("won", "lost")] == [2, 4]


def take_away_page():
    import streamlit as st

    from pages.parts.play import play
    from pages.visitor.language import speaking
    from pages.visitor.session import attending
    from solvers.core.play import WinOrLose
    from tests.core.test_play import take_away

    start, most = st.session_state["rules"]
    contest, visitor = WinOrLose(take_away(start, most)), st.session_state["guest"]
    with attending(visitor), speaking(lambda: st.session_state["language"]):
        st.session_state.pop("act", lambda screen: None)(visitor.screen)
        play(contest, start, lambda stones: st.text(f"stones: {stones}"), key="p", game=most)
        visitor.screen.finish_drawing()


def open_page(start, most):
    app = AppTest.from_function(take_away_page, default_timeout=60)
    app.session_state["language"], app.session_state["rules"] = "en", (start, most)
    app.session_state["guest"] = Visitor()
    return app.run()


def act(app, method, *args):
    """Tell the visitor's screen of a click or an edit, as the browser would."""
    app.session_state["act"] = methodcaller(method, *args)
    assert not app.run().exception


def press(app, *labels):
    for label in labels:
        act(app, "click", next(button.key for button in app.button if button.label == label))
    return app.text[0].value


def test_the_widget_keeps_a_mistake_secret_until_the_end_then_offers_a_retry():
    app = open_page(7, 2)
    assert press(app, "6", "4") == "stones: 3"
    assert not any("threw" in block.value for block in app.markdown)
    assert press(app, "2") == "stones: 0"
    assert "Vanya has won" in app.info[0].value
    assert any("Move 3, Petya" in block.value and "threw the win away" in block.value for block in app.markdown)
    assert press(app, "Try again from move 3") == "stones: 5"
    press(app, "3", "0")
    assert "Petya has won" in app.success[0].value
    assert press(app, "Take the move back") == "stones: 2"
    assert press(app, "Start the game again") == "stones: 7"


def test_the_widget_survives_a_language_switch_and_begins_again_for_another_game_or_side():
    app = open_page(7, 2)
    press(app, "6")
    app.session_state["language"] = "ru"
    assert press(app.run()) == "stones: 5"
    app.session_state["rules"] = 7, 3
    assert press(app.run()) == "stones: 7"
    act(app, "edit", app.button_group[0].key, ("Я — Ваня",))
    assert press(app) == "stones: 4"


def test_the_widget_pages_and_searches_very_many_moves():
    app = open_page(120, 100)

    def moves():
        return [button.label for button in app.button if button.label.isdigit()]

    assert moves() == [str(n) for n in range(119, 95, -1)]
    act(app, "edit", app.number_input[0].key, 5)
    assert moves() == ["23", "22", "21", "20"]
    act(app, "edit", app.text_input[0].key, "101")
    assert moves() == ["101"]
    assert press(app, "101") == "stones: 100"
    assert len(moves()) == 24
