"""The scene in the storyteller's guide, played over telnet. It must read as the guide has it."""

import random
from pathlib import Path

from tests.harness.dice import worth

GUIDE = Path(__file__).parents[2] / "docs" / "storytellers.md"
PREGENS = {"Ana": "duelist", "Ben": "brawler", "Cat": "marksman", "Dev": "healer"}
LEAVES, RETURNS = "(disconnects)", "(reconnects)"

# Who types what, and each roll that follows as (successes, dice).
SCRIPT = [
    ("Sam", "+battle/start"),
    ("Sam", "+npc Hrym=giant", (3, 4)),
    ("Sam", "+npc thrall x6=thrall, extra", (2, 3)),
    ("Ana", "+joinbattle", (5, 7)),
    ("Ben", "+joinbattle", (4, 7)),
    ("Cat", "+joinbattle", (3, 7)),
    ("Ana", "+attack thrall1", (3, 9), (4, 10)),
    ("Ben", "+attack thrall2", (6, 6), (7, 14)),
    ("Sam", "+fix 12=target hrym", (4, 10)),
    ("Dev", "+joinbattle", (4, 7)),
    ("Cat", LEAVES),
    ("Sam", "+battle/skip cat"),
    ("Dev", "+mod me=Sun's Ward: dv+2, scene, cost 1 legend"),
    ("Dev", "+act guard"),
    ("Sam", "+as hrym=+attack ana", (7, 8), (3, 10)),
    ("Ana", "+defend"),
    ("Sam", "+as thrall*=+attack ben", (4, 5), (2, 5), (1, 5), (2, 5), (1, 5)),
    ("Ben", "+take", (5, 10), (3, 6)),
    ("Sam", "+hurt ben=2L"),
    ("Sam", "+undo"),
    ("Cat", RETURNS),
    ("Sam", "+battle/end"),
]


def lifelike(chance, successes, dice):
    alike = {"10": [10], "7": [7, 8, 9], "3": [1, 2, 3, 4, 5, 6]}
    return [chance.choice(alike[face]) for face in worth(successes, dice).split()]


def play(game):
    chance = random.Random(1)
    clients = {name: game.player(name) for name in ("Sam", *PREGENS)}
    for name, pregen in PREGENS.items():
        clients[name].send(f"+sheet/pregen {pregen}")
    for name, line, *rolls in SCRIPT:
        if line == LEAVES:
            clients[name].disconnect()
            clients["Sam"].expect(f"{name} has left the game")
            yield f"{name} {line}"
        elif line == RETURNS:
            clients[name] = game.client()
            clients[name].connect(name)
            screen = clients[name].read()
            yield f"{name} {line}\n{screen[screen.index('Battle in') :]}"
        else:
            game.dice.queue(*(face for roll in rolls for face in lifelike(chance, *roll)))
            reply = clients[name].send(line)
            assert not game.dice.remaining, reply
            yield f"{name}> {line}\n{reply}"


def test_the_guide_shows_what_really_happens(live_game):
    example = GUIDE.read_text().partition("```text\n")[2].partition("\n```")[0]
    assert "\n".join(play(live_game)) == example
