"""The parts of a catalogue that cite a datasheet, as the recheck takes them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import select

from buckstop.evidence.facts import Datasheet
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.records import Part
from buckstop.parts.storage import batches, load
from buckstop.store.tables import part_layers


def citing_parts(catalogue: Catalogue) -> Iterator[Part]:
    """Each layer apart, since its order codes are those of its own document. An imported table has no page."""
    query = select(part_layers.c.part_id).where(part_layers.c.layer != "listed").distinct()
    with catalogue.database.reading() as connection:
        for batch in batches(sorted(connection.execute(query).scalars())):
            for stored in load(connection, batch).values():
                if starter := stored.layers.get("starter"):
                    yield starter
                if team := stored.layers.get("team"):
                    cited = [each for each in team.entries if isinstance(each.fact.source, Datasheet)]
                    yield replace(team, entries=cited, order_codes=())
