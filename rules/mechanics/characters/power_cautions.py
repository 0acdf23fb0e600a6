"""The restrictions on a power that are fiction: they are told, and refuse nothing."""

from enum import auto

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.state import Table
from scion.rules.state.powers import Caution


class CautionFact(Fact):
    RELIC_MISSING = auto()
    MEANT_FOR_MORTALS = auto()
    MEANT_FOR_OTHERS = auto()
    MEANT_ONLY = auto()


def warn(play: Play, casting: Casting) -> None:
    """Only those who know a target hear of its Legend."""
    key, cautions = casting.user, casting.use.cautions
    if relic := _missing_relic(play.table, key, casting.source):
        play.note(CautionFact.RELIC_MISSING, key, detail=relic)
    if casting.use.only:
        play.note(CautionFact.MEANT_ONLY, key, detail=casting.use.only)
    if Caution.NOT_SELF in cautions and key in casting.targets:
        play.note(CautionFact.MEANT_FOR_OTHERS, key, detail=casting.name)
    for target in casting.targets if Caution.MORTALS in cautions else ():
        if not play[target].effective_sheet.mortal:
            knowing = (target,) if play[target].is_player else play.table.storyteller_and()
            if play[target].is_player and play.table.has_joined(target):
                play.note(CautionFact.MEANT_FOR_MORTALS, target, detail=casting.name)
            else:
                play.confide(CautionFact.MEANT_FOR_MORTALS, target, casting.name, knowing)


def _missing_relic(table: Table, key: str, purview: str) -> str | None:
    """The relic that gave a Boon its Purview, if it is gone and no other serves."""
    gear, dropped = table[key].gear, table.seat(key).dropped
    relics = [one for one in gear.owned if purview in one.purviews]
    at_hand = any(one.name in gear.names and one.name not in dropped for one in relics)
    return relics[0].name if relics and not at_hand else None
