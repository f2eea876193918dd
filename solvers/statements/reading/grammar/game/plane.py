"""A token on a plane, whose two coordinates are the heaps, and any move that is written as "(x, y) to (x + 3, y)"."""

from solvers.heaps.language.expressions import HEAPS, Node, applied, compared, every, name, number, substituted
from solvers.heaps.language.moves import Change, Move
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import HEAP
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Action, Heaps, Moves, Plane, Start
from solvers.statements.reading.grammar.lexicon import clause, rule, words

Point = tuple[Node, ...]
_ORIGIN = (number(0), number(0))

words(
    square="квадрат",
    token="фишка | 'её'",
    on_plane="(на | по) (координатный | клетчатый | бесконечный)* (плоскость | поле)",
    stands="стоять | сидеть | находиться | быть | лежать | расположить | располагаться | поставить",
    carry="переместить | перемещать | передвинуть | передвигать | сдвинуть | двигать | переставить | перейти | попасть"
    " | ходить | пойти | get | перемещение | отправить | прыгнуть | прыгать | перенести | переносить | сдвигать"
    " | переставлять | перевести | переводить",
)
rule("point", "[точка | позиция | клетка] [с координата] it=Position")
rule("point", "начало координата", _ORIGIN)
rule("goals", "[either] [в | на] point=point", lambda point: (point,))


def _moves(source: Point, goals: tuple[Point, ...], n: int | None = None) -> tuple[Fact, ...] | None:
    letters = {size.name: name(heap) for size, heap in zip(source, HEAPS, strict=False)}
    if "" in letters or len(letters) < len(source) or n not in (None, len(goals)):
        return None
    actions = []
    for goal in goals:
        if len(goal) != len(source) or not all(size.names and size.names <= set(letters) for size in goal):
            return None
        changes = [Change(heap, substituted(size, letters)) for heap, size in zip(HEAPS, goal, strict=False)]
        actions.append(Action(Move(tuple(c for c in changes if c.value != name(c.heap))), heaps=len(source)))
    return Moves(tuple(actions), True), Heaps(len(source))


clause(
    "([lead_in | ход (состоять | заключаться) в] {[lead_in | mover], carry, [token], из source=point, per_move*}"
    " | [возможный] ход:plur из source=point | per_move из source=point may carry | [один | каждый] act carry"
    " token из source=point | если token stands в source=point [то] {[per_move], [token], [mover], may} carry)"
    " [[в] (один | любой) из [следующий] [n=Number] [следующий] (точка | позиция | клетка)] goals=goals+",
    _moves,
)
clause(
    "opener [get] goals=goals goals=goals+",
    lambda goals: (
        _moves(tuple(name(min(size.names, default="")) for size in goals[0]), goals) if len(goals[0]) > 1 else None
    ),
)
rule(
    "reaching",
    "firstly (carry | поставить | привести | довести) [token] (в | до | на) at=point",
    lambda at: (
        every(compared(name(heap), "==", n) for heap, n in zip(HEAPS, at, strict=False))
        if len(at) == 2 and not any(n.names for n in at)
        else None
    ),
)
rule(
    "reaching",
    "firstly (carry | поставить | привести) [token] в (точка | клетка | позиция) [Position] (wherein | у который)"
    " !!(Letter '+' | measure) it=condition",
)
clause("{on_plane, [stands], фишка}", lambda: (Heaps(2), Plane()))
clause("{company, carry, фишка, on_plane, [in_turn]}", lambda: (Heaps(2), Plane()))
clause(
    "{['её'] (положение | позиция) [фишка], задаваться | определяться | описываться} [пара | два] координата [letters]",
    Note.DEFINITION,
)
clause("{they, in_turn, давать ('ему' | 'ей' | фишка) команда:plur}", Note.PLAYERS)
clause("{they, !get !ходить carry, token, in_turn}", Note.TURNS)
clause(
    "{фишка | она, [stands], в at=point, [opening], [on_plane]} | (opening"
    " (координата:plur фишка | 'её' координата:plur) | initial координата:plur фишка) [be] [equal] at=Position",
    lambda at: (Start(tuple(zip(HEAPS, at, strict=False))), Plane()) if len(at) == 2 else None,
)


def _distance(bound: Node, centre: Point, squared: bool = False) -> Node | None:
    """Squared, so that it stays a whole number."""
    if len(centre) != 2 or len(bound.signs) != 1 or bound.args[0] != HEAP or bound.args[1].op != "number":
        return None
    if any(size.names for size in centre):
        return None
    x, y = (name(h) if c == number(0) else applied("-", name(h), c) for h, c in zip(HEAPS, centre, strict=False))
    return compared(
        applied("+", applied("*", x, x), applied("*", y, y)),
        bound.signs[0],
        bound.args[1].value ** (1 if squared else 2),
    )


rule(
    "timed_test",
    "{[squared=square] расстояние, [по прямая], [от (фишка | 'неё')], до centre=point, [be], bound=bound [единица]}"
    " | {фишка, be | удалиться, от centre=point, [на] расстояние bound=bound [единица]} | фишка be на расстояние"
    " bound=bound [единица] от centre=point | расстояние между фишка и centre=point [be] bound=bound [единица]",
    _distance,
)
