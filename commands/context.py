"""The context of one command: who typed it, for whom it acts, and the room's table."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from functools import cached_property, partial
from string import digits
from time import thread_time
from typing import Any, NamedTuple, TypeVar

from evennia.objects.models import ObjectDB

from scion.rules import PoolReader, Table
from scion.rules.engine import Action, CharacterAction
from scion.rules.mechanics.characters.requests import change_or_request
from scion.rules.mechanics.storytelling.consent import ComeUnseen, is_unwatched
from scion.rules.notation.dice_systems import reader_for
from scion.rules.notation.words import AND, between_ands, items
from scion.rules.state import Catalog
from scion.rules.values import Refusal, Text, check_limit, exactly, fold, pick, quoted, unknown
from scion.rules.values.names import resembling
from scion.typeclasses.names import must_resemble_no_player, player_ids
from scion.world.catalog import full_catalog, load_catalog
from scion.world.runtime.blocks import listens_to, unwilling
from scion.world.runtime.lifecycle import leave_scenes
from scion.world.runtime.masks import has_masks, shown_name
from scion.world.runtime.messaging import characters_in
from scion.world.runtime.reserved_names import GROUPS, MYSELF
from scion.world.store import TableStore, is_character, key_of, object_id, present_in
from scion.world.text import Viewer
from scion.world.text.document import Document

LONGEST_UNTHREADED_SHEET = 300
"""A sheet with more characters than this is parsed in a thread."""
MOST_NAMED = 400
"""The most people that one line may name: a full battle, with two targets each."""
_T = TypeVar("_T")


class MultipleTargets(Refusal):
    """Raised when several people are named where a command takes one, so it is rerun for each."""

    def __init__(self, typed: str, keys: list[str]) -> None:
        super().__init__(f"Name only one for {quoted(typed)}.")
        self.typed, self.keys = typed, keys


class Call(NamedTuple):
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def make(self) -> Any:
        return self.function(*self.args, **self.kwargs)


Answers = tuple[tuple[Call, Any], ...]


class NeedsThread(Exception):
    """Raised to make a slow call in another thread, after which the command is run again."""

    def __init__(self, call: Call) -> None:
        self.call = call


class Context:
    def __init__(
        self,
        store: TableStore,
        caller: Any,
        user: Viewer,
        options: tuple[str, ...],
        answers: Answers,
    ) -> None:
        self.store = store
        self.caller = caller
        self.user = user
        """The person who typed the command, whose rights are checked."""
        self.options = options
        self.me = key_of(caller)
        """For whom the command acts: the typist, unless it comes through `+as`."""
        self.acting_for: list[str] = []
        """The keys of everyone for whom `+as` runs the command."""
        self.place_in_line = 0
        """How many actions they have been given before it comes to `me`."""
        self.standing_in: dict[str, str] = {}
        """Maps a text that named several people to the one whom this run is for."""
        self.plays_in_thread = False
        self._answers = answers
        self._people_named = 0
        self.began = thread_time()
        self.replies: Document = []
        """What is sent to the typist alone, once the transaction is over."""
        self.afterwards: list[Callable[[], None]] = []
        """Changes to Evennia's objects. They cannot roll back, so they run last."""

    @property
    def table(self) -> Table:
        return self.store.table

    @cached_property
    def catalog(self) -> Catalog:
        return full_catalog(self.user.key).under(self.table.room_dice)

    @cached_property
    def game_catalog(self) -> Catalog:
        """The tables without the typist's own rows, which must not decide what is legal."""
        return full_catalog()

    def pools(self) -> PoolReader:
        """Return a reader of Scion dice pools for `me`."""
        return PoolReader(load_catalog().under(self.table.room_dice), self.table[self.me])

    def reader(self, system: str, key: str | None = None) -> PoolReader:
        return reader_for(system, load_catalog(), self.table[key or self.me])

    def in_thread(self, function: Callable[..., _T], *args: Any, **kwargs: Any) -> _T:
        """Call a slow function, which may not touch Evennia, without holding up the game.

        The command stops here, and starts again when there is an answer. If play has changed the
        arguments meanwhile, the call is made anew, so that no answer is ever out of date.
        """
        call = Call(function, args, kwargs)
        for made, answer in self._answers:
            if made == call:
                return answer
        raise NeedsThread(call)

    def read_sheet(self, read: Callable[..., _T], text: str, **about: Any) -> _T:
        if len(text) <= LONGEST_UNTHREADED_SHEET:
            return read(text, catalog=self.catalog, **about)
        return self.in_thread(read, text, catalog=self.catalog, **about)

    @property
    def in_room(self) -> list[Any]:
        return characters_in(self.caller.location)

    @property
    def present(self) -> tuple[str, ...]:
        return present_in(self.caller.location)

    def seen_here(self) -> list[str]:
        """Load the connected characters whom the typist can see, and return their keys."""
        present = self.present
        seen = (one for one in self.in_room if one.access(self.caller, "view", default=True))
        return [self.store.include(one) for one in seen if key_of(one) in present]

    @property
    def names_here(self) -> tuple[str, ...]:
        """Return the names that a new NPC may not use, besides those at the table."""
        return (*MYSELF, *GROUPS, *(one.name for one in self.in_room))

    def names_taken(self, name: str) -> tuple[str, ...]:
        """Return the names that a new NPC may not have. Refuse one like any player's."""
        players = self.players
        must_resemble_no_player(name, players)
        numbered = (one for one in players if fold(one.rstrip(digits)) == fold(name))
        return (*self.names_here, *numbered)

    @cached_property
    def players(self) -> dict[str, int]:
        return player_ids()

    def find_players(self, typed: str) -> list[str]:
        """Find players' characters in any room. If names are masked, suggest none."""
        keys = []
        for name in (
            one for item in items(typed) or [""] for one in between_ands(item, self.players)
        ):
            if self.is_here(name) or (has_masks() and not exactly(name, self.players)):
                keys.append(self._named(name))
            else:
                found = self.players[pick(name, self.players, "player's character")]
                keys.append(self.store.include(ObjectDB.objects.get_id(found)))
            if not self.table[keys[-1]].is_player:
                raise Refusal("{} is not a player's character.", self.table[keys[-1]])
        return list(dict.fromkeys(keys))

    def blocking(self, keys: Iterable[str]) -> list[str]:
        """Return those of these characters who have blocked the typist."""
        characters = {key: ObjectDB.objects.get_id(id_) for key in keys if (id_ := object_id(key))}
        return [key for key, one in characters.items() if one and not listens_to(one, self.caller)]

    def willing(self, keys: list[str]) -> list[str]:
        """Leave out those who have blocked the typist, and say so. Refuse if that is all."""
        deaf = self.blocking(keys)
        if deaf and deaf == keys:
            raise Refusal(unwilling(self.table[deaf[0]]))
        self.replies += [unwilling(self.table[key], "and was left out") for key in deaf]
        return [key for key in keys if key not in deaf]

    def find(self, typed: str) -> str:
        """Return the key of the one person named, and refuse if the text names several."""
        key, *others = self.find_all(typed)
        if others:
            raise Refusal(f"That takes one person, and {quoted(typed)} is {len(others) + 1}.")
        return key

    def find_target(self, typed: str) -> str:
        """Like `find`, but several who act together are spread over the living of a group."""
        if len(self.acting_for) < 2:
            return self.find(typed)
        keys = self._keys_named(typed)
        living = [key for key in keys if key != self.me and not self.table[key].health.dead] or keys
        return self._counted([living[self.place_in_line % len(living)]])[0]

    def find_each(self, typed: str) -> str:
        """Return the key of the command's subject. For several, it is rerun for each."""
        if typed in self.standing_in:
            return self.standing_in[typed]
        keys = self.find_all(typed)
        if len(keys) > 1:
            raise MultipleTargets(typed, keys)
        return keys[0]

    def _named(self, typed: str) -> str:
        """Find someone here whom the typist can see. Staff can name anyone in the game."""
        if fold(typed) in MYSELF:
            return self.me
        here = self._names
        if not exactly(typed, here) and self.user.staff:
            for thing in ObjectDB.objects.filter(db_key__iexact=typed.strip()):
                if is_character(thing):
                    return self.store.include(thing)
        if has_masks() and not exactly(typed, here):
            described = self.caller.search(typed, candidates=self.in_room, quiet=True)
            if len(described) == 1:
                return self.store.include(described[0])
        away = exactly(typed, self.table[self.user.key].kept)
        if away and not any(fold(name).startswith(fold(typed)) for name in here):
            line = Text(
                "+ally {}" if self.table[self.user.key].kept[away].ally else "+npc {}", away
            )
            raise Refusal("{} is not in play. In a scene, {} brings them in.", away, line)
        found = here[pick(typed, here, "character here")]
        return found if isinstance(found, str) else self.store.include(found)

    def find_or_me(self, typed: str) -> str:
        return self.find_each(typed) if typed.strip() else self.me

    def subject_and_rest(self, text: str, separator: str) -> tuple[str, str]:
        """Split `[<who>=]<rest>` into the key of that person, by default `me`, and the rest."""
        who, rest = split_owner(text, separator)
        return self.find_or_me(who), rest

    def is_here(self, typed: str) -> bool:
        """Return whether the text is the full name of someone here."""
        return exactly(typed, [*MYSELF, *self._names]) is not None

    def find_all(self, typed: str) -> list[str]:
        """Return the keys for a list of names. `thrall*` is every NPC named like that."""
        return self._counted(self._keys_named(typed))

    def find_controlled(self, typed: str) -> list[str]:
        """Like `find_all`, for those whom the typist controls. `thrall*` skips other people's."""
        return self.all_controlled(self._counted(self._keys_named(typed, own_groups=True)))

    def _keys_named(self, typed: str, *, own_groups: bool = False) -> list[str]:
        names = items(typed)
        if AND.search(typed):
            names = [name for item in names for name in between_ands(item, self._names) if name]
        keys: list[str] = []
        for name in names or [""]:
            if fold(name) in GROUPS and not exactly(name, self._names):
                keys += self._side(fold(name))
            elif "*" in name:
                group = self._group(name)
                own = [key for key in group if own_groups and self.user.controls(self.table, key)]
                keys += own or group
            else:
                keys.append(self._named(name))
        return list(dict.fromkeys(keys))

    def _counted(self, keys: list[str]) -> list[str]:
        self._people_named += len(keys)
        check_limit(
            self._people_named,
            MOST_NAMED,
            "people in a line, counted each time they act or are acted on",
        )
        return keys

    def controlled(self, typed: str) -> str:
        """Find someone, and refuse unless the typist controls them."""
        return self.all_controlled([self.find_or_me(typed)])[0]

    def all_controlled(self, keys: list[str]) -> list[str]:
        for key in keys:
            self.user.must_control(self.table, key)
        return keys

    def readable(self, typed: str) -> str:
        """Find someone, and refuse unless the typist may read their sheet."""
        key = self.find_or_me(typed)
        self.user.must_read_sheet(self.table, key)
        return key

    def do_or_request(
        self, change: CharacterAction, name: str, summary: str, held: int = 0
    ) -> Action:
        return change_or_request(self.table, self.user, change, name, summary, held)

    def joining(self, action: Action) -> list[Action]:
        """Wrap an action that joins a scene or battle, so that other scenes are left."""
        table = self.table
        if table.has_joined(self.me):
            return [action]
        if joiner := ObjectDB.objects.get_id(object_id(self.me)):
            self.afterwards.append(partial(leave_scenes, joiner, but_for=self.store.room))
        invited = table.scene is not None and self.me in table.scene.invited
        unseen = not invited and is_unwatched(table, present_in(self.store.room))
        return [action, ComeUnseen(self.me)] if unseen else [action]

    def _side(self, group: str) -> list[str]:
        allies, enemies = (self.table.others(self.me, allied=allied) for allied in (True, False))
        own = [self.me] if self.table.has_joined(self.me) else []
        keys = {"allies": allies, "enemies": enemies, "all": own + allies + enemies}[group]
        if seen := [key for key in keys if self.user.perceives(self.table.who(key))]:
            return seen
        raise Refusal(f'Nobody in a scene or a battle here answers to "{group}".')

    def _group(self, typed: str) -> list[str]:
        pattern = "*".join(map(fold, typed.split("*")[:2]))
        names = self._names
        npcs = set(self.table.npcs)
        keys = [
            key for name, key in names.items() if key in npcs and fnmatchcase(fold(name), pattern)
        ]
        if not keys:
            raise unknown(typed, names, "group here")
        return keys

    @cached_property
    def _names(self) -> dict[str, Any]:
        """Map each name that can be typed to its key or, if not yet at the table, its object."""
        everyone = (self.table.who(key) for key in self.table.cast)
        seen = [one for one in self.in_room if one.access(self.caller, "view", default=True)]
        players, npcs = {key_of(one): (one.name, one) for one in seen}, {}
        for who in filter(self.user.perceives, everyone):
            if who.npc:
                npcs[who.name] = who.key
            else:
                players[who.key] = who.name, who.key
        names: dict[str, Any] = {}
        for key, (name, found) in players.items():
            if has_masks() and (one := ObjectDB.objects.get_id(object_id(key))):
                name = shown_name(one, self.caller)
            # Someone may have come in under a name that is here already.
            if namesake := resembling(name, npcs):
                npcs[f"{name} (NPC)"], name = npcs.pop(namesake), f"{name} (player)"
            names[f"{name} ({key})" if name in names else name] = found
        return names | npcs


def split_owner(text: str, separator: str) -> tuple[str, str]:
    """Split `[<who>=]<rest>` into the name, which may be empty, and the rest."""
    who, found, rest = text.partition(separator)
    return (who, rest.strip()) if found else ("", text)
