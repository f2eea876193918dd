"""While a class test runs, its games are solved for nobody but its teacher."""

from pages.visitor.identity import browser
from solvers.core.errors import InputError
from solvers.locale import _
from solvers.teaching.classroom.database import StoreError
from solvers.teaching.classroom.likeness import is_game_of
from solvers.teaching.classroom.records import running_tests
from solvers.teaching.classroom.teacher import tests_taught

DECLINED = _("this game is in a class test that is running now. It will open when the teacher ends the test")


def is_declined(*games: object) -> bool:
    """Whether any `Task` or `Battle` here is of somebody else's running test. Ask outside any cache."""
    try:
        running = running_tests()
        own = {test.id for test in tests_taught(browser())} if running else set()
        if own.issuperset(test.id for test in running):
            return False
        holders = ({test.id for test in running if is_game_of(test, game)} for game in games)
        return any(tests and not tests & own for tests in holders)
    except StoreError:  # no test can run without the file, and the other pages must
        return False


def decline(*games: object) -> None:
    if is_declined(*games):
        raise InputError(DECLINED)
