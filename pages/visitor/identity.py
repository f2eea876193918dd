"""The secret that tells one browser from the others. It is a cookie that no script, address or page state holds."""

import re
import secrets
from collections.abc import Mapping

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "kamni-browser"
_KEPT = 400 * 24 * 3600  # the longest that browsers allow; each visit begins it anew


def browser() -> str:
    """This visitor's; empty if their browser keeps no cookies."""
    return _among(st.context.cookies)


def browser_of(request: HTTPConnection) -> str:
    return str(request.scope.get(COOKIE) or _among(request.cookies))


def _among(cookies: Mapping[str, str]) -> str:
    secret = cookies.get(COOKIE, "")
    return secret if re.fullmatch(r"[\w-]{32}", secret, re.ASCII) else ""


def _with_cookie(app: ASGIApp) -> ASGIApp:
    """Sets it with each page that is loaded, so it is there before the page connects."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in HTTPConnection(scope).headers.get("accept", ""):
            return await app(scope, receive, send)
        secret = scope[COOKIE] = browser_of(HTTPConnection(scope)) or secrets.token_urlsafe(24)

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{COOKIE}={secret}; Path=/; Max-Age={_KEPT}; HttpOnly; SameSite=Lax"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        return await app(scope, receive, send_with_cookie)

    return serve


MIDDLEWARE = Middleware(_with_cookie)
