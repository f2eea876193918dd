"""Reading a statement: its time once warm, and how that grows with the length of the text."""

import sys
from functools import partial
from pathlib import Path

from benchmarks.measure import best_time, report
from solvers.statements import MAX_BYTES, read_statement

STATEMENT = (Path(__file__).parents[1] / "examples" / "statement.txt").read_text("utf-8")
RULES, _heading, QUESTIONS = STATEMENT.partition("Задание 19")
# Ways for a text to be long: sentences that are understood, ones that are not, one that never ends, and a site's lines.
PADDINGS = {
    "repeated rules": RULES,
    "unknown sentences": "Судья иногда меняет кучи местами, но игроки об этом не знают. ",
    "furniture": "Ответ: 15\nЗадание 22\nТренировочный вариант № 4\n",
    "one endless list": "За ход можно добавить 1 камень или 2 камня, ",
}


def afresh(text: str) -> None:
    """Read with no sentence remembered from an earlier reading."""
    from solvers.statements.reading.clauses import _parsed

    _parsed.cache_clear()
    read_statement(text)


def main() -> int:
    cold = best_time(partial(read_statement, STATEMENT), repeats=1)
    warm = best_time(partial(afresh, STATEMENT), repeats=20)
    print(f"the first statement, with the dictionary and the grammar to load: {cold * 1000:.0f} ms")
    met = [report("a statement, warm", f"{warm * 1000:.1f} ms", "under 50 ms", warm < 0.05)]
    for name, padding in PADDINGS.items():
        repeats = (MAX_BYTES - len(STATEMENT.encode())) // len(padding.encode())
        texts = [RULES + padding * n + "\nЗадание 19" + QUESTIONS for n in (repeats // 8, repeats)]
        short, long = (best_time(partial(afresh, text), repeats=3) for text in texts)
        growth = (long / len(texts[1])) / (short / len(texts[0]))
        figure = f"{long:.2f} s for 100 KB, {growth:.2f} times the time per character of a text an eighth as long"
        met.append(report(name, figure, "under 1.5 times", growth < 1.5))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
