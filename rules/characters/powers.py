"""Using Knacks and Boons, and showing others what is on a sheet."""

from enum import auto

from scion.rules.characters.editing import put_sheet, sheet_readers
from scion.rules.characters.modifying import modify
from scion.rules.characters.points import Cost, spend
from scion.rules.combat.actions import Miscellaneous
from scion.rules.events import Event, Fact, Who
from scion.rules.names import pick
from scion.rules.play import Action, Play


class PowerFact(Fact):
    POWER_USED = auto()
    POWER_USED_ON = auto()
    POWER_REMOVED = auto()


class Proved(Event, tag="Proved"):
    who: Who
    claim: str
    approved: bool


class UsePower(Action, tag="UsePower"):
    """One payment, however many the targets. With none, the power works on its user."""

    who: str
    name: str
    targets: tuple[str, ...] = ()

    def perform(self, play: Play) -> None:
        power = play[self.who].sheet.powers[self.name]
        for target in self.targets or (self.who,):
            fact = PowerFact.POWER_USED if target == self.who else PowerFact.POWER_USED_ON
            play.note(fact, self.who, target, detail=self.name)
        for pool, amount in power.costs.items():
            spend(play, self.who, Cost(amount, pool))
        if power.takes_action and self.who in play.table.combatants:
            Miscellaneous(who=self.who, label=self.name).perform(play)
        if power.modifier:
            for target in self.targets or (self.who,):
                modify(play, target, power.modifier)


class RemovePower(Action, tag="RemovePower"):
    who: str
    name: str

    def perform(self, play: Play) -> None:
        sheet, readers = play[self.who].sheet, sheet_readers(play, self.who)
        gone = pick(self.name, sheet.powers, "Knack or Boon")
        play.note(PowerFact.POWER_REMOVED, self.who, detail=gone, audience=readers)
        kept = {name: power for name, power in sheet.powers.items() if name != gone}
        put_sheet(play, self.who, sheet.but(powers=kept))


class Prove(Action, tag="Prove"):
    """`claim` is one entry of the sheet. It goes to the room, or only to those it is `shown_to`."""

    who: str
    claim: str
    shown_to: tuple[str, ...] = ()

    def perform(self, play: Play) -> None:
        audience = (self.who, *self.shown_to) if self.shown_to else None
        approved = play[self.who].sheet.approved
        play.tell(Proved(play.who(self.who), self.claim, approved, audience=audience))
