"""The two ways to play Mastermind, and the chart of how a guess splits the codes."""

from contextlib import suppress
from functools import partial

import streamlit as st

from pages.mastermind.state import Codes
from pages.parts import inputs
from pages.parts.tables import table
from pages.shell.chrome import asset
from pages.visitor.cache import cached
from pages.visitor.guard import show_warning
from pages.visitor.language import as_html, md
from solvers.core.errors import InputError
from solvers.core.palette import PLAYER_COLOURS
from solvers.locale import Text, _, joined, listed, verbatim
from solvers.puzzles.mastermind import History, Mastermind, Reply

_LISTED = 12

_best = cached(Mastermind.best_guess)


def user_guesses(state: Codes, shown: bool) -> None:
    game, history = state.game, state.history
    st.markdown(md("Kamni has thought of a code: {n} digits from {low} to {high}.", **_about(game)))
    _show_history(game, history)
    if state.secret in state.guesses:
        st.success(md("That is the code. Guesses made: {n}.", n=len(history)), icon=":material/trophy:")
    else:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            inputs.text(_("Your guess"), inputs.bind(state, "typed"), digits=True, width=160)
            inputs.button(_("Guess"), f"guess-after-{len(history)}", state.guess, type="primary")
        _show_splits(game, history, state.typed, shown)
    inputs.button(_("A new code"), "codes-again", state.start_again, "replay")


def kamni_guesses(state: Codes, shown: bool) -> None:
    game, history = state.game, state.history
    st.markdown(md("Think of a code: {n} digits from {low} to {high}.", **_about(game)))
    _show_history(game, history, clash := game.clash(history))
    if clash:
        numbers = listed(at + 1 for at in clash)
        show_warning(
            _("No code gives the reply no. {numbers}.", numbers=numbers)
            if len(clash) == 1
            else _("No code gives all of the replies no. {numbers}: one of them is mistaken.", numbers=numbers)
        )
        with st.container(horizontal=True):
            for at in clash:
                label = _("Take back reply no. {n}", n=at + 1)
                inputs.button(label, f"take-back-{at}-of-{len(history)}", partial(state.take_back, at), "undo")
    elif history and history[-1][1].bulls == game.places:
        st.success(md("Your code is {code}.", code=history[-1][0]), icon=":material/flag:")
    else:
        guess = _best(game, history)
        st.header(md("Is it {code}?", code=guess), anchor=False)
        counts = {n: verbatim(n) for n in range(game.places + 1)}
        with st.container(horizontal=True, vertical_alignment="bottom"):
            inputs.choice(_("Bulls"), inputs.bind(state, "bulls"), counts, "buttons")
            inputs.choice(_("Cows"), inputs.bind(state, "cows"), counts, "buttons")
            inputs.button(_("Reply"), f"reply-after-{len(history)}", partial(state.answer, guess), type="primary")
        _show_splits(game, history, "", shown)
    inputs.button(_("A new code"), "codes-again", state.start_again, "replay")


def _about(game: Mastermind) -> dict[str, object]:
    return {"n": game.places, "low": game.digits[0], "high": game.digits[-1]}


def _show_history(game: Mastermind, history: History, marked: list[int] | None = None) -> None:
    with st.container(key="codes-history", width=520):
        if history:
            rows = [(n, guess, *reply, len(game.possible(history[:n]))) for n, (guess, reply) in enumerate(history, 1)]
            header = [_("No."), _("The guess"), _("Bulls"), _("Cows"), _("Codes left")]
            table(_("The guesses so far"), header, rows, marked or ())


def _show_splits(game: Mastermind, history: History, typed: str, shown: bool) -> None:
    """The typed guess; and, with the answer shown, the best guess beside the best that may be the code."""
    possible, guesses = game.possible(history), dict[str, Text]()
    with suppress(InputError):
        guesses[game.parse_code(typed)] = _("Your guess")
    left = _("Codes that fit the replies: {n:,}.", n=len(possible))
    if shown:
        best, honest = _best(game, history), _best(game, history, True)
        guesses = guesses | {honest: _("The best that may be the code")} | {best: _("The best guess")}
        if len(possible) <= _LISTED:
            left = joined([left, _("They are {codes}.", codes=listed(possible))])
        if best not in possible:
            left = joined([left, _("The best guess cannot be the code, but its worst reply leaves fewer codes.")])
    with st.container(key="codes-splits"):
        st.markdown(md(left))
        splits = {guess: game.split(history, guess) for guess in guesses}
        most = max((count for split in splits.values() for count in split.values()), default=1)
        with st.container(horizontal=True):
            for guess, split in splits.items():
                title = _("{title}: {code} (at worst {n:,})", title=guesses[guess], code=guess, n=max(split.values()))
                _draw_split(title, split, most)


def _draw_split(title: Text, split: dict[Reply, int], most: int) -> None:
    """A bar for each reply, with the worst in another colour."""
    rows = []
    for reply, count in split.items():
        fill = PLAYER_COLOURS[1 if count == max(split.values()) else 0][1]
        bar = f'<div style="width:{100 * count / most:.0f}%;background:{fill}"></div>'
        rows.append(f"<tr><td>{as_html(reply.words)}</td><td>{bar}</td><td>{count}</td></tr>")
    chart = f'<table class="k-split"><caption>{as_html(title)}</caption>{"".join(rows)}</table>'
    st.html(f"<div><style>{asset('mastermind/split.css')}</style>{chart}</div>", width=340)
