"""Effects as they are typed: `dice+2 on melee`, `jump x2`, `ignore wounds`, `deal lethal`."""

import re
from contextlib import suppress

from scion.rules.mechanics.system_interfaces import COMBAT_SYSTEMS
from scion.rules.notation.amounts import read_amount, write_amount
from scion.rules.notation.traits import find_rating, find_trait, trait_names
from scion.rules.notation.words import AND, number
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Cause, Effect, Harm, Stat, Tag
from scion.rules.state.effects import ALL, AT_USER, CHOSEN, NO_DAMAGE, PIERCING, Amount, Barrier
from scion.rules.state.powers import Instant, Soaking, Verb
from scion.rules.values import UnknownName, Unreadable, exactly, fold, listed, pick, unknown

MOST_TIMES = 100
_WORDED = (
    *(Stat.TRAIT, Stat.IGNORE, Stat.DEAL, Stat.TAKE, Stat.BACKLASH),
    *(Stat.BYPASS, Stat.GAIT, Stat.ON_HIT, Stat.XP, Stat.CEILING, Stat.VISION),
)
NUMBERS = [stat for stat in Stat if stat not in _WORDED]
STATS = {stat.value: stat for stat in NUMBERS} | {
    "die": Stat.DICE,
    "success": Stat.SUCCESSES,
    "s": Stat.SUCCESSES,
    "diff": Stat.DIFFICULTY,
    "dmg": Stat.DAMAGE,
    "dodgedv": Stat.DODGE,
    "parrydv": Stat.PARRY,
    "healthlevels": Stat.HEALTH,
    "healthlevel": Stat.HEALTH,
}
VIRTUE = " virtue"
"""Tells the Virtue Endurance from the number."""

_UNSCOPED = (
    Stat.TRAIT,
    Stat.HEALTH,
    Stat.DASH,
    Stat.JUMP,
    Stat.LIFT,
    Stat.HEALING,
    Stat.GAIT,
    Stat.CEILING,
)
_MULTIPLIED = (
    *(Stat.AIM, Stat.DAMAGE, Stat.LEVELS, Stat.DV, Stat.DODGE, Stat.PARRY, Stat.SOAK),
    *(Stat.MOVE, Stat.DASH, Stat.JUMP, Stat.LIFT, Stat.RANGE, Stat.ENDURANCE, Stat.HEALING),
)
_OF_ATTACKERS = (Stat.DICE, Stat.SUCCESSES, Stat.DIFFICULTY, Stat.DAMAGE, Stat.LEVELS)
_WHOLLY_IGNORED = (
    Cause.KNOCKDOWN,
    Cause.SURPRISE,
    Cause.DARKNESS,
    Cause.FIRE,
    Cause.POISON,
    Cause.DISEASE,
    *(Cause.COLD, Cause.SUFFOCATION, Cause.BLEEDING, Cause.UNTRAINED, Cause.MULTITASKING),
)

_SAID_OTHERWISE = {
    r"^(?:immune|immunity) to ": "ignore ",
    r"^doubles? (\w+)": r"\1 x2",
    r"\b(dice|die|success|successes|difficulty|damage) (?:to|for|with) ": r"\1 on ",
}
_SCOPE = re.compile(r" (on|unless) ", re.IGNORECASE)
_TIMES = "[x*\N{MULTIPLICATION SIGN}]"
_CHANGES = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?P<name>[a-z][^\d+-]*?) (?P<sign>at least) (?P<amount>.+)",
        rf"(?P<name>[^\d+-]+?) ?(?<!de)(?P<sign>{_TIMES}) ?(?P<amount>\d+)",  # But not `dex 2`.
        r"(?P<name>[a-z][^\d+-]*?) ?(?P<sign>[+-]) ?(?P<amount>.+)",
        r"(?P<name>[a-z][^\d+-]*?) ?(?P<sign>)(?P<amount>\d+)",
        r"(?P<sign>[+-]) ?(?P<amount>\d+) ?(?:to )?(?P<name>\D+)",
        r"(?P<sign>[+-]) ?(?P<amount>.+) (?P<name>\w+)",
    )
]
_CAUSES = re.compile(r"(\w+(?: and \w+)*)(?: penalt(?:y|ies))? ?(.*)", re.IGNORECASE)
_HARM = re.compile(
    r"(.+?) ?(bashing|lethal|aggravated|(?<=\d)[bla])(?: damage| levels?)?"
    r"(?: (?:as|into) (\w+))?(?: (soaked|dice))?",
    re.IGNORECASE,
)


def read_effects(clause: str, catalog: Catalog) -> list[Effect]:
    """Read a clause as effects, or return none if it does not look like any."""
    for form, usual in _SAID_OTHERWISE.items():
        clause = re.sub(form, usual, clause, flags=re.IGNORECASE)
    head, *scopes = _SCOPE.split(clause)
    verb, _, rest = head.partition(" ")
    match fold(verb):
        case "ignore" | "ignores":
            effects = _ignoring(rest, catalog)
        case "deal" | "deals":
            dealt = pick(
                re.sub("(?i) damage$", "", rest), [*Harm, PIERCING, NO_DAMAGE], "kind of damage"
            )
            effects = [Effect(Stat.DEAL, 1, what=str(dealt))]
        case "take" | "takes":
            effects = [Effect(Stat.TAKE, 1, what=_taken(rest))]
        case "bypass" | "bypasses":
            effects = [_bypassing(rest, catalog)]
        case "climb" | "swim" if pace := exactly(rest, ("at move", "at dash", "unrolled")):
            effects = [Effect(Stat.GAIT, 1, what=f"{fold(verb)} {pace}")]
        case "half" if fold(rest) == Stat.XP:
            effects = [Effect(Stat.XP, 1)]
        case "attackers" | "attacker":
            effects = [_of_attackers(rest, catalog)]
        case _:
            effects = [change] if (change := _change(head, catalog)) else []
    for word, typed in zip(scopes[::2], scopes[1::2], strict=True):
        effects = [_scoped(effect, word.lower(), typed, catalog) for effect in effects]
    return effects


def write_effect(effect: Effect) -> str:
    scopes = [f"{word} {scope}" for word in ("on", "unless") if (scope := getattr(effect, word))]
    return " ".join([_written(effect), *scopes])


def read_harm(verb: Verb, text: str, catalog: Catalog) -> Instant:
    """What follows `heal` or `hurt`."""
    match = _HARM.fullmatch("all aggravated" if fold(text) == "all" else text)
    if match is None or (match[4] and (match[3] or verb is Verb.HEAL)):
        raise Unreadable(f"Give an amount and a kind of damage, such as: {verb} 2 lethal")
    amount = ALL if fold(match[1]) == "all" else read_amount(match[1], "Damage", catalog, 1)
    into = find_harm(match[3]) if match[3] else None
    return Instant(verb, amount, find_harm(match[2]).value, into, Soaking((match[4] or "").lower()))


def find_harm(typed: str) -> Harm:
    return Harm(pick(typed, Harm, "kind of damage"))


def find_cause(typed: str) -> Cause:
    spelled = {"falling": Cause.FALLS, "knockback": Cause.KNOCKDOWN, "terrain": Cause.FOOTING}
    return spelled.get(fold(typed)) or Cause(pick(typed, Cause, "thing to ignore"))


def _written(effect: Effect) -> str:
    size = write_amount(effect.per or abs(effect.amount))
    match effect.stat:
        case Stat.DEAL | Stat.TAKE:
            return f"{effect.stat} {effect.what}"
        case Stat.GAIT:
            return effect.what
        case Stat.XP:
            return "half xp"
        case Stat.BYPASS:
            extent = " half" if effect.half else "" if effect.amount == ALL else f" {size}"
            return f"bypass {effect.what}{extent}"
        case Stat.BACKLASH:
            return f"attackers hurt {size} {effect.what} dice"
        case Stat.IGNORE:
            extent = (
                f" x{size}" if effect.multiplies else "" if effect.amount == ALL else f" {size}"
            )
            return f"ignore {effect.what}{extent}"
    name = effect.what or effect.stat
    name += " points" if effect.stat is Stat.CEILING else ""
    name += VIRTUE if fold(effect.what) in STATS else ""
    sign = " x" if effect.multiplies else "-" if effect.amount < 0 else "+"
    sign = " at least " if effect.at_least else sign
    return f"{'attackers ' if effect.attackers else ''}{name}{sign}{size}"


def _sized(effect: Effect, amount: int | Amount, sign: int = 1) -> Effect:
    if isinstance(amount, int):
        return effect.but(amount=sign * amount)
    return effect.but(amount=sign, per=amount)


def _change(text: str, catalog: Catalog) -> Effect | None:
    match = next(filter(None, (form.fullmatch(text) for form in _CHANGES)), None)
    if match is None:
        return None
    effect, sign = _number_named(match["name"], catalog), match["sign"]
    if effect.stat is Stat.TRAIT and not sign:
        raise Unreadable(f"Say + or -, as in: {match['name']}+{match['amount']}")
    if fold(sign) == "atleast":
        if effect.stat is not Stat.TRAIT:
            raise Unreadable('Only a trait can be raised to "at least" a rating.')
        return _sized(effect.but(at_least=True), read_amount(match["amount"], "A rating", catalog))
    if sign in ("", "+", "-"):
        everything = fold(match["amount"]) == "all"
        amount = (
            ALL if everything else read_amount(match["amount"], match["name"].capitalize(), catalog)
        )
        return _sized(effect, amount, -1 if sign == "-" else 1)
    if effect.stat not in _MULTIPLIED:
        raise Unreadable(f"Only {listed(_MULTIPLIED)} can be multiplied.")
    return effect.but(
        amount=number(match["amount"], "A multiplier", 1, MOST_TIMES), multiplies=True
    )


def _number_named(name: str, catalog: Catalog) -> Effect:
    """`soak`, `valor`, `lethal soak`, or `attack` for its dice."""
    scope, _, last = name.rpartition(" ")
    if fold(name) in STATS:
        return Effect(STATS[fold(name)], 0)
    if fold(last) == "points" and (pool := exactly(scope, (LEGEND, WILLPOWER))):
        return Effect(Stat.CEILING, 0, what=pool)
    if rolled := exactly(name, (Tag.ATTACK, Tag.JOIN_BATTLE)):
        return Effect(Stat.DICE, 0, on=str(rolled))
    with suppress(UnknownName):
        trait = exactly(name, [CHOSEN]) or find_trait(re.sub(f"(?i){VIRTUE}$", "", name), catalog)
        return Effect(Stat.TRAIT, 0, what=trait)
    if scope and fold(last) in STATS:
        return _scoped(Effect(STATS[fold(last)], 0), "on", scope, catalog)
    raise unknown(name, [*NUMBERS, *trait_names(catalog)], "effect")


def _of_attackers(text: str, catalog: Catalog) -> Effect:
    verb, _, rest = text.partition(" ")
    if fold(verb) in ("hurt", "take"):
        hurt = read_harm(Verb.HURT, rest, catalog)
        if hurt.soaking is Soaking.DICE:
            return _sized(Effect(Stat.BACKLASH, 0, what=hurt.what), hurt.amount)
    elif (
        (effect := _change(text, catalog))
        and effect.stat in _OF_ATTACKERS
        and not effect.multiplies
    ):
        return effect.but(attackers=True)
    raise Unreadable(
        f"Attackers gain or lose {listed(_OF_ATTACKERS, 'or')}, as in: attackers dice-2. Or they "
        "suffer dice, as in: attackers hurt 3 lethal dice"
    )


def _ignoring(text: str, catalog: Catalog) -> list[Effect]:
    match = _CAUSES.fullmatch(text)
    names, extent = match.groups() if match else ("", "")
    effects = [Effect(Stat.IGNORE, ALL, what=find_cause(name).value) for name in AND.split(names)]
    if not extent:
        return effects
    if fold(extent) == "x2" and all(effect.what == Cause.WOUNDS for effect in effects):
        return [effect.but(amount=2, multiplies=True) for effect in effects]
    for effect in effects:
        if effect.what in _WHOLLY_IGNORED:
            raise Unreadable(f"It is all or nothing: ignore {effect.what}")
    return [_sized(one, read_amount(extent, "What is ignored", catalog, 1)) for one in effects]


def _bypassing(text: str, catalog: Catalog) -> Effect:
    barrier, _, extent = text.partition(" ")
    effect = Effect(Stat.BYPASS, ALL, what=str(pick(barrier, Barrier, "thing to bypass")))
    if fold(extent) in ("", "half"):
        return effect.but(half=bool(extent))
    return _sized(effect, read_amount(extent, "What is bypassed", catalog, 1))


def _taken(text: str) -> str:
    if fold(text) in (NO_DAMAGE, "nodamage", "none"):
        return NO_DAMAGE
    kinds = re.split(r"(?i)(?: damage)? as ", text)
    if len(kinds) != 2 or find_harm(kinds[0]) is find_harm(kinds[1]):
        raise Unreadable("Say take nothing, or one kind as another: take lethal as bashing")
    return " as ".join(map(find_harm, kinds))


def _scoped(effect: Effect, word: str, typed: str, catalog: Catalog) -> Effect:
    if effect.stat in _UNSCOPED:
        raise Unreadable(f'A change to {effect.what or effect.stat} takes no "{word}".')
    # What is said twice must both hold.
    given = [getattr(effect, word)] if getattr(effect, word) else []
    if given and (word == "unless" or " or " in given[0]):
        raise Unreadable(f'Say "{word}" once, and join the rest with "and" or "or".')
    either = (AND.split(all_of) for all_of in re.split(r"(?i) or ", typed))
    scope = " or ".join(
        " and ".join(given + [_tag(name, catalog) for name in all_of]) for all_of in either
    )
    return effect.but(**{word: scope})


def _tag(typed: str, catalog: Catalog) -> str:
    specials = [name for system in COMBAT_SYSTEMS.values() for name in system.specials]
    tags = [*Tag, *Harm, *specials, Stat.DICE, Stat.DV, Stat.MOVE, Stat.DASH, CHOSEN, AT_USER]
    typed = re.sub(r"(?i) (rolls?|attacks?|damage)$", "", typed)
    if tag := exactly(typed, tags) or exactly(typed.lower().removesuffix("s"), tags):
        return str(tag)
    try:
        return find_rating(typed, catalog)
    except UnknownName:
        raise unknown(typed, [*tags, *trait_names(catalog)], "trait or situation") from None
