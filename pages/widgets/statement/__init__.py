"""The box for pasting an exam statement, and how it was understood."""

from pages.widgets.statement.box import statement_box

__all__ = ["statement_box"]
