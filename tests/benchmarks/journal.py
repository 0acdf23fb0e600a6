"""The same commands and pages, over a short journal and a long one."""

import re
from collections import defaultdict
from statistics import median
from time import perf_counter
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.benchmarks import report
from tests.benchmarks.battles import Fight
from tests.benchmarks.filling import fill, last_number
from tests.benchmarks.venues import ROOM_SIZE, Scion, at_once
from tests.harness.game import ADMIN
from tests.harness.telnet import PASSWORD

PLAYED, SHORT, LONG = 200, 10_000, 1_000_000
TIMES = 40
PAGES = {
    "journal": "entry/",
    "journal, by character": "entry/?character=2",
    "journal, by a word that is not there": "entry/?q=nowhere",
    "sheets": "sheet/",
    "battles": "room/",
    "scenes": "scenelog/",
}


class Archive:
    """A game with so many results stored, and a battle in progress."""

    def __init__(self, venue, size):
        self.venue = venue
        people = venue.seat(ROOM_SIZE)
        fight = Fight(people, 10)
        for _ in range(20):
            fight.attack()
            fight.undo()
        fight.storyteller.send("+battle/end")
        for number in range(last_number(venue.game), PLAYED):
            people[number % ROOM_SIZE].send(venue.roll)
        fill(venue.game, size)
        self.fight = Fight(people, 10)
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self._log_in()

    def times(self):
        """Each command and page once, in milliseconds."""
        player = self.fight.attacker
        self.fight.attack()
        return {
            "+undo": self.fight.undo(),
            "+roll": player.time(self.venue.roll, self.venue.any_result),
            "+rolls": player.time("+rolls", self.venue.any_result),
            "+dice": player.time("+dice", player.name),
        } | {f"Admin: {name}": self._time(path) for name, path in PAGES.items()}

    def _time(self, path):
        start = perf_counter()
        page = self._open(f"/admin/scion/{path}")
        assert "Log out" in page
        return 1000 * (perf_counter() - start)

    def _log_in(self):
        token = re.search(r'"csrfmiddlewaretoken" value="(\w+)', self._open("/admin/login/"))[1]
        form = {"username": ADMIN, "password": PASSWORD, "csrfmiddlewaretoken": token}
        self._open("/admin/login/?next=/admin/", urlencode(form).encode())

    def _open(self, path, form=None):
        with self._browser.open(self.venue.game.web_url + path, form, timeout=30) as response:
            return response.read().decode()


def long_and_short():
    with Scion.open() as one, Scion.open() as other:
        archives = at_once(lambda pair: Archive(*pair), [(one, LONG), (other, SHORT)])
        times = defaultdict(lambda: defaultdict(list))
        for _ in range(TIMES):
            for archive in archives:
                for name, milliseconds in archive.times().items():
                    times[name][archive].append(milliseconds)
    yield f"With {LONG:,} results stored, to {SHORT:,}:"
    for name, by_archive in times.items():
        yield report.at_most(1.5, f"  {name}", *map(median, by_archive.values()))
