"""P2: gathering under the allow-list, the debate, MCP servers, and a real browser."""

import hashlib
import json
import os
import sys
from functools import partial
from pathlib import Path

import pytest
from scripted_model import prompt_of, refusal

from buckstop.orders.allow_list import AllowList

ECHO_SERVER = Path(__file__).parents[2] / "examples" / "orders" / "mcp_server" / "server.py"
ENTRY = "Fakeworks Ltd was founded in 2011."
PAGE = f"<h1>The register</h1><script>var hidden</script><p>{ENTRY}</p><p>Otherworks Ltd closed.</p>"


def founded(*sources, year=2011):
    return {"claim": f"Fakeworks Ltd was founded in {year}", "entity": "Fakeworks Ltd", "sources": sources}


def argues(stance, *quotes):
    return json.dumps({"stance": stance, "quotes": quotes, "argument": f"Plainly {stance}."})


@pytest.fixture
def court(job, scripted, rival, site, honest):
    site.pages["/"] = PAGE
    job.seat(scripted.play(honest), "alpha", "prosecutor")
    job.seat(rival.play(honest), "beta", "defender")
    job.configure(f'[orders]\nallow = ["{site.host}"]')
    return job


def test_a_search_finds_evidence_that_is_stored_and_quoted(court, site, other_site, scripted):
    site.pages["/search"] = {"results": [{"url": other_site.url, "content": ENTRY}, {"url": f"{site.url}/"}]}
    court.configure(f'search_url = "{site.url}"')
    answer = court.run([founded()])
    assert (answer["verdict"], answer["risk_level"], answer["claims"][0]["gate"]) == ("pass", "high", "P2")
    assert (site.requests, other_site.requests) == (["/search?q=Fakeworks+Ltd&format=json", "/"], [])
    (evidence,) = answer["claims"][0]["gates"][0]["evidence"]
    stored = court.order("show", "last", "--source", evidence["sha256"][:12])["text"]
    assert (evidence["quotes"], stored) == ([ENTRY], f"The register\n{ENTRY}\nOtherworks Ltd closed.")
    assert hashlib.sha256(stored.encode()).hexdigest() == evidence["sha256"]
    assert "A job" not in prompt_of(scripted.requests[0])


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (argues("supported"), "not both quote evidence"),
        (argues("supported", "Fakeworks Ltd was founded in 1999."), "quoted what is not in the sources"),
        (argues("supported", ENTRY), "lack the claim's figure 1999"),
        (argues("refuted", "Fakeworks Ltd never existed."), "quoted what is not in the sources"),
        (argues("unverifiable"), "do not decide"),
        (json.dumps({"stance": "supported", "quotes": [{"text": 1}]}), "not in the form"),
        (refusal(401, "no key"), "401"),
    ],
)
def test_agreement_without_evidence_decides_nothing(court, site, scripted, rival, reply, cause):
    scripted.play(reply)
    rival.play(reply)
    answer = court.run([founded(site.url, year=1999)])
    assert (answer["verdict"], answer["unverifiable"]) == ("escalate_human", ["1.1"])
    assert cause in answer["claims"][0]["reason"]


def test_a_true_quotation_about_another_entity_passes_nothing(court, site, scripted):
    scripted.play(argues("supported", "Otherworks Ltd closed."))
    answer = court.run([founded(site.url) | {"claim": "Fakeworks Ltd closed"}])
    assert "do not name Fakeworks Ltd" in answer["claims"][0]["reason"]


def test_they_argue_for_two_rounds_at_most(court, site, scripted, rival, honest):
    scripted.play(argues("refuted", ENTRY))
    assert "they disagree" in court.run([founded(site.url)])["claims"][0]["reason"]
    assert len(scripted.requests) == len(rival.requests) == 2
    assert "Plainly refuted" in prompt_of(rival.requests[1])
    rival.play(honest, partial(honest, stance="refuted"))
    answer = court.run([founded(site.url, year=1999)])
    assert (answer["verdict"], answer["refuted"]) == ("reject", ["1.1"])


def test_one_vendor_is_no_cross_review(job, site, scripted, rival, honest):
    site.pages["/"] = PAGE
    job.seat(scripted.play(honest), "alpha", "prosecutor", "reviewer")
    job.seat(rival.play(honest), "alpha", "defender")
    job.configure(f'[orders]\nallow = ["{site.host}"]')
    answer = job.run([founded(site.url)])
    assert (answer["verdict"], scripted.requests, rival.requests) == ("escalate_human", [], [])
    assert "would not be a cross-review" in answer["claims"][0]["reason"]
    answer = job.run([job.rule("path_exists", path="order.json")], risk="high")
    assert (answer["verdict"], [each["id"] for each in answer["waiting"]]) == ("escalate_human", ["order"])
    assert job.order("approve", "last")["verdict"] == "pass_with_notes"


def test_a_redirect_is_held_to_the_allow_list(court, site, other_site, scripted):
    other_site.pages["/"] = PAGE
    site.pages |= {"/out": (302, {"Location": other_site.url}), "/in": (301, {"Location": "/"})}
    site.pages["/loop"] = (302, {"Location": "/loop"})
    answer = court.run([founded(other_site.url), *(founded(f"{site.url}/{path}") for path in ("out", "loop", "in"))])
    assert [each["outcome"] for each in answer["claims"]] == ["unknown", "unknown", "unknown", "pass"]
    assert "not on the allow-list" in answer["claims"][1]["reason"]
    assert (other_site.requests, len(scripted.requests)) == ([], 1)


def test_the_allow_list_reads_hosts_not_text():
    allowed = AllowList(["Fake.test", "*.maker.test", "https://only.test/"])
    good = ["http://FAKE.test/a", "https://fake.test:443", "https://a.b.maker.test", "https://only.test/x"]
    bad = ["http://fake.test:81", "http://fake.test.other.test", "http://fake.test@other.test", "http://a.fake.test"]
    bad += ["http://badmaker.test", "http://only.test", "file://fake.test/a", "fake.test", "http://["]
    assert [url for url in (*good, *bad) if allowed.admits(url)] == good


def test_the_library_is_evidence(court):
    court.cli("datasheets", "add", court.put("FAKE1234.md", "# FAKE1234\n\nThe FAKE1234 switches at 500 kHz.\n"))
    answer = court.run(
        [{"claim": f"The {mpn} switches at 500 kHz", "entity": mpn} for mpn in ("FAKE1234", "FAKE1234ZZ")]
    )
    assert [each["outcome"] for each in answer["claims"]] == ["pass", "unknown"]
    assert "FAKE1234.md" in answer["claims"][0]["gates"][0]["evidence"][0]["name"]


def test_a_foreign_tool_is_l2_until_policy_says_otherwise(job):
    job.configure(f"[mcp.far]\ncommand = {json.dumps([sys.executable, str(ECHO_SERVER)])}")
    job.configure('[mcp.gone]\ncommand = ["no-such-program"]')
    step = {"tool": "far__echo", "params": {"text": "电感"}, "claims": [job.rule("equals", field="text", value="电感")]}
    answer = job.run(step)
    assert (answer["risk_level"], answer["waiting"][0]["text"]) == ("high", 'far__echo(text="电感")')
    job.configure('[orders.risk]\nfar__echo = "L0"')
    assert job.run(step, options=["--new"])["verdict"] == "pass"
    assert "the MCP server gone did not start" in job.run(step | {"tool": "gone__echo"})["message"]


def test_a_real_browser_behind_a_real_mcp_server(court, site, other_site, chromium, playwright_mcp):
    flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    settings = court.put("browser.json", json.dumps({"browser": {"launchOptions": {"args": flags}}}))
    command = [playwright_mcp, "--headless", "--isolated", "--executable-path", chromium, "--config", str(settings)]
    command += ["--proxy-server", "{proxy}", *["--no-sandbox"] * (os.geteuid() == 0)]
    court.configure(f'browser = {{server = "web"}}\n[mcp.web]\ncommand = {json.dumps(command)}')
    court.configure('[orders.risk]\nweb__browser_navigate = "L0"\nweb__browser_snapshot = "L0"')
    other_site.pages["/"] = PAGE
    # Only a browser that runs the script sees the name.
    drawn = "document.querySelector('p').textContent = 'Fake' + 'works Ltd was founded in 2011.'"
    site.pages["/drawn"] = f"<h1>登记: \"A\"</h1><p></p><img src='{other_site.url}/a'><script>{drawn}</script>"
    site.pages["/out"] = (302, {"Location": other_site.url})
    answer = court.run([founded(f"{site.url}/{path}") for path in ("drawn", "out", "lost")])
    assert [each["outcome"] for each in answer["claims"]] == ["pass", "unknown", "unknown"], answer["claims"]
    assert "not on the allow-list" in answer["claims"][1]["reason"]
    assert "answered 404" in answer["claims"][2]["reason"]
    sha256 = answer["claims"][0]["gates"][0]["evidence"][0]["sha256"]
    assert court.order("show", "last", "--source", sha256)["text"] == f'登记: "A"\n{ENTRY}'
    assert other_site.requests == []
