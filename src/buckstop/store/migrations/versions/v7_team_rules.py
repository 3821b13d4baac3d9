"""Conclusions on failure cases, and the rules that they are promoted to."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "conclusions",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("failure", sa.Integer, nullable=False, index=True),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "rule_changes",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("failure", sa.Integer),
        sa.Column("definition", sa.JSON(none_as_null=True)),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("note", sa.Text, nullable=False),
    )
