"""The wording of changes to traits, gear, points and modifiers."""

from scion.rules.mechanics.characters.editing import SheetFact, TraitsSet
from scion.rules.mechanics.characters.equipping import GearFact, GearShown
from scion.rules.mechanics.characters.modifying import Modified, ModifierEnded
from scion.rules.mechanics.characters.points import PointsChanged, PointsFact
from scion.rules.state import LEGEND, WILLPOWER, Modifier, Weapon
from scion.rules.state.gear import AnyItem, Armor, Keepsake
from scion.rules.values.text import Text
from scion.world.text.document import Paragraph, detail
from scion.world.text.phrases import WARNING, counted, quote
from scion.world.text.powers.effects import effect_in_brief, lasting
from scion.world.text.powers.uses import what_it_does
from scion.world.text.registry import Telling, describe, register_messages
from scion.world.text.viewer import Viewer

register_messages(
    {
        SheetFact.SHEET_CHANGED: "{who}'s sheet has changed.",
        SheetFact.PREGEN_TAKEN: "{who} takes the ready-made {detail}. +sheet shows it.",
        SheetFact.EPIC_ABOVE_LEGEND: "{warning} Epic {detail} should be lower than Legend.",
        SheetFact.EPIC_ABOVE_ATTRIBUTE: "{warning} Epic {detail} should not be above {detail}.",
        GearFact.WEAPON_ADDED: "{who} now carries {detail}. +wield takes it in hand.",
        GearFact.ATTACK_CHANGED: "{who} has new numbers for {detail}.",
        GearFact.ARMOR_ADDED: "{who} now carries {detail}. +wear puts it on.",
        GearFact.KEEPSAKE_ADDED: "{who} now carries {detail}.",
        GearFact.GEAR_REMOVED: "{who} no longer carries {detail}.",
        GearFact.RELIC_LOST: "{who} no longer carries {detail}. It is still their Birthright, "
        "until it is removed again.",
        GearFact.WIELDED: "{who} wields {detail}.",
        GearFact.PUT_AWAY: "{who} is now unarmed.",
        GearFact.WORN: "{who} wears {detail}.",
        GearFact.TAKEN_OFF: "{who} now wears no armor.",
        GearFact.RELOADED: "{who} reloads {detail}: {amount} rounds.",
        PointsFact.STUNT_AWARDED: "{who} is awarded a {amount}-die stunt.",
        PointsFact.STUNT_DICE_GRANTED: "{who} is awarded a {amount}-die stunt for the next roll.",
        PointsFact.DRAINED: "{who} regains no Willpower while under {detail}.",
        PointsFact.STUNT_EXPERIENCE: "{who} earns 1 XP.",
        PointsFact.STUNT_REWARD_CHOSEN: "{who}'s stunts will be rewarded with {detail}.",
    }
)


def pool_name(pool: str) -> str:
    return {LEGEND: "Legend points", WILLPOWER: WILLPOWER}.get(pool, f"{pool} channels")


def modifier_line(modifier: Modifier) -> Text:
    charges = [counted(modifier.charges, "charge")] if modifier.charges else []
    terms = [*map(effect_in_brief, modifier.effects), *charges, lasting(modifier)]
    return Text("{}: {}", modifier.name, ", ".join(terms))


def item_stats(item: AnyItem) -> str:
    stats = [] if isinstance(item, Keepsake) else [_numbers(item)]
    if item.relic:
        stats.append(f"relic {item.relic}")
    text = ", ".join([*stats, *item.purviews])
    power = what_it_does(item.power).removesuffix(".") if item.power else ""
    return ". ".join(filter(None, [text, power])) or "a keepsake"


def _numbers(item: Weapon | Armor) -> str:
    if isinstance(item, Armor):
        stats = [f"soak {item.bashing}B {item.lethal}L", f"mobility {item.mobility}"]
        return ", ".join([*stats, "bulletproof"] if item.bulletproof else stats)
    accuracy = "attack" if item.printed else "acc"
    stats = [item.ability, f"{accuracy} {item.accuracy}", f"dmg {item.damage}{item.harm.letter}"]
    if not item.ranged:
        stats.append(f"def {item.defense}")
    stats.append(f"speed {item.speed}")
    if item.range:
        stats.append(f"range {item.range}")
    if item.clip:
        stats.append(f"clip {item.rounds}/{item.clip}")
    return ", ".join(stats + [tag for tag in ("gun", "autofire", "piercing") if getattr(item, tag)])


@describe.register
def _traits_set(event: TraitsSet, viewer: Viewer) -> Text:
    ratings = ", ".join(f"{trait} {dots}" for trait, dots in event.ratings.items())
    return Text("{} now has {}.", event.who, ratings)


@describe.register
def _points_changed(event: PointsChanged, viewer: Viewer) -> Paragraph:
    verb = "loses" if event.lost else "spends" if event.amount < 0 else "regains"
    unit = event.pool if event.pool in (LEGEND, WILLPOWER) else f"{event.pool} channel"
    change = Text("{} {} {}{}", verb, abs(event.amount), unit, quote(event.reason, " for "))
    left = f": {pool_name(event.pool)} {event.left}/{event.most}" if viewer.knows(event.who) else ""
    return detail(
        Text("{} {}{}.", event.who, change if event.amount else f"has no {unit} to regain", left)
    )


@describe.register
def _modified(event: Modified, viewer: Viewer) -> Text:
    under = modifier_line(event.modifier) if viewer.observes(event.who) else event.modifier.name
    return Text("{} is under {}.", event.who, under)


@describe.register
def _modifier_ended(event: ModifierEnded, viewer: Viewer) -> Text:
    return Text("{} is no longer under {}.", event.who, event.modifier.name)


@describe.register
def _gear_shown(event: GearShown, viewer: Viewer) -> Telling:
    (item,) = event.gear.carried
    overspent = 0 < item.relic < item.dots_used
    warning = Text(" {} that takes {} dots.", WARNING, item.dots_used) if overspent else ""
    return (
        Text("{}: {}.{}", item.name, item_stats(item), warning)
        if viewer.observes(event.who)
        else ()
    )
