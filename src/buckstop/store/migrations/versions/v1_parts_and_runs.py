"""Parts, runs with their facts, and failure cases."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "marks",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
    op.create_table(
        "parts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False, index=True),
        sa.Column("category", sa.String, nullable=False),
        sa.Column("maker", sa.String, nullable=False),
        sa.Column("mpn", sa.String, nullable=False),
        sa.Column("verified", sa.Boolean, nullable=False),
        sa.Column("retired", sa.Boolean, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.Column("kind", sa.String),
        sa.Column("value", sa.Double),
        sa.Column("value_step", sa.Integer),
        sa.Column("voltage", sa.Double),
        sa.Column("current", sa.Double),
        sa.Column("resistance", sa.Double),
        sa.Column("height", sa.Double),
        sa.Column("area", sa.Double),
        sa.Column("price", sa.Double),
        sa.Column("currency", sa.String),
        sa.Column("lead_time", sa.Double),
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Index("ix_parts_screen", "category", "verified", "value"),
        sa.Index("ix_parts_currency", "currency", "category"),
    )
    op.create_table(
        "part_layers",
        sa.Column("part_id", sa.Integer, sa.ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("layer", sa.String, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "part_names",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("part_id", sa.Integer, sa.ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True, index=True),
        sa.Column("backwards", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "part_history",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("part_id", sa.Integer, sa.ForeignKey("parts.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("who", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("changes", sa.JSON, nullable=False),
    )
    op.create_table(
        "runs",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("run_id", sa.String, nullable=False, index=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("command", sa.String, nullable=False),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("answer", sa.JSON, nullable=False),
    )
    op.create_table(
        "facts",
        sa.Column("run_id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("record", sa.JSON, nullable=False),
    )
    op.create_table(
        "failure_cases",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("run_id", sa.String, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("rule", sa.String, nullable=False),
        sa.Column("situation", sa.JSON, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
    )
