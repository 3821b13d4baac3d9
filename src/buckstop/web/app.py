"""Puts the server together."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import Depends, FastAPI, Request, Response
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles

from buckstop.design.workbench import Workbench
from buckstop.harness import ChatModel, configured_model
from buckstop.team.accounts import has_users
from buckstop.team.office import Office
from buckstop.web import api, pages
from buckstop.web.api.answers import Answer, passed
from buckstop.web.dependencies import check_form_and_csrf, office_of
from buckstop.web.guard import PUBLIC_FOLDER, Guard, refuse_without_login
from buckstop.web.refusals import HANDLED, refusal
from buckstop.web.sites import Site

_DESCRIPTION = (
    "Numbers are in SI base units, temperatures in °C and ratios from 0 to 1. The verdict is in `status`, not in the "
    "HTTP status. A server with no users needs no token."
)
# Only for OpenAPI: the guard has read the token by then.
_BEARER = HTTPBearer(auto_error=False, description="From `buckstop users token NAME`.")
_THREADS = 200


def create_app(bench: Workbench, site: Site | None = None, model: ChatModel | None = None) -> FastAPI:
    """The caller closes `bench`. Without `site`, the app answers to loopback names alone."""
    site = site or Site()
    refuse_without_login(bench.database, site)
    app = FastAPI(
        title="Buckstop",
        version=version("buckstop"),
        # FastAPI's own pages of docs load their scripts from the internet.
        docs_url=None,
        description=_DESCRIPTION,
        lifespan=_with_more_threads,
        redoc_url=None,
        dependencies=[Depends(check_form_and_csrf)],
        exception_handlers=dict.fromkeys(HANDLED, refusal),  # type: ignore[arg-type]
        generate_unique_id_function=lambda route: route.name,
        # The guard refuses other sites' pages, so a JSON body may come with no type.
        strict_content_type=False,
    )
    app.state.office = Office(bench, model or configured_model())
    app.add_middleware(Guard, office=app.state.office, site=site)
    app.add_api_route("/healthz", health, response_model=Answer, tags=["Access"])
    app.include_router(api.router, dependencies=[Depends(_BEARER)])
    app.include_router(pages.router, include_in_schema=False)
    if (static := Path(__file__).with_name("static")).is_dir():
        app.mount(PUBLIC_FOLDER.rstrip("/"), StaticFiles(directory=static), "static")
    return app


def health(request: Request) -> Response:
    """Needs no login. It fails while the database cannot be read."""
    has_users(office_of(request).database)
    return passed()


@asynccontextmanager
async def _with_more_threads(_: FastAPI) -> AsyncIterator[None]:
    """A turn holds its thread while it waits for the model, and the usual 40 would soon all be waiting."""
    to_thread.current_default_thread_limiter().total_tokens = _THREADS
    yield
