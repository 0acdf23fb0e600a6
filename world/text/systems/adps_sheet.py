"""An ADPS sheet, and changes to it."""

from decimal import Decimal

from scion.rules.state import Character
from scion.rules.state.adps import ONE_TRACK, TICKS_A_BOX, AdpsSheet, Aid, Attribute
from scion.rules.systems.adps.editing import AdpsEdited
from scion.rules.systems.adps.pool import sheet_of
from scion.rules.values import listed
from scion.world.text.phrases import counted, dice
from scion.world.text.registry import describe
from scion.world.text.viewer import Viewer

BOXES = ("[ ]", "[/]", "[X]")
MOST_BOXES_DRAWN = 12


def xp(amount: Decimal) -> str:
    return f"{amount.normalize():f}"


def adps_sheet(character: Character, viewer: Viewer) -> list[str]:
    sheet = sheet_of(character)
    states = ", playing solo" if sheet.solo else ""
    if sheet.defeated:
        states += ", defeated"
    ratings = ", ".join(f"{attribute} {sheet[attribute]}" for attribute in Attribute)
    lines = [f"{character.name} (ADPS){states}: {ratings}."]
    if character.is_player:
        lines.append(f"Tokens {sheet.tokens}, cap {sheet.token_cap}. XP {xp(sheet.xp)}.")
    lines += stress_lines(sheet, viewer)
    lists = {
        "Traits": sheet.traits,
        "Special Traits": sheet.specials,
        "Hindrances": sheet.hindrances,
        "Toward the next roll": [_aid(aid) for aid in sheet.aid.values()],
        "Waiting for a roll from": [one.opponent_name for one in sheet.challenges.values()],
        "Waiting for approval": [sheet.wanted.name] if sheet.wanted else [],
    }
    lines += [f"{heading}: {', '.join(names)}." for heading, names in lists.items() if names]
    if sheet.slip:
        lines.append("A Slip is in hand: +adps/slip exchanges it for a token.")
    return lines


def stress_lines(sheet: AdpsSheet, viewer: Viewer) -> list[str]:
    return [_track(sheet, track, viewer) for track in sheet.tracks]


def _track(sheet: AdpsSheet, track: str, viewer: Viewer) -> str:
    marked, room = sheet.ticks(track), sheet.tracks[track]
    boxes = [BOXES[min(TICKS_A_BOX, max(0, marked - at))] for at in range(0, room, TICKS_A_BOX)]
    drawn = "" if viewer.screenreader or len(boxes) > MOST_BOXES_DRAWN else " " + "".join(boxes)
    name = "Stress" if track == ONE_TRACK else f"{track} stress"
    return f"{name}: {marked} of {room} ticks.{drawn}"


def _aid(aid: Aid) -> str:
    return f"{dice(aid.helps + aid.tokens)} from {aid.name}"


@describe.register
def _edited(event: AdpsEdited, viewer: Viewer) -> str:
    edit = event.edit
    if not viewer.knows(event.who):
        return f"{event.who.name}'s sheet changes."
    has = [f"{attribute} {rating}" for attribute, rating in edit.attributes.items()]
    has += [f"the {'special ' if one.special else ''}Trait {one.name}" for one in edit.added]
    has += [f"no Trait {name}" for name in edit.dropped]
    if edit.track is not None:
        has.append(f"a track of {counted(edit.track, 'box', 'boxes')}")
    if edit.tokens is not None:
        has.append(f"Tokens {edit.tokens}")
    if edit.xp is not None:
        has.append(f"XP {xp(edit.xp)}")
    if edit.solo is not None:
        has.append(f"solo play {'on' if edit.solo else 'off'}")
    return f"{event.who.name} now has {listed(has)}."
