"""The base of every value in the rules."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct

if TYPE_CHECKING:
    from functools import cached_property as cached

    # Spares every subclass from repeating `frozen=True` for the type checker.
    @dataclass_transform(frozen_default=True)
    class _Frozen:
        __struct_fields__: tuple[str, ...]

        def __init_subclass__(cls, **options: Any) -> None: ...

        def but(self, **changes: Any) -> Self:
            """A copy with the given fields changed."""
else:

    class _Frozen(Struct):
        but = Struct.__replace__

    class cached:
        """As `cached_property`, whose lock in Python 3.11 costs more than most values here do."""

        def __init__(self, work_out: Callable[[Any], Any]) -> None:
            self.work_out, self.name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

        def __get__(self, record: Any, _: type | None = None) -> Any:
            if record is None:
                return self
            value = record.__dict__[self.name] = self.work_out(record)
            return value


__all__ = ["Record", "cached"]


class Record(_Frozen, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen, typed value that converts to and from JSON.

    Defaults are left out of the JSON, so changing one changes what stored records mean.
    """
