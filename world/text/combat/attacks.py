"""The wording of attacks and their damage."""

from scion.rules.mechanics.combat.attack_roll import Attacked, AttackFact
from scion.rules.mechanics.combat.damage import Damaged
from scion.rules.mechanics.combat.footing import FootingFact
from scion.rules.mechanics.combat.hiding import HidingFact
from scion.rules.mechanics.combat.specials import SpecialFact
from scion.rules.mechanics.combat.strikes import StrikeFact
from scion.rules.state.who import Who
from scion.rules.systems.overhaul.attack import Dealt
from scion.rules.systems.overhaul.specials import OverhaulFact
from scion.rules.values import Text, listed
from scion.world.text.document import Paragraph, Phrase, Role, Tone, detail
from scion.world.text.phrases import (
    BOTCH,
    Reason,
    breakdown,
    counted,
    damage_changes,
    dice,
    faces_aside,
    figure,
    people,
    taken,
    taken_in_all,
)
from scion.world.text.registry import Telling, describe, explain, register_messages
from scion.world.text.rolls import arithmetic, total
from scion.world.text.viewer import Viewer

register_messages(
    {
        HidingFact.REVEALED: "{who} comes out of hiding.",
        AttackFact.SURROUNDED: (
            "{who} has had five close attackers. If surrounded, +defend/surrounded <attacker> "
            "names the one who goes unwatched."
        ),
        AttackFact.HEMMED_IN: (
            "{who} is surrounded by five, and cannot watch {other}. +defend/surrounded "
            "<attacker> names another."
        ),
        StrikeFact.BACK_CHOSEN: "Whenever five surround {who}, {other} goes unwatched.",
        AttackFact.OUT_OF_ROUNDS: "{who} has emptied {detail}.",
        FootingFact.KEPT_STANDING: "{who} keeps their feet ({detail}).",
        StrikeFact.HIT_TAKEN: "{who} accepts #{amount}.",
        StrikeFact.AUTO_TAKE_ON: "{who} will take blows without being asked.",
        StrikeFact.AUTO_TAKE_OFF: "{who} will be asked when a do-over would help.",
        StrikeFact.DEFENSE_CHOSEN: "{who}'s standing choice of DV is now {detail}.",
        StrikeFact.BACK_TURNED: "{who} is surrounded, and cannot defend against {other}.",
        StrikeFact.BACK_COVERED: "{who} is no longer surrounded.",
        SpecialFact.DISARMED: "{other} is disarmed: {detail} flies {amount} feet.",
        SpecialFact.DISARMED_AT_WILL: (
            "{other} is disarmed: {detail} flies {amount} feet, where {who} chooses."
        ),
        SpecialFact.NOTHING_TO_DISARM: "{who} has no weapon in hand to lose.",
        SpecialFact.FLOURISH: "{who} pulls it off, and {other} {takes}.",
        SpecialFact.RUN_OFF_THE_ROAD: "{who} forces {other} off course.",
        FootingFact.KNOCKED_BACK: "{who} is knocked back {yards}.",
        OverhaulFact.MIND_REACHED: "{who} gets through to {other}, by {amount}.",
        OverhaulFact.PUSHED: "{other} is pushed {yards}.",
        OverhaulFact.WRESTED: "{who} takes {detail} from {other}.",
    }
)
register_messages(
    {
        StrikeFact.AWAITS_ANSWER: (
            "Waiting on {who}: +defend {amount} (1 Legend) or +take {amount}."
        ),
        StrikeFact.AWAITS_POWER: "Waiting on {who}: +take {amount}.",
    },
    Role.WAITING,
    asks="who",
)
HIT, MISS = Phrase("HIT", Tone.GOOD), Phrase("MISS", Tone.WARNING)


def against(dv: object, verdict: object) -> Text:
    return Text("{}{}", Phrase(f"against DV {dv}: "), verdict)


def damage_dice(count: int) -> Phrase:
    return Phrase(f"Damage, {dice(count).text}")


@describe.register
def _attacked(event: Attacked, viewer: Viewer) -> Telling:
    """Describe an attack: its outcome, and then its dice."""
    roll, harder = event.roll, event.roll.pool.difficulty.total - 1
    verdict = HIT if event.hit else Text("{}, {}", MISS, BOTCH) if roll.botched else MISS
    over = f"{event.threshold + 1} over" if event.one_roll else f"threshold {event.threshold}"
    margin = Text(", {}", Phrase(over)) if event.hit else ""
    hardness = f" at +{harder} difficulty" if harder > 0 else ""
    if event.is_answered:
        how = "calls on Legend" if event.do_over else "" if event.warded else "answers with a stunt"
        answer = Text("{} {}. ", event.target, how) if how else ""
        opening, rolled = (
            Text("{}{}'s attack", answer, event.who),
            Text("{}{}.", total(roll), margin),
        )
    elif event.second:
        start = "The same attack on" if event.area else "Second attack on"
        opening = Text("{} {} {}{}", start, event.target, _weapon(event), hardness)
        rolled = Text("The same roll{}.", margin) if event.hit else Text()
    else:
        verb = "rerolls the attack on" if event.rerolled else "attacks"
        opening = Text("{} {} {} {}", event.who, verb, event.target, _manner(event) + _at([event]))
        rolled = Text("{}{}{}.{}", total(roll), hardness, margin, faces_aside(roll.faces))
        size = dice(roll.pool.dice.total)
        rolled = Text("{}: {}", size, "automatic miss." if event.automatic_miss else rolled)
    headline = Text("{} {}.", opening, against(event.dv.total, verdict))
    return [Paragraph(headline, Role.HEADLINE), detail(rolled)]


def _weapon(event: Attacked) -> str:
    return event.weapon if event.weapon == "unarmed" else f"with {event.weapon}"


def _manner(event: Attacked) -> str:
    return _weapon(event) + (f" ({listed(event.specials)})" if event.specials else "")


def _at(attacks: list[Attacked]) -> str:
    """Return the distance of ranged attacks, as in ` at 30 yards`, if it counted."""
    yards = sorted({one.distance for one in attacks if one.distance is not None})
    nearest = f"{yards[0]} to " if len(yards) > 1 else ""
    return f" at {nearest}{counted(yards[-1], 'yard')}" if yards else ""


@explain.register
def _attack_parts(event: Attacked, viewer: Viewer) -> list[Reason]:
    known, difficulty = viewer.knows(event.who), event.roll.pool.difficulty
    reasons = [] if event.second else arithmetic(event.roll, known=known)
    if len(difficulty.parts) > 1:
        reasons.append(breakdown("Difficulty before the DV", difficulty, known=known))
    dv = breakdown(Text("{}'s DV", event.target), event.dv, known=viewer.knows(event.target))
    return [*reasons, dv]


@describe.register
def _damaged(event: Damaged, viewer: Viewer) -> Telling:
    rolled = Text(": {}", total(event.roll)) if event.roll else ", not rolled"
    rest = Text("{}, {}", rolled, figure("soak", event.soak.total))
    if event.stopped_by:
        rest = Text(", {}", figure("Hardness", event.stopped_by.total))
    return [_dealt(event, viewer), detail(Text("{}{}.", damage_dice(event.pool.dice.total), rest))]


@explain.register
def _damage_parts(event: Damaged, viewer: Viewer) -> list[Reason]:
    attacker, target = viewer.knows(event.who), viewer.knows(event.target)
    dealt = [breakdown("Raw damage", event.pool.dice, known=attacker)]
    if event.stopped_by:
        return [*dealt, breakdown("Hardness", event.stopped_by, known=target)]
    return [
        *(arithmetic(event.roll, known=attacker) if event.roll else dealt),
        breakdown("Soak", event.soak, known=target),
        breakdown("Levels", event.levels),
        *damage_changes(event.changed_by),
    ]


@describe.register(Dealt)
def _dealt(event: Dealt | Damaged, viewer: Viewer) -> Paragraph:
    return Paragraph(
        Text("{} {}.", event.target, taken(event.levels.total, event.harm)), Role.OUTCOME
    )


@explain.register
def _dealt_parts(event: Dealt, viewer: Viewer) -> list[Reason]:
    levels = breakdown("Levels", event.levels, known=viewer.knows(event.who))
    return [levels, *damage_changes(event.changed_by)]


def volley(target: Who, events: list[Attacked | Damaged]) -> list[Paragraph]:
    """Summarise many attacks on one target, and their total damage."""
    told = []
    if attacks := [event for event in events if isinstance(event, Attacked)]:
        dvs = sorted({attack.dv.total for attack in attacks})
        dv = f"{dvs[-1]} down to {dvs[0]}" if len(dvs) > 1 else dvs[0]
        hits = [Text("{} with {}", one.who, one.roll.successes) for one in attacks if one.hit]
        landed = Text("{} ({})", Phrase(counted(len(hits), "hit"), Tone.GOOD), Text.listed(hits))
        missed = len(attacks) - len(hits)
        outcomes = [landed if hits else "", counted(missed, "miss", "misses") if missed else ""]
        attackers = list(dict.fromkeys(one.who for one in attacks))
        verb = "attack" if len(attackers) > 1 else "attacks"
        manner = listed(dict.fromkeys(map(_manner, attacks)), "or") + _at(attacks)
        opening = Text("{} {} {} {}", people(attackers), verb, target, manner)
        headline = Text("{} {}.", opening, against(dv, Text.join(outcomes, ", ")))
        told.append(Paragraph(headline, Role.HEADLINE))
    if blows := [event for event in events if isinstance(event, Damaged)]:
        toll = taken_in_all((blow.levels.total, blow.harm) for blow in blows)
        outcome = Text("From {}, {} {}.", counted(len(blows), "blow"), target, toll)
        told.append(Paragraph(outcome, Role.OUTCOME))
    return told
