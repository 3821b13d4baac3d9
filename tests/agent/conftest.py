import secrets
from contextlib import closing

import pytest
from homes import copied_home
from scripted_model import ScriptedModel

from buckstop.agent.assistant import Assistant
from buckstop.design.workbench import Workbench


class Talk:
    """One conversation with the power agent, whose model is a script behind a loopback server."""

    def __init__(self, assistant, model, database):
        self.assistant, self.model, self.id = assistant, model, secrets.token_hex(6)
        self.database = database

    def say(self, message, *steps, out=None):
        self.model.play(*steps or ("Noted.",))
        return self.assistant.reply(message, self.id, out)

    def anew(self):
        return Talk(self.assistant, self.model, self.database)

    @property
    def offered(self):
        return [each["function"]["name"] for each in self.model.requests[0].get("tools", ())]

    @property
    def faults(self):
        return self.model.requests[1]["messages"][-1]["content"] if len(self.model.requests) > 1 else ""


@pytest.fixture(scope="module")
def bench(seeded_database, tmp_path_factory):
    with copied_home(seeded_database, tmp_path_factory.mktemp("agent")), Workbench() as opened:
        yield opened


@pytest.fixture(scope="module")
def talks(bench):
    with closing(ScriptedModel()) as model, Assistant(bench, model.client()) as assistant:
        yield Talk(assistant, model, bench.database)


@pytest.fixture
def talk(talks):
    return talks.anew()
