"""All the wording: results and state as plain text, for one viewer at a time."""

from scion.world.discovery import import_all
from scion.world.text.registry import describe, explain
from scion.world.text.results import explain_result, render_result
from scion.world.text.viewer import Viewer

__all__ = ["Viewer", "describe", "explain", "explain_result", "render_result"]

# Each module registers the wording of its own events.
import_all(__name__)
