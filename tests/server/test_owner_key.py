import os
from contextlib import closing

import pytest

from support.blocking import on_loop
from threepigs.server.hosting import Hosting
from threepigs.server.owner_key import owner_key
from threepigs.tables.auth import new_secret
from threepigs.tables.errors import CannotOpen, Unauthorized


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions.")
def test_only_this_user_can_read_the_key(tmp_path):
    owner_key(tmp_path)
    assert (tmp_path / "owner.key").stat().st_mode & 0o077 == 0


def test_a_key_that_was_cut_short_is_never_accepted(tmp_path):
    (tmp_path / "owner.key").write_text("abc")
    with pytest.raises(CannotOpen, match="delete it"):
        owner_key(tmp_path)


def test_servers_that_start_together_agree_on_one_key(tmp_path, monkeypatch):
    keys = []

    def while_another_server_starts():
        monkeypatch.undo()
        keys.append(owner_key(tmp_path))
        return new_secret()

    monkeypatch.setattr("threepigs.server.owner_key.new_secret", while_another_server_starts)
    assert [owner_key(tmp_path)] == keys == (tmp_path / "owner.key").read_text().split()


def test_replacing_the_key_ends_the_codes_printed_before(tmp_path):
    with closing(Hosting(tmp_path)) as hosting:
        code = on_loop(hosting.service.owner_code)
    (tmp_path / "owner.key").unlink()
    with closing(Hosting(tmp_path)) as hosting, pytest.raises(Unauthorized):
        on_loop(hosting.service.owner_key, code)
