from enum import auto
from typing import Any, ClassVar

from scion.rules.engine import Fact, Play, User
from scion.rules.engine.tags import read_action
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.hiding import reveal
from scion.rules.mechanics.combat.reach import stepped
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Condition, Effect, Kind, Options, Stat, Table, Tag, Until, condition
from scion.rules.values import Refusal, Text


class SupportFact(Fact):
    PROTECTS = auto()


class Assist(Turn, tag="Assist"):
    """Lend an Ability's dots, or an extra's one die, to an ally's next action."""

    needs: ClassVar[str] = "assist"

    ally: str
    ability: str | None = None

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        user.must_reach(table, self.ally)

    def act(self, play: Play) -> Pace:
        helper = play[self.who]
        dice = 1 if helper.kind is Kind.EXTRA else helper.effective_sheet[self.ability or ""]
        if not dice or self.ally == self.who:
            raise Refusal(
                Text("Name an ally, and an Ability that has dots: +act assist ben, melee.")
            )
        reveal(play, self.who)
        label, effect = f"{helper.name}'s help", Effect(Stat.DICE, dice, unless=Tag.REFLEXIVE)
        with play.lagging(self.ally):
            modify(play, self.ally, condition(Condition.ASSIST, label, Until.ACTION, effect))
        return Pace()


class Protect(Turn, tag="Protect"):
    """The Defend action: until the next one, attacks on the ward meet the defender's Soak DV."""

    needs: ClassVar[str] = "defend"

    ward: str

    def act(self, play: Play) -> Pace:
        if self.ward == self.who:
            raise Refusal(
                Text("Defend is for someone or something else. +act guard is for oneself.")
            )
        reveal(play, self.who)
        play.table = stepped(play.table, self.who, self.ward)
        play.update_seat(self.who, protecting=self.ward)
        play.note(SupportFact.PROTECTS, self.who, self.ward)
        return Pace()


class TwoActions(Turn, tag="TwoActions"):
    """Take two actions in turn, each roll with 2 successes less, at the slower Speed."""

    needs: ClassVar[str] = "then"

    both: tuple[Any, Any]
    """Turns; or, read back from the journal, their JSON."""

    @property
    def turns(self) -> list[Turn]:
        actions = [read_action(one) if isinstance(one, dict) else one for one in self.both]
        if not all(isinstance(one, Turn) and one.who == self.who for one in actions):
            raise Refusal("Both must be actions that take one's turn. A Move needs no combining.")
        return list(map(_divided, actions))

    def permit(self, table: Table, user: User) -> None:
        for turn in self.turns:
            turn.permit(table, user)

    def act(self, play: Play) -> Pace:
        pace = Pace(0, 0)
        # The second meets what the first has done, though nobody else feels it yet.
        with play.lagging(*play.table.combatants):
            for turn in self.turns:
                if turn.needs:
                    combat_system(play.table, self.who).must_have(turn.needs)
                pace = pace.along_with(turn.act(play))
        play.update_seat(self.who, stance=None)  # Or a Guard would let them act again early.
        return pace


def _divided(asked: Any) -> Any:
    """Add the penalty for two actions to an action's dice options, wherever it keeps them."""
    if isinstance(asked, Attack) and (asked.alongside or len(asked.intent.targets) > 1):
        raise Refusal("That makes three actions, and two is the most.")
    if isinstance(asked, Options):
        return asked.but(two_actions=True)
    holders = (name for name in ("intent", "request", "options") if getattr(asked, name, None))
    return asked.but(**{name: _divided(getattr(asked, name)) for name in holders})
