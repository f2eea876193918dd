"""Which of the phrases with several fair readings matter."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from solvers.core.errors import InputError
from solvers.heaps import Task, solve
from solvers.statements.reading.record import Fork

_MAX_VARIANTS = 36


def decisive(task: Task, forks: Sequence[Fork]) -> tuple[Fork, ...]:
    """The forks on which some answer depends, found by solving every reading."""
    affected: dict[Fork, list[str]] = {fork: [] for fork in forks}
    for question in task.questions:
        relevant = [fork for fork in forks if fork.question in (None, question.name)]
        variants = list(product(*(range(len(fork.alternatives)) for fork in relevant)))
        answers: dict[tuple[int, ...], object] = {}
        for choices in variants if relevant else ():
            variant = replace(task, questions=(question,))
            for fork, choice in zip(relevant, choices, strict=True):
                variant = fork.applied(variant, choice)
            try:
                answers[choices] = solve(variant).values if len(variants) <= _MAX_VARIANTS else choices
            except InputError:
                answers[choices] = choices
        for at, fork in enumerate(relevant):
            if any(answer != answers[(*choices[:at], 0, *choices[at + 1 :])] for choices, answer in answers.items()):
                affected[fork].append(question.name)
    # With no questions, a fork in the rules still decides the table and the tree.
    return tuple(replace(fork, affects=tuple(names)) for fork, names in affected.items() if names or not task.questions)
