"""Tables, their logs, one-time codes and invitations."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("chairs", sa.JSON, nullable=False),
        sa.Column("host", sa.String, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("bot_due", sa.Boolean, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    due = sa.column("bot_due", sa.Boolean) == sa.true()
    op.create_index(
        "tables_with_bots_due", "tables", ["updated"], sqlite_where=due, postgresql_where=due
    )
    op.create_index("tables_by_age", "tables", ["is_over", "updated"])
    op.create_table(
        "entries",
        sa.Column(
            "table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("move", sa.String),
        sa.Column("chair", sa.JSON),
        sa.Column("rematch", sa.String),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "codes",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("table_id", sa.String),
        sa.Column("seat", sa.Integer),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column(
            "table_id",
            sa.String,
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_index("invitations_by_age", "invitations", ["expires"])
