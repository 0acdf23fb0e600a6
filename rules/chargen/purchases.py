"""Spending XP on `melee`, `Epic Dex 3`, `Aegis` or `Boon: Storm Step (Sky 2)=cost 1 legend`."""

from collections import Counter
from collections.abc import Iterator

from scion.rules.chargen.creation import as_created, knacks_lacking
from scion.rules.chargen.legality import growth_faults
from scion.rules.chargen.prerequisites import is_spell, magic_rating
from scion.rules.chargen.prices import PriceList, levels_paid
from scion.rules.mechanics.characters.editing import merged
from scion.rules.mechanics.characters.experience import BuyTraits, must_be_new
from scion.rules.notation.powers import MARKED_NAME_ONLY, refuse_if_meant_for_a_power
from scion.rules.notation.prices import Priced
from scion.rules.notation.ratings import split_ratings
from scion.rules.notation.sheet_paste.labels import labelled
from scion.rules.notation.sheet_paste.typed import read_sheet
from scion.rules.notation.traits import find_trait, trait_names
from scion.rules.notation.words import items
from scion.rules.state import LEGEND, Catalog, Character, Sheet, Stat, Until
from scion.rules.state.experience import Experience
from scion.rules.state.powers import Power
from scion.rules.state.sheet import base_name
from scion.rules.values import Refusal, UnknownName, Unreadable, exactly


def read_purchase(text: str, catalog: Catalog, sheet: Sheet) -> Sheet:
    """Read a purchase as on a sheet, except that a trait with no rating means its next dot."""
    if not items(text):
        raise Unreadable("Name a trait, or a power after the word knack or boon.")
    if len(labelled(text)) == 1:
        powers = [text] if "=" in text and _is_a_power(text, catalog) else []
        entries = [] if powers else items(text)
        powers += [one for one in entries if _is_a_power(one, catalog)]
        ratings = [_rated(one, catalog, sheet) for one in entries if one not in powers]
        text = "\n".join(filter(None, [", ".join(ratings), *(f"Powers: {one}" for one in powers)]))
    return read_sheet(text, catalog, sheet)


def purchase(key: str, buyer: Character, wanted: Sheet, catalog: Catalog) -> BuyTraits:
    if wanted != Sheet(wanted.traits, wanted.virtues, powers=wanted.powers):
        raise Refusal("XP buys Attributes, Abilities, Virtues, Willpower, Legend and powers only.")
    must_be_new(wanted, buyer.sheet)
    prices = PriceList(catalog, buyer.sheet)
    ratings = (
        Experience(-rating_price(trait, dots, prices, buyer), f"{trait} {dots}")
        for trait, dots in (wanted.traits | wanted.virtues).items()
    )
    return BuyTraits(key, wanted, (*ratings, *power_prices(wanted, prices, buyer)))


def broken_rules(buyer: Character, wanted: Sheet, catalog: Catalog) -> str:
    """Say what is illegal in a purchase. Faults elsewhere on the sheet do not stand in its way."""
    after = growth_faults(buyer.but(sheet=merged(buyer.sheet, wanted)), catalog)
    bought = wanted.traits.keys() | wanted.powers.keys()
    return " ".join(f"{fault.advice}." for name, fault in after if name in bought)


def rating_price(trait: str, dots: int, prices: PriceList, buyer: Character) -> int:
    held = prices.sheet[trait]
    if not held and trait in (*prices.catalog.virtues, LEGEND):
        raise Refusal("The first dot of {} has no price. Staff give it with +sheet/set.", trait)
    # Their own powers halve it once, and being taught an Ability halves it once more.
    base = base_name(trait)
    are_own = {one.until is Until.ALWAYS for one, _ in buyer.in_force(Stat.XP, (trait, base))}
    halvings = len(are_own if base in prices.catalog.abilities else are_own - {False})
    full = (prices.of_trait(trait).of_dot_after(dot) for dot in range(held, dots))
    return sum(price >> halvings or min(price, 1) for price in full)


def power_prices(wanted: Sheet, prices: PriceList, buyer: Character) -> Iterator[Experience]:
    """A new dot of an Epic brings its Knack, and one of Magic its spell, then or later."""
    owed, held = _owed(buyer, merged(buyer.sheet, wanted)), buyer.sheet.powers
    for name, power in wanted.powers.items():
        if power.level and not power.source:
            raise Refusal(f"A Boon's price depends on its Purview. Give it: {name} (Sky 2).")
        if owed[kind := _kind(name, power)] > 0:
            owed[kind], price = owed[kind] - 1, 0
        elif power.level:
            levels = levels_paid(name, power, held[name].level if name in held else 0)
            price = levels * prices.of_boon(power).xp
        else:
            price = prices[Priced.KNACK].xp
        yield Experience(-price, f"the {power.kind} {name}")


def _kind(name: str, power: Power) -> str | int | None:
    """What a power may come free with: a Knack's Epic, or the dot of Magic at a spell's level."""
    return power.level if is_spell(name, power) else None if power.level else power.source


def _owed(buyer: Character, after: Sheet) -> Counter[str | int | None]:
    created, bought = as_created(buyer), buyer.bought.powers
    owed: Counter[str | int | None] = Counter(range(1, magic_rating(after) + 1))
    for epic, lacking in knacks_lacking(created).items():
        owed[epic] = max(0, lacking) + after[epic] - created[epic]
    for name, power in buyer.sheet.powers.items():
        if bought.get(name, 0 if power.level else None) == 0:
            owed[_kind(name, power)] -= 1
    return owed


def _is_a_power(text: str, catalog: Catalog) -> bool:
    title = text.partition("=")[0].partition("(")[0].rstrip(" 0123456789")
    return bool(exactly(title, catalog.powers) or MARKED_NAME_ONLY.search(text))


def _rated(item: str, catalog: Catalog, sheet: Sheet) -> str:
    if split_ratings(item):
        return item
    try:
        trait = find_trait(item, catalog, sheet, new=True)
    except UnknownName:
        refuse_if_meant_for_a_power(item.partition("(")[0].strip(), trait_names(catalog), catalog)
        raise
    return f"{trait} {sheet[trait] + 1}"
