"""How a clause about moves is put: whether it allows or obliges, adds or limits. The cues are made of the grammar's own
classes of words, so that whatever can say a thing in a rule also shows that the thing was said."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.rules import SPECIAL, Cue, Moves, Restriction, Voice, Wording
from solvers.statements.reading.grammar.engine import Chart, Token
from solvers.statements.reading.grammar.lexicon import GRAMMAR, table, words

words(
    moving_verb="putting | changing | scaling | multiplying | throwing | shifting | replacing | halving | выложить"
    " | выкладывать | пропустить | пропускать | поменять | менять"
)
table(
    "cue",
    {
        Cue.MAY: "!must modal | allowing",
        Cue.MUST: "must",
        Cue.OFFERED: " | ".join(sorted(SPECIAL)) + " | вариант | доступный | возможный | возможность | право | вместо"
        " | выбор",
        Cue.ONE_OF: "'одно' | 'одну' | либо | when",
        Cue.CHOSEN: "любой | выбор | выбирать | выбрать | доступный | право",
        Cue.ANY_HEAP: "any_of | какой | выбор | 'одну' | 'одной'",
        Cue.ALWAYS: "всегда | в любой (момент | позиция | ситуация)",
        Cue.ONLY: "solely !share !when !при",  # "оставить только треть" limits nothing
        Cue.SOON_ONLY: "[Any [Any [Any]]] solely !share",
        Cue.OR: "either",
        Cue.AND: "и",
        Cue.BUT: "а",
        Cue.CASE: "if_so | when | при | or_else | [в] остальной",
        Cue.THE_REST: "остальной",
        Cue.BESIDES: "третий | также | кроме | помимо | ещё | же | зато | суперход",  # one more move
        Cue.AS_WELL: "и | а | также | так же | кроме | помимо | дополнительно | по | причём",  # or a step
        Cue.MEANWHILE: "(при этом | причём) !(Any* (passing | раз))",
        Cue.ON_TOP: "плюс | минус | сверху",
        Cue.FIRST: "первый",
        Cue.FIRST_MOVE: "первый ход",
        Cue.ORDINAL: "!named ordinal !!Finite",
        Cue.SEVERAL: "'ходы' | 'варианты' | !!Opens 'операции'",
        Cue.BY_TURNS: "in_turn | очередь",
        Cue.PLAYER: "игрок",
        Cue.EVERYONE: "каждый | оба | 'любой'",
        Cue.TABLE: "стол",
        Cue.TOTAL: "стол | 'всего' | оба | (when | при) Any* ((на | в) board | перед they | у мы)",
    },
)


def with_wording(facts: tuple[Fact, ...], clause: Sequence[Token], sentence: Sequence[Token]) -> tuple[Fact, ...]:
    """The facts of a clause, with its wording on those that are about moves."""
    if not any(isinstance(fact, Moves | Restriction) for fact in facts):
        return facts
    chart, start = Chart(GRAMMAR, sentence), sentence.index(clause[0])
    end = start + len(clause)
    found = [(at, to, cue) for at in range(len(sentence)) for to, cue in chart.matches("cue", at)]

    def cues(starts: range, limit: int = end) -> frozenset[Cue]:
        return frozenset(cue for at, to, cue in found if at in starts and to <= limit)

    voices = (_voice(sentence[at]) for at in range(start, end) if chart.matches("moving_verb", at))
    wording = Wording(
        own=cues(range(start, end)),
        first=cues(range(start, start + 1)),
        opening=cues(range(1)),
        so_far=cues(range(end)),
        around=cues(range(len(sentence)), len(sentence)),
        voice=next(filter(None, voices), None),
        verbs=sum(bool(_voice(token)) for token in clause),
    )
    return tuple(replace(fact, wording=wording) if isinstance(fact, Moves | Restriction) else fact for fact in facts)


def _voice(token: Token) -> Voice | None:
    if token.keys.isdisjoint({"Infinitive", "Finite"}):
        return None
    return "passive" if token.text.endswith("ся") else "finite" if "Finite" in token.keys else "infinitive"
