"""Players' telnet connections, with and without TLS."""

from typing import Any

from evennia.server.portal.telnet import TelnetProtocol

MOST_UNREAD = 1_000_000
"""Bytes that may wait for a client, past what the operating system holds."""


class PromptTelnet(TelnetProtocol):
    """Installed by TELNET_PROTOCOL_CLASS."""

    _unread: int | None = None
    """Counted only while the client lags."""

    def connectionMade(self) -> None:
        # Nagle's algorithm would hold a reply that closely follows another line for 40 ms.
        self.transport.setTcpNoDelay(True)
        self.transport.registerProducer(self, True)
        super().connectionMade()

    def connectionLost(self, reason: Any) -> None:
        self.transport.unregisterProducer()  # TLS would wait for it before closing.
        super().connectionLost(reason)

    def sendLine(self, line: str) -> None:
        super().sendLine(line)
        if self._unread is not None:
            self._unread += len(line)
            if self._unread > MOST_UNREAD:
                self.transport.abortConnection()

    def pauseProducing(self) -> None:
        self._unread = self._unread or 0

    def resumeProducing(self) -> None:
        self._unread = None

    stopProducing = resumeProducing
