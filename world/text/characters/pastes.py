"""The wording of the report on a pasted sheet: what was left out, missing or different."""

from functools import reduce

from scion.rules.mechanics.characters.editing import merged
from scion.rules.notation.powers import NAME_ONLY
from scion.rules.notation.sheet_changes import as_kept
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.state.character import Character
from scion.rules.state.derived import PRINTED_SOAK, soak
from scion.rules.state.gear import AnyItem, Gear, Keepsake, Weapon
from scion.rules.state.sheet import ATTRIBUTES, LEGEND, Printed
from scion.rules.state.table import Table
from scion.rules.values.house_rules import HouseRules
from scion.rules.values.names import exactly, listed, quoted
from scion.rules.values.text import Text
from scion.world.text.characters.sheets import combat_values
from scion.world.text.document import Document, indented
from scion.world.text.phrases import sentence

MOST_LISTED = 80
LONGEST = 70


def passed_over_lines(reading: Reading) -> Document:
    text = listed(map(quoted, reading.passed_over[:MOST_LISTED]))
    return [f"Passed over, as titles or as what a sheet does not store: {text}."] if text else []


def paste_report(
    reading: Reading, before: Character, house: HouseRules, *, own: bool = False
) -> Document:
    """Report on a paste onto the character `before`. `own` is true if that is the reader's."""
    left = [" - ".join(filter(None, (_shortened(one.text), one.why))) for one in reading.left_out]
    if len(left) > MOST_LISTED:
        left[MOST_LISTED:] = [f"And {len(left) - MOST_LISTED} more."]
    lines: Document = ["Left out:", *map(indented, left)] if left else []
    lines += passed_over_lines(reading)
    sheet = merged(before.sheet, reading.sheet)
    lines += sentence("Kept with the numbers that they have here", _kept(reading, before))
    if before.is_player:
        lines += _differences(
            reading.printed, before.but(sheet=sheet, gear=_gear(reading, before)), house
        )
    given = reading.sheet.traits | reading.sheet.virtues
    if len(given.keys() & set(ATTRIBUTES)) > len(ATTRIBUTES) // 2:
        lines += sentence("Not found", (one for one in (*ATTRIBUTES, LEGEND) if one not in given))
        held = sheet.traits | sheet.virtues
        lines += sentence(
            "Still there from before", (f"{one} {held[one]}" for one in held if one not in given)
        )
    owner = "" if own else Text("{}/", before)
    if titles := [f"{one.power} ({NAME_ONLY})" for one in reading.left_out if one.power]:
        keeping = Text("+power/add {}{}", owner, ", ".join(titles[:MOST_LISTED]))
        lines.append(Text("To keep unknown powers as names with no effect: {}", keeping))
    if meant := ", ".join(one.meant for one in reading.left_out if one.meant):
        return [*lines, Text("If those are right: +sheet/set {}{}", owner, meant)]
    return [*lines, Text("+sheet/set adds whatever is missing.")] if left else lines


def _kept(reading: Reading, before: Character) -> list[str]:
    """Name the gear that is owned already, with other numbers than the paste gives it."""
    pasted = (item for item in reading.gear if not isinstance(item, Keepsake))
    kept = ((item, as_kept(item, before)) for item in pasted)
    return [held.name for item, held in kept if _numbers(item) != _numbers(held)]


def _numbers(item: AnyItem) -> AnyItem:
    bare = item.but(name="", relic=0, purviews=(), improved=0, power=None)
    return bare.but(fired=0) if isinstance(bare, Weapon) else bare


def _gear(reading: Reading, before: Character) -> Gear:
    """Return the gear as far as it bears on DVs and soak after the paste."""
    used = (one for one in reading.gear if one.name in reading.in_use)
    new = (one for one in used if not exactly(one.name, before.gear.names))
    return reduce(Gear.using, (one for one in new if not isinstance(one, Keepsake)), before.gear)


def _differences(printed: dict[Printed, int], character: Character, house: HouseRules) -> Document:
    values = combat_values(Table({"": character}, house), "")
    values |= {stat: str(soak(character, harm).total) for harm, stat in PRINTED_SOAK.items()}
    return sentence(
        "Printed otherwise than its traits and gear give here",
        (
            f"{stat} {number} (here {values[stat]})"
            for stat, number in printed.items()
            if values.get(stat, str(number)) != str(number)
        ),
    )


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[: LONGEST - 3]}..."
