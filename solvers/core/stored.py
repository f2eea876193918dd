"""Reads what users stored as JSON: class sets, progress, links. A format is a dataclass, checked by pydantic."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from solvers.core.errors import InputError
from solvers.locale import Text, _, joined

T = TypeVar("T")

VERSION = 1  # of every stored format
_CAUSES = {
    "missing": _("this is missing"),
    "int_type": _("a whole number is expected"),
    "string_type": _("a text is expected"),
    "list_type": _("a list is expected"),
    "tuple_type": _("a list is expected"),
}


def read_stored(source: str | bytes, shape: type[T], refusal: Text, version: str | None = "version") -> T:
    """The value of this shape in a JSON text; else `refusal`, with the place and the cause where they can be told.

    `version` is the key of the format's version. A dataclass may raise `InputError` in `__post_init__`.
    """
    from pydantic import TypeAdapter, ValidationError

    try:
        data = json.loads(source)  # JSON tells its own encoding; a guess could garble an unusual name
        text, saved_by = json.dumps(data), data[version] if version else VERSION
    except json.JSONDecodeError as error:
        place = _("line {line}, character {column}", line=error.lineno, column=error.colno)
        told = _("{refusal} (at {place}: {cause})", refusal=refusal, place=place, cause=_("this is not valid JSON"))
        raise InputError(told if error.doc[: error.pos].strip() else refusal) from None
    except (ValueError, RecursionError, LookupError, TypeError):
        raise InputError(refusal) from None
    if type(saved_by) is int and saved_by > VERSION:
        raise InputError(_("this was saved by a newer version of Kamni. Update the program to open it"))
    if saved_by != VERSION:
        raise InputError(refusal)
    try:
        return TypeAdapter(shape).validate_json(text, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        steps = [_("no. {n}", n=at + 1) if isinstance(at, int) else _("“{word}”", word=at[:40]) for at in fault["loc"]]
        own = fault.get("ctx", {}).get("error")
        cause = own.text if isinstance(own, InputError) else _CAUSES.get(fault["type"], _("this value cannot be used"))
        told = _("{refusal} (at {place}: {cause})", refusal=refusal, place=joined(steps, " → "), cause=cause)
        raise InputError(told if steps else refusal) from None


def write_settings(settings: Mapping[str, Any]) -> str:
    return json.dumps(settings, ensure_ascii=False, separators=(",", ":"))


def read_settings(text: str, defaults: Mapping[str, Any]) -> dict[str, Any]:
    """The settings in a link's JSON, each of its default's type; a missing one is the default."""
    from typing_extensions import TypedDict

    shape = TypedDict("shape", {key: type(default) for key, default in defaults.items()}, total=False)  # type: ignore[misc]
    return {**defaults, **read_stored(text, shape, _("this link does not hold settings for this page"), None)}
