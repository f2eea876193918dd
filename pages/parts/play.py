"""Playing any game on a page, against the perfect opponent or a second person."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import streamlit as st

from pages.parts import inputs
from pages.parts.matches import TWO_PEOPLE, Matches, Played
from pages.parts.tables import Badge, table
from pages.visitor.guard import guarded
from pages.visitor.language import md, t
from solvers.core.game import Option
from solvers.core.pacing import checkpoint
from solvers.core.palette import PLAYER_COLOURS
from solvers.core.play import Contest, Match, Step, best_option
from solvers.locale import Text, _, joined

P = TypeVar("P")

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
    then: Callable[[Match[P]], None] | None = None,
) -> Match[P]:
    """Show a match and return it. Wrap a `Game` in `solvers.core.play.WinOrLose` to get a contest.

    `draw` shows a position. `game` is a small value that stands for the rules: the match begins again when it or
    `start` changes. `note` gives a remark on a move, such as the position it led to. `side` is the player (0 or 1)
    that the visitor takes in each new game; by default their last choice stays. `first` is the player who begins.
    `then` acts after each move. The `repr` of `game` and `start` must be the same after a restart.
    """
    played = Matches.get().begin(key, (game, start, first, contest.players, side), side)
    sides = {at: _("I am {player}", player=name) for at, name in enumerate(contest.players)}
    sides[TWO_PEOPLE] = _("Two people")
    field = inputs.Field(f"{key}-side", played.side, played.take_side)
    inputs.choice(_("Who plays"), field, sides, "buttons", label_visibility="collapsed")
    match = Match(start, played.computer, first)
    with guarded():
        match = played.match(contest, start, first)
    board = _Board(contest, key, note, played, match, then)
    with st.container(key=f"{key}-position"):
        draw(board.match.position)
    options: Sequence[Option[P]] | None = None
    with st.container(key=f"{key}-moves"), guarded():
        options = contest.options(board.match.position)
        board.show_latest()
        if not options:
            board.show_result()
        elif board.match.turn != played.computer:
            board.show_moves(options)
    board.show_tools()
    over = options is not None and not options
    with guarded():
        if over or played.revealed:
            board.show_review(over)
        board.show_log(judged=over or played.revealed)
    return board.match


@dataclass(frozen=True)
class _Board(Generic[P]):
    """The parts of the widget."""

    contest: Contest[P]
    key: str
    note: Callable[[Step[P]], object] | None
    played: Played
    match: Match[P]
    then: Callable[[Match[P]], None] | None

    def move(self, option: Option[P] | None = None) -> None:
        """The act of making a move, or else a best one."""
        position = self.match.position
        if option := option or best_option(self.contest, position):
            self.played.move(self.contest, self.match, self.contest.options(position).index(option))
        if self.then:
            self.then(self.played.match(self.contest, self.match.start, self.match.first))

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
        if self.played.revealed:
            forecast = self.contest.forecast(match.position, match.turn)
            heading += " " + md("With best play from here: {forecast}.", forecast=forecast)
        st.markdown(heading)
        shown = self._narrowed(options) if len(options) > _BUTTONS else options
        with st.container(key=f"{self.key}-buttons", horizontal=True, gap="xsmall"):
            for index, option in enumerate(shown):
                label = md("{text:cap}", text=option.move)
                if self.played.revealed:
                    after = option.position, 1 - match.turn
                    colour = _WINNER_COLOURS[self.contest.winner(*after)]
                    label += f"  \n:small[:{colour}-background[{md(self.contest.forecast(*after))}]]"
                key = f"{self.key}-move-{index}-after-{len(match.steps)}"
                inputs.button(label, key, partial(self.move, option), wrap=True)
        if self.played.revealed:
            label = md("Let the computer choose this move")
            inputs.button(
                label, f"{self.key}-best-after-{len(match.steps)}", self.move, "lightbulb", type="tertiary", wrap=True
            )

    def _narrowed(self, options: Sequence[Option[P]]) -> Sequence[Option[P]]:
        """One page of the moves that match what the visitor searches for."""
        with st.container(horizontal=True, vertical_alignment="bottom"):
            label = _("Find among {n:,} {n:move|moves}", n=len(options))
            field = inputs.bind(self.played, "search", f"{self.key}-search")
            inputs.text(label, field, placeholder=t("words or numbers of the move"))
            if wanted := _words(self.played.search):
                options = [option for option in options if _matches(option.move, wanted)]
            pages = max(1, -(-len(options) // _BUTTONS))
            page = min(self.played.page, pages)
            field = inputs.Field(f"{self.key}-page", page, partial(setattr, self.played, "page"))
            inputs.number(_("Page, of {n:,}", n=pages), field, 1, pages, width=150)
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
                back = partial(self.played.go_back, earlier)
                inputs.button(label, f"{self.key}-{name}", back, name, disabled=not match.can_undo)
            inputs.toggle(_("Show where moves lead"), inputs.bind(self.played, "revealed", f"{self.key}-revealed"))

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
                inputs.button(label, key, partial(self.played.go_back, match.retry(index)), "history")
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
