"""The default source of dice."""

from itertools import product

from scion.world.dice import system_dice


def test_each_random_number_gives_its_own_throw(monkeypatch):
    numbers = iter(range(6**3))

    def each_in_turn(limit):
        assert limit == 6**3
        return next(numbers)

    monkeypatch.setattr("scion.world.dice.randbelow", each_in_turn)
    throws = [tuple(system_dice(3, 6)) for _ in range(6**3)]
    assert sorted(throws) == list(product(range(1, 7), repeat=3))
