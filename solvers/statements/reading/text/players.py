"""Who the two players are, and which tokens name them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from solvers.statements.reading.grammar.engine import Gap, Token
from solvers.statements.reading.grammar.signals import OUTCOME_WORDS, REQUEST_WORDS
from solvers.statements.reading.text import lemmas

_MAX_PAIRS = 5  # of capitalised words, to be tried as the players
_PLAYING = {"игрок", "играть", "решить", "поиграть", "сыграть", "ходить", "затеять", "придумать", "по", "поочередно"}
_PLAYING |= {"двое", "друг", "подруга", "предложить"}
_STOCK_NAMES = {"Ваня", "Вася", "Валя"}  # which authors mix up when they copy a statement
_NO_NAMES = {"однажды", "сегодня", "вчера", "снова", "пусть", "ребята", "школьник", "одноклассник"}


def names_of(tokens: list[Token]) -> tuple[str, str]:
    """The players: "X и Y" next to a word about playing, or else the first such pair who are both named again, or
    else the only two who are named often."""
    name = "Capital" if any("Capital" in token.keys and len(token.text) > 1 for token in tokens) else "Proper"
    shape = "".join(
        "p" if token.keys & _PLAYING else
        "&" if "и" in token.keys else
        "c" if "с" in token.keys else
        "t" if "Someone" in token.keys and "Proper" not in token.keys and "Capital" not in token.keys else
        "N" if name in token.keys and len(token.text) > 1 and not token.keys & _NO_NAMES else "."
        for token in tokens
    )  # fmt: skip
    beside_playing = re.finditer(r"(N{1,2})&t?(N{1,2})(?=p)|(?<=p)(N{1,2})&(N)", shape)
    named_again = (
        match
        for match in islice(re.finditer(r"(N)&[.t]?(N)", shape), _MAX_PAIRS)
        if all(_is_named_again(tokens, match.start(group)) for group in (1, 2))
    )
    with_another = (
        match
        for match in islice(re.finditer("(N)(?:p?c|p)(N)", shape), _MAX_PAIRS)
        if _is_named_again(tokens, match.start(1))
        and "Proper" in tokens[match.start(1)].keys & tokens[match.start(2)].keys
    )
    for match in chain(beside_playing, named_again, with_another):
        groups = (1, 2) if match[1] else (3, 4)
        spans = [_in_full(tokens, _one_name(tokens, *match.span(group), last=group == groups[1])) for group in groups]
        first, second = (" ".join(lemmas.as_named(token.text) for token in span) for span in spans)
        if first != second:
            return first, second
    if common := _nameless(tokens):
        return common
    mentions = Counter(lemmas.as_named(token.text) for token in tokens if {"Proper", "Capital"} <= token.keys)
    often = [name for name, count in mentions.items() if count > 2]
    return (often[0], often[1]) if len(often) == 2 and not {"Петя", "Ваня"} & {*mentions} else ("Петя", "Ваня")


def with_players(tokens: list[Token], names: tuple[str, str]) -> list[Token]:
    """The tokens, with each mention of a player as one token of that kind."""
    return _by_other_names(list(_players(tokens, names)))


def _nameless(tokens: list[Token]) -> tuple[str, str] | None:
    """Players with no names of their own, each of whom is spoken of again: "брат и сестра", "игроки А и Б"."""
    if any(token.keys & {"петя", "ваня"} for token in tokens):
        return None
    for at in (at for at in range(1, len(tokens) - 1) if "и" in tokens[at].keys):
        pair = tokens[at - 1], tokens[at + 1]
        if (pair[0].text, pair[1].text) == ("I", "II") and "игрок" in tokens[at - 2].keys:
            return "I", "II"
        names = pair[0].text.capitalize(), pair[1].text.capitalize()
        fits = all("Initial" in t.keys or ("Someone" in t.keys and "игрок" not in t.keys) for t in pair)
        if fits and names[0] != names[1] and any(t.keys & {*_PLAYING, "игра"} for t in tokens[max(at - 3, 0) : at + 7]):
            again = (any(_is_form(t, lemmas.plain(name)) for t in tokens[at + 2 :]) for name in names)
            return names if all(again) else None
    return None


def _is_named_again(tokens: list[Token], at: int) -> bool:
    name = lemmas.plain(lemmas.as_named(tokens[at].text))
    return any("Capital" in token.keys and _is_form(token, name) for token in tokens[at + 1 :])


def _one_name(tokens: list[Token], start: int, end: int, last: bool) -> list[Token]:
    """The word before a name is a part of it only if it comes again, as in "Дед Мороз"."""
    if last and end - start == 2:
        repeats = tokens[start + 1].text in (tokens[start - 2].text, tokens[start].text)  # "Петя и Ваня, Петя ходит"
        if repeats or tokens[start + 1].gap >= Gap.ITEM:
            return tokens[start : start + 1]
    apart = end - start == 2 and (
        tokens[start + 1].gap >= Gap.ITEM
        or _is_form(tokens[start], lemmas.plain(tokens[start + 1].text))
        or ("Edge" in tokens[start + 1].keys and "и" in tokens[start - 1].keys)  # a title that ends with both names
        or not _is_named_again(tokens, start)
    )
    return tokens[start + 1 if apart else start : end]


def _in_full(tokens: list[Token], name: list[Token]) -> list[Token]:
    """One word of a name, with the capitalised word beside it if the two always stand together."""
    places = [at for at in range(1, len(tokens) - 1) if _is_form(tokens[at], lemmas.plain(name[0].text))]
    for side in (-1, 1) if len(name) == 1 and len(places) > 1 else ():
        word = lemmas.plain(tokens[places[0] + side].text)
        pairs = [tokens[min(at, at + side) :][:2] for at in places]
        if all("Capital" in tokens[at + side].keys and _is_form(tokens[at + side], word) for at in places) and all(
            second.gap < Gap.ITEM for _first, second in pairs
        ):
            return pairs[0]
    return name


def _players(tokens: list[Token], names: tuple[str, str]) -> Iterator[Token]:
    spellings = [[lemmas.plain(word) for word in name.split()] for name in names]
    signs_of_a_name = ["Capital", *(name[0] for name in spellings)]
    at = 0
    while at < len(tokens):
        token = tokens[at]
        if token.text.islower() and token.keys.isdisjoint(signs_of_a_name):
            yield token
            at += 1
            continue
        fitting = [
            index
            for index, name in enumerate(spellings)
            if len(span := tokens[at : at + len(name)]) == len(name) and all(map(_is_form, span, name))
        ]
        if len(fitting) == 1:
            at += len(spellings[fitting[0]]) - 1
            kinds = {"Player", "Nominative"} if lemmas.plain(token.text) == spellings[fitting[0]][0] else {"Player"}
            mid_letter = len(token.text) == 1 and "Opens" not in token.keys  # "А" is no conjunction there
            own = frozenset(filter(str.isascii, token.keys)) if mid_letter else token.keys
            kinds &= _as_a_letter(tokens[at - 1], token) if mid_letter else kinds
            token = replace(token, end=tokens[at].end, keys=own - {"Letter"} | kinds, value=fitting[0])
        elif "Capital" in token.keys and len(owners := [n for n in (0, 1) if _is_owned(token, spellings[n])]) == 1:
            token = replace(token, keys=token.keys | {"Player", "Owned"}, value=owners[0])
        yield token
        at += 1


def _by_other_names(tokens: list[Token]) -> list[Token]:
    """After "лиса Алиса и кот Базилио" or "П (Петя) и В (Ваня)", the word before a name stands for it."""
    for at in range(2, len(tokens) - 2):
        titles, names = (tokens[at - 2], tokens[at + 1]), (tokens[at - 1], tokens[at + 2])
        if "и" in tokens[at].keys and all("Player" in name.keys for name in names):
            known = {lemmas.plain(title.text): name.value for title, name in zip(titles, names, strict=True)}
            if len(known) < 2 or not all(t.keys & {"Someone", "Initial"} and "Player" not in t.keys for t in titles):
                break
            rest = [
                replace(token, keys=token.keys - {"Letter"} | _as_a_letter(before, token), value=known[own[0]])
                if own and not _is_a_preposition(token, following)
                else token
                for before, token, following in zip(
                    tokens[at + 2 :], tokens[at + 3 :], [*tokens[at + 4 :], tokens[0]], strict=False
                )
                for own in [[title for title in known if _is_form(token, title)]]
            ]
            return [
                *tokens[: at - 2],
                replace(names[0], gap=titles[0].gap, keys=names[0].keys | titles[0].keys & {"Opens", "Edge", "Line"}),
                tokens[at],
                names[1],
                *rest,
            ]
    return tokens


def _as_a_letter(before: Token, name: Token) -> set[str]:
    """The kinds of a name that shows no case: it is no subject in "при любой игре Б"."""
    owns = before.keys & {"'игре'", "'хода'", "'ходе'", "'ходах'", "'ответе'"} and before.end + 1 == name.start
    return {"Player"} if owns else {"Player", "Nominative"}


def _is_a_preposition(token: Token, following: Token) -> bool:
    """ "В куче", and not "В выигрывает"."""
    return {"в", "Edge"} <= token.keys and following.keys.isdisjoint({"не", "мочь", *OUTCOME_WORDS})


def _is_owned(token: Token, name: list[str]) -> bool:
    """Whether it is the name's possessive: "Петин", "Ваниных"."""
    stem, word = name[-1][:-1] + "ин", lemmas.plain(token.text)
    endings = ("", "а", "о", "ы", "у", "ой", "ом", "ым", "ых", "ого", "ому", "ыми")
    return name[-1][-1] in "ая" and word.startswith(stem) and word[len(stem) :] in endings


def _is_form(token: Token, name: str) -> bool:
    if name in ("i", "ii"):
        return token.text == name.upper()
    if len(name) == 1:
        return "Capital" in token.keys and lemmas.plain(token.text) == name
    if name in ("первый", "второй") and "Capital" not in token.keys:
        return False
    if name in token.keys:
        return True
    stem, word = name.rstrip("аяйь"), lemmas.plain(token.text)
    endings = ("а", "я", "и", "ы", "е", "у", "ю", "ей", "ой", "ом", "ем")
    return "Capital" in token.keys and word.startswith(stem) and word[len(stem) :] in endings


def misnamed(tokens: list[Token], names: tuple[str, str], typos: dict[str, str]) -> Iterator[Token]:
    """The tokens, with a stray "Вася" in a question on Ваня's game as Ваня. Beside him it would be a third player."""
    starts = [name[:2] for name in names]
    asked = next((at for at, token in enumerate(tokens) if token.keys & (REQUEST_WORDS | {"известно"})), len(tokens))
    for at, token in enumerate(tokens):
        is_stray = {"Proper", "Capital"} <= token.keys and "Player" not in token.keys and token.text[:2] in starts
        if is_stray and at > asked and starts[0] != starts[1] and lemmas.as_named(token.text) in _STOCK_NAMES:
            player = starts.index(token.text[:2])
            if not any("Player" in near.keys and near.value == player for near in tokens[max(at - 3, 0) : at + 4]):
                typos[token.text] = names[player]
                kinds = {"Player", "Nominative"} if token.text in _STOCK_NAMES else {"Player"}
                token = replace(token, keys=token.keys | kinds, value=player)
        yield token
