"""Two servers and two workers on one PostgreSQL, under load: python benchmarks/team_load.py [CLIENTS] [SECONDS]

Halfway through, the workers are killed while one holds a task, and started again.
It needs pg_ctl, with pgvector, on PATH.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import httpx2
import numpy as np

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

import postgres_server

from buckstop.parts.starter import install_starter
from buckstop.store.database import Database
from buckstop.team.accounts import add_user
from buckstop.team.credentials import add_token

MIX = {"read": 50, "search": 20, "audit": 15, "ask": 6, "upload": 4, "design": 3, "order": 2}
REQUESTS = ("5 V to 3.3 V at 100 mA with an LDO", "12 V to 3.3 V at 1 A", "输入12V到24V，输出5V/3A")
ORDER = "goal: It is there\nrisk_level: low\nsteps: [{expected_claims: [%s]}]"
CLAIM = "{claim: The order exists, check: path_exists, args: {path: order.yaml}}"
PATIENCE = 180


@dataclass
class Load:
    seconds: dict = field(default_factory=lambda: defaultdict(list))
    errors: list = field(default_factory=list)
    lost: list = field(default_factory=list)
    records: int = 0
    tasks: int = 0
    duration: float = 0.0


class Client:
    """Each request goes to the other server than the one before, so none can rest on a server's memory."""

    def __init__(self, http, urls, token, seed):
        self.http, self.urls, self.random = http, list(urls), random.Random(seed)
        self.headers = {"Authorization": f"Bearer {token}"}
        self.works, self.tasks, self.name = [], [], f"client{seed}"

    def send(self, method, path, **options):
        self.urls.reverse()
        response = self.http.request(method, self.urls[0] + path, headers=self.headers, **options)
        return response.raise_for_status().json()

    def read(self):
        self.send("GET", f"/api/work/{self.random.choice(self.works)}" if self.works else "/api/inbox")

    def search(self):
        self.send("GET", "/api/parts/search", params={"query": f"inductor {self.random.choice((10, 22, 47))} uH"})

    def audit(self):
        text = f"The TPS5430 takes up to {self.random.randint(20, 60)} V."
        self.works.append(self.send("POST", "/api/audit", json={"text": text})["work"])

    def ask(self):
        self.works.append(self.send("POST", "/api/ask", json={"message": "What is the TPS5430's input range?"})["work"])

    def design(self):
        self.works.append(self.send("POST", "/api/design", json={"request": self.random.choice(REQUESTS)})["work"])

    def upload(self, sections=1):
        name = f"{self.name}-{len(self.tasks)}"
        text = "".join(f"# Note {number} of {name}\n\nKeep the hot loop small.\n\n" for number in range(sections))
        self.tasks.append(self.send("POST", "/api/datasheets", files={"files": (f"{name}.md", text)})["id"])

    def order(self):
        self.tasks.append(self.send("POST", "/api/orders", files={"order": ("order.yaml", ORDER % CLAIM)})["id"])

    def work_until(self, end, load):
        while time.monotonic() < end:
            (kind,), start = self.random.choices(list(MIX), list(MIX.values())), time.monotonic()
            try:
                getattr(self, kind)()
            except httpx2.HTTPError as error:
                load.errors.append(f"{kind}: {error!r}")
            load.seconds[kind].append(time.monotonic() - start)

    def wait_for(self, task, states, end):
        while (shown := self.send("GET", f"/api/tasks/{task}"))["state"] not in states and time.monotonic() < end:
            time.sleep(0.1)
        return shown

    def lost(self, end):
        results = {task: self.wait_for(task, ("done",), end).get("result") or {} for task in self.tasks}
        held = {each["id"] for each in self.send("GET", "/api/work", params={"limit": 200})["work"]}
        unfinished = [f"task {task}: {result}" for task, result in results.items() if result.get("status") != "pass"]
        return unfinished + [f"work {each}" for each in self.works[-100:] if each not in held]


def measure(postgres, clients, seconds):
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), postgres.url(postgres.create())
        with closing(Database(folder, url)) as database:
            install_starter(database)
            tokens = [
                add_token(database, add_user(database, f"u{n}", "engineer", None).name)[1] for n in range(clients)
            ]

        def started(home, *words):
            environment = os.environ | {"BUCKSTOP_HOME": str(folder / home), "BUCKSTOP_DATABASE_URL": url}
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            process = subprocess.Popen([sys.executable, "-m", "buckstop", *words], env=environment, **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        servers = [started(f"server{number}", "serve", "--port", "0", "--json") for number in range(2)]
        workers = [started("workers", "worker") for _ in range(2)]
        urls = [json.loads(each.stdout.readline())["url"] for each in servers]
        # A connection that the server is just closing for idleness would count as its error.
        limits = httpx2.Limits(max_connections=None, keepalive_expiry=2)
        http = stack.enter_context(httpx2.Client(timeout=PATIENCE, limits=limits))
        team, load = [Client(http, urls, token, seed) for seed, token in enumerate(tokens)], Load()
        for warming in (team[0].audit, team[0].design, team[0].ask):
            warming(), warming()
        with ThreadPoolExecutor(clients) as pool:
            start = time.monotonic()
            running = [pool.submit(each.work_until, start + seconds, load) for each in team]
            time.sleep(seconds / 2)
            extra = Client(http, urls, tokens[0], "long")
            extra.upload(sections=3000)
            extra.wait_for(extra.tasks[0], ("running", "done"), start + PATIENCE)
            # Either may hold that task.
            for worker in workers:
                worker.kill()
                started("workers", "worker")
            for each in running:
                each.result()
            load.duration = time.monotonic() - start
        end = time.monotonic() + PATIENCE
        load.lost = [lost for each in (*team, extra) for lost in each.lost(end)]
        load.records, load.tasks = sum(len(each.works) for each in team), sum(len(each.tasks) for each in team) + 1
    return load


def main(clients=50, seconds=60):
    with postgres_server.started(postgres_server.programs(), durable=True) as postgres:
        load = measure(postgres, clients, seconds)
    count = sum(map(len, load.seconds.values()))
    print(f"{clients} clients, {load.duration:.0f} s: {count} requests, {count / load.duration:.1f} a second")
    for kind in MIX:
        median, slow = np.percentile(load.seconds[kind], (50, 95))
        print(f"  {kind:7} {len(load.seconds[kind]):5}  median {median:6.2f} s  95th percentile {slow:6.2f} s")
    print(f"{len(load.errors)} errors; {len(load.lost)} lost of {load.records} records and {load.tasks} tasks")
    print(*load.errors[:5], *load.lost[:5], sep="\n")
    return bool(load.errors or load.lost)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
