"""One of `AUTH_USERNAME_VALIDATORS`."""

from django.conf import settings
from django.core.exceptions import ValidationError
from evennia.utils.utils import class_from_module


class NoCharactersName:
    """Evennia would make the account, and then fail to make its character."""

    def __call__(self, name: str) -> None:
        characters = class_from_module(settings.BASE_CHARACTER_TYPECLASS).objects
        if characters.filter_family(db_key__iexact=name).exists():
            raise ValidationError("Sorry, that username is already taken.")
