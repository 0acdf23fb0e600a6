"""An attack in a small battle and in the largest, against a plain roll."""

from statistics import median

from tests.benchmarks import report
from tests.benchmarks.venues import ROOM_SIZE, Scion

TIMES = 200


class Fight:
    """Ten in a room: a storyteller, and nine who fight. NPCs make up the number.

    The attacker is up alone, and everyone else is spread over the next five ticks.
    """

    def __init__(self, people, size):
        self.storyteller, self.attacker, *others = people
        self.target = others[0]
        self.target.send("+take/auto on")
        self.storyteller.send("+battle/start")
        self.attacker.send("+joinbattle 0+6s")
        for player in others:
            player.send("+joinbattle 0")
        npcs = [f"thrall{number}" for number in range(size - len(people) + 1)]
        for name in npcs:
            self.storyteller.send(f"+npc {name}=thrall, join battle 0")
        self.storyteller.send("+battle/go")
        for number, name in enumerate([player.name for player in others] + npcs):
            assert "[#" in self.storyteller.send(f"+fix {name}=tick {1 + number % 5}")

    def attack(self):
        """It hits, rolls damage and moves the clock. `undo` makes way for another."""
        return self.attacker.time(f"+attack {self.target.name}=+8s", ": HIT")

    def undo(self):
        return self.storyteller.time("+undo", "undoes")


def attacks():
    with Scion.open() as venue:
        players = venue.seat(3 * ROOM_SIZE)
        roller = players[0]
        fights = {
            10: Fight(players[ROOM_SIZE : 2 * ROOM_SIZE], 10),
            100: Fight(players[2 * ROOM_SIZE :], 100),
        }
        rolls, times = [], {size: [] for size in fights}
        for _ in range(TIMES):
            rolls.append(roller.time(venue.roll, venue.any_result))
            for size, fight in fights.items():
                times[size].append(fight.attack())
                fight.undo()
    for size, limit in ((10, 3), (100, 6)):
        measure = f"+attack in a battle of {size}, to +roll"
        yield report.at_most(limit, measure, median(times[size]), median(rolls))
