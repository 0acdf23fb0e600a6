"""The overhaul's own actions."""

from enum import auto

from scion.rules.characters.character import Kind
from scion.rules.characters.modifying import modify
from scion.rules.combat.attack import reveal
from scion.rules.combat.turns import Pace, Turn
from scion.rules.events import Fact
from scion.rules.modifiers import Effect, Modifier, Stat, Until
from scion.rules.play import Play
from scion.rules.refusals import Refusal


class SupportFact(Fact):
    PROTECTS = auto()


class Assist(Turn, tag="Assist"):
    """Lend an Ability's dots, or an extra's one die, to an ally's next action."""

    ally: str
    ability: str | None = None

    def act(self, play: Play) -> Pace:
        play.table.system_for(self.who).must_have("assist")
        helper = play[self.who]
        dice = 1 if helper.kind is Kind.EXTRA else helper.sheet[self.ability or ""]
        if not dice or self.ally == self.who:
            raise Refusal("Name an ally, and an Ability that has dots: +act assist ben, melee.")
        reveal(play, self.who)
        label = f"{helper.name}'s help"
        modify(play, self.ally, Modifier(label, (Effect(Stat.DICE, dice),), Until.ACTION))
        return Pace()


class Protect(Turn, tag="Protect"):
    """The Defend action: until the next one, attacks on the ward meet the defender's Soak DV."""

    ward: str

    def act(self, play: Play) -> Pace:
        play.table.system_for(self.who).must_have("defend")
        if self.ward == self.who:
            raise Refusal("Defend is for someone or something else. +act guard is for oneself.")
        reveal(play, self.who)
        play.update_seat(self.who, protecting=self.ward)
        play.note(SupportFact.PROTECTS, self.who, self.ward)
        return Pace()
