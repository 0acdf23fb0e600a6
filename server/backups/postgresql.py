"""A PostgreSQL backup is a pg_dump archive."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from click import ClickException
from django.db import connection


def dump(target: Path) -> None:
    _run_on_database("pg_dump", "--format=custom", f"--file={target}")


def restore(backup: Path, keeping: Path) -> None:
    # `pg_restore --clean` would leave the tables that are newer than the backup.
    drops = [
        f"--command=DROP TABLE {connection.ops.quote_name(table)} CASCADE"
        for table in connection.introspection.table_names()
    ]
    with TemporaryDirectory() as scratch:
        script = f"--file={scratch}/restore.sql"
        _run(["pg_restore", "--no-owner", "--no-privileges", script, str(backup)], {})
        dump(keeping)
        _run_on_database(
            "psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", *drops, script
        )


def _run_on_database(program: str, *options: str) -> None:
    # PostgreSQL's programs all take the connection arguments that Django works out for psql.
    (_psql, *arguments), environment = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, options
    )
    _run([program, *arguments], environment or {})


def _run(command: list[str], environment: dict[str, str]) -> None:
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    if result.returncode:
        raise ClickException(result.stderr.strip())
