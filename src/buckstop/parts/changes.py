"""What a team does to its catalogue: add, correct, verify and retire parts. Each change is kept with who and when."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import Connection

from buckstop.errors import BuckstopError
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.history import Action, Change, Event, changes_between, events_of, login_name, record_events
from buckstop.parts.layers import overlaid, with_subject
from buckstop.parts.naming import plain_name, same_maker
from buckstop.parts.records import Entry, Part
from buckstop.parts.resistors import resistor_named
from buckstop.parts.storage import Stored, load_named, save

Choice = Callable[[Entry], bool]


@dataclass
class _Edit:
    stored: Stored
    action: Action
    changes: Sequence[Change] = ()

    @property
    def team(self) -> Part:
        own = self.stored.part
        return self.stored.layers.get("team") or Part(own.maker, own.mpn, own.category, [])

    def set_team(self, part: Part) -> None:
        self.stored.layers["team"] = part


class Editor:
    """Each method is one transaction, and returns the part as it then stands. `who` defaults to the login name."""

    def __init__(self, catalogue: Catalogue, who: str = "") -> None:
        self._catalogue = catalogue
        self._who = who or login_name()

    def add(self, part: Part, note: str = "") -> Part:
        """Add a part, or values to the part of the same maker and number. A value's source holds its standing.

        A verified value takes the place of one with the same quantity, bound and `when`; a proposed one only of
        another proposal.
        """
        with self._editing(part, "changed", note, may_be_new=True) as edit:
            if not edit.stored.layers:
                edit.action = "added"
                edit.set_team(replace(part, entries=[], set_aside=()))
            own, team = edit.stored.part, edit.team
            if own.category != part.category:
                raise BuckstopError(f"{own.mpn} is in the catalogue as: {own.category.replace('_', ' ')}")
            entries = with_subject(part, own.mpn).entries
            known = {code.mpn for code in part.order_codes}
            codes = (*part.order_codes, *(code for code in team.order_codes if code.mpn not in known))
            team = replace(team, maker=team.maker or part.maker, family=part.family or team.family, order_codes=codes)
            edit.set_team(self._with_entries(team, entries))
            now = edit.stored.part
            edit.changes = changes_between(own.entries, now.entries)
        return edit.stored.part

    def verify(self, part: Part, chosen: Choice = lambda entry: True, note: str = "") -> Part:
        """Vouch for the chosen ones among the part's proposed and listed values."""
        with self._editing(part, "verified", note) as edit:
            entries = [each for each in edit.stored.part.entries if each.needs_verifying and chosen(each)]
            if not entries:
                raise BuckstopError(f"{part.mpn} has no such value that waits to be verified")
            edit.set_team(self._with_entries(edit.team, [each.with_standing("verified") for each in entries]))
            edit.changes = changes_between((), entries)
        return edit.stored.part

    def withdraw(self, part: Part, chosen: Choice, note: str = "") -> Part:
        """Take back values that the team added or imported. A starter value that they displaced stands again."""
        with self._editing(part, "withdrawn", note) as edit:
            before, layers = edit.stored.part, edit.stored.layers
            own = {name: layer for name, layer in layers.items() if name != "starter"}
            if not any(chosen(each) for layer in own.values() for each in layer.entries):
                raise BuckstopError(f"{part.mpn} has no such value that was added or imported")
            for name, layer in own.items():
                layers[name] = replace(layer, entries=[each for each in layer.entries if not chosen(each)])
            edit.changes = changes_between(before.entries, edit.stored.part.entries)
        return edit.stored.part

    def retire(self, part: Part, reason: str = "") -> Part:
        """No design or search offers it again. It is still found by name, so old boards can be checked."""
        with self._editing(part, "retired", reason) as edit:
            edit.set_team(replace(edit.team, retired=reason or "retired"))
        return edit.stored.part

    def restore(self, part: Part, note: str = "") -> Part:
        with self._editing(part, "restored", note) as edit:
            if not edit.team.retired:
                raise BuckstopError(f"{part.mpn} is not retired")
            edit.set_team(replace(edit.team, retired=""))
        return edit.stored.part

    def history(self, part: Part) -> list[Event]:
        """Oldest first; empty for a starter part that nobody has touched."""
        with self._catalogue.database.reading() as connection:
            stored = _find(connection, part)
            return events_of(connection, stored.id) if stored else []

    def _with_entries(self, team: Part, entries: Sequence[Entry]) -> Part:
        verified = [each for each in entries if not each.fact.is_unverified]
        proposed = [each for each in entries if each.fact.is_unverified]
        older = overlaid(verified, team.entries)[0]
        kept = [each for each in older if not each.fact.is_unverified]
        kept += overlaid(proposed, (each for each in older if each.fact.is_unverified))[0]
        if not verified:
            return replace(team, entries=kept)
        return replace(team, entries=kept, verified_on=datetime.now(UTC).date().isoformat(), verified_by=self._who)

    @contextmanager
    def _editing(self, part: Part, action: Action, note: str, may_be_new: bool = False) -> Iterator[_Edit]:
        coded = scheme_resistor(self._catalogue.resistor_series, part.mpn, part.maker)
        with self._catalogue.database.writing() as connection:
            stored = _find(connection, part) or coded
            if not (stored or may_be_new):
                raise BuckstopError(f"{part.mpn} is not in the catalogue")
            edit = _Edit(stored or Stored(), action)
            yield edit
            save(connection, [edit.stored])
            event = Event(datetime.now(UTC), self._who, edit.action, note, edit.changes)
            record_events(connection, [(edit.stored.id, event)])
        self._catalogue.forget()


def scheme_resistor(series: Sequence[Part], mpn: str, maker: str) -> Stored | None:
    """A resistor that a maker's numbering scheme gives is stored only once there is more to say of it."""
    resistor = resistor_named(series, mpn)
    return Stored({"starter": resistor}) if resistor and same_maker(resistor.maker, maker) else None


def _find(connection: Connection, part: Part) -> Stored | None:
    name = plain_name(part.mpn)
    same = [each for each in load_named(connection, [name]).get(name, ()) if each.is_same_as(part)]
    same = [each for each in same if each.part.maker == part.maker] or same
    if len(same) > 1:
        raise BuckstopError(f"{part.mpn} is made by {' and '.join(each.part.maker for each in same)}; name the maker")
    return same[0] if same else None
