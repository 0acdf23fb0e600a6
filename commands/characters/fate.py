from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.mechanics.characters.fate import BindFate, EndFatebond, RollFate
from scion.rules.notation.clause_reader import split_note
from scion.rules.notation.words import Words, is_number, label, new_name
from scion.rules.state.fate import Fatebond
from scion.rules.values import Text, Unreadable, exactly, fold
from scion.world.text.characters.fate import bond_lines, scene_lines
from scion.world.text.document import Document

STRONGEST = 30


class Fate(ScionCommand):
    """
    See Fatebonds; bind a mortal to a Scion (storytellers)

    Usage:
      +fate [<who>]     for a storyteller: who has spent Legend in the scene
      +fate/roll <who>=<mortal>[, <role>][, note <text>]
      +fate/bind <who>=<mortal>[, strength <n>][, <role>][, note <text>]
      +fate/remove <who>=<mortal>

    Nothing is bound by itself. Before a scene ends, its storyteller may roll
    a Scion's Legend at difficulty 5. The bond's strength is 1 + threshold,
    and it changes no number. /bind writes one down, or changes it.

    Examples:
      +fate
      +fate/bind ana=Dr. Okafor, strength 2, Lover, note She saw the wolf.
    """

    key = "+fate"

    def show(self, context: Context, text: str) -> Document:
        table, me = context.table, context.me
        ruled = [key for key in table.players if table.storyteller_over(key) == me != key]
        if ruled and not text:
            return scene_lines(table, ruled)
        return bond_lines(table[context.readable(text)])

    def do_roll(self, context: Context, text: str) -> Outcome:
        key, mortal, bond = self._read(context, text)
        if bond.strength:
            raise Unreadable(Text("The roll gives the strength. To choose it, use +fate/bind."))
        return RollFate(key, mortal, bond)

    def do_bind(self, context: Context, text: str) -> Outcome:
        return BindFate(*self._read(context, text))

    def do_remove(self, context: Context, text: str) -> Outcome:
        who, equals, mortal = text.partition("=")
        if not equals:
            raise self.usage()
        return EndFatebond(context.find_each(who), mortal)

    def _read(self, context: Context, text: str) -> tuple[str, str, Fatebond]:
        who, _, rest = text.partition("=")
        entries, note = split_note(rest)
        if not entries:
            raise self.usage()
        words = Words(f"strength {one}" if is_number(one) else one for one in entries[1:])
        strength = words.number("strength", low=1, high=STRONGEST) or 0
        role = words.value("role") or (words.left.pop(0) if words.left else "")
        words.finish()
        table, name = context.table, new_name(entries[0], "mortal")
        npcs = [table[key].name for key in table.npcs if context.user.perceives(table.who(key))]
        bond = Fatebond(strength, new_name(role, "role") if fold(role) else "", label(note))
        return context.find_each(who), exactly(name, npcs) or name, bond
