"""From what was asked for to the pool that is rolled."""

from collections.abc import Iterable
from enum import StrEnum, auto

from scion.rules.characters.character import Character
from scion.rules.characters.derived import wound_penalty
from scion.rules.characters.sheet import ATTRIBUTES, LEGEND, PHYSICAL, WILLPOWER
from scion.rules.dice import Pool
from scion.rules.house_rules import HouseRules
from scion.rules.limits import MAX_DICE, within
from scion.rules.modifiers import Stat, Tag, Tags
from scion.rules.record import Record
from scion.rules.refusals import Refusal
from scion.rules.systems import System
from scion.rules.table import Table
from scion.rules.tally import Part, Tally

UNTRAINED_DIFFICULTY = 2
TWO_ACTIONS_DICE = -4
DICELESS_ACTION_DICE = -2
SEPARATE_ROLL_SUCCESSES = -2
MOST_TOOL_DICE = 3


class Counts(StrEnum):
    """What a term of a pool stands for."""

    DICE = auto()
    SUCCESSES = auto()
    ATTRIBUTE = auto()
    ABILITY = auto()
    TRAIT = auto()


class Term(Record):
    counts: Counts
    amount: int = 1
    """For a trait, how often it is added. An Attribute at 0 gives only its Epic successes."""
    name: str = ""

    @property
    def is_trait(self) -> bool:
        return self.counts not in (Counts.DICE, Counts.SUCCESSES)


Terms = tuple[Term, ...]


class Options(Record):
    willpower: bool = False
    channel: str | None = None
    deed: bool = False
    stunt: int = 0
    automatic: bool = False
    two_actions: bool = False
    other_action: Terms = ()
    """The pool of the second of two actions, if it differs."""
    diceless_action: bool = False
    damage: bool = False
    retries: int = 0
    crippled: bool = False
    sight: bool = False

    def unbought(self) -> "Options":
        """For the second roll of an action, whose points went to the first."""
        return self.but(willpower=False, channel=None, deed=False)


class Request(Record):
    terms: Terms
    difficulty: int | None = None
    options: Options = Options()
    label: str = ""

    @property
    def has_traits(self) -> bool:
        return any(term.is_trait for term in self.terms)

    @property
    def tool_dice(self) -> int:
        """Dice typed on top of traits, as for tools and circumstance."""
        typed = (term for term in self.terms if term.counts is Counts.DICE and not term.name)
        return sum(term.amount for term in typed) if self.has_traits else 0

    def plus(self, label: str, dice: int) -> "Request":
        return self.but(terms=(*self.terms, Term(Counts.DICE, dice, label))) if dice else self

    def tags(self, situation: Tags = ()) -> set[str]:
        tags = {term.name.partition(" (")[0] for term in self.terms if term.is_trait}
        physical = {Tag.PHYSICAL} if tags.intersection(PHYSICAL) else set()
        seeing = {Tag.SIGHT} if self.options.sight or Tag.ATTACK in situation else set()
        return {*tags, *physical, *seeing, *situation}


def terms_of(*traits: str) -> Terms:
    """The pool of some Attributes and Abilities, or Willpower and Legend."""
    counts = dict.fromkeys(ATTRIBUTES, Counts.ATTRIBUTE)
    counts |= dict.fromkeys((WILLPOWER, LEGEND), Counts.TRAIT)
    return tuple(Term(counts.get(trait, Counts.ABILITY), name=trait) for trait in traits)


AGILITY = terms_of("Dexterity", "Athletics")
ENDURE = terms_of("Stamina", "Fortitude")


def spelled(terms: Terms) -> str:
    """A pool in its own notation: `Dexterity + Melee - 2`."""
    words = []
    for term in terms:
        if term.amount and (term.is_trait or not term.name):
            number = f"{abs(term.amount)}{'s' * (term.counts is Counts.SUCCESSES)}"
            words += ["-" if term.amount < 0 else "+", term.name or number]
    return " ".join(words).removeprefix("+ ")


def pool_for(
    table: Table, key: str, request: Request, situation: Tags = (), *, needs_training: bool = True
) -> Pool:
    """The pool that someone would roll now. Nothing is paid."""
    character, options = table.felt(key), request.options
    system = table.system_for(key)
    asked = [request]
    if options.other_action and not system.separate_rolls:
        asked.append(request.but(terms=options.other_action))
    pools = [_own_pool(character, one, table.house, situation, needs_training) for one in asked]
    pool = min(pools, key=lambda one: one.dice.total)
    if Tag.REFLEXIVE not in situation:
        pool = _with_options(_divided(pool, options, system), character, request)
    pool = pool.but(dice=pool.dice.at_least(0), difficulty=pool.difficulty.at_least(1))
    within(pool.dice.total, MAX_DICE, "dice")
    return pool.for_damage(table.house) if options.damage else pool.but(botch=system.botch)


def better(table: Table, key: str, requests: Iterable[Request], situation: Tags = ()) -> Request:
    """Of several pools that would serve, the most promising."""
    return max(requests, key=lambda request: pool_for(table, key, request, situation).promise)


def stunt_dice(character: Character, request: Request) -> int:
    granted = character.points.stunt_granted if request.has_traits else 0
    return max(request.options.stunt, granted)


def _own_pool(
    character: Character, request: Request, house: HouseRules, situation: Tags, needs_training: bool
) -> Pool:
    sheet, dice, bonus = character.sheet, [], []
    for term in request.terms:
        if term.counts is Counts.SUCCESSES:
            bonus.append(Part(term.name or "typed", term.amount))
        elif term.amount or not term.is_trait:
            each = sheet[term.name] if term.is_trait else 1
            dice.append(Part(term.name or "typed", term.amount * each))
    stated = request.difficulty is not None
    difficulty = Tally.of("stated" if stated else "standard", request.difficulty or 1)
    pool = Pool(Tally(tuple(dice)), Tally().plus_all(bonus), difficulty, stated)
    if not request.has_traits:
        return pool
    untrained = needs_training and _untrained(character, request)
    if not (untrained and house.untrained_loses_epic):
        added = (t for t in request.terms if t.counts is Counts.ATTRIBUTE and t.amount >= 0)
        epics = sorted((sheet.epic(term.name) for term in added), key=lambda epic: -epic.amount)
        pool = pool.but(bonus=pool.bonus.plus_all(epics[:1]))
    if request.options.damage:
        return pool.but(dice=pool.dice.plus_all(character.parts(Stat.DAMAGE)))
    tags = request.tags(situation)
    difficulty = difficulty.plus("untrained", UNTRAINED_DIFFICULTY * untrained)
    return pool.but(
        dice=pool.dice.plus_all(
            [wound_penalty(character, house), *character.parts(Stat.DICE, tags)]
        ),
        bonus=pool.bonus.plus_all(character.parts(Stat.SUCCESSES, tags)),
        difficulty=difficulty.plus_all(character.parts(Stat.DIFFICULTY, tags)),
    )


def _untrained(character: Character, request: Request) -> bool:
    if request.options.damage or any(term.name == WILLPOWER for term in request.terms):
        return False
    abilities = (t for t in request.terms if t.counts is Counts.ABILITY and t.amount > 0)
    return any(character.sheet[term.name] == 0 for term in abilities)


def _divided(pool: Pool, options: Options, system: System) -> Pool:
    """The price of doing two things at once."""
    if system.separate_rolls:
        divided = options.two_actions or options.diceless_action
        return pool.but(bonus=pool.bonus.plus("two actions", SEPARATE_ROLL_SUCCESSES * divided))
    dice = pool.dice.plus("two actions", TWO_ACTIONS_DICE * options.two_actions)
    return pool.but(
        dice=dice.plus("diceless action", DICELESS_ACTION_DICE * options.diceless_action)
    )


def _with_options(pool: Pool, character: Character, request: Request) -> Pool:
    options, sheet = request.options, character.sheet
    if options.willpower and options.channel:
        raise Refusal("One Willpower point an action: it buys a success or a channel, not both.")
    dice = pool.dice.plus("stunt", stunt_dice(character, request))
    if options.channel:
        dice = dice.plus(options.channel, sheet[options.channel])
    if options.crippled:
        worst = min((wound.penalty for wound in character.health.crippling), default=0)
        dice = dice.plus("crippling wound", worst)
    bonus = pool.bonus.plus(WILLPOWER, int(options.willpower))
    return pool.but(
        dice=dice,
        bonus=bonus.plus("legendary deed", sheet[LEGEND] * options.deed),
        difficulty=pool.difficulty.plus("retries", options.retries),
    )
