"""Lends running games, and takes back those that a test has left fit for the next."""

from contextlib import ExitStack, contextmanager

from scion.server.launcher.processes import all_running
from tests.harness.game import running_game
from tests.harness.in_game import REWIND_WORLD, SAVE_WORLD


class Pool:
    def __init__(self):
        self._idle = []

    @contextmanager
    def lend(self):
        """A running game in which nobody has played."""
        lent = self._idle.pop() if self._idle else _ReusableGame()
        with ExitStack() as unless_kept:
            unless_kept.callback(lent.close)
            yield lent.game
            if lent.is_sound():
                lent.rewind()
                self._idle.append(lent)
                unless_kept.pop_all()

    def close(self):
        while self._idle:
            self._idle.pop().close()


class _ReusableGame:
    def __init__(self):
        with ExitStack() as stack:
            self.game = stack.enter_context(running_game())
            self._first_setup = self._setup()
            self._order(SAVE_WORLD)
            self.close = stack.pop_all().close

    def is_sound(self):
        return (
            all_running(self.game.folder)
            and self._setup() == self._first_setup
            and "Traceback" not in self.game.server_log
        )

    def rewind(self):
        self.game.dice.clear()
        self._order(REWIND_WORLD)

    def _setup(self):
        """What shapes a game, and is not in its database."""
        folder = self.game.folder
        files = [*folder.settings_file.parent.glob("*.*"), *folder.path.glob("data/**/*.*")]
        return dict(self.game.environment), {file: file.read_bytes() for file in files}

    def _order(self, line):
        client = self.game.client()
        client.write(line)
        client.expect(line)
        self.game.disconnect_all()
