"""The numbers that are worked out from traits, and a stat block's attacks."""

import re

from scion.rules.notation.gear import read_weapon
from scion.rules.notation.sheet_paste.layout import plain
from scion.rules.notation.traits import is_trait
from scion.rules.notation.words import Words, new_name
from scion.rules.state.catalog import Catalog
from scion.rules.state.derived import PRINTED_SOAK
from scion.rules.state.gear import BARE_HANDS, Weapon
from scion.rules.state.health import Harm
from scion.rules.state.sheet import Printed
from scion.rules.values.limits import MAX_DICE
from scion.rules.values.names import exactly, fold
from scion.rules.values.refusals import Refusal

MOST_ATTACKS = 20
STAT_BLOCK_WEAPON = Weapon("natural weapons", "Brawl", harm=Harm.BASHING, printed=True)
SPELLINGS = {
    Printed.DODGE_DV: ("dodge dv", "dodge", "ddv", "dv"),
    Printed.PARRY_DV: ("parry dv", "parry", "pdv"),
    Printed.JOIN_BATTLE: ("join battle", "jb"),
    Printed.HARDNESS: ("hardness",),
    Printed.HEALTH_LEVELS: ("health levels", "health"),
    Printed.MASS: ("mass",),
    Printed.MANEUVER: ("maneuverability", "maneuver"),
    Printed.COVER: ("cover",),
}
LOWEST = {Printed.HEALTH_LEVELS: 1, Printed.MANEUVER: -20}

_ASIDE = r"(?: ?\([^()]{0,60}\))?"
_THEN = rf"{_ASIDE}[ :=|]*(?:- )?"
_PRINTED = {fold(one): stat for stat, spellings in SPELLINGS.items() for one in spellings}
_NUMBER = re.compile(
    r"\b(dodge dv|parry dv|dodge|parry|[dp]dv|join battle|jb|hardness|health levels)"
    rf"(?: \d(?={_ASIDE}:))?{_THEN}([1-9]\d?|0)(?![\w/])",
    re.IGNORECASE,
)
_KIND = r"(?:b|l|a|bash(?:ing)?|lethal|agg(?:ravated)?)\b"
_ONE_SOAK = re.compile(rf"\b({_KIND}) soak{_THEN}(\d{{1,3}})\b", re.IGNORECASE)
_SOAK = re.compile(
    rf"(?:\b\w{{1,20}}'s )?\bsoak{_THEN}((?:(?:\d{{1,3}} ?{_KIND}|{_KIND}:? \d{{1,3}})[ ,/|]*)+)",
    re.IGNORECASE,
)
_BOX = r"(?:-?[0-4]|inc(?:ap(?:acitated)?)?|i)\b"
_TRACK = re.compile(
    rf"\bhealth(?: levels)?{_THEN}"
    rf"((?:(?:{_BOX}|-?[0-4](?=x))(?: ?\(?x ?\d{{1,3}}\)?)?[ ,/|]*){{3,60}})",
    re.IGNORECASE,
)
_NOT_STORED = re.compile(
    r"\b(?:move|dash|(?:horizontal |vertical )?jump|(?:legend|willpower) (?:points|pool)|deeds|xp)"
    r"[ :=|]*\d+(?: ?/ ?\d+)?\b",
    re.IGNORECASE,
)
_ATTACK = re.compile(
    rf"(?:^|(?<=[;|:]))\W{{0,4}}(?P<name>[^\W\d][\w ,'-]{{0,38}}?){_ASIDE} ?[:|(,-]? ?"
    rf"\b(?:accuracy|acc|ac|attack)[ :]*(?P<pool>\d{{1,2}})[a-z]?{_ASIDE}[ ,;|/]*"
    rf"(?:damage|dmg|dam)[ :]*(?P<damage>\d{{1,3}} ?{_KIND}){_ASIDE}"
    r"(?P<rest>(?:[ ,;|/]+(?:"
    rf"(?:parry dv|parry|pdv|speed|spd|range){_ASIDE}[ :]*(?:\d{{1,5}}|-|n/a)?"
    r"|(?:p|piercing)\b))*)",
    re.IGNORECASE,
)
_OF_AN_ATTACK = re.compile(rf"(p|s|r)[a-z ]*{_ASIDE}[ :]*(\d+)", re.IGNORECASE)


class StatBlock:
    """Takes its numbers out of lines. The first of each holds; later ones are for other forms."""

    def __init__(self, catalog: Catalog) -> None:
        self.printed: dict[Printed, int] = {}
        self.attacks: dict[str, Weapon] = {}
        self.taken: list[tuple[str, bool]] = []
        """The text of each number, and whether it gave anything."""
        self._parries: list[int] = []
        self._catalog = catalog

    @property
    def numbers(self) -> dict[Printed, int]:
        """Return the printed numbers, taking the Parry DV from the best of the attacks."""
        return ({Printed.PARRY_DV: max(self._parries)} if self._parries else {}) | self.printed

    def begins(self, text: str) -> bool:
        return any(one.match(text) for one in (_NUMBER, _ONE_SOAK, _SOAK, _TRACK, _NOT_STORED))

    def has_attack(self, text: str) -> bool:
        return _ATTACK.search(text) is not None

    def take_attacks(self, text: str) -> str:
        return _ATTACK.sub(self._attack, text)

    def take(self, text: str) -> str:
        text = _TRACK.sub(self._track, text)
        text = _ONE_SOAK.sub(lambda one: self._keep(one, _soaks(f"{one[2]}{one[1]}")), text)
        text = _SOAK.sub(lambda one: self._keep(one, _soaks(one[1])), text)
        text = _NUMBER.sub(self._number, text)
        return _NOT_STORED.sub(lambda one: self._keep(one, {}), text)

    def _keep(self, found: re.Match[str], numbers: dict[Printed, int]) -> str:
        self.taken.append((plain(found[0]), bool(numbers.keys() - self.printed.keys())))
        self.printed = numbers | self.printed
        return ","

    def _number(self, found: re.Match[str]) -> str:
        if is_trait(found[1], self._catalog):  # WoD has an Ability, Dodge.
            return found[0]
        stat, value = _PRINTED[fold(found[1])], int(found[2])
        return self._keep(found, {stat: value} if value >= LOWEST.get(stat, 0) else {})

    def _track(self, found: re.Match[str]) -> str:
        boxes = re.findall(r"(?:[0-4]|i[a-z]*)(?: ?\(?x ?(\d+))?", found[1].lower())
        levels = sum(int(times or 1) for times in boxes)
        return self._keep(found, {Printed.HEALTH_LEVELS: levels} if 0 < levels <= MAX_DICE else {})

    def _attack(self, found: re.Match[str]) -> str:
        rest = found["rest"]
        given = {kind.lower(): value for kind, value in _OF_AN_ATTACK.findall(rest)}
        stats = [f"attack {found['pool']}", f"damage {found['damage']}"]
        stats += [f"speed {given['s']}"] if "s" in given else []
        stats += ["thrown", f"range {given['r']}"] if "r" in given else []
        stats += ["piercing"] if re.search(r"(?i)\b(?:p|piercing)\b", rest) else []
        try:
            name = new_name(found["name"].replace(",", ""), "attack")
            if exactly(name, [*self.attacks, *BARE_HANDS]) or len(self.attacks) >= MOST_ATTACKS:
                return found[0]
            self.attacks[name] = read_weapon(name, Words(stats), STAT_BLOCK_WEAPON.but(name=name))
        except Refusal:
            return found[0]
        if re.search(r"(?i)parry|pdv", rest):
            self._parries.append(min(int(given.get("p", 0)), MAX_DICE))
        return ","


def _soaks(text: str) -> dict[Printed, int]:
    kinds, levels = re.findall(r"[a-z]+", text.lower()), re.findall(r"\d+", text)
    harms = {harm[0]: harm for harm in Harm}
    return {
        PRINTED_SOAK[harms[kind[0]]]: min(int(level), MAX_DICE)
        for kind, level in zip(kinds, levels, strict=True)
    }
