"""A naive solver, written from the task format's text alone. It shares no code with the product.

It runs expressions through `eval`, so it is for the tests' own tasks only.
"""

import re
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod

MOVE = re.compile(
    r"(.*?)(?: for k in (.*?)\.\.(.*?))?(?: if (.*?))?(?: (once each|once))?( no repeat)?(?: by (first|second))?"
)
compiled = cache(lambda source: compile(source.strip(), "<task>", "eval"))


def value(source, heaps=(), **names):
    scope = {"true": True, "false": False, "prime": lambda n: n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))}
    if heaps:
        scope |= dict(zip("abcd", heaps, strict=False))
        scope |= {"sum": sum(heaps), "product": prod(heaps), "smallest": min(heaps), "largest": max(heaps)}
    return eval(compiled(source), scope | names)


@cache
def parsed(move):
    change, low, high, condition, once, _marked, by = MOVE.fullmatch(move).groups()
    condition = condition or "true"
    if change.startswith("/"):
        n, how = change[1:].split()
        change = f"x = (x + {n} - 1) // {n}" if how == "up" else f"x = x // {n}"
        condition = f"({condition}) and x % {n} == 0" if how == "exact" else condition
    elif change[0] in "+-*":
        change = f"x = x {change}"
    changes = [] if change == "pass" else [[side.strip() for side in part.split("=", 1)] for part in change.split(";")]
    any_heap = bool(re.search(r"\b[xy]\b", f"{change} {low} {high} {condition}"))
    return changes, low, high, condition, once, by, any_heap


class NaiveGame:
    """A state is (heaps, whose turn, the last two moves as (entry, heap), the once-only moves used)."""

    def __init__(self, task, **unknowns):
        self.task, self.unknowns = task, unknowns
        self.children, self.wins, self.can_win = cache(self._children), cache(self._wins), cache(self._can_win)

    @staticmethod
    def start(heaps):
        return tuple(heaps), 0, (None, None), frozenset()

    def _children(self, state):
        heaps, turn, (before, last), used = state
        if value(self.task.end, heaps, **self.unknowns):
            return []
        ban, found = self.task.no_repeat or "", []
        marked = [move for move in self.task.moves if "no repeat" in move] or self.task.moves
        for entry, move in enumerate(self.task.moves):
            changes, low, high, condition, once, by, any_heap = parsed(move)
            token = (entry, turn if once == "once each" else None)
            if token in used or by == ("second", "first")[turn]:
                continue
            for heap in range(len(heaps)) if any_heap else ["abcd".index(changes[0][0]) if len(changes) == 1 else None]:
                made = (entry, None if "any heap" in ban else heap) if ban else None
                if ban and move in marked and made == (before if ban.startswith("own") else last):
                    continue
                places = dict(zip("abcd", range(len(heaps)), strict=False))
                if any_heap:
                    places |= {"x": heap, "y": 1 - heap} if len(heaps) == 2 else {"x": heap}
                names = self.unknowns | {name: heaps[at] for name, at in places.items() if name in "xy"}
                for k in range(value(low, heaps, **names), value(high, heaps, **names) + 1) if low else [None]:
                    if not value(condition, heaps, k=k, **names):
                        continue
                    after = list(heaps)
                    for name, source in changes:
                        after[places[name]] = value(source, heaps, k=k, **names)
                    if (self.task.negative or min(after) >= 0) and value(self.task.keep, after, **self.unknowns):
                        found.append((tuple(after), 1 - turn, (last, made), used | {token} if once else used))
        return found

    def winner(self, final):
        return final[1] ^ bool(value(self.task.last_mover_wins, final[0], **self.unknowns))

    def _wins(self, state, player, moves):
        """Whether the player can force a win making at most that many more moves."""
        children = self.children(state)
        if not children:
            return self.winner(state) == player
        if state[1] == player:
            return moves > 0 and any(self.wins(child, player, moves - 1) for child in children)
        return all(self.wins(child, player, moves) for child in children)

    def _can_win(self, state, player, plies):
        if plies == 0:
            return not self.children(state) and self.winner(state) == player
        return any(self.can_win(child, player, plies - 1) for child in self.children(state))

    def final_winner(self, state):
        """0, 1, or None for a draw. The game must have finitely many states."""
        states, seen = [state], {state}
        for known in states:
            fresh = set(self.children(known)) - seen
            seen |= fresh
            states += fresh
        winners, count = {s: self.winner(s) for s in states if not self.children(s)}, -1
        while len(winners) > count:
            count = len(winners)
            for known in reversed([s for s in states if s not in winners]):
                results = {winners.get(child) for child in self.children(known)}
                if known[1] in results or results == {1 - known[1]}:
                    winners[known] = known[1] if known[1] in results else 1 - known[1]
        return winners.get(state)

    def fits(self, state, when):
        names = {"first": 0, "second": 1, "can_win": lambda player, n: self.can_win(state, player, 2 * n - 1 + player)}
        for letter, n in re.findall(r"\b([WLD])(\d*)\b", when):
            player = {"W": 0, "L": 1, "D": None}[letter]
            if n:
                sooner = int(n) > 0 and self.wins(state, player, int(n) - 1)
                names[letter + n] = not sooner and self.wins(state, player, int(n))
            else:
                names[letter] = self.final_winner(state) == player
        return value(when, state[0], **self.unknowns, **names)


def naive_answers(task, up_to=300):
    """Each question's answer, trying every unknown from 0 to `up_to`."""
    answers = {}
    games = cache(lambda moves, values: NaiveGame(replace(task, moves=moves), **dict(values)))
    for question in task.questions:
        moves = tuple(question.moves or task.moves)
        rules = " ".join([*moves, task.end, task.keep, task.last_mover_wins])
        start = question.start or task.start
        where = question.where or (None if question.start else task.where)
        unknowns = sorted(set(re.findall(r"\b[A-Z]\b", f"{start} {rules}")))
        reported = []
        for values in product(range((-up_to if task.negative else 0) if where else 1, up_to + 1), repeat=len(unknowns)):
            names = dict(zip(unknowns, values, strict=True))
            heaps = value(f"({start},)", **names)
            if (min(heaps) < 0 and not task.negative) or not value(where or "true", heaps, **names):
                continue
            game = games(moves, tuple(item for item in names.items() if item[0] in rules))
            game.unknowns = names
            state = game.start(heaps)
            if not game.children(state) or not game.fits(state, question.when or "true"):
                continue
            if question.answer == "winner":
                reported.append({0: 1, 1: 2, None: 0}[game.final_winner(state)])
            else:
                reported.append(value(question.of or (unknowns or ["0"])[0], heaps, **names))
        found = _picked(question.answer, sorted(set(reported)), len(reported))
        answers[question.name] = sorted(found, reverse=question.order == "descending")
    return answers


def _picked(answer, values, starts):
    if answer == "count":
        return [starts]
    if not values or answer in ("all", "winner"):
        return values
    if answer[0].isdigit():
        n, end = answer.split()
        return values[: int(n)] if end == "smallest" else values[-int(n) :]
    return {{"min": min, "max": max, "sum": sum, "product": prod}[word](values) for word in answer.split()}
