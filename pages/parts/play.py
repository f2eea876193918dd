"""Playing any game on a page, against the perfect opponent or a second person."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import streamlit as st

from pages.parts import controls
from pages.parts.tables import Badge, table
from pages.visitor.guard import guarded
from pages.visitor.language import md, t
from solvers.core.game import Option
from solvers.core.pacing import checkpoint
from solvers.core.palette import PLAYER_COLOURS
from solvers.core.play import Contest, Match, Step, best_option
from solvers.locale import Text, _, joined

P = TypeVar("P")

_TWO_PEOPLE = 2
_BUTTONS = 24
_MISTAKES_SHOWN = 10
_LOG_ROWS = 200
_WINNER_COLOURS = {0: "blue", 1: "orange", None: "gray"}


def play(
    contest: Contest[P],
    start: P,
    draw: Callable[[P], None],
    *,
    key: str,
    game: Hashable,
    note: Callable[[Step[P]], object] | None = None,
    side: int | None = None,
    first: int = 0,
) -> Match[P]:
    """Show a match and return it. Wrap a `Game` in `solvers.core.play.WinOrLose` to get a contest.

    `draw` shows a position. `game` is a small value that stands for the rules: the match begins again when it or
    `start` changes. `note` gives a remark on a move, such as the position it led to. `side` is the player (0 or 1)
    that the visitor takes in each new game; by default their last choice stays. `first` is the player who begins.
    """
    board = _Board(contest, key, note)
    setup = (game, start, first, contest.players, side)
    fresh = st.session_state.get(f"{key}-setup") != setup
    if fresh and side is not None:
        st.session_state[f"{key}-side"] = side
    computer = board.choose_side()
    if fresh or board.match.computer != computer:
        board.keep(Match(start, computer, first))
        st.session_state[f"{key}-setup"] = setup  # last, so that a run cut short leaves no match of another game
    with guarded():
        board.catch_up()
    with st.container(key=f"{key}-position"):
        draw(board.match.position)
    options: Sequence[Option[P]] | None = None
    with st.container(key=f"{key}-moves"), guarded():
        options = contest.options(board.match.position)
        board.show_latest()
        if not options:
            board.show_result()
        elif board.match.turn != computer:
            board.show_moves(options)
    board.show_tools()
    over = options is not None and not options
    with guarded():
        if over or board.revealed:
            board.show_review(over)
        board.show_log(judged=over or board.revealed)
    return board.match


@dataclass(frozen=True)
class _Board(Generic[P]):
    """The parts of the widget. Callbacks only record a wish; `catch_up` does the work, under the guard."""

    contest: Contest[P]
    key: str
    note: Callable[[Step[P]], object] | None

    @property
    def match(self) -> Match[P]:
        match: Match[P] = st.session_state[f"{self.key}-match"]
        return match

    @property
    def revealed(self) -> bool:
        return bool(st.session_state.get(f"{self.key}-revealed"))

    def keep(self, match: Match[P]) -> None:
        st.session_state.update({f"{self.key}-match": match, f"{self.key}-search": "", f"{self.key}-page": 1})
        st.session_state.pop(f"{self.key}-wish", None)

    def wish(self, position: P, option: Option[P] | None) -> None:
        """Ask for a move from a position; None asks for a best one."""
        st.session_state[f"{self.key}-wish"] = position, option

    def catch_up(self) -> None:
        match = self.match.answered(self.contest)
        if wish := st.session_state.pop(f"{self.key}-wish", None):
            position, option = wish
            if position == match.position and (option := option or best_option(self.contest, position)):
                match = match.play(self.contest, option)
        if match is not self.match:
            self.keep(match)

    def choose_side(self) -> int | None:
        """The side that the computer takes."""
        sides = {side: _("I am {player}", player=name) for side, name in enumerate(self.contest.players)}
        sides[_TWO_PEOPLE] = _("Two people")
        side = controls.choice(_("Who plays"), f"{self.key}-side", sides, "buttons", label_visibility="collapsed")
        return None if side == _TWO_PEOPLE else 1 - side

    def show_latest(self) -> None:
        """The last move of each side, since the opponent's reply comes at once."""
        lines = [
            md("**{player}** — {move}", player=self.contest.players[step.player], move=step.option.move)
            + (f"  \n:small[{md(joined([remark]))}]" if self.note and (remark := self.note(step)) else "")
            for step in self.match.steps[-1 if self.match.computer is None else -2 :]
        ]
        st.markdown("\n\n".join(lines) or md("No moves have been made yet."))

    def show_result(self) -> None:
        match = self.match
        if not match.steps:
            st.info(md("No move can be made from this start, so there is no game. Choose another start."))
            return
        winner = self.contest.winner(match.position, match.turn)
        result = md("{text:cap}", text=self.contest.forecast(match.position, match.turn))
        if winner is None or winner == match.computer:
            st.info(result, icon=":material/flag:")
        else:
            st.success(result, icon=":material/trophy:")

    def show_moves(self, options: Sequence[Option[P]]) -> None:
        match, player = self.match, self.contest.players[self.match.turn]
        if match.computer is None:
            heading = md("**{player} is to move.**", player=player)
        else:
            heading = md("**Your move, {player}.**", player=player)
        if self.revealed:
            forecast = self.contest.forecast(match.position, match.turn)
            heading += " " + md("With best play from here: {forecast}.", forecast=forecast)
        st.markdown(heading)
        shown = self._narrowed(options) if len(options) > _BUTTONS else options
        with st.container(key=f"{self.key}-buttons", horizontal=True, gap="xsmall"):
            for index, option in enumerate(shown):
                label = md("{text:cap}", text=option.move)
                if self.revealed:
                    after = option.position, 1 - match.turn
                    colour = _WINNER_COLOURS[self.contest.winner(*after)]
                    label += f"  \n:small[:{colour}-background[{md(self.contest.forecast(*after))}]]"
                key = f"{self.key}-move-{index}"
                st.button(label, key, on_click=self.wish, args=(match.position, option), wrap=True)
        if self.revealed:
            st.button(
                md("Let the computer choose this move"),
                f"{self.key}-best",
                on_click=self.wish,
                args=(match.position, None),
                type="tertiary",
                icon=":material/lightbulb:",
                wrap=True,
            )

    def _narrowed(self, options: Sequence[Option[P]]) -> Sequence[Option[P]]:
        """One page of the moves that match what the visitor searches for."""
        with st.container(horizontal=True, vertical_alignment="bottom"):
            label = _("Find among {n:,} {n:move|moves}", n=len(options))
            query = controls.text(label, f"{self.key}-search", placeholder=t("words or numbers of the move"))
            if wanted := _words(query):
                options = [option for option in options if _matches(option.move, wanted)]
            pages = max(1, -(-len(options) // _BUTTONS))
            page = controls.number(_("Page, of {n:,}", n=pages), f"{self.key}-page", 1, 1, pages, width=150)
        if not options:
            st.caption(md("No move matches this search."))
        return options[(page - 1) * _BUTTONS : page * _BUTTONS]

    def show_tools(self) -> None:
        match = self.match
        with st.container(horizontal=True, vertical_alignment="center"):
            for name, label, earlier in (
                ("undo", md("Take the move back"), match.undo()),
                ("replay", md("Start the game again"), match.retry(0)),
            ):
                key, icon = f"{self.key}-{name}", f":material/{name}:"
                st.button(label, key, on_click=self.keep, args=(earlier,), icon=icon, disabled=not match.can_undo)
            controls.toggle(_("Show where moves lead"), f"{self.key}-revealed")

    def show_review(self, over: bool) -> None:
        match, mistakes = self.match, self.match.mistakes()
        if over and match.can_undo and not mistakes:
            forecast = self.contest.forecast(match.start, match.first)
            st.markdown(md("No mistakes were found. With best play from the start: {forecast}.", forecast=forecast))
        for index, mistake in list(mistakes.items())[:_MISTAKES_SHOWN]:
            step = match.steps[index]
            with st.container(key=f"{self.key}-mistake-{index}", border=True):
                st.markdown(
                    md(
                        "**Move {n}, {player}** — {move}. {cost:cap}. A better move — {better}.",
                        n=index + 1,
                        player=self.contest.players[step.player],
                        move=step.option.move,
                        cost=mistake.cost,
                        better=mistake.better.move,
                    )
                )
                label, key = md("Try again from move {n}", n=index + 1), f"{self.key}-retry-{index}"
                st.button(label, key, on_click=self.keep, args=(match.retry(index),), icon=":material/history:")
        if len(mistakes) > _MISTAKES_SHOWN:
            st.caption(md("The later mistakes are marked in the list of moves."))

    def show_log(self, judged: bool) -> None:
        steps = list(enumerate(self.match.steps, 1))[-_LOG_ROWS:]
        if not steps:
            return
        rows = []
        for number, step in steps:
            remarks = [step.option.move, self.note(step) if self.note else None]
            if judged and step.mistake:
                remarks.append(step.mistake.cost)
            player = Badge(PLAYER_COLOURS[step.player][0], joined([self.contest.players[step.player]]))
            rows.append((number, player, joined(filter(None, remarks), " · ")))
        marked = [row for row, (_number, step) in enumerate(steps) if judged and step.mistake]
        table(_("The moves so far"), [_("No."), _("Who moved"), _("The move made")], rows, marked)


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)[,\u202f](?=\d{3})", "", text).lower().replace("ё", "е"))


def _matches(move: Text, wanted: Sequence[str]) -> bool:
    """Whether a move has the wanted numbers, whole and in order, and words that begin with the wanted ones."""
    checkpoint()
    words = _words(t(move))
    numbers = iter(words)
    return all(part in numbers if part.isdigit() else any(word.startswith(part) for word in words) for part in wanted)
