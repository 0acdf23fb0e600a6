"""The names of players' characters, which no NPC or ally may imitate."""

from collections.abc import Iterable

from evennia.objects.models import ObjectDB

from scion.rules.values import Refusal
from scion.rules.values.names import resembling
from scion.typeclasses.characters import ScionCharacterMixin
from scion.world.discovery import descendants


def player_ids() -> dict[str, int]:
    """Return the object id of every player's character in the game, by name."""
    paths = {kind.path for kind in descendants(ScionCharacterMixin) if hasattr(kind, "path")}
    return dict(ObjectDB.objects.filter(db_typeclass_path__in=paths).values_list("db_key", "id"))


def must_resemble_no_player(name: str, players: Iterable[str]) -> None:
    if player := resembling(name, players):
        raise Refusal(f"A player's character is called {player}. Choose another name.")
