"""Which dice a room uses."""

from scion.rules.engine import CharacterAction, Event, Play, User, Who
from scion.rules.state import Table


class DiceChosen(Event, tag="DiceChosen"):
    who: Who
    system: str
    by_house_rule: bool = False


class ChooseDice(CharacterAction, tag="ChooseDice"):
    system: str | None
    """None goes back to the house rule."""

    def permit(self, table: Table, user: User) -> None:
        if table.storyteller:
            user.must_be_storyteller(table, "choose the dice")

    def perform(self, play: Play) -> None:
        play.update_table(dice_system=self.system)
        play.tell(DiceChosen(play.who(self.who), play.table.room_dice, self.system is None))
