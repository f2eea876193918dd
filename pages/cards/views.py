"""The card game: its solution, the numbers at each total, and play."""

import numpy as np
import streamlit as st

from pages.cards.state import Cards
from pages.parts import inputs
from pages.parts.charts import region_map
from pages.parts.grundy import number_badge, show_verdict
from pages.parts.matches import is_revealed
from pages.parts.play import play
from pages.parts.tables import legend, table
from pages.visitor.cache import cached
from pages.visitor.language import as_html, md
from solvers.core.palette import PLAYER_COLOURS, UNDECIDED, Shade, number_shade
from solvers.core.play import WinOrLose
from solvers.grundy import CardGame
from solvers.grundy.cards import Left
from solvers.locale import Text, _, joined, listed

_CARD = "min-width:2em;padding:0.45em 0.2em;border-radius:0.3em;text-align:center;font-weight:700;border:2px "
_FACE_UP = _CARD + "solid #888"
_WINNING = _CARD + f"solid {PLAYER_COLOURS[0][0]};background:{PLAYER_COLOURS[0][0]};color:#fff"
_TAKEN = _CARD + "dashed #8886"


solved_game = cached(CardGame)


def show_solution(game: CardGame) -> None:
    winning = game.winning_cards(game.start)
    advice = _("Petya has no winning move.")
    if winning:
        advice = _("To win he must begin with card {cards}.", cards=listed(winning, "or"))
    facts = _(
        "The start has the Grundy number {n}; the game has {size:,} {size:position|positions}.",
        n=game.number(game.start),
        size=game.size,
    )
    show_verdict(game.outcome(game.start), advice, facts)
    _draw_cards(game, game.start, winning)
    _show_totals(game)
    with inputs.section(_("Every first card"), inputs.bind(Cards.get(), "first_open")) as is_open:
        if is_open:
            rows = [
                (card, number_badge(game.number(after)), game.outcome(after).describe(turn=1))
                for card, after in game.playable(game.start).items()
            ]
            table(_("Every first card"), [_("Card"), _("G after it"), _("With best play after it")], rows)


def play_cards(game: CardGame) -> None:
    def draw(left: Left) -> None:
        st.header(md("Total: {total} of {target}", total=game.total(left), target=game.target))
        shown = is_revealed("cards-play")
        _draw_cards(game, left, game.winning_cards(left) if shown else [])
        if shown:
            st.caption(md("The position's Grundy number is {working}.", working=game.number(left)))

    play(
        WinOrLose(game),
        game.start,
        draw,
        key="cards-play",
        game=(game.deck, game.target),
        note=lambda step: _("the total is {n}", n=game.total(step.option.position)),
    )


def _draw_cards(game: CardGame, left: Left, winning: list[int]) -> None:
    """The cards on the table, a group for each value; those taken leave gaps."""
    groups = "".join(
        '<div style="display:flex;flex-wrap:wrap;gap:0.15em">'
        + f'<span style="{_WINNING if card in winning else _FACE_UP}">{card}</span>' * count
        + f'<span style="{_TAKEN}">&nbsp;</span>' * (copies - count)
        + "</div>"
        for (card, copies), count in zip(game.deck, left, strict=True)
    )
    counts = joined((f"{card} × {count}" for card, count in zip(game.cards, left, strict=True)), ", ")
    alt = as_html(_("Cards on the table: {counts}", counts=counts))
    st.html(f'<div role="img" aria-label="{alt}" style="display:flex;flex-wrap:wrap;gap:0.6em 1em">{groups}</div>')
    if winning:
        st.caption(md("The winning cards are coloured: {cards}.", cards=listed(winning)))


def _show_totals(game: CardGame) -> None:
    tallies, mixed = game.tallies, game.undecided_totals()
    st.subheader(md("Which Grundy numbers occur at each total"))
    lesson = _("With this deck and target the total alone tells who wins.")
    if mixed:
        lesson = _(
            "A position is the cards that are left, not the total: at {n} {n:total|totals} some positions are won "
            "and others lost.",
            n=len(mixed),
        )
    st.markdown(md(lesson))
    state, highest = Cards.get(), tallies[-1].total
    total = min(state.total, highest) if state.total >= 0 else max(mixed, default=0)
    shades = [number_shade(number) for number in range(max(tally.number for tally in tallies) + 1)]
    codes = np.full((len(shades), highest + 1), len(shades))
    for tally in tallies:
        codes[tally.number, tally.total] = tally.number
    absent = Shade(UNDECIDED, _("–"), _("no such position"))
    region_map(
        codes,
        [*shades, absent],
        "cards-chart",
        _("Grundy numbers by total. {lesson} The table below lists them for any total.", lesson=lesson),
        (0, 0),
        (_("Total of the cards taken"), _("Grundy number G")),
        line=[(total, number) for number in range(len(shades))],
        on_pick=lambda point: state.choose_total(point[0]),
        height=80 + 26 * len(shades),
    )
    legend([*shades, absent], _("Click a column to see its positions."))
    chosen = inputs.Field("cards-total", total, state.choose_total)
    inputs.number(_("Positions with the total"), chosen, 0, highest, width=220)
    rows = [
        (number_badge(tally.number), _("{n:,}", n=tally.positions), *_example(game, tally.example))
        for tally in tallies
        if tally.total == total
    ]
    header = ["G", _("How many"), _("Cards taken, for example"), _("Winning cards there")]
    with st.container(key="cards-positions"):
        if rows:
            table(_("Positions with the total"), header, rows)
        else:
            st.info(md("No cards of this deck add up to {n}.", n=total))


def _example(game: CardGame, left: Left) -> tuple[Text, Text]:
    taken, winning = game.taken(left), game.winning_cards(left)
    return joined(taken or ["—"], " + "), joined(winning or ["—"], ", ")
