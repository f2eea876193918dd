"""A text that is not yet in any language, and how it is put into one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Literal

from solvers.locale.names import Name

Language = Literal["ru", "en"]
LANGUAGES: tuple[Language, ...] = ("ru", "en")
CATALOGUES = Path(__file__).parent / "ru"


@dataclass(frozen=True)
class Text:
    """An English template and its arguments. A field's format picks the form of the argument:

    `{n:stone|stones}`, `{n:камень|камня|камней}`  the noun that agrees with a number
    `{n:,}`                                        a number with its thousands set apart
    `{player:gen}`, `{player:выиграл/выиграла}`    a `Name` in a case; the word that agrees with it
    `{text:cap}`                                   anything, with a capital first letter
    """

    template: str
    args: tuple[tuple[str, object], ...] = ()

    def to(self, language: Language, escape: Callable[[str], str] = str) -> str:
        """The text in a language. `escape` is applied to the arguments, never to the templates."""
        args, shown = dict(self.args), ""
        for literal, field, form in _parts(self.template, language):
            shown += literal if field is None else literal + _show(args[field], form, language, escape)
        return shown

    def __str__(self) -> str:
        return self.to("en")


def _(template: str, /, **args: object) -> Text:
    """Mark a literal English template for translation."""
    return Text(template, tuple(args.items()))


def verbatim(value: object) -> Text:
    """A user's words, a number or a `Name` where a `Text` is wanted."""
    return Text("{value}", (("value", value),))


def joined(items: Iterable[object], separator: str = " ") -> Text:
    """Texts, names or plain values in a row."""
    args = tuple((f"i{index}", item) for index, item in enumerate(items))
    return Text(separator.join(f"{{{name}}}" for name, _item in args), args)


def listed(items: Iterable[object], conjunction: Literal["and", "or"] = "and") -> Text:
    """A list in prose: "a, b and c"."""
    parts = list(items)
    if len(parts) < 2:
        return joined(parts)
    head, last = joined(parts[:-1], ", "), parts[-1]
    if conjunction == "or":
        return _("{head} or {last}", head=head, last=last)
    return _("{head} and {last}", head=head, last=last)


@lru_cache(maxsize=4096)
def _parts(template: str, language: Language) -> tuple[tuple[str, str | None, str], ...]:
    """A template in a language, as its literal texts, each with the field after it and that field's format."""
    template = _russian().get(template, template) if language == "ru" else template
    return tuple((literal, field, form or "") for literal, field, form, _conversion in Formatter().parse(template))


def _show(value: object, form: str, language: Language, escape: Callable[[str], str]) -> str:
    if form == "cap":
        shown = _show(value, "", language, escape)
        return shown[:1].upper() + shown[1:]
    if isinstance(value, Text):
        return value.to(language, escape)
    if isinstance(value, Name):
        if "/" in form:
            return form.split("/")[value.feminine]
        return escape(value.declined(form) if language == "ru" else value.en)
    if "|" in form:
        return form.split("|")[_plural(language)(abs(int(str(value))))]
    shown = format(value, form)
    return escape(shown.replace(",", "\u202f") if form == "," and language == "ru" else shown)


@cache
def _plural(language: Language) -> Callable[[int], int]:
    """Which form of a noun agrees with a number. English, as in gettext, needs no catalogue."""
    if language == "en":
        return lambda number: 0 if number == 1 else 1
    from gettext import c2py

    from babel.messages.plurals import get_plural

    return c2py(get_plural(language).plural_expr)


@cache
def _russian() -> dict[str, str]:
    return dict(entry for path in sorted(CATALOGUES.glob("*.po")) for entry in catalogue(path).items())


def catalogue(path: Path) -> dict[str, str]:
    """The translations in a gettext file."""
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return {str(message.id): str(message.string) for message in read_po(file) if message.id}
