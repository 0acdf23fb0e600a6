"""An ADPS character."""

from scion.rules.record import Record


class AdpsSheet(Record):
    pass
