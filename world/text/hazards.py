"""The wording of poisons, diseases, environments, hardships and the passing of time."""

from scion.rules import Table
from scion.rules.mechanics.characters.story import StoryFact
from scion.rules.mechanics.hazards.exposure import Afflicted
from scion.rules.mechanics.hazards.passing import PassingFact, TimeCutShort, TimePassed
from scion.rules.mechanics.hazards.resisting import Bout, HazardFact, Resisted
from scion.rules.mechanics.hazards.sight import SightFact
from scion.rules.mechanics.medicine.ailments import Diagnosed, MedicineFact
from scion.rules.state import Effect, Stat
from scion.rules.state.hazards import Disease, Environment, Hardship, Hazard, Poison
from scion.rules.state.who import Who
from scion.rules.values import Text, listed
from scion.world.text.combat.attacks import damage_dice
from scion.world.text.document import Paragraph, Taken, detail
from scion.world.text.phrases import (
    Reason,
    breakdown,
    counted,
    duration,
    faces,
    faces_aside,
    figure,
    people,
    successes,
    taken_in_all,
)
from scion.world.text.registry import describe, explain, register_messages
from scion.world.text.rolls import arithmetic, outcome, total, verdict
from scion.world.text.viewer import Viewer

MOST_BOUTS_EXPLAINED = 20

register_messages(
    {
        HazardFact.ALLIES_RESTED: "Rest does {detail} good. +ally shows how they are.",
        HazardFact.HAZARD_OVER: "{who} is clear of {detail}.",
        HazardFact.HAZARD_SHRUGGED_OFF: "{who} does not catch {detail}.",
        HazardFact.HAZARD_HARMLESS: "{who} is too tough for {detail} to hurt.",
        HazardFact.HAZARD_IGNORED: "{who} is untouched by {detail}.",
        HazardFact.HAZARD_FATAL: "{who} succumbs to {detail}.",
        HazardFact.HAZARD_BRUISED: "{who} {takes_bashing} from {detail}.",
        HazardFact.BLED_ON: "{who} bleeds, and {takes_lethal}.",
        HazardFact.SICKENED: "{who} falls sick with {detail}.",
        HazardFact.COLLAPSED: "{who} passes out from {detail}.",
        HazardFact.FELL_ASLEEP: "{who} falls asleep.",
        HazardFact.CAME_TO_TERM: "{who}'s {detail} comes to term.",
        PassingFact.WOUNDS_BOUND: "{who}'s wounds are bound.",
        MedicineFact.AILMENT_TREATED: "{who} treats {other} for {detail}.",
        SightFact.SEES_CLEARLY: "{who} sees clearly at {yards} ({detail}).",
        SightFact.SEES_POORLY: "{who} sees poorly at {yards} ({detail}).",
        SightFact.SEES_NOTHING: "{who} sees nothing at {yards} ({detail}).",
        SightFact.TOO_FAR_TO_SHOOT: "A ranged attack that far takes a stunt or a Boon.",
        StoryFact.NEW_STORY: "A new story for {who}: deeds and Virtue channels are renewed.",
        StoryFact.MIND_POWER_RESISTED: "{who} shuts out a power over the mind.",
    }
)


def hazard_lines(table: Table, key: str, viewer: Viewer) -> list[Text]:
    """Return a line for each hazard that affects a character."""
    character, who = table[key], table.who(key)
    return [
        _afflicted(Afflicted(who, hazard, hazard.effects(character.effective_sheet)), viewer)
        for hazard in character.hazards.running
    ]


def _standing(hazard: Hazard) -> list[str]:
    wait = duration(hazard.wait or 0)
    match hazard:
        case Poison():
            left = f"{hazard.left} {hazard.damage.harm} to come" if hazard.left else "wearing off"
            return [counted(hazard.doses, "dose"), left, _pace(hazard), *_care(hazard)]
        case Environment():
            amount = f"{hazard.damage.levels} {hazard.damage.harm}"
            return [f"{amount} {_pace(hazard)}"]
        case Disease():
            roll = (
                f"a roll at difficulty {hazard.but(age=hazard.age + (hazard.wait or 0)).morbidity}"
            )
            return ["sick" if hazard.sick else "incubating", f"{roll} in {wait}", *_care(hazard)]
        case Hardship(easing=True):
            return ["recovering", f"better in {wait}"]
        case Hardship():
            so_far = [f"{duration(hazard.age)} so far"] if hazard.age else []
            spent = hazard.severity == hazard.most
            eased = [f"eased by {listed(hazard.eased_by)}"] if hazard.eased_by else []
            return [*so_far, "at its worst" if spent else f"worse in {wait}", *eased]


def _pace(hazard: Hazard) -> str:
    if hazard.each_action:
        return "on each action"
    return f"every {duration(hazard.interval).removeprefix('1 ')}"


def _care(ailment: Poison | Disease) -> list[str]:
    if ailment.relief:
        return ["treated"]
    return ["diagnosed"] if ailment.diagnosed else []


def _effect(effect: Effect) -> str:
    if effect.stat is Stat.INACTIVE:
        return "passed out"
    scope = f" on {effect.on} actions" if effect.on else ""
    return f"dice {effect.amount}{scope}"


def _taken(*bouts: Bout) -> Taken:
    return taken_in_all((bout.taken.levels, bout.taken.harm) for bout in bouts if bout.taken)


def _damage(bout: Bout, who: Who, *, brief: bool = False) -> Text:
    if bout.taken is None:
        return Text()
    roll = bout.damage_roll
    rolled = Text("{}", damage_dice(roll.pool.dice.total) if roll else "Damage, not rolled")
    if roll and not brief:
        rolled = Text("{} of {}: {}", rolled, bout.taken.harm, total(roll))
    soak = Text(", {}", figure("soak", bout.soak.total)) if bout.soak and not brief else ""
    return Text(
        " {}{}: {} {}.{}", rolled, soak, who, _taken(bout), faces_aside(roll.faces) if roll else ""
    )


@describe.register
def _afflicted(event: Afflicted, viewer: Viewer) -> Text:
    terms = ", ".join([*map(_effect, event.effects), *_standing(event.hazard)])
    terms = f": {terms}" if viewer.observes(event.who) else ""
    return Text("{} is under {}{}.", event.who, event.hazard.name, terms)


@describe.register
def _resisted(event: Resisted, viewer: Viewer) -> Paragraph:
    opening, bouts = Text("{} rolls against {}", event.who, event.hazard), event.bouts
    if len(bouts) == 1:
        return detail(
            Text("{}, {}{}", opening, outcome(bouts[0].roll), _damage(bouts[0], event.who))
        )
    won = sum(bout.roll.succeeded for bout in bouts)
    harm = Text(", and {}", _taken(*bouts)) if any(bout.taken for bout in bouts) else ""
    return detail(Text("{} {} times, resists {}{}.", opening, len(bouts), won, harm))


def resisted_in_brief(event: Resisted) -> Text:
    (bout,) = event.bouts
    verb = "resists" if bout.roll.succeeded else "fails to resist"
    return Text("{} {} {}.{}", event.who, verb, event.hazard, _damage(bout, event.who, brief=True))


@explain.register
def _resisted_parts(event: Resisted, viewer: Viewer) -> list[Reason]:
    known, bouts = viewer.knows(event.who), event.bouts
    if len(bouts) > 1:
        reasons = [_bout(n, bout) for n, bout in enumerate(bouts[:MOST_BOUTS_EXPLAINED], 1)]
        return (
            [*reasons, f"And {untold} more."] if (untold := len(bouts) - len(reasons)) else reasons
        )
    (bout,) = bouts
    reasons = arithmetic(bout.roll, known=known)
    reasons.append(breakdown("Difficulty", bout.roll.pool.difficulty, known=known))
    if bout.damage_roll:
        reasons.append(("Damage faces", detail(f"{faces(bout.damage_roll.faces)}.")))
    return reasons + ([breakdown("Soak", bout.soak, known=known)] if bout.soak else [])


def _bout(number: int, bout: Bout) -> Reason:
    roll = bout.roll
    rolled = Text(
        "{}, {}{}", faces(roll.faces) or "no dice", successes(roll.successes), verdict(roll)
    )
    damage = f"; damage {faces(bout.damage_roll.faces)}" if bout.damage_roll else ""
    harm = Text(": {}", _taken(bout)) if bout.taken else ""
    return f"Roll {number}", detail(Text("{}{}{}.", rolled, damage, harm))


@describe.register
def _diagnosed(event: Diagnosed, viewer: Viewer) -> Text:
    health = event.health
    wounds = f"{health.aggravated} aggravated, {health.lethal} lethal, {health.bashing} bashing"
    ailments = listed(event.ailments) or "no poison or disease"
    return Text("Diagnosis of {}: {}; {}.", event.who, ailments, wounds)


@describe.register
def _time_passed(event: TimePassed, viewer: Viewer) -> Text:
    passes = Text.join(["Time passes", people(filter(viewer.perceives, event.everyone))], " for ")
    manner = "resting" if event.resting else "not resting"
    return Text("{}: {}, {}.", passes, duration(event.ticks), manner)


@describe.register
def _time_cut_short(event: TimeCutShort, viewer: Viewer) -> Text:
    why = "Only {} passed for {}: too much is happening to them for one command."
    how = "+pass goes on, and +expose/end takes them out of a hazard."
    return Text(f"{why} {how}", duration(event.ticks), event.who)
