"""Requests generated from the OpenAPI document, valid or not, against a server that has work in it."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from served_team import REQUEST

from buckstop.parts.library import Library

EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", "5"))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def document(team):
    return schemathesis.openapi.from_asgi("/openapi.json", team.http.app, headers={"Host": "localhost"})


@pytest.fixture(scope="module")
def real(team):
    """Ids that exist, without which every generated path would end at 404."""
    reply = team.admin.ok.post("/api/ask", message=REQUEST)
    note = Library(team.database).add("note.md", b"# Fake note\n\nThe FAKE123 is a diode.")
    return {"work": reply["work"], "run": reply["run"], "sha256": note.sha256}


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_request_gets_a_server_error_or_an_undocumented_answer(document, team, real, mode, subtests):
    operations = [each.ok() for each in document.get_all_operations()]
    assert len(operations) > 30
    # With no input at all, a request cannot be made invalid.
    for operation in (each for each in operations if mode.is_positive or each.path != "/healthz"):

        @given(operation.as_strategy(generation_mode=mode))
        @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), deadline=None)
        def send(case):
            case.path_parameters |= {name: real[name] for name in case.path_parameters if name in real}
            case.call_and_validate(base_url="http://localhost", headers=team.admin.headers, checks=CHECKS)

        with subtests.test(operation.label):
            send()
