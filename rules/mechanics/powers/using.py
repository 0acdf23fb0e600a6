"""Using Knacks and Boons."""

from enum import auto

from scion.rules.engine import CharacterAction, Fact, Play, SheetEdit, User
from scion.rules.mechanics.characters.editing import put_sheet, sheet_readers
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.mechanics.characters.points import Cost, spend
from scion.rules.mechanics.combat.actions import Miscellaneous
from scion.rules.state import Table
from scion.rules.state.sheet import Power
from scion.rules.values import pick


class PowerFact(Fact):
    POWER_USED = auto()
    POWER_USED_ON = auto()
    POWER_REMOVED = auto()


class UsePower(CharacterAction, tag="UsePower"):
    """One payment, however many the targets. With none, the power works on its user."""

    name: str
    targets: tuple[str, ...] = ()

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        for key in self.targets if self._power(table).modifier else ():
            user.must_affect(table, key)

    def perform(self, play: Play) -> None:
        power = self._power(play.table)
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

    def _power(self, table: Table) -> Power:
        powers = table[self.who].sheet.powers
        return powers[pick(self.name, powers, "Knack or Boon on that sheet")]


class RemovePower(SheetEdit, tag="RemovePower"):
    name: str

    def perform(self, play: Play) -> None:
        sheet, readers = play[self.who].sheet, sheet_readers(play, self.who)
        gone = pick(self.name, sheet.powers, "Knack or Boon")
        play.note(PowerFact.POWER_REMOVED, self.who, detail=gone, audience=readers)
        kept = {name: power for name, power in sheet.powers.items() if name != gone}
        put_sheet(play, self.who, sheet.but(powers=kept))
