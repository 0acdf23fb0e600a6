"""Turns the page's buttons and forms into the actions that the commands submit."""

from collections.abc import Callable
from functools import partial

from django.http import QueryDict

from scion.rules.chargen.belongings import Belongings
from scion.rules.chargen.purchases import broken_rules, purchase, read_purchase
from scion.rules.chargen.steps import Verb
from scion.rules.engine import Action, User
from scion.rules.mechanics.characters.editing import NONE, SetTraits, WriteNote
from scion.rules.mechanics.characters.equipping import AddGear, RemoveGear, Wear, Wield
from scion.rules.mechanics.characters.experience import BuyTraits
from scion.rules.mechanics.characters.requests import SubmitSheet, change_or_request
from scion.rules.mechanics.powers.using import RemovePower
from scion.rules.mechanics.storytelling.saved_npcs import Forget
from scion.rules.notation.characters import listed_rating, read_ally, read_pregen
from scion.rules.notation.gear import read_named_item
from scion.rules.notation.gods import with_inheritance
from scion.rules.notation.powers import read_typed_power
from scion.rules.notation.sheet_changes import pasting_onto, setting
from scion.rules.notation.sheet_paste.typed import read_typed
from scion.rules.notation.sheets import LISTS, read_birthright, read_detail, read_list, read_note
from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import items, new_name, number
from scion.rules.state import Catalog, Sheet, Table, Weapon
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.birthrights import FOLLOWERS_IN_A_GROUP, MOST_DOTS
from scion.rules.state.gear import AnyItem, Armor
from scion.rules.state.sheet import BACKGROUND, DETAILS
from scion.rules.values import MAX_KEPT, Refusal, Unreadable, check_limit, exactly
from scion.rules.values.limits import MAX_ROW
from scion.typeclasses.names import must_resemble_no_player, player_ids
from scion.world.text.characters.experience import purchase_request
from scion.world.text.cleaning import printable

STORY = ("concept", "nature", "background")
RELIC_GAINS = {
    "acc+": "Accuracy",
    "dmg+": "Damage",
    "def+": "Defense",
    "speed-": "Speed",
    "soak+": "Soak",
}
"""What a relic's dots can improve, by how `+gear/add` spells it."""


class Editor:
    def __init__(self, table: Table, user: User, catalog: Catalog) -> None:
        self.table, self.user, self.catalog = table, user, catalog
        self.key, self.character = user.key, table[user.key]
        self.sheet = self.character.sheet

    def actions(self, posted: QueryDict) -> list[Action]:
        """A button is named after its command, and has the command's text. A form has `form`."""
        key = self.key
        buttons: dict[Verb, Callable[[str], list[Action]]] = {
            Verb.SET: self._set_typed,
            Verb.PREGEN: lambda text: [read_pregen(key, text, self.catalog)],
            Verb.SUBMIT: lambda _: [SubmitSheet(key)],
            Verb.ADD_POWER: self._add_powers,
            Verb.REMOVE_POWER: lambda text: [RemovePower(key, text)],
            Verb.ADD_GEAR: self._add_gear,
            Verb.REMOVE_GEAR: lambda text: [RemoveGear(key, text, for_good=True)],
            Verb.ADD_ALLY: self._add_ally,
            Verb.REMOVE_ALLY: lambda text: [Forget(key, text, allies=True)],
            Verb.BUY: self._buy,
        }
        forms = {
            "god": self._own_god,
            "speciality": self._speciality,
            "relic": self._relic,
            "ally": self._ally,
            "guide": self._guide,
            "story": self._story,
        }
        for verb, read in buttons.items():
            if verb in posted:
                return read(typed(posted, verb))
        if form := forms.get(posted.get("form", "")):
            return form(posted)
        raise Unreadable("That is not something that this page does.")

    def quote(self, text: str) -> BuyTraits:
        """Return a purchase, or refuse it if it is not legal."""
        wanted = read_purchase(text, self.catalog, self.sheet)
        if broken := broken_rules(self.character, wanted, self.catalog):
            raise Refusal("{}", broken)
        return purchase(self.key, self.character, wanted, self.catalog)

    def _set(self, changes: Sheet) -> list[Action]:
        return setting(self.key, self.character, changes, self.catalog)

    def _set_typed(self, text: str) -> list[Action]:
        check_limit(len(text), MAX_ROW, "characters of traits")
        reading = read_typed(text, self.catalog, self.sheet)
        return pasting_onto(self.key, self.character, reading, self.catalog)

    def _buy(self, text: str) -> list[Action]:
        buying = self.quote(text)
        if not buying.needs_staff:
            return [buying]
        asked = purchase_request(buying)
        return [change_or_request(self.table, self.user, buying, *asked, buying.cost)]

    def _add_powers(self, text: str) -> list[Action]:
        check_limit(len(names := items(text)), MAX_KEPT, "Knacks and Boons")
        powers = dict(read_typed_power(one, self.catalog, self.sheet) for one in names)
        return self._set(Sheet(powers=powers))

    def _add_gear(self, text: str) -> list[Action]:
        return self._carrying(read_named_item(text, self.catalog), custom="=" in text)

    def _carrying(self, item: AnyItem, *, custom: bool) -> list[Action]:
        """The first weapon is taken in hand, and the first armor put on."""
        gear, actions = self.character.gear, list[Action]()
        if isinstance(item, Weapon) and not gear.wielded:
            actions.append(Wield(self.key, item.name))
        if isinstance(item, Armor) and not gear.worn:
            actions.append(Wear(self.key, item.name))
        return [AddGear.of(self.key, item, custom=custom), *actions]

    def _add_ally(self, text: str) -> list[Action]:
        adding = read_ally(self.key, text, self.catalog)
        must_resemble_no_player(adding.model.name, player_ids())
        return [adding]

    def _own_god(self, posted: QueryDict) -> list[Action]:
        if not typed(posted, "parent"):
            raise Unreadable("Give your god a name.")
        lists = {one: read_list(one, posted.getlist(one)[:MAX_KEPT], self.catalog) for one in LISTS}
        changes = self._details(posted, "parent", "pantheon").but(**lists)
        return self._set(with_inheritance(changes, self.sheet, self.catalog))

    def _speciality(self, posted: QueryDict) -> list[Action]:
        name = f"{typed(posted, 'ability')} ({new_name(typed(posted, 'name'), 'speciality')})"
        trait = find_trait(name, self.catalog, self.sheet, new=True)
        return self._set(Sheet({trait: self.sheet[trait] or 1}))

    def _relic(self, posted: QueryDict) -> list[Action]:
        """It gets as many dots as what is chosen for it takes."""
        field = partial(typed, posted)
        gains = [f"{gain}{field(gain)}" for gain in RELIC_GAINS if field(gain) not in ("", "0")]
        stats = [field("base"), "relic 1", *posted.getlist("purview"), *gains, field("effect")]
        if gains and not field("base"):
            raise Unreadable("Only a weapon or armor has numbers to improve. Choose what it is.")
        text = f"{new_name(field('name'), 'relic')}={', '.join(filter(None, stats))}"
        item = read_named_item(text, self.catalog)
        if exactly(item.name, (one.name for one in self.character.gear.owned)):
            raise Refusal(
                "You have {} already. Remove it first, or choose another name.", item.name
            )
        dots = max(1, Belongings(self.character, self.catalog).dots_needed(item))
        check_limit(dots, MOST_DOTS, "dots in a relic")
        return self._carrying(item.but(relic=dots), custom=True)

    def _ally(self, posted: QueryDict) -> list[Action]:
        template = typed(posted, "template")
        if not (rating := listed_rating(template, self.catalog)):
            raise Unreadable("Choose a creature or followers from the list.")
        name, group = new_name(typed(posted, "name") or template, "ally"), ""
        if rating.kind is Birthright.FOLLOWERS:
            fives = number(typed(posted, "fives") or "1", "The groups of five", 1, MOST_DOTS)
            group = f" x{fives * FOLLOWERS_IN_A_GROUP}"
        return self._add_ally(f"{name}{group}={template}")

    def _guide(self, posted: QueryDict) -> list[Action]:
        title = f"{Birthright.GUIDE} ({new_name(typed(posted, 'name'), 'guide')})"
        rated = read_birthright(title, typed(posted, "dots"), self.sheet)
        return self._set(Sheet(birthrights=dict([rated])))

    def _story(self, posted: QueryDict) -> list[Action]:
        """Save only the fields that this page changed. Another tab may have changed the others."""
        edited = [one for one in STORY if typed(posted, one) != typed(posted, f"was-{one}")]
        actions: list[Action] = []
        if details := [one for one in edited if one in DETAILS]:
            actions.append(SetTraits(self.key, self._details(posted, *details)))
        if "background" in edited:
            actions.append(WriteNote(self.key, *read_note(BACKGROUND, typed(posted, "background"))))
        return actions

    def _details(self, posted: QueryDict, *fields: str) -> Sheet:
        read = (read_detail(one, typed(posted, one) or NONE, self.catalog) for one in fields)
        return Sheet().but(**dict(zip(fields, read, strict=True)))


def typed(posted: QueryDict, field: str) -> str:
    return printable("\n".join(posted.get(field, "").splitlines())).strip()
