"""Titles that name what is unusual in a game. One is harmless only if the rules that follow do have that feature."""

from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.grammar.lexicon import clause, table, words

table(
    "feature",
    {
        Note.NAMES_MISERE: "поддавки | поддавок | мизер | мизерный | (последний ход | последний) lose"
        " | !!Participle lose последний ход",
        Note.NAMES_LIMIT: "не (перебрать | переборщить | перестараться) | перебор | потолок | переполнение"
        " | верхний (граница | предел) | ограничение сверху",
        Note.NAMES_CONDITION: "деление (без остаток | нацело) | чётность | чёт [и | или] нечет | кратность"
        " | делимость | условный ход:plur"
        " | ход (с | по) условие",
        Note.NAMES_PRODUCT: "[вместо сумма [считать]] произведение [куча:plur] [вместо сумма | а не сумма]",
        Note.NAMES_DIVISION: "[с] (деление [с округление] | округление)",
        Note.NAMES_BAN: "(запрет [на] | без | ограничение на) (повтор | повторение) [свой | чужой] [ход] [rival]",
        Note.NAMES_RESTRICTION: "с (запрет | ограничение)",
        Note.NAMES_ONCE: "суперход | (одноразовый | особый | бонусный) ход | [один] пропуск ход",
        Note.NAMES_SHRINKING: "[ход:plur на] убывание | убывать heap | heap (уменьшаться | убывать | таять)"
        " | убывать игра | stone убывать | 'уменьшаем' heap | stone (убирать | забирать) ^"
        " | уменьшение | вычитание | ('убираем' | 'берём' | 'забираем') stone ^ | heap не расти а уменьшаться"
        " | [оказаться] на убывание | 'убывающая' | heap (теперь | здесь) (уменьшаться | таять)"
        " | не (добавлять | класть) а (убирать | забирать | брать)",
        Note.OWN_MOVES: "(неравный | разный | несимметричный | асимметричный)"
        " (возможность | право:plur | ход:plur | правило | игра)",
    },
)
words(of_a_title="known_talk | теперь | учесть | учитывать | figure | игра | stone | (Number | один) heap | причём")
clause(
    "(!!Opens | !!Edge | !!Capital | !!Line) (!titled of_a_title)* note=feature (!Edge !titled of_a_title)*"
    " (!Any | !!Edge | ^^)",
    lambda note: (Note.HEADING, note),
    "chat",
)
