"""The cast of a story. Whatever a game is played with counts as stones, whatever they lie in as a heap, and whoever
plays as a player: such words get the keys of "камень", "куча" and "игрок", so that the grammar needs no others."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from solvers.statements.reading.grammar.engine import Gap, Token
from solvers.statements.reading.grammar.signals import lemma_set, mentions
from solvers.statements.reading.text.lemmas import is_known, plain

_HEAPS = lemma_set("куча кучка гора горка груда стопка кучечка")
_SIDES = lemma_set("сторона")
_DIMENSIONS = lemma_set("длина ширина высота")
_VESSELS = lemma_set(
    "коробка коробок мешок мешочек корзина корзинка ваза тарелка ящик банка шкатулка сундук кошелек пакет копилка"
    " кувшин миска колода пачка ведро бочка чаша лукошко вазочка коробочка контейнер урна стакан котел сумка карман"
    " горшок башня альбом связка цепочка клад полка поднос блюдо рюкзак склад пенал аквариум бак сосуд бассейн сейф"
    " казна кладовая амбар стеллаж столбик штабель букет гирлянда коллекция сундучок ящичек тарелочка блюдце лоток"
    " поленница пробирка клумба грядка нитка"
)
_PEOPLE = lemma_set("участник участница девочка мальчик девушка ребята")
_GAMES = lemma_set("партия раунд матч поединок")
_TURNS = lemma_set("удар выстрел прыжок")
_SIZES = lemma_set(
    "размер величина объем высота вес масса длина численность цена стоимость ставка температура заряд скорость"
    " громкость здоровье коллекция"
)
_UNITS = lemma_set("литр миллилитр грамм килограмм тонна метр сантиметр ведро единица")
_SHORT_UNITS = {"литр": "'л'", "миллилитр": "'мл'", "килограмм": "'кг'", "сантиметр": "'см'", "рубль": "'руб'"}
_COLOURS = lemma_set("белый черный красный синий зеленый желтый золотой серебряный медный")
_GROUNDS = lemma_set("клетка точка координата полоска плоскость")
_MONEY = lemma_set("рубль копейка доллар евро очко балл")
_SUMS = lemma_set("сумма баланс капитал счет")
_LYING = lemma_set(
    "лежать быть находиться стоять храниться уже сейчас изначально сначала вначале где расти плавать сидеть выложить"
    " насыпать сложить налить собрать иметься первоначально"
)
_NOT_THINGS = lemma_set(
    "ход раз игрок куча значение число клетка единица строка процесс десяток дюжина сотня горсть Player"
)
# What may stand between a preposition and its heap: "на одну из двух полок".
_CHOOSERS = lemma_set("один любой каждый оба весь этот тот другой из какой то либо нибудь выбрать Number Adjective")
_PRONOUNS = {"'нем'": "'ней'", "'него'": "'нее'", "'нему'": "'ней'"}


def with_things(tokens: Sequence[Token], vocabulary: Set[str]) -> Iterator[Token]:
    """The tokens, with the keys of the grammar's words on those that stand for them."""
    tokens = _without_epithet(tokens, vocabulary)
    sides = _of_a_rectangle(tokens)
    tokens, heaps = (sides, _SIDES) if sides else (tokens, _heaps(tokens, vocabulary))
    things, stuff = _things(tokens, heaps, vocabulary)
    things |= _kin(tokens, things, heaps, vocabulary) | {_SHORT_UNITS[unit] for unit in things & _SHORT_UNITS.keys()}
    people = _PEOPLE | (_people(tokens) | _movers(tokens)) - _NOT_THINGS - things - heaps - {"камень"}
    cast = [(things | stuff, "камень"), (heaps, "куча"), (people, "игрок"), (_GAMES, "игра"), (_TURNS, "ход")]
    cast += [(_walker(tokens), "фишка"), *zip(_two_colours(tokens), ("FirstColour", "SecondColour"), strict=False)]
    sizes = _SIZES | _SUMS if things & _MONEY and not _are_several(tokens, heaps) else _SIZES
    sizes |= set() if mentions(tokens, {"Position", "плоскость"}) else {"координата"}
    cast.append((sizes - {"длина", "высота"} if sides else sizes, "количество"))
    everyone = frozenset().union(*(lemmas for lemmas, _role in cast))
    surfaces = {at for at in range(len(tokens)) if heaps is not _HEAPS and _is_on_a_heap(tokens[at : at + 5], heaps)}
    lie_on = any("на" in tokens[at].keys for at in surfaces)
    for at, token in enumerate(tokens):
        more: set[str] = set()
        if not everyone.isdisjoint(token.keys):
            if token.keys & stuff and tokens[at - 1].keys & things:
                continue  # "литров воздуха" is one word
            if token.keys & stuff:
                token = replace(token, keys=token.keys - {"Single"})  # "наливают воду" is not one litre
            lemmas, role = next(pair for pair in cast if pair[0] & token.keys)
            forms = (key.partition(":") for key in token.keys)
            more = {role + colon + grammeme for lemma, colon, grammeme in forms if lemma in lemmas}
            if role == "куча" and "куча:sing" in more and "куча:gent" in more and tokens[at - 1].keys & _SIZES:
                more.add("камень")  # "размер кучи" is "количество камней"
        elif heaps is not _HEAPS:
            more = {own for other, own in _PRONOUNS.items() if other in token.keys}
            if "у" in token.keys and any(owner.keys & heaps for owner in tokens[at + 1 : at + 2]):
                more = {"в"}
            if at in surfaces and lie_on:
                more = {"в"} if "на" in token.keys else {"из"}
        yield replace(token, keys=token.keys | more) if more else token


def _without_epithet(tokens: Sequence[Token], vocabulary: Set[str]) -> Sequence[Token]:
    """In "S золотых монет" or "куча золотых монет", the adjective is a part of the things' name wherever it stands."""
    for letter, epithet, thing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (
            letter.keys & {"Letter", *_HEAPS}
            and "Adjective" in epithet.keys
            and epithet.gap == thing.gap == Gap.SPACE
            and _is_counted(thing)
        ):
            if (
                epithet.keys & vocabulary
                or (_is_counted(epithet) and not epithet.keys & _COLOURS)
                or _two_colours(tokens)
            ):
                break
            own, things = _lemmas(epithet, "plur"), _lemmas(thing, "plur")
            return [
                t
                for t, after in zip(tokens, [*tokens[1:], letter], strict=True)
                if not (t.keys & own and after.keys & things and t.gap == Gap.SPACE)
            ]
    return tokens


def _of_a_rectangle(tokens: Sequence[Token]) -> list[Token]:
    """If the heaps are its sides: the tokens, with "одну из его сторон (длину или ширину)" as "одну из сторон"."""
    if not all(mentions(tokens, words) for words in (_SIDES, {"площадь"}, {"прямоугольник"})):
        return []
    shape = "".join(
        "s" if token.keys & _SIDES else
        "d" if token.keys & _DIMENSIONS else
        "r" if "'прямоугольника'" in token.keys else
        "h" if token.keys & {"'его'", "'ее'"} else
        "o" if "или" in token.keys else "."
        for token in tokens
    )  # fmt: skip
    idle = {at for match in re.finditer("(?<=s)r?(?:dod)?|(?<=.)h(?=s)", shape) for at in range(*match.span())}
    return [token for at, token in enumerate(tokens) if at not in idle]


def _heaps(tokens: Sequence[Token], vocabulary: Set[str]) -> frozenset[str]:
    """A heap if the text has one; or else what holds the unknown, "в дупле лежит S орехов"; or else a vessel."""
    title = next((at for at, token in enumerate(tokens) if "Player" in token.keys), 0)  # "Игры с одной кучей"
    if any(token.keys & _HEAPS and not (at < title and "куча:ablt" in token.keys) for at, token in enumerate(tokens)):
        return _HEAPS
    for at, (preposition, noun) in enumerate(pairwise(tokens)):
        counted = at + 2 < len(tokens) and noun.keys & {"два", "три", "один", "первый"}
        noun, rest = (tokens[at + 2], tokens[at + 3 : at + 7]) if counted else (noun, tokens[at + 2 : at + 6])
        if preposition.keys & {"в", "на", "у"} and "Noun" in noun.keys and "Player" not in noun.keys:
            if not noun.keys & {*_VESSELS, "шарик", "ряд"} and not noun.keys.isdisjoint(vocabulary):
                continue
            if counted and "два" in tokens[at + 1].keys and any("первый" in token.keys for token in rest):
                return _lemmas(noun, "plur")  # "на двух стоянках машины: на первой…"
            after = [token for token in rest if not token.keys & _LYING]
            if len(after) > 1 and "Letter" in after[0].keys and (_is_counted(after[1]) or "'единиц'" in after[1].keys):
                return _lemmas(noun, "sing") | _lemmas(noun, "plur")
    for size, owner, letter in zip(tokens, tokens[1:], tokens[2:], strict=False):  # "длина ленты — S сантиметров"
        if (
            size.keys & _SIZES
            and "Noun" in owner.keys
            and owner.keys.isdisjoint(vocabulary - {"лента"})
            and letter.keys & {"Letter", "равный"}
        ):
            return _lemmas(owner, "gent") or _HEAPS
    return next((vessels for token in tokens if (vessels := _VESSELS & token.keys)), _HEAPS)


def _things(tokens: Sequence[Token], heaps: Set[str], vocabulary: Set[str]) -> tuple[frozenset[str], frozenset[str]]:
    """What is counted, and what that is a measure of: "S литров воздуха"."""
    for leads in ({"Letter", *heaps}, {"количество", "число"}):
        for at, (before, thing) in enumerate(pairwise(tokens)):
            if not leads.isdisjoint(before.keys) and _is_counted(thing) and not thing.keys & heaps:
                if "Letter" not in leads and thing.keys & vocabulary and not _is_all_that_counts(thing, tokens):
                    continue
                after = tokens[min(at + 2, len(tokens) - 1)]
                is_plain = after.gap == Gap.SPACE and after.keys.isdisjoint(vocabulary) and "Capital" not in after.keys
                is_stuff = is_plain and (
                    thing.keys & _UNITS
                    or ("Noun" in after.keys and "Letter" in before.keys and "камень" not in thing.keys)
                )
                return _lemmas(thing, "plur"), _lemmas(after, "gent") - heaps if is_stuff else frozenset()
    return _unknown_things(tokens), frozenset()


def _is_all_that_counts(thing: Token, tokens: Sequence[Token]) -> bool:
    """Whether a text with no stones also says "2 книги" of it."""
    own = _lemmas(thing, "plur")
    counted = any("Number" in number.keys and noun.keys & own for number, noun in pairwise(tokens))
    return counted and not any("камень" in token.keys for token in tokens)


def _kin(tokens: Sequence[Token], things: Set[str], heaps: Set[str], vocabulary: Set[str]) -> frozenset[str]:
    """In a text with no stones, the one noun that its numbers count, or the kin of its things: "цветка", "цветов"."""
    if any("камень" in token.keys for token in tokens):
        return frozenset()
    counted = [
        noun
        for number, noun in pairwise(tokens)
        if "Number" in number.keys and "Noun" in noun.keys and number.gap == noun.gap == Gap.SPACE
        if len(noun.text) > 3 and all(map(noun.keys.isdisjoint, (vocabulary, heaps, _NOT_THINGS)))
    ]
    names = [_lemmas(noun, "sing") | _lemmas(noun, "plur") for noun in counted]
    roots = tuple(things or (names[0] if names[1:] else ()))
    kin = [name for name in names if any(lemma.startswith(roots) for lemma in name)]
    return frozenset().union(*kin) if things or kin == names else frozenset()


def _walker(tokens: Sequence[Token]) -> frozenset[str]:
    """What stands for a token: "робот стоит в клетке", "шашка находится на полоске"."""
    for at, (noun, verb) in enumerate(pairwise(tokens)):
        if "фишка" in noun.keys:
            break
        stands = verb.keys & {"'стоит'", "'сидит'", "'находится'"} and "Noun" in noun.keys and "Player" not in noun.keys
        if stands and any(token.keys & _GROUNDS for token in tokens[at + 2 : at + 8]):
            return _lemmas(noun, "sing")
    return frozenset()


def _two_colours(tokens: Sequence[Token]) -> list[frozenset[str]]:
    """Two heaps that are told apart by colour alone, in the order of mention; white is always the first."""
    colours = list(
        dict.fromkeys(colour for token in tokens if "Player" not in token.keys for colour in _COLOURS & token.keys)
    )
    if len(colours) != 2 or any(
        word.keys & {"первый", "второй"} and heap.keys & _HEAPS for word, heap in pairwise(tokens)
    ):
        return []
    return [frozenset([colour]) for colour in sorted(colours, key=lambda colour: colour != "белый")]


def _unknown_things(tokens: Sequence[Token]) -> frozenset[str]:
    """The forms of a word that the dictionary lacks, where it follows the unknown: "S фасолин"."""
    strange = {
        token.text for token in tokens if token.text.islower() and "Word" in token.keys and not is_known(token.text)
    }
    counted = (b.text for a, b in pairwise(tokens) if "Letter" in a.keys and b.gap == Gap.SPACE and b.text in strange)
    stem = next((word[:-2] for word in counted if len(word) > 5), None)
    return frozenset(plain(word) for word in strange if stem and word.startswith(stem) and len(word) <= len(stem) + 5)


def _people(tokens: Sequence[Token]) -> frozenset[str]:
    """What the players are called: "два пирата, Петя и Ваня", "два юных пирата", "пираты Петя и Ваня"."""
    at = next((at for at, token in enumerate(tokens) if "Player" in token.keys), 0)
    if not at or "Noun" not in (kind := tokens[at - 1]).keys or tokens[at].gap == Gap.SENTENCE:
        return frozenset()
    if any(token.keys & {"два", "двое"} for token in tokens[max(at - 3, 0) : at - 1]):
        return _lemmas(kind, "gent")
    return _lemmas(kind, "plur") if "Several" in kind.keys and tokens[at].start == kind.end + 1 else frozenset()


def _movers(tokens: Sequence[Token]) -> frozenset[str]:
    """Whoever is said to move in turn: "волшебники ходят по очереди"."""
    for kind, verb, way in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if {"Several", "Opens"} <= kind.keys and "'ходят'" in verb.keys and way.keys & {"по", "поочередно"}:
            return _lemmas(kind, "plur")
    return frozenset()


def _are_several(tokens: Sequence[Token], heaps: Set[str]) -> bool:
    return any(word.keys & {"два", "оба", "три", "второй"} and heap.keys & heaps for word, heap in pairwise(tokens))


def _is_on_a_heap(tokens: Sequence[Token], heaps: Set[str]) -> bool:
    """Whether they start as "на первой полке", "с любой из полок" or "на второй —" do."""
    if tokens[0].keys.isdisjoint({"на", "с"}) or len(tokens) < 2:
        return False
    if tokens[1].keys & {
        "'одной'",
        "'одном'",
        "первый",
        "второй",
        "другой",
        "верхний",
        "нижний",
        "левый",
        "правый",
        "'ней'",
        "'нее'",
    }:
        return not any(token.keys & {"ход", "вопрос", "игрок"} for token in tokens[2:3])
    noun = next((token for token in tokens[1:] if token.keys & heaps or not token.keys & _CHOOSERS), tokens[0])
    return bool(noun.keys & heaps)


def _lemmas(token: Token, grammeme: str) -> frozenset[str]:
    return frozenset(key.partition(":")[0] for key in token.keys if key.endswith(f":{grammeme}"))


def _is_counted(token: Token) -> bool:
    """Whether it is a noun in the genitive plural: "куча орехов", "S карандашей"."""
    is_thing = "Noun" in token.keys and len(token.text) > 2 and not token.keys & _NOT_THINGS
    return is_thing and token.gap <= Gap.PAUSE and bool(_lemmas(token, "gent") & _lemmas(token, "plur"))
