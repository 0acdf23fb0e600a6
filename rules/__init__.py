"""The game as pure Python. What is exported here is the public API; see docs/api.md."""

from scion.rules import systems
from scion.rules.engine import Action, CharacterAction, Event, Play, Result, User, Who, apply
from scion.rules.engine.undoing import undo
from scion.rules.mechanics.characters.harming import Heal, Hurt
from scion.rules.mechanics.characters.settling import settle
from scion.rules.mechanics.combat.actions import Guard
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.clock import run_clock
from scion.rules.mechanics.combat.joining import JoinBattle, set_first_ticks
from scion.rules.mechanics.combat.spots import follow_spots
from scion.rules.mechanics.combat.strikes import Defend, Take
from scion.rules.mechanics.rolls.plain import MakeRoll
from scion.rules.notation.characters import read_character
from scion.rules.notation.loading import builtin_catalog
from scion.rules.notation.pools import PoolReader
from scion.rules.state.attacks import Intent
from scion.rules.state.character import Character
from scion.rules.state.health import Damage, Harm
from scion.rules.state.table import Table
from scion.rules.values import Dice, HouseRules, Refusal

# What runs after any action that changes the table, in order. The engine may not import these.
Play.upkeep = (follow_spots, settle, run_clock, set_first_ticks)

__all__ = [
    "Action", "Attack", "Character", "CharacterAction", "Damage", "Defend", "Dice", "Event",
    "Guard", "Harm", "Heal", "HouseRules", "Hurt", "Intent", "JoinBattle", "MakeRoll", "Play",
    "PoolReader", "Refusal", "Result", "Table", "Take", "User", "Who", "apply", "builtin_catalog",
    "read_character", "undo",
]  # fmt: skip
