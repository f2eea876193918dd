"""A class test as its teacher sees it."""

from pages.classroom.screen import MAX_SECONDS, show_screen
from pages.classroom.state import Lectern
from pages.parts.exam_sheet import exam_style
from pages.parts.stage import stage
from pages.visitor.guard import guarded

exam_style()
with stage(), guarded(MAX_SECONDS):
    show_screen(Lectern.open())
