// Sends forms without losing what was typed, opens sources in a drawer, and listens to keys.
// Whatever it shows is either text or a part of a page that the server rendered.

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const words = document.body.dataset;
const SOURCE_LINK = "a.figure, a.id, a.mark";

async function refusalIn(response) {
  if (response.redirected) return words.loggedOut;
  return one("#refusal", await parsed(response))?.textContent ?? `${response.status} ${response.statusText}`;
}

// Forms

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const match = /^event: (\w+)\ndata: (.*)$/s.exec(block);
      if (match) yield [match[1], JSON.parse(match[2])];
    }
  }
}

async function outcomeOf(form, submitter) {
  const fields = new FormData(form, submitter);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const response = await fetch(form.action, { method: "POST", body, headers: { Accept: "text/event-stream" } });
  if (!response.headers.get("content-type")?.startsWith("text/event-stream")) return { message: await refusalIn(response) };
  for await (const [name, data] of eventsOf(response)) {
    if (name !== "progress") return data;
    one(".progress", form).textContent = data.message;
  }
  return { message: words.lost };
}

function go(address) {
  const target = new URL(address, location.href);
  if (target.pathname + target.search !== location.pathname + location.search) return location.assign(target);
  // Going to this very page would only move to its anchor.
  history.replaceState(null, "", target);
  history.scrollRestoration = "manual";
  location.reload();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!("job" in form.dataset)) return;
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (form.ariaBusy === "true" || (question && !confirm(question))) return;
  const [progress, refusal] = [one(".progress", form), one(".refusal", form)];
  [form.ariaBusy, progress.textContent, refusal.textContent] = ["true", words.working, ""];
  progress.scrollIntoView({ block: "nearest" });
  const outcome = await outcomeOf(form, event.submitter).catch(() => ({ message: words.lost }));
  if (outcome.location) {
    form.reset();
    sessionStorage.notices = outcome.notices.join("\n");
    go(outcome.location);
  } else {
    [form.ariaBusy, progress.textContent, refusal.textContent] = ["false", "", outcome.message];
    refusal.scrollIntoView({ block: "nearest" });
  }
});

// The browser's Back button may bring a page back just as it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Sources

const drawer = one("#drawer");
const isFloating = drawer.classList.contains("floating");
let opened = [];
let opener = null;

async function sourceAt(address) {
  const failure = Object.assign(document.createElement("p"), { className: "refusal", textContent: words.lost });
  try {
    const response = await fetch(address);
    if (response.ok && !response.redirected) return one("#source", await parsed(response));
    failure.textContent = await refusalIn(response);
  } catch {
    // The failure already says that the server did not answer.
  }
  return failure;
}

async function show(trail) {
  opened = trail;
  [drawer.hidden, drawer.ariaBusy] = [false, "true"];
  const source = await sourceAt(trail.at(-1));
  if (opened !== trail) return;
  drawer.ariaBusy = "false";
  one(".content", drawer).replaceChildren(source);
  centreOnValue();
  if (!isFloating) return;
  one("[data-back]", drawer).hidden = trail.length < 2;
  drawer.focus();
}

function centreOnValue() {
  const spot = one(".spot", drawer);
  const sheet = spot?.closest(".sheet");
  sheet?.scrollTo(spot.offsetLeft - sheet.clientWidth / 2, spot.offsetTop - sheet.clientHeight / 2);
}

function open(link) {
  // A link in a drawing has no plain href property.
  const address = link.getAttribute("href");
  if (drawer.contains(link)) return show([...opened, address]);
  all(".current").forEach((each) => each.classList.remove("current"));
  (isFloating ? link : link.closest("tr")).classList.add("current");
  opener = link;
  return show([address]);
}

function close() {
  [drawer.hidden, opened] = [true, []];
  one(".content", drawer).replaceChildren();
  opener?.classList.remove("current");
  opener?.focus();
}

document.addEventListener("focusin", ({ target }) => {
  const row = target.closest(".values tbody tr:not(.current)");
  if (row) open(one(SOURCE_LINK, row));
});

// Buttons and fields

const CLICKS = {
  [SOURCE_LINK]: open,
  "[data-close]": close,
  "[data-back]": () => show(opened.slice(0, -1)),
  ".sheet": (sheet) => {
    sheet.classList.toggle("enlarged");
    centreOnValue();
  },
  "[data-language]": (button) => {
    document.cookie = `buckstop_language=${button.dataset.language}; path=/; max-age=31536000; samesite=lax`;
    go(location.href);
  },
  "[data-example]": (button) => {
    one("[data-main]").value = button.textContent;
    one("[data-main]").focus();
  },
  "[data-drop]": (button) => {
    one("[name=value]", button.closest("tr")).value = "";
    button.form.requestSubmit();
  },
};

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const selector = Object.keys(CLICKS).find((each) => event.target.closest(each));
  if (!selector) return;
  event.preventDefault();
  CLICKS[selector](event.target.closest(selector));
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-all]")) all("[name=values]", target.form).forEach((box) => (box.checked = target.checked));
  const row = target.closest(".constraints tr");
  if (!row) return;
  row.classList.add("edited");
  one(".new button", target.form).classList.add("primary");
  if (target.name === "key") one("[name=value]", row).setAttribute("list", `choices-${target.value}`);
});

// Keys

function step(by) {
  const within = isFloating && !drawer.hidden ? drawer : one("main");
  const stops = all(`a.row, [name=values][type=checkbox], ${SOURCE_LINK}`, within).filter(
    (each) => each.getClientRects().length && !(each.matches("a") && each.closest("tr")?.querySelector("[type=checkbox]")),
  );
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const beyond = stops.filter((each) => document.activeElement.compareDocumentPosition(each) & side);
  beyond.at(by > 0 ? 0 : -1)?.focus();
}

const KEYS = {
  "/": () => one("[data-main]")?.focus(),
  "?": () => one("#keys").togglePopover(),
  j: () => step(1),
  k: () => step(-1),
};
let lastKey = "";

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // Enter and Esc belong to an input method while it is choosing characters; Safari tells that only by the code.
  if (event.isComposing || event.keyCode === 229) return;
  const isHeld = event.ctrlKey || event.metaKey;
  const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=file])");
  let action;
  if (key === "Escape") action = isFloating && !drawer.hidden ? close : isTyping && (() => target.blur());
  else if (key === "Enter" && target.matches("textarea")) {
    action = (isHeld || ("enterSends" in target.dataset && !event.shiftKey)) && (() => target.form.requestSubmit());
  } else if (!isTyping && !isHeld && !event.altKey) {
    const place = lastKey === "g" && all("[data-go]").find((link) => link.dataset.go === key);
    action = place ? () => place.click() : Object.hasOwn(KEYS, key) && KEYS[key];
  }
  lastKey = isTyping ? "" : key;
  if (!action) return;
  event.preventDefault();
  action();
});

// On loading

for (const time of all("time")) {
  // Swedish writes dates as ISO 8601 does.
  time.textContent = new Date(time.dateTime).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  time.title = time.dateTime;
}
if (sessionStorage.notices) {
  const notices = { className: "done lines", role: "status", textContent: sessionStorage.notices };
  one("main h1")?.after(Object.assign(document.createElement("p"), notices));
  sessionStorage.notices = "";
}
const latest = one(".transcript > :last-child");
if (latest) latest.parentElement.scrollTop = latest.offsetTop;
centreOnValue();
