"""Random battles for property tests."""

from hypothesis import strategies as st

from solvers.battle import Battle, Rules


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
