from collections.abc import Iterator

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context, split_owner
from scion.commands.rows import forget_row, save_row
from scion.commands.subjects import subjects, subjects_or_scene
from scion.rules import Action, Refusal, Table
from scion.rules.mechanics.characters.modifying import RemoveModifier
from scion.rules.mechanics.hazards.exposure import EndExposure, Expose
from scion.rules.mechanics.hazards.sight import Peer
from scion.rules.notation.hazards import find_hazard, read_hazard, read_yards
from scion.rules.state import Condition
from scion.rules.state.hazards import Visibility
from scion.rules.values import Text, fold, pick
from scion.world.text import hazards
from scion.world.text.document import Document


class ExposeTo(ScionCommand):
    """
    Put someone under a poison, disease, environment or hardship

    Usage:
      +expose [<who>[,<who>...]=]<hazard>[, <quality>...]
      +expose [<who>=]<visibility>[, <n> yards][, lit]
      +expose/end [<who>=]<hazard>     they get out, eat, sleep or breathe
      +expose/cure [<who>=]<hazard>    gone at once, penalties and all

    +hazards/list names them. A quality that you type replaces the table's:
    doses 2, toxicity 4, virulence 5; or -2 to the endurance of someone who
    is holding their breath in icy water. Hazards run on a battle's ticks,
    and outside one when you +pass time. "all" is everyone in your scene.
    Once people are placed, a visibility needs no yards.

    /end and /cure also take "visibility", or "all" for every hazard. A
    storyteller's +expose/end all, naming nobody, is for the whole scene.

    Examples:
      +expose me=arsenic, doses 2
      +expose/end arsenic
      +expose ana,ben=fog by day, 20 yards
    """

    key = "+expose"

    def do(self, context: Context, text: str) -> Outcome:
        who, rest = split_owner(text, "=")
        if not rest:
            raise self.usage()
        keys = subjects(context, who)
        hazard, words = find_hazard(rest, context.catalog)
        if not isinstance(hazard, Visibility):
            words.finish(f"quality of {hazard.name}")
            return [Expose(key, hazard) for key in keys]
        yards, lit = read_yards(words), words.flag("lit")
        words.finish()
        return [Peer(key, hazard, yards, lit) for key in keys]

    def do_end(self, context: Context, text: str) -> Outcome:
        return _end(context, text, cured=False)

    def do_cure(self, context: Context, text: str) -> Outcome:
        return _end(context, text, cured=True)


class Hazards(ScionCommand):
    """
    See the hazards that someone is under, and keep the table of them

    Usage:
      +hazards [<who>]
      +hazards/list [<hazard or kind>]
      +hazards/save <name>=<kind>, <quality>...
      +hazards/forget <name>

    The kinds are poison, environment, disease, hardship and visibility; list
    one of each to see its qualities. What staff save is the whole game's.
    What anyone else saves is theirs alone.

    Examples:
      +hazards/list arsenic
      +hazards/save hemlock=poison, 4L/hour, toxicity 3, penalty 2
      +hazards
    """

    key = "+hazards"
    aliases = ["+hazard"]

    def show(self, context: Context, text: str) -> Document:
        key = context.controlled(text)
        table, user = context.table, context.user
        lines = hazards.hazard_lines(table, key, user) or [
            Text("{} is under no hazard.", table[key])
        ]
        return [*lines, *hazards.compulsion_lines(table, key, user)]

    def show_list(self, context: Context, text: str) -> Document:
        rows = context.catalog.hazards
        kinds: dict[str, list[str]] = {}
        for name, row in rows.items():
            kind = type(read_hazard(name, row, context.catalog)).__name__
            kinds.setdefault(kind, []).append(name)
        if not text:
            return [f"{kind}: {', '.join(names)}." for kind, names in kinds.items()]
        chosen = pick(text, [*rows, *kinds], "hazard")
        return [f"{name}: {rows[name]}." for name in kinds.get(chosen, [chosen])]

    def do_save(self, context: Context, text: str) -> None:
        save_row(context, "hazards", "hazard", text)

    def do_forget(self, context: Context, text: str) -> None:
        forget_row(context, "hazards", "hazard", text)


def _end(context: Context, text: str, *, cured: bool) -> list[Action]:
    """Return the actions that end a hazard or all of them, for those named who are under it."""
    who, typed = split_owner(text, "=")
    every = fold(typed) == "all"
    keys = context.all_controlled((subjects_or_scene if every else subjects)(context, who))
    endings = [one for key in keys for one in _endings(context.table, key, cured=cured)]
    if not endings:
        raise Refusal("There is no hazard to end.")
    if every:
        return [action for _, action in endings]
    chosen = pick(typed, dict(endings), "hazard in force")
    return [action for name, action in endings if fold(name) == fold(chosen)]


def _endings(table: Table, key: str, *, cured: bool) -> Iterator[tuple[str, Action]]:
    """Yield the name of each hazard that someone is under, with the action that ends it."""
    for hazard in table[key].hazards.running:
        yield hazard.name, EndExposure(key, hazard.name, cured)
    for modifier in table[key].modifiers:
        if modifier.kind is Condition.VISIBILITY:
            yield modifier.label, RemoveModifier(key, modifier.label)
