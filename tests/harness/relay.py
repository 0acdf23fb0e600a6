"""A loopback relay for a page's websocket, which can fall silent as a closed laptop does."""

import socket
from contextlib import closing, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest

REROUTE = (
    """WebSocket = class extends WebSocket { constructor() { super("ws://127.0.0.1:%d"); } }"""
)


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Link)
        self.game_port, self.links, self.is_silent = port, [], False
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def carry(self, page):
        page.context.add_init_script(REROUTE % self.server_address[1])

    def silence(self):
        """Nothing more passes on the open links, and neither end is told. New ones are refused."""
        self.is_silent = True
        for link in self.links:
            link.is_dead = True

    def let_the_game_notice(self):
        for link in self.links:
            _end(link.game)

    def restore(self):
        """New links work. The dead stay dead."""
        self.is_silent = False

    def close(self):
        self.shutdown()
        for link in self.links:
            _end(link.game, link.request)
        self.server_close()


class _Link(BaseRequestHandler):
    is_dead = False

    def handle(self):
        if self.server.is_silent:
            return
        with socket.create_connection(("127.0.0.1", self.server.game_port)) as self.game:
            self.server.links.append(self)
            back = Thread(target=self._pass, args=[self.game, self.request], daemon=True)
            back.start()
            self._pass(self.request, self.game)
            back.join()

    def _pass(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.is_dead:
                    sink.sendall(data)
        if not self.is_dead:
            _end(sink)


def _end(*sockets):
    for one in sockets:
        with suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def relay(live_game):
    with closing(Relay(live_game.port + 2)) as it:
        yield it
