"""«ИЛИ» within a paper's tasks 19 to 21. The first alternatives make one game, and the second ones another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solvers.statements.sources.document import Document, Paragraph
from solvers.statements.sources.finding.cues import Cue, states_a_game
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, VARIANT, Mark, mark_of
from solvers.statements.sources.finding.sentences import cues_of, sentences_of

_OR = Paragraph("ИЛИ", heading=True)
_MOST = 4  # alternatives


@dataclass
class _Task:
    mark: Mark
    alternatives: list[list[Paragraph]]


def sorted_by_game(document: Document) -> Document:
    """With 19, 20 and 21 of each game together. Alternatives that do not pair off stay as they are."""
    if not any(map(_is_or, document.paragraphs)):
        return document
    return Document(tuple(paragraph for run in _runs(document.paragraphs) for paragraph in _sorted(run)))


def _is_or(paragraph: Paragraph) -> bool:
    return paragraph.line.strip(" *").lower() == "или"


def _runs(paragraphs: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
    """Cut before each task 19, and after its 21."""
    run: list[Paragraph] = []
    last: Mark | None = None
    for paragraph in paragraphs:
        mark = mark_of(paragraph.line, True)
        alike = mark and last and mark.style == last.style
        again = alike and mark and last and mark.serial == last.serial and _is_or(run[-1])
        ends = mark and last and (mark.style == VARIANT or (alike and (mark.serial or 0) > EXAM_NUMBERS[-1]))
        if mark and not again and (ends or mark.serial == EXAM_NUMBERS[0]):
            yield run
            run, last = [], None if ends else mark
        elif mark and last and mark.follows(last):
            last = mark
        run.append(paragraph)
    yield run


def _sorted(run: list[Paragraph]) -> list[Paragraph]:
    if run and _is_or(run[-1]):  # between whole games
        return [*_sorted(run[:-1]), _OR] if not any(map(_is_or, run[-2:-1])) else run
    tasks = _tasks(run)
    count = max((len(task.alternatives) for task in tasks), default=0)
    if not 1 < count <= _MOST or any(len(task.alternatives) not in (1, count) for task in tasks):
        return run
    if not all(Cue.REQUEST in _cues(own) for task in tasks for own in task.alternatives):
        return run
    first, *others = tasks[0].alternatives
    rules = first[: next(n for n, own in enumerate(first) if _cues([own]) & (Cue.REQUEST | Cue.GIVEN))]
    if not others and any(states_a_game(_cues(own)) for task in tasks for own in task.alternatives[1:]):
        return run
    for own in others:
        if not _cues(own) & Cue.RULES and states_a_game(_cues(rules)):  # only another question
            own[:0] = rules
    games: list[Paragraph] = []
    for n in range(count):
        games += [_OR] if n else []
        for task in tasks:
            top, *rest = task.alternatives[n % len(task.alternatives)]
            mark = mark_of(top.line, True)
            is_headed = mark and mark.serial == task.mark.serial
            games += [top if is_headed else replace(top, label=task.mark.text, text=top.line), *rest]
    return games


def _tasks(run: Sequence[Paragraph]) -> list[_Task]:
    tasks: list[_Task] = []
    for paragraph in run:
        mark = mark_of(paragraph.line, True)
        if mark and (mark.follows(tasks[-1].mark) if tasks else mark.serial == EXAM_NUMBERS[0]):
            tasks.append(_Task(mark, [[]]))
        if not tasks:
            return []
        if _is_or(paragraph):
            tasks[-1].alternatives.append([])
        elif paragraph.line:
            tasks[-1].alternatives[-1].append(paragraph)
    return tasks


def _cues(paragraphs: Sequence[Paragraph]) -> Cue:
    return cues_of(sentences_of(Document(tuple(paragraphs))))
