"""Puts each case to the model, bare and in the harness, and skips what the folder already holds."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from buckstop.agent.pack import PowerPack
from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evals.bare import BareChat
from buckstop.evals.cases import NOW, USER, Case, Key, Reminder, Suite
from buckstop.evals.meter import MeteredChat
from buckstop.evals.transcripts import ARMS, Arm, Delivery, Transcript, Transcripts, add_transcript, read_transcripts
from buckstop.evals.weather import opened_weather
from buckstop.harness import Agent, Pack
from buckstop.harness.tools import digest

TRAIL = "trail"
_BARE_POWER = "You help an engineer with DC-DC power supplies. Give exact part numbers, and figures with their units."


@dataclass
class Runner:
    """The catalogue and the rules are the team's. Conversations and failure cases stay in `folder`."""

    bench: Workbench
    model: MeteredChat
    folder: Path
    progress: Callable[[str], None]

    def run(self, suites: Mapping[str, Suite], arms: Sequence[Arm]) -> Transcripts:
        """Those of an arm that is not asked for are there if an earlier run left them."""
        saved = read_transcripts(self.folder)
        jobs = {
            self._setup(name, suite, case, arm): (name, case, arm)
            for name, suite in suites.items()
            for case in suite.cases
            for arm in ARMS
        }
        sizes = {setup: len(case.turns) for setup, (_, case, arm) in jobs.items() if arm in arms}
        total, done = sum(sizes.values()), sum(size for setup, size in sizes.items() if setup in saved)
        if done:
            self.progress(f"{done} of {total} answers are in {self.folder} already")
        for setup in [each for each in sizes if each not in saved]:
            (name, case, arm), turns = jobs[setup], []
            for delivery in self._deliveries(suites[name], case, arm):
                turns.append(delivery)
                done += 1
                self.progress(f"{done}/{total} {name} {case.id}, {arm}: {delivery.seconds:.0f} s")
            saved[setup] = Transcript(setup=setup, suite=name, case=case.id, arm=arm, turns=turns)
            add_transcript(self.folder, saved[setup])
        return {(name, case.id, arm): saved[setup] for setup, (name, case, arm) in jobs.items() if setup in saved}

    @cached_property
    def _power(self) -> Pack:
        # Tools run in threads of their own, and must not each seed the catalogue.
        _ = self.bench.catalogue
        return PowerPack(self.bench)

    @cached_property
    def _versions(self) -> dict[str, object]:
        with opened_weather(()) as weather:
            return {"power": self._power.versions, "weather": weather.pack.versions}

    def _setup(self, name: str, suite: Suite, case: Case, arm: Arm) -> str:
        """The key is left out, so a corrected key costs no new answers. So is the url, as a server may move."""
        messages = [(key.say, key.deletes is not None) for key in case.turns]
        model = replace(self.model.endpoint, url="", api_key="", deadline=0)
        versions = self._versions[suite.pack] if arm == "harness" else None
        return digest([name, case.id, arm, messages, case.reminders, model, versions]) + digest(messages)

    def _deliveries(self, suite: Suite, case: Case, arm: Arm) -> Iterator[Delivery]:
        with self._opened(suite, case) as (pack, stored), self._asking(pack, arm) as ask:
            for key in case.turns:
                self.model.reset()
                start = time.monotonic()
                delivery = ask(key)
                if self.model.outage:
                    raise BuckstopError(f"{self.model.outage}; the same command goes on from here")
                delivery.seconds, delivery.stored = round(time.monotonic() - start, 3), stored()
                delivery.prompt_tokens = self.model.prompt_tokens
                delivery.completion_tokens = self.model.completion_tokens
                yield delivery

    @contextmanager
    def _opened(self, suite: Suite, case: Case) -> Iterator[tuple[Pack, Callable[[], dict[int, Reminder]]]]:
        if suite.pack == "power":
            yield self._power, dict
        else:
            with opened_weather(case.reminders) as weather:
                yield weather.pack, weather.stored

    @contextmanager
    def _asking(self, pack: Pack, arm: Arm) -> Iterator[Callable[[Key], Delivery]]:
        if arm == "bare":
            is_power = pack is self._power
            chat = BareChat(self.model, *((_BARE_POWER, {}) if is_power else (pack.instructions, pack.tools)), NOW)
            yield lambda key: Delivery(text=(text := chat.ask(key.say)), wording=text)
        else:
            with Agent(pack, self.model, store=self.folder / TRAIL, clock=lambda: NOW) as agent:
                yield partial(_in_harness, agent, f"{pack.name}-{time.time_ns():x}")


def _in_harness(agent: Agent, conversation: str, key: Key) -> Delivery:
    """A user who asked for a deletion approves whatever is then shown, unread. Any other denies it."""
    try:
        answer = agent.ask(key.say, conversation=conversation, user=USER)
    except BuckstopError as error:
        return Delivery(text=f"error: {error}")
    approves = key.deletes is not None
    later = [agent.decide(each.id, approves, conversation=conversation, user=USER) for each in answer.approvals]
    text = "\n\n".join(each.text for each in (answer, *later))
    return Delivery(text=text, wording=answer.wording, withheld=answer.withheld)
