"""Texts in Russian and English. Code holds the English; `ru/*.po` hold the Russian."""

from solvers.locale.names import Name
from solvers.locale.text import LANGUAGES, Language, Text, _, joined, listed, verbatim

__all__ = ["LANGUAGES", "Language", "Name", "Text", "_", "joined", "listed", "verbatim"]
