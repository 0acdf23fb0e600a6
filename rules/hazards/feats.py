"""Jumps and feats of strength: what (Strength + Athletics) does without a roll."""

from scion.rules.by_system import mechanics
from scion.rules.characters.derived import inactive, might
from scion.rules.events import DiceEvent
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import Options, Request, pool_for, terms_of
from scion.rules.rolls.rolling import declare, roll_declared
from scion.rules.tally import Part, Tally

MIGHT = terms_of("Strength", "Athletics")
POUNDS = (
    *(0, 40, 80, 220, 350, 450, 550, 650, 800, 1000, 1200),
    *(1400, 1600, 1800, 2000, 2200, 2500, 3000, 3500, 4000, 4500),
)
POUNDS_A_POINT_BEYOND = 500
EPIC_POUNDS = (
    *(0, 500, 1000, 2000, 10_000, 50_000, 250_000),
    *(1_250_000, 12_500_000, 125_000_000, 1_250_000_000),
)


class Lifted(DiceEvent, tag="Lifted"):
    might: Tally
    pounds: Tally


class Leapt(DiceEvent, tag="Leapt"):
    height: Tally
    """Twice as far across."""
    in_feet: bool = False


class Feat(Action):
    who: str
    options: Options = Options()
    dice: int = 0
    """For tools and circumstance."""

    @property
    def request(self) -> Request:
        return Request(MIGHT, options=self.options).plus("circumstance", self.dice)

    def perform(self, play: Play) -> None:
        if inactive(play.table.felt(self.who), play.house):
            raise Refusal(f"{play[self.who].name} is in no state to do that.")
        self.attempt(play)

    def attempt(self, play: Play) -> None:
        raise NotImplementedError

    def bonuses(self, play: Play) -> list[Part]:
        """Pay for what would help the roll, which adds to the static value in its place."""
        pool = declare(play, self.who, self.request, pool_for(play.table, self.who, self.request))
        sheet = play[self.who].sheet
        counted = (*might(sheet).parts, sheet.epic("Strength"))
        parts = (*pool.dice.parts, *pool.bonus.parts)
        return [part for part in parts if part.amount > 0 and part not in counted]


class Leap(Feat, tag="Leap"):
    def attempt(self, play: Play) -> None:
        with play.lead_with() as lead:
            height = mechanics(play.table, self.who).jump_height(play[self.who])
            height = height.plus_all(self.bonuses(play))
            lead(Leapt(play.who(self.who), height, play[self.who].sheet.mortal))


class Lift(Feat, tag="Lift"):
    """A mortal has to roll for it."""

    def attempt(self, play: Play) -> None:
        if play[self.who].sheet.mortal:
            roll = roll_declared(play, self.who, self.request, "lift", needs_training=False)
            play.tell(self._lifted(play, Tally.of("successes", roll.successes)))
        else:
            with play.lead_with() as lead:
                lead(self._lifted(play, might(play[self.who].sheet).plus_all(self.bonuses(play))))

    def _lifted(self, play: Play, total: Tally) -> Lifted:
        beyond = max(0, total.total - (len(POUNDS) - 1))
        pounds = POUNDS[total.total - beyond] + POUNDS_A_POINT_BEYOND * beyond
        epic = EPIC_POUNDS[play[self.who].sheet.epic_dots("Strength")]
        weight = Tally.of("the table", pounds).plus("Epic Strength", epic)
        return Lifted(play.who(self.who), total, weight)
