"""The wording of powers: what one will do, and what came of using it."""

from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches

from scion.rules.mechanics.characters.harming import Blasted
from scion.rules.mechanics.combat.strikes import PowersOffered
from scion.rules.mechanics.combat.turns import Pace
from scion.rules.mechanics.powers.casting import CastingFact
from scion.rules.mechanics.powers.instants import Bolted, InstantFact
from scion.rules.mechanics.powers.using import PowerFact
from scion.rules.notation.powers import power_title
from scion.rules.notation.writing import write_duration, write_limit, write_pool
from scion.rules.state import Catalog, Cause, Effect, Harm, Modifier, Stat
from scion.rules.state.effects import ALL, CHOSEN, LEVEL, SUCCESSES, Amount, X
from scion.rules.state.powers import Activation, Instant, Power, Soaking, Use, Verb
from scion.rules.values import exactly, listed
from scion.world.text.characters.changes import lasting
from scion.world.text.dice.rolls import arithmetic, total
from scion.world.text.layout import INDENT
from scion.world.text.phrases import changes, dice, faces_aside, reckoning, taking
from scion.world.text.registry import describe, explain, word
from scion.world.text.viewer import Viewer

word(
    {
        PowerFact.POWER_USED: "{who} uses {detail}.",
        PowerFact.POWER_USED_ON: "{who} uses {detail} on {other}.",
        PowerFact.POWER_REMOVED: "{who} no longer has {detail}.",
        PowerFact.RELIC_MISSING: "Warning: that Boon needs {detail}, which {who} does not have at hand.",
        CastingFact.POWER_FAILED: "{detail} fails.",
        CastingFact.POWER_RESISTED: "{who} resists {detail}.",
        CastingFact.POWER_FELL_SHORT: "{who} is beyond the reach of {detail}.",
        CastingFact.POWER_NOTE: "Note: {detail}",
        InstantFact.ACTS_NOW: "{who} acts now.",
        InstantFact.WOUNDS_CHANGED: "{who} has {amount} {detail}.",
    }
)

_IGNORED = {
    Cause.FOOTING: "penalties for footing",
    Cause.WOUNDS: "wound penalties",
    Cause.FALLS: "damage from falls",
    Cause.COORDINATION: "coordinated assaults",
}


def power_sentences(name: str, power: Power) -> list[str]:
    """What each of its uses will do."""
    lines = [f"{power.kind} {power_title(name, power)}."]
    for which, use in power.uses.items():
        command = ", ".join(
            filter(
                None,
                (
                    name,
                    which,
                    "x <n>" if use.depends_on(X) else "",
                    "<trait>" if use.needs_a_choice else "",
                ),
            )
        )
        opening = "Always on:" if use.always else f"+power {command}:"
        lines.append(f"{INDENT}{opening} {use_sentence(use)}")
    return lines


def use_sentence(use: Use) -> str:
    subject = "you" if use.on_self or use.always else "the target"
    steps = []
    if use.costs:
        prices = (
            f"{_amount(n)} {pool}{' for each target' if pool in use.each else ''}"
            for pool, n in use.costs.items()
        )
        steps.append(f"pay {listed(prices)}")
    if use.takes_action:
        steps.append(f"take an action of Speed {use.speed or Pace().speed}")
    if use.roll:
        steps.append(_roll(use.roll))
    outcomes = [_instant(one, subject) for one in use.instants]
    if use.modifier:
        outcomes.append(_lasting(use, use.modifier, subject))
    outcome = "; ".join(outcomes) or "the storyteller says what comes of it"
    sentences = [listed(steps), f"on a success, {outcome}" if use.roll else outcome]
    if use.most_x is not None:
        sentences.append(f"you choose x, up to {_amount(use.most_x)}")
    if use.most_targets not in (None, 1):
        sentences.append(f"it reaches as many targets as {_amount(use.most_targets or 0)}")
    if use.limit:
        sentences.append(f"it works {write_limit(use.limit).replace('each', 'on each target')}")
    if use.note:
        sentences.append(f"note: {use.note.removesuffix('.')}")
    return " ".join(f"{one[0].upper()}{one[1:]}." for one in sentences if one)


def table_by_source(table: Mapping[str, Power]) -> list[str]:
    sources = defaultdict(list)
    for name, power in table.items():
        sources[power.source if not power.level else "Boons"].append(
            power_title(name, power) if power.level else name
        )
    lines = [
        f"{INDENT}{source or 'Others'}: {', '.join(names)}." for source, names in sources.items()
    ]
    return [
        "In the game's table (+power/list <word> searches it; +power/show explains one):",
        *lines,
    ]


def does_nothing_yet(name: str, catalog: Catalog) -> str:
    if entry := exactly(name.partition(" (")[0], catalog.powers):
        return f"It does nothing until it has a trait, as in: +power/add {entry} (Melee) 2"
    near = get_close_matches(name.title(), catalog.powers, 1, 0.75)
    offer = f"Did you mean {near[0]}?" if near else "help +power shows how to write what it does."
    return f"{name} is not in the game's table, so it is a name only. {offer}"


def _amount(amount: int | Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    name = {X: "x", SUCCESSES: "your successes", LEVEL: "its level"}.get(
        amount.of, f"your {amount.of}"
    )
    name = f"the bonus of {name}" if amount.bonus else name
    return (
        f"({'half of ' if amount.halved else ''}{name})" if name != "x" or amount.halved else name
    )


def _roll(roll: Activation) -> str:
    difficulty = f" at difficulty {roll.difficulty}" if roll.difficulty else ""
    against = f" against the target's {' + '.join(roll.against)}" if roll.against else ""
    return f"roll {write_pool(roll).replace('+', ' + ')}{difficulty}{against}"


def _verb(subject: str, verb: str) -> str:
    if subject == "you":
        return f"you {verb}"
    return f"{subject} {'has' if verb == 'have' else verb + 's'}"


def _instant(instant: Instant, subject: str) -> str:
    amount = "all" if instant.amount == ALL else _amount(instant.amount)
    if instant.into:
        return f"{_verb(subject, 'have')} {amount} {instant.what} turned into {instant.into}"
    soaked = {Soaking.SOAKED: ", less soak", Soaking.DICE: " as dice, less soak"}.get(
        instant.soaking, ""
    )
    verb, rest = {
        Verb.HEAL: (
            "heal",
            f"{amount} {instant.what}{'' if instant.what == Harm.BASHING else ' or lighter'}",
        ),
        Verb.HURT: ("take", f"{amount} {instant.what}{soaked}"),
        Verb.GAIN: ("regain", f"{amount} {instant.what}"),
        Verb.LOSE: ("lose", f"{amount} {instant.what}"),
        Verb.END: ("get", f"rid of {instant.what}"),
        Verb.KNOCK_DOWN: ("fall", "prone"),
        Verb.JOIN_FIRST: ("join", "the battle unrolled, on its first tick"),
        Verb.ACT_NOW: ("act", "at once"),
    }[instant.verb]
    return f"{_verb(subject, verb)} {rest}"


def _lasting(use: Use, modifier: Modifier, subject: str) -> str:
    effects = (
        "; ".join(_effect(one, subject) for one in use.effects)
        or f"{_verb(subject, 'come')} under it"
    )
    if use.always:
        return effects
    if use.lasts:
        return (
            f"for {_amount(use.lasts)} {write_duration(modifier, use.lasts).split()[-1]}, {effects}"
        )
    return f"{lasting(modifier)}, {effects}"


def _effect(effect: Effect, subject: str) -> str:
    amount = _amount(effect.per or abs(effect.amount))
    match effect.stat:
        case Stat.IGNORE if effect.multiplies:
            deed = f"{_verb(subject, 'turn')} wound penalties into a bonus"
        case Stat.IGNORE:
            extent = "" if effect.amount == ALL else f", up to {amount}"
            deed = f"{_verb(subject, 'ignore')} {_IGNORED.get(Cause(effect.what), effect.what)}{extent}"
        case Stat.DEAL | Stat.TAKE:
            deed = f"{_verb(subject, effect.stat)} {effect.what}"
        case Stat.BACKLASH:
            deed = f"whoever hits {subject} suffers {amount} dice of {effect.what}"
        case Stat.STUNT if not effect.amount:
            deed = f"{subject} can parry with bare hands"
        case Stat.INACTIVE | Stat.DEFENSELESS | Stat.GRAPPLED:
            deed = f"{_verb(subject, 'become')} {effect.stat}"
        case Stat.REROLL:
            deed = f"{subject} may reroll for free"
        case _:
            sign = "x" if effect.multiplies else "-" if effect.amount < 0 else "+"
            holder = (
                f"whoever attacks {subject} has" if effect.attackers else _verb(subject, "have")
            )
            deed = f"{holder} {effect.what or effect.stat} {sign}{amount}"
    scopes = (f" {word} {scope}" for word in ("on", "unless") if (scope := getattr(effect, word)))
    return (deed + "".join(scopes)).replace(CHOSEN, "the chosen trait")


@describe.register
def _offered(event: PowersOffered, viewer: Viewer) -> str:
    offers = listed((f"+power {name}" for name in event.powers), "or")
    return f"Or {offers}." if viewer.knows(event.who) else ""


@describe.register
def _bolted(event: Bolted, viewer: Viewer) -> str:
    outcome = "miss" if event.threshold is None else f"hit, threshold {event.threshold}"
    return f"{event.power} on {event.who.name}, against DV {event.dv.total}: {outcome}."


@explain.register
def _bolt_parts(event: Bolted, viewer: Viewer) -> list[str]:
    return [reckoning(f"{event.who.name}'s DV", event.dv, known=viewer.knows(event.who))]


@describe.register
def _blasted(event: Blasted, viewer: Viewer) -> str:
    taken, roll = taking(event.who, event.levels.total, event.harm), event.roll
    if event.soak is None:
        return f"{taken}{''.join(f' ({why})' for why in event.changed_by)}."
    if roll is None:
        return f"Damage, soak {event.soak.total}: {taken}."
    rolled = f"{dice(roll.pool.dice.total)}: {total(roll)}"
    return f"Damage, {rolled}, soak {event.soak.total}: {taken}.{faces_aside(roll.faces, viewer)}"


@explain.register
def _blast_parts(event: Blasted, viewer: Viewer) -> list[str]:
    lines = arithmetic(event.roll, known=True) if event.roll else []
    if event.soak:
        lines.append(reckoning("Soak", event.soak, known=viewer.knows(event.who)))
    return [*lines, reckoning("Levels", event.levels), *changes(event.changed_by)]
