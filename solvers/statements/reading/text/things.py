"""Whatever a game is played with counts as stones, whatever they lie in as a heap, and whoever plays as a player."""

from collections.abc import Iterator, Sequence, Set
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
_LYING = {"лежать", "быть", "находиться", "стоять", "храниться"}
_NOT_THINGS = {"ход", "раз", "игрок", "куча", "значение", "число", "клетка", "единица", "строка", "процесс", "Player"}


def with_things(tokens: Sequence[Token], vocabulary: Set[str]) -> Iterator[Token]:
    """The tokens, with the keys of "камень", "куча" and "игрок" on the words that stand for them."""
    heaps = _HEAPS
    if not any(token.keys & _HEAPS for token in tokens):
        named = next((vessels for token in tokens if (vessels := _VESSELS & token.keys)), None)
        heaps = named or _holder(tokens, vocabulary) or _HEAPS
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


def _holder(tokens: Sequence[Token], vocabulary: Set[str]) -> set[str]:
    """The lemmas of what the things lie in, if the grammar has no word for it: "в дупле лежит S орехов"."""
    for at, (preposition, noun) in enumerate(pairwise(tokens)):
        if preposition.keys & {"в", "на"} and "Noun" in noun.keys and noun.keys.isdisjoint({*vocabulary, "Player"}):
            after = [token for token in tokens[at + 2 : at + 5] if not token.keys & _LYING]
            if len(after) > 1 and "Letter" in after[0].keys and _is_counted(after[1]):
                return {key.removesuffix(":sing") for key in noun.keys if ":sing" in key}
    return set()


def _is_counted(token: Token) -> bool:
    """Whether it is a noun in the genitive plural: "куча орехов", "S карандашей"."""
    cases = {key.partition(":")[2] for key in token.keys}
    is_thing = "Noun" in token.keys and len(token.text) > 2 and not token.keys & _NOT_THINGS
    return is_thing and token.gap <= Gap.PAUSE and {"gent", "plur"} <= cases
