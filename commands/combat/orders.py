"""Parses a combatant's orders, such as `guard, until 5` or `attack ben then dash`."""

import re
from collections.abc import Callable
from functools import partial

from scion.commands.context import Context
from scion.rules.engine import Action
from scion.rules.mechanics.athletics.feats import Leap
from scion.rules.mechanics.athletics.movement import Gait, Traverse, UseVehicle
from scion.rules.mechanics.combat import actions
from scion.rules.mechanics.combat.ambush import Ambush
from scion.rules.mechanics.combat.clinch import Maneuver, Wrestle
from scion.rules.mechanics.combat.diceless import (
    DICELESS,
    TAKE_A_COURSE,
    WITH_A_VEHICLE,
    Diceless,
    Halt,
    Move,
)
from scion.rules.mechanics.combat.hiding import Hide
from scion.rules.mechanics.combat.motion import say_where
from scion.rules.mechanics.combat.turns import Turn
from scion.rules.mechanics.medicine import first_aid
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.notation.attacks import AttackLine, read_diceless
from scion.rules.notation.hazards import read_bonus
from scion.rules.notation.line import read_course
from scion.rules.notation.pools import refuse_label, refuse_private_label, split_roll
from scion.rules.notation.words import SLOWEST, Words, difficulty, is_number, number
from scion.rules.state import Options, Request
from scion.rules.state.line import Course
from scion.rules.state.requests import Counts
from scion.rules.systems.overhaul.actions import Assist, Protect, TwoActions
from scion.rules.values import Refusal, Text, UnknownName, Unreadable, pick

LAST_TICK = 1_000_000
SYNONYMS = {
    "stabilise": "stabilize",
    "staunch": "stanch",
    "release": "break",
    "wait": "guard",
    "halt": "stop",
    "run": "dash",
}
AS_ATTACKS = ("attack", "clinch", "grapple", "disarm", "push")
TAKE_A_DIFFICULTY = ("misc", "dash")


def read_orders(context: Context, text: str) -> list[Action]:
    """Return the order, with whatever else comes of joining a battle by it."""
    order = _read_order(context, text)
    return context.joining(order) if isinstance(order, Ambush) else [order]


def _read_order(context: Context, text: str) -> Action:
    names = "|".join([*READERS, *AS_ATTACKS])
    first, *second = re.split(rf"(?i)[\s,]then\s+\+?(?=(?:{names})\b)", text, maxsplit=1)
    in_a_label = "=" in first and not first.lower().startswith(AS_ATTACKS)
    if not second or in_a_label:
        return _one_action(context, text, context.options)
    both = (
        _one_action(context, first.rstrip(" ,"), context.options),
        _one_action(context, second[0], ()),
    )
    return TwoActions(both, who=context.me)


def _one_action(context: Context, text: str, switches: tuple[str, ...]) -> Action:
    typed, rest = re.split(r"(?=[\s,=])|$", text, maxsplit=1)
    name = SYNONYMS.get(typed.lower()) or pick(typed, [*READERS, *AS_ATTACKS], "action")
    if name in AS_ATTACKS or name in combat_system(context.table, context.me).specials:
        switches += () if name == "attack" else (name,)
        return _attack(context, AttackLine(rest, switches))
    order = Order(context, name, rest, switches)
    paced = read_pace(order.words)
    action = READERS[name](order)
    order.finish()
    if not isinstance(action, actions.Miscellaneous):
        refuse_label(order.label)
    if order.against is not None and name not in TAKE_A_DIFFICULTY:
        raise Unreadable("The difficulty of {} is not yours to give. +act misc takes one.", name)
    return paced(action)


def _attack(context: Context, line: AttackLine) -> Action:
    ambush = line.words.flag("ambush")
    watchers = line.words.value("from") if ambush else None
    attack = line.read(context.table, context.me, context.pools(), context.find_target)
    if not ambush:
        return attack
    return Ambush((attack,), () if watchers is None else tuple(context.find_all(watchers)))


def course_of(context: Context, words: Words) -> Course | None:
    """Take a course out of the options. One who goes by a group goes by the nearest of it."""
    table = context.table

    def find(typed: str) -> str:
        if len(context.acting_for) > 1:
            return context.find_target(typed)
        here = table.position(context.me)
        keys = sorted(context.find_all(typed), key=lambda key: abs(table.position(key) - here))
        return min(keys, key=lambda key: (key == context.me, table[key].health.dead))

    return read_course(words, table, find)


def read_pace(words: Words) -> Callable[[Action], Action]:
    """Read `speed 3, dv -2`, and return a function that sets them on a turn's action."""
    speed = words.number("speed", high=SLOWEST)
    dv = words.number("dv", low=-SLOWEST, high=SLOWEST)
    pace = {"speed": speed, "dv": None if dv is None else -abs(dv)}
    return lambda action: action.but(**pace) if isinstance(action, Turn) else action


class Order:
    """The parsed arguments of `+act`."""

    def __init__(self, context: Context, name: str, text: str, switches: tuple[str, ...]) -> None:
        self.context, self.name, self.me = context, name, context.me
        refuse_private_label(text)
        subject, self.against, options, self.label = split_roll(text)
        # The commonest slip is a missing comma.
        subject, *until = re.split(
            r"(?i)(?:^|(?<!away)\s)(?=until\s|with\s|from\s)", subject.strip(), maxsplit=1
        )
        self.subject = subject.strip()
        self.words = Words([*switches, *until, *options])

    def target(self) -> str:
        return self.context.find_target(self.subject)

    def options(self) -> Options:
        return self.context.pools().options(self.words)

    def alone(self) -> None:
        """Treat the subject as an option, for an action that takes no target."""
        if self.subject:
            self.words.left.append(self.subject)

    def course(self) -> Course | None:
        self.alone()
        return course_of(self.context, self.words)

    def finish(self) -> None:
        try:
            self.words.finish()
        except UnknownName as unknown:
            if self.name not in ("move", *TAKE_A_COURSE) or self.context.table.positions is None:
                raise
            raise UnknownName(
                "{} {}", unknown.text, say_where(self.context.table[self.me], self.name)
            ) from None

    def people(self, keyword: str) -> tuple[str, ...]:
        """Return the keys named after a keyword. Call it last: it uses up the options left."""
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
            raise Refusal("{} is not in the battle.", table[key])
        return table.combatants[key].due


def _guard(order: Order) -> Action:
    order.alone()
    stunt = order.words.number("stunt", low=1, high=3) or 0
    return actions.Guard(stunt, who=order.me, until=order.until())


def _move(order: Order) -> Action:
    course = order.course()
    if course is None and order.words.flag("stop"):
        return Halt(order.me)
    return Move(order.me, order.words.flag("careful"), course)


def _stop(order: Order) -> Action:
    order.alone()
    return Halt(order.me)


def _inactive(order: Order) -> Action:
    order.alone()
    return actions.Inactive(who=order.me)


def _diceless(order: Order) -> Action:
    context = order.context
    deed = read_diceless(
        Words([f"{order.name} {order.subject}"]), context.table, context.find_target
    )
    kind = UseVehicle if order.name in WITH_A_VEHICLE else actions.Miscellaneous
    return kind(diceless=deed, label=order.label, who=order.me)


def _jump(order: Order) -> Action:
    course, options, dice = order.course(), order.options(), read_bonus(order.words)
    if dice or options != Options():
        return Leap(options, dice, course, who=order.me)
    jump = Diceless("jump", course=course)
    return actions.Miscellaneous(diceless=jump, label=order.label, who=order.me)


def _dash(order: Order) -> Action:
    """Return a dash, which is rolled only if a difficulty or dice options are given."""
    course, options = order.course(), order.options()
    if order.against is not None or options != Options():
        return Traverse(Gait.DASH, difficulty(order.against), options, course=course, who=order.me)
    dash = Diceless("dash", course=course)
    return actions.Miscellaneous(diceless=dash, label=order.label, who=order.me)


def _miscellaneous(order: Order) -> Action:
    words, pools, request = order.words, order.context.pools(), None
    if order.subject:
        request = Request(
            pools.terms(order.subject), difficulty(order.against), pools.options(words)
        )
    focused, wary = words.flag("focused", "focus"), words.flag("wary")
    deed = read_diceless(words, order.context.table, order.context.find_target)
    return actions.Miscellaneous(request, deed, focused, wary, order.label, who=order.me)


def _hide(order: Order) -> Action:
    order.alone()
    options = order.options()
    return Hide(order.people("from"), options, who=order.me)


def _coordinate(order: Order) -> Action:
    combat_system(order.context.table, order.me).must_have("coordinate")
    target, options = order.target(), order.options()
    attackers = order.people("with")
    if not attackers:
        raise Unreadable(Text("Name the attackers: +act coordinate giant, with me and ben"))
    return actions.Coordinate(target, attackers, options, who=order.me)


def _wrestle(order: Order) -> Action:
    options = order.options()
    order.alone()
    return Wrestle(Maneuver(order.name), options, order.words.flag("bashing"), who=order.me)


def _first_aid(kind: type[first_aid.FirstAid], order: Order) -> Action:
    return kind(order.context.find_or_me(order.subject), order.options(), who=order.me)


def _assist(order: Order) -> Action:
    ally, words = order.target(), order.words
    ability = order.context.pools().trait(words.left.pop()) if words.left else None
    if ability and ability.counts is not Counts.ABILITY:
        raise Unreadable(f"{ability.name} is not an Ability.")
    return Assist(ally, ability.name if ability else None, who=order.me)


READERS: dict[str, Callable[[Order], Action]] = {
    "guard": _guard,
    "aim": lambda order: actions.Aim(order.target(), who=order.me, until=order.until()),
    "move": _move,
    "stop": _stop,
    "inactive": _inactive,
    "misc": _miscellaneous,
    "hide": _hide,
    "coordinate": _coordinate,
    "stanch": partial(_first_aid, first_aid.Stanch),
    "stabilize": partial(_first_aid, first_aid.Stabilize),
    "repair": partial(_first_aid, first_aid.Repair),
    "assist": _assist,
    "defend": lambda order: Protect(order.target(), who=order.me),
    **dict.fromkeys(DICELESS, _diceless) | {"jump": _jump, "dash": _dash},
    **dict.fromkeys(Maneuver, _wrestle),
}
