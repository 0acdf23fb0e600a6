"""Whether a character's gear and allies are paid for by their Birthrights."""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from math import ceil, log2

from scion.rules.chargen.steps import Stage, Step, Verb
from scion.rules.notation.characters import listed_rating, read_character
from scion.rules.notation.gear import LARGEST_CLIP, find_item, points_over, write_item
from scion.rules.state import Catalog, Character, Harm, Kind, Weapon
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.birthrights import MOST_DOTS, Gift, ally_groups, birthrights, relics
from scion.rules.state.gear import HEAVY, LIGHT, AnyItem, Armor, Keepsake
from scion.rules.values import exactly

_QUALITIES = ("piercing", "autofire", "gun", "bulletproof")


class Belongings:
    def __init__(self, character: Character, catalog: Catalog) -> None:
        self.character, self.catalog = character, catalog
        self._template = cache(partial(read_character, "", catalog=catalog))

    def faults(self) -> Iterator[Step]:
        for item in self.character.gear.owned:
            yield from self._of_item(item)
        for name, group in ally_groups(self.character).items():
            if why := next(filter(None, map(self._of_ally, group)), ""):
                yield Step(Stage.BIRTHRIGHTS, f"The ally {name} {why}", Verb.REMOVE_ALLY, name)
        for gift in birthrights(self.character):
            yield from self._of_gift(gift)

    def dots_needed(self, item: AnyItem) -> int:
        """Its numbers are measured against the listed item that is most like it."""
        if isinstance(item, Keepsake):
            return item.dots_used
        gains = (
            _gain(base, item) for base in (*self._listed, LIGHT, HEAVY) if _is_like(base, item)
        )
        over = min(gains, default=_gain(type(item)(""), item))
        return item.but(improved=max(item.improved, over)).dots_used

    def granting(self, purview: str, advice: str) -> Step:
        """Give a Purview to a relic that has a dot to spare, or else to a new one."""
        spare = (one for one in relics(self.character) if self.dots_needed(one) < one.relic)
        relic = next(spare, None) or Keepsake(self.free_name(f"{purview} charm"), relic=1)
        return _replacing(relic.but(purviews=(*relic.purviews, purview)), advice)

    def free_name(self, name: str) -> str:
        taken = [*(one.name for one in self.character.gear.owned), *ally_groups(self.character)]
        while exactly(name, taken):
            name = f"Other {name}"
        return name

    @cached_property
    def _listed(self) -> list[AnyItem]:
        return [find_item(name, self.catalog) for name in self.catalog.gear]

    def _of_item(self, item: AnyItem) -> Iterator[Step]:
        if isinstance(item, Weapon) and item.made_by:
            return
        if isinstance(item, Weapon) and item.printed:
            yield _removing(item, f"{item.name} is a stat block's attack, and not a weapon")
        elif not self._is_listed(item) and (needed := self.dots_needed(item)) > item.relic:
            has = f"Relic {item.relic}" if item.relic else "no relic"
            advice = f"{item.name} is {has}, and what it has takes Relic {needed}"
            fits = needed <= MOST_DOTS
            yield _replacing(item.but(relic=needed), advice) if fits else _removing(item, advice)

    def _is_listed(self, item: AnyItem) -> bool:
        """What a game puts on its list is free to all, whatever it does."""
        return _unfired(item) in (one.but(name=item.name) for one in self._listed)

    def _of_ally(self, ally: Character) -> str:
        rating = ally.rating
        listed = rating and listed_rating(rating.template, self.catalog)
        if not (rating and listed):
            return "is not a creature or followers from the game's list"
        if listed.kind is not rating.kind or listed.dots > rating.dots:
            return f"is rated below the list's {listed.template}, {listed.kind} {listed.dots}"
        if self._outdoes(ally, self._template(listed.template)):
            return f"is more than the list's {listed.template}"
        return ""

    def _outdoes(self, ally: Character, model: Character) -> bool:
        sheet, usual = ally.sheet, model.sheet
        own_gear = [one for one in ally.gear.owned if _unfired(one) not in model.gear.carried]
        powers = (usual.powers.get(name) for name in sheet.powers)
        return (
            (model.kind is Kind.EXTRA and ally.kind is not Kind.EXTRA)
            or any(sheet[trait] > usual[trait] for trait in sheet.traits | sheet.virtues)
            or any(number > usual.printed.get(stat, -1) for stat, number in sheet.printed.items())
            or not all(
                theirs and (theirs == mine or (theirs.from_table and mine.from_table))
                for mine, theirs in zip(sheet.powers.values(), powers, strict=True)
            )
            or any(self.dots_needed(one) and not self._is_listed(one) for one in own_gear)
        )

    def _of_gift(self, gift: Gift) -> Iterator[Step]:
        if gift.dots > MOST_DOTS:
            advice = (
                f"{gift.title} comes to {gift.dots} dots, and a Birthright has {MOST_DOTS} at most"
            )
        elif gift.written_as and gift.kind is not Birthright.GUIDE:
            advice = f"{gift.title} is only written down, with no relic or ally of that name"
        else:
            return
        yield Step(Stage.BIRTHRIGHTS, advice, Verb.SET, f"Birthrights: {gift.title} 0")


def _is_like(base: AnyItem, item: AnyItem) -> bool:
    same_ability = getattr(base, "ability", None) == getattr(item, "ability", None)
    return type(base) is type(item) and same_ability and not base.power


def _gain(base: AnyItem, item: AnyItem) -> int:
    """Count a point for each of an item's numbers above another's, and for each quality."""
    qualities = sum(getattr(item, one, 0) > getattr(base, one, 0) for one in _QUALITIES)
    if isinstance(base, Weapon) and isinstance(item, Weapon):
        qualities += max(0, list(Harm).index(item.harm) - list(Harm).index(base.harm))
        qualities += _doublings(base.range, item.range)
        qualities += _doublings(base.clip, item.clip or LARGEST_CLIP) if base.clip else 0
    if isinstance(base, Armor) and isinstance(item, Armor):
        qualities += max(0, base.mobility - item.mobility)
    return points_over(base, item) + qualities


def _doublings(usual: int, number: int) -> int:
    return ceil(log2(number / max(usual, 1))) if number > usual else 0


def _unfired(item: AnyItem) -> AnyItem:
    return item.but(fired=0) if isinstance(item, Weapon) else item


def _replacing(item: AnyItem, advice: str) -> Step:
    stats = write_item(_unfired(item)).removeprefix("keepsake, ")
    return Step(Stage.BIRTHRIGHTS, advice, Verb.ADD_GEAR, f"{item.name}={stats}")


def _removing(item: AnyItem, advice: str) -> Step:
    return Step(Stage.BIRTHRIGHTS, advice, Verb.REMOVE_GEAR, item.name)
