"""battle.in and battle.out, the form's cells, links, and the command."""

import io
import re

import pytest
from hypothesis import given, settings

from solvers.battle import read_battle, solve, write_answer, write_battle
from solvers.battle.draft import Draft, cell_key
from solvers.battle.presets import PRESETS
from solvers.cli import main
from solvers.core.errors import InputError, LimitError
from solvers.core.links import unpack
from tests.battle.samples import battles

EXAMPLES = {
    "1 1 2 3 5 1 1": "10 5\n1 1\n",
    "2 3 1 2 1 1 1 1 4 4 0 0 0 0": "8 4\n1 1\n",
    "2 3 1 2 0 0 0 0 4 4 1 1 1 1": "12 12\n3\n",
}
TWO_KINDS = Draft().holding(read_battle("2 5  3 3  1 2  1 1  3 4  1 2  3 0"))


def uniform(kinds, turns, limit):
    return f"{kinds} {turns} " + f"{limit} " * kinds + "1 " * (kinds * kinds + kinds) + "0 " * 2 * kinds


@pytest.mark.parametrize(("text", "answer"), EXAMPLES.items())
def test_the_judges_examples(text, answer):
    battle = read_battle(text)
    assert write_answer(battle, solve(battle.rules, battle.turns)) == answer
    assert text in [numbers for _title, numbers in PRESETS.values()]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(battles())
def test_files_and_links_give_the_same_battle_back(battle):
    assert read_battle(write_battle(battle)) == battle
    assert Draft.from_link(Draft().holding(battle).link()).battle() == battle


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "there are no numbers"),
        ("1", "the next would be the number of moves T, a whole number from 1 to 10,000"),
        ("1 1 2 3 5 1", "N = 1 needs 7, and there are only 6; the next would be the second army (kind no. 1)"),
        ("1 1 2 3 5 1 1\n\n9", "Line 3: too many numbers: N = 1 needs 7, and “9” follows"),
        ("1 1\n2\nthree\n5 1 1", "Line 3: the kills A[1][1] (kind no. 1 → kind no. 1) takes a whole number from 0 to"),
        ("1 1 2 3 -5 1 1", "the price C[1] (kind no. 1) takes a whole number from 0 to 1,000,000,000,000, not “-5”"),
        ("1 1 2 3 5 3 1", "the first army (kind no. 1) takes a whole number from 0 to this kind's limit, 2, not “3”"),
        ("1 1 2 3 2.5 1 1", "not “2.5”"),
        ("1 1 2 3 1_0 1 1", "not “1_0”"),
        ("1 1 2 3 ² 1 1", "not “²”"),
        ("1 1 2 3 " + "9" * 5000 + " 1 1", "9…”"),
        ("0 1", "the number of kinds N takes a whole number from 1 to 10, not “0”"),
        ("1 0 2 3 5 1 1", "the number of moves T takes a whole number from 1 to 10,000, not “0”"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_the_field_and_its_range(text, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        read_battle(text)
    assert not re.search("[a-z]{2}", re.sub("«.*?»", "", caught.value.text.to("ru")))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (uniform(4, 65, 4), "T may be from 1 to 64"),
        (uniform(5, 1, 4), "9,765,625 positions, and the cap is 1,048,576"),
        ("1000000 1", "from 1 to 10,"),
    ],
)
def test_a_size_past_the_cap_is_refused(text, message):
    with pytest.raises(LimitError, match=message):
        read_battle(text)


def test_the_largest_file_is_read_and_one_more_number_is_noticed():
    assert read_battle(uniform(10, 1, 1)).rules.positions == 2**20
    with pytest.raises(InputError, match="too many"):
        read_battle(uniform(10, 1, 1) + "0")


@pytest.mark.parametrize(("typed", "message"), [(" ", "the cell is empty"), ("1,5", "“1,5”"), ("1 2", "“1 2”")])
def test_a_bad_cell_is_named_by_its_kinds(typed, message):
    with pytest.raises(InputError, match=f"fire-breathing pigeons.*→.*snails.*{message}"):
        TWO_KINDS.edited({cell_key("kills", 0, 1): typed, "k2": "snails"}).battle()


def test_a_cell_may_set_thousands_apart():
    assert TWO_KINDS.edited({cell_key("price", 1): " 1\u202f000 000"}).battle().rules.prices == (3, 10**6)


def test_changing_the_number_of_kinds_keeps_what_was_typed():
    one = TWO_KINDS.edited({cell_key("kinds"): "1"})
    assert one.battle() == read_battle("1 5  3  1  3  1  3")
    three = one.edited({cell_key("kinds"): "3"})
    assert three.battle() == read_battle("3 5  3 3 1  1 2 0  1 1 0  0 0 0  3 4 1  1 2 0  3 0 0")


def test_a_version_1_link_opens():
    token = "1.eNqrVipLLSrOzM9TslIw1FFQSkosKclJBXKUjBRMFYyB0FDBCIgNgSwTMN"
    draft = Draft.from_link(unpack(token + "tYwUAJqLDACKTowrwLuy_2g_jZhmD-1gvbLuxQqgUA6bEZXQ"))
    assert draft.battle() == TWO_KINDS.battle()
    assert [name.ru for name in (*draft.cast().players, draft.cast().kinds[0])] == ["Валентин", "Оля", "ежи"]
    assert Draft.from_link(draft.link()) == draft


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"version": 2}', "newer version"),
        ('{"version": 1, "battle": 7}', "does not hold a battle"),
        ("heaps = 1", "does not hold a battle"),
        ('{"version": 1, "battle": "1 1"}', "too few numbers"),
    ],
)
def test_a_link_to_something_else_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        Draft.from_link(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_battle_in_and_writes_battle_out(encoding, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "battle.in").write_bytes("1\t1\r\n\r\n2\r\n 3 \r\n5\xa01\r\n1\r\n\r\n".encode(encoding))
    assert main(["battle"]) == 0
    assert ((tmp_path / "battle.out").read_bytes(), capsys.readouterr().out) == (b"10 5\n1 1\n", "")


def test_the_command_prints_for_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1 1 2 3 5 1 1")))
    assert main(["battle", "-"]) == 0
    assert capsys.readouterr().out == "10 5\n1 1\n"


def test_the_command_names_a_missing_or_bad_file_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["battle", "--lang", "en"]) == 2
    assert "battle.in: cannot read the file: there is no such file" in capsys.readouterr().err
    (tmp_path / "battle.in").write_text("1 1 2 3 5 3 1")
    assert main(["battle", "--lang", "ru"]) == 2
    assert "первая армия" in capsys.readouterr().err
    assert not (tmp_path / "battle.out").exists()
