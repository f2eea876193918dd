"""The errors that users see. Each carries a text for both languages."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from solvers.locale import Text, _, listed


class InputError(ValueError):
    """Input that cannot be used. `text` names the place and the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def at(self, place: object) -> "InputError":
        """The same error, said of a field, a line or a file."""
        return type(self)(_("{place:cap}: {cause}", place=place, cause=self.text))


class LimitError(InputError):
    """Well-formed input that is past a stated limit."""


@contextmanager
def said_of(place: Text) -> Iterator[None]:
    """Name the place in any error raised inside."""
    try:
        yield
    except InputError as error:
        raise error.at(place) from None


def did_you_mean(word: str, known: Collection[str]) -> Text:
    """The likeliest of the known words, or else all of them."""
    close = [other for other in known if other.lower() == word.lower()] or get_close_matches(word[:50], known, 1)
    if close:
        return _("Did you mean “{word}”?", word=close[0])
    return _("You can use {words}.", words=listed(known, "or"))
