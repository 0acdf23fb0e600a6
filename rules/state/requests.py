"""A roll as it is asked for: its terms, difficulty and options."""

from enum import StrEnum, auto

from scion.rules.state.adps import Attempt
from scion.rules.state.effects import Tag, Tags
from scion.rules.state.sheet import ATTRIBUTES, LEGEND, PHYSICAL, WILLPOWER, Sheet, base_name
from scion.rules.values import Record, cached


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
    adps: Attempt | None = None
    """What an ADPS roll adds to its Attribute or dice."""

    def unpaid(self) -> "Options":
        """Return the options without those that cost points, for an action's second roll."""
        return self.but(willpower=False, channel=None, deed=False)


class Request(Record, dict=True):
    terms: Terms
    difficulty: int | None = None
    options: Options = Options()
    label: str = ""

    @cached
    def has_traits(self) -> bool:
        return any(term.is_trait for term in self.terms)

    @cached
    def tool_dice(self) -> int:
        """Dice typed on top of traits, as for tools and circumstance."""
        typed = (term for term in self.terms if term.counts is Counts.DICE and not term.name)
        return sum(term.amount for term in typed) if self.has_traits else 0

    def plus(self, label: str, dice: int) -> "Request":
        return self.but(terms=(*self.terms, Term(Counts.DICE, dice, label))) if dice else self

    def tags(self, situation: Tags = ()) -> set[str]:
        traits = [term.name for term in self.terms if term.is_trait]
        tags = {*traits, *(base_name(trait) for trait in traits)}
        physical = {Tag.PHYSICAL} if tags.intersection(PHYSICAL) else set()
        seeing = {Tag.SIGHT} if self.options.sight or Tag.ATTACK in situation else set()
        return {*tags, *physical, *seeing, *situation}


def terms_of(*traits: str) -> Terms:
    """The pool of some Attributes and Abilities, or Willpower and Legend."""
    counts = dict.fromkeys(ATTRIBUTES, Counts.ATTRIBUTE)
    counts |= dict.fromkeys((WILLPOWER, LEGEND), Counts.TRAIT)
    return tuple(Term(counts.get(trait, Counts.ABILITY), name=trait) for trait in traits)


def printed_terms(sheet: Sheet, dice: int, attribute: str, ability: str) -> Terms:
    """Return a stat block's pool, which stands for these two traits and moves with them."""
    terms = (Term(Counts.ATTRIBUTE, 0, attribute), Term(Counts.DICE, dice, "stat block"))
    shift = sheet.shift(lambda one: one[attribute] + one[ability])
    return (*terms, Term(Counts.DICE, shift.amount, shift.label)) if shift.amount else terms


AGILITY = terms_of("Dexterity", "Athletics")
ENDURE = terms_of("Stamina", "Fortitude")


def spelled(terms: Terms) -> str:
    """A pool in its own notation: `Dexterity + Melee - 2`."""
    words = []
    for term in terms:
        if term.amount and (term.is_trait or not term.name):
            number = f"{abs(term.amount)}{'s' if term.counts is Counts.SUCCESSES else ''}"
            words += ["-" if term.amount < 0 else "+", term.name or number]
    return " ".join(words).removeprefix("+ ")
