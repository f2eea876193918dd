"""A page's state: a dataclass that acts change, that drawing reads, and that the browser keeps."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Self, get_type_hints

import streamlit as st
from pydantic import ConfigDict, TypeAdapter
from pydantic_core import core_schema

from pages.visitor.guard import paced, show_error
from pages.visitor.session import visitor

UNSAVED = {"saved": False}  # `field(default=None, metadata=UNSAVED)`: a reload brings the default back


@dataclass
class State:
    """Subclass it as a dataclass whose fields all have defaults, and types that pydantic can write as JSON."""

    LINKED: ClassVar[tuple[str, ...]] = ()  # the names of this state's parameters in the address

    def address(self) -> Mapping[str, object]:
        """The values of the `LINKED` parameters. None leaves one out."""
        return {}

    def follow(self, link: Mapping[str, str]) -> None:
        """The act of opening a link, given those of the `LINKED` parameters that it has. It may raise `InputError`."""

    @classmethod
    def get(cls) -> Self:
        """This visitor's state, for acts and for the parts of a page."""
        guest, name = visitor(), f"{cls.__module__}.{cls.__name__}"
        if name not in guest.states:
            guest.states[name] = cls.loaded(guest.saved.pop(name, "{}"))
        state = guest.states[name]
        assert isinstance(state, cls)
        return state

    @classmethod
    def open(cls) -> Self:
        """The same, at the top of a page: the state follows a new link, and stands in the page's address."""
        state, place = cls.get(), st.container()
        if error := visitor().address.take_part(state):
            with place:
                show_error(error)
        return state

    def dumped(self) -> str:
        adapters = _adapters(type(self))  # type: ignore[arg-type]
        return json.dumps(
            {name: adapter.dump_python([getattr(self, name)], mode="json")[0] for name, adapter in adapters.items()},
            ensure_ascii=False,
        )

    @classmethod
    def loaded(cls, text: str) -> Self:
        """A field that is missing or no longer fits, as after an upgrade, takes its default and costs no other."""
        values = {}
        for name, adapter in _adapters(cls).items():  # type: ignore[arg-type]
            with suppress(ValueError, LookupError, TypeError), paced(interruptible=False):
                values[name] = adapter.validate_json(json.dumps([json.loads(text)[name]]))[0]
        return cls(**values)


@dataclass(frozen=True)
class SavedAs:
    """`Annotated[Draft, SavedAs(Draft.link, Draft.from_link)]`: a type that has a text form of its own."""

    dump: Callable[[Any], str]
    parse: Callable[[str], Any]

    def __get_pydantic_core_schema__(self, _source: object, _handler: object) -> core_schema.CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(lambda value: self.dump(value))
        return core_schema.no_info_plain_validator_function(self.parse, serialization=dump)


@cache
def _adapters(kind: Any) -> dict[str, TypeAdapter[list[Any]]]:
    """Each type is wrapped in a list, since a bare dataclass takes no configuration."""
    list_of: Any = list
    hints = get_type_hints(kind, include_extras=True)
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return {
        entry.name: TypeAdapter(list_of[hints[entry.name]], config=config)
        for entry in fields(kind)
        if entry.metadata.get("saved", True)
    }
