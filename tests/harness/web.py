"""A browser's requests and its socket, without the browser."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from websocket import WebSocketConnectionClosedException, create_connection

from tests.harness.in_game import MARKER
from tests.harness.telnet import PASSWORD, PATIENCE_SECONDS


class Visitor:
    """Someone at the website, from any address on the loopback network."""

    def __init__(self, game, address="127.0.0.1", **headers):
        self.game, self.address, self.headers = game, address, headers
        self.cookies = SimpleCookie()

    @property
    def login(self):
        return self.cookies["sessionid"].value

    def connection(self):
        return HTTPConnection("127.0.0.1", self.game.port + 1, PATIENCE_SECONDS, (self.address, 0))

    def get(self, path):
        return self._request("GET", path)

    def post(self, path, **form):
        if "csrftoken" not in self.cookies:
            self.get("/scion/login/")
        form["csrfmiddlewaretoken"] = self.cookies["csrftoken"].value
        return self._request("POST", path, urlencode(form))

    def log_in(self, name, password=PASSWORD):
        return self.post("/scion/login/", username=name, password=password)

    def is_logged_in(self):
        return self.get("/scion/play/").status == 200

    def _request(self, method, path, body=None):
        cookies = "; ".join(f"{name}={one.value}" for name, one in self.cookies.items())
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}
        with closing(self.connection()) as connection:
            connection.request(method, path, body, headers | self.headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response


class Socket:
    """What a page's script does. It reads like `telnet.Client`, but gives HTML."""

    def __init__(self, game, address="127.0.0.1", query="", **options):
        port = game.port + 2
        if "socket" not in options:
            options["socket"] = socket.create_connection(
                ("127.0.0.1", port), PATIENCE_SECONDS, (address, 0)
            )
        url = options.pop("url", f"ws://127.0.0.1:{port}/{query}")
        self.link = create_connection(url, timeout=PATIENCE_SECONDS, **options)

    @classmethod
    def of(cls, visitor):
        page = cls(visitor.game, visitor.address)
        page.message("scion_login", visitor.login)
        return page

    def message(self, name, /, *args, **details):
        self.link.send(json.dumps([name, args, details]))

    def write(self, line):
        self.message("text", line)

    def send(self, line):
        self.read()
        self.write(line)
        return self.read()

    def read(self):
        self.write(MARKER)
        return self.expect(MARKER.strip("<>")).rpartition("\n")[0]

    def expect(self, text):
        heard = []
        while not heard or text not in heard[-1]:
            if not (received := self.link.recv()):
                raise AssertionError(f"No {text!r} in {heard}") from ConnectionError()
            name, args, _ = json.loads(received)
            heard.append(args[0] if name == "text" else received)
        return "\n".join(heard)

    def disconnect(self):
        self.link.close(timeout=0)


def is_cut_off(client):
    try:
        client.read()
    except (AssertionError, OSError, WebSocketConnectionClosedException):
        return True
    return False
