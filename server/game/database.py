"""Getting a new connection when the database has dropped the old one."""

from django.db import connection


def check_before_next_query() -> None:
    """Django does this for each web request, but nothing does for the game's own thread."""
    connection.health_check_done = False
