"""A game's text, cut from the document's: first generously, then with only what is surely the statement."""

import re
from collections.abc import Iterable, Sequence

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.finding.cues import Cue
from solvers.statements.sources.finding.passages import Passage, is_caption
from solvers.statements.sources.finding.rulings import binds, heads_theory, is_a_rule, may_be_a_rule
from solvers.statements.sources.finding.sentences import Sentence, cues_of, lines_of, words_of
from solvers.statements.sources.finding.sharing import Share

LONGEST = 12_000  # characters; a longer text holds more than a statement and a solution
_REMARK = re.compile(r"(?i)(?:(?!.*игр)\D*(?:задач|экзамен|самостоятельн|урок)|подсказка:|совет:)\D*")
_OF_THE_LESSON = re.compile(
    r"(?i)функци|рекурси|\bкод|excel|python|комментари|\bчат|дедлайн"
    r"|\b(?:во?|до) (?:понедельник|вторник|сред[уы]|четверг|пятниц|суббот|воскрес)"
    r"|^\W*(?:удачи|успехов|молод(?:ец|цы)|поехали|попробуйте сами)\W*(?:дальше\W*)?$"
    r"|^(?:дальше|далее) (?:\w+ ){0,2}две(?: кучи)?\W*$"
)
_OF_THE_GAME_OR_ANSWER = re.compile(
    r"(?i)\b(?:ход|игр|кам[не]|пет[яие]|ван[яие]|здесь|замен|строг|сложен|умнож|удв|утр[оа]|наоборот|вместо"
    r"|ответ(?!ы \w+ в )|значени|числ|s\b|наи|сам(?:ое|ые)|сумм|результат|н?их\b)"
    r"|ч[её]тн|кратн|значн|мальн|(?<![\d:])\d++(?!:\d\d| мин)"
)
_HINT = re.compile(r"(?i)(?:подсказка|совет): (?:сначала|начните|постройте|выпишите)[^\d.]*(?:позици|дерев|таблиц)\D*")
_ADVERTISES = re.compile(r"(?i)\bt\.me/|\bvk\.com/|\B@[a-z]|телеграм|подписыва|вебинар")
_INSTRUCTION = re.compile(r"(?i)(?!.*(?:кам[не]|куч|ход))\D*задани\w+ 19(?: ?[-–—] ?|, 20,? (?:и )?)21\D*")
_BLANKED = re.compile(r"(?m)^ ++\n|(?<! ) ++$|(?<= ) ++")
_OF_THE_GAME = re.compile(r"(?i)\b(?:ход|игр|кам[не]|куч|ответ|значени|числ|порядк|услови|пет[яие]|ван[яие]|s\b)")
_FIGURES = re.compile(r"(?:(?i:отв(?:еты?|\.)?):)?[\d\s.,;|/_□☐✂✄–—-]*")
_FORM = re.compile(r"(?:[^_]{1,40}+_{3,}+)++[^_]{0,12}")


def wordings(share: Share, text: str) -> list[str]:
    """The texts to try, in order."""
    problem = share.problem
    own = [passage.sentences for passage in problem.own]
    own[-1] = _without_trailer(own[-1], asked=bool(problem.questions))
    while len(own) > 1 and not own[-1]:
        own.pop()
        own[-1] = _without_trailer(own[-1], asked=bool(problem.questions))
    shared = [*share.questions[:-1], *(_without_trailer(last, asked=True) for last in share.questions[-1:])]
    questions = _cut(shared, text)
    plain = _cut(own, text)
    tasks = list(map(_up_to_answer, own)) if problem.in_paper else own
    bare = _bare(problem.head, _without_figures(tasks, text), text)
    texts = ["\n".join(filter(None, [*share.rules, body, questions])) for body in (plain, bare)]
    solved = [passage.sentences for passage in problem.passages]
    if any(passage.is_solution for passage in problem.asides) and not any(share.rules) and not questions:
        texts.insert(0, _cut(solved, text))
    return list(dict.fromkeys(wording for wording in texts if len(wording) <= LONGEST or wording is texts[-1]))


def _cut(runs: Iterable[Sequence[Sentence]], text: str) -> str:
    """Runs that touch come with what stands between them."""
    spans: list[tuple[int, int]] = []
    for run in filter(None, runs):
        if spans and spans[-1][1] <= run[0].start and not text[spans[-1][1] : run[0].start].strip("* \t\r\n\xa0"):
            spans[-1] = spans[-1][0], run[-1].end
        else:
            spans.append((run[0].start, run[-1].end))
    return _BLANKED.sub("", "\n".join(text[start:end].strip() for start, end in spans))


def _without_trailer(sentences: Sequence[Sentence], asked: bool) -> Sequence[Sentence]:
    """Without the next game's title, and the pictures, remarks and advertisements after the last question."""
    lines = lines_of(sentences)
    while lines:
        last, words, alone = lines[-1][0], words_of(lines[-1]), len(lines[-1]) == 1
        unfinished = (
            len(lines) > 1 and lines[-2][-1].words.endswith((":", ",", ";")) and Cue.ANSWER not in lines[-2][-1].cues
        )
        is_remark = (alone and last.idle and _REMARK.fullmatch(words)) or _is_about_the_lesson(lines[-1])
        advertises = _ADVERTISES.search(words) and not _may_bear(lines[-1])
        is_title = alone and last.heading and last.is_title
        says_nothing = not last.mark and (
            is_title or (asked and (advertises or (is_remark and not _may_rule(lines[-1]))))
        )
        if unfinished or not (says_nothing or (asked and words == UNREAD)):
            break
        lines.pop()
    return [sentence for line in lines for sentence in line]


def _is_about_the_lesson(line: Sequence[Sentence]) -> bool:
    """A hint on how to begin, or a line whose every sentence is about the class or about programs."""
    if len(line) == 1 and _HINT.fullmatch(line[0].words):
        return True
    said = line[1:] if len(line) > 1 and line[0].words.endswith("?") else line
    return all(_OF_THE_LESSON.search(own.words) for own in said) and not _OF_THE_GAME_OR_ANSWER.search(words_of(line))


def _up_to_answer(task: Sequence[Sentence]) -> Sequence[Sentence]:
    """A paper's task ends with the place for its answer, unless what follows may bear on the game."""
    lines = lines_of(task)
    end = next((n for n, line in enumerate(lines, 1) if Cue.ANSWER in line[0].cues), len(lines))
    stated, rest = ([sentence for line in part for sentence in line] for part in (lines[:end], lines[end:]))
    return stated if Cue.REQUEST in cues_of(stated) and not _may_bear(rest) else task


def _may_bear(sentences: Sequence[Sentence]) -> bool:
    words = words_of(sentences)
    return bool(cues_of(sentences) & ~(Cue.RELEVANT | Cue.OTHER_TASK) or _OF_THE_GAME.search(words)) or binds(words)


def _without_figures(runs: Sequence[Sequence[Sentence]], text: str) -> list[Sequence[Sentence]]:
    """Without the lines after a question that say nothing: printed answers, boxes for them, a line to fill in or
    to cut along."""
    kept: list[Sequence[Sentence]] = []
    asked = finished = False
    for run in runs:
        kept.append([])
        for line in lines_of(run):
            titled = any(sentence.mark and not sentence.mark.bare for sentence in line)
            heads = line[0].mark and len(run) > len(line)
            figures = asked and finished and not titled and not heads and _FIGURES.fullmatch(words_of(line))
            if figures or (asked and _is_to_fill_in(line, text)):
                kept.append([])
                continue
            kept[-1] = [*kept[-1], *line]
            asked |= Cue.REQUEST in cues_of(line)
            finished = line[-1].words.endswith((".", "?"))
    return kept


def _is_to_fill_in(line: Sequence[Sentence], text: str) -> bool:
    """«Ф. И. ______ Класс ___»."""
    is_idle = all(sentence.idle and not sentence.mark for sentence in line)
    return is_idle and bool(_FORM.fullmatch(text, line[0].start, line[-1].end))


def _bare(head: Passage, own: Sequence[Sequence[Sentence]], text: str) -> str:
    """Without the problem's number, and the titles and theory above its rules."""
    lines = lines_of(own[0])
    del lines[: _advice_above(lines)]
    while len(lines) > 1 and _is_preamble(lines[0], text, marked=head.mark is not None) and head.states_a_game:
        lines.pop(0)
    first = [sentence for line in lines for sentence in line]
    body = _cut([first, *own[1:]], text)
    mark = first[0].mark if first else None
    if mark and not mark.rank:
        body = body.removeprefix(mark.text).lstrip(" .")
    # The exam's number names the question that has no heading of its own.
    lost = head.ranked and head.asks and not any(sentence.mark is head.ranked for sentence in first)
    return f"Задание {head.ranked.rank}.\n{body}" if lost and head.ranked else body


def _advice_above(lines: Sequence[Sequence[Sentence]]) -> int:
    """How many lines a heading such as «Ошибка 2» and its advice take, above the game that shows it."""
    opening = next((n for n, line in enumerate(lines) if cues_of(line) & Cue.RULES), 0)
    if not opening or Cue.OPENING not in lines[opening][0].cues:
        return 0
    title, *advice = (sentence for line in lines[:opening] for sentence in line)
    is_advice = title.heading and not title.mark and heads_theory(title.words) and not binds(title.words)
    return opening if is_advice and not is_a_rule(title.words) and not _may_rule(advice) else 0


def _may_rule(sentences: Sequence[Sentence]) -> bool:
    is_marked = cues_of(sentences) & (Cue.RULES | Cue.RULING | Cue.NOTE | Cue.GIVEN) or UNREAD in words_of(sentences)
    return bool(is_marked) or any(is_a_rule(own.words) or may_be_a_rule(own.words) for own in sentences)


def _is_preamble(line: Sequence[Sentence], text: str, marked: bool) -> bool:
    if any(sentence.mark and sentence.mark.rank for sentence in line) and not is_caption(line):
        return False
    if (
        is_caption(line)
        or _is_to_fill_in(line, text)
        or all(sentence.is_title or not sentence.words for sentence in line)
    ):
        return True
    cues = cues_of(line)
    if _INSTRUCTION.fullmatch(words_of(line)) and not cues & ~Cue.RELEVANT:
        return True
    return not marked and bool(cues & (Cue.THEORY | Cue.OTHER_TASK)) and not cues & (Cue.RULES | Cue.RULING | Cue.NOTE)
