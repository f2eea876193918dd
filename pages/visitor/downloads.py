"""Files that were made for a visitor, and the route that their browser fetches them from."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_KEPT = 4


@dataclass
class File:
    name: str
    data: bytes
    mime: str


_files: WeakValueDictionary[str, File] = WeakValueDictionary()


class Downloads:
    def __init__(self) -> None:
        # By the button's key: how to make the file that was on the screen, if nothing has changed since.
        self.wanted: dict[str, Callable[[], File] | None] = {}
        self._ready: deque[tuple[str, File]] = deque(maxlen=_KEPT)

    def send(self, file: File) -> None:
        token = secrets.token_urlsafe()
        _files[token] = file
        self._ready.append((token, file))

    def paths(self) -> list[str]:
        """The latest files. The browser fetches each once."""
        return [f"download/{token}" for token, _file in self._ready]


def _serve(request: Request) -> Response:
    if (file := _files.get(request.path_params["token"])) is None:
        return Response(status_code=404)
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(file.name)}", "Cache-Control": "no-store"}
    return Response(file.data, media_type=file.mime, headers=headers)


ROUTE = Route("/download/{token}", _serve)
