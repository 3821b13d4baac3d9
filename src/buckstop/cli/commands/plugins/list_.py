"""`buckstop plugins list`."""

from __future__ import annotations

from contextlib import closing

from buckstop.cli.arguments import PolicyOption
from buckstop.cli.output import JsonOption, finish, progress


def command(policy: PolicyOption = None, as_json: JsonOption = False) -> None:
    """List the plugins: what each adds, or why it did not load."""
    from buckstop.design.workbench import house_policy, plugins_for
    from buckstop.report.terminal_plugins import plugins_view
    from buckstop.settings import data_folder
    from buckstop.store.database import Database

    required = house_policy(policy).required_plugins
    # No workbench: it would stop at the very fault that this is to show.
    with closing(Database(data_folder())) as database:
        plugins = plugins_for(database, progress).with_absent(required)
    listed = [each.to_json() | {"required": each.name in required} for each in plugins]
    status = "pass" if all(each["loaded"] for each in listed) else "fail"
    finish({"status": status, "plugins": listed}, as_json, lambda: plugins_view(listed))
