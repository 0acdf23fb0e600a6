"""Players' telnet connections, with and without TLS."""

from evennia.server.portal.telnet import TelnetProtocol


class PromptTelnet(TelnetProtocol):
    """Installed by TELNET_PROTOCOL_CLASS."""

    def connectionMade(self) -> None:
        # Nagle's algorithm would hold a reply that closely follows another line for 40 ms.
        self.transport.setTcpNoDelay(True)
        super().connectionMade()
