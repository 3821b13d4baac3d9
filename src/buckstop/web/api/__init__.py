"""The HTTP API. Each answer is the JSON of the command that does the same job."""

from fastapi import APIRouter

from buckstop.web.api import accounts, failures, jobs, library, parts, queued, reviewing, work
from buckstop.web.api.answers import REFUSALS

router = APIRouter(prefix="/api", responses=REFUSALS)
for module in (jobs, work, reviewing, failures, library, parts, queued, accounts):
    router.include_router(module.router)
