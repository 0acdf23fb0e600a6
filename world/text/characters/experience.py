"""The wording of experience points."""

from scion.rules import Character
from scion.rules.mechanics.characters.experience import (
    ExperienceChanged,
    balance,
    held_for_requests,
)
from scion.rules.mechanics.characters.requests import ExperienceProposed
from scion.rules.state.character import Experience
from scion.rules.values.names import listed
from scion.world.text.layout import INDENT
from scion.world.text.registry import describe
from scion.world.text.viewer import Viewer


def ledger(character: Character) -> list[str]:
    earned = sum(entry.points for entry in character.experience if entry.points > 0)
    left, held = balance(character), held_for_requests(character)
    waiting = f", {held} held for staff's answer" if held else ""
    return [
        f"{character.name} has {left} XP: {earned} earned, {earned - left - held} spent{waiting}.",
        *(f"{INDENT}{entry.points:+} XP{_reason(entry)}." for entry in character.experience),
    ]


def quote(character: Character, bill: tuple[Experience, ...]) -> list[str]:
    prices = ", ".join(f"{-entry.points} XP for {entry.reason}" for entry in bill)
    return [f"That takes {prices}. {character.name} has {balance(character)} XP."]


def _reason(entry: Experience) -> str:
    return f" for {entry.reason}" if entry.reason else ""


@describe.register
def _experience_changed(event: ExperienceChanged, viewer: Viewer) -> str:
    name, points, reason = event.who.name, event.entry.points, event.entry.reason
    if event.bought:
        return f"{name} buys {reason} for {-points} XP, and has {event.balance} XP left."
    verb = "earns" if points > 0 else "loses"
    why = f' for "{reason}"' if reason else ""
    return f"{name} {verb} {abs(points)} XP{why}, and has {event.balance} XP."


@describe.register
def _experience_proposed(event: ExperienceProposed, viewer: Viewer) -> str:
    why = f' for "{event.entry.reason}"' if event.entry.reason else ""
    then = (
        f"+request/grant {event.number} gives it."
        if viewer.staff
        else f"It waits for staff, as request {event.number}."
    )
    return f"{event.who.name} proposes {event.entry.points} XP{why}: {listed(event.names)}. {then}"
