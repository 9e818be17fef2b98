"""The server: who may ask, and which page answers."""

import secrets
import socket
import sqlite3
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from types import ModuleType

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from encevra.errors import EncevraError, InputError
from encevra.files import PathLike, user_path
from encevra.report.pages import environment
from encevra.view.places import MARKERS, kind_of
from encevra.view.visit import NotHere, Site, Visit

HOST = "127.0.0.1"
LARGEST_FORM = 2_000_000
MOST_FIELDS = 5_000
HEADERS = {
    # Each page has its own policy in its head, so that a saved one has it too; a head cannot forbid frames.
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def site_for(path: PathLike, model: str | None = None, api_base: str | None = None) -> Site:
    root = user_path(path).resolve()
    root = root.parent if root.name in MARKERS and root.is_file() else root
    if not root.exists():
        raise InputError(f"{path}: no such file or folder")
    if kind_of(root, root) is None:
        fault = "one of its files is a link to outside it" if root.is_dir() else "it is not a scope"
        raise InputError(f"{path}: {fault}; give a scope, or the folder of a run, a decision, a batch or a case")
    # The token is part of every path. A cookie would be sent to every other port of this machine too.
    return Site(root, secrets.token_hex(16), model, api_base)


def application(site: Site, port: int) -> Starlette:
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    async def respond(request: Request) -> Response:
        token, _, relative = request.path_params["path"].partition("/")
        if request.headers.get("host") not in hosts:
            return _refused(f"This server answers only at {HOST}:{port}.")
        if token in site.tickets:
            site.tickets.remove(token)
            return RedirectResponse(site.address(site.root), 303, HEADERS)
        if not secrets.compare_digest(token.encode(errors="replace"), site.token.encode()):
            return _refused("Open the whole address that `encevra view` printed; it holds a token.")
        visit = Visit(site, site.root.joinpath(*relative.split("/")), dict(request.query_params))
        if request.method != "POST":
            return await run_in_threadpool(_answer, visit, False)
        if request.headers.get("origin") != f"http://{request.headers['host']}":
            return _refused("A change can come only from this server's own pages.")
        size = request.headers.get("content-length", "")
        if not size.isdecimal() or int(size) > LARGEST_FORM:
            return _refused(f"A form may hold up to {LARGEST_FORM:,} bytes.", 413)
        async with request.form(max_files=0, max_fields=MOST_FIELDS) as form:
            visit = replace(visit, form={name: str(value) for name, value in form.items()})
        return await run_in_threadpool(_answer, visit, True)

    return Starlette(routes=[Route("/{path:path}", respond, methods=["GET", "POST"])])


def listen(port: int = 0) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(
            f"port {port} cannot be used ({error.strerror}); leave out --port to take a free one"
        ) from None


def server_for(site: Site, port: int) -> uvicorn.Server:
    """With no log of requests, since each holds the token."""
    quiet = {"log_level": "warning", "access_log": False, "server_header": False, "proxy_headers": False}
    config = uvicorn.Config(application(site, port), lifespan="off", ws="none", timeout_graceful_shutdown=2, **quiet)  # type: ignore[arg-type]
    return uvicorn.Server(config)


def serve(site: Site, port: int, ready: Callable[[str, str], None]) -> None:
    """Until it is interrupted. `ready` is given the address, and one that works only once."""
    with listen(port) as listener:
        port = listener.getsockname()[1]
        server = server_for(site, port)
        # So that the first page is as quick as the rest.
        server.config.load()
        _pages(Visit(site, site.root, {}))
        for template in ("base.html", "parts.html", "episode.html"):
            environment().get_template(template)
        site.tickets.append(ticket := secrets.token_hex(16))
        ready(f"http://{HOST}:{port}{site.address(site.root)}", f"http://{HOST}:{port}/{ticket}")
        server.run([listener])


def _answer(visit: Visit, posted: bool) -> Response:
    try:
        pages = _pages(visit)
        if not posted:
            return _page(pages.show(visit))
        if not hasattr(pages, "change"):
            return _refused("Nothing here can be changed.", 405)
        try:
            return RedirectResponse(pages.change(visit), 303, HEADERS)
        except (EncevraError, OSError) as error:
            return _page(pages.show(replace(visit, refusal=str(error))), 400)
    except NotHere as error:
        return _page(replace(visit, path=visit.site.root).render("fault.html", fault=str(error)), 404)
    except (EncevraError, OSError, sqlite3.Error, ValidationError) as error:
        return _page(visit.render("fault.html", fault=str(error)), 422)


def _pages(visit: Visit) -> ModuleType:
    """Each kind of place has a module with `show` and, if it takes forms, `change`, which returns where to go next."""
    root = visit.site.root
    named = visit.path.is_relative_to(root) and ".." not in visit.path.relative_to(root).parts
    if not named or (kind := kind_of(root, visit.path)) is None:
        raise NotHere(f"There is no run, decision, batch, case or scope at this address within {root.name}.")
    return import_module(f"encevra.view.{kind}")


def _page(html: str, status: int = 200) -> Response:
    return HTMLResponse(html.encode(errors="replace"), status, HEADERS)


def _refused(why: str, status: int = 403) -> Response:
    return PlainTextResponse(why, status, HEADERS)
