from scion.rules.engine import User


class Viewer(User):
    """A user who is being shown something."""

    screenreader: bool = False
