"""A written statement as paragraphs and lists."""

from itertools import groupby

import streamlit as st

from pages.visitor.language import as_html


def show_statement(text: str) -> None:
    parts = []
    for is_list, lines in groupby(filter(None, text.split("\n")), lambda line: line.startswith("— ")):
        if is_list:
            parts += ["<ul>", *(f"<li>{as_html(line[2:])}</li>" for line in lines), "</ul>"]
        else:
            parts += [f"<p>{as_html(line)}</p>" for line in lines]
    st.html(f'<div class="k-statement">{"".join(parts)}</div>')
