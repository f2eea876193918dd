"""The answer, and the views of a solved battle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
import streamlit as st

from pages.battle.armies import armies_html, armies_legend, draw_position
from pages.battle.scene import Scene, section, shade_index
from pages.battle.state import BEST, Arena
from pages.parts import inputs
from pages.parts.charts import region_map, show_chart
from pages.parts.play import play
from pages.parts.tables import Badge, cell_html, legend, table
from pages.visitor.language import as_html, md, t
from solvers.battle import Position
from solvers.battle.analysis import Count, Stage, choices, folded, growth, optimal_game, value_map
from solvers.battle.commentary import arithmetic, leader, score
from solvers.battle.duel import BattleOption, Duel
from solvers.battle.judge import move_code
from solvers.battle.solver import Payoffs
from solvers.core.palette import PLAYER_COLOURS, Shade
from solvers.core.play import Step
from solvers.locale import Text, _, joined, verbatim

_STAGES_ON_A_PAGE = 50
_MOST_LENGTHS = 200


def show_rules() -> None:
    with section(_("The rules of the battle"), "rules", "menu_book"):
        st.markdown(
            md(
                "Two players move in turn, T moves between them. A move is one of three:\n\n"
                "1. **Gain** one creature of a kind that is below its limit L.\n"
                "2. **Attack** one of the opponent's kinds with all your creatures of one kind. Each kills as many as "
                "the matrix A says. Then the survivors strike back in the same way.\n"
                "3. **Pass.**\n\n"
                "In the end each army is valued at the prices C. A player wants to be as far ahead of the opponent as "
                "possible and, where that makes no difference, to have the dearer army.\n\n"
                "The problem is from the 2015 championship of Petrozavodsk State University."
            )
        )


def show_answer(scene: Scene) -> None:
    """Both payoffs and every optimal first move."""
    start, cast = scene.battle.start, scene.cast
    payoffs = scene.solution.payoffs(start)
    cells = "".join(
        f"<span>{cell_html(Badge(colours[0], verbatim(player)))}<b>{as_html(_('{n:,}', n=payoff))}</b></span>"
        for colours, player, payoff in zip(PLAYER_COLOURS, cast.players, payoffs, strict=True)
    )
    best = [cast.move(choice.move) for choice in choices(scene.solution, start) if choice.optimal]
    ahead, lead = leader(payoffs), abs(payoffs[0] - payoffs[1])
    verdict = (
        _("With best play it is a draw.")
        if ahead is None
        else _("With best play {player} wins by {n:,} {n:point|points}.", player=cast.players[ahead], n=lead)
    )
    title = _("The best first move:") if len(best) == 1 else _("The best first moves, all equally good:")
    moves = "".join(f"<li>{as_html(move)}</li>" for move in best)
    st.html(
        f'<div class="b-answer" role="status"><div class="k-cells">{cells}</div>'
        f"<div><p>{as_html(joined([verdict, title]))}</p><ul>{moves}</ul></div></div>"
    )


def show_views(scene: Scene, answer_shown: bool) -> None:
    """With the answer hidden, only play is offered."""
    views = {
        "moves": (_("First moves"), _first_moves),
        "game": (_("The optimal game"), _game),
        "map": (_("Other armies"), _map),
        "length": (_("Other lengths"), _lengths),
        "play": (_("Fight it out"), _play),
    }
    titles = {key: title for key, (title, _show) in views.items() if answer_shown or key == "play"}
    field = inputs.bind(Arena.get(), "view")
    with st.container(key="battle-views"):
        view = inputs.choice(_("What to show"), field, titles, "buttons", label_visibility="collapsed")
        with st.container(key=f"battle-view-{view}"):
            views[view][1](scene)


def stage_title(scene: Scene, stage: Stage) -> Text:
    number = scene.battle.turns - stage.before.left + 1
    if stage.length > 1:
        return _("Moves {first}–{last}: both players pass", first=number, last=number + stage.length - 1)
    player, move = scene.cast.players[stage.before.turn], scene.cast.move(stage.move)
    return _("Move {n}, {player} — {move}", n=number, player=player, move=move)


def _first_moves(scene: Scene) -> None:
    rules, start = scene.battle.rules, scene.battle.start
    ranked, rows = choices(scene.solution, start), []
    for choice in ranked:
        if choice.optimal:
            loss = _("★ best")
        else:
            loss = _("by {n:,}", n=choice.shortfall) if choice.shortfall else _("the same difference, a cheaper army")
        worths = tuple(map(rules.worth, rules.after(start, choice.move).armies))
        rows.append((scene.cast.move(choice.move), score((worths[0], worths[1])), scene.badge(choice.payoffs), loss))
    header = [_("First move"), _("Just after it"), _("At the end"), _("Worse than the best")]
    table(_("All first moves"), header, rows, [row for row, choice in enumerate(ranked) if choice.optimal])
    _score_legend(scene)
    st.caption(md("After the first move both play their best. An attack that changes nothing counts as a pass."))


def _game(scene: Scene) -> None:
    state, rules, start = Arena.get(), scene.battle.rules, scene.battle.start
    firsts = {move_code(choice.move): choice for choice in choices(scene.solution, start)}
    titles = {BEST: _("the best one")}
    titles |= {code: joined([score(c.payoffs), scene.cast.move(c.move)], " · ") for code, c in firsts.items()}
    field = inputs.Field("battle-first", state.first_move(scene.battle), partial(state.choose_first, scene.battle))
    first = inputs.choice(_("The first move; both play their best after it"), field, titles)
    game = optimal_game(scene.solution, start, None if first == BEST else firsts[first].move)
    worths = [[*map(rules.worth, position.armies)] for position in (start, *(stage.after for stage in game))]
    alt = _("The worth of both armies after each move; the moves are listed below")
    _lines(scene, worths, 0, "battle-worth", (_("Moves made"), _("The army's worth")), alt)
    armies_legend(scene, _("× fallen on this move"), _("outlined: gained on this move"))
    stages, page = folded(game), 1
    if (pages := -(-len(stages) // _STAGES_ON_A_PAGE)) > 1:
        page = min(state.page, pages)
        inputs.number(
            _("Page, of {n:,}", n=pages), replace(inputs.bind(state, "page"), value=page), 1, pages, width=150
        )
    items = [f"<div>{as_html(_('The start'))}</div>{armies_html(scene, start)}"] if page == 1 else []
    for stage in stages[(page - 1) * _STAGES_ON_A_PAGE : page * _STAGES_ON_A_PAGE]:
        fight = as_html(arithmetic(rules, stage.before, stage.move) or "")
        armies = armies_html(scene, stage.after, stage.before)
        items.append(f"<div>{as_html(stage_title(scene, stage))}<small>{fight}</small></div>{armies}")
    st.html(f'<ol class="b-game">{"".join(f"<li>{item}</li>" for item in items)}</ol>')
    st.markdown(md("**In the end: {result}.**", result=scene.cast.result(scene.solution.payoffs(game[-1].after))))


def _map(scene: Scene) -> None:
    state, cast, start, kinds = Arena.get(), scene.cast, scene.battle.start, scene.battle.rules.kinds
    counts = {Count(p, k): joined([cast.players[p], cast.kinds[k]], ": ") for p in (0, 1) for k in kinds}
    left, right = st.columns(2)
    with left:
        across = inputs.choice(_("The count that changes across"), inputs.bind(state, "across"), counts)
    with right:
        others = {count: name for count, name in counts.items() if count != across}
        up = state.up if state.up in others else Count(1 - across.player, across.kind)
        down = inputs.choice(_("The count that changes upwards"), replace(inputs.bind(state, "up"), value=up), others)
    cells = value_map(scene.solution, start, across, down, state.corner)
    xs, ys = (sorted({point[axis] for point in cells}) for axis in (0, 1))
    leads = [[_lead(cells[x, y]) for x in xs] for y in ys]
    fit = len(xs) * max(len(lead) for row in leads for lead in row) <= 42

    region_map(
        np.array([[shade_index(cells[x, y]) for x in xs] for y in ys]),
        scene.shades(),
        "battle-map",
        _("Who ends ahead for each pair of starting counts; the table below has the same values"),
        (xs[0], ys[0]),
        (counts[across], counts[down]),
        picked=(start.armies[across.player][across.kind], start.armies[down.player][down.kind]),
        on_pick=partial(state.start_from, (across, down), (xs[0], ys[0])),
        labels=leads if fit else [[lead[0] for lead in row] for row in leads],
        height=max(280, 36 * len(ys) + 60),
    )
    legend(scene.shades(), _("The frame is the present start; click a cell to start from it."))
    corner = _("rows — {down}; columns — {across}", down=counts[down], across=counts[across])
    st.markdown(md("**The final score for each start** ({axes})", axes=corner))
    rows = [(y, *(scene.badge(cells[x, y]) for x in xs)) for y in reversed(ys)]
    table(_("The final score for each start"), [_("Count"), *xs], rows)
    _score_legend(scene)


def _lengths(scene: Scene) -> None:
    turns, result = scene.battle.turns, growth(scene.solution, scene.battle.start)
    settled, period = result.settled, result.period
    if period == 1:
        st.markdown(
            md("From T = {n} on the result stays {result}.", n=settled, result=scene.cast.result(result.at(settled)))
        )
    elif period == 2:
        odd, even = (scene.cast.result(result.at(2 * settled + extra)) for extra in (1, 0))
        st.markdown(
            md(
                "From T = {n} on it matters only who moves last. Odd T: {odd}. Even T: {even}.",
                n=settled,
                odd=odd,
                even=even,
            )
        )
    elif period:
        st.markdown(md("From T = {n} on the results repeat with period {period}.", n=settled, period=period))
    else:
        st.markdown(md("Solved up to T = {n:,}; no repetition is proved that far.", n=scene.solution.turns))
    last = max(settled + 2 * period + 2, min(turns + 4, 60)) if period else scene.solution.turns
    low = max(1, min(turns, last) - _MOST_LENGTHS + 10) if last > _MOST_LENGTHS else 1
    series = {length: result.at(length) for length in range(low, min(last, low + _MOST_LENGTHS) + 1)}
    alt = _("Both payoffs for each number of moves; the table below has the same values")
    _lines(scene, list(series.values()), low, "battle-growth", (_("Moves in all, T"), _("The payoff")), alt)
    series[turns] = result.at(turns)
    rows = [(length, scene.badge(end), _lead(end)) for length, end in series.items()]
    header = [_("Moves in all, T"), _("At the end"), _("The difference")]
    table(_("The result for each number of moves"), header, rows, [list(series).index(turns)])
    _score_legend(scene)


def _play(scene: Scene) -> None:
    def note(step: Step[Position]) -> Text | None:
        assert isinstance(step.option, BattleOption)
        return arithmetic(scene.battle.rules, step.before, step.option.action)

    play(
        Duel(scene.solution, scene.cast),
        scene.battle.start,
        lambda position: draw_position(scene, position),
        key="battle-play",
        game=(scene.battle.rules, scene.cast),
        note=note,
    )


def _lead(payoffs: Payoffs) -> str:
    lead = payoffs[0] - payoffs[1]
    return f"{lead:+}".replace("-", "−") if lead else "0"


def _score_legend(scene: Scene) -> None:
    first, second = scene.cast.players
    legend(scene.shades(), _("A score is the armies' worth, {first} : {second}.", first=first, second=second))


def _lines(
    scene: Scene, pairs: Sequence[Sequence[int]], low: int, key: str, titles: tuple[Text, Text], alt: Text
) -> None:
    """A line for each player, the second's dashed; `low` is the x of the first pair."""
    data = pd.DataFrame(
        [(x, float(pair[player]), player) for x, pair in enumerate(pairs, low) for player in (0, 1)],
        columns=["x", "y", "player"],
    )
    axis = {"format": "d", "tickMinStep": 1}
    colours = {"domain": [0, 1], "range": [colours[1] for colours in PLAYER_COLOURS]}
    spec = {
        "data": {"name": "lines"},
        "datasets": {"lines": data},
        "height": 240,
        "mark": {"type": "line", "point": len(pairs) <= 70 and {"aria": False}, "strokeWidth": 3, "aria": False},
        "encoding": {
            "x": {"field": "x", "type": "quantitative", "title": t(titles[0]), "axis": axis, "scale": {"nice": False}},
            "y": {"field": "y", "type": "quantitative", "title": t(titles[1]), "axis": axis},
            "color": {"field": "player", "type": "nominal", "scale": colours, "legend": None},
            "strokeDash": {"field": "player", "type": "nominal", "legend": None},
            "tooltip": [
                {"field": field, "title": t(title), "format": "d"} for field, title in zip("xy", titles, strict=True)
            ],
        },
    }
    show_chart(spec, key, alt)
    lines = zip(PLAYER_COLOURS, ("—", "- -"), scene.cast.players, strict=True)
    legend(Shade(colours[1], verbatim(sign), verbatim(player)) for colours, sign, player in lines)
