"""The database as it is now. Any change here needs a migration in `migrations/versions`."""

import sqlalchemy as sa

metadata = sa.MetaData()

_DUE = sa.column("bot_due", sa.Boolean) == sa.true()

tables = sa.Table(
    "tables",
    metadata,
    # How the table began, which never changes.
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("settings", sa.JSON, nullable=False),
    # Here and in `entries`, a chair is a `Seat`.
    sa.Column("chairs", sa.JSON, nullable=False),
    sa.Column("host", sa.String, nullable=False),
    # What its log comes to, written with each entry so that lists and sweeps replay nothing.
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("bot_due", sa.Boolean, nullable=False),
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("summary", sa.JSON, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Index("tables_with_bots_due", "updated", sqlite_where=_DUE, postgresql_where=_DUE),
    sa.Index("tables_by_age", "is_over", "updated"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column(
        "table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("move", sa.String),
    sa.Column("chair", sa.JSON(none_as_null=True)),
    sa.Column("rematch", sa.String),
    sqlite_with_rowid=False,
)

codes = sa.Table(
    "codes",
    metadata,
    sa.Column("digest", sa.String, primary_key=True),
    # A code with no table and no seat is the owner's.
    sa.Column("table_id", sa.String),
    sa.Column("seat", sa.Integer),
    sa.Column("expires", sa.Double, nullable=False),
)

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("code", sa.String, primary_key=True),
    sa.Column("table_id", sa.String, nullable=False, unique=True),
    sa.Column("expires", sa.Double, nullable=False),
)

knocks = sa.Table(
    "knocks",
    metadata,
    sa.Column("table_id", sa.String, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("holder", sa.String, primary_key=True),
    sa.Column("sitter", sa.String, nullable=False),
    sa.Column("state", sa.String, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)

# A row outlasts its table, so that the table's link leads on to the others at its place.
rematches = sa.Table(
    "rematches",
    metadata,
    sa.Column("table_id", sa.String, primary_key=True),
    # The id of the place's first table, which has no row.
    sa.Column("place", sa.String, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Index("rematches_by_place", "place"),
)

pigs = sa.Table(
    "pigs",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("device", sa.String, nullable=False),
    sa.Column("made", sa.Double, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("pig", sa.JSON, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Index("pigs_by_device", "device"),
)
