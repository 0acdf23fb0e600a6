import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from scion.server.game.replacing import replace


class Theirs:
    pattern = re.compile("(a)(b)")

    def search(self, words, fields):
        return "theirs"


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("find", lambda _, words, fields: 0),
        ("search", lambda _, words: 0),
        ("pattern", re.compile("(a)")),
    ],
)
def test_a_patch_that_no_longer_fits_stops_the_game_by_name(name, ours):
    with pytest.raises(ImproperlyConfigured, match=f"Theirs.{name} has changed"):
        replace(Theirs, name, ours)
    assert Theirs().search("a", "b") == "theirs"
