"""A task as an exam statement, in Russian or English. A malformed task raises `InputError`."""

from solvers.heaps import Question, Task
from solvers.locale import Language, joined
from solvers.statements.writing.game import Rule, describe_rules, rule_lines
from solvers.statements.writing.questions import describe_question, question_title

__all__ = [
    "Rule",
    "describe_question",
    "describe_rules",
    "question_title",
    "write_question",
    "write_rules",
    "write_statement",
]


def write_statement(task: Task, language: Language) -> str:
    """The rules, then each question under its title, with a blank line between them."""
    questions = [
        f"{question_title(question).to(language)}. {write_question(task, question, language)}"
        for question in task.questions
    ]
    return "\n\n".join([write_rules(task, language), *questions]) + "\n"


def write_rules(task: Task, language: Language) -> str:
    """The rules alone. A line is a paragraph, or an item of a list if it starts with a dash."""
    return joined(rule_lines(task), "\n").to(language)


def write_question(task: Task, question: Question, language: Language) -> str:
    """One question without its title, in lines like those of `write_rules`."""
    return describe_question(task, question).to(language)
