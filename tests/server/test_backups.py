"""Backing up and restoring."""

import re

import pytest

from tests.harness.databases import POSTGRESQL_URL

pytestmark = pytest.mark.storage

NEW_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    operations = [migrations.RunSQL("CREATE TABLE omens (id integer)")]
"""


def restore(game, backup):
    """Restore and start, and return where the replaced database was kept."""
    game.scion("stop")
    printed = game.scion("restore", backup)
    game.scion("start")
    return re.search(r"kept as (\S+)\.$", printed)[1]


def test_a_running_games_backup_is_restored_and_what_it_replaced_is_kept(live_game, tmp_path):
    backup = tmp_path / "saturday.backup"
    ana = live_game.player("Ana")
    ana.send("setdesc Before the backup.")
    live_game.scion("backup", backup)
    ana.send("setdesc After the backup.")
    assert "Stop it before" in live_game.try_scion("restore", backup).stderr
    live_game.kill_server()  # The last change is now only in SQLite's write-ahead log.

    replaced = restore(live_game, backup)
    assert "Before the backup." in live_game.log_in("Ana").send("look me")

    restore(live_game, replaced)
    assert "After the backup." in live_game.log_in("Ana").send("look me")


def test_a_backup_is_private_and_overwrites_nothing(stopped_game, tmp_path):
    backup = tmp_path / "saturday.backup"
    stopped_game.scion("backup", backup)
    assert backup.stat().st_mode & 0o077 == 0
    assert "exists already" in stopped_game.try_scion("backup", backup).stderr


def test_a_backup_needs_its_folder(stopped_game, tmp_path):
    result = stopped_game.try_scion("backup", tmp_path / "nowhere/saturday.backup")
    assert result.stderr.startswith("Error: [Errno 2] No such file or directory")


def test_a_bad_backup_is_refused_and_changes_nothing(stopped_game, tmp_path):
    good, bad = tmp_path / "good.backup", tmp_path / "bad.backup"
    stopped_game.scion("backup", good)
    first_half = good.read_bytes()[: good.stat().st_size // 2]

    for content in (b"", b"Not a database at all.", first_half):
        bad.write_bytes(content)
        result = stopped_game.try_scion("restore", bad)
        assert result.returncode == 1
        assert result.stderr.startswith("Error: ")

    assert "Setting up the database" not in stopped_game.scion("start")


@pytest.mark.skipif(bool(POSTGRESQL_URL), reason="It damages an SQLite file.")
def test_a_damaged_database_can_be_replaced(stopped_game, tmp_path):
    backup = tmp_path / "saturday.backup"
    stopped_game.scion("backup", backup)
    (stopped_game.folder.path / "server/evennia.db3").write_text("Struck by lightning.")
    assert "The database failed" in stopped_game.try_scion("start").stderr

    restore(stopped_game, backup)

    assert "Crossroads" in stopped_game.log_in().send("look")


def test_start_backs_up_before_it_migrates(live_game):
    migrations = live_game.folder.path / "omens/migrations"
    migrations.mkdir(parents=True)
    (migrations / "__init__.py").touch()
    (migrations / "0001_initial.py").write_text(NEW_MIGRATION)
    live_game.add_settings("INSTALLED_APPS += ['omens']")
    assert "needs migrating" in live_game.try_scion("reload").stderr
    live_game.scion("stop")

    backup = re.search(r"Backed up to (\S+)\.\n", live_game.scion("start"))[1]

    live_game.scion("stop")
    live_game.scion("restore", backup)
    assert "Setting up the database" in live_game.scion("start")
