"""Work orders, the writes that they have begun, and their outside evidence."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "orders",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("file", sa.String, nullable=False, index=True),
        sa.Column("goal", sa.Text, nullable=False),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("waiting", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "order_writes",
        sa.Column("order_id", sa.String, primary_key=True),
        sa.Column("place", sa.String, primary_key=True),
        sa.Column("attempt", sa.Integer, primary_key=True),
    )
    op.create_table(
        "order_sources",
        sa.Column("sha256", sa.String, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
