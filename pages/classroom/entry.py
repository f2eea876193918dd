"""The link that `kamni tests` prints. It admits a browser and leads on, so the key never stands in the address bar."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from pages.visitor.identity import browser_of
from solvers.core.errors import InputError
from solvers.teaching.classroom.teacher import admit


def _serve(request: Request) -> Response:
    test = None
    with suppress(InputError):  # the page meets the same trouble, and says what it is
        test = admit(browser_of(request), request.path_params["key"])
    return RedirectResponse(f"../classroom?test={test or 0}", 303, {"Cache-Control": "no-store"})


ROUTE = Route("/teacher/{key}", _serve)
