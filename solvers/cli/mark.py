"""kamni mark: a class's answers, marked against a saved set."""

import json
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from solvers.cli.console import Parser, read_bytes
from solvers.core.errors import said_of
from solvers.core.tables import table_text
from solvers.locale import Language, Text, _, joined
from solvers.teaching.classroom.marks import Mark, explain_paper, mark_paper
from solvers.teaching.classroom.papers import Paper, read_papers
from solvers.teaching.practice import SLIP_NAMES
from solvers.teaching.variants import parse_set


def configure(parser: Parser) -> None:
    parser.option("set", metavar="SET", help=_("a saved set.json, or the folder that holds it"))
    parser.option("answers", metavar="ANSWERS", help=_("the filled marking.xlsx, or a table with a heading row"))
    parser.option("--json", action="store_true", help=_("print one line of JSON for each row"))


def run(args: Namespace) -> int:
    saved = str(Path(args.set, "set.json")) if Path(args.set).is_dir() else args.set
    with said_of(_("the file “{name}”", name=saved)):
        class_set = parse_set(read_bytes(saved))
    with said_of(_("the file “{name}”", name=args.answers)):
        papers = read_papers(table_text(read_bytes(args.answers)), class_set)
    for paper in papers:
        marks, slips = dict[str, Mark](), dict[str, list[str]]()
        if paper.variant is not None:
            marks = mark_paper(class_set.variants[paper.variant], paper.typed)
            reviews = explain_paper(class_set.variants[paper.variant], marks)
            slips = {name: list(dict.fromkeys(s.kind for s in one.slips)) for name, one in reviews.items() if one.slips}
        print(_as_json(paper, marks, slips, args.lang) if args.json else _in_words(paper, marks, slips).to(args.lang))
    return 2 if any(paper.problem for paper in papers) else 0


def _as_json(paper: Paper, marks: Mapping[str, Mark], slips: Mapping[str, list[str]], language: Language) -> str:
    line: dict[str, object] = {
        "variant": None if paper.variant is None else f"{paper.variant + 1:02}",
        "name": paper.name,
        "points": {name: mark.points for name, mark in marks.items()},
        "slips": slips,
    }
    flags = {name: mark.flag.to(language) for name, mark in marks.items() if mark.flag}
    extras = {"flags": flags, "absent": paper.absent, "error": paper.problem and paper.problem.to(language)}
    return json.dumps(line | {key: value for key, value in extras.items() if value})


def _in_words(paper: Paper, marks: Mapping[str, Mark], slips: Mapping[str, list[str]]) -> Text:
    if paper.variant is None:
        return _("{place:cap}: {cause}", place=_("line {n} of the table", n=paper.line), cause=paper.problem)
    who = joined([f"{paper.variant + 1:02}", paper.name], "  ")
    if paper.absent:
        return joined([who, _("no answers")], ": ")
    total = _("{points} of {n}", points=sum(mark.points or 0 for mark in marks.values()), n=len(marks))
    lines = [joined([who, total], ": ")]
    for name, mark in marks.items():
        if not mark.points:
            why = [mark.flag] if mark.flag else [SLIP_NAMES[kind] for kind in slips.get(name, ())]
            lines.append(joined([f"    {name}: {mark.typed[:40] or '—'}", *why], " · "))
    return joined(lines, "\n")
