from collections.abc import Callable
from enum import auto
from typing import ClassVar

from scion.rules.engine import Event, Fact, OwnChoice, Play, Who
from scion.rules.mechanics.characters.modifying import end_modifier
from scion.rules.mechanics.system_interfaces import CombatSystem, combat_system
from scion.rules.state import Cause, Character, Damage, Harm, Health, Kind, Stat
from scion.rules.state.derived import Status, health_track, status, wound_penalty
from scion.rules.state.health import CripplingWound
from scion.rules.values import HouseRules, Record, Refusal
from scion.rules.values.durations import MINUTE

TICKS_A_DYING_BOX = 5
LEVELS_THAT_CRIPPLE_A_MORTAL = 4


class WoundFact(Fact):
    HURT = auto()
    HEALED = auto()
    HEALED_FULLY = auto()
    STABILIZED = auto()
    BLED = auto()
    CRIPPLED = auto()
    DEATH_CONFIRMED = auto()


class HealthReport(Record):
    """How someone stands, as `+health` tells it."""

    health: Health
    size: int
    penalty: int
    status: Status
    dying_boxes: int = 0
    """The dying boxes that are left."""


class HealthChanged(Event, tag="HealthChanged"):
    who: Who
    condition: HealthReport


def health_report(character: Character, house: HouseRules) -> HealthReport:
    health = character.health
    return HealthReport(
        health,
        len(health_track(character, house)),
        sum(part.amount for part in wound_penalty(character, house)),
        status(character, house),
        _dying_boxes(character) - health.dying_boxes_lost if health.dying else 0,
    )


def change_health(play: Play, key: str, change: Callable[[Character], Health]) -> None:
    """Record and tell a change. It is also made to the health that they still feel."""
    if play.table.seat(key).felt is not None:
        play.update_seat(key, felt=change(play.table.at_tick_start(key)))
    character = play[key]
    health = change(character)
    if health.dying and health.dying_boxes_lost >= _dying_boxes(character):
        health = health.but(dying_boxes_lost=_dying_boxes(character), dying_ticks=0)
        if not (character.is_player and play.house.confirm_death):
            health = _dead(health)
    play.update(key, health=health)
    play.tell(HealthChanged(play.who(key), health_report(play[key], play.house)))


def damaged(
    character: Character, damage: Damage, system: CombatSystem, house: HouseRules
) -> Health:
    size = len(health_track(character, house))
    if character.kind is Kind.OBJECT:
        lost = min(size, character.health.total + damage.levels)
        return Health(lethal=lost, dead=lost == size)
    health = system.mark_damage(character.health, damage, size)
    if health.dying and not system.lingering_wounds:
        return past_saving(character.but(health=health))
    return health


def fit_wounds(play: Play, key: str, was: Character) -> None:
    """Lay wounds on a track that has become shorter, as if just dealt. Lent boxes take theirs."""
    character, house = play[key], play.house
    if character.profile is was.profile or character.health.dead:
        return
    track = health_track(character, house)
    shorter = len(health_track(was, house)) - len(track)
    if shorter <= 0 and not character.health.dying:
        return
    lent = min(shorter, max(0, was.total(Stat.HEALTH)) - max(0, character.total(Stat.HEALTH)))
    first_lent = sum(level.penalty == 0 for level in track)
    system = combat_system(play.table, key)

    def fitted(one: Character) -> Health:
        for harm in one.health.boxes[first_lent : first_lent + max(0, lent)]:
            one = one.but(health=healed(one, Damage(1, harm)))
        wounds = one.health
        if shorter <= 0 or wounds.total < len(track):
            return wounds
        one = one.but(health=wounds.but(bashing=0, lethal=0, aggravated=0))
        for harm in filter(wounds.__getitem__, reversed(Harm)):
            one = one.but(health=damaged(one, Damage(wounds[harm], harm), system, house))
        return one.health

    health, boxes = character.health, _dying_boxes(character)
    out_of_boxes = health.dying and boxes < _dying_boxes(was) and health.dying_boxes_lost >= boxes
    if out_of_boxes or fitted(character) != health:
        change_health(play, key, fitted)


def inflict(play: Play, key: str, damage: Damage) -> None:
    """Damage that opens no wound, as from poison or lack of air."""
    if damage.levels > 0 and not play[key].health.dead:
        system = combat_system(play.table, key)
        change_health(play, key, lambda one: damaged(one, damage, system, play.house))


def wound(play: Play, key: str, damage: Damage, *, maiming: bool = False) -> None:
    """An injury, which may bleed and may cripple."""
    character, system = play[key], combat_system(play.table, key)
    if character.health.dead or (damage.levels <= 0 and not maiming):
        return
    lingers = character.kind is not Kind.OBJECT and system.lingering_wounds
    opened = damage.levels if lingers and damage.harm is not Harm.BASHING else 0
    maiming |= character.effective_sheet.mortal and opened >= LEVELS_THAT_CRIPPLE_A_MORTAL

    def wounded(one: Character) -> Health:
        health = damaged(one, damage, system, play.house)
        if play.house.bleeding and not one.ignores(Cause.BLEEDING):
            health = health.but(bleeding=max(health.bleeding, opened))
        if not maiming:
            return health
        penalty = health_track(one, play.house)[: max(1, health.total)][-1].penalty
        return health.but(crippling=(*health.crippling, CripplingWound(damage.levels, penalty)))

    change_health(play, key, wounded)
    for modifier in (one for one in character.modifiers if one.fragile):
        end_modifier(play, key, modifier)
    if maiming and not play[key].health.dead:
        play.note(WoundFact.CRIPPLED, key)


def past_saving(character: Character) -> Health:
    return character.health.but(dying=True, dying_boxes_lost=_dying_boxes(character))


def stabilized(character: Character) -> Health:
    return character.health.stabilized().stanched()


def healed(character: Character, damage: Damage) -> Health:
    health = character.health
    health = health.plus(damage.harm, -min(damage.levels, health[damage.harm]))
    if health.serious < character.health.serious:
        health = health.stabilized().but(dead=False)
    if health.serious:
        return health
    # A Scion's crippling wounds close with the levels that caused them.
    return health.stanched().but(
        crippling=health.crippling if character.effective_sheet.mortal else ()
    )


def run_wound_clocks(play: Play, key: str, ticks: int) -> None:
    """Run the bleeding and dying clocks."""
    if not combat_system(play.table, key).lingering_wounds:
        return
    while ticks > 0 and (clocks := _running_clocks(play[key], play.house)):
        health = play[key].health
        step = min(ticks, *(period - getattr(health, clock) for clock, period in clocks.items()))
        step = max(step, 0)
        ticks -= step
        health = health.but(**{clock: getattr(health, clock) + step for clock in clocks})
        play.update(key, health=health)
        if health.dying_ticks >= TICKS_A_DYING_BOX:
            change_health(play, key, _faded)
        elif "bleeding_ticks" in clocks and health.bleeding_ticks >= clocks["bleeding_ticks"]:
            play.update(key, health=health.but(bleeding_ticks=0))
            play.note(WoundFact.BLED, key)
            inflict(play, key, Damage(1, Harm.LETHAL))


def _running_clocks(character: Character, house: HouseRules) -> dict[str, int]:
    """The fields of `Health` that are counting ticks, each with the count at which it strikes."""
    health, clocks = character.health, {}
    if health.dead or (health.dying and health.dying_boxes_lost >= _dying_boxes(character)):
        return {}
    if health.dying:
        clocks["dying_ticks"] = TICKS_A_DYING_BOX
    if health.bleeding and house.bleeding:
        clocks["bleeding_ticks"] = character.effective_sheet["Stamina"] * MINUTE
    return clocks


def _faded(character: Character) -> Health:
    health = character.health
    return health.but(dying_ticks=0, dying_boxes_lost=health.dying_boxes_lost + 1)


def _dying_boxes(character: Character) -> int:
    return 0 if character.kind is Kind.EXTRA else character.effective_sheet["Stamina"]


def _dead(health: Health) -> Health:
    return health.stabilized().stanched().but(dead=True)


class ConfirmDeath(OwnChoice, tag="ConfirmDeath"):
    task: ClassVar[str] = "confirm that death"

    def perform(self, play: Play) -> None:
        character = play[self.who]
        if not character.health.dying:
            raise Refusal("{} is not dying.", character)
        play.note(WoundFact.DEATH_CONFIRMED, self.who)
        change_health(play, self.who, lambda one: _dead(one.health))
