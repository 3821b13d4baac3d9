"""Turns a template into a page, and a form's job into a reply."""

from __future__ import annotations

import base64
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from buckstop.design.wording import label, value_text
from buckstop.errors import BuckstopError
from buckstop.harness.calls import call_text
from buckstop.language import Language
from buckstop.parts.library.table_text import cells_of
from buckstop.report.audit_terminal import printable
from buckstop.report.html import block_macros
from buckstop.report.phrases import one_line
from buckstop.report.sources import fact_name, source_text
from buckstop.team.accounts import LOCAL
from buckstop.team.inbox import inbox
from buckstop.team.office import Caller
from buckstop.web.dependencies import csrf_token, office_of
from buckstop.web.pages.words import language_for, page_phrases, say, translated
from buckstop.web.responses import Progress, event_stream


class Onward(NamedTuple):
    """Where to go after a form, and what to say there once."""

    location: str
    notices: Sequence[str] = ()


def page(request: Request, caller: Caller | None, template: str, status: int = 200, /, **context: object) -> Response:
    """Without `caller`, the database is left alone: it may be what has failed."""
    frame = {
        "caller_is_alone": request.state.user == LOCAL,
        "has_model": office_of(request).has_model,
        "user": request.state.user,
        "waiting": len(inbox(caller)) if caller else 0,
        "csrf": csrf_token(request),
    }
    text = _environment(language_for(request)).get_template(template).render(frame | context)
    return HTMLResponse(text.encode(errors="replace"), status)


def acted(request: Request, job: Callable[[Progress], str | Onward]) -> Response:
    """`job` returns where to go next. The pages' script asks for events, and a plain form gets a redirect."""
    language = language_for(request)

    def onward(progress: Progress) -> Onward:
        done = job(lambda message: progress(translated(message, language)))
        return Onward(done) if isinstance(done, str) else done

    def run(progress: Progress) -> dict[str, Any]:
        try:
            return onward(progress)._asdict()
        except BuckstopError as error:
            error.args = (translated(str(error), language),)
            raise

    if "text/event-stream" not in request.headers.get("accept", ""):
        return RedirectResponse(onward(lambda _: None).location, 303)
    return event_stream(run)


def address(path: str, **query: object) -> str:
    return f"{path}?{urlencode({name: value for name, value in query.items() if value}, doseq=True)}".rstrip("?")


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    worded: dict[str, Callable[..., str]] = {"label": label, "translated": translated}
    worded |= {"value": value_text, "name": fact_name, "source": source_text}
    shared: dict[str, Any] = {
        "language": language,
        "say": lambda key, /, **blanks: say(key, language, **blanks),
        "term": lambda group, name: page_phrases(language).get(f"{group}_{name}", name),
        "address": address,
        "call_text": call_text,
        "blocks": lambda work, run, own=language: block_macros(own, f"/work/{work}/source/{run}/"),
    }
    environment.globals.update(shared)
    environment.filters.update({name: partial(word, language=language) for name, word in worded.items()})
    environment.filters.update(one_line=one_line, printable=printable, png=_png_address, passage_blocks=_passage_blocks)
    return environment


def _png_address(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def _passage_blocks(text: str) -> list[tuple[bool, list[Any]]]:
    """A document's passage as runs of lines, and of a table's rows."""
    runs = groupby(filter(None, text.split("\n")), lambda line: line.startswith("|"))
    return [
        (is_table, [cells_of(line) for line in lines if line.strip("|-: ")] if is_table else list(lines))
        for is_table, lines in runs
    ]
