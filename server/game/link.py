"""Both ends of the link that carries every line between the Portal and the Server."""

from evennia.server import amp_client
from evennia.server.portal.amp import AMPMultiConnectionProtocol
from evennia.server.portal.amp_server import AMPServerProtocol
from evennia.server.service import EvenniaServerService
from twisted.protocols.amp import AMP


class LinkEnd(AMPMultiConnectionProtocol):
    def connectionMade(self) -> None:
        # Nagle's algorithm would hold the second of two quick messages for 40 ms.
        self.transport.setTcpNoDelay(True)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        # Evennia takes some reads that begin mid-message for HTTP, and drops the link.
        # Twisted's parser keeps its place between reads, and itself hangs up on HTTP.
        AMP.dataReceived(self, data)


class PortalEnd(LinkEnd, AMPServerProtocol):
    """Installed by AMP_SERVER_PROTOCOL_CLASS."""


class ServerEnd(LinkEnd, amp_client.AMPServerClientProtocol):
    """Installed by naming this module in SERVER_SERVICES_PLUGIN_MODULES."""


def start_plugin_services(_server: EvenniaServerService) -> None:
    # Evennia reads AMP_CLIENT_PROTOCOL_CLASS, and then builds this class regardless.
    amp_client.AMPServerClientProtocol = ServerEnd
