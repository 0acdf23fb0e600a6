"""Upgrades for sheet files that earlier releases exported, which carry no format number."""

import re
from collections import Counter
from collections.abc import Iterable

from scion.rules.notation.clause_reader import PERMANENT
from scion.rules.state import Cause, Condition, Modifier
from scion.rules.state.experience import Bought, Experience

_MADE_BY_THE_RULES = {
    Condition.PRONE: r"prone: dv dv dice, \w+",
    Condition.CLINCHED: r"clinched: inactive, \w+",
    Condition.GRAPPLED: r"grappled: grappled, \w+",
    Condition.ACTION_PENALTY: r"last action: dv, refresh",
    Condition.UNGUARDED: r"unguarded: defenseless, refresh",
    Condition.GUARD: r"Guard: dv, refresh",
    Condition.STUNT: r"defensive stunt: stunt, \w+",
    Condition.FIXED_DV: r"fixed: dv, refresh",
    Condition.VISIBILITY: r"visibility: difficulty, \w+",
    Condition.ASSIST: r".+'s help: dice, (action|refresh)",
    Condition.IMMUNITY: r"immunity to .+: , scene",
}
_CAUSES = {"unstable footing": Cause.FOOTING, "water": Cause.FOOTING, "blindness": Cause.BLINDNESS}


def upgrade_power(text: str) -> str:
    return re.sub("until removed$", PERMANENT, text)


def upgrade_modifier(modifier: Modifier) -> Modifier:
    """Fill in the kind and the cause, which 0.1.0 worked out from the label."""
    shape = f"{modifier.label}: {' '.join(one.stat for one in modifier.effects)}, {modifier.until}"
    kinds = (kind for kind, made in _MADE_BY_THE_RULES.items() if re.fullmatch(made, shape))
    cause = modifier.cause or str(_CAUSES.get(modifier.label, ""))
    return modifier.but(kind=modifier.kind or next(kinds, Condition.NONE), cause=cause)


def bought_in(ledger: Iterable[Experience]) -> Bought:
    """Up to 0.2.0 only the ledger said what XP had bought. Each line is taken for one dot."""
    reasons = [entry.reason for entry in ledger if entry.points < 0]
    traits = (re.fullmatch(r"([A-Z].*) \d+", reason) for reason in reasons)
    powers = (re.fullmatch(r"the (?:Knack|Boon) (.*)", reason) for reason in reasons)
    gains = [dict(Counter(match[1] for match in found if match)) for found in (traits, powers)]
    return Bought(*gains)
