"""Fatebonds: mortals whom a Scion's Legend has caught up. They change no number."""

from enum import auto

from scion.rules.engine import CharacterAction, Event, Fact, Play, Rolled, User, Who
from scion.rules.state import LEGEND, Table
from scion.rules.state.fate import Fatebond
from scion.rules.values import MAX_KEPT, Pool, Refusal, Roll, Tally, check_limit, exactly, pick

FATEBINDING = "bind a mortal"


class FateFact(Fact):
    FATE_PASSES_BY = auto()
    FATEBOND_ENDED = auto()


class FateRolled(Rolled, tag="FateRolled"):
    @property
    def own_rolls(self) -> list[tuple[str, Roll]]:
        """The roll is the storyteller's, so its Scion cannot pay to have it again."""
        return []


class Fatebound(Event, tag="Fatebound"):
    who: Who
    mortal: str
    bond: Fatebond


class FateRuling(CharacterAction, tag="FateRuling"):
    """What the storyteller rules of one Scion and one mortal. Only that Scion is told."""

    mortal: str

    def permit(self, table: Table, user: User) -> None:
        user.must_rule_over(table, self.who)


class BindFate(FateRuling, tag="BindFate"):
    """Write a bond down. What is not given is kept from the bond that they have."""

    bond: Fatebond

    def perform(self, play: Play) -> None:
        play.keep_private(self.who)
        fate, given = play[self.who].fate, self.bond
        name = exactly(self.mortal, fate.bonds) or self.mortal
        held = fate.bonds.get(name, Fatebond(1))
        bond = Fatebond(
            given.strength or held.strength, given.role or held.role, given.note or held.note
        )
        bonds = fate.bonds | {name: bond}
        check_limit(len(bonds), MAX_KEPT, "Fatebonds")
        play.grow(self.who, play[self.who].but(fate=fate.but(bonds=bonds)))
        play.tell(Fatebound(play.who(self.who), name, bond))


class RollFate(BindFate, tag="RollFate"):
    """Roll a Scion's Legend for a bond of 1 + threshold. A stronger one that they have stands."""

    def perform(self, play: Play) -> None:
        play.keep_private(self.who)
        character = play[self.who]
        if not (legend := character.effective_sheet[LEGEND]):
            raise Refusal("{} has no Legend, and so binds nobody.", character)
        difficulty = Tally.of("house rule", play.house.fate_difficulty)
        dice = play.fixed_dice(Tally.of(LEGEND, legend))
        pool = Pool(dice, difficulty=play.fixed("difficulty", difficulty), difficulty_stated=True)
        roll = Roll(pool, play.draw(self.who, FATEBINDING, dice.total))
        play.tell(FateRolled(play.who(self.who), roll, LEGEND, purpose=FATEBINDING, reflexive=True))
        if not roll.succeeded:
            play.note(FateFact.FATE_PASSES_BY, self.who, detail=self.mortal)
            return
        bonds = character.fate.bonds
        held = bonds.get(exactly(self.mortal, bonds) or "", Fatebond(0))
        strength = max(held.strength, 1 + roll.threshold)
        BindFate(self.who, self.mortal, self.bond.but(strength=strength)).perform(play)


class EndFatebond(FateRuling, tag="EndFatebond"):
    def perform(self, play: Play) -> None:
        play.keep_private(self.who)
        fate = play[self.who].fate
        name = pick(self.mortal, fate.bonds, "Fatebond")
        others = {other: bond for other, bond in fate.bonds.items() if other != name}
        play.update(self.who, fate=fate.but(bonds=others))
        play.note(FateFact.FATEBOND_ENDED, self.who, detail=name)
