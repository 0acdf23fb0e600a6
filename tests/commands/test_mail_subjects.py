"""Where a new mail's subject ends, and what a web address keeps."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.commands.mush.mail import subject_and_text
from scion.world.text.storytelling.speech import substitute


@pytest.mark.parametrize(
    ("typed", "subject", "text"),
    [
        ("Friday/Tea and/or cake", "Friday", "Tea and/or cake"),
        (r"Heal\/Infect/May I? \/", "Heal/Infect", r"May I? \/"),
        (r"Tea and\/or cake", "", "Tea and/or cake"),
        ("/Tea and/or cake", "", "Tea and/or cake"),
        ("Link/https://example.org/a/b", "Link", "https://example.org/a/b"),
        ("Of https://example.org/a /Read it", "Of https://example.org/a ", "Read it"),
        ("See HTTP://example.org/a?b=c/d now", "", "See HTTP://example.org/a?b=c/d now"),
        ("See www.example.de/a or example.org/b", "", "See www.example.de/a or example.org/b"),
        ("Dear Ben,\nyes and/or no", "", "Dear Ben,\nyes and/or no"),
        ("word " * 41 + "and/or", "", "word " * 41 + "and/or"),
    ],
)
def test_the_subject_ends_at_the_first_bare_slash(typed, subject, text):
    assert subject_and_text(typed) == (subject, text)


@settings(derandomize=True)
@given(st.lists(st.sampled_from([*"/ a\n.", "http://", "www.", "x" * 90])).map("".join))
def test_nothing_is_lost_but_that_slash(typed):
    subject, text = subject_and_text(typed)
    assert typed in (f"{subject}/{text}", subject + text)


def test_a_web_address_keeps_its_escapes():
    address = "https://example.org/M%C3%BCller%b0"
    assert substitute(f"See%b{address}%rBye%bfor now") == f"See {address}\nBye for now"
