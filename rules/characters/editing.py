"""Changes to a sheet."""

from enum import auto

from scion.rules.characters.character import Character
from scion.rules.characters.derived import health_track
from scion.rules.characters.gear import Gear
from scion.rules.characters.health import Damage, Harm, Health
from scion.rules.characters.points import points_left, with_points
from scion.rules.characters.sheet import ATTRIBUTES, LEGEND, WILLPOWER, Sheet
from scion.rules.characters.wounds import inflict
from scion.rules.events import Event, Fact, Who
from scion.rules.play import Action, Play


class SheetFact(Fact):
    SHEET_CHANGED = auto()
    PREGEN_TAKEN = auto()
    EPIC_ABOVE_LEGEND = auto()
    EPIC_ABOVE_ATTRIBUTE = auto()


class TraitsSet(Event):
    who: Who
    ratings: dict[str, int]


def merged(sheet: Sheet, ratings: Sheet) -> Sheet:
    """A sheet with new ratings laid over it. A trait at 0 is as good as absent."""
    return sheet.but(
        traits={name: dots for name, dots in (sheet.traits | ratings.traits).items() if dots},
        virtues={name: dots for name, dots in (sheet.virtues | ratings.virtues).items() if dots},
        printed=sheet.printed | ratings.printed,
    )


def with_sheet(character: Character, sheet: Sheet, refill: tuple[str, ...] = ()) -> Character:
    """With a new sheet. An approved one keeps its points; a draft fills the pools that changed."""
    changed = character.but(sheet=sheet)
    for pool in (LEGEND, WILLPOWER):
        fills = not sheet.approved and (pool in refill or sheet[pool] != character.sheet[pool])
        full = sheet[pool] ** 2
        changed = with_points(changed, pool, full if fills else points_left(character, pool))
    return changed


def epic_warnings(sheet: Sheet) -> list[tuple[SheetFact, str]]:
    warnings = []
    for attribute in ATTRIBUTES:
        if sheet.epic_dots(attribute) > max(0, sheet[LEGEND] - 1):
            warnings.append((SheetFact.EPIC_ABOVE_LEGEND, attribute))
        if sheet.epic_dots(attribute) > sheet[attribute]:
            warnings.append((SheetFact.EPIC_ABOVE_ATTRIBUTE, attribute))
    return warnings


def put_sheet(play: Play, key: str, sheet: Sheet, refill: tuple[str, ...] = ()) -> None:
    """Change a sheet. The room hears that it changed if that bears on play, but not how."""
    before = play[key]
    play.put(key, with_sheet(before, sheet, refill))
    if before.is_player and (play.table.has_joined(key) or play[key].points != before.points):
        play.note(SheetFact.SHEET_CHANGED, key)
    _fit_wounds_to_track(play, key)


def sheet_readers(play: Play, key: str) -> tuple[str, ...]:
    """The audience for what is on a sheet."""
    owner = key if play[key].is_player else play.table.storyteller
    return (owner,) if owner else ()


def _fit_wounds_to_track(play: Play, key: str) -> None:
    health = play[key].health
    size = len(health_track(play[key], play.house))
    if health.dead or not (health.total > size or (health.dying and health.serious < size)):
        return
    play.update(key, health=Health(bleeding=health.bleeding, crippling=health.crippling))
    for harm in reversed(Harm):
        inflict(play, key, Damage(health[harm], harm))


class SetTraits(Action):
    who: str
    ratings: Sheet

    def perform(self, play: Play) -> None:
        ratings, readers = self.ratings, sheet_readers(play, self.who)
        told = {str(name): n for name, n in ratings.printed.items()}
        told = ratings.traits | ratings.virtues | told
        play.tell(TraitsSet(play.who(self.who), told, audience=readers))
        put_sheet(play, self.who, merged(play[self.who].sheet, ratings), tuple(ratings.traits))
        for fact, attribute in epic_warnings(play[self.who].sheet):
            play.note(fact, self.who, detail=attribute, audience=readers)


class TakePregen(Action):
    """Replace a sheet and its gear with a ready-made character's."""

    who: str
    name: str
    sheet: Sheet
    gear: Gear

    def perform(self, play: Play) -> None:
        play.note(SheetFact.PREGEN_TAKEN, self.who, detail=self.name)
        play.update(self.who, gear=self.gear)
        put_sheet(play, self.who, self.sheet, (LEGEND, WILLPOWER))
