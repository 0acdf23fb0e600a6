"""Find before starting what Evennia would find only when a player met it."""

from click import ClickException
from django.conf import settings
from django.utils.module_loading import import_string

IMPORTED_SETTINGS = ("BASE_CHARACTER_TYPECLASS", "CMDSET_CHARACTER")


def check_game() -> None:
    for name in IMPORTED_SETTINGS:
        path = getattr(settings, name)
        try:
            import_string(path)
        except ImportError as error:
            raise ClickException(f"{name} names {path}, which does not load: {error}") from error
