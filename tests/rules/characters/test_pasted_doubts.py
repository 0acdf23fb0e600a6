"""What a paste must not take for the character's own, and what it must not drop unlisted."""

import pytest

from scion.rules import builtin_catalog
from scion.rules.notation.sheet_paste.pasted import read_pasted

CATALOG = builtin_catalog()


def read(*lines):
    return read_pasted("%r".join(lines), CATALOG)


def left_out(reading):
    return [one.text for one in reading.left_out]


@pytest.mark.parametrize(
    ("text", "parent"),
    [
        ("Ulla, child of the streets", ""),
        ("Ulla, daughter of Margaret%rThor (Aesir)", "Thor"),
        ("Ulla%rMarried to Erik, son of Loki", ""),
        ("Ulla%rSpouse: Erik, son of Loki", ""),
        ("Ulla%rEnemies%rLoki", ""),
        ("Ulla%rRival%rSon of Loki", ""),
        ("Patron of the arts", ""),
        ("Name: Ulla, daughter of Freyr", "Freyr"),
        ("Ulla, Scion of Perkunas", "Perkunas"),
    ],
)
def test_no_god_is_invented(text, parent):
    assert read("%r".join([text, "Attributes", "Wits 3"])).sheet.parent == parent
