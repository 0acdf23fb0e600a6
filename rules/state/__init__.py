"""What is kept: characters, battles and the table. Nothing here knows how it changes."""

from scion.rules.state.attacks import Blow, Declaration, Intent, Strike
from scion.rules.state.catalog import Catalog
from scion.rules.state.character import Character, Kind
from scion.rules.state.effects import Cause, Effect, Stat, Tag, Tags
from scion.rules.state.gear import Gear, Weapon
from scion.rules.state.health import Damage, Harm, Health
from scion.rules.state.modifiers import Condition, Modifier, Until, condition
from scion.rules.state.requests import Options, Request, Terms, terms_of
from scion.rules.state.sheet import LEGEND, WILLPOWER, Printed, Sheet
from scion.rules.state.table import Table
