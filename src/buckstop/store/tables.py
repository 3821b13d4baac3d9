"""The tables as the newest migration leaves them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

# What is known of the database itself, such as which starter catalogue it holds.
marks = Table(
    "marks",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)

# All but `id` follows from the part's layers. `kind` to `lead_time` are the figures that most searches screen on,
# and `summary` holds the rest, so that no search parses a record.
parts = Table(
    "parts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("position", Integer, nullable=False, index=True),
    Column("category", String, nullable=False),
    Column("maker", String, nullable=False),
    Column("mpn", String, nullable=False),
    Column("verified", Boolean, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("active", Boolean, nullable=False),
    Column("kind", String),
    Column("value", Double),
    Column("value_step", Integer),
    Column("voltage", Double),
    Column("current", Double),
    Column("resistance", Double),
    Column("height", Double),
    Column("area", Double),
    Column("price", Double),
    Column("currency", String),
    Column("lead_time", Double),
    Column("summary", JSON, nullable=False),
    Index("ix_parts_screen", "category", "verified", "value"),
    Index("ix_parts_currency", "currency", "category"),
)

# What the starter catalogue, the team and imported tables each say of a part. None overwrites another.
part_layers = Table(
    "part_layers",
    metadata,
    Column("part_id", Integer, ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True),
    Column("layer", String, primary_key=True),
    Column("record", Text, nullable=False),
)

# Each name under which a part is found, in capitals. `backwards` finds a name mistyped near its start.
part_names = Table(
    "part_names",
    metadata,
    Column("name", String, primary_key=True),
    Column("part_id", Integer, ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("backwards", String, nullable=False, index=True),
)

part_history = Table(
    "part_history",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("part_id", Integer, ForeignKey("parts.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("who", String, nullable=False),
    Column("action", String, nullable=False),
    Column("note", Text, nullable=False),
    Column("changes", JSON, nullable=False),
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

# `memory` is rewritten by each turn; `turn` tells a writer whether another got there first.
conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("memory", JSON, nullable=False),
)

# The facts that one turn added to a conversation's ledger.
conversation_facts = Table(
    "conversation_facts",
    metadata,
    Column("conversation", String, primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("records", JSON, nullable=False),
)

# Calls that change something or need approval. Each is written down before it runs.
actions = Table(
    "actions",
    metadata,
    Column("id", String, primary_key=True),
    Column("conversation", String, nullable=False, index=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("tool", String, nullable=False),
    Column("tool_version", String, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("assumed", JSON, nullable=False),
    Column("state", String, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("conversation", String, nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("actor", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("versions", JSON, nullable=False),
    Column("detail", JSON, nullable=False),
)

tasks = Table(
    "tasks",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("owner", String, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("state", String, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("progress", Text, nullable=False),
    Column("result", JSON),
)

# A task's uploads, kept until it is done.
task_files = Table(
    "task_files",
    metadata,
    Column("task", String, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# A row may outlast its worker; only the worker's claim shows that it is alive.
workers = Table(
    "workers",
    metadata,
    Column("id", String, primary_key=True),
    Column("host", String, nullable=False),
)

# `record` is all that is known of a work order; the other columns are for listing.
orders = Table(
    "orders",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("file", String, nullable=False, index=True),
    Column("goal", Text, nullable=False),
    Column("verdict", String, nullable=False),
    Column("waiting", Integer, nullable=False),
    Column("record", Text, nullable=False),
)

# A row is added before a call that may write, so each attempt can begin only once.
order_writes = Table(
    "order_writes",
    metadata,
    Column("order_id", String, primary_key=True),
    Column("place", String, primary_key=True),
    Column("attempt", Integer, primary_key=True),
)

# The text of outside evidence, as it was read.
order_sources = Table(
    "order_sources",
    metadata,
    Column("sha256", String, primary_key=True),
    Column("text", Text, nullable=False),
)

# A row outlives its user, so that nobody inherits a name and the work that goes with it.
users = Table(
    "users",
    metadata,
    Column("name", String, primary_key=True),
    Column("role", String, nullable=False),
    Column("password", String, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("active", Boolean, nullable=False),
)

# API tokens and browser sessions. Only the digest of each secret is kept.
credentials = Table(
    "credentials",
    metadata,
    Column("id", String, primary_key=True),
    Column("digest", String, nullable=False, unique=True),
    Column("kind", String, nullable=False),
    Column("owner", String, nullable=False, index=True),
    Column("label", String, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("expires", DateTime(timezone=True)),
)

login_attempts = Table(
    "login_attempts",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("address", String, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False, index=True),
)

# A design, a check, an audit, a conversation or an order. The last two have the same id in their own tables.
work = Table(
    "work",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("owner", String, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("language", String, nullable=False),
    Column("status", String, nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("updated", DateTime(timezone=True), nullable=False, index=True),
    Column("steps", Integer, nullable=False),
    Column("design_hash", String, nullable=False),
    Column("design_status", String, nullable=False),
    Column("sign_off", String, nullable=False),
)

# `design` is the design file as it stood after the step, and `design_run` its review.
work_steps = Table(
    "work_steps",
    metadata,
    Column("work", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("actor", String, nullable=False),
    Column("job", String, nullable=False),
    Column("request", Text, nullable=False),
    Column("prefer", String, nullable=False),
    Column("basis", String, nullable=False),
    Column("run", String, nullable=False),
    Column("design_run", String, nullable=False),
    Column("design", Text, nullable=False),
)

work_files = Table(
    "work_files",
    metadata,
    Column("work", String, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# `reader` is a user's name, @reviewers or @everyone.
shares = Table(
    "shares",
    metadata,
    Column("work", String, primary_key=True),
    Column("reader", String, primary_key=True, index=True),
)

sign_offs = Table(
    "sign_offs",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("work", String, nullable=False, index=True),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("reviewer", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("design_hash", String, nullable=False),
    Column("note", Text, nullable=False),
    Column("void", Boolean, nullable=False),
)
