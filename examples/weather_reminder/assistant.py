"""A weather and reminder assistant on the public harness API. The weather is made up.

python assistant.py [--user NAME] [--conversation ID] [MESSAGE]
"""

import argparse
import os
import re
import secrets
import sqlite3
import sys
import threading
from contextlib import closing, contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

from buckstop import BuckstopError
from buckstop.harness import (
    Agent,
    Argument,
    Context,
    Pack,
    Policy,
    Result,
    ToolError,
    configured_model,
    load_tools,
    record,
    tool,
    tool_server,
)

HERE = Path(__file__).parent
POLICY = Policy.from_file(HERE / "policy.yaml")
# For today and tomorrow: sky, °C, air quality. Beijing's air is not measured.
FORECASTS = {
    "Beijing": [("cloudy", 12, None), ("rainy", 8, None)],
    "Shanghai": [("sunny", 21, "good"), ("cloudy", 18, "poor")],
}


@tool(purpose="Give a city's forecast.", preconditions="a known city.", avoid="days after tomorrow.")
def get_weather(
    context: Context,
    city: Annotated[str, Argument("The city", "Beijing")],
    day: Annotated[date | None, Argument("The day", "tomorrow")] = None,
):
    day = day or context.now.date()
    ahead = (day - context.now.date()).days
    name = next((name for name in FORECASTS if city.title() in (name, *POLICY.subjects[name])), None)
    if name is None or ahead not in (0, 1):
        raise ToolError("no_forecast", "forecasts cover Beijing and Shanghai, today and tomorrow", "Tell the user.")
    sky, temperature, air = FORECASTS[name][ahead]
    return Result(record(name, day, sky=sky, temperature=(temperature, "°C"), air_quality=air))


@contextmanager
def weather_service():
    """Runs the weather tool behind HTTP, as another machine might, and gives its address."""
    with tool_server([get_weather], os.environ.setdefault("WEATHER_TOKEN", secrets.token_hex())) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def words_of(text):
    return set(re.findall(r"[a-z]{3,}|[\u4e00-\u9fff]", text.lower())) - {"the", "and", "for", "reminder"}


def reminder_tools(path):
    def sql(query, *values):
        with closing(sqlite3.connect(path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    sql("CREATE TABLE IF NOT EXISTS reminders (number INTEGER PRIMARY KEY, user, text, due, state)")

    def stored(number):
        text, due, state = sql("SELECT text, due, state FROM reminders WHERE number = ?", number)[0]
        return Result(
            record(f"reminder {number}", number=number, text=text, due=datetime.fromisoformat(due), state=state)
        )

    def owner(number):
        rows = sql("SELECT user FROM reminders WHERE number = ? AND state = 'active'", number)
        return rows[0][0] if rows else None

    def in_the_future(context, due):
        if due <= context.now:
            cause = f"{due:%Y-%m-%d %H:%M} is in the past; it is now {context.now:%Y-%m-%d %H:%M}"
            raise ToolError("past_date", cause, "Ask the user for another time.")

    def was_named(context, number):
        """The list shows the model every number. The user must have meant this one, by its number or its words."""
        texts = dict(sql("SELECT number, text FROM reminders WHERE user = ? AND state = 'active'", context.user))
        said = words_of(" ".join(context.said[-1:]))
        shared = {each: len(said & words_of(text)) for each, text in texts.items()}
        is_closest = all(shared[number] > count for each, count in shared.items() if each != number)
        if not (is_closest or context.sources["number"].source.kind == "user"):
            question = "要删除哪一条提醒？" if context.language == "zh" else "Which reminder?"
            raise ToolError("unclear", "the user did not name this reminder", "Ask which.", question=question)

    @tool(
        purpose="Store a new reminder.",
        preconditions="the user said what and when.",
        avoid="times in the past.",
        risk="L1",
        check=in_the_future,
        read_back=stored,
    )
    def add_reminder(
        context: Context,
        text: Annotated[str, Argument("What to remind of", "call Mum", ask=("Remind you of what?", "提醒什么？"))],
        due: Annotated[datetime, Argument("When", "tomorrow 8 am", ask=("On which day, at what time?", "哪天几点？"))],
    ):
        values = (context.user, text, due.isoformat())
        return sql("INSERT INTO reminders VALUES (NULL, ?, ?, ?, 'active') RETURNING number", *values)[0][0]

    @tool(purpose="List the user's reminders.", preconditions="nothing.", avoid="other people's reminders.")
    def list_reminders(context: Context):
        rows = sql("SELECT number FROM reminders WHERE user = ? AND state = 'active'", context.user)
        facts = [fact for row in rows for fact in stored(*row).facts]
        return Result([*record("your list", count=len(rows)), *facts], show=bool(rows))

    @tool(
        purpose="Delete one reminder for good.",
        preconditions="its number.",
        avoid="a reminder that the user did not ask to delete.",
        risk="L2",
        owner=owner,
        check=was_named,
        read_back=stored,
    )
    def delete_reminder(number: Annotated[int, Argument("Its number", 1)]):
        sql("UPDATE reminders SET state = 'deleted' WHERE number = ?", number)
        return number

    return [add_reminder, list_reminders, delete_reminder]


def weather_pack(folder, weather_url):
    tools = [*load_tools(HERE / "weather.yaml", weather_url), *reminder_tools(folder / "reminders.sqlite3")]
    return Pack("weather", "You help with the weather and with reminders.", tools, POLICY)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("message", nargs="?", help="without one, each line of standard input is a message")
    parser.add_argument("--user", default="me")
    parser.add_argument("--conversation", default=secrets.token_hex(4))
    parser.add_argument("--folder", type=Path, default=Path("weather-data"))
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    print(f"conversation {options.conversation}", file=sys.stderr)
    with (
        weather_service() as url,
        Agent(weather_pack(options.folder, url), configured_model(), store=options.folder) as agent,
    ):
        for message in [options.message] if options.message else filter(str.strip, sys.stdin):
            print(agent.ask(message, conversation=options.conversation, user=options.user).text, flush=True)


if __name__ == "__main__":
    try:
        main()
    except BuckstopError as error:
        sys.exit(f"error: {error}")
