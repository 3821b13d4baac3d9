from clicks import submit
from served_team import REQUEST

MARKUP = "<img src=x id=planted>"


def test_a_reviewer_turns_a_report_into_a_rule_and_withdraws_it(logged_in):
    with logged_in("engineer") as owner, logged_in("reviewer", "zh-CN") as page:
        submit(owner, "/chat", message=REQUEST)
        submit(owner, "/sign-off/request")
        page.goto(owner.url)
        submit(page, "/faults", fault=f"太热 {MARKUP}")
        page.click("nav >> text=失败案例")
        page.click("#digest a")
        submit(page, "/conclusions", conclusion=MARKUP)
        submit(page, "/replay", rule=f"name: cool\nreason: {MARKUP}\nresult: junction_temperature\nat_most: 45 °C")
        assert page.locator("#replay tr").first.inner_text().split()[:2] == ["1", "拦对：评审人报告过问题"]
        assert page.locator("#planted").count() == 0
        submit(page, "/promotion")
        assert (MARKUP in page.inner_text("#rules"), page.locator("#planted").count()) == (True, 0)
        owner.reload()
        assert ("Team rule cool, version 1" in owner.inner_text("main"), owner.locator("#planted").count()) == (True, 0)
        submit(page, "/withdrawal")
        assert "还没有规则" in page.inner_text("#rules")
