"""Gear: `melee, acc 1, dmg 3L, def 1, speed 4` or `soak 2B 2L, mobility 0, bulletproof`."""

from scion.rules.notation.words import Words, damages, items
from scion.rules.state import Catalog, Damage, Harm, Weapon
from scion.rules.state.gear import Armor
from scion.rules.values import Unreadable, pick

WEAPON_ABILITIES = ("Melee", "Brawl", "Marksmanship", "Thrown")
MOST_BONUS = 50
SLOWEST = 20
LARGEST_CLIP = 10_000


def read_item(name: str, text: str) -> Weapon | Armor:
    words = Words(items(text))
    soak = words.value("soak")
    item = read_weapon(name, words) if soak is None else _armor(name, soak, words)
    words.finish("stat")
    return item


def find_item(typed: str, catalog: Catalog) -> Weapon | Armor:
    name = pick(typed, catalog.gear, "item on the list")
    return read_item(name, catalog.gear[name])


def write_item(item: Weapon | Armor) -> str:
    """For files and forms: with the state that no player types."""
    flags: tuple[str, ...]
    if isinstance(item, Armor):
        lead = [f"soak {item.bashing}B {item.lethal}L"]
        numbers, flags = {"mobility": item.mobility}, ("bulletproof",)
    else:
        lead = [item.ability.lower(), f"dmg {item.damage}{item.harm.letter}"]
        numbers = {"acc": item.accuracy, "def": item.defense, "speed": item.speed}
        numbers |= {"range": item.range, "clip": item.clip, "fired": item.fired}
        flags = ("gun", "autofire", "piercing", "printed")
    stats = [f"{stat} {value}" for stat, value in numbers.items() if value]
    return ", ".join([*lead, *stats, *(flag for flag in flags if getattr(item, flag))])


def read_written_item(name: str, text: str) -> Weapon | Armor:
    words = Words(items(text))
    fired, printed = words.number("fired", high=LARGEST_CLIP) or 0, words.flag("printed")
    item = read_item(name, ", ".join(words.left))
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
        words.finish("stat")
        raise Unreadable(
            "A weapon needs its damage, such as dmg 3L; armor its soak, such as soak 2B 1L."
        )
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


def _armor(name: str, soak: str, words: Words) -> Armor:
    ratings = {damage.harm: damage.levels for damage in damages(soak)}
    if Harm.AGGRAVATED in ratings:
        raise Unreadable("Armor has bashing and lethal soak. Its lethal soak stops aggravated too.")
    mobility = words.number("mobility", low=-MOST_BONUS, high=MOST_BONUS) or 0
    bashing, lethal = ratings.get(Harm.BASHING, 0), ratings.get(Harm.LETHAL, 0)
    return Armor(name, bashing, lethal, abs(mobility), words.flag("bulletproof"))
