from scion.rules.engine.rights import User
from scion.rules.state.who import Who
from scion.world.text.layout import WIDTH


class Viewer(User):
    """A user who is being shown something."""

    screenreader: bool = False
    rich: bool = False
    """Headlines and colour, and not the plain display's labelled lines."""
    width: int = WIDTH
    unicode: bool = False
    looking_back: bool = False
    """At a result whose moment has passed."""

    @property
    def drawn(self) -> bool:
        """Whether they get columns, dots and boxes."""
        return self.rich and not self.screenreader

    def is_asked(self, who: Who) -> bool:
        """Whether what a result wants of someone is for this viewer to do, now."""
        return self.plays(who) and not self.looking_back
