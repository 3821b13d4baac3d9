"""Documents by hash, their passages, and the two indexes over those."""

import sqlalchemy as sa
from alembic import op

from buckstop.store import full_text
from buckstop.store.vector_column import VECTOR

revision = "2"
down_revision = "1"


def upgrade() -> None:
    document = ("documents.sha256",)
    op.create_table(
        "documents",
        sa.Column("sha256", sa.String, primary_key=True),
        *(
            sa.Column(name, sa.String, nullable=False)
            for name in ("name", "format", "kind", "title", "maker", "revision")
        ),
        sa.Column("part_numbers", sa.JSON, nullable=False),
        sa.Column("pages", sa.Integer, nullable=False),
        sa.Column("unreadable", sa.JSON, nullable=False),
        sa.Column("added", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "document_files",
        sa.Column("sha256", sa.String, sa.ForeignKey(*document, ondelete="CASCADE"), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "document_names",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("sha256", sa.String, sa.ForeignKey(*document, ondelete="CASCADE"), primary_key=True, index=True),
        sa.Column("own", sa.Boolean, nullable=False),
    )
    op.create_table(
        "passages",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("sha256", sa.String, sa.ForeignKey(*document, ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("page", sa.Integer, nullable=False),
        sa.Column("section", sa.Text, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("table_number", sa.Integer, nullable=False),
    )
    op.create_table(
        "passage_vectors",
        sa.Column("id", sa.Integer, sa.ForeignKey("passages.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("vector", VECTOR, nullable=False),
    )
    full_text.create(op.get_bind())
