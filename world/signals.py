"""What can be listened for. See docs/api.md."""

from django.dispatch import Signal

result_committed = Signal()
"""With `result` and `room`, once a result is saved and shown."""

result_delivered = Signal()
"""The same, but later and for this package alone, whose receivers may delete the room."""
