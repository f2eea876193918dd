"""The solver against a naive minimax, and the views of its solution."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.battle import Attack, Battle, Gain, Pass, Position, Rules, read_battle, solve
from solvers.battle.analysis import Count, choices, folded, growth, horizon, optimal_game, value_map
from solvers.battle.commentary import Cast, arithmetic
from solvers.battle.compare import compare
from solvers.battle.duel import Duel
from solvers.battle.judge import move_code
from solvers.battle.presets import PRESETS
from solvers.core.errors import LimitError
from solvers.core.pacing import supervised
from solvers.core.play import Match
from solvers.locale import _
from tests.battle.naive import minimax
from tests.battle.samples import battles

quick = settings(derandomize=True, deadline=None, max_examples=60)
CIRCLE = read_battle(PRESETS["circle"][1])


def solved(battle):
    return solve(battle.rules, battle.turns)


def with_kills(battle, i, j, value):
    kills = [list(row) for row in battle.rules.kills]
    kills[i][j] = value
    return replace(battle, rules=replace(battle.rules, kills=tuple(map(tuple, kills))))


@settings(quick, max_examples=200)
@given(battles() | battles(kinds=2, limit=3, turns=40) | battles(kinds=4, limit=1, turns=4) | battles(1, 20, 30))
def test_payoffs_and_all_best_moves_agree_with_minimax(battle):
    solution = solved(battle)
    assert (solution.payoffs(battle.start), [*map(move_code, solution.best_moves(battle.start))]) == minimax(battle)


def test_a_thousand_moves_follow_from_the_repeating_layers():
    battle = read_battle("2 1000  2 2  1 2  1 1  3 4  1 2  2 0")
    solution = solved(battle)
    assert solution.settled < 60
    for turns in (100, 101):
        assert solution.payoffs(Position(battle.armies, turns + 898)) == minimax(replace(battle, turns=turns))[0]


@pytest.mark.parametrize(("kinds", "turns"), [(4, 50), (3, 1000)])
def test_harmless_kinds_fill_up_at_sizes_past_the_official_limits(kinds, turns):
    rules = Rules((4,) * kinds, ((0,) * kinds,) * kinds, (1, 10, 100, 1000)[:kinds])
    battle = Battle(rules, ((0,) * kinds,) * 2, turns)
    assert solved(battle).payoffs(battle.start) == (int("4" * kinds),) * 2


def test_a_solution_refuses_positions_that_it_does_not_cover():
    solution = solve(CIRCLE.rules, 2)
    with pytest.raises(ValueError, match="solved for 2"):
        solution.payoffs(CIRCLE.start)
    with pytest.raises(ValueError, match="outside the limits"):
        solution.payoffs(Position(((0, 0, 4), (0, 0, 0)), 1))


def test_solving_can_be_stopped():
    def stop():
        raise LimitError(_("stopped"))

    with supervised(stop), pytest.raises(LimitError):
        solved(CIRCLE)


@quick
@given(battles(turns=12))
def test_the_optimal_game_reaches_the_payoffs_and_passes_only_when_it_must(battle):
    solution = solved(battle)
    game = optimal_game(solution, battle.start)
    assert tuple(map(battle.rules.worth, game[-1].after.armies)) == solution.payoffs(battle.start)
    for stage in game:
        acts = any(
            battle.rules.after(stage.before, move).armies != stage.before.armies
            for move in solution.best_moves(stage.before)
        )
        assert (stage.move != Pass()) == acts
    assert sum(stage.length for stage in folded(game)) == battle.turns


def test_runs_of_passes_fold_and_idle_attacks_are_the_pass():
    battle = read_battle("2 30  1 2  0 0  0 0  4 4  1 1  1 1")
    solution = solved(battle)
    stages = folded(optimal_game(solution, battle.start))
    assert [(stage.move, stage.length) for stage in stages] == [(Gain(1), 1), (Gain(1), 1), (Pass(), 28)]
    assert [(c.move, c.optimal) for c in choices(solution, battle.start)] == [(Gain(1), True), (Pass(), True)]


@quick
@given(battles())
def test_each_first_move_leads_where_the_table_says(battle):
    solution = solved(battle)
    for choice in choices(solution, battle.start):
        end = optimal_game(solution, battle.start, choice.move)[-1].after
        assert tuple(map(battle.rules.worth, end.armies)) == choice.payoffs
        assert choice.shortfall >= 0


def test_a_fight_is_worked_out_with_its_counter_strike():
    rules = Rules((4, 4), ((0, 1), (2, 0)), (1, 1))
    assert str(arithmetic(rules, Position(((3, 0), (0, 4)), 1), Attack(0, 1))) == (
        "Strike: 3 × 1 = 3; 3 of 4 defenders killed. Counter-strike: 1 × 2 = 2; 2 of 3 attackers killed."
    )


def test_the_map_holds_the_value_of_each_start():
    battle = read_battle(PRESETS["sacrifice"][1])
    cells = value_map(solved(battle), battle.start, Count(0, 1), Count(1, 0))
    starts = {(x, y): ((1, x), (y, 0)) for x in range(4) for y in range(4)}
    assert cells == {at: minimax(replace(battle, armies=armies))[0] for at, armies in starts.items()}


def test_a_large_map_is_a_window_around_the_start():
    battle = read_battle("1 2  100  1  1  50  99")
    cells = value_map(solved(battle), battle.start, Count(0, 0), Count(1, 0))
    assert (min(cells), max(cells)) == ((45, 90), (55, 100))


@settings(quick, max_examples=25)
@given(battles(kinds=2))
def test_growth_and_its_period_agree_with_minimax(battle):
    result = growth(solve(battle.rules, horizon(battle)), battle.start)
    for turns in (1, 2, 3, 4, 7, 12, 45):
        assert result.at(turns) == minimax(replace(battle, turns=turns))[0]


@settings(quick, max_examples=150)
@given(battles(limit=3), st.data())
def test_a_lead_changed_by_the_matrix_is_traced_to_a_fight_of_the_edited_kinds(old, data):
    i, j = (data.draw(st.sampled_from(old.rules.kinds)) for _ in range(2))
    new = with_kills(old, i, j, 0 if old.rules.kills[i][j] else 3)
    for shift in compare(old, solved(old), new, solved(new)).shifts:
        if shift.before[0] - shift.before[1] != shift.now[0] - shift.now[1]:
            last = shift.line[-1]
            assert shift.line[0].move == shift.move
            assert last.move in (Attack(i, j), Attack(j, i))
            assert old.rules.after(last.before, last.move) != last.after


def test_a_comparison_names_the_edit_and_both_best_moves():
    new = with_kills(CIRCLE, 0, 1, 0)
    comparison = compare(CIRCLE, solved(CIRCLE), new, solved(new))
    assert [(f.part, f.kind, f.target, was, now) for f, was, now in comparison.edits] == [("kills", 0, 1, 2, 0)]
    assert comparison.best_changed
    dropped, taken = comparison.shifts
    assert (dropped.move, dropped.before, dropped.is_best) == (Attack(0, 1), (10, 9), False)
    assert taken.now == minimax(new)[0]


def test_an_attack_that_became_a_pass_is_as_good_as_the_pass():
    old, new = read_battle("1 1 1 1 0 1 1"), read_battle("1 1 1 0 0 1 1")
    comparison = compare(old, solved(old), new, solved(new))
    assert comparison.best_changed
    assert [(shift.move, shift.is_best) for shift in comparison.shifts] == [(Attack(0, 0), True), (Pass(), True)]


def test_a_comparison_knows_a_move_that_is_no_longer_legal():
    old, new = read_battle("1 1 2 0 5 1 1"), read_battle("1 1 1 0 5 1 1")
    dropped, taken = compare(old, solved(old), new, solved(new)).shifts
    assert (dropped.move, dropped.now, taken.move, taken.now) == (Gain(0), None, Pass(), (5, 5))


@quick
@given(battles(), st.integers(0, 1), st.randoms(use_true_random=False))
def test_in_play_the_mistakes_add_up_to_what_was_lost(battle, computer, random):
    solution = solved(battle)
    duel, match = Duel(solution, Cast()), Match(battle.start, computer)
    match = match.answered(duel)
    while options := duel.options(match.position):
        match = match.play(duel, random.choice(options))
    for step in match.steps:
        changed = solution.payoffs(step.before) != solution.payoffs(step.option.position)
        assert changed == (step.mistake is not None)
    due, got = solution.payoffs(battle.start), solution.payoffs(match.position)
    assert got[computer] - got[1 - computer] >= due[computer] - due[1 - computer]


def test_a_mistake_is_priced():
    duel = Duel(solved(CIRCLE), Cast())
    greedy = next(o for o in duel.options(CIRCLE.start) if o.move == Cast().move(Attack(2, 0)))
    mistake = Match(CIRCLE.start, 1).play(duel, greedy).mistakes()[0]
    assert str(mistake.cost) == "this move cost 5 points of the difference: 9\xa0:\xa013 in place of 10\xa0:\xa09"
    assert mistake.better.move == Cast().move(Attack(0, 1))


def immediate_gain(battle, move):
    before, after = (
        battle.rules.worth(position.armies[0]) - battle.rules.worth(position.armies[1])
        for position in (battle.start, battle.rules.after(battle.start, move))
    )
    return after - before


def test_in_the_circle_preset_the_greediest_move_loses_and_another_wins():
    ranked = choices(solved(CIRCLE), CIRCLE.start)
    greedy = max(ranked, key=lambda choice: immediate_gain(CIRCLE, choice.move))
    assert (ranked[0].payoffs, greedy.payoffs) == ((10, 9), (9, 13))


def test_in_the_sacrifice_preset_only_a_fight_at_a_loss_wins():
    battle = read_battle(PRESETS["sacrifice"][1])
    [winning] = [c.move for c in choices(solved(battle), battle.start) if c.payoffs[0] > c.payoffs[1]]
    assert immediate_gain(battle, winning) < 0


def test_a_comparison_shows_the_moves_that_only_the_longer_game_has():
    new = replace(CIRCLE, turns=5)
    comparison = compare(CIRCLE, solved(CIRCLE), new, solved(new))
    assert [(field.part, was, now) for field, was, now in comparison.edits] == [("turns", 6, 5)]
    (last,) = comparison.shifts[0].extra
    assert tuple(map(CIRCLE.rules.worth, last.after.armies)) == comparison.shifts[0].before


def test_battles_with_other_kinds_are_compared():
    old, new = read_battle("2 1  2 2  0 0 0 0  1 9  1 1  1 1"), read_battle("1 1  2  0  1  1  1")
    comparison = compare(old, solved(old), new, solved(new))
    assert [(field.part, was, now) for field, was, now in comparison.edits] == [("kinds", 2, 1)]
    assert [(shift.move, shift.now) for shift in comparison.shifts] == [(Gain(1), None), (Gain(0), (2, 1))]
