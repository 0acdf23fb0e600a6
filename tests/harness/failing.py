"""A database that fails on cue, for tests in this process."""

from itertools import count

from django.apps import apps
from django.db import OperationalError


def disk_full_at(failing):
    """A wrapper for `connection.execute_wrapper`, under which that many writes succeed."""
    writes = count()

    def wrapper(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(writes) == failing:
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    return wrapper


def all_rows():
    models = apps.get_app_config("scion").get_models()
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def all_eights(count, sides):
    return [8] * count
