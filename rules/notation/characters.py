"""Whole characters: a template, traits, gear, and a stat block's bare numbers."""

import re
from functools import reduce
from math import ceil
from string import digits

from scion.rules.mechanics.characters.editing import TakePregen, merged
from scion.rules.mechanics.storytelling.saved_npcs import AddAlly
from scion.rules.notation.gear import find_item, read_item, read_named_item, read_weapon
from scion.rules.notation.powers import MARKED_NAME_ONLY, read_power, refuse_if_meant_for_a_power
from scion.rules.notation.sheet_paste.labels import labelled
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.notation.sheet_paste.stat_blocks import LOWEST, SPELLINGS, STAT_BLOCK_WEAPON
from scion.rules.notation.sheet_paste.typed import read_ratings, read_sheet
from scion.rules.notation.traits import is_trait, trait_names
from scion.rules.notation.words import Words, damages, is_number, items, new_name, number
from scion.rules.notation.writing import power_use
from scion.rules.state import Catalog, Character, Gear, Harm, Kind, Printed, Sheet, Weapon
from scion.rules.state.birthright_kinds import AllyRating, Birthright
from scion.rules.state.birthrights import MOST_DOTS, purchases
from scion.rules.state.character import Habits
from scion.rules.state.derived import PRINTED_SOAK
from scion.rules.state.gear import AnyItem, Keepsake
from scion.rules.state.powers import Power
from scion.rules.values import MAX_COMBATANTS, Unreadable, exactly, pick

COVER_BY_PERCENT = {0: 0, 30: 1, 60: 2, 90: 3}
MOST_STAMINA = 12
INNATE = "innate"
"""The name of the power that holds an NPC's bare effects."""
_GROUP = re.compile(r"(.*?)\s+[x*]\s*(\d+)\s*", re.IGNORECASE)
_BELONGING = re.compile(r"\n *(gear|ally) *:(.*)", re.IGNORECASE)
_RATING = re.compile(r"(creature|followers)[ :=]*(\d+)", re.IGNORECASE)
_NAMED = re.compile(r"([^\d()]+)\((.*)\)")
_BARE_EFFECT = re.compile(
    r"(?:(?:ignore|deal|take|attacker)s? .*|[^()]* (?:on|unless) [^()]*|[a-z]+ x\d+"
    r"|(?:dice|successes|difficulty|levels|aim|move|dash|jump|lift) ?[+-].*|always)",
    re.IGNORECASE,
)


def read_character(name: str, text: str, catalog: Catalog, *, stored: bool = False) -> Character:
    """An NPC. The last weapon named is the one in hand.

    Further lines with a label, such as `Nature: Rebel`, are read as on a pasted sheet, and
    `Gear:` and `Ally:` as by their commands. A `stored` text is a row of a table, which may name
    powers that the table of powers lacks.
    """
    text = re.sub(r"(?i)%r", "\n", text)
    belongings, text = _BELONGING.findall(text), _BELONGING.sub("", text)
    pasted = [line for line in text.splitlines()[1:] if ":" in line and len(labelled(line)) > 1]
    words = Words(item for line in text.splitlines() if line not in pasted for item in items(line))
    extra, hidden = words.flag("extra", "extras"), words.flag("hidden")
    attacks, powers = _attacks_and_powers(words, catalog, stored=stored)
    rating = _rating(words)
    base = _template(words, catalog)
    if rating and base.rating:
        rating = rating.but(template=base.rating.template)
    gear = reduce(Gear.using, attacks, _gear(base.gear, words, catalog))
    printed = _printed(words, catalog)
    natural = gear.weapons.get(STAT_BLOCK_WEAPON.name, STAT_BLOCK_WEAPON)
    weapon = read_weapon(natural.name, words, natural)
    if weapon != natural:
        gear = gear.using(_whole_attack(weapon))
    if INNATE in powers and INNATE in base.sheet.powers:
        both = map(power_use, (base.sheet.powers[INNATE], powers[INNATE]))
        powers.update([read_power(INNATE, ", ".join(both), catalog)])
    _refuse_misspelt_power(words.left, catalog)
    ratings = read_ratings(words.left, catalog, base.sheet, npc=True)
    sheet = merged(base.sheet, ratings.but(printed=printed, powers=powers))
    if pasted:
        sheet = merged(sheet, read_sheet("\n".join(pasted), catalog, sheet, stored=stored))
    character = base.but(
        name=name,
        sheet=_with_stamina(sheet),
        kind=Kind.EXTRA if extra else base.kind,
        hidden=hidden or base.hidden,
        gear=gear,
        rating=rating or base.rating,
    )
    for label, line in belongings:
        character = _with_belonging(character, label, line, catalog)
    return character


def read_ally(key: str, text: str, catalog: Catalog) -> AddAlly:
    """`<name>[ x<count>][=<stats>]`. Any dots among the stats are for the whole group."""
    name, group, stats = read_group(text)
    ally = read_character(name, stats, catalog).but(kept={})
    if (stated := _rating(Words(items(stats)))) and ally.rating:
        dots = ceil(stated.dots / purchases(stated.kind, group or 1))
        ally = ally.but(rating=ally.rating.but(dots=dots))
    return AddAlly(key, ally, group)


def listed_rating(template: str, catalog: Catalog) -> AllyRating | None:
    """Return a template's price as an ally. It does not pass to a row that builds on it."""
    rating = _rating(Words(items(catalog.npcs.get(template, ""))))
    return rating and rating.but(template=template)


def read_group(text: str) -> tuple[str, int | None, str]:
    """A name, a group's size, and the stats, for which the name may stand."""
    head, *stats = re.split(r"=" if "=" in text else r"(?=,)", text, maxsplit=1)
    group = _GROUP.fullmatch(head)
    name = new_name(group[1] if group else head, "NPC or object")
    size = number(group[2], "The number of combatants", 1, MAX_COMBATANTS) if group else None
    return name, size, stats[0] if "=" in text else name + "".join(stats)


def listed_allies(catalog: Catalog) -> list[AllyRating]:
    ratings = filter(None, (listed_rating(name, catalog) for name in catalog.npcs))
    return sorted(ratings, key=lambda one: (one.kind, one.dots))


def pasted_character(blank: Character, reading: Reading) -> Character:
    """An NPC from a stat block. Its most dangerous attack is the one in hand."""
    attacks = sorted(reading.attacks, key=lambda one: (one.harm is not Harm.BASHING, one.damage))
    gear = reduce(Gear.adding, reading.attacks, reduce(_equipped, reading.gear, blank.gear))
    sheet = _with_stamina(merged(blank.sheet, reading.sheet.but(printed=reading.printed)))
    return blank.but(sheet=sheet, gear=gear.using(attacks[-1]) if attacks else gear)


def read_object(name: str, text: str, catalog: Catalog) -> Character:
    thing = read_character(name, text, catalog.but(npcs=catalog.objects))
    if Printed.HEALTH_LEVELS not in thing.sheet.printed:
        raise Unreadable("An object takes its soak and health levels: soak 3B 1L, health 10.")
    soak = thing.sheet.printed
    # As with armor, what stops a blade stops worse.
    lethal = soak.get(Printed.LETHAL_SOAK, 0)
    unstated = {Printed.BASHING_SOAK: 0, Printed.LETHAL_SOAK: 0, Printed.AGGRAVATED_SOAK: lethal}
    return thing.but(kind=Kind.OBJECT, sheet=Sheet(printed=unstated | soak))


def read_pregen(key: str, typed: str, catalog: Catalog) -> TakePregen:
    name = pick(typed, catalog.pregens, "ready-made character")
    pregen = read_character(name, catalog.pregens[name], catalog, stored=True)
    return TakePregen(key, name, pregen.sheet, pregen.gear, pregen.kept)


def _template(words: Words, catalog: Catalog) -> Character:
    first = words.left[0] if words.left else "0"
    named = exactly(first, catalog.npcs)
    if not named and (any(map(str.isdigit, first)) or exactly(first, catalog.gear)):
        return Character("", kind=Kind.NPC, habits=Habits(auto_take=True))
    name = pick(words.left.pop(0), catalog.npcs, "template")
    others = {other: row for other, row in catalog.npcs.items() if other != name}
    template = read_character(name, catalog.npcs[name], catalog.but(npcs=others), stored=True)
    return template.but(rating=listed_rating(name, catalog))


def _rating(words: Words) -> AllyRating | None:
    given = [
        AllyRating(Birthright(match[1].title()), number(match[2], "A Birthright", 1, MOST_DOTS))
        for match in words.matching(_RATING)
    ]
    if len(given) > 1:
        raise Unreadable("An ally is a creature or followers, with one number of dots.")
    return next(iter(given), None)


def _with_belonging(character: Character, label: str, text: str, catalog: Catalog) -> Character:
    if label.lower() == "ally":
        return character.but(kept=character.kept | read_ally("", text, catalog).allies)
    return character.but(gear=_equipped(character.gear, read_named_item(text, catalog)))


def _equipped(gear: Gear, item: AnyItem) -> Gear:
    return gear.adding(item) if isinstance(item, Keepsake) else gear.using(item)


def _attacks_and_powers(
    words: Words, catalog: Catalog, *, stored: bool
) -> tuple[list[Weapon], dict[str, Power]]:
    """`bite (attack 9, damage 8L)`; a power by name or as `Howl (<clauses>)`; and bare effects."""
    attacks, rest = [], []
    powers: dict[str, Power] = {}
    for word in words.left:
        named, title = _NAMED.fullmatch(word), word.partition("(")[0].rstrip(f" {digits}")
        if exactly(word, [*catalog.npcs, *catalog.gear]) or is_trait(title, catalog):
            rest.append(word)
        elif MARKED_NAME_ONLY.search(word):
            powers.update([read_power(word, "", catalog)])
        elif named and re.search(r"(?i)(?:^|, ?)attack[ :=]*\d", named[2]):
            name = new_name(named[1], "attack")
            attacks.append(_whole_attack(read_item(name, named[2], catalog, STAT_BLOCK_WEAPON)))
        elif named and not (is_number(named[2]) or is_trait(named[2], catalog)):
            powers.update([read_power(named[1], named[2], catalog, name_only=stored)])
        elif exactly(title, catalog.powers):
            powers.update([read_power(word, "", catalog, name_only=stored)])
        else:
            rest.append(word)
    words.left = rest
    if bare := [match[0] for match in words.matching(_BARE_EFFECT)]:
        powers.update([read_power(INNATE, ", ".join([*bare, "always"]), catalog)])
    return attacks, powers


def _refuse_misspelt_power(words: list[str], catalog: Catalog) -> None:
    """What is left should be ratings. The first that has no number may be meant for a power."""
    others = [*catalog.npcs, *catalog.gear, *trait_names(catalog)]
    titles = (word.partition("(")[0].strip() for word in words if not re.search(r"\d", word))
    refuse_if_meant_for_a_power(next(titles, ""), others, catalog)


def _whole_attack(weapon: AnyItem) -> Weapon:
    if not (isinstance(weapon, Weapon) and weapon.accuracy > 0 and weapon.damage):
        raise Unreadable("A stat block's attack takes its pool and damage: attack 8, damage 6L.")
    return weapon


def _gear(gear: Gear, words: Words, catalog: Catalog) -> Gear:
    names = [name for word in words.left if (name := exactly(word, catalog.gear))]
    words.left = [word for word in words.left if not exactly(word, catalog.gear)]
    return reduce(_equipped, (find_item(name, catalog) for name in names), gear)


def _printed(words: Words, catalog: Catalog) -> dict[Printed, int]:
    printed = {}
    for stat, spellings in SPELLINGS.items():
        # WoD has an Ability, Dodge.
        names = [name for name in spellings if not exactly(name, catalog.abilities)]
        if (value := words.number(*names, low=LOWEST.get(stat, 0))) is not None:
            printed[stat] = value
    if Printed.COVER in printed:
        if printed[Printed.COVER] not in COVER_BY_PERCENT:
            raise Unreadable("Cover is 0, 30, 60 or 90 percent.")
        printed[Printed.COVER] = COVER_BY_PERCENT[printed[Printed.COVER]]
    if (soak := words.value("soak")) is not None:
        printed |= {PRINTED_SOAK[damage.harm]: damage.levels for damage in damages(soak)}
    return printed


def _with_stamina(sheet: Sheet) -> Sheet:
    """Knockdown and dying need a Stamina, for which a stat block's bashing soak can stand."""
    soak = sheet.printed.get(Printed.BASHING_SOAK)
    if soak and "Stamina" not in sheet.traits:
        return merged(sheet, Sheet({"Stamina": min(soak, MOST_STAMINA)}))
    return sheet
