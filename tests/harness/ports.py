"""Blocks of ten loopback ports that no other game is using."""

import random
import socket
from contextlib import ExitStack, contextmanager

# Below the range that the system hands to outgoing connections.
FIRST_PORTS = range(20000, 32000, 10)


@contextmanager
def reserved_ports():
    """Yield a block's first port. Holding its last, unused one keeps other test runs out."""
    for first in random.SystemRandom().sample(FIRST_PORTS, 50):
        with ExitStack() as reservation:
            try:
                reservation.enter_context(socket.create_server(("127.0.0.1", first + 9)))
                for port in range(first, first + 9):
                    socket.create_server(("127.0.0.1", port)).close()
            except OSError:
                continue
            yield first
            return
    raise OSError("No block of ten ports is free.")
