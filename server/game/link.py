"""Both ends of the link that carries every line between the Portal and the Server."""

from typing import Any

import evennia
from evennia.server import amp_client
from evennia.server.portal.amp import (
    AMPMultiConnectionProtocol,
    Compressed,
    MsgPortal2Server,
    MsgServer2Portal,
    dumps,
    loads,
)
from evennia.server.portal.amp_server import AMPServerProtocol
from evennia.server.service import EvenniaServerService
from twisted.internet import reactor
from twisted.protocols.amp import AMP, COMMAND, Command

from scion.server.game.database import check_before_next_query
from scion.server.game.turns import Turns


class Outputs(Command):
    """All that the Server has for players, in order. Evennia sends and answers each one singly."""

    arguments = [(b"batch", Compressed())]
    requiresAnswer = False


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

    @Outputs.responder
    def receive_outputs(self, batch: bytes) -> dict:
        for output in loads(batch):
            self.portal_receive_server2portal(output)
        return {}


class ServerEnd(LinkEnd, amp_client.AMPServerClientProtocol):
    """Installed by naming this module in SERVER_SERVICES_PLUGIN_MODULES."""

    def __init__(self) -> None:
        super().__init__()
        self._outputs: list[bytes] = []
        self._turns = Turns(_take_input)

    def dataReceived(self, data: bytes) -> None:
        check_before_next_query()
        super().dataReceived(data)
        self._turns.take_some()

    def ampBoxReceived(self, box: dict[bytes, bytes]) -> None:
        if box.get(COMMAND) != MsgPortal2Server.commandName:
            self._turns.finish_round()  # A player's last line comes before their disconnection.
        super().ampBoxReceived(box)

    @MsgPortal2Server.responder
    def receive_input(self, packed_data: bytes) -> dict:
        sessid, message = self.data_in(packed_data)
        if session := evennia.SERVER_SESSION_HANDLER.get(sessid):
            self._turns.add(session, message)
        return {}

    def data_to_portal(self, command: type[Command], sessid: int, **kwargs: Any) -> Any:
        if command is not MsgServer2Portal:
            self._send_outputs()  # A farewell must arrive before the order to disconnect.
            return super().data_to_portal(command, sessid, **kwargs)
        self._outputs.append(dumps((sessid, kwargs)))
        if len(self._outputs) == 1:
            reactor.callFromThread(self._send_outputs)
        return None

    def _send_outputs(self) -> None:
        outputs, self._outputs = self._outputs, []
        if outputs:
            self.callRemote(Outputs, batch=dumps(outputs))


def _take_input(session: Any, **message: Any) -> None:
    if session.sessid in evennia.SERVER_SESSION_HANDLER:
        evennia.SERVER_SESSION_HANDLER.data_in(session, **message)


def start_plugin_services(_server: EvenniaServerService) -> None:
    # Evennia reads AMP_CLIENT_PROTOCOL_CLASS, and then builds this class regardless.
    amp_client.AMPServerClientProtocol = ServerEnd
