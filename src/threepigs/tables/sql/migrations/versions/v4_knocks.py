"""Requests for seats."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "knocks",
        sa.Column("table_id", sa.String, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("holder", sa.String, primary_key=True),
        sa.Column("sitter", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
