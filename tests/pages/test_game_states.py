"""The acts of the Battle, Nim, Cards and Variants pages, with no browser."""

import json
from dataclasses import replace

import pytest

from pages.battle.state import BEST, READY, Arena
from pages.cards.state import Cards
from pages.nim.state import Nim, TypedHeap
from pages.variants.state import Variants
from pages.visitor.session import Visitor, attending
from solvers.battle import Pass, read_battle, solve
from solvers.battle.analysis import Count, value_map
from solvers.core.errors import InputError
from solvers.core.links import pack
from solvers.teaching.variants import Settings, dump_set, generate_battles

LINKED = [
    Cards(deck="1 2 x", target=7, mode="play", total=3),
    Nim(view="sum", heaps="(1, 2)", misere=True, one=TypedHeap("ним", "?"), parts=[TypedHeap("0.07", "8")] * 5),
    Variants(source="texts", texts="Два игрока", kinds=("overshoot",), names="а;б", columns=(1,), made=True),
]


@pytest.fixture(autouse=True)
def guest():
    with attending(Visitor()):
        yield


@pytest.mark.parametrize("state", LINKED, ids=lambda state: type(state).__name__)
def test_a_link_and_the_browser_both_give_the_state_back(state):
    other = type(state)()
    other.follow({name: value for name, value in state.address().items() if value})
    assert other == state == type(state).loaded(state.dumped())


def test_a_battle_is_kept_with_its_bad_cells_and_its_choices():
    state = Arena(up=Count(1, 2))
    state.follow_move(state.baseline, Pass())
    state.type_in("price_0_0", "2,5")
    assert Arena.loaded(state.dumped()) == state and state.address()["battle"] is None


def test_only_the_bad_cells_are_blamed():
    state = Arena()
    state.texts |= {"limit_0_0": "", "kills_2_1": "x", "second_1_0": "9"}
    assert list(state.draft.problems()) == ["limit_0_0", "kills_2_1", "second_1_0"]
    state.undo_edits()
    state.texts["turns_0_0"] = "9999"
    assert "T may be from 1 to 6,103" in str(state.draft.problems()["turns_0_0"])


def test_hidden_kinds_keep_their_own_battles_numbers_only():
    state = Arena()
    state.type_in("k1", "owls")
    state.type_in("kinds_0_0", "1")
    state.type_in("kinds_0_0", "3")
    assert state.draft.battle() == READY["circle"]
    state.load(READY["first"])
    state.type_in("kinds_0_0", "3")
    assert (state.draft.battle().rules.prices, state.draft.cast().kinds[0].en) == ((5, 1, 1), "owls")


def test_a_first_move_belongs_to_its_battle():
    state = Arena()
    state.follow_move(READY["circle"], Pass())
    assert (state.view, state.first_move(READY["circle"]), state.first_move(READY["largest"])) == ("game", "3", BEST)


def test_the_map_stays_put_under_a_click():
    state, counts = Arena(), (Count(0, 0), Count(1, 0))
    state.load(battle := read_battle("1 2  40  1  1  20  20"))
    solution = solve(battle.rules, 2)
    before = value_map(solution, battle.start, *counts, state.corner)
    state.start_from(counts, min(before), max(before))
    assert state.draft.battle().armies == ((25,), (25,))
    assert value_map(solution, state.draft.battle().start, *counts, state.corner) == before


def test_a_bad_file_is_left_in_the_box():
    state = Arena()
    with pytest.raises(InputError, match=r"The file b\.in: Line 1: the kills A\[1\]\[1\]"):
        state.open_file(b"1 1 2 x", "b.in")
    assert (state.pasted, state.draft.battle()) == ("1 1 2 x", READY["circle"])


def test_the_heap_that_was_pointed_at_is_removed_once():
    state = Nim(parts=[TypedHeap(), TypedHeap(size="9"), TypedHeap()])
    first = state.parts[0]
    state.remove_part(first)
    state.remove_part(first)
    assert [part.size for part in state.parts] == ["9", "5"]


@pytest.mark.parametrize("text", ["[1]", '{"nim.heaps": 5}', '{"nim.misere": 1}', '{"nim.heaps": "\\ud800"}'])
def test_a_foreign_link_changes_nothing(text):
    state = Nim()
    with pytest.raises(InputError, match="does not hold settings"):
        state.follow({"nim": pack(text)})
    assert state == Nim()


@pytest.mark.parametrize("title", ["", "10А"])
def test_an_opened_set_has_its_own_title_and_outlives_a_reload(title):
    state = Variants(title="9Б")
    state.open_set(dump_set(replace(generate_battles(Settings(count=1)), title=title)).encode(), "set.json")
    again = Variants.loaded(state.dumped())
    assert (again.title, again.saved_title, json.loads(again.saved)["title"]) == ("9Б", title, title)


def test_picked_columns_last_as_long_as_their_table():
    state = Variants(count=9)
    state.open_list("Логин;ФИО\nu1;Ли Ян".encode("cp1251"), "9.csv")
    assert state.students() == ("Ли Ян",)
    state.columns = (0,)
    state.paste_list(state.names + "\nu2;Ким Лев")
    assert (state.students(), state.settings().count) == (("u1", "u2"), 2)
    state.paste_list("1;Орлова Анна")
    assert state.students() == ("Орлова Анна",)
