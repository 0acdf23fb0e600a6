from enum import auto

from scion.rules.engine import Fact, Play, User
from scion.rules.mechanics.combat.reach import distance
from scion.rules.mechanics.combat.turns import Pace, Turn
from scion.rules.mechanics.hazards.sight import sight_difficulty
from scion.rules.mechanics.rolls.rolling import roll_declared, roll_reflexively
from scion.rules.state import Options, Request, Table, Tag, terms_of
from scion.rules.state.requests import Counts, Term
from scion.rules.values import Roll

HIDING_IN_BATTLE_DICE = -2
SNEAK = Request(terms_of("Dexterity", "Stealth"))
NOTICE = Request(terms_of("Perception", "Awareness"))


class HidingFact(Fact):
    HID_FROM = auto()
    STAYED_IN_SIGHT = auto()
    REVEALED = auto()


class Hide(Turn, tag="Hide"):
    """Hide in battle. Whoever fails to keep track is open to an unexpected attack."""

    watchers: tuple[str, ...] = ()
    """Those whom they hide from: by default their enemies, or else everyone."""
    options: Options = Options()

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        for key in self.watchers:
            user.must_attack(table, key)

    def act(self, play: Play) -> Pace:
        for key in self.watchers:
            play.table.must_have_combatant(key)
        if play[self.who].hidden:
            play.keep_private()
        request = SNEAK.but(options=self.options).plus("in battle", HIDING_IN_BATTLE_DICE)
        hiding = roll_declared(play, self.who, request, "hide")
        for key in filter(play.table.can_act, self.watchers or self._other_side(play)):
            unseen = not watch(play, key, self.who, hiding, "keep track")
            keep_track(play, key, self.who, seen=not unseen)
            play.note(HidingFact.HID_FROM if unseen else HidingFact.STAYED_IN_SIGHT, self.who, key)
        return Pace()

    def _other_side(self, play: Play) -> list[str]:
        enemies = list(filter(play.table.can_act, play.table.others(self.who, allied=False)))
        return enemies or play.table.others(self.who, allied=True)


def watch(play: Play, key: str, sneak: str, hiding: Roll, purpose: str = "notice") -> bool:
    """Roll against someone's Stealth, and return whether they are seen. The watcher wins a tie."""
    yards = distance(play.table, key, sneak)
    # In a contest, added difficulty is so many successes less.
    murk = sight_difficulty(play[key], yards) if yards else []
    lost = (Term(Counts.SUCCESSES, -part.amount, part.label) for part in murk)
    request = NOTICE.but(terms=(*NOTICE.terms, *lost))
    watching = roll_reflexively(play, key, request, purpose, (Tag.SIGHT, Tag.AMBUSH))
    return not hiding.succeeded or watching.threshold >= hiding.threshold


def keep_track(play: Play, watcher: str, key: str, *, seen: bool) -> None:
    seat = play.table.seat(watcher)
    if seen == (key in seat.lost_track_of):
        lost = tuple(one for one in (*seat.lost_track_of, key) if not (seen and one == key))
        since = {one: seat.lost_track_on.get(one, play.battle.tick) for one in lost}
        play.update_seat(watcher, lost_track_of=lost, lost_track_on=since)


def reveal(play: Play, *keys: str) -> None:
    for key in keys:
        if play[key].hidden:
            play.update(key, hidden=False)
            play.note(HidingFact.REVEALED, key)
