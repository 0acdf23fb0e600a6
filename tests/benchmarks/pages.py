"""What 60 open pages cost, against 60 onlookers on telnet."""

import json
import re
import time
from contextlib import closing
from http.cookiejar import CookieJar
from itertools import cycle
from select import select
from statistics import median
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from websocket import create_connection

from tests.benchmarks import report
from tests.benchmarks.battles import Fight
from tests.benchmarks.players import Player
from tests.benchmarks.venues import ROOM_SIZE, Scion
from tests.harness.telnet import PASSWORD

ONLOOKERS, TIMES = 60, 40
PAUSE_SECONDS = 0.4
"""Long enough that no two results share a push."""


class Page:
    """What a page's script does on the websocket."""

    def __init__(self, game, name, room=None):
        login = _log_in(game, name)
        query = "" if room else f"?{login}&scion"
        self._socket = create_connection(f"ws://127.0.0.1:{game.port + 2}/{query}", timeout=30)
        self._socket.recv()
        hello = ["scion_watch", [login, room]] if room else ["scion_play", []]
        self._socket.send(json.dumps([*hello, {}]))
        while '"board"' not in self._socket.recv():
            pass

    def fileno(self):
        return self._socket.fileno()

    def listen(self):
        self._socket.sock.recv(1 << 20)

    def disconnect(self):
        self._socket.close(timeout=0)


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


def _log_in(game, name):
    """The key of a login to the website."""
    cookies = CookieJar()
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))

    def visit(path, form=None):
        with closing(browser.open(game.web_url + path, form and urlencode(form).encode())):
            return {cookie.name: cookie.value for cookie in cookies}

    token = visit("/scion/login/")["csrftoken"]
    form = {"username": name, "password": PASSWORD, "csrfmiddlewaretoken": token}
    return visit("/scion/login/?next=/scion/play/", form)["sessionid"]
