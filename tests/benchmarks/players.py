"""A telnet player who can be timed, alone or in a crowd."""

from time import perf_counter

from tests.harness.telnet import NOT_TEXT, Client


class Player(Client):
    def __init__(self, port, name):
        super().__init__(port)
        self.name = name
        self.heard = bytearray()
        self.create(name)
        self.connect(name)

    def fileno(self):
        return self._socket.fileno()

    def listen(self):
        """Take in what has arrived, as cheaply as can be: the games need the processors."""
        self.heard += self._socket.recv(65536)

    def all_heard(self):
        """Everything since the last call, once the game has no more to send."""
        text = NOT_TEXT.sub(b"", self.heard).decode() + self.read()
        self.heard.clear()
        return text

    def time(self, line, reply):
        """The milliseconds from typing a line to reading `reply`."""
        self.read()
        start = perf_counter()
        self.write(line)
        self.expect(reply)
        return 1000 * (perf_counter() - start)
