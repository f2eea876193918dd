"""Class lists, sets from the teacher's statements, and the saved file."""

import json

import pytest

from solvers.core.errors import InputError
from solvers.statements import games_in_text
from solvers.statements.writing import write_statement
from solvers.teaching.variants import (
    Settings,
    dump_set,
    generate_battles,
    generate_set,
    generate_task,
    parse_set,
    rechecked,
    set_of_games,
)

# As version 1 saves it. Every later release must open it.
SAVED = """{"format": "kamni-set", "version": 1, "title": "9Б", "seed": 7, "kinds": ["growing"], "level": "medium",
"form": "any", "notes": [{"ru": "Заметка", "en": "A note"}], "variants": [
{"student": "Ли Ян", "task": {"start": "S", "where": "1 <= S <= 128", "moves": ["+1", "*2"], "end": "a >= 129",
"questions": {"19": {"when": "L1", "answer": "min"}, "20": {"when": "W2", "answer": "all", "expects": 2}}},
"answers": {"19": [64], "20": [32, 63]}},
{"source": "2: Битва", "battle": "1 1\\n2\\n3\\n5\\n1\\n1\\n", "answers": {"1": [10, 5], "2": [2]}}
]}"""


def test_version_1_opens():
    saved = parse_set(SAVED.encode("utf-16"))
    assert (saved.title, saved.seed, saved.variants[0].student, saved.notes[0].to("ru")) == (
        "9Б",
        7,
        "Ли Ян",
        "Заметка",
    )
    assert saved.variants[0].answers == {"19": (64,), "20": (32, 63)}
    assert rechecked(saved) == saved
    assert json.loads(dump_set(saved)) == json.loads(SAVED)


@pytest.mark.parametrize("generate", [generate_set, generate_battles])
def test_a_set_opens_unchanged(generate):
    made = generate(Settings(count=3, seed=4)).labelled('"9Б" \\', ["=1+1", "李明" * 30])
    assert rechecked(parse_set(dump_set(made).encode())) == made


def test_an_edited_key_is_not_trusted():
    opened = rechecked(parse_set(SAVED.replace("[64]", "[65]")))
    assert opened.variants[0].answers["19"] == (64,)
    assert "Variant 1. The saved key did not fit" in str(opened.notes[-1])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a saved set"),
        ('{"01": {"19": [3]}}', "not a saved set"),
        (SAVED[:-40], "damaged"),
        ("[" * 100_000, "damaged"),
        ('{\n"version": 1,\n"title" "x"}', "line 3, character 9: this is not valid JSON"),
        (SAVED.replace('"version": 1', '"version": 2'), "newer"),
        (SAVED.replace("[64]", "64"), "“variants” → no. 1 → “answers” → “19”: a list is expected"),
        (SAVED.replace('"*2"', '"*"'), "Variant 1: Move 2"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(text, said):
    with pytest.raises(InputError, match=said):
        rechecked(parse_set(text))


def test_statements_that_cannot_be_read_are_listed():
    tasks = [generate_task("growing", "easy", seed) for seed in (1, 2, 3)]
    texts = [write_statement(task, "ru") for task in tasks]
    texts[1] = texts[1].replace("Запас камней", "По вторникам ходить запрещено. Запас камней")
    made = set_of_games(games_in_text("\n".join(texts)))
    assert [variant.task.end for variant in made.variants] == [tasks[0].end, tasks[2].end]
    assert [variant.source[:8] for variant in made.variants] == ["[1] Петя", "[3] Петя"]
    assert len(made.notes) == 1 and "Statement 2" in str(made.notes[0]) and "вторникам" in str(made.notes[0])
    with pytest.raises(InputError, match="no statement"):
        set_of_games(games_in_text(texts[1]))
