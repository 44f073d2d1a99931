"""What every request passes before it reaches a route, and the headers of every reply."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Gate:
    """Lets through what has the table's key, and comes from the table's own pages."""

    def __init__(self, app: ASGIApp, authority: str, key: str) -> None:
        self._app, self._authority, self._key = app, authority, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        key, _, path = scope["path"].removeprefix("/").partition("/")
        app = self._app
        if not secrets.compare_digest(key.encode(errors="replace"), self._key.encode()):
            app = PlainTextResponse("No table is here. Scan the QR code again.", 404)
        elif not self._is_from_here(Headers(scope=scope)):
            app = PlainTextResponse("Use the address that the QR code holds.", 403)
        elif scope["path"] == f"/{key}":
            app = PlainTextResponse("", 308, {"Location": f"/{key}/"})
        await app({**scope, "path": f"/{path}"}, receive, send_with_headers)

    def _is_from_here(self, headers: Headers) -> bool:
        origins = {*headers.getlist("origin")} - {f"http://{self._authority}"}
        return headers.getlist("host") == [self._authority] and not origins
