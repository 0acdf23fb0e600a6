"""The two systems that share Scion's sheets and ticks, as far as the shared rules must know.

Their attacks and derived values are each in a package of their own; `by_system` picks among those.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from scion.rules.characters import health
from scion.rules.characters.health import Damage, Health
from scion.rules.dice import Botch
from scion.rules.overhaul import health as overhaul_health
from scion.rules.refusals import Refusal


@dataclass(frozen=True, eq=False)
class System:
    name: str
    title: str
    botch: Botch
    mark_damage: Callable[[Health, Damage, int], Health]
    lingering_wounds: bool
    """Whether wounds bleed and cripple, and the dying have boxes to lose."""
    action_penalties: bool
    separate_rolls: bool
    """Whether two actions are two rolls that lose successes, or one that loses dice."""
    guard_bonus: int
    fast_actions: tuple[str, ...]
    lacks: Mapping[str, str]
    """What belongs to the other system, each with what to do in its place."""

    def must_have(self, *names: str) -> None:
        for name in names:
            if name in self.lacks:
                raise Refusal(f"{self.title} has no {name}. In its place, {self.lacks[name]}.")


SCION = System(
    "scion",
    "Scion 1e",
    Botch.ONES,
    health.mark_damage,
    lingering_wounds=True,
    action_penalties=True,
    separate_rolls=False,
    guard_bonus=0,
    fast_actions=("dash",),
    lacks={
        "assist": "+act coordinate",
        "defend": "give cover with +mod",
        "push": "sweep, or throw from a clinch",
        "grapple": "attack with the option clinch",
        "break": "win the contest on your holder's action",
        "bashing": "attack with the option flat",
    },
)
_A_STUNT = "describe it as a stunt: add the option stunt 1, 2 or 3 to the attack"
OVERHAUL = System(
    "overhaul",
    "The overhaul",
    Botch.NO_DICE,
    overhaul_health.mark_damage,
    lingering_wounds=False,
    action_penalties=False,
    separate_rolls=True,
    guard_bonus=2,
    fast_actions=("dash", "jump", "stand"),
    lacks={
        **dict.fromkeys(("aim", "burst", "longburst", "fierce", "zorro", "cripple"), _A_STUNT),
        **dict.fromkeys(("sweep", "offroad", "ram"), "attack with the option push"),
        **dict.fromkeys(("flat", "pull"), "attack with the option bashing"),
        "feint": "+act assist an ally",
        "coordinate": "+act assist <who>, <ability>",
        "clinch": "attack with the option grapple",
        "hardness": "raise the Soak DV with soak+1",
    },
)
SYSTEMS = {system.name: system for system in (SCION, OVERHAUL)}
