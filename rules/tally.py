"""Numbers that keep their reasons."""

from collections.abc import Iterable

from scion.rules.record import Record


class Part(Record, array_like=True):
    label: str
    amount: int


class Tally(Record, array_like=True):
    """A sum of labelled parts: a pool, a DV, a soak, a difficulty."""

    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, label: str, amount: int) -> "Tally":
        return cls((Part(label, amount),))

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    def plus(self, label: str, amount: int) -> "Tally":
        return Tally((*self.parts, Part(label, amount))) if amount else self

    def plus_all(self, parts: Iterable[Part]) -> "Tally":
        return Tally((*self.parts, *(part for part in parts if part.amount)))

    def at_least(self, floor: int) -> "Tally":
        return self.plus(f"never below {floor}", max(0, floor - self.total))

    def set_to(self, label: str, total: int) -> "Tally":
        return self.plus(label, total - self.total)


def half_up(number: int) -> int:
    return -(-number // 2)
