"""Which messages a browser is sent in place of a whole drawing."""

import pytest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from pages.visitor.patches import Mirror


def element(at, text, name=""):
    message = ForwardMsg(hash=f"{name} {text}")
    message.metadata.delta_path[:] = [0, at]
    message.metadata.cacheable = True
    if name:
        message.delta.new_element.text_input.id = f"$$ID-{len(text)}-{name}"
    else:
        message.delta.new_element.markdown.body = text
    return message


def run(*elements, end=ForwardMsg.FINISHED_SUCCESSFULLY):
    running, idle = (ForwardMsg(session_status_changed={"script_is_running": on}) for on in (True, False))
    return [ForwardMsg(new_session={}), running, *elements, ForwardMsg(script_finished=end), idle]


def is_whole(sent):
    return sent[0].HasField("new_session")


@pytest.fixture
def mirror():
    mirror, first = Mirror(), run(element(0, "title"), element(1, "5", "heap--0"))
    assert mirror.pass_on(first) == first
    return mirror


def test_only_what_changed_is_sent_and_the_browser_is_not_to_keep_it(mirror):
    (sent,) = mirror.pass_on(run(element(0, "title"), element(1, "77", "heap--1")))
    assert sent.hash == "heap--1 77" and not sent.metadata.cacheable
    (sent,) = mirror.pass_on(run(element(0, "other"), element(1, "77", "heap--1")))
    assert sent.hash == " other"


def test_a_reference_to_what_is_on_show_is_no_change(mirror):
    reference = ForwardMsg(ref_hash=" title", metadata={"delta_path": [0, 0]})
    assert [sent.hash for sent in mirror.pass_on(run(reference, element(1, "6", "heap--1")))] == ["heap--1 6"]


@pytest.mark.parametrize(
    "elements",
    [
        [element(0, "title")],
        [element(0, "title"), element(1, "5", "heap--0"), element(2, "more")],
        [element(0, "title"), element(1, "5")],
        [element(0, "title"), element(1, "5", "goal--0")],
        [element(0, "first"), element(0, "title"), element(1, "5", "heap--0")],
        [element(0, "title"), element(1, "5", "heap--0"), ForwardMsg(hash="elsewhere", navigation={})],
    ],
    ids=["fewer", "more", "another sort", "another input", "a place drawn twice", "another page"],
)
def test_another_layout_goes_whole_without_dimming_the_page(mirror, elements):
    sent = mirror.pass_on(run(*elements))
    assert is_whole(sent) and sent[1:-2] == elements


def boxed(*inner):
    """The first drawing, and a container of these after it."""
    box = ForwardMsg(hash="box", delta={"add_block": {"flex_container": {}}}, metadata={"delta_path": [0, 2]})
    for message in inner:
        message.metadata.delta_path.insert(1, 2)
    return run(element(0, "title"), element(1, "5", "heap--0"), box, *inner)


def test_a_container_of_texts_is_refilled_but_not_one_with_an_input(mirror):
    mirror.pass_on(boxed(element(0, "one"), element(1, "two")))
    emptied, *sent = mirror.pass_on(boxed(element(0, "one")))
    assert emptied.delta.new_element.HasField("empty") and emptied.metadata.delta_path == [0, 2]
    assert [message.hash for message in sent] == ["box", " one"]
    assert len(mirror.pass_on(boxed(element(0, "one"), element(1, "7", "goal--0")))) == 3
    assert is_whole(mirror.pass_on(boxed(element(0, "one"), element(1, "7", "goal--0"), element(2, "wrong"))))


def test_a_slow_drawing_goes_as_it_comes_and_the_next_is_compared_with_it(mirror):
    slow = run(element(0, "slow"), element(1, "5", "heap--0"))
    assert mirror.pass_on(slow[:3]) + mirror.pass_on(slow[3:]) == slow
    assert [sent.hash for sent in mirror.pass_on(run(element(0, "title"), element(1, "5", "heap--0")))] == [" title"]


@pytest.mark.parametrize("doubt", ["cut short", "forgotten"])
def test_nothing_is_patched_when_the_screen_is_in_doubt(mirror, doubt):
    same = element(0, "title"), element(1, "5", "heap--0")
    if doubt == "forgotten":
        mirror.forget()
    else:
        assert is_whole(mirror.pass_on(run(*same, end=ForwardMsg.FINISHED_EARLY_FOR_RERUN)))
    assert mirror.pass_on(run(*same)) == run(*same)
