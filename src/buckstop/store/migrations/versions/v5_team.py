"""Users and their credentials, their work, its sharing and its sign-off."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("password", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
    )
    op.create_table(
        "credentials",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("digest", sa.String, nullable=False, unique=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires", sa.DateTime(timezone=True)),
    )
    op.create_table(
        "login_attempts",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False, index=True),
    )
    op.create_table(
        "work",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("updated", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("design_hash", sa.String, nullable=False),
        sa.Column("design_status", sa.String, nullable=False),
        sa.Column("sign_off", sa.String, nullable=False),
    )
    op.create_table(
        "work_steps",
        sa.Column("work", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("actor", sa.String, nullable=False),
        sa.Column("job", sa.String, nullable=False),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("prefer", sa.String, nullable=False),
        sa.Column("basis", sa.String, nullable=False),
        sa.Column("run", sa.String, nullable=False),
        sa.Column("design_run", sa.String, nullable=False),
        sa.Column("design", sa.Text, nullable=False),
    )
    op.create_table(
        "work_files",
        sa.Column("work", sa.String, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "shares",
        sa.Column("work", sa.String, primary_key=True),
        sa.Column("reader", sa.String, primary_key=True, index=True),
    )
    op.create_table(
        "sign_offs",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("work", sa.String, nullable=False, index=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("reviewer", sa.String, nullable=False),
        sa.Column("outcome", sa.String, nullable=False),
        sa.Column("design_hash", sa.String, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("void", sa.Boolean, nullable=False),
    )
