"""The state of play for MUD clients' gauges and windows. docs/players.md has the messages."""

from typing import Any

from scion.world.runtime.clients import is_in_a_browser
from scion.world.runtime.feeds import Feed
from scion.world.runtime.messaging import viewer_of
from scion.world.runtime.snapshots import RoomSnapshot
from scion.world.text.characters.vitals import Vitals
from scion.world.text.combat.board import BattleView, Group


class GmcpFeed(Feed):
    """The feed for GMCP clients. Evennia turns a name such as `char_vitals` into `Char.Vitals`."""

    @classmethod
    def is_wanted_by(cls, session: Any) -> bool:
        return bool(session.protocol_flags.get("OOB")) and not is_in_a_browser(session)

    def state(self, snapshot: RoomSnapshot) -> dict[str, Any]:
        character = self.session.puppet
        return {
            "char_vitals": _vitals(snapshot.vitals(character)),
            "scion_battle": _battle(snapshot.battle_view(character, viewer_of(character))),
        }


def _vitals(vitals: Vitals) -> dict[str, Any]:
    report, health = vitals.report, vitals.report.health
    return {
        "hp": max(0, report.size - health.total),
        "maxhp": report.size,
        "bashing": health.bashing,
        "lethal": health.lethal,
        "aggravated": health.aggravated,
        "penalty": report.penalty,
        "status": str(report.status),
        "legend": vitals.legend,
        "maxlegend": vitals.most_legend,
        "willpower": vitals.willpower,
        "maxwillpower": vitals.most_willpower,
    }


def _battle(battle: BattleView | None) -> dict[str, Any]:
    if battle is None:
        return {"active": False}
    marks = (mark for mark in battle.ruler.marks if mark.kind == "spot")
    spots = [{"name": str(mark.label), "position": mark.position} for mark in marks]
    return {
        "active": True,
        "tick": battle.tick,
        "yourturn": battle.your_turn,
        "combatants": [_group(group, battle.own_position) for group in battle.groups],
        "fallen": [
            _without_nulls({"name": str(names), "status": fate, "position": position})
            for names, fate, position in battle.fallen
        ],
    } | ({"spots": spots} if spots else {})


def _group(group: Group, viewer_at: int | None) -> dict[str, Any]:
    position = group.position
    fields = {
        "name": str(group.names),
        "count": len(group.members),
        "npc": group.first.npc,
        "side": group.side,
        "tick": group.tick,
        "up": group.up,
        "dv": group.dv,
        "health": str(group.health),
        "notes": [*map(str, group.other_dvs + group.notes), *group.under],
        "position": position,
        "distance": None if position is None or viewer_at is None else abs(position - viewer_at),
    }
    return _without_nulls(fields)


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    """Lua tables hold none."""
    return {name: value for name, value in fields.items() if value is not None}
