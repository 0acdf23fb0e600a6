"""The game as pure Python. What is exported here is the public API; see docs/api.md."""

from scion.rules.characters.character import Character
from scion.rules.characters.health import Damage, Harm
from scion.rules.characters.wounds import Heal, Hurt
from scion.rules.combat.actions import Guard
from scion.rules.combat.attack import Attack
from scion.rules.combat.declaration import Intent
from scion.rules.combat.joining import JoinBattle
from scion.rules.combat.strikes import Defend, Take
from scion.rules.dice import Dice
from scion.rules.engine import Result, apply, undo
from scion.rules.house_rules import HouseRules
from scion.rules.loading import builtin_catalog
from scion.rules.notation.characters import read_character
from scion.rules.notation.pools import PoolReader
from scion.rules.refusals import Refusal
from scion.rules.rolls.plain import MakeRoll
from scion.rules.table import Table

__all__ = [
    "Attack",
    "Character",
    "Damage",
    "Defend",
    "Dice",
    "Guard",
    "Harm",
    "Heal",
    "HouseRules",
    "Hurt",
    "Intent",
    "JoinBattle",
    "MakeRoll",
    "PoolReader",
    "Refusal",
    "Result",
    "Table",
    "Take",
    "apply",
    "builtin_catalog",
    "read_character",
    "undo",
]
