"""Which of the generator's kinds a task is nearest to."""

from solvers.heaps import Task
from solvers.heaps.language.expressions import TRUE
from solvers.heaps.language.model import Setup


def kind_of(task: Task) -> str:
    """A key of `KINDS`."""
    rules = Setup.parse(task, task.questions[0] if task.questions else None).rules
    if rules.no_repeat:
        return "no-repeat"
    if rules.last_mover_wins != TRUE:
        return "overshoot"
    if rules.heaps == 1 and any(move.condition != TRUE for move in rules.moves):
        return "conditional"
    signs = [operation.sign for move in rules.moves for operation in move.operations if operation]
    direction = "growing" if 2 * sum(sign in "+*" for sign in signs) > len(signs) else "shrinking"
    return direction if rules.heaps == 1 else f"two-{direction}"
