"""A team's server in this process, with one user of each role and a second engineer and reviewer."""

from contextlib import contextmanager
from pathlib import Path

from fastapi.testclient import TestClient

from buckstop.design.workbench import Workbench
from buckstop.team.accounts import add_user
from buckstop.team.credentials import add_token
from buckstop.team.task_jobs import do_task
from buckstop.web.app import create_app

ROLES = {"owner": "engineer", "engineer": "engineer", "viewer": "viewer", "reviewer": "reviewer"}
ROLES |= {"reviewer2": "reviewer", "admin": "admin"}
BOARD = (Path(__file__).parents[1] / "examples" / "tps5430_board.yaml").read_text("utf-8")
# A linear regulator is the quickest to design.
REQUEST = "5 V to 3.3 V at 100 mA with an LDO"


class Client:
    """`client.post(path, field=...)` sends JSON and gives the response; `client.ok.post(...)` gives its JSON."""

    def __init__(self, http, token="", is_strict=False):
        self.http, self.token, self._is_strict = http, token, is_strict
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @property
    def ok(self):
        return Client(self.http, self.token, True)

    def send(self, method, path, headers=None, **options):
        response = self.http.request(method, path, headers=self.headers | (headers or {}), **options)
        assert not self._is_strict or response.is_success, response.text
        return response.json() if self._is_strict else response

    def get(self, path, **params):
        return self.send("GET", path, params=params or None)

    def post(self, path, **body):
        return self.send("POST", path, json=body)

    def put(self, path, **body):
        return self.send("PUT", path, json=body)

    def delete(self, path):
        return self.send("DELETE", path)

    def upload(self, path, name, content, field="files", **form):
        return self.send("POST", path, files={field: (name, content)}, data=form)


class Team:
    def __init__(self, bench, http, roles):
        self.bench, self.database, self.http, self.nobody = bench, bench.database, http, Client(http)
        for name, role in roles.items():
            add_user(self.database, name, role, None)
            setattr(self, name, Client(http, add_token(self.database, name)[1]))

    def finish(self, client, task):
        """Does a worker's part, and gives the task's result."""
        do_task(self.bench.twin(), task["id"])
        return client.ok.get(f"/api/tasks/{task['id']}")["result"]


@contextmanager
def serving(roles=ROLES, site=None, model=None):
    """On the database that the environment names."""
    with Workbench() as bench:
        app = create_app(bench, site, model)
        with TestClient(app, base_url="http://localhost", follow_redirects=False) as http:
            yield Team(bench, http, roles)
