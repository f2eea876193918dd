"""The short lesson: one step on the screen, with its exercise."""

from functools import partial

import streamlit as st

from pages.lesson.colouring import brush_of, colouring_buttons, colouring_feedback
from pages.lesson.reasons import show_reason
from pages.lesson.state import COURSE, Course, Mode, StepWork
from pages.parts import inputs, stage
from pages.parts.board import draw_board, window_of
from pages.parts.cells import Brush
from pages.parts.heap_play import heap_match
from pages.parts.trees import strategy_in_words, tree_picture
from pages.shell.menu import page_link
from pages.visitor import in_hand
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.errors import InputError
from solvers.core.play import Match
from solvers.core.strategy import strategy
from solvers.heaps import Position
from solvers.heaps.views.board import Board
from solvers.heaps.views.summary import rules_summary
from solvers.heaps.views.window import Window, axes_around
from solvers.locale import _, verbatim
from solvers.teaching.lesson.course import STEPS, Ask, Colour, Step, Win
from solvers.teaching.lesson.layers import layer_paint

_board_of = cached(Board)


def show_course() -> None:
    with st.container(key="course-steps", horizontal=True, vertical_alignment="center"):
        course = Course.open()
        labels = {n: verbatim(f"{n} ✓" if course.steps[n - 1].solved else n) for n in range(1, len(COURSE) + 1)}
        field = inputs.bind(course, "step")
        number = inputs.choice(_("Step of the lesson"), field, labels, "buttons", label_visibility="collapsed")
        stage.projector_switch()
    step, work = COURSE[number - 1], course.steps[number - 1]
    with st.container(key="course-story"):
        st.header(md("{n}. {title}", n=number, title=step.title), anchor=False)
        st.markdown("\n\n".join(map(md, step.story)))
    with st.container(key="course-exercise"), guarded():
        if number > 1:
            st.caption(md(rules_summary(step.task)))
        if isinstance(step.exercise, Win):
            _win(number, step, step.exercise, work)
        elif isinstance(step.exercise, Colour):
            _colour(number, step, step.exercise.layer, work)
        else:
            _ask(course, number, step.exercise)
    _way_on(course, number)


def _moral(step: Step, work: StepWork) -> None:
    """Green only for what the student did alone."""
    if work.is_over:
        (st.success if work.solved else st.info)(md(step.moral), icon=":material/school:")


def _win(number: int, step: Step, exercise: Win, work: StepWork) -> None:
    game = in_hand.game_of(step.task)

    def judge(match: Match[Position]) -> None:
        if not game.options(match.position) and game.outcome(match.position).winner(match.turn) == exercise.side:
            work.solve()

    with st.container(border=True, key="course-match"):
        heap_match(game, game.start(S=exercise.heap), f"course-play-{number}", exercise.side, judge)
    _moral(step, work)
    if step.tree and not work.is_over:
        inputs.button(_("Show the tree now"), "course-tree", work.show, type="tertiary")
    elif step.tree:
        tree = strategy(game, game.start(S=step.tree))
        tree_picture(tree, game.players)
        strategy_in_words(tree, game.players)


def _colour(number: int, step: Step, layer: int, work: StepWork) -> None:
    window = _window(step)
    if work.is_over:
        _picture(window, layer, work)
        with st.container(horizontal=True):
            _moral(step, work)
            inputs.button(_("Colour it again"), "course-again", partial(setattr, work, "again", True), type="tertiary")
        _reason(window, layer, work)
        return

    def check() -> None:
        if work.colouring.check(window, layer):
            work.solve()

    _picture(window, layer - 1, work, brush_of(work.colouring, window, layer, number))
    with st.container(horizontal=True):
        colouring_buttons(work.colouring, check)
        inputs.button(_("Show the layer"), "course-layer", work.show, type="tertiary")
    colouring_feedback(work.colouring, window, layer)
    _reason(window, layer - 1, work)


def _ask(course: Course, number: int, questions: tuple[Ask, ...]) -> None:
    step, work = COURSE[number - 1], course.steps[number - 1]
    if step.shown is not None:
        with st.container():
            _picture(_window(step), step.shown, work)
            _reason(_window(step), step.shown, work)
    for at, question in enumerate(questions):
        with st.container(border=True, key=f"course-question-{at}"):
            _question(course, number, at, question)
    _moral(step, work)


def _question(course: Course, number: int, at: int, question: Ask) -> None:
    """An answer is checked as soon as it is entered."""
    work, task = course.steps[number - 1], COURSE[number - 1].task
    typed, objection, error = work.typed.get(at, ""), None, None
    try:
        objection = question.objection(task, typed) if typed.strip() else None
    except InputError as refusal:
        error = refusal.text
    st.markdown(md(question.prompt).replace(". ", "\\. ", 1))  # "19. …" must not begin a list
    with st.container(horizontal=True, vertical_alignment="center"):
        field = inputs.Field(f"answer-{number}-{at}", typed, partial(course.answer, number, at))
        digits = question.answer != "all"  # a number pad has no space bar
        inputs.text(question.prompt, field, error, digits, width=120, placeholder="S", label_visibility="collapsed")
        inputs.button(_("Check it"), f"course-check-{at}", lambda: None)  # leaving the box enters its text
    if objection:
        st.warning(md(objection))
        inputs.button(_("Tell me the answer"), f"course-tell-{at}", partial(course.tell, number, at), type="tertiary")
    elif typed.strip() and not error:
        right = f":green[:material/check:] **{md('That is right.')}**"
        st.markdown(md("This is the answer.") if at in work.told else right)


def _window(step: Step) -> Window:
    board = _board_of(in_hand.game_of(step.task))
    return window_of(board, axes_around(board, (1, 1), close_up=True))


def _picture(window: Window, shown: int, work: StepWork, brush: Brush | None = None) -> None:
    draw_board(window, layer_paint(window, shown), "course", work.point, partial(setattr, work, "point"), brush=brush)


def _reason(window: Window, shown: int, work: StepWork) -> None:
    if work.point:
        with st.container(border=True):
            show_reason(window.game, window.board.position(work.point), shown)
    else:
        st.caption(md("Press any cell to see where its moves lead."))


def _way_on(course: Course, number: int) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="course-way"):
        if number > 1:
            inputs.button(_("Back"), "course-back", partial(course.turn_to, number - 1), "west")
        if number == len(STEPS):
            inputs.button(
                _("Write the program"), "course-program", partial(setattr, Mode.get(), "shown", "program"), "code"
            )
            page_link("play", md("Play against the computer"), "sports_esports")
            page_link("practice", md("Practise on exam tasks"), "fitness_center")
            page_link("lesson", md("Reveal any task by layers"), "layers", mode="reveal")
        if number == len(COURSE):
            page_link("nim", md("Nim and Grundy numbers"), "casino")
            return
        label, look = _("Next: {title}", title=COURSE[number].title), "secondary"
        if course.steps[number - 1].is_over and number != len(STEPS):
            look = "primary"
        inputs.button(label, "course-next", partial(course.turn_to, number + 1), "east", type=look, wrap=True)
