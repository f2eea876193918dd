"""The steps of a derivation in words: one for each layer, and one for an unlucky move."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

import numpy as np

from solvers.core.outcomes import Outcome, Players
from solvers.heaps.language.claims import UNLUCKY, Claim
from solvers.heaps.language.evaluation import Mask
from solvers.heaps.language.expressions import TRUE, number, substituted
from solvers.heaps.wording.claims import claim_in_words
from solvers.locale import Text, _, joined, listed
from solvers.teaching.methods.by_hand import chalk
from solvers.teaching.methods.by_hand.lines import Arrow, Line, Lines

Said = list[tuple[int, Text]]  # sentences; those of level 1 are items of a list


@dataclass(frozen=True)
class Step:
    title: Text
    lines: tuple[tuple[int, Text], ...]


class Blackboard:
    """Writes the steps for a start, and remembers what it has said, so as to say nothing twice."""

    def __init__(self, lines: Lines, players: Players) -> None:
        self.lines, self.players = lines, players
        self._told = frozenset[tuple[Line, int]]()
        self._explained = ""

    def up_to(self, ply: int) -> list[Step]:
        """The steps still missing before the start's layer is known."""
        return [self._step(one) for one in range(1, ply + 1) if (self.lines.start, one) not in self._told]

    def unlucky(self) -> tuple[Step, Mask]:
        """The step, and the values from which some move lets the opponent win at once."""
        lines, (first, second) = self.lines, self.players
        arrows = lines.arrows(lines.start)
        needed = _covering({arrow: lines.leads(arrow, 2) for arrow in arrows})
        needed.sort(key=lambda arrow: lines.leads(arrow, 2).argmax())
        idea = _(
            "{first} need not play well, so one move is enough: it must not end the game, "
            "but must lead to a position that is won in one move.",
            first=first,
        )
        said = [(0, idea), *self._elsewhere(needed, 1), *((1, self._solved(arrow, 2, None)) for arrow in needed)]
        found = lines.union([lines.leads(arrow, 2) for arrow in needed])
        if found.any():
            ending = _(
                "So {second} can win after an unlucky move for {values}.", second=second, values=self.show(found)
            )
            said.append((0, joined([_NO_MORE, ending]) if len(needed) < len(arrows) else ending))
        else:
            said.append((0, _("There is no such move.")))
        return Step(_("{text:cap}", text=claim_in_words(UNLUCKY, self.players)), tuple(said)), found

    def show(self, chosen: Mask, given: Mask | None = None) -> Text:
        """Values of the unknown; with what is `given` about it left unsaid."""
        values = self.lines.values
        if given is None:
            return chalk.among(self.lines.unknown, values[chosen].tolist(), high=values[-1])
        # A gap between two chosen values is no gap if nothing given lies in it.
        before = np.maximum.accumulate(np.where(given, np.arange(len(values)), 0))
        after = np.minimum.accumulate(np.where(given, np.arange(len(values)), len(values) - 1)[::-1])[::-1]
        known = chosen & given
        filled = values[known[before] & known[after]].tolist()
        return chalk.among(self.lines.unknown, filled, values[given][0], values[given][-1])

    def escape(self, value: int, ply: int) -> str:
        """Where the first player can go from a start in order not to lose by this ply."""
        lines = self.lines
        arrow = next(one for one in lines.arrows(lines.start) if not lines.passes(one, ply)[value - lines.values[0]])
        return self._position_after(arrow, value)

    def _position_after(self, arrow: Arrow, value: int) -> str:
        return chalk.position([substituted(heap, {self.lines.unknown: number(value)}) for heap in arrow.after])

    def _step(self, ply: int) -> Step:
        lines, claim = self.lines, Claim.ending_on(ply)
        self._told |= {(lines.start, ply)}
        said = self._at_once() if ply == 1 else self._win(ply) if ply % 2 else self._loss(ply)
        layer, ending = lines.layer(lines.start, ply), []
        met = lines.candidates(lines.start, ply)
        sooner = met & ~layer
        if not met.any():
            ending.append(_("So there is no such {unknown}.", unknown=lines.unknown))
        elif not layer.any():
            ending.append(_("Only {values} would do, but there the game ends sooner.", values=self.show(sooner)))
        else:
            if not ply % 2:
                ending.append(_("All the conditions hold for {values}.", values=self.show(met)))
            if sooner.any():
                ending.append(_("We leave out {values}: there the game ends sooner.", values=self.show(sooner)))
            if ply % 2 or sooner.any():
                ending.append(_("So the position is {kind} for {values}.", kind=_kind(ply), values=self.show(layer)))
            else:
                ending.append(_("Such a position is {kind}.", kind=_kind(ply)))
        for sign, meaning in _BRACKETS.items():
            if sign not in self._explained and any(sign in str(text) for _level, text in said):
                self._explained += sign
                said.append((0, meaning))
        label = Outcome(claim.verdict, ply).label(self.players)
        title = _("{label}: {claim}", label=label, claim=claim_in_words(claim, self.players))
        return Step(title, (*said, (0, joined(ending))))

    def _at_once(self) -> Said:
        lines = self.lines
        arrows, live = lines.arrows(lines.start), lines.live(lines.start)
        needed = _covering({arrow: lines.leads(arrow, 1) for arrow in arrows})
        if not needed:
            return [(0, _("No move ends the game."))]
        if len(needed) > 1 or needed[0].guard != TRUE:
            said = [(0, _("See which moves end the game at once.")), *((1, self._solved(a, 1, live)) for a in needed)]
            said += [(0, _NO_MORE)] if len(needed) < len(arrows) else []
        else:
            (best,), move = needed, chalk.move(needed[0], False)
            words = [_("The strongest move is {move}: {solved}.", move=move, solved=self._inference(best, 1, live))]
            won = lines.layer(lines.start, 1)
            for value in lines.values[live & ~won & (np.roll(won, 1) | np.roll(won, -1))][:1].tolist():
                words.append(
                    _(
                        "For {unknown}\xa0=\xa0{value} even this move gives only {position}.",
                        unknown=lines.unknown,
                        value=value,
                        position=self._position_after(best, value),
                    )
                )
            said = [(0, joined(words))]
        return said

    def _win(self, ply: int) -> Said:
        lines, (first, second) = self.lines, self.players
        arrows = lines.arrows(lines.start)
        idea = _(
            "{first} needs one move that leaves {second} a position {kind}.",
            first=first,
            second=second,
            kind=_kind(ply - 1, True),
        )
        said = [(0, idea), *self._elsewhere(arrows, ply - 1)]
        if tried := [arrow for arrow in arrows if lines.goal(arrow.to, ply).any()]:
            said.append((0, _("For each move, find from where it leads to such a position.")))
            said += [(1, self._solved(arrow, ply, None)) for arrow in tried]
        if len(tried) < len(arrows):
            said.append(
                (0, _("The other moves have no such position to lead to.") if tried else _("There is no such move."))
            )
        return said

    def _loss(self, ply: int) -> Said:
        lines, (first, second) = self.lines, self.players
        arrows, left = lines.arrows(lines.start), self._left(lines.start)
        if not left.any():
            return [(0, _("{first} wins at once from every start.", first=first))]
        idea = _(
            "{first} must not be able to win at once, so {left}. And every move must leave {second} a position that "
            "is won {speed}.",
            first=first,
            second=second,
            left=self.show(left, lines.live(lines.start)),
            speed=_speed(ply // 2),
        )
        said = [
            (0, idea),
            *self._elsewhere(arrows, ply - 1),
            (0, _("Write the condition for each move, among the values with no win at once. All must hold together.")),
        ]
        return said + [(1, self._solved(arrow, ply, left)) for arrow in arrows if (arrow.legal & left).any()]

    def _left(self, line: Line) -> Mask:
        """Where no move ends the game."""
        return self.lines.live(line) & ~self.lines.layer(line, 1)

    def _solved(self, arrow: Arrow, ply: int, given: Mask | None) -> Text:
        return _("Move {move}: {solved}.", move=self._move(arrow, given), solved=self._inference(arrow, ply, given))

    def _move(self, arrow: Arrow, given: Mask | None) -> Text:
        """A move, with its condition if that ever fails."""
        given = self.lines.live(self.lines.start) if given is None else given
        return chalk.move(arrow, arrow.guard != TRUE and bool((given & ~arrow.legal).any()))

    def _inference(self, arrow: Arrow, ply: int, given: Mask | None) -> Text:
        """The condition that a move leads where it must, and its solution: "2S ≥ 27, so S ≥ 14"."""
        lines = self.lines
        leads, subject = lines.leads(arrow, ply), chalk.formula(lines.varying(arrow), arrow.guard)
        if given is not None:
            given = given & arrow.legal
            leads = leads & given
        if ply == 1:
            premise: object = chalk.formula(lines.ending(arrow), arrow.guard)
        elif not (goal := lines.values[lines.goal(arrow.to, ply)].tolist()):
            return _("it leads to no such position")
        else:
            made = [-inf, inf] if given is None else arrow.values[given].tolist()
            premise = chalk.among(subject, goal, min(made), max(made))
        if not leads.any():
            return _("{premise}, which no {unknown} here satisfies", premise=premise, unknown=lines.unknown)
        if given is not None and (leads == given).all():
            return _("{premise}, which always holds here", premise=premise)
        if ply > 1 and subject == lines.unknown:
            return joined([premise])
        if ply > 1 and len(str(premise)) > _LONG_PREMISE:
            return _("it leads to such a position for {values}", values=self.show(leads, given))
        return _("{premise}, so {values}", premise=premise, values=self.show(leads, given))

    def _elsewhere(self, arrows: Iterable[Arrow], ply: int) -> Said:
        """In brief, the layers that these moves lead to on lines other than the start's."""
        wanted: dict[int, dict[Line, None]] = {}

        def want(line: Line, last: int) -> None:
            for one in range(last, 0, -2):
                if (line, one) not in self._told:
                    self._told |= {(line, one)}
                    wanted.setdefault(one, {})[line] = None
                    for arrow in self.lines.arrows(line) if one == 3 else ():
                        want(arrow.to, 2)

        for arrow in arrows:
            want(arrow.to, ply)
        said: Said = []
        for one in sorted(wanted):
            found = [line for line in sorted(wanted[one], key=self._order) if self.lines.layer(line, one).any()]
            none = [self._name(line) for line in sorted(wanted[one], key=self._order) if line not in found]
            opening = _("Likewise") if said else _("A move can change the other heap too. In the same way")
            said.append((0, _("{opening} we find the positions {kind}:", opening=opening, kind=_kinds(one))))
            said += [
                (1, _("{position}: {why}.", position=self._name(line), why=self._in_brief(line, one))) for line in found
            ]
            if none:
                said.append((1, _("{position}: {why}.", position=listed(none), why=_("there are none"))))
        return said

    def _in_brief(self, line: Line, ply: int) -> Text:
        lines = self.lines
        arrows, layer, live = lines.arrows(line), lines.layer(line, ply), lines.live(line)
        if ply == 1:
            needed = _covering({arrow: lines.leads(arrow, 1) for arrow in arrows})
            return joined([self._inference(arrow, 1, live) for arrow in needed], "; ")
        if ply == 3:
            ways = {arrow: lines.leads(arrow, 3) & layer for arrow in arrows}
            return joined(
                [
                    _(
                        "{values}, by moving to {position}",
                        values=self.show(ways[arrow]),
                        position=chalk.position(arrow.after, arrow.guard),
                    )
                    for arrow in _covering(ways)
                ],
                "; ",
            )
        left = self._left(line)
        weakest = _covering({arrow: left & ~lines.passes(arrow, 2) for arrow in arrows})
        tests = [
            _(
                "after the move to {position} the opponent has one for {values}",
                position=chalk.position(arrow.after, arrow.guard),
                values=self.show(lines.leads(arrow, 2), left & arrow.legal),
            )
            if (lines.leads(arrow, 2) & left).any()
            else _("the move to {position} must be impossible", position=chalk.position(arrow.after, arrow.guard))
            for arrow in weakest
        ]
        head = _("there is no win at once for {values}", values=self.show(left, live))
        return _("{premise}, so {values}", premise=joined([head, *tests], "; "), values=self.show(layer))

    def _name(self, line: Line) -> str:
        return chalk.position(self.lines.heaps(line))

    @staticmethod
    def _order(line: Line) -> list[int]:
        return [heap or 0 for heap in line]


_BRACKETS = {"⌊": _("The brackets ⌊ ⌋ mean rounding down."), "⌈": _("The brackets ⌈ ⌉ mean rounding up.")}
_LONG_PREMISE = 70  # characters: a longer one would only repeat a list given above
_NO_MORE = _("The other moves add no new values.")


def _covering(sets: dict[Arrow, Mask]) -> list[Arrow]:
    """A few moves whose sets together hold all the others', the largest first."""
    chosen = []
    while sets and sets[best := max(sets, key=lambda arrow: sets[arrow].sum())].any():
        chosen.append(best)
        sets = {arrow: values & ~sets[best] for arrow, values in sets.items()}
    return chosen


def _speed(moves: int) -> Text:
    return _("in one move") if moves == 1 else _("in at most {n} {n:move|moves}", n=moves)


def _kind(ply: int, left: bool = False) -> Text:
    """What a layer's position is for the player to move; `left` to a player, it takes another case in Russian."""
    n = (ply + 1) // 2
    if ply % 2:
        return _("won in {n} {n:move|moves}", n=n)
    return _("that is lost in {n} {n:move|moves}", n=n) if left else _("lost in {n} {n:move|moves}", n=n)


def _kinds(ply: int) -> Text:
    n = (ply + 1) // 2
    return _("that are won in {n} {n:move|moves}", n=n) if ply % 2 else _("that are lost in {n} {n:move|moves}", n=n)
