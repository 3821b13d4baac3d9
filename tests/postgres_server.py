"""A throwaway PostgreSQL with pgvector on loopback, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

PASSWORD = "not-a-real-secret"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def programs():
    """The folder of PostgreSQL's programs on PATH, if pgvector is installed beside them."""
    if not (found := shutil.which("pg_ctl")):
        return None
    folder = Path(found).resolve().parent
    share = subprocess.run([folder / "pg_config", "--sharedir"], capture_output=True, text=True, check=True).stdout
    return folder if Path(share.strip(), "extension", "vector.control").exists() else None


class Server:
    def __init__(self, port):
        self.port = port

    def url(self, name, user="tester"):
        return f"postgresql://{user}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def run(self, statement, name="postgres"):
        with psycopg.connect(self.url(name), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def create(self, options=""):
        """The name of a new database."""
        name = f"test_{secrets.token_hex(6)}"
        self.run(f"CREATE DATABASE {name} STRATEGY FILE_COPY {options}")
        return name


@contextmanager
def started(folder_of_programs, *, durable=False):
    with tempfile.TemporaryDirectory(prefix="postgres") as name:
        folder, port = Path(name), free_port()
        # PostgreSQL will not run as root.
        user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (folder / "password").write_text(PASSWORD)
        for path in (folder, folder / "password") if user else ():
            shutil.chown(path, user)

        def run(program, *words):
            command = [folder_of_programs / program, "-D", "data", *words]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        # As on most real servers, the locale does not order text by its bytes, and the time zone is not UTC.
        locale = ("-E", "UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-u-ka-shifted")
        run("initdb", "-U", "tester", "--pwfile=password", "-A", "password", "--no-sync", *locale)
        settings = f"-p {port} -h 127.0.0.1 -k '' -c timezone=Asia/Shanghai" + " -F" * (not durable)
        run("pg_ctl", "start", "-w", "-l", "log", "-o", settings)
        try:
            yield Server(port)
        finally:
            run("pg_ctl", "stop", "-w", "-m", "immediate")
