"""The reader's score on statements that were written without sight of its grammar.

The grammar has since been fitted to `fitted.jsonl` and in part to `varied.jsonl`, and never to `published.jsonl` or
`blind.jsonl`: whoever reads those to mend a decline must move them to the first, and have new ones written. Each
statement of `twisted.jsonl` differs from a usual one in a single easily missed place: it may be declined, but never
answered wrongly.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from benchmarks.measure import report
from solvers import InputError, solve
from solvers.statements import load_task

CORPUS = Path(__file__).parent / "corpus"
SHARES = {"standard": 0.95, "unusual": 0.6}
TARGETS = dict.fromkeys(("published", "blind", "fitted"), SHARES) | {
    "varied": {"standard": SHARES["standard"]},
    "twisted": {"unusual": 0.0},
}


def verdict(text: str, expected: dict[str, list[int]]) -> str:
    try:
        given = solve(load_task(text.encode(), "statement.txt")[0]).values
    except InputError:
        return "declined"
    if len(given) == len(expected) == 1 and not re.search(r"(?i)(зада\w+|вопрос|тип|№|^)\W*(19|2[01])\b", text, re.M):
        given = dict(zip(expected, given.values(), strict=True))  # a lone question with no number may have any name
    if any(given.get(name, values) != values for name, values in expected.items()):
        return "wrong"
    return "right" if expected.keys() <= given.keys() else "declined"


def main() -> int:
    met = []
    for name, shares in TARGETS.items():
        cases = [json.loads(line) for line in (CORPUS / f"{name}.jsonl").read_text("utf-8").splitlines()]
        for kind, share in shares.items():
            tally = Counter(verdict(case["text"], case["answers"]) for case in cases if case["kind"] == kind)
            figure = f"{tally['right']} of {tally.total()} right, {tally['wrong']} wrong"
            reached = tally["right"] >= share * tally.total() and not tally["wrong"]
            met.append(
                report(f"{name}, {kind}", figure, f"{share:.0%}, none wrong" if share else "none wrong", reached)
            )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
