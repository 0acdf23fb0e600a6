from scion.rules.engine.rights import User
from scion.world.text.layout import WIDTH


class Viewer(User):
    """A user who is being shown something."""

    screenreader: bool = False
    rich: bool = False
    """Headlines and colour, and not the plain display's labelled lines."""
    width: int = WIDTH
    unicode: bool = False

    @property
    def drawn(self) -> bool:
        """Whether they get columns, dots and boxes."""
        return self.rich and not self.screenreader
