"""The errors that users see. Each carries a text for both languages."""

from solvers.locale import Text, _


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
