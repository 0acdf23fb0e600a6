"""Pools and their options: `dex+melee-2 vs 3, wp=Over the bar`."""

import re
from collections.abc import Callable

from scion.rules.engine import Action
from scion.rules.mechanics.rolls.plain import MakeRoll, RollUnder
from scion.rules.notation.traits import SHORT, find_trait, find_virtue, trait_names
from scion.rules.notation.words import Words, difficulty, is_number, items, label, number, squeezed
from scion.rules.state import Catalog, Character, Options, Request, Terms
from scion.rules.state.requests import Counts, Term
from scion.rules.state.sheet import ATTRIBUTES
from scion.rules.values import MAX_DICE, Unreadable, exactly, fold, pick, quoted, within
from scion.rules.values.limits import MAX_LABEL

MAX_TERMS = 30
Find = Callable[[str], str]
"""From a typed name to a key."""
_TERM = re.compile(r"([\s+-]*)((?:\([^()]*\)|[^+-])*)")
_COUNT = re.compile(r"(\d+)\s*(?:(s|sux|success(?:es)?)|d\s*(\d*)|die|dice)?", re.IGNORECASE)
_DIFFICULTY = re.compile(
    r"(?:\b(?:vs|versus|diff|difficulty)\b|vs(?=\d)|(?<=\d)vs)\.?([^,;]*)", re.IGNORECASE
)


def split_roll(text: str) -> tuple[str, str | None, list[str], str]:
    """A roll's pool, what it is `vs`, its options and its label, all still as typed."""
    roll, _, name = squeezed(text).partition("=")
    against = _DIFFICULTY.findall(roll)
    if len(against) > 1:
        raise Unreadable("A roll has one difficulty.")
    pool, _, options = _DIFFICULTY.sub("", roll).replace(";", ",").partition(",")
    if is_number(name) and not against:
        meant = f"{pool.strip()[:MAX_LABEL]} vs {label(name)}"
        raise Unreadable(f"A label follows =. For a difficulty, type +roll {meant}")
    return pool, against[0] if against else None, items(options), label(name)


class PoolReader:
    """Reads pools for one character, whose specialities and saved pools it knows."""

    def __init__(self, catalog: Catalog, character: Character = Character("")) -> None:
        self.catalog = catalog.knowing(character.sheet.traits)
        self.character = character

    def request(self, text: str, switches: tuple[str, ...] = ()) -> tuple[Request, Words]:
        """A whole roll, and the options that are not dice options."""
        pool, against, typed, name = split_roll(text)
        words = Words([*switches, *typed])
        return Request(self.terms(pool), self.against(against), self.options(words), name), words

    def roll(
        self, who: str, text: str, switches: tuple[str, ...], named: str | None, find: Find
    ) -> tuple[Action, Words]:
        """Unless a roll has `named` its dice, a battle's come before the room's."""
        request, words = self.request(text, switches)
        return RollUnder(who, request, system=named) if named else MakeRoll(who, request), words

    def against(self, text: str | None) -> int | None:
        return difficulty(text)

    def terms(self, text: str) -> Terms:
        terms: list[Term] = []
        for signs, word in _TERM.findall(text.strip().replace("\N{MINUS SIGN}", "-")):
            if word.strip():
                sign = (-1) ** signs.count("-")
                terms += [term.but(amount=sign * term.amount) for term in self._term(word.strip())]
                within(len(terms), MAX_TERMS, "terms in a pool")
            elif signs.strip():
                raise Unreadable(f"Something is missing after the last sign in {quoted(text)}.")
        if not terms:
            raise Unreadable(
                "Give a pool: a number of dice such as 7, or traits such as dex+melee."
            )
        return tuple(terms)

    def options(self, words: Words) -> Options:
        channel, multi = words.value("channel"), words.value("multi")
        retries = words.value("retry")
        return Options(
            willpower=words.flag("wp", "willpower"),
            channel=None if channel is None else find_virtue(channel, self.catalog),
            deed=words.flag("deed"),
            stunt=words.number("stunt", low=1, high=3) or 0,
            automatic=words.flag("auto"),
            two_actions=multi is not None,
            other_action=self.terms(multi) if multi else (),
            diceless_action=words.flag("diceless"),
            damage=words.flag("damage"),
            retries=0 if retries is None else number(retries or "1", "Retry", 1, 20),
            crippled=words.flag("crippled"),
            sight=words.flag("sight"),
        )

    def _term(self, word: str) -> Terms:
        if count := _COUNT.fullmatch(word):
            if count[3] not in (None, "", "10"):
                raise Unreadable(f"Scion rolls ten-sided dice, not {quoted(word)}.")
            if len(count[1].lstrip("0")) <= 9:
                within(int(count[1]), MAX_DICE, "successes" if count[2] else "dice")
            amount = number(count[1], "The number of dice")
            return (Term(Counts.SUCCESSES if count[2] else Counts.DICE, amount),)
        saved, ready = self.character.habits.pools, self.catalog.pools
        name = None if fold(word) in SHORT else exactly(word, [*saved, *ready])
        if name is None and saved and "(" not in word and fold(word) not in SHORT:
            name = pick(word, [*trait_names(self.catalog), *saved], "trait or saved pool")
        if name is not None and name in ready | saved:
            # Pools are saved spelled out, so that none can name another, or itself.
            plain = self.character.but(habits=self.character.habits.but(pools={}))
            return PoolReader(self.catalog.but(pools={}), plain).terms((ready | saved)[name])
        return (self.trait(word),)

    def trait(self, word: str) -> Term:
        trait = find_trait(word, self.catalog, self.character.sheet)
        if trait in ATTRIBUTES:
            return Term(Counts.ATTRIBUTE, name=trait)
        ability = trait.partition(" (")[0] in self.catalog.abilities
        return Term(Counts.ABILITY if ability else Counts.TRAIT, name=trait)
