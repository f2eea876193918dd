"""kamni tests: the class tests that this computer keeps, with their teachers' links."""

from argparse import Namespace

from solvers.cli.console import Parser
from solvers.locale import _, joined
from solvers.teaching.classroom.database import database
from solvers.teaching.classroom.records import students_where, tests_where


def configure(parser: Parser) -> None:
    parser.option("--site", metavar="URL", help=_("the app's address in the links (default: as when a test began)"))


def run(args: Namespace) -> int:
    tests = tests_where("true")
    print(_("Class tests are kept in {path}", path=database().path).to(args.lang))
    if tests:
        print(_("A link opens the teacher's screen while the app runs. Do not show it to the class.").to(args.lang))
    else:
        print(_("There are none yet.").to(args.lang))
    for test in reversed(tests):
        present = sum(not student.is_absent for student in students_where("test = ?", test.id))
        code = test.code and _("code {code}", code=test.code)
        parts = [test.date, test.name, test.status, code, _("{n} {n:student|students}", n=present)]
        print(f"\n{joined(filter(None, parts), ' · ').to(args.lang)}")
        print(f"    {(args.site or test.site).rstrip('/')}/teacher/{test.key}")
    return 0
