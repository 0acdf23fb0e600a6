"""The page on which one plays."""

from typing import Any

from scion.web.pages.base import Page
from scion.web.pages.visitors import Visitor


class PlayPage(Page):
    template = "scion/play.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return {"character": visitor.character}
