"""Changing Evennia's code, so that a release which has changed it too is noticed at once."""

from inspect import signature
from typing import Any

from django.core.exceptions import ImproperlyConfigured


def replace(owner: Any, name: str, new: Any) -> None:
    """What is replaced must be there, and be the same kind of thing."""
    if not hasattr(owner, name) or _shape(getattr(owner, name)) != _shape(new):
        raise ImproperlyConfigured(
            f"Scion does not fit this release of Evennia: {owner.__name__}.{name} has changed."
        )
    setattr(owner, name, new)


def _shape(thing: Any) -> Any:
    """A function's parameters, after the first, which may be `self`; or a pattern's groups."""
    return list(signature(thing).parameters)[1:] if callable(thing) else thing.groups
