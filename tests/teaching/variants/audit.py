"""Holds a class set to the rules of a sound exam, with the naive solver alone."""

import re
from dataclasses import replace

from tests.reference import naive_answers


def faults(class_set):
    """What is wrong with a generated set of questions 19-21; nothing, if it is sound."""
    found, games, keys = [], set(), set()
    for number, variant in enumerate(class_set.variants, 1):
        task = variant.task
        game, key = (
            (task.start, frozenset(task.moves), task.end, task.last_mover_wins, task.no_repeat),
            str(variant.answers),
        )
        found += [f"{number}: {fault}" for fault in task_faults(task, variant.answers)]
        found += [f"{number}: a game or a key comes twice"] * (game in games or key in keys)
        games.add(game)
        keys.add(key)
    return found


def task_faults(task, answers):
    goal = int(task.end.split()[-1])
    divisor = max(map(int, re.findall(r"/(\d+)", " ".join(task.moves))), default=1)
    far = (goal + 25) * divisor**2  # no question looks further than two divisions and two steps
    key = {name: list(values) for name, values in answers.items()}
    everything = tuple(replace(question, name=f"all {question.name}", answer="all") for question in task.questions)
    wide = tuple(replace(question, name=f"wide {question.name}", where="S >= 0") for question in task.questions)
    naive = naive_answers(replace(task, questions=task.questions + everything + wide), up_to=far)
    if key != {name: naive[name] for name in key}:
        yield f"the key {key} is not the naive one, {naive}"
    if [len(values) for values in key.values()] != [1, 2, 1]:
        yield f"the key {key} does not fill the exam's cells"
    if task.questions[1].answer == "all" and (task.questions[1].expects, len(naive["all 20"])) != (2, 2):
        yield "question 20 promises two values, but another number fits"
    if {name: naive[f"wide {name}"] for name in key} != key:
        yield "an answer depends on the range"
    printed = set(map(int, re.findall(r"\d+", f"{task.start} {task.where} {task.end}")))
    if any(value <= 3 or value in printed for values in key.values() for value in values):
        yield "an answer is trivial"
    if "can_win" in task.questions[0].when:
        forced = replace(task.questions[0], when="L1", where=f"S == {key['19'][0]}")
        if naive_answers(replace(task, questions=(forced,)), up_to=far)["19"]:
            yield "the unlucky move is no mistake"
