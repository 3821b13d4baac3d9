import pytest
from homes import copied_home


@pytest.fixture(scope="module")
def place(seeded_database, tmp_path_factory):
    """A data folder, a user's home and a project, all throw-away, with the project as the working folder."""
    folder = tmp_path_factory.mktemp("hosts") / "电源 lab"
    for name in ("data", "home", "project"):
        (folder / name).mkdir(parents=True)
    with copied_home(seeded_database, folder / "data"), pytest.MonkeyPatch.context() as patch:
        patch.setenv("DSH_HOME", str(folder / "home" / ".dsh"))
        patch.delenv("CLAUDE_CONFIG_DIR", raising=False)
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(folder / "home"))
        patch.chdir(folder / "project")
        yield folder
