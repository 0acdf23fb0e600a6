"""Using a power, and giving a modifier by hand."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import CharacterAction, Fact, Play, SheetEdit, User
from scion.rules.mechanics.characters.editing import put_sheet, sheet_readers
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.mechanics.characters.points import Cost, spend
from scion.rules.mechanics.characters.power_cautions import warn
from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.hiding import reveal
from scion.rules.mechanics.combat.power_attacks import with_power
from scion.rules.mechanics.combat.power_reach import all_around, in_reach
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.powers.casting import Reached, activate, has_bought_out
from scion.rules.mechanics.powers.helping import only_helps
from scion.rules.mechanics.powers.outcomes import take_effect, would_change
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Intent, Modifier, Options, Stat, Table
from scion.rules.state.derived import incapacitated
from scion.rules.state.powers import Invocation, Use, Verb
from scion.rules.values import Refusal, pick


class PowerFact(Fact):
    POWER_REMOVED = auto()


class UsePower(CharacterAction, tag="UsePower"):
    """Use a Knack or a Boon. With no targets, it works on its user, or on all in its radius."""

    undo_label: ClassVar[str] = "power"
    name: str
    targets: tuple[str, ...] = ()
    use: str = ""
    x: int = 0
    chosen: str = ""
    options: Options = Options()

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        casting = self._casting(table)
        if casting.use.is_attack and self.targets:
            self._attack(table, casting).permit(table, user)
        for key in self.targets:
            if not only_helps(casting.use, table[key]):
                user.must_affect(table, key)

    def permit_target(self, table: Table, user: User, key: str) -> None:
        (user.must_attack if self._casting(table).use.is_attack else user.must_reach)(table, key)

    def perform(self, play: Play) -> None:
        casting = self._casting(play.table)
        if casting.use.is_attack:
            self._attack(play.table, casting).perform(play)
        else:
            if target := play.amended("target"):
                casting = casting.but(targets=tuple(dict.fromkeys((target, *casting.targets[1:]))))
            cast(play, casting, self.options)
            warn(play, casting)

    def _casting(self, table: Table) -> Casting:
        asked = Invocation(self.name, self.use, self.x, self.chosen)
        targets = self.targets
        if not targets and table.positions is not None:
            targets = all_around(table, Casting.of(table, self.who, asked, (self.who,)))
        return Casting.of(table, self.who, asked, targets)

    def _attack(self, table: Table, casting: Casting) -> Attack:
        intent = Intent(casting.targets, options=self.options)
        power = Invocation(casting.name, casting.which, self.x, self.chosen)
        return Attack(with_power(table, self.who, intent, power), who=self.who)


def cast(play: Play, casting: Casting, options: Options = Options()) -> None:
    """Use a power that is no attack, as a turn if it takes one."""
    key, use = casting.user, casting.use
    casting = casting.but(before_tick=not play.table.is_simultaneous)
    _check(play.table, casting, options)
    casting = casting.but(targets=in_reach(play, casting))
    if any(not play[one].hidden for one in casting.targets):
        reveal(play, key)
    casting.announce(play)
    reached: list[Reached] = []

    def act(play: Play) -> Pace:
        reached.extend(activate(play, casting, options))
        return Pace(use.speed or Pace().speed)

    if use.is_action(casting.level) and key in play.table.combatants:
        Turn(who=key).spend_on(play, act)
    else:
        act(play)
    # After the turn, which is therefore not one of the actions that the power lasts for.
    take_effect(play, casting, reached)


def _check(table: Table, casting: Casting, options: Options) -> None:
    key, use, name = casting.user, casting.use, casting.name
    if casting.is_on_sheet and incapacitated(table.at_tick_start(key), table.house):
        raise Refusal("{} is incapacitated, and can use no power.", table[key])
    gets_free = use.frees and casting.targets == (key,)
    if casting.is_on_sheet and not (use.answers_a_hit or gets_free):
        table.must_be_able(key)
    casting.check(table)
    if options != Options() and not (use.roll and use.roll.has_pool):
        raise Refusal(f"{name} takes no roll, and so no dice options.")
    if all(has_bought_out(table, casting, one) for one in casting.targets):
        raise Refusal(f"{name} has been shaken off for this scene, so nothing is paid.")
    if casting.is_on_sheet and not would_change(table, casting):
        if any(one.verb is Verb.HEAL for one in use.instants):
            raise Refusal(f"There is no wound there that {name} can heal.")
        raise Refusal(f"{name} would change nothing there just now, so nothing is paid.")


class Modify(CharacterAction, tag="Modify"):
    """Give someone a modifier. They pay for it, and its amounts come from their sheet."""

    undo_label: ClassVar[str] = "modifier"
    modifier: Modifier
    costs: tuple[Cost, ...] = ()
    use: Use | None = None
    """The whole use, where it is more than a modifier of plain numbers."""

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        branches = self.use.branches.values() if self.use else ()
        if any(e.stat is Stat.XP for part in (self.modifier, *branches) for e in part.effects):
            user.must_be_staff("change what XP buys")

    def perform(self, play: Play) -> None:
        key = self.who
        if any(effect.stat is Stat.HARDNESS for effect in self.modifier.effects):
            combat_system(play.table, key).must_have(Stat.HARDNESS)
        if self.use:
            cast(play, Casting(key, self.modifier.label, self.use, (key,), is_on_sheet=False))
            return
        modify(play, key, self.modifier)
        for cost in self.costs:
            spend(play, key, cost)


class RemovePower(SheetEdit, tag="RemovePower"):
    name: str

    def perform(self, play: Play) -> None:
        sheet, readers = play[self.who].sheet, sheet_readers(play, self.who)
        gone = pick(self.name, sheet.powers, "Knack or Boon")
        play.note(PowerFact.POWER_REMOVED, self.who, detail=gone, audience=readers)
        kept = {name: power for name, power in sheet.powers.items() if name != gone}
        put_sheet(play, self.who, sheet.but(powers=kept))
