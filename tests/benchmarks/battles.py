"""An attack in a small battle and in the largest, against a plain roll."""

from statistics import median

from tests.benchmarks import report
from tests.benchmarks.venues import ROOM_SIZE, Scion

TIMES = 200


class Fight:
    """Ten in a room: a storyteller, and nine who fight. NPCs make up the number."""

    def __init__(self, people, size):
        self.storyteller, self.attacker, *others = people
        self.target = others[0]
        self.storyteller.send("+battle/start")
        self.attacker.send("+joinbattle 0+3s")
        for player in others:
            player.send("+joinbattle 0")
        self.target.send("+take/auto on")
        self.storyteller.send(f"+npc thrall x{size - len(people) + 1}=thrall, join battle 0")
        self.storyteller.send("+battle/go")
        board = self.storyteller.send("+battle")
        assert f"Up now: {self.attacker.name}." in board, board

    def attack(self):
        """It is all but sure to hit, roll damage and pass the turn. `undo` makes way for another."""
        return self.attacker.time(f"+attack {self.target.name}=+6", "attacks")

    def undo(self):
        return self.storyteller.time("+undo", "undoes")


def main():
    with Scion.open() as venue:
        players = venue.seat(3 * ROOM_SIZE)
        roller = players[0]
        fights = {
            10: Fight(players[ROOM_SIZE : 2 * ROOM_SIZE], 10),
            100: Fight(players[2 * ROOM_SIZE :], 100),
        }
        rolls, attacks = [], {size: [] for size in fights}
        for _ in range(TIMES):
            rolls.append(roller.time(venue.roll, venue.any_result))
            for size, fight in fights.items():
                attacks[size].append(fight.attack())
                fight.undo()
    for size, limit in ((10, 3), (100, 6)):
        measure = f"+attack in a battle of {size}, to +roll"
        report.at_most(limit, measure, median(attacks[size]), median(rolls))
