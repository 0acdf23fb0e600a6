"""What 60 open pages cost, against 60 onlookers on telnet."""

import re
import time
from itertools import cycle
from select import select
from statistics import median

from tests.benchmarks import report
from tests.benchmarks.battles import Fight
from tests.benchmarks.players import Player
from tests.benchmarks.venues import ROOM_SIZE, Scion
from tests.harness.web import Socket, Visitor

ONLOOKERS, TIMES = 60, 40
PAUSE_SECONDS = 0.4
"""Long enough that no two results share a push."""


class Page(Socket):
    def __init__(self, game, name, room=None):
        super().__init__(game)
        visitor = Visitor(game)
        visitor.log_in(name)
        if room:
            self.message("scion_watch", visitor.login, room)
        else:
            self.message("scion_login", visitor.login)
            self.message("scion_play")
        self.expect('"board"')

    def fileno(self):
        return self.link.fileno()

    def listen(self):
        self.link.recv_data(control_frame=True)  # It answers the game's pings.


def open_pages():
    with Scion.open() as venue:
        game, fight = venue.game, Fight(venue.seat(ROOM_SIZE), ROOM_SIZE)
        room = int(re.search(r"#(\d+)", venue.admin.send("find Room00").partition("Room00")[2])[1])
        names = [f"Onlooker{number:02}" for number in range(ONLOOKERS)]
        onlookers = [Player(game.port, name) for name in names]
        for name in names:
            venue.admin.send(f"teleport/quiet {name} = #{room}")
        on_telnet = _costs(venue, fight, onlookers)
        for kind, watched in (("battle", room), ("play", None)):
            costs = _costs(venue, fight, [Page(game, name, watched) for name in names])
            for measure, cost in costs.items():
                yield report.at_most(1, f"60 {kind} pages, {measure}", cost, on_telnet[measure])


def _costs(venue, fight, onlookers):
    def timed(deed):
        waits, before = [], venue.processor_seconds()
        for _ in range(TIMES):
            waits.append(deed())
            rested = time.monotonic() + PAUSE_SECONDS
            while (left := rested - time.monotonic()) > 0:
                for one in select(onlookers, [], [], left)[0]:
                    one.listen()
        return median(waits), 1000 * (venue.processor_seconds() - before) / TIMES

    deeds = cycle((fight.attack, fight.undo))
    roll, roll_work = timed(lambda: fight.attacker.time(venue.roll, venue.any_result))
    attack, attack_work = timed(lambda: next(deeds)())
    for one in onlookers:
        one.disconnect()
    return {
        "wait for a roll": roll,
        "wait for an attack or its undo": attack,
        "processor time a roll": roll_work,
        "processor time an attack or its undo": attack_work,
    }
