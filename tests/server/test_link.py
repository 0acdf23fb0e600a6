"""The link between the Portal and the Server."""

from types import SimpleNamespace

import pytest
from evennia.server.portal.amp import loads
from twisted.internet.testing import StringTransport
from twisted.protocols.amp import AmpBox

from scion.server.game.link import PortalEnd, ServerEnd

MESSAGES = [
    AmpBox(_command=b"MsgPortal2Server", packed_data=b"+roll 7"),
    AmpBox(_command=b"MsgPortal2Server", packed_data=b"\0\0" + b"long " * 60),
]
STREAM = b"".join(message.serialize() for message in MESSAGES)


def connect(end_class):
    """Return an end of the link, and the list into which it puts the messages that it reads."""
    end, messages = end_class(), []
    server = SimpleNamespace(get_info_dict=dict, run_initial_setup=lambda: None)
    end.factory = SimpleNamespace(broadcasts=[], server=server)
    end.ampBoxReceived = messages.append
    end.makeConnection(StringTransport())
    return end, messages


both_ends = pytest.mark.parametrize("end_class", [PortalEnd, ServerEnd])


@both_ends
def test_messages_survive_a_split_at_every_byte(end_class):
    for split in range(1, len(STREAM)):
        end, messages = connect(end_class)
        end.dataReceived(STREAM[:split])
        end.dataReceived(STREAM[split:])
        assert messages == MESSAGES, split
        assert not end.transport.disconnecting


@both_ends
def test_a_web_browser_is_still_turned_away(end_class):
    end, messages = connect(end_class)
    end.dataReceived(b"GET / HTTP/1.1\r\n\r\n")
    assert end.transport.disconnecting
    assert messages == []


@pytest.fixture
def server(monkeypatch):
    """The Server's end. Its `turn` holds what the reactor would run next."""
    end, _ = connect(ServerEnd)
    end.transport.clear()
    end.turn = []
    monkeypatch.setattr("twisted.internet.reactor.callFromThread", end.turn.append)
    return end


def to_player(server, sessid, text):
    server.send_MsgServer2Portal(SimpleNamespace(sessid=sessid), text=text)


def sent_by(server):
    portal, messages = connect(PortalEnd)
    portal.dataReceived(server.transport.value())
    return [message[b"_command"] for message in messages]


def test_a_turns_output_crosses_as_one_message_and_in_order(server):
    said = [(1, "first"), (2, "long " * 40_000), (1, "last")]
    for sessid, text in said:
        to_player(server, sessid, text)
    [send] = server.turn
    send()
    assert sent_by(server) == [b"Outputs"]

    portal, heard = PortalEnd(), []
    portal.factory = SimpleNamespace(broadcasts=[])
    portal.portal_receive_server2portal = lambda output: heard.append(loads(output))
    portal.makeConnection(StringTransport())
    portal.dataReceived(server.transport.value())
    assert heard == [(sessid, {"text": text}) for sessid, text in said]


def test_a_farewell_goes_before_the_order_to_disconnect(server):
    to_player(server, 1, "Goodbye.")
    server.send_AdminServer2Portal(SimpleNamespace(sessid=1), operation="disconnect")
    server.turn.pop()()
    assert sent_by(server) == [b"Outputs", b"AdminServer2Portal"]
