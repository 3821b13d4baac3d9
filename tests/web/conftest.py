from contextlib import contextmanager

import pytest
from homes import copied_home
from served_team import serving

from buckstop.agent.pack import PowerPack


@pytest.fixture(scope="module")
def team(seeded_database, tmp_path_factory):
    with copied_home(seeded_database, tmp_path_factory.mktemp("team")), serving() as served:
        yield served


@pytest.fixture(scope="session")
def look_ups_wait():
    """The power agent's own tools only read. Within this, looking a part up needs approval, as a plugin's tool may."""

    @contextmanager
    def within():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(PowerPack, "risk", lambda _, tool: "L2" if tool == "look_up" else "L0")
            yield

    return within
