from contextlib import suppress

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.engine import Action
from scion.rules.mechanics.group_rolls.answering import AnswerRoll, answers, awaiting
from scion.rules.mechanics.rolls.plain import SavePool
from scion.rules.mechanics.system_interfaces import DICE_SYSTEMS
from scion.rules.notation.dice_systems import named_system, take_system
from scion.rules.notation.foreign_syntax import Misread
from scion.rules.notation.traits import SHORT, trait_names
from scion.rules.notation.words import AND, Words, items, new_name
from scion.rules.state.requests import spelled
from scion.rules.values import Refusal, Text, Unreadable, exactly, fold
from scion.rules.values.limits import MAX_LABEL
from scion.world.text.document import Document


class Roll(ScionCommand):
    """
    Roll dice

    Usage:
      +roll <pool>[ vs <difficulty>][, <option>...][=<label>]
      +roll/save <name>=<pool>     keep a pool; nothing after = forgets it
      +roll/list                   your saved pools, and the ready ones

    A pool is numbers, traits and bonus successes (2s), joined by + or -.
    Numbers alone are rolled as typed. Traits bring Epic successes, wound
    penalties and modifiers from your sheet. The limit is 500 dice. Other dice,
    such as 1d100 or 2d6+1, are added up. The pool of a +call answers it.

    Options (one-word options also work as switches, as in +roll/wp 5):
      wp                 1 Willpower for a success
      channel <virtue>   1 Willpower for the Virtue's dice
      deed               1 Legend point for successes equal to Legend
      stunt <1-3>        stunt dice; the storyteller awards the reward
      auto               automatic success, with 4 + 3 x difficulty dice
      multi [<pool>]     two actions at once: the smaller pool, at -4
      diceless           along with a diceless action, at -2
      retry [<n>]        +1 difficulty for each earlier failure
      sight, crippled    it depends on seeing, or on a crippled limb
      damage             cannot botch, and ignores wounds
      private, to <name>  only you, the storyteller, staff and that person see
      scion, overhaul, wod, adps    those dice, whatever +system says

    WoD dice: vs gives the target number, 2 to 10 (6 unless you say). Each 1
    cancels the highest success, the 10s that are left roll again, and more
    1s than successes is a botch. Ten dice and two traits at most, and no
    Epic successes. Its options are damage (1s are ignored), retry [<n>]
    (+1 target each), private and to. See also help +adps and +systems.

    Examples:
      +roll 7
      +roll dex+melee+2 vs 3=Over the bar
      +roll/wod dex+melee vs 7
      +roll/save shoot=dex+marks+1
    """

    key = "+roll"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        named = named_system(text, context.options)
        roll = read_roll(context, text, named)
        public = getattr(roll, "private_to", None) is None
        return (public and _as_answer(context, text, named or context.table.room_dice)) or roll

    def do_save(self, context: Context, text: str) -> Outcome:
        typed, equals, pool = text.partition("=")
        if not equals:
            raise Unreadable(Text("Name the pool, as in: +roll/save shoot=dex+marks+1"))
        name, pools = new_name(typed, "pool"), context.pools()
        taken = fold(name) in SHORT or exactly(name, trait_names(pools.catalog))
        if taken or not name.replace(" ", "").isalnum() or name[0].isdigit():
            raise Unreadable("A pool's name is letters and digits, and not that of a trait.")
        saved = spelled(pools.terms(pool)) if pool.strip() else None
        return SavePool(context.me, name, saved)

    def show_list(self, context: Context) -> Document:
        pools = context.pools()
        known = pools.catalog.pools | pools.character.habits.pools
        return [f"{name}: {pool}." for name, pool in known.items()] or ["There are no pools yet."]


def read_roll(context: Context, text: str, named: str | None) -> Action:
    """Parse a roll in the named dice system, or else in the room's."""
    system = named or context.table.room_dice
    reader, typed = context.reader(system), (context.me, text, context.options)
    action, words = reader.any_dice(*typed) or reader.roll(*typed, named, context.find)
    private_to = read_privacy(context, words)
    if not private_to:
        _refuse_people_as_label(context, text)
    if take_system(words) not in (None, system):
        raise Unreadable(
            "This roll is by {} dice. +roll serves for the others.", DICE_SYSTEMS[system].title
        )
    words.finish()
    return action.but(private_to=private_to)


def _as_answer(context: Context, text: str, system: str) -> Action | None:
    """Return the roll as an answer to the newest call that it matches, or None."""
    for call in reversed(awaiting(context.table, context.me)):
        with suppress(Refusal):  # Other dice, or a roll against someone.
            request, _ = context.reader(system).request(text, context.options)
            if answers(call, request, system):
                return AnswerRoll(
                    context.me, call.number, request.terms, request.options, request.label
                )
    return None


def read_privacy(context: Context, words: Words) -> tuple[str, ...] | None:
    """Return the keys of the others who see a private roll, or None if it is public."""
    named, private = words.values("to"), words.flag("private", "secret", "quiet", "hidden")
    if named:
        return tuple(context.willing(context.find_all(",".join(named))))
    return () if private else None


def _refuse_people_as_label(context: Context, text: str) -> None:
    """Refuse a label that only names players, since on other games `+roll 7=Ben` is private."""
    roll, _, name = text.partition("=")
    names = [one for item in items(name[:MAX_LABEL]) for one in AND.split(item)]
    players = (one.name for one in context.in_room if one is not context.caller)
    if (
        names
        and set(map(fold, names)) <= set(map(fold, players))
        and all(map(context.is_here, names))
    ):
        why = "A label follows =, and everyone sees the roll. To show it only to them"
        raise Misread(why, text, text[len(roll.rstrip()) :], f", to {' and '.join(names)}")
