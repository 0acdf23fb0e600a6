"""The headings and labels that say what a part of a sheet is."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from scion.rules.notation.sheet_paste.layout import RATING, tidied

_WISH_LISTS = ", ".join(
    f"{when} {what}"
    for when in ("wanted", "planned", "future", "next", "desired")
    for what in ("knacks", "boons", "powers", "epics", "purchases")
)


class Topic(StrEnum):
    """The topics of a sheet, with their spellings. If a heading names several, the first wins."""

    KNACKS = "knacks, knack"
    BOONS = "boons, boon, purviews, purview"
    POWERS = "powers, supernatural powers, divine powers, spells"
    BIRTHRIGHTS = "birthrights, birthright, relics, followers, creatures, guides"
    LEDGER = (
        "bonus points, bonus points spent, bonus point log, bp, bp spent, freebies, experience, "
        "experience points, xp, xp spent, xp log, experience log, advancement, wish list, "
        f"wishlist, planned, to buy, {_WISH_LISTS}"
    )
    TRAITS = (
        "attributes, attribute, abilities, ability, skills, skill, virtues, dark virtues, virtue, "
        "traits, stats, statistics, derived, combat, points, pools, advantages, attacks, other"
    )
    EPICS = "epic attributes, epic attribute, epics, epic"
    GROUP = "physical, social, mental"
    FAVORED = "favored abilities, favoured abilities, favored skills, favored, favoured"
    ASSOCIATED = (
        "associated powers, associated epics, associated epic, associated purviews, associated, "
        "favored powers, favored purviews, favored epics"
    )
    CONCEPT = "concept, calling"
    PANTHEON = "pantheon"
    PARENT = "divine parent, godly parent, divine patron, parent, patron, deity, god, goddess"
    NATURE = "nature"
    PROSE = (
        "background, backstory, history, biography, bio, description, personality, visitation, "
        "notes, other notes, roleplaying hints, tactics, enemies, enemy, rivals, rival, "
        "contacts, relationships"
    )
    GEAR = "equipment, gear, weapons, weapon, armor, armour, trappings, possessions, inventory"
    NOT_STORED = (
        "character name, player name, name, player, character, channels left, age, gender, "
        "height, weight, hair, eyes, cost, dice pool, prerequisite, requires, effect, duration, "
        "allies, fatebonds"
    )

    @property
    def field(self) -> str:
        return self.name.lower()


POWERS = (Topic.KNACKS, Topic.BOONS, Topic.POWERS)

_TOPICS = {spelling: topic for topic in Topic for spelling in topic.split(", ")}
_FILLER = r"and|dots|rating|level|value|rank|primary|secondary|tertiary|misc|specialty|fav|numbers"
_ONLY_HEADINGS = ("purview", "weapon", "armor", "armour")
"""As labels, these would cut names in two: `Body Armor: ...`."""
_LABELS = {spelling: topic for spelling, topic in _TOPICS.items() if spelling not in _ONLY_HEADINGS}
_NEEDS_A_COLON = (Topic.NOT_STORED, Topic.PROSE, Topic.GEAR, Topic.LEDGER)
_ALSO_NEED_ONE = (
    "epic",
    "god",
    "goddess",
    "followers",
    "creatures",
    "guides",
    "relics",
    "combat",
    "other",
)


def _any_of(spellings: Iterable[str]) -> str:
    return f"((?a:{'|'.join(sorted(spellings, key=len, reverse=True))}))"


# `Legend points: 4`, `Epic: 2` and `Followers: 3` are ratings.
_WITH_COLON = re.compile(
    r"(?<![^\W_])(?<!legend )(?<!willpower )(?<!\()"
    r"(?!(?:epic|followers)[ :=]+(?!\s*(?!epic[:=])[^\W\dxo]))"
    rf"{_any_of(_LABELS)}(?: ?\([^()]{{0,40}}\))?[*_. ]*[:=]",
    re.IGNORECASE,
)
_BARE = re.compile(
    r"(?:^[\W_]*|[,;] ?|(?<=\|) )"
    + _any_of(
        spelling
        for spelling, topic in _LABELS.items()
        if topic not in _NEEDS_A_COLON and spelling not in _ALSO_NEED_ONE
    )
    + r"\*?(?: (?!of )(?:[|-] )?|$)",
    re.IGNORECASE,
)
_WORDS = re.compile(rf"\b(?:{_FILLER})\b|\b{_any_of(_TOPICS)}\b|(\S+)")
_ORNAMENTED = re.compile(r"[=#<\[~+].*|([-*_])\1.*[-*_]|.*:\W*")


def heading(line: str) -> list[Topic]:
    """What a line announces, if it is nothing but labels and a remark in brackets."""
    text = tidied(re.sub(r"^\[([\w ]+)\]$", r"\1", line[:200])).lower()
    bare = re.sub(r"(?<!epic )\([^()]*\)", " ", text)
    if re.search(RATING, bare):
        return []
    if re.fullmatch(r"\W*(?:bp|xp|bonus points?|experience|freebies?)(?: [a-z]+){1,2}\W*", bare):
        return [Topic.LEDGER]
    words = _WORDS.findall(" ".join(re.findall(r"[^\W_]+", bare)))
    if any(other for _, other in words):
        return []
    found = {_TOPICS[spelling] for spelling, _ in words if spelling}
    return [topic for topic in Topic if topic in found]


def heads_a_column_of_epics(line: str) -> bool:
    words = re.findall(r"\w+", line[:100].lower().replace("epic attribute", "epic"))
    beside = {"attribute", "attributes", "rating", "dots", "normal", "base", "mundane", "trait"}
    return bool({"epic", "epics"} & {*words} and beside & {*words}) and "".join(words).isalpha()


def is_ornamented(line: str) -> bool:
    """Is it set off as headings are?"""
    return _ORNAMENTED.fullmatch(line) is not None


def labelled(line: str, names: Iterable[str] = ()) -> list[tuple[Topic | None, str, str]]:
    """A line's parts, each with its topic and its label. The first part has neither.

    No label is seen within one of the `names`, such as Night Eyes.
    """
    masked = _holding_a_label(tuple(names)).sub(lambda name: "n" * len(name[0]), line)
    labels = list((_WITH_COLON if _WITH_COLON.search(masked) else _BARE).finditer(masked))
    first, *ends = (*(label.start() for label in labels), len(line))
    parts = zip(labels, ends, strict=True)
    return [
        (None, "", line[:first]),
        *((_TOPICS[label[1].lower()], label[1], line[label.end() : end]) for label, end in parts),
    ]


@lru_cache(maxsize=8)
def _holding_a_label(names: tuple[str, ...]) -> re.Pattern[str]:
    held = (one for one in names if " " in one and _LABELS.keys() & one.lower().split())
    return re.compile("|".join(map(re.escape, held)) or "(?!)", re.IGNORECASE)


def split_owner(text: str) -> tuple[str, str]:
    """`[<who>/]<sheet>`, where a slash may also belong to the sheet: `Willpower 5/6`."""
    who, slash, rest = text.partition("/")
    is_name = re.fullmatch(r"[\w'.#,&* -]*", who) and not re.search(r" \d", who)
    is_fraction = who.rstrip()[-1:].isdigit() and rest.lstrip()[:1].isdigit()
    if slash and is_name and not is_fraction and len(labelled(who)) == 1:
        return who, rest
    return "", text
