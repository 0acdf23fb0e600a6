from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context, split_owner
from scion.rules import JoinBattle, Refusal
from scion.rules.mechanics.combat.joining import TakeSide
from scion.rules.mechanics.storytelling import consent, placing, running
from scion.rules.mechanics.storytelling.membership import LeaveScene
from scion.rules.mechanics.system_interfaces import COMBAT_SYSTEMS
from scion.rules.notation.line import read_position, read_spot
from scion.rules.notation.pools import split_unlabelled
from scion.rules.notation.words import Words, new_name
from scion.rules.state import Request
from scion.rules.values import Text, Unreadable, fold, pick
from scion.world.text.combat.board import board
from scion.world.text.combat.line import places
from scion.world.text.document import Document


class Join(ScionCommand):
    """
    Roll Join Battle, and take your place in the ticks

    Usage:
      +joinbattle [<pool>][, <option>...]

    The pool is Wits + Awareness unless you give another. It opens a battle
    if the room has none. Joining is your consent to be attacked, and to the
    storyteller's rulings, until you leave or it ends.

    Example:
      +joinbattle
    """

    key = "+joinbattle"
    aliases = ["+jb"]
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        pool, against, options = split_unlabelled(text)
        if against is not None:
            raise Refusal("Join Battle has no difficulty.")
        pools, words = context.pools(), Words([*context.options, *options])
        request = Request(pools.terms(pool) if pool.strip() else (), options=pools.options(words))
        words.finish()
        return context.joining(JoinBattle((context.me,), request))


class Battle(ScionCommand):
    """
    See and steer the battle

    Usage:
      +battle                    the tick, who is up, and what is awaited
      +battle/start [overhaul]   open one, as its storyteller
      +battle/go                 begin; whoever joins after this is late
      +battle/end
      +battle/leave
      +battle/nudge              remind whoever is awaited
      +battle/skip [<who>]       they accept their hits, and Guard
      +battle/remove <who>       take out players, NPCs or objects
      +battle/side <who>=<side>  by default, players are band and NPCs foes
      +battle/place <who>=<at>   on a line: yards, a spot or a name
      +battle/spot <name>=<at>[, <condition>...]
      +battle/transfer <who>     hand the scene or battle to someone
      +battle/claim [<who>]      replace a storyteller who is gone

    With no storyteller, those who were there first may begin or end it, and
    skip a player who has disconnected. A claim holds once every connected
    player has typed +battle/claim. Until someone is placed, all are in reach;
    then the rest are at 0. "none" removes a spot, or all places.

    Examples:
      +battle
      +battle/nudge
      +battle/spot wall=60, cover 60
      +battle/place thug=wall
    """

    key = "+battle"

    def show(self, context: Context, text: str) -> Document:
        if text:
            switch = pick(text.split()[0], self.switches(), f"{self.key} switch")
            raise Refusal("A switch follows a slash: +battle/{}", switch)
        table = context.table
        return board(table, table.must_have_battle(), context.store.room.name, context.user)

    def do_start(self, context: Context, text: str) -> Outcome:
        return running.StartBattle(
            context.user.key, pick(text, COMBAT_SYSTEMS, "system") if text else None
        )

    def do_go(self, context: Context) -> Outcome:
        return running.Go(context.user.key)

    def do_end(self, context: Context) -> Outcome:
        return running.EndBattle(context.user.key)

    def do_leave(self, context: Context) -> Outcome:
        return running.LeaveBattle(context.me, stays=True)

    def do_nudge(self, context: Context) -> Outcome:
        return running.Nudge(context.user.key)

    def do_skip(self, context: Context, text: str) -> Outcome:
        battle = context.table.must_have_battle()
        awaited = battle.deciding or battle.up
        absent = [
            key for key in awaited if context.table[key].is_player and key not in context.present
        ]
        keys = context.find_all(text) if text else absent or awaited
        if len(keys) > 1:  # A group word, such as `all`.
            keys = [key for key in keys if key in battle.deciding + battle.up] or keys
        if not keys or (not text and not absent and len(keys) > 1):
            raise Refusal(Text("Name whom to skip. +battle shows who is awaited."))
        return [running.Skip(key) for key in keys]

    def do_remove(self, context: Context, text: str) -> Outcome:
        keys, away = context.find_all(text), context.table.away
        return [LeaveScene(key) if key in away else running.LeaveBattle(key) for key in keys]

    def do_side(self, context: Context, text: str) -> Outcome:
        who, side = split_owner(text, "=")
        return [TakeSide(key, new_name(side, "side")) for key in context.find_all(who or "me")]

    def show_place(self, context: Context) -> Document:
        return places(context.table, context.user)

    show_spot = show_place

    def do_place(self, context: Context, text: str) -> Outcome:
        who, where = split_owner(text, "=")
        if not who.strip():
            if fold(where) == "none":
                return placing.ClearLine()
            raise Unreadable(Text("Say who goes where, as in: +battle/place thug=30"))
        position = read_position(where, context.table, context.find)
        return placing.PlaceAt(position, tuple(context.find_all(who)))

    def do_spot(self, context: Context, text: str) -> Outcome:
        name, rest = split_owner(text, "=")
        if not name.strip():
            raise Unreadable(Text("Name it, as in: +battle/spot wall=60, cover 60"))
        gone = fold(rest) == "none"
        spot = None if gone else read_spot(rest, context.table, context.find, context.catalog)
        return placing.NameSpot(new_name(name, "spot"), spot)

    def do_transfer(self, context: Context, text: str) -> Outcome:
        return consent.Transfer(context.find(text))

    def do_claim(self, context: Context, text: str) -> Outcome:
        user, claimant = context.user, context.table.claimant
        if user.staff and not (text or claimant):
            return consent.Transfer(user.key)
        claimant = context.find(text) if text else claimant or user.key
        if claimant not in context.present:
            claimant = user.key
        return consent.Claim(user.key, claimant, context.present)
