"""An engineer's and a reviewer's day in Chromium, in both languages."""

import pytest
import yaml
from clicks import source_of, submit

WORDS = {
    "en-US": {
        "request": "10-20 V in, 5 V 2 A out, with the TPS5430",
        "audit": "The TPS5430 takes up to 60 V.",
        "question": "What is the input range of the TPS5430?",
        "inbox": "Inbox",
    },
    "zh-CN": {
        "request": "输入10V到20V，输出5V/2A，使用TPS5430",
        "audit": "TPS5430 的最高输入电压是 60 V。",
        "question": "TPS5430 的输入电压范围是多少？",
        "inbox": "待办",
    },
}
pytestmark = pytest.mark.parametrize("locale", WORDS)


def test_a_design_opens_to_its_page_and_is_signed_off_until_it_changes(logged_in, shared, locale):
    with logged_in("engineer", locale) as page, logged_in("reviewer", locale) as reviewer:
        assert WORDS[locale]["inbox"] in page.inner_text("nav")
        page.goto("/library")
        submit(page, "/library/documents", files=next(shared.glob("data/datasheets/*/TPS5430.pdf")))
        page.goto("/")
        submit(page, "/chat", message=WORDS[locale]["request"])
        assert page.locator("#design .chip.pass").first.is_visible()
        assert page.locator("#design svg").count() >= 3

        source = source_of(page, page.locator("#checks a.figure", has_text="36 V").first)
        assert "SLVS632" in source.inner_text()
        assert source.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 500
        assert source.locator(".spot").first.is_visible()
        page.keyboard.press("Escape")
        source = source_of(page, page.locator("#design a.figure", has_text="°C").first)
        assert source.locator(".formula").inner_text()
        assert source.locator("a.figure").count() > 1
        page.keyboard.press("Escape")

        submit(page, "/sign-off/request")
        design_hash = page.inner_text("#sign_off .hash")
        reviewer.goto("/inbox")
        reviewer.locator("#sign_offs a.row").first.click()
        submit(reviewer, "/sign-off")
        row = reviewer.locator("#sign_off tbody tr")
        assert row.locator(".chip.signed").is_visible()
        assert ("reviewer" in row.inner_text(), design_hash[:12] in row.inner_text()) == (True, True)

        page.locator(".constraints tr:has([name=key][value=vout]) [name=value]").fill("3.3 V")
        submit(page, "/constraints")
        assert "3.3 V" in page.inner_text("#design h1")
        assert page.locator("#sign_off tbody .chip.void").is_visible()


def test_an_audit_marks_a_false_figure_and_gives_the_right_one(logged_in, locale):
    with logged_in("engineer", locale) as page:
        page.keyboard.press("Escape")
        with page.expect_navigation():
            page.keyboard.type("ga")
        submit(page, "/audit", text=WORDS[locale]["audit"])
        assert page.inner_text(".audited .contradicted") == "60 V"
        assert "36 V" in source_of(page, page.locator(".audited .contradicted")).inner_text()


def test_a_part_is_uploaded_and_verified_beside_its_page(logged_in, shared, locale):
    maker = f"Fake {locale}"
    with logged_in("engineer", locale) as page, logged_in("reviewer", locale) as reviewer:
        page.goto("/library")
        submit(page, "/library/documents", files=shared / "data" / "datasheets" / "ST" / "STPS5L60.pdf")
        page.locator("a.row").click()
        submit(page, "/library/parts", mpn="STPS5L60", maker=maker)
        assert page.locator("#waiting a.figure").count() > 2
        assert page.locator("#waiting form").count() == 0

        reviewer.goto("/library")
        reviewer.locator("#to_verify tr", has_text=maker).locator("a").click()
        assert source_of(reviewer, reviewer.locator("#waiting a.figure").last).locator(".spot").first.is_visible()
        reviewer.check("[data-all]")
        submit(reviewer, "/verification", "[value=verified]")
        assert reviewer.locator("#waiting").count() == 0
        assert "reviewer" in reviewer.inner_text("#changes")


def test_a_call_and_an_order_are_approved_from_the_inbox(logged_in, look_ups_wait, locale):
    order = {"goal": "Release", "risk_level": "low", "steps": [{"expected_claims": [{"claim": "The layout is tidy"}]}]}
    with logged_in("engineer", locale) as page, look_ups_wait():
        submit(page, "/chat", message=WORDS[locale]["question"])
        assert "36 V" not in page.inner_text("main")
        page.goto("/inbox")
        assert "TPS5430" in page.inner_text("#approvals .code")
        with page.expect_navigation():
            page.click("#approvals [value=approve]")
        assert "36 V" in page.inner_text(".transcript")

        page.goto("/inbox")
        page.click("details.more summary")
        submit(page, "/orders", order=("order.yaml", yaml.safe_dump(order).encode()))
        page.goto("/inbox")
        submit(page, "/decisions", "[value=approve]", note="I looked")
        assert page.locator(".chip.pass").first.is_visible()
        page.goto("/inbox")
        assert page.locator("#approvals, #orders").count() == 0
