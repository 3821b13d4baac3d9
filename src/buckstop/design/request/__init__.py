"""Reads a request in English or Chinese into a spec: find figures and cues, bind them, reconcile."""

from buckstop.design.request.reader import read_request

__all__ = ["read_request"]
