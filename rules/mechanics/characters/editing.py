from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, Event, Fact, OwnChoice, Play, SheetEdit, Who
from scion.rules.engine.rights import User
from scion.rules.mechanics.characters.points import points_left, with_points
from scion.rules.mechanics.characters.verdicts import APPROVAL, Verdict, close_request
from scion.rules.mechanics.characters.wounds import inflict
from scion.rules.state import Character, Condition, Damage, Gear, Harm, Health
from scion.rules.state.derived import health_track
from scion.rules.state.experience import Bought
from scion.rules.state.sheet import ATTRIBUTES, BACKGROUND, DETAILS, LEGEND, WILLPOWER, Sheet
from scion.rules.state.table import Table
from scion.rules.values import MAX_KEPT, Refusal, check_limit, listed
from scion.rules.values.limits import MAX_NOTES, MOST_NOTES

NONE = "none"
"""In changes to a sheet, what empties a detail or a list."""


class SheetFact(Fact):
    SHEET_CHANGED = auto()
    PREGEN_TAKEN = auto()
    EPIC_ABOVE_LEGEND = auto()
    EPIC_ABOVE_ATTRIBUTE = auto()


class EditFact(Fact):
    SHEET_APPROVED = auto()
    SHEET_UNAPPROVED = auto()
    SHEET_IMPORTED = auto()
    LEGEND_LOWERED = auto()
    NOTE_KEPT = auto()
    NOTE_REMOVED = auto()


class TraitsSet(Event, tag="TraitsSet"):
    who: Who
    ratings: dict[str, int]


class BackgroundSet(Event, tag="BackgroundSet"):
    """What was set besides ratings."""

    who: Who
    changes: Sheet


def merged(sheet: Sheet, changes: Sheet) -> Sheet:
    """A sheet with changes laid over it. A trait at 0 is as good as absent."""
    given = {field: getattr(changes, field) for field in (*DETAILS, "favored", "associated")}
    return sheet.but(
        traits=_rated(sheet.traits | changes.traits),
        virtues=_rated(sheet.virtues | changes.virtues),
        birthrights=_rated(sheet.birthrights | changes.birthrights),
        printed=sheet.printed | changes.printed,
        powers=sheet.powers | changes.powers,
        notes={title: text for title, text in (sheet.notes | changes.notes).items() if text},
        **{
            field: getattr(Sheet(), field) if value in (NONE, (NONE,)) else value
            for field, value in given.items()
            if value
        },
    )


def keeping_willpower(before: Sheet, after: Sheet) -> Sheet:
    """Once a character is made, Willpower no longer follows the Virtues."""
    if WILLPOWER in after.traits or after[WILLPOWER] == before[WILLPOWER]:
        return after
    return merged(after, Sheet({WILLPOWER: before[WILLPOWER]}))


def with_sheet(character: Character, sheet: Sheet, refill: tuple[str, ...] = ()) -> Character:
    """Give a character a new sheet. Only a draft has its changed pools of points refilled."""
    changed = character.but(sheet=sheet)
    for pool in (LEGEND, WILLPOWER):
        fills = not sheet.approved and (pool in refill or sheet[pool] != character.sheet[pool])
        full = sheet[pool] ** 2
        changed = with_points(changed, pool, full if fills else points_left(character, pool))
    return changed


def highest_epic(sheet: Sheet) -> int:
    """What Legend allows. An Epic is also no higher than its Attribute."""
    return max(0, sheet[LEGEND] - 1)


def warn_of_epics(play: Play, key: str) -> None:
    sheet, audience = play[key].sheet, sheet_readers(play, key)
    if past_legend := [one for one in ATTRIBUTES if sheet.epic_dots(one) > highest_epic(sheet)]:
        play.note(SheetFact.EPIC_ABOVE_LEGEND, key, detail=listed(past_legend), audience=audience)
    for attribute in ATTRIBUTES:
        if sheet.epic_dots(attribute) > sheet[attribute]:
            play.note(SheetFact.EPIC_ABOVE_ATTRIBUTE, key, detail=attribute, audience=audience)


def check_size(sheet: Sheet) -> None:
    check_limit(len(sheet.abilities), MAX_KEPT, "Abilities")
    check_limit(len(sheet.birthrights), MAX_KEPT, "Birthrights")
    check_limit(len(sheet.powers), MAX_KEPT, "Knacks and Boons")
    check_limit(len(sheet.notes), MOST_NOTES, "notes")
    check_limit(sum(map(len, sheet.notes.values())), MAX_NOTES, "characters in a sheet's notes")


def put_sheet(play: Play, key: str, sheet: Sheet, refill: tuple[str, ...] = ()) -> None:
    """Change a sheet. The room hears that it changed if that bears on play, but not how."""
    check_size(sheet)
    before = play[key]
    play.grow(key, with_sheet(before, sheet, refill))
    if before.is_player and (play.table.has_joined(key) or play[key].points != before.points):
        play.note(SheetFact.SHEET_CHANGED, key)
    if health_track(play[key], play.house) != health_track(before, play.house):
        _fit_wounds_to_track(play, key)


def sheet_readers(play: Play, key: str) -> tuple[str, ...]:
    """The audience for what is on a sheet."""
    return (key,) if play[key].is_player else play.table.storyteller_and()


def _must_have_no_ally_in_play(character: Character) -> None:
    if out := [name for name, one in character.kept.items() if one.ally and one.in_play]:
        raise Refusal("{} must first leave play, by +ally/dismiss.", listed(out))


def _rated(ratings: dict[str, int]) -> dict[str, int]:
    return {name: dots for name, dots in ratings.items() if dots}


def _fit_wounds_to_track(play: Play, key: str) -> None:
    health = play[key].health
    size = len(health_track(play[key], play.house))
    if health.dead or not (health.total > size or (health.dying and 0 < health.serious < size)):
        return
    play.update(key, health=Health(bleeding=health.bleeding, crippling=health.crippling))
    for harm in reversed(Harm):
        inflict(play, key, Damage(health[harm], harm))


class SetTraits(SheetEdit, tag="SetTraits"):
    ratings: Sheet

    def perform(self, play: Play) -> None:
        ratings, readers = self.ratings, sheet_readers(play, self.who)
        printed = {str(name): n for name, n in ratings.printed.items()}
        if told := ratings.traits | ratings.virtues | printed:
            play.tell(TraitsSet(play.who(self.who), told, audience=readers))
        if (background := ratings.but(traits={}, virtues={}, printed={}, notes={})) != Sheet():
            play.tell(BackgroundSet(play.who(self.who), background, audience=readers))
        for title, text in ratings.notes.items():
            WriteNote(self.who, title, text).perform(play)
        before = play[self.who].sheet
        sheet = merged(before, ratings.but(notes={}))
        sheet = keeping_willpower(before, sheet) if before.approved else sheet
        put_sheet(play, self.who, sheet, tuple(ratings.traits))
        if ratings.traits:
            warn_of_epics(play, self.who)


class WriteNote(OwnChoice, tag="WriteNote"):
    """Write a note, or with no text remove it. Approval locks only the background note."""

    task: ClassVar[str] = "write their notes"
    title: str
    text: str

    def permit(self, table: Table, user: User) -> None:
        if self.title == BACKGROUND:
            user.must_edit_sheet(table, self.who)
        super().permit(table, user)

    def perform(self, play: Play) -> None:
        sheet = merged(play[self.who].sheet, Sheet(notes={self.title: self.text}))
        check_size(sheet)
        play.grow(self.who, play[self.who].but(sheet=sheet))
        fact = EditFact.NOTE_KEPT if self.text else EditFact.NOTE_REMOVED
        play.note(fact, self.who, detail=self.title, audience=sheet_readers(play, self.who))


class TakePregen(SheetEdit, tag="TakePregen"):
    """Replace a sheet, its gear and its allies with a ready-made character's."""

    name: str
    sheet: Sheet
    gear: Gear
    allies: dict[str, Character] = {}

    def perform(self, play: Play) -> None:
        character = play[self.who]
        _must_have_no_ally_in_play(character)
        npcs = {name: one for name, one in character.kept.items() if not one.ally}
        kept = self.allies | npcs if character.is_player else npcs
        play.note(SheetFact.PREGEN_TAKEN, self.who, detail=self.name)
        play.update(self.who, gear=self.gear, kept=kept, bought=Bought())
        notes = play[self.who].sheet.notes
        put_sheet(play, self.who, self.sheet.but(notes=notes), (LEGEND, WILLPOWER))


class ApproveSheet(Action, tag="ApproveSheet"):
    """Lock a sheet against its owner's edits, or unlock it."""

    task: ClassVar[str] = "approve or unlock a sheet"

    who: str
    approved: bool = True

    def perform(self, play: Play) -> None:
        character = play[self.who]
        if not character.is_player:
            raise Refusal("{} is an NPC. Only players' sheets are approved.", character)
        if character.sheet.approved == self.approved:
            state = "approved already" if self.approved else "not approved"
            raise Refusal("{}'s sheet is {}.", character, state)
        if self.approved:  # Their player may have changed them, and the sheet not show it.
            _must_have_no_ally_in_play(character)
        if APPROVAL in character.wishes:
            close_request(play, self.who, APPROVAL, Verdict.GRANTED)
        play.update(self.who, sheet=character.sheet.but(approved=self.approved), word_from_staff="")
        fact = EditFact.SHEET_APPROVED if self.approved else EditFact.SHEET_UNAPPROVED
        play.note(fact, self.who, audience=sheet_readers(play, self.who))


class LowerLegend(OwnChoice, tag="LowerLegend"):
    """Lower Legend by a dot for each month lived without Knacks, Boons or Legend."""

    task: ClassVar[str] = "lower their Legend"

    months: int

    def perform(self, play: Play) -> None:
        character = play[self.who]
        legend = character.sheet[LEGEND] - self.months
        if legend < 1:
            raise Refusal(
                "{} has Legend {}, and a Scion's Legend goes no lower than 1.",
                character,
                character.sheet[LEGEND],
            )
        readers = sheet_readers(play, self.who)
        play.note(EditFact.LEGEND_LOWERED, self.who, amount=legend, audience=readers)
        put_sheet(play, self.who, merged(character.sheet, Sheet({LEGEND: legend})))
        warn_of_epics(play, self.who)


class ImportCharacter(Action, tag="ImportCharacter"):
    """Replace all that is kept about a character, but the name, requests and allies in play."""

    undoable: ClassVar[bool] = False

    who: str
    character: Character

    def perform(self, play: Play) -> None:
        play.keep_private(self.who)
        was = play[self.who]
        out = {name: one for name, one in was.kept.items() if one.in_play}
        character = self.character.but(
            name=was.name,
            kept=self.character.kept | out,
            wishes=was.wishes,
            word_from_staff=was.word_from_staff,
        )
        if self.who not in play.table.combatants:  # Nothing would ever end these.
            character = character.without(Condition.CLINCHED, Condition.GRAPPLED)
        play.put(self.who, character)
        play.note(EditFact.SHEET_IMPORTED, self.who)
        if character.sheet.approved and APPROVAL in character.wishes:
            close_request(play, self.who, APPROVAL, Verdict.GRANTED)
        _fit_wounds_to_track(play, self.who)
