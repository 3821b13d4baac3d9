"""Times the harness against a bare `openai` loop on the same model and tool: python benchmarks/harness_overhead.py"""

import json
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import median

import openai

ROOT = Path(__file__).resolve().parents[1]
sys.path += [str(ROOT / "tests"), str(ROOT / "examples" / "weather_reminder")]

from assistant import POLICY, get_weather, reminder_tools  # noqa: E402
from scripted_model import ScriptedModel, calls  # noqa: E402

from buckstop.harness import Agent, Context, Pack  # noqa: E402

TARGET = 0.020
STEPS = 2
TURNS = 10
QUESTION = "What is the weather in Beijing today?"
ANSWER = (
    "I checked the weather. Beijing is cloudy today, with a temperature of 12 °C, so take a jacket. "
    "There is no air quality data for Beijing. People generally find 20 °C comfortable."
)


@dataclass(frozen=True)
class Timings:
    """Median seconds for one step, which is one call of the model."""

    bare: float
    harness: float
    bare_cpu: float
    harness_cpu: float


def bare_turn(client, tools):
    messages = [{"role": "user", "content": QUESTION}]
    while True:
        message = client.chat.completions.create(model="scripted", messages=messages, tools=tools).choices[0].message
        if not message.tool_calls:
            return message.content
        messages.append(message)
        for call in message.tool_calls:
            result = get_weather.run(Context("me", datetime.now()), json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": str(result.facts)})


def timed(work, *arguments, **options):
    wall, cpu = time.perf_counter(), time.process_time()
    result = work(*arguments, **options)
    return result, (time.perf_counter() - wall) / STEPS, (time.process_time() - cpu) / STEPS


def measure(conversations=10):
    """The two take turns, so that a busy machine slows both. The harness's side includes its database on disk."""
    weather, rows = calls("get_weather", city="Beijing"), []
    model = ScriptedModel(lambda sent: ANSWER if sent["messages"][-1]["role"] == "tool" else weather)
    with (
        closing(model),
        tempfile.TemporaryDirectory() as name,
        openai.OpenAI(base_url=model.url, api_key="none") as client,
    ):
        pack = Pack("weather", "You help.", [get_weather, *reminder_tools(Path(name) / "reminders")], POLICY)
        tools = [{"type": "function", "function": each.spec} for each in pack.tools.values()]
        with Agent(pack, model.client(), store=Path(name)) as agent:
            for turn in range(conversations * TURNS):
                text, bare, bare_cpu = timed(bare_turn, client, tools)
                answer, harness, harness_cpu = timed(agent.ask, QUESTION, conversation=str(turn // TURNS))
                if text != ANSWER or answer.withheld or "12 °C [T" not in answer.text:
                    raise RuntimeError(f"the two sides did not do the same job: {answer.text}")
                rows.append((bare, harness, bare_cpu, harness_cpu))
    return Timings(*map(median, zip(*rows, strict=True)))


def main():
    timings = measure()
    added = timings.harness - timings.bare
    print(f"bare loop  {timings.bare * 1e3:6.1f} ms a step ({timings.bare_cpu * 1e3:.1f} ms of CPU)")
    print(f"harness    {timings.harness * 1e3:6.1f} ms a step ({timings.harness_cpu * 1e3:.1f} ms of CPU)")
    print(f"added      {added * 1e3:6.1f} ms a step; the target is under {TARGET * 1e3:.0f} ms")
    return int(added >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
