"""A report as one self-contained page. It has no script: a figure is a link, and its source opens as the target."""

from __future__ import annotations

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.environment import TemplateModule

from buckstop.language import Language
from buckstop.report.document import Document
from buckstop.report.phrases import one_line, say
from buckstop.report.source_list import source_groups


def html_page(document: Document, template: str = "page.html", **more: object) -> str:
    """`template` may extend page.html, and gets `more` besides the document."""
    language = document.language
    context = {"document": document, "language": language, "say": lambda key: say(key, language)}
    return _environment().get_template(template).render(context, sources=source_groups(document), **more)


def block_macros(language: Language, before_id: str) -> TemplateModule:
    """The macros of blocks.html, for a page in which a figure links to `before_id` and then its id."""
    return _environment().get_template("blocks.html").make_module({"language": language, "before_id": before_id})


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__name__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["one_line"] = one_line
    environment.filters["kind"] = lambda thing: type(thing).__name__
    return environment
