"""Gear: `melee, acc 1, dmg 3L`, `soak 2B 2L, bulletproof`, or `katana, relic 2, Sky, dmg+1`."""

import re
from difflib import get_close_matches

from scion.rules.notation.clause_reader import states_duration
from scion.rules.notation.clauses import EXAMPLES, UnknownClause
from scion.rules.notation.effects import STATS
from scion.rules.notation.powers import read_uses, split_uses
from scion.rules.notation.traits import purview_names
from scion.rules.notation.words import AND, SLOWEST, Words, damages, items, new_name, number
from scion.rules.notation.writing import power_use
from scion.rules.state import Catalog, Damage, Harm, Weapon
from scion.rules.state.effects import LEVEL
from scion.rules.state.gear import AnyItem, Armor, Keepsake
from scion.rules.state.powers import Power
from scion.rules.values import Unreadable, exactly, pick, unknown

WEAPON_ABILITIES = ("Melee", "Brawl", "Marksmanship", "Thrown")
MOST_BONUS = 50
MOST_RELIC = 10
LARGEST_CLIP = 10_000
_NO_NUMBERS = "A weapon needs its damage, such as dmg 3L; armor its soak, such as soak 2B 1L."
_STAT_NAMES = (
    *("acc", "dmg", "damage", "def", "speed", "range", "clip", "soak", "mobility", "relic"),
    *("gun", "autofire", "piercing", "bulletproof", "keepsake", *map(str.lower, WEAPON_ABILITIES)),
)
_GAINS = {
    "acc": "accuracy",
    "dmg": "damage",
    "def": "defense",
    "spd": "speed",
    "soa": "soak",
    "dam": "damage",
    "spe": "speed",
}
_GAIN = re.compile(
    r"(acc(?:uracy)?|dmg|damage|def(?:en[sc]e)?|speed|spd|soak) ?([+-] ?\d+)", re.IGNORECASE
)
_STATE = re.compile(r"(?:^|[,;]) ?(fired[^,;]*|printed)(?=[,;]|$)", re.IGNORECASE)
_LIKE_A_STAT = re.compile(
    r".* (?:on|unless) .*|[a-z]+ ?(?:x ?\d+|[+-] ?[a-z].*)"
    r"|(?:dmg|damage|soak) ?[+-] ?\d+|speed ?- ?\d+",
    re.IGNORECASE,
)
"""Effects, though they begin as an item's own numbers do."""


def read_item(name: str, text: str, catalog: Catalog, base: AnyItem | None = None) -> AnyItem:
    """Read an item: its numbers or a listed item's name, then a relic's dots and any effects."""
    parts = split_uses(text)
    words = Words(parts[""][0])
    base = _listed(words, catalog) or base
    gains = words.matching(_GAIN) if base else []
    effects = [match[0] for match in words.matching(_LIKE_A_STAT)]
    relic, stated = words.number("relic", low=1, high=MOST_RELIC), words.number("improved")
    purviews, item = _purviews(words, catalog), _numbers(name, words, base)
    for stat, gain in (one.groups() for one in gains):
        item = _gaining(item, _GAINS[stat[:3].lower()], number(gain, stat, -MOST_BONUS, MOST_BONUS))
    _refuse_mistyped_stats(words.left)
    parts[""] = words.left + effects, parts[""][1]
    try:
        uses = read_uses(name, parts, catalog, of_gear=True)
    except UnknownClause as unknown:
        raise UnknownClause(unknown.problem, "+gear") from None
    if uses:
        if any(
            use.depends_on(LEVEL) or (use.always and use.needs_a_choice) for use in uses.values()
        ):
            raise Unreadable("Gear has no level and no chosen trait. Give them outright.")
        item = item.but(power=Power().with_uses(uses))
    item = item.but(relic=relic or item.relic, purviews=(*item.purviews, *purviews))
    if item == Keepsake(name) and not exactly("keepsake", items(text)):
        raise Unreadable(_NO_NUMBERS)
    return item.but(improved=stated or (points_over(base, item) if base and item.relic else 0))


def find_item(typed: str, catalog: Catalog) -> AnyItem:
    name = pick(typed, catalog.gear, "item on the list")
    others = {other: row for other, row in catalog.gear.items() if other != name}
    return read_item(name, catalog.gear[name], catalog.but(gear=others))


def read_named_item(text: str, catalog: Catalog) -> AnyItem:
    """`<name>=<stats>`, or the name of an item on the list."""
    name, equals, stats = text.partition("=")
    return read_item(new_name(name, "item"), stats, catalog) if equals else find_item(name, catalog)


def write_item(item: AnyItem) -> str:
    """Write an item for a file or a form, including state that no player types."""
    flags: tuple[str, ...] = ()
    lead, numbers = ["keepsake"], {}
    if isinstance(item, Armor):
        lead = [f"soak {item.bashing}B {item.lethal}L"]
        numbers, flags = {"mobility": item.mobility}, ("bulletproof",)
    elif isinstance(item, Weapon):
        lead = [item.ability.lower(), f"dmg {item.damage}{item.harm.letter}"]
        numbers = {"acc": item.accuracy, "def": item.defense, "speed": item.speed}
        numbers |= {"range": item.range, "clip": item.clip, "fired": item.fired}
        flags = ("gun", "autofire", "piercing", "printed")
    numbers |= {"relic": item.relic, "improved": item.improved}
    stats = [f"{stat} {value}" for stat, value in numbers.items() if value]
    stats += [*(flag for flag in flags if getattr(item, flag)), *item.purviews]
    return ", ".join([*lead, *stats, *([power_use(item.power)] if item.power else [])])


def read_written_item(name: str, text: str, catalog: Catalog) -> AnyItem:
    words = Words(match[1] for match in _STATE.finditer(text))
    fired, printed = words.number("fired", high=LARGEST_CLIP) or 0, words.flag("printed")
    item = read_item(name, _STATE.sub("", text), catalog)
    if fired > getattr(item, "clip", 0):
        raise Unreadable("More rounds are fired than the clip holds.")
    return item.but(fired=fired, printed=printed) if isinstance(item, Weapon) else item


def read_weapon(name: str, words: Words, base: Weapon | None = None) -> Weapon:
    """A weapon from its stats. Only what is not taken from a `base` must give its damage."""
    abilities = [ability for ability in WEAPON_ABILITIES if words.flag(ability.lower())]
    autofire, piercing = words.flag("autofire"), words.flag("piercing")
    gun = words.flag("gun") or autofire
    typed = words.value("dmg", "damage")
    numbers = {
        "accuracy": words.number("acc", "accuracy", "attack", low=-MOST_BONUS, high=MOST_BONUS),
        "defense": words.number("def", "defense", "defence", low=-MOST_BONUS, high=MOST_BONUS),
        "speed": words.number("speed", "spd", low=1, high=SLOWEST),
        "range": words.number("range", high=100_000),
        "clip": words.number("clip", high=LARGEST_CLIP),
    }
    if len(abilities) > 1:
        raise Unreadable("A weapon has one Ability: melee, brawl, marksmanship or thrown.")
    if base is None and typed is None:
        _refuse_mistyped_stats(words.left)
        raise Unreadable(_NO_NUMBERS)
    weapon = base or Weapon(name)
    damage = Damage(weapon.damage, weapon.harm) if typed is None else _one_damage(typed)
    return weapon.but(
        ability=next(iter(abilities), "Marksmanship" if gun else weapon.ability),
        damage=damage.levels,
        harm=damage.harm,
        piercing=piercing or gun or weapon.piercing,
        gun=gun or weapon.gun,
        autofire=autofire or weapon.autofire,
        **{stat: value for stat, value in numbers.items() if value is not None},
    )


def _one_damage(text: str) -> Damage:
    first, *others = damages(text)
    if others:
        raise Unreadable("A weapon deals one kind of damage.")
    return first


def _armor(armor: Armor, words: Words) -> Armor:
    if (soak := words.value("soak")) is not None:
        ratings = {damage.harm: damage.levels for damage in damages(soak)}
        if Harm.AGGRAVATED in ratings:
            raise Unreadable(
                "Armor has bashing and lethal soak. Its lethal soak stops aggravated too."
            )
        armor = armor.but(bashing=ratings.get(Harm.BASHING, 0), lethal=ratings.get(Harm.LETHAL, 0))
    if (mobility := words.number("mobility", low=-MOST_BONUS, high=MOST_BONUS)) is not None:
        armor = armor.but(mobility=abs(mobility))
    return armor.but(bulletproof=words.flag("bulletproof") or armor.bulletproof)


def _numbers(name: str, words: Words, base: AnyItem | None) -> AnyItem:
    """Armor has soak, and a weapon any of a weapon's stats. Anything else is a keepsake."""
    words.flag("keepsake")
    base = base and base.but(name=name)
    if isinstance(base, Armor) or (base is None and Words(words.left).values("soak")):
        return _armor(base or Armor(name), words)
    probe = Words(words.left)
    read_weapon(name, probe, Weapon(name))
    if isinstance(base, Keepsake) or (base is None and probe.left == words.left):
        return base or Keepsake(name)
    return read_weapon(name, words, base)


def _listed(words: Words, catalog: Catalog) -> AnyItem | None:
    """Find the item in the gear table that this one is based on."""
    names = (exactly(word, catalog.gear) for word in words.left if not exactly(word, _STAT_NAMES))
    name = next(filter(None, names), None)
    return find_item(name, catalog) if name and words.flag(name) else None


def _purviews(words: Words, catalog: Catalog) -> tuple[str, ...]:
    known = purview_names(catalog)
    typed = [name for some in words.values("purview", "purviews") for name in AND.split(some)]
    named = [pick(name, known, "Purview") for name in typed]
    return tuple(dict.fromkeys([*named, *(name for name in known if words.flag(name))]))


def _gaining(item: AnyItem, stat: str, amount: int) -> AnyItem:
    fields = ("bashing", "lethal") if stat == "soak" else (stat,)
    if not hasattr(item, fields[0]):
        raise Unreadable(f"{item.name} has no {stat} to add to.")
    lowest = {"speed": 1, "accuracy": -MOST_BONUS, "defense": -MOST_BONUS}.get(stat, 0)
    return item.but(**{field: max(lowest, getattr(item, field) + amount) for field in fields})


def points_over(base: AnyItem, item: AnyItem) -> int:
    def gained(field: str) -> int:
        return getattr(item, field, 0) - getattr(base, field, 0)

    gains = (
        *map(gained, ("accuracy", "damage", "defense")),
        -gained("speed"),
        max(map(gained, ("bashing", "lethal"))),
    )
    return base.improved + sum(gain for gain in gains if gain > 0)


def _refuse_mistyped_stats(words: list[str]) -> None:
    for word in words:
        first = re.split(r"[^a-z]", word.lower())[0]
        is_clause = (
            first in STATS
            or states_duration(word)
            or any(one.startswith(f"{first} ") for one in EXAMPLES)
        )
        if not is_clause and "+" not in word and get_close_matches(first, _STAT_NAMES, 1, 0.65):
            raise unknown(word if first in _STAT_NAMES else first, _STAT_NAMES, "stat")
