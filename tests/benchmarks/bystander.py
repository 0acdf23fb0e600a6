"""How long a bystander's roll waits while someone else does their worst."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from statistics import median

from tests.benchmarks import report
from tests.benchmarks.players import Player
from tests.benchmarks.venues import Scion
from tests.harness import stored
from tests.harness.telnet import PASSWORD
from tests.harness.web import Socket, is_cut_off

LONGEST_MS = 100
EFFECTS = ", ".join(["dice+1 on dexterity and melee"] * 30)
SHEETS = 3000
REAL_HASHES = """
PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher", *PASSWORD_HASHERS]
"""
MAKE_CHARACTERS = (
    "py (lambda O, path: O.objects.bulk_create(O(db_key=f'Sheet{n}', db_typeclass_path=path) "
    f"for n in range({SHEETS})))(evennia.ObjectDB, me.db_typeclass_path) and 0"
)
LONG_LINES = [
    "+spend 1" + " " * 5900 + "1x",
    "+hurt " + "9" * 5900 + "!",
    "+mod me=" + ":" * 5900,
    "+power/add Zap=" + "1" * 5900,
    "+sheet/set Concept" + ": " * 2900,
]


class Watch:
    def __init__(self, venue):
        self.venue, self.game = venue, venue.game
        self.bystander = venue.seat(1)[0]
        self.sam = Player(self.game.port, "Sam")
        self.usual = median(self.time() for _ in range(100))

    def time(self, line="+roll 10", reply="rolls 10 dice"):
        """The pause is short, so that no stall passes unseen."""
        time.sleep(0.001)
        start = time.perf_counter()
        self.bystander.write(line)
        self.bystander.expect(reply)
        return 1000 * (time.perf_counter() - start)

    def row(self, measure, deed, *asked):
        """The longest of the rolls that are made, one after another, while it is done."""
        with ThreadPoolExecutor(1) as thread:
            doing, waits = thread.submit(deed), []
            while not doing.done() or not waits:
                waits.append(self.time(*asked))
            doing.result()
        return report.check_limit(LONGEST_MS, measure, max(waits), self.usual)

    def typing(self, measure, *lines):
        return self.row(measure, lambda: [self.sam.send(line) for line in lines])

    def prepare(self, *lines):
        for line in lines:
            assert "[#" in (reply := self.sam.send(line)), reply


def worst_cases():
    with Scion.open(REAL_HASHES) as venue:
        watch = Watch(venue)
        yield watch.typing("Lines of 5,900 characters", *LONG_LINES)
        yield watch.typing("+mod up to the limit", *(f"+mod me=W{n}: {EFFECTS}" for n in range(97)))
        yield from _evennias(watch)
        watch.prepare("+scene/start")
        yield from _logs(watch)
        yield from _crowds(watch)
        yield _locked(watch)
        yield _importing(watch)


def _evennias(watch):
    watch.sam.send("nick cast $1 $2 $3 $4 $5 now=say $1 $2 $3 $4 $5")
    watch.sam.send("nick echo $1=say " + "$1" * 190)
    yield watch.typing("A nick of five wildcards, on 100 words", "cast" + " word" * 100)
    yield watch.typing("A nick that repeats 2,000 words", "echo" + " word" * 2000)
    yield watch.typing("A wrong password, 25 times", *["password wrong=another-one"] * 25)
    yield watch.row("Making an account, and logging in", lambda: Player(watch.game.port, "New"))
    yield watch.typing("Help that is not there", "help zzz")
    yield watch.typing("A paste of 1,000 lines", "\r\n".join(["+health"] * 999))

    def huge_messages():
        for name in ("echo", "webclient_options"):
            page = Socket(watch.game)
            with suppress(OSError):
                page.message(name, "x" * 2_000_000)
            assert is_cut_off(page)

    yield watch.row("Socket messages of 2 MB", huge_messages)


def _logs(watch):
    pose = "Words of a pose. " * 20
    with stored.connect(watch.game) as database:
        database.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) "
            "INSERT INTO scion_pose (scene_id, after, at, by_name, by_key, earlier, text) "
            f"SELECT number, number, started, 'Sam', '', '[]', '{pose}' "
            " FROM scion_scenelog, n"
        )
    yield watch.typing("+scene/log of 20,000 poses", "+scene/log", "+scene/log from 19000")
    yield watch.typing("The same, 60 times at once", "\r\n".join(["+scene/log"] * 60))


def _crowds(watch):
    hazards = ("numbing cold", "sleeplessness", "plague")
    watch.prepare("+npc s x30=giant", *(f"+expose s*={hazard}" for hazard in hazards))
    yield watch.typing("10 years for 30 NPCs under three hazards", "+pass s*=10 years")
    watch.prepare("+scene/end", "+battle/start", "+joinbattle 0")
    yield watch.typing("+npc x99", "+npc t x99=thrall")
    yield watch.typing("99 attacks in one command", "+as t*=+attack sam")
    yield watch.typing("+undo of them", "+undo")
    yield watch.typing("+hurt on 99, rolled", "+hurt t*=5B dice")
    yield watch.typing("+mod by 99 on 99", "+as t*=+mod t*=Z: roll 500, dice+1")
    yield watch.typing("+power/list for 99", "+as t*=+power/list")


def _locked(watch):
    """No roll can be saved meanwhile, so the bystander reads their health."""

    def queue_writes():
        with stored.locked(watch.game):
            watch.sam.write("+roll 1")
            watch.venue.admin.write("page Sam=Hello.")
            watch.game.client().write(f"connect New {PASSWORD}")
            time.sleep(3)

    return watch.row(
        "A locked database: a roll, a page and a login", queue_writes, "+health", "penalty"
    )


def _importing(watch):
    watch.venue.admin.send(MAKE_CHARACTERS)
    file = watch.game.folder.path / "all.yaml"
    sheet = watch.game.scion("export", watch.bystander.name)
    names = (f"Sheet{number}" for number in range(SHEETS))
    file.write_text("---\n".join(sheet.replace(watch.bystander.name, name) for name in names))
    return watch.row("Importing 3,000 sheets", lambda: watch.game.scion("import", file))
