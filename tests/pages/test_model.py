"""The model of a page, with no browser: the screen, the address and the saved states."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from pages.visitor.location import Address
from pages.visitor.screen import Screen
from pages.visitor.state import UNSAVED, SavedAs, State
from solvers.core.errors import InputError
from solvers.locale import verbatim


@dataclass
class Sample(State):
    LINKED = ("word",)

    word: str = "a"
    pairs: dict[int, tuple[int, int]] = field(default_factory=dict)
    data: bytes = b""
    share: Annotated[Fraction, SavedAs(str, Fraction)] = Fraction(0)
    scratch: object = field(default=None, metadata=UNSAVED)

    def address(self):
        return {"word": self.word}

    def follow(self, link):
        self.word = link["word"]


def draw(screen, state):
    def change(word):
        if not word.isalpha():
            raise InputError(verbatim("letters only"))
        state.word = word

    return screen.box("word", state.word, state.word, str, change, "text")


def shown():
    screen, state = Screen(), Sample()
    box = draw(screen, state)
    screen.finish_drawing()
    return screen, state, box


def test_typing_keeps_its_box_and_an_act_makes_a_new_one():
    screen, state, box = shown()
    screen.edit(box.key, "b")
    assert (state.word, draw(screen, state).key) == ("b", box.key)
    state.word = "c"
    assert draw(screen, state).key != box.key


def test_a_browser_that_is_behind_undoes_no_act_but_its_typing_counts():
    screen, state, box = shown()
    state.word = "c"
    draw(screen, state)
    screen.finish_drawing()
    screen.edit(box.key, "a")
    assert state.word == "c"
    screen.edit(box.key, "d")
    assert state.word == "d"


def test_refused_text_stays_in_its_box_until_it_is_corrected():
    screen, state, box = shown()
    screen.edit(box.key, "1")
    assert (state.word, draw(screen, state).key, str(box.error)) == ("a", box.key, "letters only")
    assert screen.has_refused_input()
    screen.edit(box.key, "b")
    assert (state.word, box.error) == ("b", None)


def test_a_button_acts_once_a_drawing_unless_it_repeats_and_not_once_it_is_gone():
    screen, presses = Screen(), []
    screen.button("move", lambda _value: presses.append("move"), repeats=False)
    screen.button("next", lambda _value: presses.append("next"), repeats=True)
    screen.finish_drawing()
    for key in ("move", "move", "next", "next"):
        screen.click(key)
    screen.finish_drawing()
    screen.click("next")
    assert presses == ["move", "next", "next"]


def test_a_fault_in_an_act_is_logged_and_told_at_its_button(caplog):
    screen = Screen()
    screen.button("go", lambda _value: 1 / 0, repeats=False)
    screen.click("go")
    assert "fault in the program" in str(screen.refusals["go"]) and "ZeroDivisionError" in caplog.text


def test_what_reaches_a_new_session_early_acts_after_its_first_drawing():
    screen, state, seen = Screen(), Sample(), []
    screen.edit("word--7", "typed")
    screen.click("go")
    first = draw(screen, state)
    screen.button("go", lambda _value: seen.append(state.word), repeats=False)
    assert screen.finish_drawing() and seen == ["typed"]
    screen.edit(first.key, "a")
    assert state.word == "typed" and draw(screen, state).key != first.key
    assert not screen.finish_drawing()


def test_a_number_that_the_browser_kept_as_text_is_no_edit():
    screen, changes = Screen(), []
    screen.edit("colours--0", "5")
    box = screen.box("colours", 5, 5, int, changes.append, "number")
    assert not screen.finish_drawing() and changes == []
    screen.edit(box.key, 7)
    assert changes == [7]


def visit(address, state, page, back=False, **query):
    if back:
        address.went_back()
    address.arrive(page, query)
    address.take_part(state)
    return address.publish()


def test_back_undoes_no_edit_but_does_undo_a_link():
    address, state = Address(), Sample()
    assert visit(address, state, "home") == {"word": "a"}
    visit(address, state, "solve")
    state.word = "edited"
    visit(address, state, "solve")
    assert visit(address, state, "home", back=True, word="a") == {"word": "edited"}
    assert visit(address, state, "play", word="linked") == {"word": "linked"}
    assert visit(address, state, "home", back=True, word="edited") == {"word": "edited"}


def test_a_link_is_followed_once():
    address, state = Address(), Sample()
    visit(address, state, "solve", word="linked")
    state.word = "edited"
    assert visit(address, state, "solve", word="linked") == {"word": "edited"}
    reconnected = Address()
    reconnected.own = address.own
    reconnected.stay("solve", {"word": "linked"})
    assert visit(reconnected, state, "solve", word="linked") == {"word": "edited"}


def test_a_state_is_saved_field_by_field():
    state = Sample("я", {1: (2, 10**30)}, b"\xff", Fraction(1, 3), scratch=object())
    assert Sample.loaded(state.dumped()) == Sample("я", {1: (2, 10**30)}, b"\xff", Fraction(1, 3))
    assert Sample.loaded('{"word": "kept", "pairs": 5, "share": "x", "gone": 1}') == Sample("kept")
    assert Sample.loaded("not JSON") == Sample.loaded("[]") == Sample()
