"""Upgrades documents of older formats as they are read, so the rules see only today's shapes."""

import re
from typing import Any

import msgspec

from scion.rules.notation.old_sheets import bought_in, upgrade_modifier
from scion.rules.state import Modifier, Until
from scion.rules.state.experience import Experience
from scion.rules.state.sheet import ATTRIBUTES, EPIC
from scion.rules.values import Source, Tally

_MODIFIER_FIELDS = {"label", "effects", "until", "ticks", "pending"}
_FREE_POWER_FIELDS = {"source", "level", "modifier"}
_PARTS = {
    Source.EPIC: f"{EPIC} ({'|'.join(ATTRIBUTES)})",
    Source.STUNT: "defensive stunt",
    Source.FLOOR: r"never below \d+",
    Source.CAP: r"never above \d+|the dice limit",
    **{dv: f"{dv}, .+" for dv in (Source.DODGE, Source.PARRY, Source.SOAK, Source.MENTAL)},
    **{dv: dv for dv in (Source.HELPLESS, Source.INAPPLICABLE)},
}


def upgrade(content: Any, format: int) -> Any:
    if format == 1:
        content = _from_format_1(content)
    if format <= 2:  # Format 2 copied format 1's actions unchanged into a fix or a reroll.
        for action in content.get("actions", ()):
            if action["type"] == "Attack" and "ramming" in (intent := action["intent"]):
                intent["specials"] = list(dict.fromkeys([*intent.get("specials", ()), "ram"]))
        if ledger := content.get("experience"):
            bought = bought_in(msgspec.convert(ledger, list[Experience]))
            content["bought"] = msgspec.to_builtins(bought)
        if "events" in content:
            content["events"] = [
                _with_successor(one, content["events"]) for one in content["events"]
            ]
    return content


def _with_successor(event: dict[str, Any], events: list[dict[str, Any]]) -> dict[str, Any]:
    """Replace a kind of event that is no longer made with the kind that took its place."""
    same = {field: event[field] for field in ("who", "audience") if field in event}
    closed = same | {"type": "RequestClosed", "number": 0, "summary": event.get("detail", "")}
    match event:
        case {"type": "OwnPowerBought", "name": name, "power": power}:
            return same | {"type": "BackgroundSet", "changes": {"powers": {name: power}}}
        case {"type": "Bolted", "who": target, "power": power, "dv": dv, "threshold": threshold}:
            rolled = next(one for one in events if one.get("purpose") == f"use {power}")
            attack = {"type": "Attacked", "who": rolled["who"], "target": target, "weapon": power}
            outcome = {"dv": dv, "hit": threshold is not None, "threshold": threshold or 0}
            return same | attack | outcome | {"roll": rolled["roll"], "second": True, "area": True}
        case {"fact": "dealt", "other": target, "detail": harm}:
            levels = msgspec.to_builtins(Tally.of("successes over the DV", event.get("amount", 0)))
            return same | {"type": "Dealt", "target": target, "harm": harm, "levels": levels}
        case {"fact": "modifier_removed" | "modifier_expired", "detail": label}:
            return same | {"type": "ModifierEnded", "modifier": {"label": label}}
        case {"fact": "wish_granted" | "wish_denied" as fact}:
            return closed | {"verdict": "granted" if fact == "wish_granted" else "closed"}
        case {"fact": "sent_back", "detail": reason}:
            return closed | {"summary": "approval", "verdict": "denied", "reason": reason}
    return event


def _from_format_1(value: Any) -> Any:
    """Upgrade any JSON value by its shape, since results hold fragments of records for undo."""
    match value:
        case [str(label), int(amount)]:
            kinds = (kind for kind, made in _PARTS.items() if re.fullmatch(made, label))
            return [label, amount, next(kinds, Source.OTHER).value]
        case list():
            return list(map(_from_format_1, value))
        case {"label": str()} if value.keys() <= _MODIFIER_FIELDS:
            return msgspec.to_builtins(upgrade_modifier(msgspec.convert(value, Modifier)))
        case {"modifier": {"until": "removed"}} if value.keys() <= _FREE_POWER_FIELDS:
            value = value | {"modifier": value["modifier"] | {"until": Until.ALWAYS.value}}
        case {"recoil": list(), "attacker": str()}:
            value = value | {"specials": ["ram", *value.get("specials", ())]}
        case {"amendment": {"reroll": True}}:
            value = value | {"actions": [*value["actions"], _payment(value["events"])]}
    return {k: _from_format_1(v) for k, v in value.items()} if isinstance(value, dict) else value


def _payment(events: list[dict[str, Any]]) -> dict[str, Any]:
    """Return the `Reroll` action that pays for a reroll, which older formats kept in the roll."""
    roll = next(one for one in events if one["type"] == "Rolled" and not one.get("reflexive"))
    return {"type": "Reroll", "who": roll["who"]["key"], "purpose": roll.get("purpose", "")}
