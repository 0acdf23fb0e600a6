"""What people say and pose, as plain text."""

import re

from scion.world.text.cleaning import printable

_SUBSTITUTIONS = {"r": "\n", "t": "\t", "b": " ", "%": "%"}
# A web address is matched too, so that the `%B` of its `%C3%BC` is not taken for a space.
_SUBSTITUTION = re.compile(r"%([rtb%])|https?://(?:[^\s%]|%[\da-f]{2})++", re.IGNORECASE)


def substitute(typed: str) -> str:
    """Expand a MUSH's `%r` (new line), `%t` (tab), `%b` (space) and `%%`."""
    return _SUBSTITUTION.sub(
        lambda found: _SUBSTITUTIONS[found[1].lower()] if found[1] else found[0], printable(typed)
    )


def unquoted(text: str) -> str:
    """Strip the quotes typed around speech, as in `say "Hello."`, since `say` adds its own."""
    inside = re.fullmatch(r'["\u201c]?([^"\u201c\u201d]+)["\u201d]', text.strip())
    return inside[1] if inside and not inside[1][-1].isdigit() else text.strip()  # Not 5'8".


def said(name: str, text: str) -> str:
    return f'{name} says, "{text}"'


def posed(name: str, text: str) -> str:
    text = text.strip()
    return name + text if text.startswith(("'", ",")) else f"{name} {text}"


def out_of_character(name: str, text: str) -> str:
    """Format an OOC line as speech or, if it begins with `:` or `;`, as a pose."""
    poses = {":": posed(name, text[1:]), ";": name + text[1:]}
    return f"<OOC> {poses.get(text[0], said(name, text))}"
