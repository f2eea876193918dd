"""Gives each problem the questions and the rules that the document states once for several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile

from solvers.core.pacing import checkpoint
from solvers.statements.sources.finding.announcements import PREVIOUS, THE_ONLY, Announcement, Scope, corrected_in
from solvers.statements.sources.finding.cues import Cue, is_a_ban
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, same_number
from solvers.statements.sources.finding.passages import Passage
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.rulings import is_a_rule, is_said_in_general
from solvers.statements.sources.finding.sentences import Sentence, words_of

_ABOUT_OTHERS = re.compile(r"вопрос[^.]{0,80}(?:задач|далее|дальн|остальн)|(?:задач|далее|дальн)[^.]{0,80}вопрос")
_IN_PASSING = re.compile(r"(?i)для примера|например|рассмотрим")  # how theory brings in a game
_OPENS_THEORY = re.compile(r"Что нужно знать|Теория\b")
_LONGEST_INTRO = 8  # sentences
_ABOVE_THE_RULES = Cue.OPENING | Cue.SETTING | Cue.RULING | Cue.END


@dataclass(eq=False)
class Share:
    """A game with what it takes from elsewhere."""

    problem: Problem
    rules: list[str] = field(default_factory=list)
    questions: Sequence[Sequence[Sentence]] = ()
    unsure: bool = False  # the questions may be meant only for the problems before it


def shares_of(problems: Sequence[Problem]) -> list[Share]:
    """One for each game. Blocks, introductions and the games that theory tells of are none."""
    shares = {problem: Share(problem) for problem in problems if _is_game(problem)}
    if _is_an_instruction(games := list(shares)):
        del shares[games[0]]
    if any(problem.in_paper for problem in shares):  # its other tasks may speak of winners too
        shares = {problem: share for problem, share in shares.items() if _is_exam_game(problem)}
    if not shares:
        return [Share(problem) for problem in problems[:1] if not problem.announcement]
    repeats_itself = _announces_again(problems)
    # A block with numbers goes last, and so prevails over one for all that follow.
    for at, block in sorted(enumerate(problems), key=lambda pair: bool(_scope(pair[1]).numbers)):
        checkpoint()
        if block in shares:
            continue
        covered = [shares[problem] for problem in _covered(problems, at) if problem in shares]
        if block.announcement is None:
            _introduce(block, covered, is_first=at == 0)
        elif block.announcement.rule is not None and not block.questions:
            _rule(block, block.announcement, covered)
        else:
            source = block.announcement.source
            questions = _questions(block if source is None else _named(problems[:at], source))
            _ask(questions, covered, wary=repeats_itself and not _scope(block).numbers)
            if block.announcement.rule is not None:
                _rule(block, block.announcement, covered)
    for at, problem in enumerate(problems):
        if problem.borrows is not None and problem in shares and not problem.questions:
            checkpoint()
            lender = _named(problems[:at], problem.borrows)
            inherited = shares[lender].questions if lender in shares and lender else ()
            shares[problem].questions, shares[problem].unsure = _questions(lender) or inherited, False
    _correct(problems, list(shares.values()))
    return list(shares.values())


def _correct(problems: Sequence[Problem], shares: Sequence[Share]) -> None:
    """What is said of a problem in another place goes into its text. «В задании 20…» is said of a question."""
    for problem in problems:
        for sentence in (sentence for passage in problem.passages for sentence in passage.sentences):
            if (number := corrected_in(sentence.words)) and number not in map(str, EXAM_NUMBERS):
                checkpoint()
                for share in shares:
                    if share.problem is not problem and share.problem.mark and share.problem.mark.number == number:
                        share.rules.append(sentence.words)


def _is_game(problem: Problem) -> bool:
    if problem.announcement:
        return False
    if any(passage.ranked for passage in problem.questions):
        return True
    if problem.mark:
        is_theory = len(problem.head.sentences) >= 20 or _OPENS_THEORY.search(words_of(problem.head.sentences))
        return bool(problem.questions or problem.cues & Cue.RULES or not is_theory)
    first = next((sentence for sentence in problem.rules if sentence.cues & Cue.RULES), None)
    if first is None or _IN_PASSING.search(first.words):
        return False
    return bool(problem.questions) or Cue.MOVES | Cue.START in problem.cues


def _is_an_instruction(games: Sequence[Problem]) -> bool:
    """Whether the first is only an item of a list at the top, such as «2. Выигрывает тот, кто…»."""
    if len(games) < 2 or games[0].questions or sum(bool(own.words) for own in games[0].head.sentences) > 1:
        return False
    return not (games[0].mark and games[1].mark and games[1].mark.follows(games[0].mark))


def _is_exam_game(problem: Problem) -> bool:
    if problem.head.only_answers and not problem.questions:
        return False
    return not problem.mark or problem.mark.rank is not None or problem.head.states_a_game


def _scope(block: Problem) -> Scope:
    return (block.announcement and block.announcement.scope) or Scope()


def _is_rule(block: Problem) -> bool:
    return block.announcement is not None and block.announcement.rule is not None and not block.questions


def _covered(problems: Sequence[Problem], at: int) -> list[Problem]:
    """The problems that a block is for. One without numbers reaches to the next such block."""
    block, scope = problems[at], _scope(problems[at])
    if scope.numbers:
        after = _numbered(problems[at + 1 :], scope)
        before = _numbered(problems[:at][::-1], scope)
        just_before = at > 0 and problems[at - 1] in before
        return before if not after or (just_before and problems[at + 1] not in after) else after

    def within_reach(problem: Problem) -> bool:
        return _is_rule(block) or not problem.announcement or _is_rule(problem) or bool(_scope(problem).numbers)

    below = [problem for problem in takewhile(within_reach, problems[at + 1 :]) if not problem.announcement]
    above = [problem for problem in takewhile(within_reach, problems[:at][::-1]) if not problem.announcement]
    if scope.section:
        return below[:1] + list(takewhile(lambda problem: not problem.title, below[1:]))
    if scope.above or (scope.every and at == len(problems) - 1):
        return above[: scope.count]
    return [problem for problem in below if (_serial(problem) or scope.least) >= scope.least][: scope.count]


def _serial(problem: Problem) -> int | None:
    mark = problem.mark or problem.variant
    return mark.serial if mark else None


def _numbered(problems: Sequence[Problem], scope: Scope) -> list[Problem]:
    """The nearest problems with the numbers, up to where the numbering starts again."""
    found: dict[int, Problem] = {}
    for problem in problems:
        serial = _serial(problem)
        if serial in found:
            break
        if serial is not None and not problem.announcement and any(serial in numbers for numbers in scope.numbers):
            found[serial] = problem
    return list(found.values())


def _named(earlier: Sequence[Problem], number: str) -> Problem | None:
    if number == THE_ONLY:
        asked = list(islice((problem for problem in earlier if problem.questions and not problem.announcement), 2))
        return asked[0] if len(asked) == 1 else None
    for problem in reversed(earlier):
        mark = problem.mark or problem.variant
        if (number == PREVIOUS or (mark and same_number(mark.number, number))) and _is_game(problem):
            return problem
    return None


def _questions(problem: Problem | None) -> list[Sequence[Sentence]]:
    """A problem's questions without their answers. Only those that stand apart from its rules can be lent."""
    if problem is None or not problem.questions:
        return []
    own = problem.own
    passages = own[own.index(problem.questions[0]) :]
    if problem.announcement and passages[0] is problem.head:
        passages = [Passage(problem.head.sentences[1:]), *passages[1:]]
    elif any(passage.states_a_game for passage in passages):
        return []
    unanswered = [list(takewhile(lambda sentence: Cue.ANSWER not in sentence.cues, p.sentences)) for p in passages]
    return [sentences for sentences in unanswered if sentences]


def _ask(questions: Sequence[Sequence[Sentence]], shares: Sequence[Share], wary: bool) -> None:
    interrupted = False
    for share in shares:
        if share.problem.questions:
            interrupted |= _words(_questions(share.problem)) != _words(questions)
            wary |= _may_announce(share.problem)
        else:
            share.questions, share.unsure = questions, wary and interrupted


def _may_announce(problem: Problem) -> bool:
    """Whether its questions may be the next shared ones, announced in unusual words or not at all."""
    words = words_of(sentence for passage in problem.passages for sentence in passage.sentences).lower()
    return not problem.cues & Cue.RULES or bool(_ABOUT_OTHERS.search(words))


def _words(questions: Sequence[Sequence[Sentence]]) -> str:
    return " ".join(map(words_of, questions))


def _announces_again(problems: Sequence[Problem]) -> bool:
    """Whether the document's way is to announce shared questions anew after a problem that has its own."""
    blocks = [at for at, problem in enumerate(problems) if problem.announcement and not _is_rule(problem)]
    return any(problems[at - 1].questions and not problems[at - 1].announcement for at in blocks[1:])


def _rule(block: Problem, announcement: Announcement, shares: Sequence[Share]) -> None:
    """«Во всех задачах …» counts if it speaks of the rules."""
    if block.cues & (Cue.RULES | Cue.RULING):
        first = announcement.rule or ""
        rest = words_of(list(block.rules)[1:])
        for share in shares:
            share.rules.append(f"{first[:1].upper()}{first[1:]} {rest}".strip())


def _introduce(intro: Problem, shares: Sequence[Share], is_first: bool) -> None:
    """What is said of the game just above a list of problems holds for those that do not introduce their own. A ban
    in a few words at the top of the document holds for all."""
    if (
        Cue.MOVES in intro.cues
        or intro.questions
        or not shares
        or not (shares[0].problem.mark or shares[0].problem.variant)
    ):
        return
    sentences = [sentence for sentence in intro.rules if not is_said_in_general(sentence.words)]
    bare = list(takewhile(lambda share: Cue.OPENING not in share.problem.cues, shares))
    for share in bare:
        share.rules.append(words_of(sentence for sentence in sentences if sentence.cues & _ABOVE_THE_RULES))
    if is_first and len(sentences) <= _LONGEST_INTRO:
        bans = words_of(sentence for sentence in sentences if is_a_ban(sentence.words) and is_a_rule(sentence.words))
        for share in shares[len(bare) :]:
            share.rules.append(bans)
