"""Everything that is kept about one character, NPC or object."""

from collections.abc import Callable, Collection, Iterable, Iterator
from enum import StrEnum, auto
from functools import wraps
from operator import attrgetter
from typing import Any, TypeVar, cast

from scion.rules.state.adps import AdpsSheet
from scion.rules.state.birthright_kinds import AllyRating
from scion.rules.state.effects import ALL, DAMAGE_STATS, Cause, Effect, Stat, Tags
from scion.rules.state.experience import Bought, Experience
from scion.rules.state.fate import Fate
from scion.rules.state.gear import AnyItem, Armor, Gear, Weapon
from scion.rules.state.hazards import Hazards
from scion.rules.state.health import Health
from scion.rules.state.modifiers import OVER_WITH_BATTLE, Condition, Modifier, Until
from scion.rules.state.open_rolls import Projects
from scion.rules.state.powers import Power
from scion.rules.state.sheet import LEGEND, WILLPOWER, ChangedSheet, Sheet
from scion.rules.values import Part, Record, Source, Tally, cached
from scion.rules.values.text import Name


class Kind(StrEnum):
    PLAYER = auto()
    NPC = auto()
    EXTRA = auto()
    OBJECT = auto()


class Points(Record):
    """What has been used up; a fresh character has everything."""

    legend_spent: int = 0
    willpower_spent: int = 0
    deeds_used: int = 0
    channels_used: dict[str, int] = {}
    stunt_granted: int = 0
    """Dice that a storyteller has given for the next roll."""
    stunt_declared: bool = False
    """The latest roll had its stunt dice already, so an award adds only the reward."""


class Defense(StrEnum):
    BEST = auto()
    DODGE = auto()
    PARRY = auto()


class Habits(Record):
    """A player's standing choices."""

    auto_take: bool = False
    defense: Defense = Defense.BEST
    stunt_reward: str = LEGEND
    pools: dict[str, str] = {}


class StaffRequest(Record):
    """What waits for staff. One that concerns several people is on each of their sheets."""

    summary: str
    action: dict[str, Any]
    """What granting it does; empty for a question."""
    number: int = 0
    """The number of the result that made the request."""
    held: int = 0
    """XP that it will cost, and that nothing else can be bought with meanwhile."""
    submitted: "Character | None" = None
    """In a request for approval, a copy of the character as they were submitted."""


InForce = tuple[Modifier, Effect]
LONGEST_LEDGER = 400
_LARGEST = 10**12
_MOST_PROFILES, _MOST_ANSWERS = 2000, 200
_TIMELESS = attrgetter(*(name for name in Modifier.__struct_fields__ if name != "ticks"))
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Character(Record, dict=True):
    name: str
    sheet: Sheet = Sheet()
    kind: Kind = Kind.PLAYER
    hidden: bool = False
    gear: Gear = Gear()
    health: Health = Health()
    points: Points = Points()
    modifiers: tuple[Modifier, ...] = ()
    habits: Habits = Habits()
    experience: tuple[Experience, ...] = ()
    hazards: Hazards = Hazards()
    projects: Projects = Projects()
    adps: AdpsSheet = AdpsSheet()
    wishes: dict[str, StaffRequest] = {}
    word_from_staff: str = ""
    """Why their sheet was sent back, until they submit it again."""
    kept: dict[str, "Character"] = {}
    """Their allies, and the NPCs that they keep, each as it last left a table."""
    keeper: str | None = None
    """The key of the character who has this NPC in their `kept`."""
    kept_name: str = ""
    """Its name in that `kept`, if it goes by another at this table."""
    ally: bool = False
    """Whether its keeper runs it, and not the storyteller."""
    in_play: bool = False
    """Set on the keeper's copy while the NPC is at a table, so that it can join no other."""
    rating: AllyRating | None = None
    bought: Bought = Bought()
    fate: Fate = Fate()

    @property
    def is_player(self) -> bool:
        return self.kind is Kind.PLAYER

    @property
    def as_name(self) -> Name:
        return Name(self.name, not self.is_player)

    @property
    def legend_pool(self) -> int:
        return self._with_ceiling(LEGEND, self.effective_sheet[LEGEND] ** 2)

    @property
    def willpower_pool(self) -> int:
        return self._with_ceiling(WILLPOWER, self.effective_sheet[WILLPOWER])

    def _with_ceiling(self, pool: str, points: int) -> int:
        raised = (effect.amount for _, effect in self.in_force(Stat.CEILING) if effect.what == pool)
        return max(0, points + sum(raised))

    # An effect on Legend or Willpower moves the ceiling of its points, and gives none.
    @property
    def legend_points(self) -> int:
        return min(self.legend_pool, self.sheet[LEGEND] ** 2 - self.points.legend_spent)

    @property
    def willpower_points(self) -> int:
        left = self.sheet[WILLPOWER] - self.points.willpower_spent
        return min(self.willpower_pool, left)

    @property
    def deeds_left(self) -> int:
        return max(0, self.effective_sheet[LEGEND] - self.points.deeds_used)

    def channels_left(self, virtue: str) -> int:
        return max(0, self.effective_sheet[virtue] - self.points.channels_used.get(virtue, 0))

    def earning(self, entry: Experience) -> "Character":
        """Add a line to the XP ledger. A full ledger's older half is summed into one line."""
        ledger, half = (*self.experience, entry), LONGEST_LEDGER // 2
        if len(ledger) > LONGEST_LEDGER:
            earlier = Experience(sum(one.points for one in ledger[:-half]), "brought forward")
            ledger = (earlier, *ledger[-half:])
        return self.but(experience=ledger)

    @property
    def powers(self) -> dict[str, Power]:
        if not self.gear.has_powers:
            return self.sheet.powers
        own = {item.name: item.power for item in self.gear.carried if item.power}
        return own | self.sheet.powers

    @cached
    def all_modifiers(self) -> tuple[Modifier, ...]:
        return self.modifiers_by(self.effective_sheet)

    def modifiers_by(self, sheet: Sheet) -> tuple[Modifier, ...]:
        """Return every modifier, with the amounts of those that are always on read from `sheet`."""
        known = sheet.__getitem__
        stored = [one.fixed(known) if one.until is Until.ALWAYS else one for one in self.modifiers]
        # An always-on power counts once, even if a copy of its modifier is stored too.
        used = [one.but(until=Until.ALWAYS) for one in stored if one.until is Until.REMOVED]
        standing = (one for one in sheet.standing if one not in used)
        return (*stored, *standing, *self._of_gear(sheet), *self.hazards.modifiers(sheet))

    def _of_gear(self, sheet: Sheet) -> Iterator[Modifier]:
        """Yield gear's modifiers: armor's while worn, a weapon's on its attacks or in hand."""
        for item in self.gear.carried:
            if item.power and (item.name == self.gear.worn or not isinstance(item, Armor)):
                for one in item.power.standing(sheet.__getitem__):
                    effects = (_of_item(effect, item, self.gear) for effect in one.effects)
                    yield one.but(effects=tuple(effects))

    @cached
    def profile(self) -> "Profile":
        """The cache key for the character's derived numbers, shared by equivalent states."""
        health, known = self.health, self.sheet.profiles
        felt = [one for one in self.modifiers if one.effects and not one.pending]
        ailments = self.hazards.running and tuple(
            h.but(wait=0, age=0) for h in self.hazards.running
        )
        state = self.kind, self.gear.fingerprint, health.total, health.dying, health.dead, ailments
        key = state, *map(_TIMELESS, felt)
        if (profile := known.get(key)) is None:
            if len(known) >= _MOST_PROFILES:
                known.clear()
            bare = Character(
                "",
                self.sheet,
                self.kind,
                gear=self.gear,
                health=Health(health.total, dying=health.dying, dead=health.dead),
                modifiers=tuple(one.but(ticks=0) for one in felt),
                hazards=self.hazards,
            )
            profile = known[key] = Profile(bare)
        return profile

    def in_force(self, stat: Stat, tags: Tags = (), *, attackers: bool = False) -> list[InForce]:
        profile = self.profile
        found = (profile.on_attackers if attackers else profile.effects).get(stat)
        return [one for one in found if one[1].applies(tags)] if found else []

    @cached
    def effective_sheet(self) -> Sheet:
        """The sheet with whatever changes its traits just now. Every formula reads this one."""
        return self.profile.effective_sheet

    def parts(self, stat: Stat, tags: Tags = (), *, attackers: bool = False) -> list[Part]:
        """What the effects now in force add to a number."""
        parts = []
        for modifier, effect in self.in_force(stat, tags, attackers=attackers):
            if not effect.multiplies:
                kind = Source.AID if modifier.kind is Condition.ASSIST else Source.MODIFIER
                part = Part(modifier.label, effect.amount, kind)
                waivable = modifier.cause and effect.harmful
                parts += self.waived(modifier.cause, part, (*tags, stat)) if waivable else [part]
        return parts

    def multiplied(self, number: Tally, stat: Stat, tags: Tags = ()) -> Tally:
        for modifier, effect in self.in_force(stat, tags):
            if effect.multiplies:
                total = min(number.total * effect.amount, max(number.total, _LARGEST))
                number = number.plus(modifier.label, total - number.total, Source.MODIFIER)
        return number

    def modified(self, number: Tally, stat: Stat, tags: Tags = ()) -> Tally:
        if stat not in self.profile.effects:
            return number
        return self.multiplied(number.plus_all(self.parts(stat, tags)), stat, tags)

    def waivers(self, cause: str, tags: Tags = ()) -> list[InForce]:
        return [one for one in self.in_force(Stat.IGNORE, tags) if one[1].what == cause]

    def ignores(self, cause: Cause, tags: Tags = ()) -> str | None:
        """Return the name of whatever lets the character ignore this cause, if anything does."""
        return next((modifier.label for modifier, _ in self.waivers(cause, tags)), None)

    def proof_against(self, cause: str, tags: Tags = ()) -> str | None:
        """Return the name of whatever waives all of this cause, and not just some."""
        whole = (one.label for one, effect in self.waivers(cause, tags) if effect.amount == ALL)
        return next(whole, None)

    def waived(self, cause: str, penalty: Part, tags: Tags = ()) -> list[Part]:
        """A penalty, and what cancels any of it."""
        parts, left = [penalty], abs(penalty.amount)
        for modifier, effect in self.waivers(cause, tags):
            relief = left if effect.multiplies else min(left, effect.amount)
            parts.append(Part(modifier.label, relief if penalty.amount < 0 else -relief))
            left -= relief
        return parts

    def total(self, stat: Stat, tags: Tags = ()) -> int:
        if stat not in self.profile.effects:
            return 0
        return sum(part.amount for part in self.parts(stat, tags))

    def under(self, name: str) -> list[Modifier]:
        return [one for one in self.modifiers if one.goes_by(name)]

    def has(self, kind: Condition) -> bool:
        """Whether it is recorded, though it may bite only from the next tick."""
        return kind in [kept.kind for kept in self.modifiers]

    def is_under(self, kind: Condition) -> bool:
        return kind in [kept.kind for kept in self.modifiers if not kept.pending]

    def has_any_until(self, *ends: Until) -> bool:
        for kept in self.modifiers:  # noqa: SIM110 (`any` takes three times as long.)
            if kept.until in ends:
                return True
        return False

    def with_modifiers(self, modifiers: Iterable[Modifier | None]) -> "Character":
        kept = tuple(filter(None, modifiers))
        return self if kept == self.modifiers else self.but(modifiers=kept)

    def adding(self, modifier: Modifier) -> "Character":
        others = [kept for kept in self.modifiers if not modifier.replaces(kept)]
        return self.but(modifiers=(*others, modifier))

    def with_pending_begun(self) -> "Character":
        """Let the modifiers that waited for the next tick bite, each in the place of its like."""
        character = self
        for one in self.modifiers:
            if one.pending:
                character = character.adding(one.but(pending=False))
        return character

    def after_battle(self) -> "Character":
        return self.with_pending_begun().after(*OVER_WITH_BATTLE)

    def without(self, *kinds: Condition) -> "Character":
        return self.with_modifiers(kept for kept in self.modifiers if kept.kind not in kinds)

    def after(self, *ended: Until) -> "Character":
        if not self.has_any_until(*ended):
            return self
        return self.with_modifiers([kept for kept in self.modifiers if kept.until not in ended])

    def after_acting(self) -> "Character":
        """What has not begun to bite is for the action after this one."""
        if not self.has_any_until(Until.ACTION):
            return self
        return self.with_modifiers(
            kept for kept in self.modifiers if kept.pending or kept.until is not Until.ACTION
        )

    def after_attack(self, tags: Tags) -> "Character":
        """Use up what lasts for one roll of damage, or for a number of their attacks."""
        return self.after_use(DAMAGE_STATS, tags).counted_down(Until.ATTACKS, defensive=False)

    def counted_down(
        self, *kinds: Until, count: int = 1, defensive: bool | None = None
    ) -> "Character":
        def counts(one: Modifier) -> bool:
            return one.until in kinds and not one.pending and defensive in (None, one.defensive)

        return self.with_modifiers(
            one.counted_down(count) if counts(one) else one for one in self.modifiers
        )

    def after_use(
        self, stats: Collection[Stat], tags: Tags = (), *, attackers: bool = False
    ) -> "Character":
        if not self.has_any_until(Until.ROLL):
            return self
        return self.with_modifiers(
            kept if kept.pending else kept.after_use(stats, tags, attackers)
            for kept in self.modifiers
        )


class Profile:
    """All that a character's numbers follow from: sheet, gear, effects, and how hurt they are.

    It leaves out their name, points and clocks, so many moments share one, and what is
    cached for it by `cached_by_profile`.
    """

    def __init__(self, character: Character) -> None:
        self.character = character
        self.answers: dict[tuple[Any, ...], Any] = {}
        self.effective_sheet = sheet = character.sheet
        self._index(character.modifiers_by(sheet))
        on_traits = [(m, e) for m, e in self.effects.get(Stat.TRAIT, ()) if e.applies(())]
        if changes := tuple((e.what, Part(m.label, e.amount)) for m, e in on_traits):
            fields = (getattr(sheet, name) for name in Sheet.__struct_fields__)
            self.effective_sheet = ChangedSheet(*fields).but(changes=changes)
            # Other amounts follow the changed traits. Changes to traits do not feed each other.
            self._index(character.modifiers_by(self.effective_sheet))

    def _index(self, modifiers: Iterable[Modifier]) -> None:
        self.effects: dict[Stat, list[InForce]] = {}
        self.on_attackers: dict[Stat, list[InForce]] = {}
        for modifier in modifiers:
            for effect in modifier.effects:
                found = self.on_attackers if effect.attackers else self.effects
                found.setdefault(effect.stat, []).append((modifier, effect))


def cached_by_profile(work_out: _Function) -> _Function:
    """Cache a function of a character and hashable values. It may read only their profile."""

    @wraps(work_out)
    def recall(character: Character, *given: Any) -> Any:
        profile, key = character.profile, (work_out, given)
        try:
            return profile.answers[key]
        except KeyError:
            if len(profile.answers) >= _MOST_ANSWERS:
                profile.answers.clear()
        answer = profile.answers[key] = work_out(profile.character, *given)
        return answer

    return cast(_Function, recall)


def _of_item(effect: Effect, item: AnyItem, gear: Gear) -> Effect:
    if isinstance(item, Weapon):
        return effect.but(weapon=item.name, in_hand=item.name == gear.wielded)
    is_armor = isinstance(item, Armor) and effect.stat is Stat.SOAK and not effect.multiplies
    return effect.but(stat=Stat.ARMOR) if is_armor else effect
