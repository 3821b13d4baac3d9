"""What a conversation remembers: structured entries and a ledger, not a transcript."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple

from buckstop.evidence.facts import CatalogueRecord, Datasheet, Fact, ToolResult
from buckstop.evidence.figures import Figure, find_figures
from buckstop.evidence.ledger import Ledger
from buckstop.harness.dates import Moment, find_moments
from buckstop.harness.results import THIS_CALL, Result
from buckstop.store.conversations import Saved

Standing = Literal["current", "expired", "superseded", "unknown"]
KEPT = 100
_KEPT_CHARACTERS = 100_000
_CHECKER = ToolResult("checker", "")


class Entry(NamedTuple):
    text: str
    time: str
    conversation: str


@dataclass(slots=True)
class Call:
    """A call that gave a result. `facts` are all that it gave, and `shown` those that the model saw."""

    tool: str
    text: str
    time: str
    turn: int
    shown: list[str]
    facts: list[str]
    expires: float | None = None
    is_receipt: bool = False


@dataclass
class Conversation:
    id: str
    user: str
    turn: int = 0
    ledger: Ledger = field(default_factory=Ledger)
    intent: Entry | None = None
    constraints: dict[str, Entry] = field(default_factory=dict)
    open_items: list[Entry] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    # The user's latest messages. Arguments are traced to them; the model sees only the last exchange.
    said: list[Entry] = field(default_factory=list)
    # How many of them have come since the last write.
    unspent: int = KEPT
    last_answer: str = ""
    verdicts: dict[str, str] = field(default_factory=dict)
    # The pack's own, as JSON values.
    state: dict[str, Any] = field(default_factory=dict)
    # Facts that rest on an assumption in a way that the ledger cannot see: through a tool's argument.
    assumed: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._saved_facts = len(self.ledger)
        self._index()

    @classmethod
    def restored(cls, saved: Saved) -> Conversation:
        memory = dict(saved.memory)
        if memory:
            memory |= {name: [Entry(*each) for each in memory[name]] for name in ("open_items", "said")}
            memory["constraints"] = {name: Entry(*each) for name, each in memory["constraints"].items()}
            memory["intent"] = memory["intent"] and Entry(*memory["intent"])
            memory["calls"] = [Call(**each) for each in memory["calls"]]
        return cls(saved.id, saved.owner, saved.turn, Ledger(map(Fact.from_json, saved.facts)), **memory)

    def to_save(self) -> Saved:
        names = ("intent", "constraints", "open_items", "unspent", "last_answer", "verdicts", "state", "assumed")
        memory = {name: getattr(self, name) for name in names}
        memory |= {"said": self.said, "calls": [asdict(call) for call in self.calls]}
        facts = [fact.to_json() for fact in islice(self.ledger, self._saved_facts, None)]
        return Saved(self.id, self.user, self.turn, memory, facts)

    def hear(self, message: str, now: datetime) -> None:
        self.said = [*self.said[1 - KEPT :], self.entry(message, now)]
        while sum(len(entry.text) for entry in self.said) > _KEPT_CHARACTERS:
            del self.said[0]
        has_written = any(call.is_receipt and call.turn == self.turn - 1 for call in self.calls)
        self.unspent = 1 if has_written and not self.open_items else self.unspent + 1
        # A reply to an open question goes on with the aim that raised it.
        self.intent = self.intent if self.open_items and self.intent else self.said[-1]

    def figures_said(self) -> list[Figure]:
        return [figure for entry in self.said for figure in _figures_in(entry.text)]

    def moments_said(self, last: int = KEPT) -> list[Moment]:
        """Each message is read by the clock of its own turn."""
        return [moment for entry in self.said[-last:] for moment in _moments_in(entry)]

    def entry(self, text: str, now: datetime) -> Entry:
        return Entry(text, now.isoformat(timespec="seconds"), self.id)

    def call_behind(self, fact_id: str) -> Call | None:
        return self._calls.get(fact_id)

    def standing(self, fact_id: str, now: datetime) -> Standing:
        if fact_id not in self.ledger:
            return "unknown"
        if (call := self._calls.get(fact_id)) is None:
            return "superseded"
        return "expired" if call.expires is not None and now.timestamp() > call.expires else "current"

    def current(self, now: datetime) -> list[Fact]:
        """The facts that may back a claim, oldest first."""
        return [self.ledger[name] for name in self._calls if self.standing(name, now) == "current"]

    def known(self, now: datetime) -> dict[str, Fact]:
        return {fact.id: fact for fact in self.current(now)}

    def supersede(self) -> None:
        """Starts a new revision, in which only what documents say is still current."""
        self.ledger.supersede()
        self.verdicts.clear()
        for call in self.calls:
            call.facts = [
                name for name in call.facts if isinstance(self.ledger[name].source, Datasheet | CatalogueRecord)
            ]
        self._index()

    def is_assumed(self, fact: Fact) -> bool:
        return fact.source.kind == "assumption" or bool(fact.rests_on) or fact.id in self.assumed

    def with_inputs(self, facts: Iterable[Fact]) -> list[Fact]:
        found = {fact.id: fact for fact in facts}
        pending = list(found.values())
        while pending:
            new = {name: self.ledger[name] for name in pending.pop().inputs if name not in found}
            found |= new
            pending += new.values()
        return list(found.values())

    def adopt(self, fact: Fact, origin: Ledger | None) -> Fact:
        """A fact that a checker found, with an id of this ledger."""
        if origin is None and fact.id in self.ledger and self.ledger[fact.id] == fact:
            return fact
        return _Copier(origin or self.ledger, self.ledger, _CHECKER).copy(fact)

    def adopt_result(self, result: Result) -> Result:
        """The review of a proposal, with the ids of this ledger. Its facts back nothing afterwards."""
        copier = _Copier(result.ledger or self.ledger, self.ledger, _CHECKER)
        return replace(copier.worded(result), facts=copier.copies(result.facts), ledger=self.ledger)

    def take(self, call: Call, result: Result, sources: Sequence[Fact]) -> Result:
        """Records a call's result, and returns it with the ids of this ledger."""
        stamp = ToolResult(call.tool, f"turn {call.turn}, {call.time}")
        held = list(facts_in([result.state, result.cited]))
        given = [*result.facts, *result.background, *held]
        # A dry run, so that a result that cannot be recorded supersedes nothing.
        _Copier(result.ledger or self.ledger, Ledger(), stamp).copies(given)
        if result.supersedes:
            self.supersede()
        copier = _Copier(result.ledger or self.ledger, self.ledger, stamp)
        shown, background = copier.copies(result.facts), copier.copies([*result.background, *held])
        facts = self.with_inputs([*shown, *background])
        self._spread_assumptions(facts, any(map(self.is_assumed, sources)))
        call.shown, call.facts = [fact.id for fact in shown], [fact.id for fact in facts]
        self._retire(call, facts)
        self.verdicts |= result.verdicts
        self.state |= with_each_fact(result.state, lambda fact: {"fact": copier.copy(fact).id})
        data = with_each_fact(result.data, copier.copy)
        return replace(copier.worded(result), facts=shown, background=background, ledger=self.ledger, data=data)

    def _spread_assumptions(self, facts: Sequence[Fact], has_assumed_argument: bool) -> None:
        assumed = set(self.assumed)
        assumed |= {fact.id for fact in facts if has_assumed_argument and isinstance(fact.source, ToolResult)}
        # In the ledger, inputs stand before their results.
        for fact in self.ledger if assumed else ():
            if not assumed.isdisjoint(fact.inputs):
                assumed.add(fact.id)
        self.assumed = sorted(assumed)

    def _retire(self, call: Call, facts: Sequence[Fact]) -> None:
        """A call replaces the same call made earlier, and a tool's fact the earlier ones of the same name."""
        names = {_name(fact) for fact in facts}

        def stands(fact: Fact) -> bool:
            return not (isinstance(fact.source, ToolResult) and _name(fact) in names)

        earlier = [each for each in self.calls if each.text != call.text or each.is_receipt]
        for each in earlier:
            each.facts = [name for name in each.facts if stands(self.ledger[name])]
        self.calls = [*[each for each in earlier if each.facts][-KEPT:], call]
        self._index()

    def _index(self) -> None:
        self._calls = {name: call for call in self.calls for name in call.facts}


_figures_in = lru_cache(KEPT)(find_figures)


@lru_cache(KEPT)
def _moments_in(entry: Entry) -> list[Moment]:
    return find_moments(entry.text, datetime.fromisoformat(entry.time))


def _name(fact: Fact) -> tuple[object, ...]:
    return fact.subject.casefold(), fact.quantity, fact.bound, fact.conditions


def facts_in(value: Any) -> Iterator[Fact]:
    if isinstance(value, Fact):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from facts_in(each)


def with_each_fact(value: Any, change: Callable[[Fact], Any]) -> Any:
    if isinstance(value, Mapping):
        return {key: with_each_fact(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [with_each_fact(each, change) for each in value]
    return change(value) if isinstance(value, Fact) else value


def _unnumbered(fact: Fact) -> Fact:
    return replace(fact, id="", revision=0)


@dataclass
class _Copier:
    origin: Mapping[str, Fact] | Ledger
    target: Ledger
    stamp: ToolResult
    done: dict[Fact, Fact] = field(default_factory=dict)

    @cached_property
    def _documented(self) -> dict[Fact, Fact]:
        """What a document says holds in every revision, and keeps its id."""
        return {_unnumbered(fact): fact for fact in self.target if isinstance(fact.source, Datasheet | CatalogueRecord)}

    def copies(self, facts: Iterable[Fact]) -> list[Fact]:
        return [self.copy(fact) for fact in facts]

    def worded(self, result: Result) -> Result:
        cited = [each if isinstance(each, str) else self.copy(each) for each in result.cited]
        text = "".join(each if isinstance(each, str) else f"[{each.id}]" for each in cited)
        return replace(result, cited=cited, text=text or result.text)

    def copy(self, fact: Fact) -> Fact:
        if isinstance(fact.source, Datasheet | CatalogueRecord) and (known := self._documented.get(_unnumbered(fact))):
            return known
        if fact not in self.done:
            source: Any = self.stamp if fact.source == THIS_CALL else fact.source
            if fact.inputs:
                source = replace(source, inputs=tuple(self.copy(self.origin[name]).id for name in fact.inputs))
            self.done[fact] = self.target.add(replace(fact, source=source))
        return self.done[fact]
