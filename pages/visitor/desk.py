"""What the visitor has brought: a pasted statement, or a document's games with their repairs and picks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pages.visitor.in_hand import InHand
from pages.visitor.state import UNSAVED, State
from pages.visitor.statement import Statement
from solvers.core.errors import InputError, said_of
from solvers.heaps import Task
from solvers.heaps.views.form_problems import form_problems
from solvers.locale import Name, Text, _, verbatim
from solvers.statements import FoundGame, Reading, chosen_games, games_in_file, games_in_text


@dataclass
class Entry:
    """A game of the document."""

    label: str
    number: str | None
    statement: Statement
    found: Statement | None = None  # as the document has it; kept from the time that the game is first opened

    @property
    def is_repaired(self) -> bool:
        return self.found not in (None, self.statement)

    def begin_repair(self) -> Statement:
        self.found = self.found or Statement(self.statement.text, self.statement.doubt)
        return self.statement

    def game(self, place: int) -> FoundGame:
        """The game as it now stands. It has a task only if Solve would answer it."""
        statement, reading = self.statement, self.statement.reading()
        game = FoundGame(text=statement.text, label=self.label, number=self.number, place=place)
        if not isinstance(reading, Reading):
            return replace(game, error=reading or _("its statement is empty"))
        form = statement.edited_form(reading)
        if statement.is_unconfirmed(reading):
            doubts = [verbatim(statement.doubt)] if statement.doubt else []
            cause = (*doubts, *reading.obstacles, _("a phrase can be read in several ways"))[0]
            return replace(game, reading=reading, error=cause)
        if form and form_problems(form):
            return replace(game, reading=reading, error=_("a field of its form has to be corrected"))
        task = form.task() if form else reading.chosen(statement.chosen(reading))
        remaining = statement.remaining(reading, task)
        return replace(game, reading=remaining, task=task, warnings=remaining.cautions())


@dataclass
class Desk(State):
    pasted: Statement = field(default_factory=Statement)
    title: str = ""  # the name of the open file; empty if the games were pasted
    entries: list[Entry] = field(default_factory=list)
    opened: int | None = None  # the place, from 1, of the entry that is being looked at
    covered: Task | None = None  # the task that was in hand when the document came, and is not shown under it
    picks: list[int] = field(default_factory=list)  # places; none means all
    typed_picks: str = ""
    put_away: tuple[str, list[Entry]] | None = None  # a title and its entries
    upload: tuple[bytes, str] | None = field(default=None, metadata=UNSAVED)  # a file that is still to be read
    refusal: Text | None = field(default=None, metadata=UNSAVED)  # of the latest file
    _games: dict[int, tuple[str, FoundGame]] = field(default_factory=dict, metadata=UNSAVED)

    @property
    def statement(self) -> Statement:
        """The one in the box."""
        return self.pasted if self.opened is None else self.entries[self.opened - 1].statement

    def game(self, place: int) -> FoundGame:
        """Remembered here, not in the shared cache, which one bank of problems would fill."""
        entry = self.entries[place - 1]
        version = repr(entry.statement)
        if self._games.get(place, ("",))[0] != version:
            self._games[place] = version, entry.game(place)
        return self._games[place][1]

    def picked_games(self) -> tuple[FoundGame, ...]:
        return tuple(map(self.game, sorted(self.picks) or range(1, len(self.entries) + 1)))

    def cautions(self) -> tuple[Text, ...]:
        """What must go with the answers to the task in hand, if it was read from the statement."""
        reading = self.statement.reading() if self.statement.is_in_hand else None
        return self.statement.remaining(reading, InHand.get().task).cautions() if isinstance(reading, Reading) else ()

    def paste(self, text: str) -> None:
        self.refusal = self.pasted.doubt = None
        self.pasted.reword(text)
        try:
            games = games_in_text(text)
        except InputError:  # the reader has said why
            return
        if len(games) > 1 or (games[0].task and not isinstance(self.pasted.reading(), Reading)):
            self._take(games, "")

    def receive(self, data: bytes, name: str) -> None:
        """An act leaves a file for `read_upload`, which can show its progress."""
        self.upload, self.refusal = (data, name), None

    def read_upload(self, progress: Callable[[int, int], None] | None = None) -> None:
        if self.upload is None:
            return
        data, name = self.upload
        try:
            with said_of(_("the file “{name}”", name=name)):
                games = games_in_file(data, name, progress)
        except InputError as error:
            self.refusal, InHand.get().outdated = error.text, True
        else:
            self._take(games, name)
        self.upload = None

    def open_game(self, place: int) -> None:
        self.opened, self.refusal = place, None
        if InHand.get().source:
            InHand.get().edited = False  # a game's edits are kept with it
        self.entries[place - 1].begin_repair().hand_over()

    def stopped_by(self, phrase: str) -> list[Entry]:
        """The games in which a phrase was not understood. A bank's shared questions bring one to dozens."""
        readings = ((entry, self.game(place).reading) for place, entry in enumerate(self.entries, 1))
        return [
            entry
            for entry, reading in readings
            if reading
            and any(one.phrase == phrase and one.dismissible and one.status != "dismissed" for one in reading.clauses)
        ]

    def dismiss_everywhere(self, phrase: str) -> None:
        for entry in self.stopped_by(phrase):
            entry.begin_repair().dismissed.append(phrase)
        self.statement.hand_over()

    def undo_repair(self) -> None:
        if self.opened and (found := (entry := self.entries[self.opened - 1]).found):
            entry.statement = Statement(found.text, found.doubt)
            entry.statement.hand_over()

    def pick(self, place: int, is_picked: bool) -> None:
        self.picks = sorted({*self.picks, place} if is_picked else {*self.picks} - {place})
        self.typed_picks = ""

    def type_picks(self, text: str) -> None:
        entries = enumerate(self.entries, 1)
        names = [FoundGame(text="", label=entry.label, number=entry.number, place=place) for place, entry in entries]
        self.picks, self.typed_picks = [game.place for game in chosen_games(names, text)], text

    def close(self) -> None:
        """Put the document away. The latest one that has repairs can be taken out again."""
        if any(entry.is_repaired for entry in self.entries):
            self.put_away = self.title, self.entries
        self.title, self.entries, self.opened, self.picks, self.typed_picks = "", [], None, [], ""
        self._games = {}

    def take_out(self) -> None:
        if document := self.put_away:
            self.put_away = None
            self.close()
            self.title, self.entries = document
            self.covered = InHand.get().task

    def _take(self, games: Sequence[FoundGame], title: str) -> None:
        first = games[0]
        self.close()
        if first.task and not first.reading:
            InHand.get().take(first.task)
        elif len(games) == 1 and title:
            self.pasted = _statement(first)
            self.pasted.hand_over()
        else:
            self.title, self.entries = title, [Entry(game.label, game.number, _statement(game)) for game in games]
            self.covered = InHand.get().task
            self._games = {game.place: (repr(self.entries[game.place - 1].statement), game) for game in games}
            if len(games) == 1:
                self.open_game(1)


def _statement(game: FoundGame) -> Statement:
    return Statement(game.text, Name(game.doubt.to("ru"), game.doubt.to("en")) if game.doubt else None)
