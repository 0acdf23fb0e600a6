"""Real games and telnet players, for tests and for scripts run from the repository's root.

with running_game() as game:
    ana = game.player("Ana")
    game.dice.queue(10, 7, 1)
    print(ana.send("+roll 3"))
"""

from tests.harness.game import Game, running_game
from tests.harness.telnet import Client

__all__ = ["Client", "Game", "running_game"]
