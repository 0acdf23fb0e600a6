"""Back up and restore whichever database the settings name."""

from pathlib import Path
from tempfile import TemporaryDirectory

from click import ClickException
from django.db import connection

from scion.server.backups import postgresql, sqlite
from scion.server.launcher.failures import explain_failures

ENGINES = {"sqlite": sqlite, "postgresql": postgresql}


@explain_failures()
def back_up(target: Path) -> None:
    if not connection.introspection.table_names():
        raise ClickException("The game has never started, so there is nothing to back up.")
    # Half a backup must never stand under a good one's name.
    with TemporaryDirectory(dir=target.parent) as scratch:
        copy = Path(scratch, target.name)
        ENGINES[connection.vendor].dump(copy)
        copy.chmod(0o600)
        copy.rename(target)


@explain_failures()
def restore_from(backup: Path, *, keeping: Path) -> None:
    ENGINES[connection.vendor].restore(backup, keeping)
