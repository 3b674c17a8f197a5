from contextlib import closing

import pytest

from benchmarks.server import faults
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.schema import entries


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_acknowledged_move_outlives_each_fault(tmp_path, request, kind):
    postgres = request.getfixturevalue(kind) if kind == "postgres" else None
    url = postgres.emptied() if postgres else f"sqlite:///{tmp_path}/tables.sqlite"
    crowd = faults.run(tmp_path, url, postgres, kills=1 if postgres else 3, every=1)
    assert {200, 503, "unanswered"} <= set(crowd.answers)
    with closing(Database(tmp_path, url)) as database:
        assert faults.audit(database, crowd)[1] == []
        lost = min(crowd.acknowledged)
        with database.writing() as connection:
            connection.execute(entries.delete().filter_by(table_id=lost.table, seq=lost.seq))
        assert f"{lost} is lost" in faults.audit(database, crowd)[1]
