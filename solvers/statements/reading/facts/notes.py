"""Facts that set no key of the task: remarks and headings."""

from dataclasses import dataclass
from enum import Enum, auto


class Note(Enum):
    """A clause or a turn of phrase that sets no key of the task by itself."""

    # True of every game.
    PLAYERS = auto()
    TURNS = auto()
    HEADING = auto()
    TALK = auto()  # around the statement, with words that the grammar does not know
    DEFINITION = auto()
    SUPPLY = auto()
    ENOUGH = auto()
    WHOLE = auto()
    KNOWN_SIZE = auto()
    RESTRICTION_FOLLOWS = auto()
    ALSO_WHEN_STUCK = auto()

    # Harmless only in some games: `checks.py` tells which.
    LARGER_UNTOUCHED = auto()
    EITHER_IF_EQUAL = auto()
    IDLE_IF_EQUAL = auto()
    MAY_REPEAT_RIVAL = auto()
    MAY_REPEAT_OWN = auto()
    MAY_REPEAT_ANY = auto()
    MAY_REPEAT_OTHERS = auto()  # beside a ban on one move
    OTHERS_FREE = auto()  # beside a limit on one move
    ANY_FIRST_MOVE = auto()
    OWN_MOVES = auto()  # "у игроков разные ходы"
    OWN_HEAP_MOVES = auto()  # "для каждой кучи свои ходы"
    NO_PASS = auto()
    NO_TAKING = auto()
    NO_CEILING = auto()  # on the unknown
    NO_LIMIT = auto()
    NO_ADDING = auto()
    ANY_OVERSHOOT = auto()  # "перебор допускается"
    SAME_MOVES = auto()
    SHORT_STRIP = auto()  # its last cell is named
    STAYS_ON_STRIP = auto()
    PASS_IS_A_MOVE = auto()
    ONE_HEAP = auto()
    ANY_HEAP = auto()
    NO_DRAW = auto()
    SUM_IGNORED = auto()
    SUMMED = auto()  # "считаются обе кучи"
    MULTIPLIED = auto()  # "после каждого хода числа перемножают"
    FINISHES = auto()  # "закончить игру" for "выиграть"
    WINNER_CODE = auto()  # "запишите 1, если Петя, и 2, если Ваня"
    CHANGES = auto()
    COUNTS_AS_A_MOVE = auto()
    NAMES_MISERE = auto()  # this and the next eight are titles: "Поддавки"
    NAMES_LIMIT = auto()
    NAMES_CONDITION = auto()
    NAMES_PRODUCT = auto()
    NAMES_DIVISION = auto()
    NAMES_BAN = auto()
    NAMES_RESTRICTION = auto()
    NAMES_ONCE = auto()
    NAMES_SHRINKING = auto()

    # They complete the facts beside them.
    COLOURS = auto()
    STORY = auto()  # a deed of the players, which is scenery only before the moves
    NAMES_SWAPPED = auto()  # "Ваня и Петя ходят по очереди", after "Петя и Ваня"
    SIGNS_LOST = auto()  # "1 S 89"
    ELSE_ONE_LESS = auto()
    ENDS_THERE = auto()  # "на этом игра заканчивается", after the winner's clause
    OTHER_LOSES = auto()  # "его соперник проигрывает", after it
    ONCE_FOR_BOTH = auto()
    OTHERWISE_THE_OTHER = auto()
    WINNING_MOVE = auto()
    BEST_PLAY = auto()  # nobody errs, unless a question says so
    BEST_PLAY_BEFORE = auto()  # an earlier question said so
    REAL_MISTAKE = auto()  # a move is unlucky only if there was a better one

    # The joints of a question.
    THIS_QUESTION = auto()  # "в этом задании"
    NEW_RULES = auto()  # "теперь", "изменим правила"
    ADDED_MOVES = auto()  # "кроме прежних ходов"
    GIVEN = auto()
    WHEREBY = auto()
    REFERS_BACK = auto()
    FORMAT = auto()
    LAYOUT = auto()  # "через пробел", with no word on what is written so
    HOW_TO_PLAY = auto()  # the strategy is asked for too

    # Shades of a claim.
    DEPENDS = auto()
    ABLE = auto()
    UNSURE = auto()
    ANY_PLAY = auto()  # "игроки могут ошибаться"
    OWN_PLAY = auto()  # "как бы он ни сходил" may be said of the winner
    NO_CHANCE = auto()  # a denial may be of any win, and not only of a forced one
    COUNTED = auto()
    ANY_LENGTH = auto()  # "за любое число ходов"

    # Not read: a request of the essay form, and a phrase that the user says changes nothing.
    ESSAY = auto()
    DISMISSED = auto()


@dataclass(frozen=True)
class SameGame:
    """A pointer to the game of the question with this `number`, of the `previous` one, or just to the game."""

    number: int | None = None
    previous: bool = False


@dataclass(frozen=True)
class Heading:
    """`titled` tells "Задание 19" from a bare number, which may be a page's or a problem's."""

    number: int | None
    titled: bool = True
