"""The rules written out again as a plain minimax, sharing nothing with the solver; and random battles."""

from functools import cache

from hypothesis import strategies as st

from solvers.battle import Battle, Rules


def minimax(battle):
    """Both payoffs and the codes of all optimal first moves."""
    limits, kills, prices = battle.rules.limits, battle.rules.kills, battle.rules.prices
    kinds = range(len(limits))

    def changed(army, kind, by):
        return tuple(count + by * (k == kind) for k, count in enumerate(army))

    def results(own, other, left):
        moves = {"3": (own, other)}
        moves |= {f"1 {i + 1}": (changed(own, i, 1), other) for i in kinds if own[i] < limits[i]}
        for i in kinds:
            for j in kinds:
                killed = min(other[j], own[i] * kills[i][j])
                lost = min(own[i], (other[j] - killed) * kills[j][i])
                moves[f"2 {i + 1} {j + 1}"] = changed(own, i, -lost), changed(other, j, -killed)
        return {code: value(theirs, mine, left - 1)[::-1] for code, (mine, theirs) in moves.items()}

    @cache
    def value(own, other, left):
        if not left:
            return tuple(sum(n * price for n, price in zip(army, prices, strict=True)) for army in (own, other))
        return max(results(own, other, left).values(), key=lambda pair: (pair[0] - pair[1], pair[0]))

    best = value(*battle.armies, battle.turns)
    return best, [code for code, pair in results(*battle.armies, battle.turns).items() if pair == best]


@st.composite
def battles(draw, kinds=3, limit=2, turns=6):
    n = draw(st.integers(1, kinds))

    def row(values):
        return tuple(draw(values) for _ in range(n))

    limits = row(st.sampled_from(range(limit, -1, -1)))
    kills = tuple(row(st.sampled_from([1, 0, 2, 3, 10**9])) for _ in range(n))
    prices = row(st.sampled_from([1, 2, 3, 0, 7, 10**12 - 1, 10**12]))
    armies = tuple(tuple(draw(st.sampled_from(range(high, -1, -1))) for high in limits) for _ in range(2))
    return Battle(Rules(limits, kills, prices), armies, draw(st.sampled_from(range(turns, 0, -1))))
