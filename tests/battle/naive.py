"""The rules written out again as a plain minimax, sharing nothing with the solver."""

from functools import cache

from solvers.battle import Battle

Numbers = tuple[int, ...]


def minimax(battle: Battle) -> tuple[Numbers, list[str]]:
    """Both payoffs and the codes of all optimal first moves."""
    limits, kills, prices = battle.rules.limits, battle.rules.kills, battle.rules.prices
    kinds = range(len(limits))

    def changed(army: Numbers, kind: int, by: int) -> Numbers:
        return (*army[:kind], army[kind] + by, *army[kind + 1 :]) if by else army

    def results(own: Numbers, other: Numbers, left: int) -> dict[str, Numbers]:
        moves = {"3": (own, other)}
        moves |= {f"1 {i + 1}": (changed(own, i, 1), other) for i in kinds if own[i] < limits[i]}
        for i in kinds:
            for j in kinds:
                killed = min(other[j], own[i] * kills[i][j])
                lost = min(own[i], (other[j] - killed) * kills[j][i])
                moves[f"2 {i + 1} {j + 1}"] = changed(own, i, -lost), changed(other, j, -killed)
        return {code: value(theirs, mine, left - 1)[::-1] for code, (mine, theirs) in moves.items()}

    @cache
    def value(own: Numbers, other: Numbers, left: int) -> Numbers:
        if not left:
            return tuple(sum(n * price for n, price in zip(army, prices, strict=True)) for army in (own, other))
        return max(results(own, other, left).values(), key=lambda pair: (pair[0] - pair[1], pair[0]))

    best = value(*battle.armies, battle.turns)
    return best, [code for code, pair in results(*battle.armies, battle.turns).items() if pair == best]
