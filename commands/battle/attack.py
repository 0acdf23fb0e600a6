import re

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.combat import attack
from scion.rules.combat.declaration import Intent
from scion.rules.combat.diceless import DICELESS, NAMES_A_VEHICLE, Diceless
from scion.rules.combat.specials import SPECIALS
from scion.rules.names import pick
from scion.rules.notation.words import AND, Words, items, number
from scion.rules.refusals import UnknownName, Unreadable

WITH_A_LIMIT = ("pull", "cripple")
FASTEST = 1000
_BONUS = re.compile(r"[+-].*")


class Attack(ScionCommand):
    """
    Attack someone, on your tick

    Usage:
      +attack <target>[ and <target>][=<weapon>, <option>...]

    The weapon is remembered; "light" and "heavy" are unarmed blows. Options:
      wp, channel <virtue>, deed, stunt <n>    as for +roll
      +2, -1, +1s, pool <pool>     more dice or successes; another pool
      twice, feint                 two attacks on one target; with feint, its
                                   DV is -2 against the second, not -1 to both
      fierce, flat, pull [<n>], cripple [<n>], disarm, sweep, zorro, clinch
      burst, longburst             with an autofire weapon
      surprise, unblockable, undodgeable
      draw, dash, stand, jump, reload, drive   a diceless action too, at -2
      ram <mph>, offroad           with the vehicle that you drive
    Under the overhaul: bashing, disarm, grapple, break and push.

    Examples:
      +attack ben
      +attack thug=heavy, fierce, stunt 2
    """

    key = "+attack"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        if not text:
            raise self.usage()
        return read_attack(context, text)


def read_attack(context: Context, text: str) -> attack.Attack:
    named, *rest = re.split(r"(?i)[=,]|\swith\s", text, maxsplit=1)
    targets = tuple(map(context.find, AND.split(named)))
    for target in targets:
        context.user.must_attack(context.table, target)
    words = Words([*context.options, *items("".join(rest))])
    if words.flag("private") or words.values("to"):
        raise Unreadable("An attack changes the battle for everyone, so it cannot be private.")
    feint = words.flag("feint")
    targets *= 1 + ((words.flag("twice") or feint) and len(targets) == 1)
    if len(targets) > 2:
        raise Unreadable("One action makes two attacks at most.")
    pools, pool = context.pools(), words.value("pool")
    specials, most_levels = _specials(words)
    ramming = words.number("ram", high=FASTEST)
    intent = Intent(
        targets,
        specials=specials,
        options=pools.options(words),
        pool=() if pool is None else pools.terms(pool),
        extra=tuple(term for bonus in words.matching(_BONUS) for term in pools.terms(bonus[0])),
        feint=feint,
        most_levels=most_levels,
        unexpected=words.flag("surprise", "unexpected"),
        unblockable=words.flag("unblockable"),
        undodgeable=words.flag("undodgeable"),
        ramming=0 if ramming is None and "offroad" in specials else ramming,
    )
    alongside = read_diceless(context, words)
    weapons = _weapons(context, words)
    if alongside and alongside.name == "draw" and weapons and not alongside.thing:
        alongside = alongside.but(thing=weapons[0])
    return attack.Attack(intent.but(weapons=weapons), alongside, who=context.me)


def read_diceless(context: Context, words: Words) -> Diceless | None:
    found = [(name, thing) for name in DICELESS if (thing := words.value(name)) is not None]
    if len(found) > 1:
        raise Unreadable("One diceless action goes with a rolled one, not several.")
    return diceless(context, *found[0]) if found else None


def diceless(context: Context, name: str, thing: str) -> Diceless:
    return Diceless(name, context.find(thing) if thing and name in NAMES_A_VEHICLE else thing)


def _specials(words: Words) -> tuple[tuple[str, ...], int | None]:
    limits = {name: limit for name in WITH_A_LIMIT if (limit := words.value(name)) is not None}
    plain = [name for name in SPECIALS if name not in WITH_A_LIMIT and words.flag(name)]
    most = [number(limit, "The most levels", 1) for limit in limits.values() if limit]
    return (*plain, *limits), min(most, default=None)


def _weapons(context: Context, words: Words) -> tuple[str, ...]:
    """What no option has claimed names the weapon, or two of them."""
    gear = context.table[context.me].gear
    found = []
    for word in list(words.left):
        try:
            found += [pick(name, gear.arms, "weapon") for name in AND.split(word)]
            words.left.remove(word)
        except UnknownName:
            continue
    words.finish("weapon or option", gear.arms)
    return tuple(found)
