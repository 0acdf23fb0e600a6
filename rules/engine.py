"""The one way through: a table and actions in; a new table and a result out."""

import re
from collections.abc import Iterable, Sequence
from enum import auto

from scion.rules.changes import Change, changes_between, revert
from scion.rules.combat.clock import announce_turn, run_clock
from scion.rules.dice import Dice, no_dice
from scion.rules.events import DiceEvent, Event, Fact, Who
from scion.rules.names import listed
from scion.rules.play import Action, Amendment, Draw, Play, identify
from scion.rules.record import Record
from scion.rules.refusals import Overtaken, Refusal
from scion.rules.systems import SCION
from scion.rules.table import Table

PERMANENT = ("sheet", "habits")
"""What no undo takes from a player's character."""
LOOSE = ("points", "habits", "experience")
"""What can change without standing in the way of a fix."""


class HistoryFact(Fact):
    UNDONE = auto()
    FIXED = auto()
    REROLLED = auto()
    STUNT_ADDED = auto()


class Result(Record):
    """One numbered entry of the journal."""

    number: int
    by: Who | None = None
    events: tuple[Event, ...] = ()
    actions: tuple[Action, ...] = ()
    draws: tuple[Draw, ...] = ()
    changes: tuple[Change, ...] = ()
    system: str = SCION.name
    undoable: bool = False
    undoes: int | None = None
    amends: int | None = None
    amendment: Amendment = Amendment()

    @property
    def rollers(self) -> set[str]:
        return {event.who.key for event in self.events if isinstance(event, DiceEvent)}

    @property
    def changed(self) -> set[str]:
        return {key for change in self.changes for key in change.characters}

    @property
    def concerned(self) -> set[str]:
        """Everyone whom the result is about or changed."""
        return self.changed | {who.key for event in self.events for who in event.subjects}


def apply(
    table: Table, *actions: Action, dice: Dice, by: str | None = None, number: int = 1
) -> tuple[Table, Result]:
    """Perform actions as one result, or raise a `Refusal`."""
    play = Play(table, dice, number, by)
    _perform(play, actions)
    return play.table, _result(table, play, number, by, actions)


def undo(
    table: Table, result: Result, *, by: str | None = None, number: int = 1
) -> tuple[Table, Result]:
    """Take a result back whole."""
    play = Play(revert(table, result.changes).but(undo=None), no_dice, number, by)
    play.note(
        HistoryFact.UNDONE,
        by,
        amount=result.number,
        detail=_gist(result),
        audience=_audience(result),
    )
    announce_turn(play, table)
    return play.table, _result(table, play, number, by).but(undoes=result.number)


def amend(
    table: Table,
    versions: Sequence[Result],
    amendment: Amendment,
    *then: Action,
    dice: Dice,
    later: Iterable[Result] = (),
    by: str | None = None,
    number: int = 1,
) -> tuple[Table, Result]:
    """Play a result again with a difference, on the faces already rolled unless it is a reroll.

    `versions` is the result and its amendments so far, oldest first; `later` is what has happened
    to the same characters since.
    """
    first, latest = versions[0], versions[-1]
    _refuse_if_built_on(latest, later)
    if repeated := {"reroll", "stunt"} & amendment.given.keys() & latest.amendment.given.keys():
        raise Refusal(f"#{first.number} has had its {listed(repeated)} already.")
    rewound = table
    for version in reversed(versions):
        rewound = revert(rewound, version.changes)
    play = Play(rewound, dice, first.number, by)
    play.amendment = latest.amendment.but(**amendment.given)
    play.kept_draws = [] if amendment.reroll else list(latest.draws)
    fact = HistoryFact.STUNT_ADDED if amendment.stunt else HistoryFact.FIXED
    fact = HistoryFact.REROLLED if amendment.reroll else fact
    play.note(fact, by, amount=first.number, audience=_audience(latest))
    actions = (*latest.actions, *then)
    _perform(play, actions)
    if missing := amendment.given.keys() - play.amendable:
        lacks = listed(sorted({field.removeprefix("more_") for field in missing}), "or")
        raise Refusal(f"#{first.number} has no {lacks} that can be changed.")
    result = _result(table, play, number, by, actions)
    return play.table, result.but(amends=latest.number, amendment=play.amendment)


def _perform(play: Play, actions: Sequence[Action]) -> None:
    before = play.table
    for action in actions:
        action.perform(play)
        play.audience = None
    if play.table is not before:
        run_clock(play)
        announce_turn(play, before)


def _result(
    before: Table, play: Play, number: int, by: str | None, actions: tuple[Action, ...] = ()
) -> Result:
    changes = tuple(changes_between(before, play.table))
    return Result(
        number,
        by=identify(before, by) if by else None,
        events=tuple(play.events),
        actions=actions,
        draws=tuple(play.draws),
        changes=changes,
        system=play.system,
        undoable=bool(actions)
        and all(action.undoable for action in actions)
        and _within_reach_of_undo(before, play.table, changes),
    )


def _within_reach_of_undo(before: Table, after: Table, changes: Sequence[Change]) -> bool:
    """Undo serves a scene or a battle: it spares bystanders, and players' permanent traits."""
    if before.opened is None or after.opened is None:
        return False
    players = {key for key, character in after.characters.items() if character.is_player}
    bystanders = players - {*before.players, *after.players}
    if any(change.field in PERMANENT and change.character in players for change in changes):
        return False
    return any(change.character not in bystanders for change in changes)


def _refuse_if_built_on(result: Result, later: Iterable[Result]) -> None:
    concerned = result.concerned
    for since in later:
        if any(c.character in concerned and c.field not in LOOSE for c in since.changes):
            raise Overtaken(
                f"Too late: #{since.number} depends on #{result.number}. A storyteller can +undo "
                "back to it, or +fix the later one."
            )


def _audience(result: Result) -> tuple[str, ...] | None:
    """Who may hear of a result: whoever could see any of it."""
    audiences = [event.audience for event in result.events]
    if None in audiences:
        return None
    return tuple(dict.fromkeys(key for audience in audiences for key in audience or ()))


def _gist(result: Result) -> str:
    """`attack, by Ana`: enough to know a result by, and none of its secrets."""
    action = result.actions[0]
    kind = action.gist or re.sub(r"\B[A-Z]", r" \g<0>", type(action).__name__).lower()
    kind = "amendment" if result.amends else kind
    return f"{kind}, by {result.by.name}" if result.by else kind
