"""Whatever a game is played with counts as stones, and whatever they lie in as a heap."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.statements.reading.grammar.engine import Gap, Token

_HEAPS = {"куча", "кучка", "горка", "груда", "стопка"}
_VESSELS = {"коробка", "коробок", "мешок", "мешочек", "корзина", "корзинка", "ваза", "тарелка", "ящик", "банка"}
_VESSELS |= {"шкатулка", "сундук", "кошелек", "пакет", "копилка", "кувшин", "миска", "колода", "пачка"}
_NOT_THINGS = {"ход", "раз", "игрок", "куча", "значение", "число", "клетка", "единица", "строка", "процесс", "Player"}


def with_things(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens, with the keys of "камень" and "куча" on the words that stand for them."""
    heaps = _HEAPS
    if not any(token.keys & _HEAPS for token in tokens):
        heaps = next((vessels for token in tokens if (vessels := _VESSELS & token.keys)), _HEAPS)
    counted = (thing for before, thing in pairwise(tokens) if _is_counted(thing) and before.keys & {*heaps, "Letter"})
    things = next(({key.removesuffix(":plur") for key in thing.keys if ":plur" in key} for thing in counted), set())
    for token in tokens:
        if token.keys & things:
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
