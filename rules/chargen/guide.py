"""The next step in making a character. Taking each as it is offered ends in a sheet that passes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from scion.rules.chargen import creation
from scion.rules.chargen.belongings import Belongings
from scion.rules.chargen.creation import HIGHEST_FREE, Audit, as_created, knacks_lacking
from scion.rules.chargen.legality import FAVORED_ABILITIES
from scion.rules.chargen.power_search import PowerTable
from scion.rules.chargen.prices import associated, is_favored
from scion.rules.chargen.steps import Stage, Step, Verb, rating
from scion.rules.mechanics.characters.editing import highest_epic
from scion.rules.mechanics.characters.verdicts import APPROVAL
from scion.rules.notation.characters import listed_allies
from scion.rules.notation.gods import find_god
from scion.rules.notation.ratings import rating_range
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Character, Sheet
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.birthrights import relic_purviews, relics
from scion.rules.state.sheet import ATTRIBUTES, BACKGROUND, EPIC, EPICS, GROUPS, is_rating
from scion.rules.values import listed


def next_step(character: Character, audit: Audit, catalog: Catalog) -> Step | None:
    """Return nothing if the sheet is approved, or passes and waits for staff."""
    if character.sheet.approved or (APPROVAL in character.wishes and audit.passes):
        return None
    guide = _Guide(character, audit, catalog)
    return next(chain(guide.identity(), audit.faults, guide.spending(), guide.finishing()), None)


class _Guide:
    def __init__(self, character: Character, audit: Audit, catalog: Catalog) -> None:
        self.character, self.sheet = character, character.sheet
        self.audit, self.catalog = audit, catalog
        self.unspent = {name: one.unspent for name, one in audit.budgets.items()}
        self.associated = associated(self.sheet, catalog)

    def identity(self) -> Iterator[Step]:
        sheet, catalog = self.sheet, self.catalog
        if not (sheet.parent or sheet.pantheon):
            yield Step(Stage.GOD, "Choose your divine parent", Verb.SET, "Parent: Thor")
        if dots := self.unspent[LEGEND]:
            tier = self.audit.tier
            advice = f"A new {tier.name} has Legend {tier.legend}"
            yield rating(Stage.VIRTUES, advice, {LEGEND: sheet[LEGEND] + dots})
        if sheet.parent and not find_god(sheet.parent, catalog):
            if not sheet.favored:
                best = sorted(catalog.abilities, key=lambda one: -sheet[sheet.best_of(one)])
                line = f"Favored: {', '.join(best[:FAVORED_ABILITIES])}"
                advice = f"{sheet.parent} is a god of your own, so choose the favored Abilities"
                yield Step(Stage.GOD, advice, Verb.SET, line)
            if not sheet.associated:
                advice = f"Choose the Epics and Purviews that go with {sheet.parent}"
                yield Step(Stage.GOD, advice, Verb.SET, "Associated: Epic Strength, Sky")

    def spending(self) -> Iterator[Step]:
        sheet, unspent, tier = self.sheet, self.unspent, self.audit.tier
        raised: dict[str, int] = {}
        for name, group in GROUPS.items():
            raised |= _spread(sheet, group, unspent[name], lambda _: tier.highest)
        if raised:
            left = listed(f"{unspent[name]} {name}" for name in GROUPS if unspent[name])
            advice = f"Raise Attributes by {left}"
            if len(raised) == len(ATTRIBUTES):
                advice += ", or the groups in another order"
            yield rating(Stage.ATTRIBUTES, advice, raised)
        if raised := self._abilities(dots := unspent[creation.ABILITIES]):
            advice = f"Spend {_more(dots)} on Abilities, up to {HIGHEST_FREE} in each"
            yield rating(Stage.ABILITIES, advice, raised)
        dots = unspent[creation.VIRTUES]
        if raised := _spread(sheet, [*sheet.virtues], dots, self._highest):
            yield rating(Stage.VIRTUES, f"Spend {_more(dots)} on Virtues", raised)
        if dots := unspent[WILLPOWER]:
            advice = "Willpower starts as your two highest Virtues"
            yield rating(Stage.VIRTUES, advice, {WILLPOWER: sheet[WILLPOWER] + dots})
        if dots := unspent[creation.BIRTHRIGHTS]:
            yield self._birthright(dots)
        yield from self._powers()

    def finishing(self) -> Iterator[Step]:
        sheet = self.sheet
        examples = {"Concept": "Tired ex-cop", "Nature": self.catalog.natures[0]}
        if blank := {title: text for title, text in examples.items() if title not in sheet.details}:
            line = "; ".join(f"{title}: {text}" for title, text in blank.items())
            yield Step(Stage.STORY, f"Say who you are, with a {listed(blank)}", Verb.SET, line)
        if BACKGROUND not in sheet.notes:
            story = f"{BACKGROUND}=Born in a storm.%rClaimed at twenty."
            yield Step(Stage.STORY, "Tell staff your story", Verb.NOTE, story)
        if APPROVAL in self.character.wishes:
            return
        advice = "Ask for approval"
        if (left := self.audit.bonus_allowed - self.audit.bonus) < 0:
            advice = f"Bonus points are {-left} over. Take some dots back, or let staff judge"
        elif left:
            advice = f"Spend your last bonus points ({left}) on any dots, and ask for approval"
        yield Step(Stage.REVIEW, advice, Verb.SUBMIT)

    def _highest(self, trait: str) -> int:
        if trait in EPICS:
            return min(highest_epic(self.sheet), self.sheet[trait.removeprefix(f"{EPIC} ")])
        return rating_range(trait, self.catalog)[1]

    def _abilities(self, dots: int) -> dict[str, int]:
        """The favored first, and after them those that a fight calls for."""
        sheet, catalog = self.sheet, self.catalog
        plain = [one for one in catalog.abilities if one not in catalog.specialized]
        useful = ("Athletics", "Awareness", "Fortitude", "Integrity", "Brawl", "Melee")
        plain.sort(key=lambda one: (not is_favored(sheet, one), one not in useful))
        raised = {}
        for ability in plain:
            if (more := min(dots, HIGHEST_FREE - sheet[ability])) > 0:
                raised[ability], dots = sheet[ability] + more, dots - more
        return raised

    def _birthright(self, dots: int) -> Step:
        advice = f"Spend {_more(dots)} on relics, creatures, followers or guides"
        free_name, dots = (
            Belongings(self.character, self.catalog).free_name,
            min(dots, HIGHEST_FREE),
        )
        creatures = [
            one.template
            for one in listed_allies(self.catalog)
            if (one.kind, one.dots) == (Birthright.CREATURE, dots)
            and free_name(one.template) == one.template
        ]
        if creatures and relics(self.character):
            return Step(Stage.BIRTHRIGHTS, advice, Verb.ADD_ALLY, creatures[0])
        lacking = [
            one for one in self.catalog.purviews if one not in relic_purviews(self.character)
        ]
        purviews = [one for one in lacking if one in self.associated][:dots]
        stats = ", ".join([f"relic {dots}", *(purviews or lacking[:1])])
        return Step(Stage.BIRTHRIGHTS, advice, Verb.ADD_GEAR, f"{free_name('Heirloom')}={stats}")

    def _powers(self) -> Iterator[Step]:
        sheet, table = self.sheet, PowerTable(self.catalog, self.character)
        unheld = (name for name in table.entries if not table.is_held(name))
        opened = {name: table.entries[name] for name in unheld if not table.obstacles(name)}
        if dots := self.unspent[creation.POWERS]:
            advice = f"Spend {_more(dots)} on Epics and Boons"
            boons, left = [], dots
            for name, one in sorted(opened.items(), key=lambda named: named[1].level):
                if 0 < one.level <= left and not is_rating(name, one):
                    boons.append(name)
                    left -= one.level
            has_epics = any(sheet[epic] for epic in EPICS)
            share = max(left, dots // 2) if boons else dots
            epics = sorted(EPICS, key=lambda one: one not in self.associated)
            raised = _spread(sheet, epics, share, self._highest)
            if raised and not (boons and has_epics):
                yield rating(Stage.POWERS, advice, raised)
            elif boons:
                yield Step(Stage.POWERS, advice, Verb.ADD_POWER, ", ".join(boons))
            else:
                advice += f", which at this Legend takes more Purviews, or higher {LEGEND}"
                yield rating(Stage.VIRTUES, advice, {LEGEND: sheet[LEGEND] + 1})
        knacks = [
            name
            for epic, lacking in knacks_lacking(as_created(self.character)).items()
            for name in [name for name, one in opened.items() if one.source == epic][
                : max(0, lacking)
            ]
        ]
        if knacks:
            advice = "Take a Knack for each dot of each Epic"
            yield Step(Stage.POWERS, advice, Verb.ADD_POWER, ", ".join(knacks))


def _more(dots: int) -> str:
    return "1 more dot" if dots == 1 else f"{dots} more dots"


def _spread(
    sheet: Sheet, traits: Sequence[str], dots: int, highest: Callable[[str], int]
) -> dict[str, int]:
    """Return the new ratings after adding each dot to the lowest trait that has room for it."""
    ratings = {trait: sheet[trait] for trait in traits}
    for _ in range(dots):
        if with_room := [trait for trait in traits if ratings[trait] < highest(trait)]:
            ratings[min(with_room, key=ratings.__getitem__)] += 1
    return {trait: dots for trait, dots in ratings.items() if dots > sheet[trait]}
