"""The page for playing in a browser. All its content comes over the websocket."""

from typing import Any

from scion.rules.values.text import Text
from scion.web.live.buttons import Button
from scion.web.pages.base import Page
from scion.web.pages.visitors import Visitor

MORE = (
    Button("Whole sheet", Text("+sheet")),
    Button("Help", Text("help scion")),
    Button("Screen reader", Text("option/save screenreader=on"), draft=True),
)


class PlayPage(Page):
    template = "scion/play.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return {
            "roll": Text("+roll"),
            "power": Text("+power"),
            "character": visitor.character,
            "why": Text("+why"),
            "more": MORE,
        }
