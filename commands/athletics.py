import re

from scion.commands.base import Outcome, ScionCommand
from scion.commands.combat.orders import course_of, read_pace
from scion.commands.context import Context, split_owner
from scion.commands.subjects import subjects
from scion.rules import Harm
from scion.rules.engine import Action
from scion.rules.mechanics.athletics import falls
from scion.rules.mechanics.athletics.feats import Leap, Lift
from scion.rules.mechanics.athletics.movement import Gait, Traverse
from scion.rules.mechanics.combat.turns import Turn
from scion.rules.notation.hazards import read_bonus, read_yards
from scion.rules.notation.pools import split_unlabelled
from scion.rules.notation.words import Words, difficulty, items
from scion.rules.state import Options
from scion.rules.values import Text, Unreadable, pick

STATIC_FEATS = ("jump", "lift", "break")


class Feat(ScionCommand):
    """
    Jump, lift, break, climb, swim or cross rough ground

    Usage:
      +feat jump|lift|break[, +<n>][, <option>...]
      +feat cross|dash|swim[ vs <difficulty>][, <option>...]
      +feat climb[ vs <difficulty>][, <n> yards][, <option>...]

    Jumps and lifts use Strength + Athletics with no roll, except that a
    mortal rolls to lift; stunts, Willpower and deeds add to the value. The
    rest roll Dexterity + Athletics. In battle, all but a lift take your
    action. Water with no difficulty is calm. A climber who botches falls the
    yards given. The options are those of +roll, and speed, dv and a way to go
    (toward <who>) as for +act.

    Examples:
      +feat jump
      +feat lift, stunt 2
      +feat climb vs 2, 10 yards
    """

    key = "+feat"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        subject, against, options = split_unlabelled(text)
        # The feat comes as a switch, or else first, where its comma may be missing.
        parts = [subject] if context.options else re.split(r"\s+|(?=[+-])", subject, maxsplit=1)
        words = Words(items(",".join([*context.options, *parts, *options])))
        course, bought = course_of(context, words), context.pools().options(words)
        if not words.left:
            raise self.usage()
        feat = pick(words.left.pop(0), [*STATIC_FEATS, *Gait], "feat")
        action: Action
        if feat in STATIC_FEATS:
            if against is not None:
                raise Unreadable("+feat {} has no difficulty: it tells what can be done.", feat)
            if course and feat != "jump":
                raise Unreadable("+feat {} takes nobody anywhere.", feat)
            action = Lift(context.me, bought, read_bonus(words))
            if feat == "jump":
                action = Leap(bought, action.dice, course, who=context.me)
        else:
            height = read_yards(words) if feat == Gait.CLIMB else None
            action = Traverse(
                Gait(feat), difficulty(against), bought, height or 0, course, who=context.me
            )
        if isinstance(action, Turn):
            action = read_pace(words)(action)
        words.finish()
        return action


class Fall(ScionCommand):
    """
    Take the damage of a fall

    Usage:
      +fall [<who>[,<who>...]=]<yards>[, soft][, lethal][, roll[, <option>...]]

    A level of bashing for every two yards, 25 at most, less soak; armor
    counts for half. Soft ground halves it, and spikes make it lethal. With
    "roll", each success on Dexterity + Athletics takes off a level.

    Example:
      +fall 12 yards, soft, roll
    """

    key = "+fall"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        who, rest = split_owner(text, "=")
        words = Words([*context.options, *items(rest, ("soft", "lethal", "spikes", "roll"))])
        yards, soft = read_yards(words), words.flag("soft")
        harm = Harm.LETHAL if words.flag("lethal", "spikes") else Harm.BASHING
        bought = context.pools().options(words)
        tumble = bought if words.flag("roll") or bought != Options() else None
        if yards is None:
            raise Unreadable(
                Text("Give the height in whole yards or feet, such as: +fall 12 yards, soft")
            )
        words.finish()
        return [falls.Fall(key, yards, soft, harm, tumble) for key in subjects(context, who)]
