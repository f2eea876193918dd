"""What the cutting makes: problems, and the blocks of questions or rules that they share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from solvers.statements.sources.finding.announcements import Announcement
from solvers.statements.sources.finding.cues import Cue, is_about_playing
from solvers.statements.sources.finding.marks import Mark
from solvers.statements.sources.finding.passages import Passage
from solvers.statements.sources.finding.sentences import Sentence, cues_of


@dataclass(eq=False)
class Problem:
    """One game as the document has it. With an `announcement` and no rules, it is a block that others share."""

    passages: list[Passage]
    title: str = ""  # the heading just above it
    variant: Mark | None = None
    in_paper: bool = False  # it comes after the exam's task 18
    announcement: Announcement | None = None
    asides: set[Passage] = field(default_factory=set)  # solutions and theory among its passages
    borrows: str | None = None  # see `Announcement.source`
    disputed: bool = False  # it is not clear where it begins or ends
    questions: list[Passage] = field(default_factory=list)
    cues: Cue = Cue.NONE  # of its rules

    @property
    def head(self) -> Passage:
        return self.passages[0]

    @property
    def mark(self) -> Mark | None:
        return self.head.mark

    @property
    def start(self) -> int:
        return self.head.sentences[0].start

    @property
    def first_rule(self) -> int:
        """Where its rules begin, under its titles and whatever else stands above them."""
        return next((rule.start for rule in self.rules if rule.cues & (Cue.OPENING | Cue.MOVES)), self.start)

    @property
    def rules(self) -> Iterator[Sentence]:
        for passage in self.own:
            yield from passage.rules
            if passage.asks:
                return

    @property
    def own(self) -> Sequence[Passage]:
        return [passage for passage in self.passages if passage not in self.asides]

    def has_number(self, number: str) -> bool:
        """Whether it, or one of its questions, is headed by the number."""
        return any(number in (mark.number, mark.code) for own in (self.head, *self.questions) for mark in own.marks)

    def is_among(self, numbers: range) -> bool:
        """Whether it, its variant or one of its questions that are numbered as it is has one of the numbers."""
        own = [
            asked.mark for asked in self.questions if asked.mark and self.mark and asked.mark.style == self.mark.style
        ]
        wholes = (mark.number.partition(".")[0] for mark in (self.mark, self.variant, *own) if mark)
        return any(whole.isdecimal() and int(whole) in numbers for whole in wholes)

    def add(self, passage: Passage) -> None:
        self.passages.append(passage)
        if not self.questions:
            self.cues |= cues_of(passage.rules)
        if passage.asks:
            self.questions.append(passage)

    def give_up_other_game(self) -> Passage | None:
        """Take away the lines after the last question that tell of a game, for questions that come without one."""
        last = self.passages[-1]
        if not self.questions or last is not self.questions[-1]:
            return None
        asked = max(at for at, sentence in enumerate(last.sentences) if Cue.REQUEST in sentence.cues)
        for at, sentence in enumerate(last.sentences[asked + 1 :], asked + 1):
            tells = Cue.SETTING in sentence.cues or is_about_playing(sentence.words)
            if tells and sentence.opens_line and sentence.words[:1].isupper() and Cue.NOTE not in sentence.cues:
                self.passages[-1] = self.questions[-1] = Passage(last.sentences[:at])
                return Passage(last.sentences[at:])
        return None

    def set_aside(self, passage: Passage) -> None:
        self.passages.append(passage)
        self.asides.add(passage)
