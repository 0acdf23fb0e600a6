"""What a host game can listen for. See docs/api.md."""

from django.dispatch import Signal

result_committed = Signal()
"""With `result` and `room`, once a result is saved and shown."""
