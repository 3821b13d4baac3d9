"""The tables `[orders]` and `[mcp.NAME]` of buckstop.toml. An order cannot change any of this."""

from __future__ import annotations

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from buckstop.harness.tools import Risk
from buckstop.orders.allow_list import AllowList
from buckstop.orders.order import RiskLevel
from buckstop.orders.values import refusal
from buckstop.settings import FILE_NAME, Settings

PROXY = "{proxy}"
_LEAST_RISK: dict[str, RiskLevel] = {"L0": "low", "L1": "medium", "L2": "high", "L3": "high"}


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Server(_Table):
    command: list[str] = []
    url: str = ""
    env: dict[str, str] = {}
    timeout: float = Field(60, gt=0, le=3600)

    @model_validator(mode="after")
    def _is_reached_one_way(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either command or url")
        return self

    @property
    def takes_proxy(self) -> bool:
        return any(PROXY in word for word in (*self.command, *self.env.values()))


class Browser(_Table):
    """`open` takes `url`. `read` gives the page's text; leave it empty if `open` does."""

    server: str
    open: str = "browser_navigate"
    read: str = "browser_snapshot"


class Orders(_Table):
    allow: list[str] = []
    search_url: str = ""
    browser: Browser | None = None
    tool_files: list[str] = []
    risk: dict[str, Risk] = {}
    least_risk: dict[Literal["L0", "L1", "L2"], RiskLevel] = {}
    revisions: int = Field(default=2, ge=0, le=10)

    @field_validator("allow")
    @classmethod
    def _are_hosts(cls, entries: list[str]) -> list[str]:
        AllowList(entries)
        return entries


class Config(_Table):
    orders: Orders = Orders()
    mcp: dict[str, Server] = {}
    folder: Path

    @model_validator(mode="after")
    def _has_its_browser(self) -> Self:
        if browser := self.orders.browser:
            if browser.server not in self.mcp:
                raise ValueError(f"orders.browser: there is no table [mcp.{browser.server}]")
            if not self.mcp[browser.server].takes_proxy:
                raise ValueError(f"mcp.{browser.server}: a browser must take {PROXY}, which enforces the allow-list")
        return self

    def least_level(self, risk: Risk) -> RiskLevel:
        return _LEAST_RISK[risk] if risk == "L3" else self.orders.least_risk.get(risk, _LEAST_RISK[risk])


def config_of(settings: Settings) -> Config:
    tables = {name: settings.tables[name] for name in ("orders", "mcp") if name in settings.tables}
    try:
        return Config.model_validate({**tables, "folder": settings.path.parent if settings.path else Path()})
    except ValidationError as error:
        raise refusal(error, FILE_NAME, (*Orders.model_fields, *Server.model_fields, *Browser.model_fields)) from error
