"""kamni puzzle: the answer to a puzzle, a line for each solution or guess."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from solvers.cli.console import Parser, complain
from solvers.locale import Text, _, joined
from solvers.puzzles import dialogue, letters, rho, segments, shift
from solvers.puzzles.mastermind import Mastermind
from solvers.puzzles.stepping import parse_items, parse_whole


def configure(parser: Parser) -> None:
    puzzles = parser.add_subparsers(dest="puzzle", metavar="PUZZLE", required=True)

    def puzzle(name: str, summary: Text, given: str, about: Text, many: str = "+") -> Parser:
        words = summary.to(parser.language)
        one: Parser = puzzles.add_parser(name, language=parser.language, help=words, description=words)
        one.option("given", nargs=many, metavar=given, help=about)
        return one

    row = _("items with spaces between them, or one word")
    puzzle("letters", _("solve a letter sum"), "SUM", _("for example: {example}", example="SEND + MORE = MONEY"))
    code = puzzle("mastermind", _("break a code in Mastermind"), "CODE", _("for example: {example}", example=3632))
    code.option("--colours", metavar="N", help=_("how many colours there are (default: 6, or 10 with no repeats)"))
    code.option("--no-repeats", action="store_true", help=_("bulls and cows: a code's digits are all different"))
    code.option("--only-possible", action="store_true", help=_("guess only codes that fit the replies so far"))
    puzzle("sum-product", _("find the numbers from the dialogue"), "LIMIT", _("the largest sum (default: 100)"), "*")
    factor = puzzle("factor", _("find a factor by Pollard's rho"), "N", _("the number"))
    factor.option("--first", default="2", metavar="A", help=_("the first term (default: 2)"))
    moved = puzzle("shift", _("shift a row cyclically to the left"), "ITEM", row)
    moved.option("--by", default="1", metavar="K", help=_("by how many places (default: 1)"))
    puzzle("segment", _("find the segment of the largest sum"), "NUMBER", _("whole numbers"))
    puzzle("plateau", _("find the longest run of equal neighbours"), "ITEM", row)


def run(args: Namespace) -> int:
    if not (lines := _answer(args, " ".join(args.given))):
        complain(_("there is no solution"), args.lang)
    for line in lines:
        print(line.to(args.lang))
    return 0


def _answer(args: Namespace, given: str) -> Sequence[Text]:
    match args.puzzle:
        case "letters":
            return letters.solve_letters(letters.parse_sum(given)).answer
        case "mastermind":
            return list(_guesses(args, given))
        case "sum-product":
            return dialogue.solve_dialogue(parse_whole(given or "100", dialogue.LEAST_LIMIT, dialogue.MAX_LIMIT)).answer
        case "factor":
            return rho.solve_rho(
                parse_whole(given, 2, rho.MAX_NUMBER), parse_whole(args.first, 0, rho.MAX_NUMBER)
            ).answer
        case "shift":
            return shift.solve_by_cycles(
                parse_items(given), parse_whole(args.by, -shift.MAX_PLACES, shift.MAX_PLACES)
            ).answer
        case "segment":
            return segments.solve_largest_sum(segments.parse_numbers(given)).answer
        case _:
            return segments.solve_plateau(parse_items(given)).answer


def _guesses(args: Namespace, given: str) -> Iterator[Text]:
    colours = parse_whole(args.colours, 2, 10) if args.colours else 10 if args.no_repeats else 6
    game = Mastermind(sum(map(str.isalnum, given)), colours, args.no_repeats)
    for history in game.break_code(game.parse_code(given), args.only_possible):
        guess, reply = history[-1]
        left = _("{n:,} {n:code fits|codes fit}", n=len(game.possible(history)))
        yield joined([guess, joined([reply.words, left], "; ")], "  ")
