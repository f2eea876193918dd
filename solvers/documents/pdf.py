"""What the templates of the worksheets, the key and the worked solutions are filled with."""

from dataclasses import asdict

from solvers.core.pacing import checkpoint
from solvers.documents.handouts import Handout, handouts, pages, question_names, set_title
from solvers.documents.typesetting import Data
from solvers.documents.worked import worked
from solvers.locale import Language, Text, _, joined, verbatim
from solvers.teaching.variants import BATTLE_LEVELS, FORMS, KINDS, LEVELS, ClassSet

_SHORT_NAME = 26  # characters of a name in a key of several columns
_KEY_VALUES = 2000  # numbers of one answer that are printed
_KEY_CELL = 24  # characters


def _common(class_set: ClassSet, language: Language) -> Data:
    return {"language": language, "title": set_title(class_set).to(language), "answer": _("Your answer:").to(language)}


def worksheets_data(class_set: ClassSet, chosen: list[Handout], language: Language, compact: bool) -> Data:
    return _common(class_set, language) | {
        "compact": compact,
        "name": _("Name and class:").to(language),
        "pages": [
            [_handout(handout) | {"points": points} for handout, points in page] for page in pages(chosen, compact)
        ],
    }


def _handout(handout: Handout) -> Data:
    """A student's sheet is made without its answers."""
    data = asdict(handout)
    for problem in data["problems"]:
        del problem["answer"]
    return data


def solutions_data(class_set: ClassSet, chosen: list[Handout], language: Language) -> Data:
    solutions = []
    for handout in chosen:
        checkpoint()
        keys = {"keys": [key_text(problem.answer).to(language) for problem in handout.problems]}
        solutions.append(_handout(handout) | keys | worked(class_set.variants[handout.number - 1], language))
    return _common(class_set, language) | {
        "heading": _("Worked solutions").to(language),
        "outcome": _("Who wins, when").to(language),
        "question": _("Answer to").to(language),
        "trees": _("In a tree the winner has one move and the loser has all; a bright cell ends the game.").to(
            language
        ),
        "handouts": solutions,
    }


def key_text(answer: tuple[int, ...] | None) -> Text:
    if not answer:
        return _("not known") if answer is None else _("no such values")
    shown, more = verbatim(", ".join(map(str, answer[:_KEY_VALUES]))), len(answer) - _KEY_VALUES
    return _("{values} and {n:,} more, all in answers.json", values=shown, n=more) if more > 0 else shown


def key_table(class_set: ClassSet, language: Language) -> tuple[list[list[str]], list[str]]:
    """A heading row, then each variant's number, whose it is if that is known, and its answers; and, as sentences,
    the answers that are too long for a cell."""
    all_handouts = handouts(class_set, language)
    names = list(question_names(all_handouts))
    owners = [variant.student or variant.source for variant in class_set.variants]
    whose = _("Student's name") if any(variant.student for variant in class_set.variants) else _("Place in your text")
    first = _("No.") if any(variant.number for variant in class_set.variants) else _("Var.")
    rows, long = [[first.to(language), whose.to(language), *names]], []
    for one, owner in zip(all_handouts, owners, strict=True):
        answers = {problem.name: key_text(problem.answer).to(language) for problem in one.problems}
        for problem in one.problems:
            if len(answers[problem.name]) > _KEY_CELL:
                long.append(f"{one.heading}. {problem.title}: {answers[problem.name]}")
                answers[problem.name] = _("see below").to(language)
        rows.append([one.label, owner, *(answers.get(name, "—") for name in names)])
    return rows if any(owners) else [[row[0], *row[2:]] for row in rows], long


def key_data(class_set: ClassSet, language: Language) -> Data:
    (head, *rows), long = key_table(class_set, language)
    named = any(variant.student or variant.source for variant in class_set.variants)
    width = sum(max(len(row[at]) for row in rows) + 2 for at in range(2 if named else 1, len(head)))
    width += max(0, max(len(row[0]) for row in rows) - 4)  # a document's own headings may be long
    # Columns and points, and the rows in a column that one page then holds.
    layouts = [(1, 11, 38), (1, 9, 48), (2, 8.5, 50), *([] if named else [(3, 8, 54), (4, 6.5, 75)])]
    layouts = [layout for layout in layouts if layout[0] == 1 or width < 28]
    columns, points, _rows = next((one for one in layouts if one[0] * one[2] >= len(rows)), layouts[-1])
    if named and (columns > 1 or len(rows) > 16):
        most = _SHORT_NAME if columns > 1 else 50
        rows = [[row[0], row[1] if len(row[1]) <= most else f"{row[1][: most - 1]}…", *row[2:]] for row in rows]
    return _common(class_set, language) | {
        "heading": _("Answer key").to(language),
        "about": origin(class_set).to(language),
        "head": head,
        "rows": rows,
        "named": named,
        "columns": columns,
        "points": points,
        "notes": [*long, *(note.to(language) for note in class_set.notes)],
    }


def origin(class_set: ClassSet) -> Text:
    """The seed and the settings that make this set again."""
    if class_set.seed is None:
        return joined([])
    kinds = KINDS | {"like": _("Like the teacher's task"), "battle": _("Small battles")}
    parts = [_("Seed of the set: {seed}.", seed=class_set.seed)]
    parts.append(
        joined(
            [joined([_("“{word}”", word=kinds.get(kind, verbatim(kind))) for kind in class_set.kinds], ", "), "."], ""
        )
    )
    if class_set.level in LEVELS:
        levels = BATTLE_LEVELS if "battle" in class_set.kinds else LEVELS
        parts.append(_("Level: “{level}”.", level=levels[class_set.level]))
    if class_set.form in FORMS:
        parts.append(_("Task 19: “{form}”.", form=FORMS[class_set.form]))
    return joined(parts)
