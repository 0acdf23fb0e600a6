"""Attacks: `thug and ogre=katana, fierce, stunt 2`."""

import re
from contextlib import suppress

from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.diceless import DICELESS, NAMES_A_VEHICLE, TAKE_A_COURSE, Diceless
from scion.rules.mechanics.combat.power_attacks import with_power
from scion.rules.mechanics.system_interfaces import COMBAT_SYSTEMS, CombatSystem, combat_system
from scion.rules.notation.line import FASTEST, read_course, read_distance
from scion.rules.notation.pools import Find, PoolReader
from scion.rules.notation.words import Words, between_ands, items, number
from scion.rules.state import Character, Gear, Intent, Table
from scion.rules.state.powers import Invocation
from scion.rules.values import UnknownName, Unreadable, exactly, fold, pick, quoted

_BONUS = re.compile(r"[+-].*")


class AttackLine:
    """A typed attack, split into its `targets` and the `words` that follow them.

    A command with options of its own takes them out of `words` before calling `read`.
    """

    def __init__(self, text: str, switches: tuple[str, ...] = ()) -> None:
        targets, *rest = re.split(r"(?i)[=,]|(?:^|\s)with\s", text, maxsplit=1)
        self.targets, self.words = targets.strip(), Words([*switches, *items("".join(rest))])

    def read(self, table: Table, who: str, pools: PoolReader, find: Find) -> Attack:
        words, here = self.words, [one.name for one in table.characters.values()]
        targets = tuple(map(find, between_ands(self.targets, here)))
        if words.flag("private") or words.values("to"):
            raise Unreadable("An attack changes the battle for everyone, so it cannot be private.")
        feint, pool = words.flag("feint"), words.value("pool")
        yards = None if _names_a_weapon(words, table[who].gear) else words.value("range")
        if (words.flag("twice") or feint) and len(targets) == 1:
            targets *= 2
        intent = Intent(
            targets,
            options=pools.options(words),
            pool=() if pool is None else pools.terms(pool),
            extra=tuple(term for bonus in words.matching(_BONUS) for term in pools.terms(bonus[0])),
            feint=feint,
            unexpected=words.flag("surprise", "unexpected"),
            unblockable=words.flag("unblockable"),
            undodgeable=words.flag("undodgeable"),
            distance=None if yards is None else read_distance(yards),
        )
        intent = _with_specials(intent, words, combat_system(table, who))
        alongside = read_diceless(words, table, find)
        if power := _attack_power(table.at_tick_start(who), words):
            intent = with_power(table, who, intent, power)
        if len(targets) > 2 and not power:
            raise Unreadable("One action makes two attacks at most.")
        weapons = _weapons(table.at_tick_start(who).gear, words)
        if alongside and alongside.name == "draw" and weapons and not alongside.thing:
            alongside = alongside.but(thing=weapons[0])
        return Attack(intent.but(weapons=weapons), alongside, who=who)


def read_diceless(words: Words, table: Table, find: Find) -> Diceless | None:
    found = [(name, thing) for name in DICELESS if (thing := words.value(name)) is not None]
    if len(found) > 1:
        raise Unreadable("One diceless action goes with a rolled one, not several.")
    for name, thing in found:
        if name in TAKE_A_COURSE and (course := read_course(Words([thing]), table, find)):
            return Diceless(name, course=course)
        if thing and name not in ("draw", "reload", *NAMES_A_VEHICLE):
            raise Unreadable(f"Nothing follows {name}, so {quoted(thing)} was not understood.")
        return Diceless(name, find(thing) if thing and name in NAMES_A_VEHICLE else thing)
    return None


def _names_a_weapon(words: Words, gear: Gear) -> bool:
    """Whether what looks like the option `range` is a weapon, such as a range rifle."""
    return any(fold(word).startswith("range") and exactly(word, gear.arms) for word in words.left)


def _with_specials(intent: Intent, words: Words, system: CombatSystem) -> Intent:
    """Read the special attacks. Other systems' are read too, so a refusal can advise."""
    others = {name: one for each in COMBAT_SYSTEMS.values() for name, one in each.specials.items()}
    for name, special in (others | dict(system.specials)).items():
        typed = words.value(name) if special.takes else "" if words.flag(name) else None
        if typed is None:
            continue
        intent = intent.but(specials=(*intent.specials, name))
        if special.takes == "mph":
            intent = intent.but(ramming=number(typed, "Ram", 0, FASTEST))
        elif special.takes == "item":
            intent = intent.but(item=typed)
        elif typed:
            intent = intent.but(most_levels=number(typed, "The most levels", 1))
    return intent


def _attack_power(attacker: Character, words: Words) -> Invocation | None:
    """Read the name of a power that is an attack, where it is not that of a weapon."""
    attacks: dict[str, Invocation] = {}
    for name, power in attacker.powers.items():
        for which in (which for which, use in power.uses.items() if use.is_attack):
            attacks.setdefault(name, Invocation(name, which))
            attacks.setdefault(f"{name} {which}".strip(), Invocation(name, which))
    for word in words.left if attacks else ():
        begun = [name for name in attacks if fold(name).startswith(fold(word))]
        if begun and not any(fold(arm).startswith(fold(word)) for arm in attacker.gear.arms):
            words.left.remove(word)
            return attacks[exactly(word, attacks) or begun[0]].but(x=words.number("x", low=1) or 0)
    return None


def _weapons(gear: Gear, words: Words) -> tuple[str, ...]:
    """Read the words that no option has taken as the names of one or two weapons."""
    found = []
    for word in list(words.left):
        with suppress(UnknownName):
            found += [pick(name, gear.arms, "weapon") for name in between_ands(word, gear.arms)]
            words.left.remove(word)
    words.finish("weapon or option", gear.arms)
    return tuple(found)
