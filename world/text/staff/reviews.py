"""How a sheet that waits for approval differs from what staff saw."""

from scion.rules import Character
from scion.rules.mechanics.characters.requests import under_review
from scion.rules.notation.sheet_documents import to_document
from scion.rules.values.text import Text
from scion.world.text.document import Document, indented
from scion.world.text.powers.uses import power_line

Facts = dict[str, str]
"""A sheet's values, by the label that a review shows for each."""

_LONGEST_SHOWN = 300
_KINDS = {
    "gear": "gear ",
    "lost": "lost relic ",
    "adps": "ADPS ",
    "notes": "the note ",
    "powers": "the power ",
    "birthrights": "the Birthright ",
    "printed": "printed ",
}
"""Prefixes for names, so that a name which a player chooses cannot collide with a trait's."""


def facts_of(character: Character) -> Facts:
    reviewed = under_review(character)
    facts = {"kind": str(reviewed.kind)}
    for field, value in to_document(reviewed.but(kept={})).items():
        if isinstance(value, dict):
            facts |= {f"{_KINDS.get(field, '')}{name}": _text(one) for name, one in value.items()}
        elif value:
            facts[field.capitalize()] = _text(value)
    if reviewed.rating:
        facts["dots"] = f"{reviewed.rating.kind} {reviewed.rating.dots}"
    for name, ally in reviewed.kept.items():
        facts |= {f"ally {name}'s {what}": text for what, text in facts_of(ally).items()}
    return facts


def differences(before: Facts, after: Facts) -> list[str]:
    changed = (what for what in before | after if before.get(what) != after.get(what))
    return [_change(what, before.get(what), after.get(what)) for what in changed]


def _change(what: str, was: str | None, now: str | None) -> str:
    if now is None:
        return f"{what} is gone"
    if max(len(now), len(was or "")) > _LONGEST_SHOWN and what.startswith(_KINDS["notes"]):
        return f"{what} is rewritten"
    if was is None:
        return f"{what} is new{f', as {now}' if now else ''}"
    return f"{what} is {now or 'as in the table'}, and was {was or 'as in the table'}"


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {one}" for name, one in value.items()]
    return (
        ", ".join(map(str, value))
        if isinstance(value, list | tuple)
        else " ".join(str(value).split())
    )


def own_writing(character: Character) -> Document:
    """List the powers whose effects a player wrote, which staff should read closely."""
    allies = {f"{name}'s ": one for name, one in character.kept.items() if one.ally}
    written = [
        indented(Text("{}{}", whose, power_line(name, power, kind=True)))
        for whose, one in ({"": character} | allies).items()
        for name, power in one.sheet.powers.items()
        if not power.follows_table
    ]
    return ["Powers that are not from the game's table:", *written] if written else []
