"""The wording of experience points."""

from scion.rules import Character
from scion.rules.mechanics.characters.experience import (
    BuyTraits,
    ExperienceChanged,
    balance,
    held_for_requests,
)
from scion.rules.mechanics.characters.requests import ExperienceProposed
from scion.rules.state import LEGEND
from scion.rules.state.experience import Experience
from scion.rules.state.table import Table
from scion.rules.values import listed
from scion.rules.values.text import Name, Text
from scion.world.text.document import Document, Heading, Phrase, Tone, indented
from scion.world.text.phrases import quote
from scion.world.text.powers.uses import power_line
from scion.world.text.registry import describe
from scion.world.text.viewer import Viewer


def ledger(table: Table, key: str, viewer: Viewer) -> Document:
    character = table[key]
    earned = sum(entry.points for entry in character.experience if entry.points > 0)
    left, held = balance(character), held_for_requests(character)
    waiting = f", {held} held for staff's answer" if held else ""
    totals = f"{left} XP: {earned} earned, {earned - left - held} spent{waiting}"
    entries = (
        (Phrase(f"{one.points:+} XP", Tone.GOOD if one.points > 0 else Tone.WARNING), one.reason)
        for one in character.experience
    )
    lines = (indented(Text.join(entry, " for ")) for entry in entries)
    return [Heading(Text("{} has {}", character, totals)), *lines]


def price_quote(character: Character, bill: tuple[Experience, ...]) -> Document:
    prices = ", ".join(f"{-entry.points} XP for {entry.reason}" for entry in bill)
    return [Text("That takes {}. {} has {} XP.", prices, character, balance(character))]


@describe.register
def _experience_changed(event: ExperienceChanged, viewer: Viewer) -> Text:
    who, points, reason = event.who, event.entry.points, event.entry.reason
    if event.bought:
        return Text(
            "{} buys {} for {} XP, and has {} XP left.", who, reason, -points, event.balance
        )
    change = f"{'earns' if points > 0 else 'loses'} {abs(points)} XP"
    return Text("{} {}{}, and has {} XP.", who, change, quote(reason, " for "), event.balance)


@describe.register
def _experience_proposed(event: ExperienceProposed, viewer: Viewer) -> Text:
    award = Text("{} XP{}", event.entry.points, quote(event.entry.reason, " for "))
    then = "+request/grant {} gives it." if viewer.staff else "It waits for staff, as request {}."
    players = Text.listed(map(Name, event.names))
    return Text("{} proposes {}: {}. {}", event.who, award, players, Text(then, event.number))


def purchase_request(purchase: BuyTraits) -> tuple[str, str]:
    """Return the name and the summary of a request to staff for a purchase."""
    bought, powers = listed(entry.reason for entry in purchase.bill), purchase.wanted.powers
    uses = (str(power_line(*named, kind=True)) for named in powers.items())
    summary = " ".join([f"To buy {bought}, for {purchase.cost} XP.", *uses])
    return next(iter(powers), LEGEND), summary
