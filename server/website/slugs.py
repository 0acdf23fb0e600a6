"""Names as parts of an address."""

from django.utils.text import slugify


def slug_for(name: str) -> str:
    """As Evennia's, which has nothing for a name such as `;`."""
    return slugify(name) or name.encode().hex()
