"""Markup goes in by every door, and then every page that can be reached is read."""

import html
import re
from urllib.parse import quote, urldefrag

import yaml
from clicks import submit
from served_team import REQUEST

MARKUP = "'\"></textarea></title><img src=x id=planted>"
DOORS = ("request", "model", "audit", "board", "part", "pdf", "guide", "order", "fault", "search")
# Pages of one shape differ only in their ids, and a design has hundreds of sources.
MOST_OF_A_SHAPE = 2


def marked(door):
    return f"{door}door {MARKUP}"


def plant(page, reviewer, site, browser):
    site.model.play(f"The choice is a trade-off. {marked('model')}")
    submit(page, "/chat", message=f"{marked('request')} {REQUEST}")
    submit(page, "/sign-off/request")
    reviewer.goto(page.url)
    submit(reviewer, "/faults", fault=marked("fault"))
    page.goto("/audit")
    submit(page, "/audit", text=f"{marked('audit')} The TPS5430 takes 60 V.", request=MARKUP)
    cell = marked("board").replace('"', '""')
    page.goto("/boards")
    bom = f'Designator,Value\nU1,TPS5430\nU2,"{cell}"\nC1,10uF\n'
    submit(page, "/boards", board=("<img id=planted>.csv", bom.encode()), request="24 V to 5 V at 1 A")
    page.goto("/library")
    maker = cell.replace("board", "part")
    table = f'MPN,Manufacturer,Category,Inductance\nFAKE1<img id=planted>,"{maker}",inductor,1.23 uH\n'
    submit(page, "/library/tables", files=("parts.csv", table.encode()))
    printer = browser.new_page()
    printer.set_content(
        f"<h1>FAKE77 diode</h1><p>{html.escape(marked('pdf'))} is a line of this made-up sheet.</p>" * 3
    )
    guide = f"# {marked('guide')}\n\n| a | b |\n|---|---|\n| {MARKUP} | [x](javascript:1) |\n"
    for file in (("<img id=planted>.pdf", printer.pdf()), ("guide.md", guide.encode())):
        page.goto("/library")
        submit(page, "/library/documents", files=file)
    printer.close()
    order = {"goal": marked("order"), "risk_level": "low", "steps": [{"expected_claims": [{"claim": MARKUP}]}]}
    page.goto("/inbox")
    page.click("details.more summary")
    submit(page, "/orders", order=("order.yaml", yaml.safe_dump(order).encode()))


def pages_from(page, starts):
    due, seen, shapes = list(starts), set(starts), []
    while due:
        response = page.request.get(address := due.pop(0))
        assert response.ok, address
        if not (address.endswith(".html") or "text/html" in response.headers["content-type"]):
            continue
        yield address, (text := response.text())
        for link in (urldefrag(html.unescape(each)).url for each in re.findall('href="(/[^"]*)"', text)):
            shape = re.sub(r"(/source/)\w+/([A-Z])\d+|(/part.*)\?.*", r"\1\2\3", link)
            if link not in seen and shapes.count(shape) < MOST_OF_A_SHAPE:
                seen.add(link), shapes.append(shape), due.append(link)


def test_markup_stays_text_in_every_page(logged_in, site, browser):
    read = """text => {
        const page = new DOMParser().parseFromString(text, "text/html");
        const fields = [...page.querySelectorAll("input")].map((each) => each.value).join(" ");
        return [page.querySelectorAll("[id^=planted], [href^=javascript]").length, page.body.textContent + fields];
    }"""
    with logged_in("engineer") as page, logged_in("reviewer") as reviewer:
        plant(page, reviewer, site, browser)
        searches = [
            f"/library?q={quote(each)}" for each in ("pdfdoor", "guidedoor", "1.23 uH inductor", marked("search"))
        ]
        shown, count = "", 0
        for address, text in pages_from(page, ["/", f"/history?q={quote(MARKUP)}", *searches]):
            elements, words = page.evaluate(read, text)
            assert elements == 0, address
            shown, count = shown + words, count + 1
    assert count > 40
    assert [door for door in DOORS if f"{door}door" not in shown] == []
    assert [door for door in DOORS if door != "model" and marked(door) not in shown] == []
