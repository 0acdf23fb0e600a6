"""The game's ports as its settings finally have them, seen from outside."""

import socket
from contextlib import suppress

from click import ClickException
from django.conf import settings

from scion.server.launcher.address import Address


def telnet_address() -> Address:
    return Address(settings.TELNET_INTERFACES[0], settings.TELNET_PORTS[0])


def web_address() -> Address:
    public_port, _ = settings.WEBSERVER_PORTS[0]
    return Address(settings.WEBSERVER_INTERFACES[0], public_port)


def require_free_ports() -> None:
    _, internal_web_port = settings.WEBSERVER_PORTS[0]
    for address in (
        telnet_address(),
        web_address(),
        Address(settings.WEBSOCKET_CLIENT_INTERFACE, settings.WEBSOCKET_CLIENT_PORT),
        Address(port=internal_web_port),
        Address(settings.AMP_INTERFACE, settings.AMP_PORT),
    ):
        try:
            family, *_ = socket.getaddrinfo(address.host, address.port)[0]
            socket.create_server((address.host, address.port), family=family).close()
        except OSError as error:
            raise ClickException(
                f"Cannot listen on {address}: {error.strerror}. "
                "Choose another address with --port or --host."
            ) from error


def answers_at_login_screen() -> bool:
    """An open port shows only the Portal. The answer to `info` comes from the Server."""
    telnet = telnet_address()
    with (
        suppress(OSError),
        socket.create_connection((telnet.host, telnet.port), timeout=1) as connection,
        connection.makefile("rb") as lines,
    ):
        connection.sendall(b"info\r\n")
        return any(b"BEGIN INFO" in line for line in lines)
    return False
