"""What every ADPS action shares."""

from typing import Any

from scion.rules.adps.dice import ADPS
from scion.rules.play import Action, Play


class AdpsAction(Action):
    who: str

    def perform(self, play: Play) -> None:
        play.system = ADPS
        self.act(play)

    def act(self, play: Play) -> None:
        raise NotImplementedError


def update_sheet(play: Play, key: str, **changes: Any) -> None:
    sheet = play[key].adps.but(**changes)
    if sheet != play[key].adps:
        play.update(key, adps=sheet)
