"""The base of every value in the rules."""

from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct, structs

if TYPE_CHECKING:
    # Spares every subclass from repeating `frozen=True` for the type checker.
    @dataclass_transform(frozen_default=True)
    class _Frozen:
        __struct_fields__: tuple[str, ...]

        def __init_subclass__(cls, **options: Any) -> None: ...
else:
    _Frozen = Struct


class Record(_Frozen, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen, typed value that converts to and from JSON.

    Defaults are left out of the JSON, so changing one changes what stored records mean.
    """

    def but(self, **changes: Any) -> Self:
        """A copy with the given fields changed."""
        record: Any = self
        changed: Self = structs.replace(record, **changes)
        return changed
