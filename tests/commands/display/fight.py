"""A fight that plays itself: four Heroes against a giant and six extras, on seeded dice."""

import random

from scion.world.store import reading

HEROES = {"Ana": "duelist", "Ben": "brawler", "Cat": "marksman", "Dev": "healer"}

chance = random.Random()


def seeded(count, sides):
    return [chance.randint(1, sides) for _ in range(count)]


def play(club, settings, seed):
    """Yields each player and the line that they are to type. Ana looks at the board on her turn."""
    settings.SCION_DICE = f"{__name__}.seeded"
    chance.seed(seed)
    players = {name: club.player(name) for name in (*HEROES, "Hal")}
    hal = players["Hal"]
    for name, pregen in HEROES.items():
        players[name](f"+sheet/pregen {pregen}")
    for line in ("+battle/start", "+npc Jarl=giant", "+npc thrall x6=thrall, extra"):
        yield hal, line
    for name in HEROES:
        yield players[name], "+joinbattle"
    yield hal, "+battle/go"
    for _ in range(60):
        table = reading(club.pier).table
        able = [key for key in table.combatants if table.can_act(key)]
        heroes, foes = (
            [table[k].name for k in able if table[k].is_player == one] for one in (True, False)
        )
        if table.battle.deciding:
            yield players[table[table.battle.deciding[0]].name], "+take"
        elif not (heroes and foes):
            break
        elif (name := table[table.battle.up[0]].name) in HEROES:
            if name == "Ana":
                yield players[name], "+battle"
            yield players[name], f"+attack {foes[-1]}"
        else:
            yield hal, f"+as {name.rstrip('123456')}*=+attack {chance.choice(heroes)}"
    yield hal, "+battle/end"
