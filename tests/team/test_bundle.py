"""A bundle, installed where there is no route out."""

import json
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest
from homes import copied_home
from installed import CHECKOUT, SAMPLE_REQUESTS, clean_environment

from buckstop.hosts.skills.shelf import SHIPPED

GUIDE = "# House guide\n\nKeep the nightjar trace short.\n"


@pytest.fixture(scope="module")
def bundle(seeded_database, example_site, tmp_path_factory):
    """Unpacked. It has the example plugin, a team's skill and policy, a library and a model's files."""
    folder = tmp_path_factory.mktemp("bundle")
    (folder / "guide.md").write_text(GUIDE)
    (weights := folder / "fake-model").mkdir()
    (weights / "weights.gguf").write_bytes(b"not a real model")
    with copied_home(seeded_database, tmp_path_factory.mktemp("made")) as home:
        (home / "policy.yaml").write_text("required_plugins: [house]\n")
        (skill := home / "skills" / "house-verifier").mkdir(parents=True)
        for file in (SHIPPED / "buckstop-verifier").iterdir():
            (skill / file.name).write_text(file.read_text("utf-8").replace("buckstop-verifier", skill.name), "utf-8")
        environment = os.environ | {"PYTHONPATH": str(example_site)}
        for words in (("datasheets", "add", "guide.md"), ("bundle", "--library", "--model", weights)):
            subprocess.run([sys.executable, "-m", "buckstop", *words], cwd=folder, env=environment, check=True)
    with ZipFile(folder / "buckstop-bundle.zip") as archive:
        archive.extractall(folder / "unpacked")
    return folder / "unpacked"


def test_it_installs_and_designs_with_no_network(bundle, without_network, tmp_path):
    def run(*command):
        environment = clean_environment(tmp_path / "home")
        done = subprocess.run([*without_network, *command], env=environment, cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.decode()

    assert run(sys.executable, "-c", "import socket; print(socket.if_nameindex()[0][1])").strip() == "lo"
    assert run("cat", "/proc/net/route").count("\n") <= 1
    assert "Installed." in run(sys.executable, "-S", bundle / "install.py", tmp_path / "program")
    program = tmp_path / "program" / "bin" / "buckstop"
    answer = json.loads(run(program, "design", SAMPLE_REQUESTS[0], "--json"))
    assert (answer["status"], "HR-1" in [each["id"] for each in answer["checks"]]) == ("pass", True)
    assert json.loads(run(program, "datasheets", "search", "nightjar", "--json"))["hits"][0]["document"] == "guide.md"
    assert "house-verifier" in run(program, "skills", "list")
    assert (tmp_path / "home" / "policy.yaml").is_file()
    assert (bundle / "models" / "fake-model" / "weights.gguf").read_bytes() == b"not a real model"
    run(program.with_name("python"), "-m", "pip", "check")


def test_the_wheel_names_no_place_on_this_machine(bundle):
    with ZipFile(next(bundle.glob("wheels/buckstop-*.whl"))) as wheel:
        assert [name for name in wheel.namelist() if str(CHECKOUT).encode() in wheel.read(name)] == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b"for a", b"for A", "checksum"), (b'"python": "3.', b'"python": "2.', "is for Python 2.")],
)
def test_a_changed_or_foreign_bundle_installs_nothing(bundle, tmp_path, old, new, cause):
    manifest = (file := bundle / "manifest.json").read_bytes()
    file.write_bytes(manifest.replace(old, new))
    done = subprocess.run([sys.executable, bundle / "install.py", tmp_path / "program"], capture_output=True, text=True)
    file.write_bytes(manifest)
    assert (done.returncode, cause in done.stderr, (tmp_path / "program").exists()) == (2, True, False)
