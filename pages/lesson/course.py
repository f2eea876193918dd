"""The short lesson: one step on the screen, with its exercise."""

from collections.abc import Callable

import streamlit as st

from pages.lesson.colouring import Colouring
from pages.lesson.reasons import show_reason
from pages.parts import controls
from pages.parts.board import draw_board, window_of
from pages.parts.heap_play import heap_match
from pages.parts.trees import strategy_in_words, tree_picture
from pages.shell.chrome import scroll_to
from pages.shell.menu import page_link
from pages.visitor import address, in_hand
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.strategy import strategy
from solvers.heaps.views.board import Board, Point
from solvers.heaps.views.summary import rules_summary
from solvers.heaps.views.window import axes_around
from solvers.locale import _, joined, verbatim
from solvers.teaching.lesson.course import STEPS, Ask, Colour, Step, Win
from solvers.teaching.lesson.layers import layer_paint

_STEP = "course-step"
_board_of = cached(Board)


def show_course() -> None:
    for number in address.new_numbers("step")[:1]:
        st.session_state[_STEP] = number
    numbers = {number: verbatim(number) for number in range(1, len(STEPS) + 1)}
    with st.container(key="course-steps"):
        number = controls.choice(_("Step of the lesson"), _STEP, numbers, "buttons", label_visibility="collapsed")
    address.put("step", number)
    step = STEPS[number - 1]
    st.header(md("{n}. {title}", n=number, title=step.title), anchor=False)
    st.markdown("\n\n".join(map(md, step.story)))
    with st.container(), guarded():
        if number > 1:
            st.caption(md(rules_summary(step.task)))
        if isinstance(step.exercise, Win):
            _win(number, step, step.exercise)
        elif isinstance(step.exercise, Colour):
            _colour(number, step, step.exercise.layer)
        else:
            _ask(number, step, step.exercise)
    _way_on(number)
    if st.session_state.pop("course-turned", False):
        scroll_to("course-steps")


def _done() -> set[int]:
    done: set[int] = st.session_state.setdefault("course-done", set())
    return done


def _moral(step: Step) -> None:
    st.success(md(step.moral), icon=":material/school:")


def _win(number: int, step: Step, exercise: Win) -> None:
    game = in_hand.game_of(step.task)
    with st.container(border=True, key="course-match"):
        match = heap_match(game, game.start(S=exercise.heap), f"course-play-{number}", exercise.side)
    won = not game.options(match.position) and game.outcome(match.position).winner(match.turn) == exercise.side
    if won and match.computer == 1 - exercise.side:
        _done().add(number)
    if number in _done():
        _moral(step)
    if step.tree and number not in _done():
        st.button(md("Show the tree now"), on_click=_done().add, args=(number,), type="tertiary")
    elif step.tree:
        tree = strategy(game, game.start(S=step.tree))
        tree_picture(tree, game.players)
        strategy_in_words(tree, game.players)


def _colour(number: int, step: Step, layer: int) -> None:
    board = _board_of(in_hand.game_of(step.task))
    window = window_of(board, axes_around(board, (1, 1), close_up=True))
    colouring = None if number in _done() else Colouring(window, layer, "course")
    shown = layer - 1 if colouring else layer
    brush = colouring.brush if colouring else None
    draw_board(window, layer_paint(window, shown), "course", _picked(number), _picker(number), brush=brush)
    with st.container(horizontal=True):
        if colouring:
            colouring.buttons(lambda: _done().add(number))
            st.button(md("Show the layer"), on_click=_done().add, args=(number,), type="tertiary")
        else:
            _moral(step)
            st.button(md("Colour it again"), on_click=_done().discard, args=(number,), type="tertiary")
    if colouring:
        colouring.feedback()
    _reason(board, number, shown)


def _ask(number: int, step: Step, questions: tuple[Ask, ...]) -> None:
    if step.shown is not None:
        board = _board_of(in_hand.game_of(step.task))
        window = window_of(board, board.axes)
        draw_board(window, layer_paint(window, step.shown), "course", _picked(number), _picker(number))
        _reason(board, number, step.shown)
    right = 0
    for at, question in enumerate(questions):
        with st.container(border=True, key=f"course-question-{at}"), guarded():
            right += _question(step, question, f"course-answer-{number}-{at}")
    if right == len(questions):
        _done().add(number)
        _moral(step)


def _question(step: Step, question: Ask, key: str) -> bool:
    """Whether the answer typed is right. It is checked as soon as it is entered."""

    def give_up() -> None:
        st.session_state[key] = str(joined(question.key(step.task).values))

    st.markdown(md(question.prompt).replace(". ", "\\. ", 1))  # "19. …" must not begin a list
    with st.container(horizontal=True, vertical_alignment="center"):
        typed = controls.text(question.prompt, key, width=120, placeholder="S", label_visibility="collapsed").strip()
        st.button(md("Check it"), f"{key}-check")  # pressing it takes the focus from the box, which enters the text
    if not typed:
        return False
    if objection := question.objection(step.task, typed):
        st.warning(md(objection))
        st.button(md("Tell me the answer"), f"{key}-tell", on_click=give_up, type="tertiary")
        return False
    st.markdown(f":green[:material/check:] **{md('That is right.')}**")
    return True


def _picked(number: int) -> Point | None:
    point: Point | None = st.session_state.get(f"course-picked-{number}")
    return point


def _picker(number: int) -> Callable[[Point], None]:
    return lambda point: st.session_state.update({f"course-picked-{number}": point})


def _reason(board: Board, number: int, shown: int) -> None:
    if point := _picked(number):
        with st.container(border=True):
            show_reason(board.game, board.position(point), shown)
    else:
        st.caption(md("Press any cell to see where its moves lead."))


def _way_on(number: int) -> None:
    def turn(to: int) -> None:
        st.session_state.update({_STEP: to, "course-turned": True})

    with st.container(horizontal=True, vertical_alignment="center", key="course-way"):
        if number > 1:
            st.button(md("Back"), "course-back", on_click=turn, args=(number - 1,), icon=":material/west:")
        if number < len(STEPS):
            st.button(
                md("Next: {title}", title=STEPS[number].title),
                "course-next",
                on_click=turn,
                args=(number + 1,),
                type="primary" if number in _done() else "secondary",
                icon=":material/east:",
                wrap=True,
            )
        else:
            page_link("play", md("Play against the computer"), "sports_esports")
            page_link("practice", md("Practise on exam tasks"), "fitness_center")
            page_link("lesson", md("Reveal any task by layers"), "layers", mode="reveal")
