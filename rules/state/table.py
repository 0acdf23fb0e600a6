"""All the state of play in one room."""

from scion.rules.state import lag
from scion.rules.state.battle import Battle, Combatant
from scion.rules.state.character import Character, Kind
from scion.rules.state.derived import inactive
from scion.rules.state.line import Spot
from scion.rules.state.open_rolls import OpenRolls
from scion.rules.state.who import Who
from scion.rules.values import HouseRules, Record, Refusal, Text, UnknownName

BAND, FOES = "band", "foes"
_NO_SEAT = Combatant()


class Place(Record):
    """Where a scene has moved to."""

    room: int
    """A room of the grid. For a place that is made, the one where the scene left the grid."""
    name: str
    made: bool = False
    description: str = ""


class Aboard(Record):
    """Someone's place in a vehicle."""

    vehicle: str
    driving: bool = False


class Scene(Record):
    number: int
    """The number of the result that started the scene."""
    title: str = ""
    logged: bool = True
    players: tuple[str, ...] = ()
    """The players who have joined. One who joined through its battle is added on leaving that."""
    away: tuple[str, ...] = ()
    invited: dict[str, str] = {}
    """The names of those who are invited, by key."""
    place: Place | None = None
    """Where the scene has moved to, or None while it is where it started."""
    displaced_dice: str | None = None
    """The dice of a room that it has moved into; empty if those were the house rule's."""
    aboard: dict[str, Aboard] = {}
    """Those in vehicles who are in no battle. A combatant's place is kept in their seat."""

    def __str__(self) -> str:
        return f"Scene {self.number}: {self.title}" if self.title else f"Scene {self.number}"

    def without_invited_or_away(self, *keys: str) -> "Scene":
        """Return the scene with these people neither invited nor away."""
        invited = {key: name for key, name in self.invited.items() if key not in keys}
        return self.but(invited=invited, away=tuple(key for key in self.away if key not in keys))


class Petition(Record):
    """Something that happens once everyone concerned has agreed."""

    subject: str
    agreed: tuple[str, ...] = ()

    def signed(self, subject: str, key: str) -> "Petition":
        """Add a vote in favour. If the subject is a different one, the votes start afresh."""
        agreed = self.agreed if self.subject == subject else ()
        return Petition(subject, tuple(dict.fromkeys((*agreed, key))))


class Table(Record):
    characters: dict[str, Character] = {}
    """The characters by their keys, which is how actions name them."""
    house: HouseRules = HouseRules()
    dice_system: str | None = None
    storyteller: str | None = None
    scene: Scene | None = None
    battle: Battle | None = None
    opened: int | None = None
    """The number of the result since which there has been a scene or a battle."""
    open_rolls: OpenRolls = OpenRolls()
    claim: Petition | None = None
    undo: Petition | None = None
    strangers: tuple[str, ...] = ()
    """Those who joined while nobody who belonged was there to see."""
    positions: dict[str, int] | None = None
    """Where people and objects are on the line. Until someone is placed, all are in reach."""
    spots: dict[str, Spot] = {}

    def __getitem__(self, key: str) -> Character:
        try:
            return self.characters[key]
        except KeyError:
            raise UnknownName(f"Nobody at this table has the key {key!r}.") from None

    @property
    def combatants(self) -> dict[str, Combatant]:
        return self.battle.combatants if self.battle else {}

    @property
    def npcs(self) -> list[str]:
        """The storyteller's characters, objects among them."""
        return [key for key, character in self.characters.items() if not character.is_player]

    @property
    def players(self) -> list[str]:
        """Those who have joined the scene or the battle, and have not stepped out."""
        joined = [*(self.scene.players if self.scene else ()), *self.combatants]
        return [
            key for key in dict.fromkeys(joined) if self[key].is_player and self.has_joined(key)
        ]

    @property
    def away(self) -> list[str]:
        """Those who have stepped out. They keep their place, and nothing here reaches them."""
        return [key for key in self.scene.away if key in self.scene.players] if self.scene else []

    @property
    def members(self) -> list[str]:
        return list(dict.fromkeys(self.players + self.away))

    @property
    def company(self) -> list[str]:
        """The keys of the members, and last that of their storyteller."""
        return list(dict.fromkeys(self.storyteller_and(*self.members)))

    @property
    def claimant(self) -> str | None:
        return self.claim.subject if self.claim else None

    @property
    def cast(self) -> list[str]:
        """Everyone whom the state of this room refers to."""
        storytellers = [key for key in (self.storyteller, self.claimant) if key]
        targets = self.battle.named if self.battle else []
        keepers = filter(None, (one.keeper for one in self.characters.values()))
        return list(dict.fromkeys([*storytellers, *self.members, *self.npcs, *targets, *keepers]))

    def must_have_battle(self) -> Battle:
        if self.battle is None:
            raise Refusal(Text("There is no battle here. +joinbattle opens one."))
        return self.battle

    def must_have_scene(self) -> Scene:
        if self.scene is None:
            raise Refusal(Text("There is no scene here. +scene/start begins one."))
        return self.scene

    def must_have_positions(self) -> None:
        if self.positions is None:
            raise Refusal(
                Text("Nobody is placed, so all are in reach. A storyteller can +battle/place them.")
            )

    def position(self, key: str) -> int:
        return self.positions.get(key, 0) if self.positions else 0

    def storyteller_and(self, *keys: str) -> tuple[str, ...]:
        """Return these keys and the storyteller's, as the audience for a secret."""
        return (*keys, self.storyteller) if self.storyteller else keys

    def has_joined(self, key: str) -> bool:
        scene = self.scene
        in_scene = scene is not None and key in scene.players and key not in scene.away
        return in_scene or key in self.combatants or not self[key].is_player

    def belongs(self, key: str) -> bool:
        return self.has_joined(key) or key in self.away

    def is_in_scene(self, key: str) -> bool:
        """Whether there is a scene whose end will end what lasts a scene for someone."""
        return self.scene is not None and (self.belongs(key) or key == self.storyteller)

    def with_in_scene(self, *keys: str) -> "Table":
        """Return the table with these people among its scene's players, if it has a scene."""
        if self.scene is None:
            return self
        players = dict.fromkeys((*self.scene.players, *(k for k in keys if self[k].is_player)))
        return self.but(scene=self.scene.without_invited_or_away(*keys).but(players=tuple(players)))

    def without_scene(self) -> "Table":
        """Return the table without its scene, and with the room's own dice system restored."""
        own = self.scene.displaced_dice if self.scene else None
        return self.but(scene=None, dice_system=self.dice_system if own is None else own or None)

    def with_character(self, key: str, character: Character) -> "Table":
        return self.but(characters=self.characters | {key: character})

    def seat(self, key: str) -> Combatant:
        """Someone's place in the battle; a blank one for whoever has none."""
        return self.battle.combatants.get(key, _NO_SEAT) if self.battle else _NO_SEAT

    @property
    def aboard(self) -> dict[str, Aboard]:
        """Everyone who is in a vehicle, in the battle or out of it."""
        seats = self.combatants.items()
        fighting = {key: Aboard(seat.vehicle, seat.driving) for key, seat in seats if seat.vehicle}
        return self.scene.aboard | fighting if self.scene else fighting

    def with_aboard(self, aboard: dict[str, Aboard]) -> "Table":
        """Return the table with just these in vehicles, less any who or whose vehicle has left."""
        table, here = self, self.characters
        aboard = {
            key: place
            for key, place in aboard.items()
            if key in here and place.vehicle in here and self.belongs(key)
        }
        seats = {}
        for key, seat in self.combatants.items():
            if place := aboard.pop(key, None):
                seats[key] = seat.but(vehicle=place.vehicle, driving=place.driving)
            elif seat.vehicle:
                seats[key] = seat.but(vehicle=None, driving=False)
        if self.battle and seats:
            table = table.but(battle=self.battle.but(combatants=self.combatants | seats))
        if self.scene and self.scene.aboard != aboard:
            table = table.but(scene=self.scene.but(aboard=aboard))
        return table

    def fighter(self, key: str) -> lag.Fighter:
        return self.characters[key], self.seat(key)

    def at_tick_start(self, key: str) -> Character:
        """A character without what bites only from the next tick."""
        character, seat = self[key], self.battle and self.battle.combatants.get(key)
        lags = seat and (seat.felt or seat.felt_posture)
        return lag.felt_character(character, seat) if seat and lags else character

    def seat_at_tick_start(self, key: str) -> Combatant:
        return lag.seat_at_tick_start(self.seat(key))

    @property
    def is_simultaneous(self) -> bool:
        """Whether what happens to a combatant now bites only from the next tick."""
        battle = self.battle
        return battle is not None and self.house.simultaneous_ticks and not battle.precedence

    def can_act(self, key: str) -> bool:
        """Whether someone is able to, be it their turn or not."""
        return not inactive(self.at_tick_start(key), self.house)

    def must_be_able(self, key: str) -> None:
        if not self.can_act(key):
            raise Refusal("{} is Inactive, and cannot act.", self[key])

    def must_be_here(self, key: str) -> None:
        if key in self.away:
            raise Refusal("{} has stepped out of the scene.", self[key])

    def must_have_combatant(self, key: str) -> None:
        if key not in self.must_have_battle().combatants:
            raise Refusal("{} is not in the battle.", self[key])

    def must_be_in_the_fight(self, key: str) -> None:
        """Refuse unless this is a combatant, or an object, which needs no place in the ticks."""
        if self[key].kind is not Kind.OBJECT:
            self.must_have_combatant(key)

    def who(self, key: str) -> Who:
        one = self[key]
        owner = one.keeper if one.ally else None
        return Who(key, one.name, not one.is_player, one.hidden, self.storyteller_over(key), owner)

    def player_of(self, key: str) -> str | None:
        """A player's own key, or that of an ally's player; None for the storyteller's."""
        one = self[key]
        return key if one.is_player else one.keeper if one.ally else None

    def kept_here(self, keeper: str) -> dict[str, str]:
        """The keys of someone's allies and kept NPCs at this table, by their names in `kept`."""
        here = self.characters.items()
        return {one.kept_name or one.name: key for key, one in here if one.keeper == keeper}

    def side_of(self, key: str) -> str:
        player = self.player_of(key)
        return self.seat(key).side or (self.seat(player).side or BAND if player else FOES)

    def others(self, key: str, *, allied: bool) -> list[str]:
        """The living on someone's side, or against it: in their battle, or else in the scene."""
        here = self.combatants if key in self.combatants else self.players + self.npcs
        living = (k for k in here if self[k].kind is not Kind.OBJECT and not self[k].health.dead)
        return [k for k in living if k != key and allied == (self.side_of(k) == self.side_of(key))]

    def is_approved(self, key: str) -> bool:
        player = self.player_of(key)
        return player is not None and self[player].sheet.approved

    def storyteller_over(self, key: str) -> str | None:
        """Return the storyteller who rules on a character. One who fights keeps only NPCs."""
        if (player := self.player_of(key)) is None or player == self.storyteller != key:
            return self.storyteller
        fighting = self.storyteller in self.combatants
        reached = self.has_joined(key) and self.belongs(player)
        return self.storyteller if reached and not fighting else None

    @property
    def room_dice(self) -> str:
        """The name of the dice that a bare roll uses here."""
        return self.dice_system or self.house.dice_system
