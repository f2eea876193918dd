"""A class test as a student sees it."""

import streamlit as st

from pages.exam.state import Seat
from pages.exam.views import show_test
from pages.parts.exam_sheet import exam_style
from pages.visitor.guard import guarded

exam_style()
with st.container(key="exam-sheet"), guarded():
    show_test(Seat.open())
