"""Pages and searches over plain HTTP, and the tool `fetch`."""

from __future__ import annotations

import json
from functools import partial
from html.parser import HTMLParser
from typing import Annotated

import httpx2

from buckstop.errors import BuckstopError
from buckstop.files import decoded
from buckstop.harness.results import Result, record
from buckstop.harness.tools import Argument, Tool, tool
from buckstop.llm.deadline import within
from buckstop.orders.allow_list import AllowList

MAX_PAGE = 2 * 2**20
_SECONDS = 30
_MAX_REDIRECTS = 5
_UNSEEN = ("script", "style", "template")
_INLINE = ("a", "b", "i", "em", "strong", "span", "sub", "sup", "code", "small", "u", "mark")


def require_allowed(url: str, allowed: AllowList) -> None:
    if not allowed.admits(url):
        raise BuckstopError(f"{url[:200]} is not on the allow-list (allow, under [orders] in buckstop.toml)")


def fetch_page(url: str, allowed: AllowList) -> tuple[str, str]:
    """The address at which it was found, and its text. Each redirect is tested before it is followed."""
    for _ in range(_MAX_REDIRECTS + 1):
        require_allowed(url, allowed)
        response, body = _get(url)
        if not response.next_request:
            break
        url = str(response.next_request.url)
    if response.status_code != 200:
        raise BuckstopError(f"{url[:200]} answered {response.status_code}")
    text = decoded(body, url[:200], MAX_PAGE) if body else ""
    return url, _PageText(text).text if "html" in response.headers.get("content-type", "") else text


def search(service: str, query: str) -> list[str]:
    """The addresses that a SearXNG service finds, best first."""
    address = service.rstrip("/").removesuffix("/search")
    response, body = _get(f"{address}/search?{httpx2.QueryParams(q=query, format='json')}")
    if response.status_code != 200:
        advice = "; add json to search.formats in its settings.yml" if response.status_code == 403 else ""
        raise BuckstopError(f"the search service answered {response.status_code}{advice}")
    try:
        return [str(each["url"]) for each in json.loads(body)["results"] if "url" in each]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise BuckstopError("the search service did not answer in SearXNG's JSON") from error


def fetch_tool(allowed: AllowList) -> Tool:
    @tool(
        purpose="Read a web page; the result has url and text.",
        preconditions="its host is on the allow-list.",
        avoid="searching.",
    )
    def fetch(url: Annotated[str, Argument("The page's address", "https://example.com/jobs/1")]) -> Result:
        found_at, text = fetch_page(url, allowed)
        return Result(record(found_at, characters=len(text)), data={"url": found_at, "text": text})

    return fetch


def _get(url: str) -> tuple[httpx2.Response, bytes]:
    try:
        return within(_SECONDS, partial(_downloaded, url))
    except (httpx2.HTTPError, httpx2.InvalidURL, TimeoutError) as error:
        raise BuckstopError(f"no answer from {url.partition('?')[0][:200]}") from error


def _downloaded(url: str) -> tuple[httpx2.Response, bytes]:
    body = bytearray()
    with httpx2.stream("GET", url, timeout=_SECONDS, follow_redirects=False) as response:
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_PAGE:
                raise BuckstopError(f"{url[:200]} is larger than the limit of {MAX_PAGE // 2**20} MB")
    return response, bytes(body)


class _PageText(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._unseen = ""
        self.feed(html)
        self.close()
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        self.text = "\n".join(filter(None, lines))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen = self._unseen or (tag if tag in _UNSEEN else "")
        self._pieces.append("" if tag in _INLINE else " " if tag in ("td", "th") else "\n")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = "" if tag == self._unseen else self._unseen
        self._pieces.append("" if tag in (*_INLINE, "td", "th") else "\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._pieces.append(data.replace("\n", " "))
