"""The sheet on the play page, whose traits and powers are buttons."""

from collections.abc import Iterator

from scion.rules import Character, Table
from scion.rules.notation.amounts import write_amount
from scion.rules.state.effects import X
from scion.rules.state.powers import Use
from scion.rules.state.sheet import ATTRIBUTES
from scion.rules.values import Record, Text
from scion.web.live.buttons import Button
from scion.world.catalog import load_catalog
from scion.world.text.viewer import Viewer


class Trait(Record):
    name: str
    dots: int
    epic: int = 0


class Pad(Record):
    attributes: tuple[Trait, ...]
    abilities: tuple[Trait, ...]
    untrained: tuple[Trait, ...]
    powers: tuple[Button, ...]
    weapons: tuple[Button, ...]


def pad_for(character: Character) -> Pad:
    sheet, gear = character.sheet, character.gear
    untrained = set(load_catalog().abilities) - {
        name.partition(" (")[0] for name in sheet.abilities
    }
    return Pad(
        tuple(Trait(name, sheet[name], sheet.epic_dots(name)) for name in ATTRIBUTES),
        tuple(Trait(name, sheet[name]) for name in sheet.abilities),
        tuple(Trait(name, 0) for name in sorted(untrained)),
        tuple(_powers(character)),
        tuple(
            Button(
                one.name, Text("+wield {}", one.name), "in hand" if one.name == gear.wielded else ""
            )
            for one in gear.weapons.values()
        ),
    )


def targets_for(table: Table, viewer: Viewer) -> tuple[str, ...]:
    """Return the names to offer for a power: the other side, then one's own, and last oneself."""
    key = viewer.key
    if not table[key].powers:
        return ()
    others = (other for allied in (False, True) for other in table.others(key, allied=allied))
    return *(who.name for who in map(table.who, others) if viewer.perceives(who)), "me"


def _powers(character: Character) -> Iterator[Button]:
    for name, power in character.powers.items():
        for manner, use in power.uses.items():
            if not use.always:
                label = f"{name}, {manner}" if manner else name
                rest = _still_to_say(use)
                yield Button(label, Text("+power {}{}", label, rest), _cost(use), draft=bool(rest))


def _still_to_say(use: Use) -> str:
    if use.depends_on(X):
        return ", x "
    if use.needs_a_choice:
        return ", "
    return "" if use.on_self else "="


def _cost(use: Use) -> str:
    return " + ".join(f"{write_amount(n)} {pool}" for pool, n in use.costs.items()) or "free"
