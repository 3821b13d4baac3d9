"""`buckstop users list`."""

from __future__ import annotations

from dataclasses import asdict

from buckstop.cli.output import JsonOption, finish
from buckstop.cli.users import opened_database


def command(as_json: JsonOption = False) -> None:
    """List the users, with their roles and tokens."""
    from buckstop.team.accounts import listed_users
    from buckstop.team.credentials import listed_tokens

    with opened_database() as database:
        users, tokens = listed_users(database), listed_tokens(database)
    lines, listed = [], []
    for user in users:
        own = [each for each in tokens if each.owner == user.name]
        listed.append(asdict(user) | {"tokens": [each.to_json() for each in own]})
        lines.append(f"{user.role:<10}{user.name}")
        for token in own:
            end = f", until {token.expires:%Y-%m-%d}" if token.expires else ""
            lines.append(f"{'':<12}token {token.id}, made {token.created:%Y-%m-%d}{end}  {token.label}".rstrip())
    text = "\n".join(lines) or "There are no users; `buckstop users add NAME --role admin` adds one."
    finish({"status": "pass", "users": listed}, as_json, lambda: text)
