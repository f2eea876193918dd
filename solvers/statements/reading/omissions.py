"""Signs that a part of the statement was left out of the text."""

import re
from collections.abc import Sequence

from solvers.locale import Text, _
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.facts.questions import Assertion
from solvers.statements.reading.facts.rules import Moves

_BROKEN_OFF = _("the text breaks off here, so a condition may be lost")
_ENDS_EARLY = re.compile(r"\s*(?:[;,:]\s*\Z|[;,:]\s*\n|\.\.\.)")
_DANGLING = re.compile(r"(?i)(?<!\. )\b(?:при этом|причём|и|но|а)\Z")
_MORE = re.compile(r"(?i)[^.?]*?(?:полностью|читать дал|развернуть|на следующей стр|на обороте|на фото)")
_MORE_OF_IT = re.compile(r"(?i)(?:окончание|продолжение) (?:услови|зада)\w+ .*на (?:следующей|обороте)")
_LABEL = re.compile(r"(?:^|(?<=[:;,.] ))([1-9а-е])(?:\)|\.(?= [А-Яа-я]))", re.MULTILINE)
_AND_SO_ON = re.compile(r"[\s,;)]*(?:\.\.\.|\.\.,|и (?:т\. ?[дп]\b|так далее|др\.))")


def mark_omissions(text: str, pieces: Sequence[Piece]) -> None:
    """Mark the last claim of a text that is cut short, and a list of moves that trails off."""
    if _MORE_OF_IT.match(pieces[-1].phrase):
        pieces[-1].trouble = _BROKEN_OFF
    last = next((piece for piece in reversed(pieces) if not _is_furniture(piece)), pieces[-1])
    rest = text[last.tokens[-1].end :]
    if _DANGLING.search(last.phrase) or (found([last], Assertion) and (_ENDS_EARLY.match(rest) or _MORE.match(rest))):
        last.trouble = _BROKEN_OFF
    for piece, moves in found(pieces, Moves):
        gapped = re.search(r"\.\.", piece.phrase) and not any(action.move.k_range for action in moves.moves)
        if moves.moves and (gapped or _AND_SO_ON.match(text, piece.tokens[-1].end)):
            piece.trouble = _("some moves are left out here: list them all")


def skipped_labels(text: str, pieces: Sequence[Piece]) -> list[Text]:
    """A warning if the labels of the moves do not run in order: authors mislabel items, and copies lose them."""
    lists = [piece for piece, _moves in found(pieces, Moves) if piece.is_read]
    labels = _LABEL.findall(text, max(lists[0].tokens[0].start - 4, 0), lists[-1].tokens[-1].end) if lists else []
    for before, label in zip(["", *labels], labels, strict=False):
        if label not in "1а" and not (before and ord(label) - ord(before) <= 1):
            return [_("The list of moves jumps to item “{label}”: check that no move is lost.", label=label)]
    return []


def _is_furniture(piece: Piece) -> bool:
    return piece.has(Note.HEADING) or any(not heading.titled for _piece, heading in found([piece], Heading))
