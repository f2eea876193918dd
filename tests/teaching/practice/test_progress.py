from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from solvers.core.errors import InputError
from solvers.teaching.practice import Progress, Result, dump_progress, next_kind, next_level, parse_progress
from solvers.teaching.practice.progress import MAX_RESULTS
from solvers.teaching.variants import KINDS

VERSION_1 = (
    '{"kamni-progress":1,"results":[{"at":1790000000,"task":"0123456789","question":"20","kind":"growing",'
    '"level":"medium","mark":"helped","slip":"any","seconds":95}]}'
)
RESULT = Result(1790000000, "0123456789", "20", "growing", "medium", "helped", "any", 95)


def history(*runs):
    """Each run is (kind, level, marks), with + for right, ~ for helped and - for wrong."""
    marks = {"+": "right", "~": "helped", "-": "wrong"}
    answers = [(kind, level, marks[sign]) for kind, level, signs in runs for sign in signs]
    return Progress().adding(Result(at, str(at), "19", *answer) for at, answer in enumerate(answers))


def test_version_1_opens_and_is_written_back():
    assert parse_progress(VERSION_1) == Progress((RESULT,))
    assert dump_progress(Progress((RESULT,))) == VERSION_1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not Kamni's"),
        ("[]", "not Kamni's"),
        ("[" * 100_000, "not Kamni's"),
        (VERSION_1[:-9], "not Kamni's"),
        ('{"kamni-progress":1}', "not Kamni's"),
        (VERSION_1.replace(":1,", ":2,"), "newer"),
        (VERSION_1.replace("helped", "great"), "“results” → no. 1"),
        (VERSION_1.replace("95", "-1"), "“results” → no. 1"),
        (VERSION_1.replace("95", "true"), "“results” → no. 1"),
        (VERSION_1.replace('"20"', "20"), "“results” → no. 1"),
        (VERSION_1.replace('"20"', '"\\ud800"'), "damaged"),
        (VERSION_1.replace('"mark"', '"marc"'), "no. 1 → “mark”: this is missing"),
        (" " * 2_000_000, "at most 1 MB"),
    ],
    ids=range(13),
)
def test_damaged_progress_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_progress(text)


def test_a_question_counts_once():
    wrong, right = replace(RESULT, mark="wrong"), replace(RESULT, at=RESULT.at + 9, mark="right", slip="", seconds=3)
    assert Progress((wrong,)).adding([right]) == Progress((RESULT,))
    assert Progress((right,)).adding([wrong]) == Progress((RESULT,))
    assert Progress((RESULT,)).adding([RESULT, right]) == Progress((RESULT,))


def test_the_latest_results_are_kept_and_can_be_read_back():
    full = Progress().adding(replace(RESULT, at=at, task=str(at), question="я" * 40) for at in range(MAX_RESULTS + 5))
    assert [result.at for result in full.results] == list(range(5, MAX_RESULTS + 5))
    assert parse_progress(dump_progress(full)) == full


def test_a_beginner_starts_with_the_simplest():
    assert next_kind(Progress(), Random(1))[0] == "growing"
    assert next_level(Progress(), "growing") == "easy"


def test_weak_kinds_come_most_often_and_new_ones_in_order():
    progress, rng = (
        history(("growing", "easy", "------++++++"), ("shrinking", "easy", "-~-"), ("given", "", "-")),
        Random(1),
    )
    drawn = Counter(next_kind(progress, rng)[0] for _draw in range(1000))
    assert list(dict(drawn.most_common())) == ["shrinking", list(KINDS)[2], "growing"]


@pytest.mark.parametrize(
    ("runs", "level"),
    [
        ([("easy", "+++")], "medium"),
        ([("easy", "++")], "easy"),
        ([("easy", "+++"), ("medium", "+~-")], "medium"),
        ([("easy", "+++"), ("medium", "--+")], "easy"),
        ([("medium", "---+++++~")], "hard"),
        ([("hard", "+++")], "hard"),
        ([("easy", "---")], "easy"),
    ],
)
def test_the_level_follows_the_results(runs, level):
    assert next_level(history(*(("growing", *run) for run in runs)), "growing") == level


def test_a_strong_student_meets_a_new_kind_at_exam_level():
    assert next_level(history(("growing", "easy", "+++")), "shrinking") == "medium"


def test_the_slips_of_every_try_are_counted_once():
    tries = [replace(RESULT, at=at, mark="wrong", slip=slip) for at, slip in enumerate(["", "any", "strict", "any"])]
    progress = Progress().adding(tries)
    assert progress.slips == [("any", 1), ("strict", 1)]
    assert parse_progress(dump_progress(progress)).adding(progress.results) == progress
