"""Reviewing a sheet. Its page keeps a copy, so that staff approve only what they were shown."""

from msgspec import DecodeError, json

from scion.rules import Character, Refusal
from scion.rules.chargen.creation import audit
from scion.world.catalog import full_catalog
from scion.world.text.characters.creation import audit_lines
from scion.world.text.document import Document
from scion.world.text.staff.reviews import Facts, differences, facts_of


def as_shown(character: Character) -> str:
    return json.encode(facts_of(character)).decode()


def must_be_as_shown(shown: str, character: Character) -> None:
    try:
        facts = json.decode(shown, type=Facts)
    except DecodeError:
        facts = {}
    if changes := differences(facts, facts_of(character)):
        raise Refusal(
            f"The sheet has changed since you opened this page: {'; '.join(changes)}. "
            "To approve that, send this again."
        )


def creation_audit(character: Character) -> Document:
    return audit_lines(character, audit(character, full_catalog()))
