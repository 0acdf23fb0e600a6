import re
from collections.abc import Callable

from scion.commands.base import Outcome, ScionCommand
from scion.commands.battle.attack import diceless, read_attack, read_diceless
from scion.commands.context import Context
from scion.rules.combat import actions, first_aid
from scion.rules.combat.clinch import Maneuver, Wrestle
from scion.rules.combat.diceless import DICELESS, Move
from scion.rules.combat.turns import Turn
from scion.rules.names import pick
from scion.rules.notation.gear import SLOWEST
from scion.rules.notation.pools import split_roll
from scion.rules.notation.words import Words, difficulty, is_number, number
from scion.rules.overhaul.actions import Assist, Protect
from scion.rules.play import Action
from scion.rules.refusals import Refusal, Unreadable
from scion.rules.rolls.pool import Counts, Request
from scion.rules.systems import OVERHAUL

LAST_TICK = 1_000_000
SYNONYMS = {"stabilise": "stabilize", "staunch": "stanch", "release": "break", "wait": "guard"}
AS_ATTACKS = ("clinch", "grapple", "disarm", "push")


class Act(ScionCommand):
    """
    Take any action other than an attack

    Usage:
      +act <action>[, <option>...]

    Actions (speed <n> and dv -<n> override any one's own):
      guard[, stunt <n>]; aim <target>   leave them on any later tick; add
                                  "until <tick or name>" to be waited for
      move[, careful]             reflexive, once a tick
      dash; stand; prone; jump; draw <weapon>; reload; inactive
      drive <vehicle>; ride <vehicle>; dismount
      hide[, from <who> and <who>]
      coordinate <target>, with <who> and <who>
      misc [<pool>[ vs <n>]][, focused|wary|<diceless action>][=<label>]
      hold; crush; throw; slam; break    when you control a clinch
      stanch <who>; stabilize <who>; repair <who>    also outside battle
    Under the overhaul: assist <who>, <ability>; defend <who>; and disarm,
    grapple, break or push <target>.

    Examples:
      +act guard
      +act misc dex+larceny vs 3, wary=Picking the lock
    """

    key = "+act"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        if context.options and (not text or context.options[0] in (*READERS, *AS_ATTACKS)):
            text, context.options = f"{context.options[0]} {text}", context.options[1:]
        if not text:
            raise self.usage()
        typed, rest = re.split(r"(?=[\s,=])|$", text, maxsplit=1)
        name = SYNONYMS.get(typed.lower()) or pick(typed, [*READERS, *AS_ATTACKS], "action")
        breaks_free = name == "break" and context.table.system_for(context.me) is OVERHAUL
        if name in AS_ATTACKS or breaks_free:
            context.options += (name,)
            return read_attack(context, rest)
        order = Order(context, name, rest)
        speed = order.words.number("speed", high=SLOWEST)
        dv = order.words.number("dv", low=-SLOWEST, high=SLOWEST)
        action = READERS[name](order)
        order.words.finish()
        if order.against is not None and name != "misc":
            raise Unreadable(f"The difficulty of {name} is not yours to give. +act misc takes one.")
        if isinstance(action, Turn):
            return action.but(speed=speed, dv=None if dv is None else -abs(dv))
        return action


class Order:
    """The parts of what follows `+act`."""

    def __init__(self, context: Context, name: str, text: str) -> None:
        self.context, self.name, self.me = context, name, context.me
        subject, self.against, options, self.label = split_roll(text)
        # The commonest slip is a missing comma.
        subject, *until = re.split(
            r"(?:^|\s)(?=until\s|with\s|from\s)", subject.strip(), maxsplit=1, flags=re.I
        )
        self.subject = subject.strip()
        self.words = Words([*context.options, *until, *options])

    def target(self) -> str:
        return self.context.find(self.subject)

    def alone(self) -> None:
        """For an action that names nobody: whatever follows it is an option."""
        self.words.left += [self.subject] * bool(self.subject)

    def people(self, keyword: str) -> tuple[str, ...]:
        """Those named after a keyword. It takes the options that are left, so ask for it last."""
        if (first := self.words.value(keyword)) is None:
            return ()
        typed, self.words.left = ",".join([first, *self.words.left]), []
        return tuple(self.context.find_all(typed))

    def until(self) -> int | None:
        typed = self.words.value("until")
        if typed is None:
            return None
        tick = re.sub(r"(?i)^tick", "", typed)
        if is_number(tick):
            return number(tick, "The tick", 0, LAST_TICK)
        key, table = self.context.find(typed), self.context.table
        if key not in table.combatants:
            raise Refusal(f"{table[key].name} is not in the battle.")
        return table.combatants[key].due


def _guard(order: Order) -> Action:
    order.alone()
    stunt = order.words.number("stunt", low=1, high=3) or 0
    return actions.Guard(stunt, who=order.me, until=order.until())


def _move(order: Order) -> Action:
    order.alone()
    return Move(order.me, order.words.flag("careful"))


def _inactive(order: Order) -> Action:
    order.alone()
    return actions.Inactive(who=order.me)


def _diceless(order: Order) -> Action:
    deed = diceless(order.context, order.name, order.subject)
    return actions.Miscellaneous(diceless=deed, label=order.label, who=order.me)


def _miscellaneous(order: Order) -> Action:
    words, pools, request = order.words, order.context.pools(), None
    if order.subject:
        request = Request(
            pools.terms(order.subject), difficulty(order.against), pools.options(words)
        )
    focused, wary = words.flag("focused", "focus"), words.flag("wary")
    deed = read_diceless(order.context, words)
    return actions.Miscellaneous(request, deed, focused, wary, order.label, who=order.me)


def _hide(order: Order) -> Action:
    order.alone()
    options = order.context.pools().options(order.words)
    watchers = order.people("from")
    for key in watchers:
        order.context.user.must_attack(order.context.table, key)
    return actions.Hide(watchers, options, who=order.me)


def _coordinate(order: Order) -> Action:
    order.context.table.system_for(order.me).must_have("coordinate")
    target, options = order.target(), order.context.pools().options(order.words)
    order.context.user.must_attack(order.context.table, target)
    attackers = order.people("with")
    if not attackers:
        raise Unreadable("Name the attackers: +act coordinate giant, with me and ben")
    return actions.Coordinate(target, attackers, options, who=order.me)


def _wrestle(order: Order) -> Action:
    options = order.context.pools().options(order.words)
    return Wrestle(Maneuver(order.name), options, who=order.me)


def _first_aid(kind: type[first_aid.FirstAid]) -> Callable[[Order], Action]:
    def read(order: Order) -> Action:
        context = order.context
        patient = context.find_or_me(order.subject)
        if kind is not first_aid.Stanch:
            context.user.must_reach(context.table, patient)
        return kind(patient, context.pools().options(order.words), who=order.me)

    return read


def _assist(order: Order) -> Action:
    ally, words = order.target(), order.words
    order.context.user.must_reach(order.context.table, ally)
    ability = order.context.pools().trait(words.left.pop()) if words.left else None
    if ability and ability.counts is not Counts.ABILITY:
        raise Unreadable(f"{ability.name} is not an Ability.")
    return Assist(ally, ability.name if ability else None, who=order.me)


READERS: dict[str, Callable[[Order], Action]] = {
    "guard": _guard,
    "aim": lambda order: actions.Aim(order.target(), who=order.me, until=order.until()),
    "move": _move,
    "inactive": _inactive,
    "misc": _miscellaneous,
    "hide": _hide,
    "coordinate": _coordinate,
    "stanch": _first_aid(first_aid.Stanch),
    "stabilize": _first_aid(first_aid.Stabilize),
    "repair": _first_aid(first_aid.Repair),
    "assist": _assist,
    "defend": lambda order: Protect(order.target(), who=order.me),
    **dict.fromkeys(DICELESS, _diceless),
    **dict.fromkeys(Maneuver, _wrestle),
}
