"""A ten-letter sum against trying every permutation, and the slowest guesses in Mastermind."""

import sys
from functools import partial
from itertools import permutations
from operator import mul

from benchmarks.measure import best_time, report
from solvers.puzzles.letters import LetterSum, parse_sum, solve_letters
from solvers.puzzles.mastermind import Mastermind

SUM = parse_sum("DONALD + GERALD = ROBERT")


def by_permutations(puzzle: LetterSum) -> list[str]:
    letters, weights = zip(*puzzle.weights().items(), strict=True)
    fitting = (digits for digits in permutations(range(10)) if not sum(map(mul, weights, digits)))
    lines = (puzzle.spelt(dict(zip(letters, digits, strict=True))) for digits in fitting)
    return sorted(line for line in lines if " 0" not in f" {line}")


def main() -> int:
    found: list[str] = []
    slow = best_time(lambda: found.extend(by_permutations(SUM)), 1)
    if [str(line) for line in solve_letters(SUM).answer] != found:
        sys.exit("the two methods disagree")
    fast = best_time(partial(solve_letters, SUM))
    figure = f"{fast * 1000:.0f} ms, {slow / fast:.0f} times faster than permutations"
    met = [report("a ten-letter sum", figure, "under 100 ms, 100 times", fast < 0.1 and slow / fast >= 100)]
    for game in (Mastermind(), Mastermind(4, 10, distinct=True), Mastermind(4, 8), Mastermind(6, 4)):
        first = game.codes[0]  # the weakest opening leaves the most codes
        histories = [(), *(((first, answer),) for answer in game.split((), first))]
        worst = max(best_time(partial(game.best_guess, history), 3) for history in histories)
        name = f"the slowest guess among {len(game.codes)} codes of {game.places} places"
        met.append(report(name, f"{worst * 1000:.0f} ms", "under 200 ms", worst < 0.2))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
