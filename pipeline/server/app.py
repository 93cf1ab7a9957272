"""The routes: TF Serving's predict, status and metadata, and the page."""

import json
import re
from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs, quote

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from pipeline.server import page
from pipeline.server.protocol import read_query, write_answer
from pipeline.server.refusal import Refusal
from pipeline.server.versions import Version, Versions

JSON = "application/json"
THREADS = 256  # each waits for one request's batch; further requests wait for a thread
VERSION_HEADER = "Model-Version"
_ROUTE = re.compile(r"(?P<name>[^/:]+)(/versions/(?P<number>[0-9]{1,18}))?(?P<verb>:predict|/metadata|)")


def create_app(name: str, versions: Versions, max_bytes: int) -> FastAPI:
    app = FastAPI(openapi_url=None)  # FastAPI's own documentation pages load outside scripts
    threads = CapacityLimiter(THREADS)

    async def in_thread(work: Callable[..., Any], *arguments: Any) -> Any:
        return await to_thread.run_sync(work, *arguments, limiter=threads)

    @app.api_route("/", methods=["GET", "HEAD", "POST"])
    async def show_page(request: Request) -> Response:
        form = await _body(request, max_bytes) or request.scope["query_string"]
        fields = parse_qs(form.decode(errors="replace"), keep_blank_values=True)
        address, text = f"{request.base_url}v1/models/{quote(name)}", fields.get("text", [page.EXAMPLE])[0]
        html = await in_thread(page.render_page, name, versions.current, address, text)
        return HTMLResponse(html, headers={"Content-Security-Policy": page.POLICY})

    @app.get("/v1/models")
    async def list_models() -> Response:
        """Not in TF Serving. It lets our client do with the server's bare address."""
        return _json({"models": [name]})

    @app.api_route("/v1/models/{path:path}", methods=["GET", "POST"])
    async def use_model(request: Request, path: str) -> Response:
        route = _ROUTE.fullmatch(path)
        if not route or (route["verb"] == ":predict") != (request.method == "POST"):
            raise Refusal(
                f"Malformed request: {request.method} /v1/models/{path}. Use POST /v1/models/{name}:predict, "
                f"GET /v1/models/{name} or GET /v1/models/{name}/metadata."
            )
        version, number = versions.current, route["number"] and str(int(route["number"]))
        states = [state for state in versions.status() if number in (None, state["version"])]
        if route["name"] == name and states and not route["verb"]:
            return _json({"model_version_status": states})
        if route["name"] != name or number not in (None, str(version.number)):
            wanted = f"Specific({route['name']}, {number})" if number else f"Latest({route['name']})"
            raise Refusal(
                f"Servable not found for request: {wanted}. Here is {name}, version {version.number}.",
                HTTPStatus.NOT_FOUND,
            )
        if route["verb"] == ":predict":
            return await in_thread(_predict, version, await _body(request, max_bytes))
        spec = {"name": name, "signature_name": "", "version": str(version.number)}
        metadata = {"signature_def": {"signature_def": version.definitions}}
        return _json({"model_spec": spec, "metadata": metadata})

    for kind in (Refusal, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)
    return app


def _predict(version: Version, body: bytes) -> Response:
    query = read_query(body, version.definitions)
    answer = write_answer(version.model(query.signature, query.inputs), query.in_rows)
    return Response(answer, headers={VERSION_HEADER: str(version.number)}, media_type=JSON)


async def _body(request: Request, limit: int) -> bytes:
    """Counts as it reads, since a chunked body does not announce its length."""
    body, announced = bytearray(), int(request.headers.get("content-length", 0))
    if announced <= limit:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
        else:
            return bytes(body)
    raise Refusal(
        f"The request has over {limit:,} bytes. Split it, or serve with a higher --max-request-mib.",
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    )


async def _explain(_: Request, error: Exception) -> Response:
    """Every error takes TF Serving's shape."""
    match error:
        case Refusal():
            return _json({"error": str(error)}, error.status)
        case HTTPException():
            return _json({"error": error.detail}, error.status_code)
    return _json({"error": "The server failed. Its log says why."}, HTTPStatus.INTERNAL_SERVER_ERROR)


def _json(content: object, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(content, indent=1) + "\n", status, media_type=JSON)
