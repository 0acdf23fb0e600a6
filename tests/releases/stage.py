"""A restored game's people, typing on known dice."""

import re

from tests.harness import stored
from tests.harness.game import ADMIN
from tests.releases.screens import lacks, number, undid

SPARE_DICE = [3] * 100
"""For the rolls that a test does not care about."""


class Stage:
    def __init__(self, game, names):
        self.game = game
        self._clients = {name: game.log_in(name) for name in (ADMIN, *names)}
        self._latest = self._select("SELECT MAX(number) FROM scion_entry")[0]

    def send(self, name, line):
        reply = self._clients[name].send(line)
        assert not re.search("Traceback|untrapped error", reply), reply
        return reply

    def staff(self, line):
        return self.send(ADMIN, line)

    def visit(self, room):
        self.staff(f"teleport/quiet {room}")

    def plays(self, name, line, expected="", faces=""):
        """The line must make a result, which shows these values."""
        self.game.dice.take(len(self.game.dice.remaining))
        self.game.dice.queue(*map(int, faces.split()), *SPARE_DICE)
        reply = self.send(name, line)
        assert number(reply), reply
        assert not lacks(reply, expected), f"{lacks(reply, expected)} not in: {reply}"
        return reply

    def refuses(self, name, line):
        return not number(self.send(name, line))

    def sheet_lacks(self, name, expected):
        lost = lacks(self.staff(f"+sheet/scion {name}"), expected)
        return lost and lacks(self.staff(f"+adps {name}"), lost)

    def rewind(self):
        """Undo, in the room being visited, all that was played since the last time."""
        since = f"FROM scion_entry WHERE number > {self._latest}"
        played = self._select(f"SELECT number {since} AND undo_stack IS NOT NULL ORDER BY 1 DESC")
        self._latest = max(played, default=self._latest)
        for result in played:
            reply = self.staff("+undo")
            assert undid(reply, result), reply

    def _select(self, query):
        with stored.connect(self.game) as database:
            return [value for (value,) in database.execute(query)]
