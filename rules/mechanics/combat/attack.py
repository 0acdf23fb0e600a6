from scion.rules.engine import Play, User
from scion.rules.mechanics.characters.power_cautions import warn
from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.mechanics.combat.damage import specials_of
from scion.rules.mechanics.combat.diceless import Diceless
from scion.rules.mechanics.combat.hiding import reveal
from scion.rules.mechanics.combat.order_of_attack import make_attack
from scion.rules.mechanics.combat.power_reach import in_reach
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.rolls.rolling import roll_other_action
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Declaration, Intent, Table, Tag
from scion.rules.state.line import Course
from scion.rules.values import NotAllowed, Refusal


class Attack(Turn, tag="Attack"):
    intent: Intent
    alongside: Diceless | None = None

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        for target in self.intent.targets:
            user.must_attack(table, target)
        stated = self.intent.distance is not None and table.positions is not None
        own = table.player_of(self.who) == user.key
        if stated and not (user.staff or (user.rules_over(table, self.who) and not own)):
            raise NotAllowed("Everyone has a place, so only the storyteller may state a range.")

    def act(self, play: Play) -> Pace:
        intent = self.intent
        if not intent.targets or (len(intent.targets) > 2 and not intent.power):
            raise Refusal("One action makes one attack, or two at most.")
        if target := play.amended("target"):
            wrong = intent.targets[0]
            intent = intent.but(targets=tuple(target if k == wrong else k for k in intent.targets))
        if (yards := play.amended("range")) is not None:
            intent = intent.but(distance=yards)
        reveal(play, self.who, *intent.targets)
        rolls, pace = self.prepare(play, intent)
        # The second of two rolls meets what the first has done, though nobody else feels it yet.
        with play.lagging(*(intent.targets if len(rolls) > 1 else ())):
            for nth, one in enumerate(rolls):
                if nth and play.table.at_tick_start(one.targets[0]).health.dead:
                    continue
                for blow in make_attack(play, self.who, one).blows:
                    dv = sum([special.dv_penalty for special in specials_of(play.table, blow)])
                    dv -= 1 if intent.power else len(intent.targets)
                    pace = pace.along_with(Pace(blow.weapon.speed, dv, (Tag.ATTACK, *blow.tags)))
        if roll_other_action(play, self.who, intent.options):
            pace = pace.along_with(Pace())
        if intent.power:
            warn(play, Casting.of(play.table, self.who, intent.power, intent.targets))
        return pace

    def declare(self, play: Play) -> list[Declaration]:
        """Go as far as step one, which refuses what cannot be done. It rolls no attack."""
        declare = combat_system(play.table, self.who).declare_attack
        return [declare(play.table, self.who, one) for one in self.prepare(play, self.intent)[0]]

    def prepare(self, play: Play, intent: Intent) -> tuple[list[Intent], Pace]:
        """Pay for a power and take any diceless action. Return the rolls to make, and that pace."""
        pace = Pace(0, 0)
        if intent.power:
            casting = Casting.of(play.table, self.who, intent.power, intent.targets)
            casting.check(play.table)
            casting = casting.but(targets=in_reach(play, casting, intent.distance))
            intent = intent.but(targets=casting.targets)
            casting.announce(play)
            casting.pay(play)
            casting.mark_used(play)
        if self.alongside:
            held = play[self.who].gear.wielded
            pace = self.alongside.do(play, self.who, Course(intent.targets[0]))
            intent = intent.but(options=intent.options.but(diceless_action=True))
            if (drawn := play[self.who].gear.wielded) and drawn != held:
                intent = intent.but(weapons=intent.weapons or (drawn,))
        if len(intent.targets) == 1 or not combat_system(play.table, self.who).separate_rolls:
            return [intent], pace
        # What was bought goes to the first.
        if intent.power:
            rest = intent.but(options=intent.options.unpaid())
            first, *others = intent.targets
            return [intent.but(targets=(first,)), *(rest.but(targets=(k,)) for k in others)], pace
        (first, second), options = intent.targets, intent.options.but(two_actions=True)
        return [
            intent.but(targets=(first,), weapons=intent.weapons[:1], options=options),
            intent.but(targets=(second,), weapons=intent.weapons[-1:], options=options.unpaid()),
        ], pace
