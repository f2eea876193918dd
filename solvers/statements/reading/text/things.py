"""Whatever a game is played with counts as stones, whatever they lie in as a heap, and whoever plays as a player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.statements.reading.grammar.engine import Gap, Token

_HEAPS = {"куча", "кучка", "горка", "груда", "стопка", "кучечка"}
_VESSELS = {"коробка", "коробок", "мешок", "мешочек", "корзина", "корзинка", "ваза", "тарелка", "ящик", "банка"}
_VESSELS |= {
    "шкатулка",
    "сундук",
    "кошелек",
    "пакет",
    "копилка",
    "кувшин",
    "миска",
    "колода",
    "пачка",
    "ведро",
    "бочка",
    "чаша",
}
_VESSELS |= {"лукошко", "вазочка", "коробочка", "контейнер", "урна", "стакан", "котел", "сумка", "карман", "горшок"}
_VESSELS |= {"башня", "альбом", "связка", "цепочка", "клад", "полка", "поднос", "блюдо", "рюкзак", "склад", "пенал"}
_NOT_THINGS = {"ход", "раз", "игрок", "куча", "значение", "число", "клетка", "единица", "строка", "процесс", "Player"}


def with_things(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens, with the keys of "камень", "куча" and "игрок" on the words that stand for them."""
    heaps = _HEAPS
    if not any(token.keys & _HEAPS for token in tokens):
        heaps = next((vessels for token in tokens if (vessels := _VESSELS & token.keys)), _HEAPS)
    counted = (thing for before, thing in pairwise(tokens) if _is_counted(thing) and before.keys & {*heaps, "Letter"})
    things = next(({key.removesuffix(":plur") for key in thing.keys if ":plur" in key} for thing in counted), set())
    # "Два пирата, Петя и Ваня"
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    kinds = (kind for two, kind, name in triples if two.keys & {"два", "двое"} and "Player" in name.keys)
    people = next(
        ({key.partition(":")[0] for key in kind.keys if ":gent" in key} for kind in kinds if "Noun" in kind.keys), set()
    )
    for token in tokens:
        if token.keys & people and not token.keys & (_NOT_THINGS | things | {"камень"}):
            token = replace(token, keys=token.keys | {"игрок"})
        elif token.keys & things:
            token = replace(token, keys=token.keys | {"камень"})
        elif own := token.keys & heaps:
            forms = {f"куча:{key.partition(':')[2]}" for key in token.keys if key.partition(":")[0] in own}
            token = replace(token, keys=token.keys | forms | {"куча"})
        yield token


def _is_counted(token: Token) -> bool:
    """Whether it is a noun in the genitive plural: "куча орехов", "S карандашей"."""
    cases = {key.partition(":")[2] for key in token.keys}
    is_thing = "Noun" in token.keys and len(token.text) > 2 and not token.keys & _NOT_THINGS
    return is_thing and token.gap <= Gap.PAUSE and {"gent", "plur"} <= cases
