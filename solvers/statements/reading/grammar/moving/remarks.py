"""Remarks on the listed moves as a whole. `checks.py` holds each against the game."""

from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.grammar.lexicon import clause, words

words(
    these_moves="(оба | весь | [весь] (этот | told)) ход:plur | (каждый | любой) из [этот | told] ход:plur",
    freely="всегда | в любой (момент | позиция | порядок | ситуация) [игра] | сколько угодно раз | без ограничение",
)
clause(
    "!!Opens {these_moves | ход:plur, [mover], may | доступный | возможный, [use], freely} !Any",
    lambda: (Note.MAY_REPEAT_ANY, Note.ANY_FIRST_MOVE),
)
clause(
    "!!Opens {these_moves, may | доступный, [use], оба игрок | каждый [из] игрок} !Any",
    Note.SAME_MOVES,
)
clause(
    "^ каждый (такой действие | из этот действие) deemed один ход !Any"
    " | !!Opens {per_move, use | выбираться, one_only из (этот | told) (действие | операция)} !Any",
    Note.TURNS,
)
clause("{какой ([из] [этот] ход [именно]) do, [игрок], сам, решать | выбирать} !Any", Note.TURNS)
clause(
    "!!Opens {count stone | куча:sing | !Single stone, [this_heap], [с каждый ход | в (процесс | 'ходе') игра], (только"
    " | лишь | всегда) !!Finite sign=changing} !Any",
    lambda sign: Note.NO_TAKING if sign == "+" else Note.NO_ADDING,
)
clause(
    "!!Opens ({!!Infinitive sign=changing (count stone | heap), [this_heap], forbidden} | !Single stone [aiming heap]"
    " не !!Finite sign=putting) !Any",
    lambda sign: Note.NO_TAKING if sign == "-" else Note.NO_ADDING,
)
