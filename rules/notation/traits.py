import re

from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.words import new_name
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Sheet
from scion.rules.state.sheet import ATTRIBUTES, EPICS
from scion.rules.values import Unreadable, exactly, fold, listed, pick
from scion.rules.values.refusals import AmbiguousName

SHORT = {fold(attribute)[:3]: attribute for attribute in ATTRIBUTES} | {"wp": WILLPOWER}
_SPECIALITY = re.compile(r"([^(]*)\(([^()]*)\)\s*")


def trait_names(catalog: Catalog) -> list[str]:
    return [*ATTRIBUTES, *catalog.abilities, *catalog.virtues, WILLPOWER, LEGEND, *EPICS]


def find_trait(typed: str, catalog: Catalog, sheet: Sheet = Sheet(), *, new: bool = False) -> str:
    """A trait's full name. Unless it is `new`, a speciality may be left to the sheet to finish."""
    match = _SPECIALITY.fullmatch(typed)
    base = match[1] if match else typed
    trait = SHORT.get(fold(base)) or pick(base, trait_names(catalog), "trait")
    known = sheet.specialities(trait)
    if match is None:
        if len(known) > 1 and not sheet[trait]:
            raise AmbiguousName(f"{trait} could be {listed(known, 'or')}. Name the speciality.")
        return known[0] if known and not sheet[trait] else trait
    if trait not in catalog.specialized:
        raise Unreadable(f"Only {listed(catalog.specialized)} have specialities, not {trait}.")
    speciality = "/".join(new_name(part, "speciality") for part in match[2].split("/", 1))
    name = f"{trait} ({speciality.title() if speciality.islower() else speciality})"
    begun = [] if new else [one for one in known if fold(one).startswith(fold(name))]
    return exactly(name, known) or (pick(name, begun, "speciality") if begun else name)


def find_rating(typed: str, catalog: Catalog, sheet: Sheet = Sheet()) -> str:
    """Find a trait; or a Purview by its full name, as in `Mystery` or `Arete (Melee)`."""
    match = _SPECIALITY.fullmatch(typed)
    if purview := exactly(match[1] if match else typed, purview_names(catalog)):
        if match:
            return f"{purview} ({find_trait(match[2], catalog)})"
        # For someone with Animal Ken and no such Boon, `animal` is short for the Ability.
        begun = any(dots and name.startswith(purview) for name, dots in sheet.traits.items())
        if sheet[purview] or not begun:
            return purview
    return find_trait(typed, catalog, sheet)


def find_virtue(typed: str, catalog: Catalog) -> str:
    return pick(typed, catalog.virtues, "Virtue")


def purview_names(catalog: Catalog) -> list[str]:
    return [*catalog.purviews, *(pantheon.purview for pantheon in pantheons(catalog).values())]


def is_trait(typed: str, catalog: Catalog) -> bool:
    """Is this a trait's name in full, or its usual short form?"""
    name = fold(typed.partition("(")[0])
    return name.removeprefix("epic") in SHORT or exactly(name, trait_names(catalog)) is not None
