"""Starting, steering and ending scenes and battles."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, Play, User
from scion.rules.mechanics.combat.actions import Guard
from scion.rules.mechanics.combat.clinch import Maneuver, Wrestle
from scion.rules.mechanics.combat.clock import advance, stalled
from scion.rules.mechanics.combat.joining import JoinFact, join_waiting_npcs, open_battle, withdraw
from scion.rules.mechanics.combat.motion import clear_line
from scion.rules.mechanics.combat.strikes import accept_hits
from scion.rules.mechanics.combat.turns import fix_reaction_count, may_take_turn, waiting_for
from scion.rules.mechanics.storytelling.npcs import dismiss
from scion.rules.mechanics.storytelling.saved_npcs import follow_their_players
from scion.rules.mechanics.system_interfaces import DICE_SYSTEMS
from scion.rules.state import Table, Until
from scion.rules.state.open_rolls import OpenRolls
from scion.rules.state.table import Scene
from scion.rules.values import NotAllowed, Refusal, Text


class RunningFact(Fact):
    BATTLE_OPENED = auto()
    BATTLE_BEGAN = auto()
    BATTLE_ENDED = auto()
    TIME_RAN_ON = auto()
    SKIPPED = auto()
    NUDGED = auto()
    SCENE_STARTED = auto()
    SCENE_STARTED_UNLOGGED = auto()
    SCENE_LEFT = auto()
    SCENE_ENDED = auto()


class StartBattle(CharacterAction, tag="StartBattle"):
    system: str | None = None

    def perform(self, play: Play) -> None:
        if play.table.battle:
            raise Refusal(
                Text(
                    "A battle is open here already. +battle/go begins it; +battle/claim asks to "
                    "run it."
                )
            )
        _take_charge(play, self.who)
        open_battle(play, self.system)
        play.system = play.battle.system
        play.note(RunningFact.BATTLE_OPENED, self.who)
        join_waiting_npcs(play)


class Go(CharacterAction, tag="Go"):
    """Fix the reaction count; later, move the clock on when nobody is able to."""

    def permit(self, table: Table, user: User) -> None:
        _must_be_in_charge(table, user)

    def perform(self, play: Play) -> None:
        battle = play.battle
        if not battle.combatants:
            raise Refusal(Text("Nobody has joined the battle yet. +joinbattle does that."))
        if not battle.begun:
            fix_reaction_count(play)
            play.note(RunningFact.BATTLE_BEGAN, self.who)
        elif stalled(play.table) and not (battle.up or battle.hits):
            play.note(RunningFact.TIME_RAN_ON, self.who)
            advance(play)
        else:
            raise Refusal("The battle is under way. {}", waiting_for(play.table, battle))


class EndBattle(Action, tag="EndBattle"):
    who: str | None = None

    def permit(self, table: Table, user: User) -> None:
        _must_be_in_charge(table, user)

    def perform(self, play: Play) -> None:
        accept_hits(play, *play.battle.deciding)
        play.note(RunningFact.BATTLE_ENDED, self.who)
        after = play.table.with_in_scene(*play.table.players).but(battle=None)
        _close(play, after.with_aboard(play.table.aboard))


class LeaveBattle(CharacterAction, tag="LeaveBattle"):
    """A player's character walks away. An NPC or an object is gone, unless it `stays` to watch."""

    stays: bool = False

    @property
    def leaver(self) -> str:
        return self.who

    def perform(self, play: Play) -> None:
        stays = play[self.who].is_player or (self.stays and play.table.scene is not None)
        if stays:
            play.table.must_have_combatant(self.who)
        play.note(JoinFact.LEFT_BATTLE if play.table.battle else RunningFact.SCENE_LEFT, self.who)
        if stays:
            withdraw(play, self.who)
        else:
            dismiss(play, [self.who])
        follow_their_players(play)
        if play.table.battle and not (play.battle.combatants or play.table.storyteller):
            EndBattle().perform(play)


class Skip(CharacterAction, tag="Skip"):
    """Answer for someone who does not: they accept their hits, and Guard if they are up."""

    def permit(self, table: Table, user: User) -> None:
        if not user.controls(table, self.who):
            _must_be_in_charge(table, user)
            if (player := table.player_of(self.who)) is None or user.is_with(player):
                raise NotAllowed(
                    "{} is here to answer. +battle/nudge reminds them.", table[self.who]
                )

    def perform(self, play: Play) -> None:
        battle = play.battle
        if self.who not in battle.up + battle.deciding:
            raise Refusal(
                "Nothing waits on {}. {}", play[self.who], waiting_for(play.table, battle)
            )
        play.note(RunningFact.SKIPPED, self.who)
        if self.who in battle.deciding:
            accept_hits(play, self.who)
        if self.who in battle.up and may_take_turn(play.table, self.who):
            won_clinch = play.table.seat(self.who).clinch_won is not None
            action = Wrestle(Maneuver.HOLD, who=self.who) if won_clinch else Guard(who=self.who)
            action.perform(play)


class Nudge(CharacterAction, tag="Nudge"):
    def permit(self, table: Table, user: User) -> None:
        user.must_take_part(table)

    def perform(self, play: Play) -> None:
        battle = play.battle
        awaited = battle.deciding or battle.up
        owners = (play.table.player_of(key) or play.table.storyteller for key in awaited)
        others = [key for key in dict.fromkeys(owners) if key and key != self.who]
        if not others:
            raise Refusal(
                f"The battle is {'waiting on you' if awaited else 'not waiting on anyone'}."
            )
        for key in others:
            play.note(RunningFact.NUDGED, self.who, key)


class StartScene(CharacterAction, tag="StartScene"):
    undoable: ClassVar[bool] = False

    title: str = ""
    logged: bool = True

    def perform(self, play: Play) -> None:
        table = play.table
        if table.scene:
            raise Refusal(Text("A scene is running here already. +scene/join joins it."))
        if table.battle and table.storyteller != self.who:
            raise Refusal(
                Text("A battle that you do not run is on here. +battle/claim asks to run it.")
            )
        _take_charge(play, self.who)
        scene = Scene(play.number, self.title, self.logged)
        play.update_table(scene=scene, opened=table.opened or play.number)
        fact = RunningFact.SCENE_STARTED if self.logged else RunningFact.SCENE_STARTED_UNLOGGED
        play.note(fact, self.who, detail=self.title or "a scene")


class EndScene(Action, tag="EndScene"):
    undoable: ClassVar[bool] = False

    who: str | None = None

    def permit(self, table: Table, user: User) -> None:
        table.must_have_scene()
        user.must_be_storyteller(table, "end the scene")

    def perform(self, play: Play) -> None:
        play.table.must_have_scene()
        if play.table.battle:
            EndBattle(self.who).perform(play)
        play.note(RunningFact.SCENE_ENDED, self.who)
        DICE_SYSTEMS[play.table.room_dice].end_scene(play)
        _close(play, play.table.without_scene().but(open_rolls=OpenRolls()))


def _must_be_in_charge(table: Table, user: User) -> None:
    """Latecomers steer only once no player is left who was there at the start."""
    seats = table.must_have_battle().combatants
    first = [key for key, seat in seats.items() if not seat.late and table[key].is_player]
    user.must_be_in_charge(
        table,
        first or seats,
        Text(
            "Only the storyteller may do that, or in a battle with none, someone who was in "
            "it when it began. If they are gone, +battle/claim asks to take over."
        ),
    )


def _take_charge(play: Play, key: str) -> None:
    storyteller = play.table.storyteller
    if storyteller not in (None, key):
        raise Refusal(
            "{} is the storyteller here. +joinbattle opens a battle under them; "
            "+battle/claim asks to take over if they are gone.",
            play[storyteller],
        )
    play.update_table(storyteller=key)


def _close(play: Play, after: Table) -> None:
    """Move on to a table without its battle or its scene, ending what lasted only that long."""
    cast, play.table = play.table.cast, after
    clear_line(play)
    for key in cast:
        play.put(key, play[key].after_battle())
        if after.scene is None or not after.belongs(key):
            play.put(key, play[key].after(Until.SCENE))
    dismiss(play, [key for key in after.npcs if after.scene is None or after[key].health.dead])
    follow_their_players(play)
    if after.scene is None:
        play.update_table(storyteller=None, opened=None, claim=None, undo=None, strangers=())
