"""Random parties and bosses, as a storyteller might first write them down."""

from random import Random

from scion.rules import Table, builtin_catalog, read_character
from scion.rules.forecast.lineup import Lineup
from scion.rules.state import Kind

BOSS = "Wyrm"
ARMS = {
    "melee": ("katana", "axe", "spear", "long sword", "great axe"),
    "marksmanship": ("pistol", "hunting rifle"),
}
KNACKS = {
    "dex": ("Untouchable Opponent", "Cat's Grace"),
    "sta": ("Self-Healing", "Body Armor", "Damage Conversion"),
    "str": ("Crushing Grip", "Holy Bound"),
}


def encounter(seed):
    """Three to five Heroes of one Legend, a boss, and perhaps some extras."""
    chance, catalog = Random(seed), builtin_catalog()
    legend, lineup = chance.randint(2, 4), Lineup.at(Table(opened=1))
    for name in ("Ana", "Ben", "Cat", "Dov", "Eli")[: chance.randint(3, 5)]:
        hero = read_character(name, _hero(chance, legend), catalog)
        lineup = lineup.adding(hero.but(kind=Kind.PLAYER))
    lineup = lineup.adding(read_character(BOSS, _boss(chance, legend), catalog))
    if extras := chance.choice((0, 0, 3, 6)):
        lineup = lineup.adding(read_character("thrall", "thrall, extra", catalog), extras)
    return lineup.but(added=())


def _hero(chance, legend):
    ability = chance.choice(["melee", "melee", "marksmanship"])
    traits = ("str", "dex", "sta", "wits", "athletics", "awareness", ability)
    words = [f"legend {legend}", *(f"{one} {chance.randint(2, 5)}" for one in traits)]
    for attribute, knacks in KNACKS.items():
        if dots := chance.randint(0, legend - 1):
            words += [f"epic {attribute} {dots}", chance.choice(knacks)]
    armor = chance.choice(["leathers", "bulletproof vest"])
    return ", ".join([*words, armor, chance.choice(ARMS[ability])])


def _boss(chance, legend):
    if chance.random() < 0.5:
        return chance.choice(["giant", "titanspawn", "rival scion", "draugr"])
    roll, soak = chance.randint, chance.randint(2, 4 + 2 * legend)
    return (
        f"attack {roll(7, 16)}, damage {roll(6, 16)}L, dodge {roll(2, 4 + legend)}, "
        f"soak {soak + 2}B {soak}L, health {roll(10, 30)}, join battle {roll(4, 8)}"
    )
