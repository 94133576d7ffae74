"""Keeping the studio to its user: other programs lack the token, and other sites the host and the origin."""

import secrets

from flask import Flask, Response, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "frame-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
SANDBOX = "sandbox allow-scripts; connect-src 'none'; frame-ancestors 'self'"  # for a page to play
_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = "This is bookgen's studio. Open the whole address that 'bookgen studio' printed; it is new at each start.\n"


def guard(app: Flask, token: str, port: int) -> None:
    """The token is the first part of every path. A cookie would go to every other server on this computer too."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @app.before_request
    def refuse_others() -> Response | None:
        host, given = request.headers.get("Host"), f"{request.path}/".split("/")[1]
        is_own_page = host in hosts and request.headers.get("Origin") in (None, f"http://{host}")
        if is_own_page and secrets.compare_digest(given.encode(), token.encode()):
            return None
        return Response(_REFUSAL, 403, mimetype="text/plain")

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
