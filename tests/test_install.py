"""The product as a user gets it: installed outside the checkout, with only its own dependencies."""

import json
import shutil
import subprocess

import pytest
from installed import CHECKOUT, SAMPLE_REQUESTS, build_wheel, clean_environment, install

# Compiling every module of every dependency takes most of an install's time.
LAZILY = "--no-compile"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("installed")


def designs_the_samples(program, folder, name):
    for request in SAMPLE_REQUESTS:
        out = folder / name
        environment = clean_environment(folder / "home") | {"LC_ALL": "C", "PYTHONIOENCODING": "gbk"}
        command = [program, "design", request, "--json", "--out", out]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
        answer = json.loads(done.stdout.decode())
        assert (done.returncode, answer["status"]) == (0, "pass")
        assert request in (out / "report.html").read_text(encoding="utf-8")


def test_a_wheel_designs_the_samples(folder):
    designs_the_samples(install(str(build_wheel(folder)), folder / "environment", LAZILY), folder, "from_wheel")


def test_a_git_url_designs_the_samples(folder, git):
    # A repository of its own holds the files as they are now, and leaves out what .gitignore would lose.
    copy = folder / "repository"
    for name in ("src", "examples"):
        shutil.copytree(CHECKOUT / name, copy / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, copy)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for words in (("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Copy")):
        subprocess.run([git, *words], cwd=copy, check=True)
    url = f"git+{copy.as_uri()}"
    install(url, folder / "environment", LAZILY)
    designs_the_samples(install(url, folder / "environment", "--force-reinstall", "--no-deps"), folder, "from_git")
