"""Protection from cross-site requests: any page that the user has open can call localhost."""

from flask import Flask, Response, abort, request

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int) -> None:
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @app.before_request
    def refuse_other_sites() -> None:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        site = request.headers.get("Sec-Fetch-Site", "none")
        is_a_link_here = request.path == "/" and request.method == "GET"
        if host not in hosts or origin not in (None, f"http://{host}"):
            abort(403, "The studio answers only its own page.")
        if site not in ("same-origin", "none") and not is_a_link_here:
            abort(403, "The studio answers only its own page.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
