"""The processor time of `apply` for each attack of a fight. It runs on any release's rules.

As a program, it answers each number that it reads with the seconds for that many more.
"""

import random
import sys
from itertools import count, islice
from time import process_time

from scion.rules import (
    Attack,
    Character,
    Intent,
    JoinBattle,
    Table,
    apply,
    builtin_catalog,
    read_character,
)

HEROES = ("brawler", "duelist", "marksman", "healer")
BOSS, EXTRA, EXTRAS = "giant", "thrall, extra", 6


def cast():
    """Four Heroes, a boss and six extras."""
    catalog = builtin_catalog()
    band = {name: read_character(name, catalog.pregens[name], catalog) for name in HEROES}
    stats = {"boss": BOSS} | {f"thrall{n + 1}": EXTRA for n in range(EXTRAS)}
    foes = {name: read_character(name, row, catalog) for name, row in stats.items()}
    return {name: one.but(kind=Character("").kind) for name, one in band.items()} | foes


def is_up(character):
    return character.health.total < (3 if character.name.startswith("thrall") else 10)


def timed_attacks():
    """Each strikes a random enemy who is up, and takes every hit. Only the attacks are timed."""
    chance, characters, numbers = random.Random(1), cast(), count(2)

    def dice(count, sides):
        return chance.choices(range(1, sides + 1), k=count)

    while True:
        joining = (JoinBattle((key,)) for key in characters)
        table, _ = apply(Table(characters), *joining, dice=dice)
        while table.battle.up:
            key = table.battle.up[0]
            enemies = [
                k for k in characters if (k in HEROES) != (key in HEROES) and is_up(table[k])
            ]
            if not enemies or (table[key].gear.weapon.clip and not table[key].gear.weapon.rounds):
                break
            attack = Attack(Intent((chance.choice(enemies),)), who=key)
            start = process_time()
            table, _ = apply(table, attack, dice=dice, number=next(numbers))
            yield process_time() - start


if __name__ == "__main__":
    times = timed_attacks()
    for line in sys.stdin:
        print(sum(islice(times, int(line))), flush=True)
