from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context, split_owner
from scion.rules.mechanics.characters import wounds
from scion.rules.notation.words import damages
from scion.rules.state import Damage
from scion.rules.values import Unreadable, fold
from scion.world.text.systems.views import view_of


class Health(ScionCommand):
    """
    See someone's wounds

    Usage:
      +health [<who>]
      +health/die [<who>]    confirm the death of your dying character

    A player's character never dies until that player, or staff, says so.

    Example:
      +health
    """

    key = "+health"

    def show(self, context: Context, text: str) -> list[str]:
        key = context.find_or_me(text)
        return view_of(context.table, key).health(context.table, key, context.user)

    def do_die(self, context: Context, text: str) -> Outcome:
        return wounds.ConfirmDeath(context.find_or_me(text))


class Hurt(ScionCommand):
    """
    Mark damage that is not soaked

    Usage:
      +hurt [<who>=]<damage>

    B is bashing, L lethal and A aggravated.

    Example:
      +hurt 3L
    """

    key = "+hurt"

    def do(self, context: Context, text: str) -> Outcome:
        who, damage = split_owner(text, "=")
        return wounds.Hurt(context.find_or_me(who), _levels(damage))


class Heal(ScionCommand):
    """
    Take damage off the track

    Usage:
      +heal [<who>=]<damage>
      +heal [<who>=]all
      +heal/magic [<who>=]<damage>

    Magic spends its first level on stabilizing someone who is dying.

    Example:
      +heal all
    """

    key = "+heal"

    def do(self, context: Context, text: str) -> Outcome:
        who, damage = split_owner(text, "=")
        return wounds.Heal(
            context.find_or_me(who), None if fold(damage) == "all" else _levels(damage)
        )

    def do_magic(self, context: Context, text: str) -> Outcome:
        who, damage = split_owner(text, "=")
        return wounds.Heal(context.find_or_me(who), _levels(damage), magic=True)


def _levels(text: str) -> tuple[Damage, ...]:
    if levels := tuple(damage for damage in damages(text) if damage.levels):
        return levels
    raise Unreadable("Give at least one level, such as 1B.")
