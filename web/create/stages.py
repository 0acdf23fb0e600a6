"""What each stage of the page shows. Before approval a click sets a dot; after it, XP buys one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from scion.rules.chargen.creation import Audit, knacks_lacking
from scion.rules.chargen.legality import HIGHEST_ABILITY
from scion.rules.chargen.power_search import PowerTable
from scion.rules.chargen.prices import PriceList, associated, is_favored, tier_of
from scion.rules.chargen.purchases import power_prices, rating_price
from scion.rules.chargen.steps import Stage
from scion.rules.mechanics.characters.editing import highest_epic
from scion.rules.notation.characters import listed_allies
from scion.rules.notation.gods import gods_by_pantheon
from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.powers import power_title, with_table_uses
from scion.rules.notation.ratings import rating_range
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Character, Sheet
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.birthrights import ally_groups, birthrights, relic_purviews
from scion.rules.state.powers import Power
from scion.rules.state.sheet import (
    ATTRIBUTES,
    BACKGROUND,
    EPIC,
    EPICS,
    GROUPS,
    base_name,
    is_rating,
)
from scion.rules.values import Refusal, listed
from scion.rules.values.names import join_as_ranges
from scion.web.create.edits import RELIC_GAINS
from scion.world.text.characters.changes import item_stats
from scion.world.text.powers.uses import what_it_does

Context = dict[str, Any]


@dataclass
class Row:
    """A trait and its dots."""

    name: str
    rating: int
    lowest: int
    highest: int
    cheaper: str
    """Why it costs less, if it does."""
    price: int | None
    """The XP for its next dot, if there is one to buy."""

    @property
    def dots(self) -> list[tuple[int, int]]:
        """Each dot, with the rating that a click gives. The last full one is emptied."""
        places = range(1, max(self.highest, self.rating) + 1)
        return [(n, max(self.lowest, n - 1) if n == self.rating else n) for n in places]


@dataclass
class Offer:
    """A power that could be taken."""

    title: str
    sentence: str
    reminder: str
    price: int | None


class Stages:
    def __init__(self, character: Character, audit: Audit, catalog: Catalog) -> None:
        self.character, self.sheet = character, character.sheet
        self.audit, self.catalog = audit, catalog
        self.table = PowerTable(catalog, character)
        self.prices = PriceList(catalog, self.sheet)
        self.associated = associated(self.sheet, catalog)

    def context(self, stage: Stage) -> Context:
        return {
            Stage.GOD: self._god,
            Stage.ATTRIBUTES: self._attributes,
            Stage.ABILITIES: self._abilities,
            Stage.VIRTUES: self._virtues,
            Stage.BIRTHRIGHTS: self._birthrights,
            Stage.POWERS: self._powers,
            Stage.STORY: self._story,
            Stage.REVIEW: lambda: {},
        }[stage]()

    def _row(self, trait: str, highest: int | None = None) -> Row:
        sheet, (lowest, most) = self.sheet, rating_range(trait, self.catalog)
        highest, price = most if highest is None else min(most, highest), None
        if sheet.approved and sheet[trait] < highest:
            with suppress(Refusal):
                price = rating_price(trait, sheet[trait] + 1, self.prices, self.character)
        cheaper = "associated" if trait in self.associated else ""
        cheaper = "favored" if is_favored(sheet, trait) else cheaper
        return Row(trait, sheet[trait], lowest, highest, cheaper, price)

    def _god(self) -> Context:
        known, gods = pantheons(self.catalog), gods_by_pantheon(self.catalog)
        return {
            "pantheons": [(name, known[name], gods[name]) for name in known],
            "legend": self.sheet[LEGEND] or self.audit.tier.legend,
            "abilities": self.catalog.abilities,
            "sources": (*EPICS, *self.catalog.purviews),
            "pregens": list(self.catalog.pregens),
        }

    def _attributes(self) -> Context:
        highest, budgets = tier_of(self.sheet, self.catalog).highest, self.audit.budgets
        rows = {name: [self._row(one, highest) for one in group] for name, group in GROUPS.items()}
        return {"groups": [(budgets[name], group) for name, group in rows.items()]}

    def _abilities(self) -> Context:
        specialized = self.catalog.specialized
        plain = (one for one in self.catalog.abilities if one not in specialized)
        names = sorted({*plain, *self.sheet.abilities})
        return {
            "rows": [self._row(name, HIGHEST_ABILITY) for name in names],
            "specialized": [(one, is_favored(self.sheet, one)) for one in specialized],
        }

    def _virtues(self) -> Context:
        sheet, pantheon = self.sheet, pantheons(self.catalog).get(self.sheet.pantheon)
        usual = pantheon.virtues if pantheon else self.catalog.virtues
        names = sorted({*sheet.virtues, *(() if sheet.approved else usual)})
        return {
            "virtues": list(map(self._row, names)),
            "pools": [self._row(LEGEND, max(5, sheet[LEGEND] + 1)), self._row(WILLPOWER)],
        }

    def _birthrights(self) -> Context:
        character, gifts = self.character, birthrights(self.character)
        dots = {one.name: f"{one.kind} {one.dots}" for one in gifts if not one.written_as}
        boons = {one.source for one in self.sheet.powers.values() if one.level}
        wanted = {*self.associated, *boons} - relic_purviews(character)
        allies = listed_allies(self.catalog)
        return {
            "items": [(one.name, item_stats(one)) for one in character.gear.owned],
            "allies": [
                (name, join_as_ranges(one.name for one in group), group[0].rating, dots.get(name))
                for name, group in ally_groups(character).items()
            ],
            "written": [one for one in gifts if one.written_as],
            "gear": list(self.catalog.gear),
            "gains": RELIC_GAINS,
            "purviews": [one for one in self.catalog.purviews if one in wanted],
            "other_purviews": [one for one in self.catalog.purviews if one not in wanted],
            "creatures": [one for one in allies if one.kind is Birthright.CREATURE],
            "followers": [one for one in allies if one.kind is Birthright.FOLLOWERS],
        }

    def _powers(self) -> Context:
        sheet, most = self.sheet, highest_epic(self.sheet)
        offers: dict[str, list[Offer]] = {}
        for name, power in self._open_powers():
            offers.setdefault(power.source, []).append(self._offer(name, power))
        own, lacking = {*self.associated, *relic_purviews(self.character)}, knacks_lacking(sheet)
        purviews = sorted(offers.keys() - {*EPICS}, key=lambda one: (one not in own, one))
        return {
            "epics": [self._row(f"{EPIC} {one}", min(most, sheet[one])) for one in ATTRIBUTES],
            "held": [
                (n, power_title(n, one), what_it_does(one)) for n, one in sheet.powers.items()
            ],
            "knacks": [(one, offers[one], max(0, lacking[one])) for one in EPICS if one in offers],
            "boons": [(one, offers[one], one in self.associated) for one in purviews],
        }

    def _open_powers(self) -> Iterable[tuple[str, Power]]:
        """Yield what could be taken: a power, or the next dot of a Boon that is rated in dots."""
        sheet, table = self.sheet, self.table
        for entry, listed_as in table.entries.items():
            if not is_rating(entry, listed_as):
                if table.is_available(entry):
                    yield entry, with_table_uses(entry, Power(), self.catalog)
                continue
            is_for_an_ability = not with_table_uses(entry, Power(), self.catalog).from_table
            abilities = dict.fromkeys(map(base_name, sheet.abilities))
            for name in [f"{entry} ({one})" for one in abilities] if is_for_an_ability else [entry]:
                level = sheet.powers[name].level + 1 if name in sheet.powers else 1
                power = with_table_uses(name, Power(source=entry, level=level), self.catalog)
                if not table.bars(name, power):
                    yield name, power

    def _offer(self, name: str, power: Power) -> Offer:
        character, price = self.character, None
        if self.sheet.approved:
            (entry,) = power_prices(Sheet(powers={name: power}), self.prices, character)
            price = -entry.points
        needs = self.table.obstacles(name, power)
        return Offer(power_title(name, power), what_it_does(power), listed(map(str, needs)), price)

    def _story(self) -> Context:
        return {"natures": self.catalog.natures, "background": self.sheet.notes.get(BACKGROUND, "")}
