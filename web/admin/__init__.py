"""Django's admin, as one more way to play actions: it writes no state of play by itself."""

from scion.world.discovery import import_all

# Each module registers its own pages.
import_all(__name__)
