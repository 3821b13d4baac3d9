"""The pages, rendered on the server."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

router = APIRouter()


def error_page(request: Request, status: int, message: str) -> Response:
    """For every refusal outside /api."""
    return PlainTextResponse(message, status)
