"""What people say and pose, as plain text that cannot pass for a result."""

import re

from scion.world.text.layout import printable

_SUBSTITUTIONS = {"r": "\n", "t": "\t", "b": " ", "%": "%"}
_SUBSTITUTION = re.compile(r"%([rtb%])", re.IGNORECASE)

_OPENING = "[\uff3b\u27e6\u2045\u301a"
_CLOSING = "]\uff3d\u27e7\u2046\u301b"
_ROUNDED = str.maketrans(dict.fromkeys(_OPENING, "(") | dict.fromkeys(_CLOSING, ")"))
# A bar counts as a hash: it may begin a colour code, which a screen reader's session drops.
_HASHES = frozenset("#\uff03\ufe5f\u266f|")
_BRACKETED = re.compile(
    "[{0}](?P<lead>[^A-Za-z0-9]*)(?:[^{0}{1}]*[{1}])?".format(
        re.escape(_OPENING), re.escape(_CLOSING)
    )
)


def substitute(typed: str) -> str:
    """A MUSH's `%r` (new line), `%t` (tab), `%b` (space) and `%%`."""
    return _SUBSTITUTION.sub(lambda code: _SUBSTITUTIONS[code[1].lower()], typed)


def harmless(text: str) -> str:
    """`[#41]` becomes `(#41)`, even in mid-line, since padding could wrap it to a line's start."""
    return _BRACKETED.sub(
        lambda found: found[0].translate(_ROUNDED) if _HASHES & set(found["lead"]) else found[0],
        printable(text),
    )


def said(name: str, text: str) -> str:
    return f'{name} says, "{text}"'


def posed(name: str, text: str) -> str:
    text = text.strip()
    return name + text if text.startswith(("'", ",")) else f"{name} {text}"


def out_of_character(name: str, text: str) -> str:
    """`:` and `;` pose here too."""
    poses = {":": posed(name, text[1:]), ";": name + text[1:]}
    return f"<OOC> {poses.get(text[0], said(name, text))}"
