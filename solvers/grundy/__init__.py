"""Sprague–Grundy numbers: Nim and its relatives, their periods and sums, and the game of 24 cards."""

from solvers.grundy.cards import CardGame
from solvers.grundy.periods import Period
from solvers.grundy.spelling import parse_deck, parse_rule, parse_size, parse_sizes
from solvers.grundy.sums import Heap, HeapSum
from solvers.grundy.takeaway import NIM, Rule
from solvers.grundy.values import Numbers, grundy_numbers

__all__ = [
    "NIM",
    "CardGame",
    "Heap",
    "HeapSum",
    "Numbers",
    "Period",
    "Rule",
    "grundy_numbers",
    "parse_deck",
    "parse_rule",
    "parse_size",
    "parse_sizes",
]
