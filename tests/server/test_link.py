"""The link between the Portal and the Server."""

from types import SimpleNamespace

import pytest
from twisted.internet.testing import StringTransport
from twisted.protocols.amp import AmpBox

from scion.server.game.link import PortalEnd, ServerEnd

MESSAGES = [
    AmpBox(_command=b"MsgPortal2Server", packed_data=b"+roll 7"),
    AmpBox(_command=b"MsgPortal2Server", packed_data=b"\0\0" + b"long " * 60),
]
STREAM = b"".join(message.serialize() for message in MESSAGES)


class TcpTransport(StringTransport):
    no_delay = False

    def setTcpNoDelay(self, enabled):
        self.no_delay = enabled


def connect(end_class):
    """Return an end of the link, and the list into which it puts the messages that it reads."""
    end, messages = end_class(), []
    server = SimpleNamespace(get_info_dict=dict, run_initial_setup=lambda: None)
    end.factory = SimpleNamespace(broadcasts=[], server=server)
    end.ampBoxReceived = messages.append
    end.makeConnection(TcpTransport())
    return end, messages


pytestmark = pytest.mark.parametrize("end_class", [PortalEnd, ServerEnd])


def test_messages_survive_a_split_at_every_byte(end_class):
    for split in range(1, len(STREAM)):
        end, messages = connect(end_class)
        end.dataReceived(STREAM[:split])
        end.dataReceived(STREAM[split:])
        assert messages == MESSAGES, split
        assert not end.transport.disconnecting


def test_a_web_browser_is_still_turned_away(end_class):
    end, messages = connect(end_class)
    end.dataReceived(b"GET / HTTP/1.1\r\n\r\n")
    assert end.transport.disconnecting
    assert messages == []


def test_messages_leave_without_delay(end_class):
    end, _ = connect(end_class)
    assert end.transport.no_delay
