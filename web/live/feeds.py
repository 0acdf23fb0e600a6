"""Feeds for the live pages. Each part is sent as HTML, and replaces the element with its id."""

from time import monotonic
from typing import Any

from django.template.loader import render_to_string

from scion.web.live.orders import orders_for
from scion.web.live.pad import pad_for, targets_for
from scion.web.logins import request_by_login
from scion.web.pages.battles import battle_parts, board_of, forecast_of, may_watch, rooms_to_watch
from scion.web.pages.visitors import Visitor, visitors
from scion.world.runtime.feeds import FEED_MODULE, Feed, News, feed_of, note_change, once_an_update
from scion.world.runtime.messaging import viewer_of
from scion.world.runtime.snapshots import RoomSnapshot

PLAYING, WATCHING, FOLLOWING = "scion_playing", "scion_watching", "scion_following"
"""Keys in a session's `server_data`, which outlasts a reload."""

TRUST_SECONDS = 5
"""How long a watcher's login and rank are cached before they are checked again."""


def subscribe(session: Any, kind: str, details: Any) -> bool:
    """Subscribe a session to a feed, acknowledge it, and return whether the subscription is new."""
    session.data_out(scion_parts={})
    if kind in session.server_data:
        return False
    session.server_data.update({kind: details, FEED_MODULE: __name__})
    note_change((feed := feed_of(session)) and feed.room)
    return True


class PageFeed(Feed):
    def messages(self, parts: dict[str, Any]) -> dict[str, Any]:
        return {"scion_parts": {name: _drawn(name, part) for name, part in parts.items()}}


class PlayFeed(PageFeed):
    @classmethod
    def is_wanted_by(cls, session: Any) -> bool:
        return PLAYING in session.server_data

    def state(self, snapshot: RoomSnapshot) -> dict[str, Any]:
        character = self.session.puppet
        visitor = Visitor(viewer_of(character), character)
        return {
            "vitals": snapshot.vitals(character),
            "orders": orders_for(snapshot, character, visitor.viewer),
            "board": board_of(snapshot, visitor),
            "forecast": forecast_of(snapshot, visitor),
            "pad": pad_for(snapshot.own(character)),
            "targets": targets_for(snapshot.known_to(character, visitor.viewer), visitor.viewer),
        }


class WatchFeed(PageFeed):
    follows = News.RESULT

    _visitors: list[Visitor] = []
    _trusted_until = 0.0

    @classmethod
    def is_wanted_by(cls, session: Any) -> bool:
        return WATCHING in session.server_data

    @property
    def room(self) -> Any:
        """The room that the scene has moved to, if it has. A room made for one goes with it."""
        watched = self.session.server_data
        rooms = once_an_update(rooms_to_watch, watched[WATCHING][1], watched.get(FOLLOWING))
        return next(iter(rooms), None) or next((one.room for one in self._visitors), None)

    def state(self, snapshot: RoomSnapshot) -> dict[str, Any]:
        watched, scene = self.session.server_data, snapshot.table.scene
        login, room_id = watched[WATCHING]
        if self._trusted_until < monotonic():
            request = request_by_login(login, str(self.session.address))
            self._visitors = visitors(request) if request else []
            self._trusted_until = monotonic() + TRUST_SECONDS
        allowed = (one for one in self._visitors if may_watch(one, snapshot.room.id, snapshot.cast))
        if visitor := next(allowed, None):
            watched |= {WATCHING: (login, snapshot.room.id), FOLLOWING: scene and scene.number}
            return battle_parts(snapshot, visitor)
        if snapshot.room.id != room_id and watched.pop(FOLLOWING, None):
            note_change(self.room)  # An onlooker is left behind, and so is their page.
            return {}
        return {"board": None, "forecast": None, "results": None}


_latest: dict[str, tuple[Any, str]] = {}


def _drawn(name: str, part: Any) -> str:
    """Render a part as HTML. The last is cached, since a room's watchers mostly get the same."""
    if name not in _latest or _latest[name][0] != part:
        _latest[name] = part, str(render_to_string(f"scion/parts/{name}.html", {name: part}))
    return _latest[name][1]
