"""A table and its rematches are one place, whose invitation outlasts any one of them."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    connection = op.get_bind()
    kept = connection.execute(sa.text("SELECT code, table_id, expires FROM invitations")).all()
    op.drop_table("invitations")
    invitations = op.create_table(
        "invitations",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, nullable=False, unique=True),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.bulk_insert(invitations, [row._asdict() for row in kept])
    op.create_table(
        "rematches",
        sa.Column("table_id", sa.String, primary_key=True),
        sa.Column("place", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.create_index("rematches_by_place", "rematches", ["place"])
    connection.execute(REMATCHES_FROM_LOGS)


REMATCHES_FROM_LOGS = sa.text("""
    INSERT INTO rematches (table_id, place, number)
    WITH RECURSIVE
        links AS (SELECT table_id, rematch FROM entries WHERE rematch IS NOT NULL),
        chain (table_id, place, number) AS (
            SELECT rematch, table_id, 1 FROM links
            WHERE table_id NOT IN (SELECT rematch FROM links)
            UNION ALL
            SELECT links.rematch, chain.place, chain.number + 1
            FROM chain JOIN links ON links.table_id = chain.table_id)
    SELECT * FROM chain WHERE table_id NOT IN (SELECT table_id FROM rematches)""")
