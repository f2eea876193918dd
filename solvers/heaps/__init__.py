"""Heap games: expressions, rules, questions and the task file."""
