"""The wording of effects, amounts and durations."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from scion.rules.notation.writing import write_duration
from scion.rules.state.effects import (
    ALL,
    CHOSEN,
    DAMAGE_STATS,
    DEFENSE_STATS,
    LEVEL,
    NO_DAMAGE,
    SUCCESSES,
    TARGET,
    WOUNDS,
    Amount,
    Cause,
    Effect,
    Stat,
    Tag,
    X,
    at,
)
from scion.rules.state.health import Harm
from scion.rules.state.modifiers import Modifier, Until
from scion.rules.state.sheet import LEGEND, WILLPOWER
from scion.rules.values import listed
from scion.world.text.phrases import duration

_DURATIONS = {
    Until.ROLL: "for the next roll",
    Until.ACTION: "for the next action",
    Until.NEXT_ACTION: "until their next action",
    Until.REFRESH: "until their next turn",
    Until.BATTLE: "for the battle",
    Until.SCENE: "for the scene",
    Until.STORY: "for the story",
    Until.HIT: "for the next hit",
    Until.REMOVED: "until removed",
    Until.ALWAYS: "always",
}
_IGNORED = {
    Cause.FOOTING: "penalties for footing",
    Cause.WOUNDS: "wound penalties",
    Cause.FALLS: "damage from falls",
    Cause.COORDINATION: "coordinated assaults",
    Cause.CALLED: "the difficulty of called shots",
    Cause.UNTRAINED: "the loss of Epic successes for lack of an Ability",
    Cause.MULTITASKING: "the penalty for two actions",
    Cause.PIERCING: "Piercing",
}
_NUMBERS = {
    Stat.DV: "DV",
    Stat.DODGE: "Dodge DV",
    Stat.PARRY: "Parry DV",
    Stat.AIM: "dice for aiming",
    Stat.LEVELS: "levels of damage",
    Stat.HEALTH: "health levels",
    Stat.HARDNESS: "Hardness",
    Stat.SPEED: "Speed",
    Stat.ARMOR: "armor soak",
    Stat.HEALING: "the pace of healing",
    Stat.MOVE: "Move",
    Stat.DASH: "Dash",
    Stat.JUMP: "jumps",
    Stat.LIFT: "what can be lifted",
}
_SITUATIONS: dict[str, str] = {
    **{tag: f"{tag} attacks" for tag in (Tag.CLOSE, Tag.RANGED, Tag.UNARMED, Tag.AIMED)},
    **{harm: f"{harm} damage" for harm in Harm},
    Tag.ATTACK: "attacks",
    Tag.TOUCH: "attacks with the body",
    Tag.CLINCH: "clinches",
    Tag.ESCAPE: "escapes from a clinch",
    Tag.CALLED: "called shots",
    Tag.SURPRISE: "unexpected attacks",
    Tag.HEAVY: "hits that could knock down",
    Tag.STATIC: "static values",
    Tag.POWER: "rolls to use a power",
    Tag.JOIN_BATTLE: "Join Battle",
    Tag.SWALLOWED: "food and drink",
    Tag.BREATH: "held breath",
    Tag.AMBUSH: "rolls to notice someone hiding",
    Tag.OBJECT: "attacks on objects",
    Tag.GREATER: "attacks by those of greater Legend",
    Tag.REFLEXIVE: "reflexive rolls",
    Tag.PHYSICAL: "physical rolls",
    Tag.SIGHT: "rolls that need sight",
    Stat.DICE: "rolls",
    Stat.MOVE: "Move",
    Stat.DASH: "Dash",
    "disarm": "disarms",
    "zorro": "flourishes",
    Stat.DV: "DV",
    CHOSEN: "rolls of the chosen trait",
}
_AMOUNTS = {X: "x", SUCCESSES: "your successes", LEVEL: "its level", WOUNDS: "your wounds"}
_DEFENSES = (*DEFENSE_STATS, Stat.SOAK, Stat.ARMOR, Stat.HARDNESS, Stat.TAKE)
_STATES = {Stat.INACTIVE: "Inactive", Stat.DEFENSELESS: "defenseless", Stat.GRAPPLED: "grappled"}
_IRREGULAR = {
    **{"be": "is", "have": "has", "can": "can"},
    **{"multiply": "multiplies", "bypass": "bypasses"},
}
_SINGULARS = {"dice": "die", "successes": "success"} | {
    f"{one}s": one for one in ("health level", "charge", "yard")
}
_RAISED = (Stat.TRAIT, Stat.SPEED, Stat.DIFFICULTY, Stat.CEILING, Stat.HEALING)

Deed = tuple[str, str]
"""A verb, and the rest of what someone does."""


def lasting(modifier: Modifier) -> str:
    if modifier.kept_by and modifier.until is Until.SCENE:
        return "while it is kept up"
    if modifier.until is Until.TIME:
        return f"for {duration(modifier.ticks)}"
    if modifier.until is Until.ACTIONS and not modifier.ticks:
        return _DURATIONS[Until.REFRESH]
    return _DURATIONS.get(modifier.until) or f"for {write_duration(modifier)}"


def effect_in_brief(effect: Effect) -> str:
    """Describe an effect briefly, as in `DV +2 on close attacks` or `ignores wound penalties`."""
    if effect.stat in _STATES:
        return f"{_STATES[effect.stat]}{_scope(effect)}"
    if effect.stat is Stat.ON_HIT:
        return f"takes effect when {situations(effect.on) or 'attacks'} land"
    if _special(effect) or effect.per or effect.multiplies or effect.attackers:
        return effects_in_words("", [effect]).strip() or told("", [_deed(effect)]).strip()
    return f"{_number(effect)} {effect.amount:+}{_scope(effect)}"


def amount_in_words(amount: int | Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    whose = "the target's" if amount.of.startswith(TARGET) else "your"
    trait = amount.of.removeprefix(TARGET)
    name = _AMOUNTS.get(amount.of, f"{whose} {'chosen trait' if trait == CHOSEN else trait}")
    if amount.bonus:
        name = "its level's bonus (1, 2, 4, 7, ...)" if trait == LEVEL else f"{name} bonus"
    name = f"half of {name} (rounded up)" if amount.halved else name
    name = f"{name} / {amount.divisor} (rounded down)" if amount.divisor > 1 else name
    name = f"{amount.times} times {name}" if amount.times > 1 else name
    name += f" plus {amount_in_words(amount.plus)}" if amount.plus else ""
    return name if amount.most is None else f"{name} (at most {amount_in_words(amount.most)})"


def as_many(amount: int | Amount, things: str) -> str:
    if isinstance(amount, int) or amount == Amount(X):
        things = _SINGULARS.get(things, things) if amount == 1 else things
        return f"{'all' if amount == ALL else amount_in_words(amount)} {things}"
    if amount.of == X:
        return f"({amount_in_words(amount)}) {things}"
    many = "much" if things in (LEGEND, WILLPOWER) else "many"
    return f"as {many} {things} as {amount_in_words(amount)}"


def told(subject: str, deeds: Iterable[Deed]) -> str:
    """Join deeds into a clause, such as `the target gets +1 die and +1 DV, and ignores fire`."""

    def agreeing(verb: str) -> str:
        if subject == "you":
            return "are" if verb == "be" else verb
        return _IRREGULAR.get(verb, f"{verb}s")

    runs = groupby(deeds, itemgetter(0))
    predicates = [f"{agreeing(verb)} {listed(rest for _, rest in run)}" for verb, run in runs]
    *rest, final = predicates
    return f"{subject} {', '.join([*rest, f'and {final}' if rest else final])}"


def effects_in_words(subject: str, effects: Iterable[Effect], first: Iterable[Deed] = ()) -> str:
    """Say what effects do to `subject`, after any other deeds that come `first`."""

    def doer(effect: Effect) -> str:
        verb = "hits" if effect.stat is Stat.BACKLASH else "attacks" if effect.attackers else ""
        verb = "touches" if verb == "hits" and effect.on == Tag.TOUCH else verb
        return f"whoever {verb} {subject or 'them'}" if verb else subject

    deeds = [(subject, deed) for deed in first]
    deeds += [(doer(one), _deed(one)) for one in effects if one.stat is not Stat.ON_HIT]
    runs = groupby(deeds, itemgetter(0))
    return "; ".join(told(who, (deed for _, deed in run)) for who, run in runs)


def _special(effect: Effect) -> Deed | None:
    """Describe an effect that does more than change a number; return None for any other."""
    size = effect.per or abs(effect.amount)
    match effect.stat:
        case Stat.IGNORE if effect.multiplies:
            return "turn", "wound penalties into a bonus"
        case Stat.IGNORE:
            extent = "" if effect.amount == ALL else f" up to {amount_in_words(size)}"
            return "ignore", f"{_IGNORED.get(Cause(effect.what), effect.what)}{extent}"
        case Stat.DEAL | Stat.TAKE:
            return effect.stat, f"{'no' if effect.what == NO_DAMAGE else effect.what} damage"
        case Stat.BACKLASH:
            return "suffer", as_many(size, f"{effect.what} dice")
        case Stat.STUNT if not effect.amount:
            return "can", "parry with bare hands"
        case Stat.INACTIVE | Stat.DEFENSELESS | Stat.GRAPPLED:
            return "become", _STATES[effect.stat]
        case Stat.BYPASS:
            extent = "half of " if effect.half else ""
            most = "" if effect.amount == ALL else f" up to {amount_in_words(size)}"
            return (
                "bypass",
                f"{extent}a target's {_NUMBERS.get(Stat(effect.what), effect.what)}{most}",
            )
        case Stat.GAIT:
            verb, *_, pace = effect.what.split()
            return (
                verb,
                "with no roll" if pace == "unrolled" else f"at the pace of a {pace.capitalize()}",
            )
        case Stat.VISION:
            return "have", f"{effect.what} sight to {as_many(effect.amount, 'yards')}"
        case Stat.DICE if effect.amount == -ALL:
            return "roll", "no dice"
        case Stat.XP:
            return "pay", "half the XP"
        case Stat.DRAINED:
            return "regain", "no Willpower"
        case Stat.AUTOMATIC:
            return "turn", f"{as_many(size, 'dice')} into successes"
        case Stat.TRAIT if effect.at_least:
            return "have", f"{_number(effect)} of at least {amount_in_words(size)}"
        case Stat.REROLL:
            return "can", "reroll for free"
    return None


def _number(effect: Effect) -> str:
    if effect.stat is Stat.CEILING:
        return f"the ceiling of {effect.what} points"
    number = "the chosen trait" if effect.what == CHOSEN else effect.what
    return number or _NUMBERS.get(effect.stat, effect.stat)


def _deed(effect: Effect) -> Deed:
    number = _number(effect)
    if special := _special(effect):
        verb, rest = special
    elif effect.multiplies:
        verb, rest = "multiply", f"{number} by {effect.amount}"
    elif effect.stat in _RAISED and (effect.per or number.islower() or " " in number):
        size = amount_in_words(effect.per or abs(effect.amount))
        verb, rest = "lower" if effect.amount < 0 else "raise", f"{number} by {size}"
    elif effect.per:
        size = amount_in_words(effect.per)
        verb, rest = "lose" if effect.amount < 0 else "gain", f"{number} equal to {size}"
    else:
        number = _SINGULARS.get(number, number) if abs(effect.amount) == 1 else number
        verb, rest = "get", f"{effect.amount:+} {number}"
    said = effect.stat is Stat.BACKLASH and effect.on == Tag.TOUCH
    return verb, rest + ("" if said else _scope(effect))


def _scope(effect: Effect) -> str:
    rolls = "attacks" if effect.stat in DAMAGE_STATS else "rolls"
    on, unless = situations(effect.on, rolls), situations(effect.unless, rolls)
    word = "against" if effect.stat in _DEFENSES else "on"
    if effect.stat is Stat.XP:
        return (
            f" for {listed(effect.on.split(' or '))}".replace(CHOSEN, "the chosen trait")
            if on
            else ""
        )
    return (f" {word} {on}" if on else "") + (f" (except {word} {unless})" if unless else "")


def situations(scope: str, rolls: str = "rolls") -> str:
    return listed(_situation(one, rolls) for one in scope.split(" or ")) if scope else ""


def _situation(scope: str, rolls: str) -> str:
    """`Wits + Awareness rolls`, or `aimed ranged disarms`."""
    tags = sorted(scope.split(" and "), key=lambda tag: tag[0].islower())  # Traits go first.
    *adjectives, last = tags
    if last[0].isupper():
        return f"{' + '.join(tags)} {rolls}"
    if last.startswith(at("")):
        return " ".join([*adjectives, "attacks on its user"])
    kind_of_attack = adjectives and last in tuple(Harm)
    return " ".join(
        [*adjectives, f"{last} attacks" if kind_of_attack else _SITUATIONS.get(last, last)]
    )
