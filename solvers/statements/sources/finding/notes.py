"""What a document says of its games' rules outside them, and the games that each such note may concern. Whatever the
cutting made of a note, a game that it may concern and that lacks it is in doubt."""

import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solvers.core.pacing import checkpoint
from solvers.statements.sources.finding.announcements import announcement_in, numbers_in
from solvers.statements.sources.finding.cues import Cue, folded
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, VARIANT
from solvers.statements.sources.finding.passages import Passage
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.rulings import ARGUES, binds, heads_theory, is_a_rule, is_theory, may_be_a_rule
from solvers.statements.sources.finding.sentences import Sentence, cues_of, lines_of, words_of

_PROBLEM = (
    r"(?:задач(?:[аеиу]|а[мх]|ей)?|игр(?:[аеуы]|а[мх])?|(?<!два |три )вариант\w*|номер(?:е|а[мх])|упражнени\w+"
    r"|задани\w+|карточ\w+|партиях)\b"
)
_NUMBERED = re.compile(
    rf"(?:(?<!вой |рой |ьей |ней )\b{_PROBLEM}|№) ?(?:№+ ?|с )?(\d+(?:(?: ?[-–—,] ?| и | по )(?:№ ?)?\d+)*)"
)
_ONE_PROBLEM = re.compile(r"\bво? (?:задаче (?:№ ?)?(?!19|2[01])\d++(?!\.\d)|(?:перв|втор|треть|последн)\w+ задаче)")
_SEVERAL = re.compile(
    rf"\b(?:все[мх]?|кажд\w+|любой из|обе?[ио][мх]|эти[мх]?|остальн\w+|(?:не)?ч[её]тн\w+|последн\w+|предыдущ\w+|перв\w+"
    rf"|втор\w+|треть\w+|(?:по)?следующ\w+|домашн\w+|наших|сегодняшн\w+|оставш\w+|дальнейш\w+)"
    rf" (?:из )?(?:\w+ )?{_PROBLEM}"
    rf"|\b{_PROBLEM},? (?:ниже|выше|этого|этой|данно|части|раздела|блока|со зв|с (?:не)?ч[её]тн|отмеч|помеч)"
    r"|\b(?:везде|всюду|повсюду|сегодня|по умолчанию|здесь и|отныне|с это\w+ (?:места|момента|минуты))"
    r"|\bрешите (?:\w+ ){0,2}задачи\b|задачах \(№? ?\d|до конца (?:лист|работы)|если не (?:сказано|указано|оговорено)"
    r"|\b(?:эт|вс)\w+ (?:лист|работ|раздел|част[иь]|подборк|контрольн|тест)|\b(?:общ|все[мх])\w* (?:правил|услови)"
)
_ONWARDS = re.compile(
    r"\b(?:(?:по)?следующ\w++(?! ход)|ниже|дал(?:ее|ьше|ьнейш)|отныне|теперь|с это|начиная с|оставш|остальн)"
)
_OPENS_ONWARDS = re.compile(r"\W*(?:внимание\W+|а )?(?:теперь|далее|дальше|ниже|в дальнейшем|сегодня)\b")
_LEADS_ON = re.compile(rf"{_OPENS_ONWARDS.pattern}|\W*(?:(?:обратите )?внимание|важно|учтите|примечание|nb)\b")
_IN_PROBLEMS = re.compile(r"\b(?:во?|для) (?:\w+ ){0,2}(?:задач|игр|вариант)\w*+(?! ?(?:19|20|21)\b)|\bвезде")
_NOT_THESE = re.compile(r"\b(?:кроме|помимо|исключени|остальн|других|предыдущ|выше)")
_ITS_OWN = re.compile(r"задани|(?:предыдущ|эт|данн|следующ)\w+ (?:игр[аеуы]|задач[аеиу])\b(?! и )|\b(?:везде|всюду)")
_OF_HEAPS = re.compile(r"\b(?:ход(?!е )|кам[не]|куч|игр[аеуыо]|пет[яиею]\b|ван[яиею]\b)")
_OF_ANOTHER_GAME = re.compile(
    r"робот|исполнител|ладь[яеи]|фишк|клетк|спич|шоколад|шахмат|крестик|балл|функци"
    r"|^\W*(?:\w+,? )?(?:например|для примера|рассмотрим(?! случай))"
)
_SUPPOSES = re.compile(r"\b(?:пусть|допустим|представ(?:им|ьте))\b")
_A_BARE_NUMBER = re.compile(r"^(?!.*(?:ответ|стр|получ|урок)).*[а-я,] \d{1,3}(?:[,;)!]|\.?$| (?:кам|а |на |вместо ))")
_OF_S = re.compile(r"\bS кам|\d ?(?:≤|<=?) ?S")  # a game of its own has a start
_ANNOUNCES = re.compile(r"правил|услови|действует|каса[ею]тся|:$")
_HEADS_A_RULE = re.compile(r"(?i)услови|правил|примечани|замечани|внимание|важно|вопрос|задани|ответ")
_HAS_A_VERB = re.compile(r"(?<!запр)(?<!отв)(?:[аеёиюя]т|[аяу]ем)(?:ся)?\b|можно|нельзя|долж")
_LEAD = 4  # sentences, over which «Для всех задач:» holds


@dataclass(frozen=True)
class Note:
    words: str
    rule: str  # without «Во всех задачах»
    misplaced: bool = False  # it stands in the game's text, and may not be meant for it


def notes_for(games: Sequence[Problem], passages: Sequence[Passage], problems: Sequence[Problem]) -> list[list[Note]]:
    """For each game, in order."""
    notes: dict[Problem, dict[Note, None]] = {game: {} for game in games}
    places = _Places(games, passages, problems)
    for passage in passages:
        checkpoint()
        for sentence, concerned in places.notes_in(passage):
            announced, holder = announcement_in(sentence.words), places.holders.get(sentence.start)
            rule = (announced and announced.rule) or sentence.words
            for game in concerned:
                notes[game][Note(sentence.words, rule[:1].upper() + rule[1:])] = None
            if holder in notes and holder not in concerned:
                notes[holder][Note(sentence.words, rule, misplaced=True)] = None
    return [list(found) for found in notes.values()]


class _Places:
    """Where a sentence stands among the games."""

    def __init__(self, games: Sequence[Problem], passages: Sequence[Passage], problems: Sequence[Problem]) -> None:
        self.games = games
        stating = [*games, *(block for block in problems if block.announcement and block.questions)]
        self.holders = {s.start: problem for problem in stating for p in problem.own for s in p.sentences}
        self.asked = {problem: _last_request(problem) for problem in stating}
        self.titles = [p.sentences[0] for p in passages if p.sentences[0].is_title and not p.mark]
        self.solutions = {p for p in passages if p.only_answers and p.sentences[0].start not in self.holders}
        self.last_lines = {lines_of(problem.passages[-1].sentences)[-1][0].start for problem in problems}
        tasks = (p.sentences[0].start for p in passages if p.mark and p.mark.style != VARIANT)
        self.first_task = next(tasks, math.inf) if any(game.in_paper for game in games) else math.inf
        for problem in problems:
            solved = False
            for passage in problem.passages:
                leads_on = _title(passage) and passage is problem.passages[-1] and len(passage.sentences) <= _LEAD
                solved = passage in problem.asides and (passage.is_solution or (solved and not leads_on))
                if solved:
                    self.solutions.add(passage)

    def notes_in(self, passage: Passage) -> Iterator[tuple[Sentence, Sequence[Problem]]]:
        lead: Sequence[Problem] = ()
        left, supposed = 0, False
        loose = [own for own in passage.sentences if self._is_loose(own)]
        in_theory = heads_theory(_title(passage)) or is_theory([own.words for own in loose])
        has_a_game = Cue.MOVES in cues_of(loose)
        for line in lines_of(passage.sentences):
            for sentence in line:
                words = _with_numbers(sentence)
                named = self._named(sentence, words)
                lead, left = (named, _LEAD) if named and _ANNOUNCES.search(words) else (lead, left - 1)
                holder = self.holders.get(sentence.start)
                if holder and not named and holder.first_rule <= line[-1].start <= self.asked[holder]:
                    continue  # the game's own
                led = lead if left > 0 and self._is_outside(sentence) else ()
                supposed |= in_theory and bool(_SUPPOSES.search(words))
                if supposed and not (named or led) and (has_a_game or re.search(r"\d|\b[kn]\b", words)):
                    continue  # of the example that theory has brought in
                if self._is_a_note(sentence, line, passage, bool(named or led), in_theory) and (
                    concerned := named or led or self._near(sentence, line, passage)
                ):
                    yield sentence, concerned

    def _is_a_note(
        self, sentence: Sentence, line: Sequence[Sentence], passage: Passage, addressed: bool, in_theory: bool
    ) -> bool:
        """Solutions, theory, titles and a paper's other tasks speak of Petya and of moves too: there it must be plainly
        one, or bind the games that it is `addressed` to. Anywhere else it is one unless it is known not to be."""
        words, is_plain = folded(sentence.words), is_a_rule(sentence.words)
        asks = Cue.REQUEST in sentence.cues and (Cue.OUTCOME in sentence.cues or not announcement_in(sentence.words))
        stressed = addressed or _LEADS_ON.match(folded(line[0].words))
        unnumbered = _ONE_PROBLEM.sub("", words)
        if (asks and sentence.start in self.holders and not (addressed and _ONE_PROBLEM.match(words))) or (
            not stressed and ARGUES.search(words)
        ):
            return False
        is_task = passage.mark and passage.cues & (Cue.REQUEST | Cue.OUTCOME) == Cue.REQUEST
        if (is_task or sentence.start > self.first_task) and sentence.start not in self.holders:
            return is_plain and bool(_OF_HEAPS.search(words)) and not _OF_ANOTHER_GAME.search(words)
        if is_plain or _OF_ANOTHER_GAME.search(words):
            return is_plain
        if passage in self.solutions:  # a remark after it is mostly about it
            leads_on = addressed or _OPENS_ONWARDS.match(folded(line[0].words))
            return self._ends(line) and (may_be_a_rule(words) if leads_on else binds(words))
        is_title = line[-1].words[-1:] not in ".!;" and words_of(line)[:1].isupper() and not _HAS_A_VERB.search(words)
        if is_title or self._is_stated(sentence) or in_theory:
            return addressed and (may_be_a_rule(words) if _IN_PROBLEMS.search(words) else binds(words))
        return may_be_a_rule(words) or (unnumbered != words and bool(_A_BARE_NUMBER.search(unnumbered)))

    def _ends(self, line: Sequence[Sentence]) -> bool:
        """Whether a line comes after a solution's steps, and does not sum them up."""
        is_step = line[0].mark or re.search(r"^[а-я]|=|(?i:\bответ)", words_of(line))
        return line[0].start in self.last_lines and not is_step

    def _is_outside(self, sentence: Sentence) -> bool:
        """Whether it is in no game, or after its last question."""
        holder = self.holders.get(sentence.start)
        return holder is None or sentence.start > self.asked[holder]

    def _is_stated(self, sentence: Sentence) -> bool:
        """Whether it is among a game's rules and questions."""
        holder = self.holders.get(sentence.start)
        return holder is not None and holder.first_rule <= sentence.start <= self.asked[holder]

    def _is_loose(self, sentence: Sentence) -> bool:
        """Whether it is neither a title, nor a part of a problem that is numbered or asks something."""
        holder = self.holders.get(sentence.start)
        is_free = holder is None or not (holder.mark or holder.questions)
        return not sentence.is_title and (is_free or (self._is_outside(sentence) and sentence.words[:1].isupper()))

    def _named(self, sentence: Sentence, words: str) -> Sequence[Problem]:
        """The games that a sentence speaks of. Where its words leave that open, all."""
        holder = self.holders.get(sentence.start)
        numbers = [span for found in _NUMBERED.findall(words) for span in numbers_in(found)]
        if numbers and all(span.start in EXAM_NUMBERS and span[-1] in EXAM_NUMBERS for span in numbers if span):
            if not _SEVERAL.search(words) and holder:
                return ()
        elif not numbers and not _SEVERAL.search(words):
            return ()
        if holder and not (_ONWARDS.search(words) and re.search("задачах|играх", words)):
            is_own = _ITS_OWN.search(words) or any(holder.has_number(str(span.start)) for span in numbers)
            if Cue.REFERENCE in sentence.cues or (is_own and not self._is_outside(sentence)):
                return ()
        if _NOT_THESE.search(words):
            return self.games
        listed = [game for game in self.games if any(game.is_among(span) for span in numbers)]
        if _ONWARDS.search(words):
            first = listed[0].start if listed else sentence.start
            own = [holder] if holder and holder in self.games and not self._is_outside(sentence) else []
            return [*own, *(game for game in self.games if game.start >= first)]
        if numbers and not listed and all(game.mark and not game.mark.rank for game in self.games):
            return self.games if numbers[0].start in EXAM_NUMBERS else ()
        return listed or self.games

    def _near(self, sentence: Sentence, line: Sequence[Sentence], passage: Passage) -> Sequence[Problem]:
        """The games for a rule that names none: those below it in its section, or all if it stands at the end."""
        holder, title, below = self.holders.get(sentence.start), _title(passage), self._after(sentence)
        said = folded(words_of(line))
        onwards = bool(_OPENS_ONWARDS.match(said))
        if _OF_ANOTHER_GAME.search(said) or (
            holder is None and Cue.START in passage.cues and _OF_S.search(words_of(passage.sentences))
        ):
            return ()
        if holder and line[-1].start < holder.first_rule:
            is_top = holder is self.games[0] and (not holder.mark or not holder.cues & Cue.MOVES)
            return self.games if is_top else [holder]
        at_the_end = not below and Cue.NOTE in line[0].cues
        if holder and not self._is_outside(sentence):
            return ()
        if holder and not (onwards or at_the_end or (title and not _HEADS_A_RULE.search(title))):
            return ()
        if passage in self.solutions and not (self._ends(line) and _LEADS_ON.match(said)):
            return ()
        if len(below) < len(self.games) and any(Cue.OPENING in own.cues for own in line):
            bare = [game for game in below if Cue.OPENING not in game.cues][:1]
            if bare or Cue.MOVES in passage.cues:  # it opens that game, or one of its own
                return bare
        kind = title.partition(" ")[0]
        ends = (t.start for t in self.titles if t.start > sentence.start and t.words.partition(" ")[0] == kind)
        end = next(ends, None)
        return (
            [game for game in below if end is None or game.start < end]
            if below or not (at_the_end or holder is None)
            else self.games
        )

    def _after(self, sentence: Sentence) -> Sequence[Problem]:
        return self.games[bisect(self.games, sentence.start, key=lambda game: game.start) :]


def _last_request(problem: Problem) -> int:
    """Where its last question asks; or its last rule stands, if it asks nothing."""
    cue = Cue.REQUEST if problem.questions else Cue.RULES
    return max((s.start for p in problem.own for s in p.sentences if s.cues & cue), default=problem.start)


def _title(passage: Passage) -> str:
    first = passage.sentences[0]
    return first.words if (first.is_title or first.heading) and not first.mark else ""


def _with_numbers(sentence: Sentence) -> str:
    """Its words, and its mark if that is one of them, as in «Задача 3: первым ходит Ваня»."""
    if sentence.mark and not sentence.mark.bare and re.match("[-–— ]*[а-яё]", sentence.words):
        return folded(f"{sentence.mark.text} {sentence.words}")
    return folded(sentence.words)
