"""The tables as the newest migration leaves them."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

# What is known of the database itself, such as which starter catalogue it holds.
marks = Table(
    "marks",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

# `summary` holds the figures that a search screens on, so that a search need not parse every `record`.
parts = Table(
    "parts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("origin", String, nullable=False),
    Column("category", String, nullable=False, index=True),
    Column("maker", String, nullable=False),
    Column("mpn", String, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("record", Text, nullable=False),
)

# Each name under which a part is found, in capitals: its number, order codes and family.
part_names = Table(
    "part_names",
    metadata,
    Column("name", String, primary_key=True),
    Column("part_id", Integer, ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# `run_id` is a digest of the answer, so runs with the same answer share one set of facts.
runs = Table(
    "runs",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("run_id", String, nullable=False, index=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("command", String, nullable=False),
    Column("request", Text, nullable=False),
    Column("language", String, nullable=False),
    Column("status", String, nullable=False),
    Column("answer", JSON, nullable=False),
)

facts = Table(
    "facts",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("record", JSON, nullable=False),
)

failure_cases = Table(
    "failure_cases",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("run_id", String, nullable=False),
    Column("origin", String, nullable=False),
    Column("rule", String, nullable=False),
    Column("situation", JSON, nullable=False),
    Column("figures", JSON, nullable=False),
)
