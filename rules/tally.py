"""Numbers that keep their reasons."""

from collections.abc import Iterable, Sequence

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

    @classmethod
    def half_of(cls, name: str, parts: Sequence[Part], *, round_up: bool = True) -> "Tally":
        total = sum(part.amount for part in parts)
        sum_of = " + ".join(f"{part.label} {part.amount}" for part in parts)
        return cls.of(f"{name}, half of ({sum_of})", half_up(total) if round_up else total // 2)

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
