"""The functions of a script: `f` alone for an ordinary task, and others only where a question needs them."""

from collections.abc import Callable, Sequence

from solvers.core.outcomes import Verdict
from solvers.heaps.language.claims import UNLUCKY, Claim
from solvers.heaps.language.expressions import FALSE, TRUE, Node, every, name, negated, some, substituted
from solvers.locale import Text, _, joined
from solvers.teaching.methods.plain import PlainRules
from solvers.teaching.methods.program.cost import cost
from solvers.teaching.methods.program.listing import Line, closed_range, python, row, wrapped
from solvers.teaching.methods.program.templates import Template
from solvers.teaching.methods.scans import Scan

_CACHE = "@lru_cache(None)"


class Functions:
    """The functions for some questions that share their rules, and the calls that test a start."""

    def __init__(self, found: Sequence[Scan], template: Template) -> None:
        self.template, self.rules = template, PlainRules(found[0].setting.rules)
        costs = [cost(scan, self.rules.may_stick) for scan in found]
        self.plies, self._cached = max(c.plies for c in costs), any(c.needs_cache for c in costs)
        self.normal = self.rules.last_mover_wins == TRUE
        claims = {claim for scan in found for claim in scan.claims if claim.moves is not None}
        self._needs_f, self._needs_can_win = any(map(self.is_for_f, claims)), not all(map(self.is_for_f, claims))
        self._needs_wins = any(scan.unlimited for scan in found)
        self._unlucky = UNLUCKY in claims and self.normal
        self.alone = not (self._needs_can_win or self._needs_wins or self.rules.may_stick)  # f lists the moves itself
        self._renamed = {"a": name("s")} if found[0].setting.rules.heaps == 1 else {}
        self.names = [self.code(name(variable)) for variable in self.rules.variables]
        self._shown = len(self.names) - len(self.rules.memory)  # the memory comes last, and a start leaves it out

    def is_for_f(self, claim: Claim) -> bool:
        return claim.moves is not None and (claim.forced or (claim == UNLUCKY and self.normal))

    def code(self, node: Node) -> str:
        """An expression about the position that a function is given."""
        return python(substituted(node, self._renamed))

    def call(self, function: str, values: Sequence[str], counters: str = "") -> str:
        arguments = [*values[: self._shown], counters, *values[self._shown :]]
        return f"{function}({', '.join(filter(None, arguments))})"

    def blocks(self) -> list[list[Line]]:
        return [
            [] if self.alone else self._moves(),
            self._f() if self._needs_f else [],
            self._can_win() if self._needs_can_win else [],
            self._wins() if self._needs_wins else [],
        ]

    def first_call(self, start: Sequence[str], plies: int, unlucky: bool = False) -> str:
        return self.call("f", start, self.template.first_counters.format(plies) + (", unlucky=True" if unlucky else ""))

    def test(self, claim: Claim, start: Sequence[str]) -> Node:
        """The calls that tell whether a claim holds of a start."""
        if claim.verdict is Verdict.DRAW:
            return FALSE  # `cost` has shown that every game ends
        if claim.moves is None:
            wins = name(self.call("wins", start))
            return wins if claim.verdict is Verdict.WIN else negated(wins)
        if not self.is_for_f(claim):
            return name(self.call("can_win", start, str(claim.last_ply)))
        wins, sooner = name(self.first_call(start, claim.last_ply, not claim.forced)), claim.last_ply - 2
        if sooner < (1 if self.normal else 0):
            return wins
        return every([wins, negated(name(self.first_call(start, sooner)))])

    def _head(self, function: str, counters: str, about: Text, more: str = "") -> list[Line]:
        parameters = [*self.names[: self._shown], *(f"{slot}=0" for slot in self.rules.memory), more]
        explained = self.rules.memory if function == ("f" if self.alone else "moves") else {}
        return [
            *([_CACHE] if function == "wins" or (self._cached and function != "moves") else []),
            f"def {self.call(function, parameters, counters)}:",
            (4, about),
            *((4, joined([f"{slot}:", meaning])) for slot, meaning in explained.items()),
        ]

    def _if_over(self) -> str:
        stuck = negated(name(self.call("moves", self.names))) if self.rules.may_stick else FALSE
        return f"    if {self.code(some([self.rules.end, stuck]))}:"

    def _listed(self, target: str, item: Callable[[list[str]], str]) -> list[Line]:
        """Code that makes a list with an item for each legal move."""
        free, lines = [], list[Line]()
        for move in self.rules.moves:
            made = item(list(map(self.code, move.after)))
            heads = [] if move.legal == TRUE else [f"if {self.code(move.legal)}:"]
            if move.k_range:
                heads.insert(0, f"for k in {closed_range(*(substituted(n, self._renamed) for n in move.k_range))}:")
            if heads:
                lines += ["    " * level + head for level, head in enumerate([*heads, f"{target}.append({made})"], 1)]
            else:
                free.append(made)
        return [wrapped(f"    {target} = [", free, "]", ", "), *lines]

    def _each(self, function: str, counters: str = "") -> list[str]:
        """A call for each of `moves`, as the two halves of a comprehension."""
        after = [f"{variable}_2" for variable in self.names]
        return [self.call(function, after, counters), f"for {', '.join(after)} in {self.call('moves', self.names)}"]

    def _moves(self) -> list[Line]:
        head = self._head("moves", "", _("All the positions that one move can make."))
        return [*head, *self._listed("result", row), "    return result"]

    def _f(self) -> list[Line]:
        form = self.template
        if self.normal:
            ending: list[Line] = [
                (8, _("The game is over. Whoever moved last has won.")),
                f"        return {form.we_moved}",
                f"    if {form.at_limit}:",
            ]
        else:
            won = f"{form.we_moved} if {self.code(self.rules.last_mover_wins)} else {form.they_moved}"
            ending = [
                f"        return {form.they_moved if self.rules.last_mover_wins == FALSE else won}",
                (4, _("One move more is tried, since the opponent may lose by their own move.")),
                f"    if {form.past_limit}:",
            ]
        if self.alone:
            results = self._listed("h", lambda after: self.call("f", after, form.next_counters))
        else:
            results = [wrapped("    h = [", self._each("f", form.next_counters), "]")]
        return [
            *self._head("f", form.counters, form.about, "unlucky=False" if self._unlucky else ""),
            self._if_over(),
            *ending,
            "        return False",
            *results,
            (4, _("We need one good move of ours (any), and a win after every move of the opponent (all).")),
            *([(4, _("If the opponent's first move is unlucky, one such move is enough."))] if self._unlucky else []),
            f"    return any(h) if {form.our_turn}{' or unlucky' if self._unlucky else ''} else all(h)",
        ]

    def _can_win(self) -> list[Line]:
        about = _("Can move number m win the game, if the opponent may play badly? So it is any for both players.")
        return [
            *self._head("can_win", "m", about),
            self._if_over(),
            f"        return {self.code(every([name('m == 0'), self.rules.last_mover_wins]))}",
            wrapped("    return m > 0 and any(", self._each("can_win", "m - 1"), ")"),
        ]

    def _wins(self) -> list[Line]:
        return [
            *self._head("wins", "", _("Can the player to move force a win, however long it takes?")),
            self._if_over(),
            f"        return {'False' if self.normal else self.code(negated(self.rules.last_mover_wins))}",
            wrapped("    return any(not ", self._each("wins"), ")"),
        ]
