"""What several do together, through `+as`."""

from scion.commands.context import Context
from scion.rules import Action, Attack, Play, Refusal, Table
from scion.rules.mechanics.athletics.feats import Leap
from scion.rules.mechanics.athletics.movement import Traverse
from scion.rules.mechanics.combat.actions import Miscellaneous
from scion.rules.mechanics.combat.ambush import Ambush
from scion.rules.mechanics.combat.attack_roll import commit_to
from scion.rules.mechanics.combat.diceless import Halt, Move
from scion.rules.mechanics.combat.reach import OutOfReach, why_stuck
from scion.rules.odds.rehearsal import declare
from scion.rules.values import Text, no_dice
from scion.world.text.phrases import people


def in_one_ambush(actions: list[Action]) -> list[Action]:
    """Merge the ambushes of several into one, with one contest."""
    ambushes = [one for one in actions if isinstance(one, Ambush)]
    attacks = tuple(attack for one in ambushes for attack in one.attacks)
    return [ambushes[0].but(attacks=attacks)] if ambushes else actions


def without_the_hindered(context: Context, actions: list[Action]) -> list[Action]:
    """Leave out those of a group who cannot reach or cannot move, and tell the typist why."""
    table = context.table
    if table.positions is None:
        return actions
    play, kept, left = Play(table, no_dice, 0), [], dict[str, Refusal]()
    for action in actions:
        if isinstance(action, Attack) and (refusal := _out_of_reach(play, action)):
            left[action.who] = refusal
        elif isinstance(action, Halt) and not table.seat(action.who).course:
            continue
        elif (key := _mover(action)) and (stuck := why_stuck(table, key)):
            if not table[key].health.dead:
                left[key] = Refusal("{} is {}, and cannot move.", table[key], stuck)
        else:
            kept.append(action)
    if kept and left:
        why = next(iter(left.values())).text
        context.replies.append(Text("Left out: {}. {}", people(map(table.who, left)), why))
    return kept or actions


def _out_of_reach(play: Play, attack: Attack) -> OutOfReach | None:
    """Count an attack at a copy of the table, where it takes up room beside its target."""
    before: Table = play.table
    try:
        for intent in attack.prepare(play, attack.intent)[0]:
            commit_to(play, declare(play.table, attack.who, intent))
    except Refusal as refusal:  # Any other kind comes again when it is played.
        play.table = before
        return refusal if isinstance(refusal, OutOfReach) else None
    return None


def _mover(action: Action) -> str | None:
    if isinstance(action, Miscellaneous):
        return action.who if action.diceless and action.diceless.name == "dash" else None
    return action.who if isinstance(action, Move | Leap | Traverse) else None
