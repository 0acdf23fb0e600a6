"""What the commands that open a roll share: reading its terms, and rolling the typist's part."""

import re
from collections.abc import Mapping

from scion.commands.context import Context
from scion.rules import Character, PoolReader
from scion.rules.names import pick
from scion.rules.notation.words import Words, number
from scion.rules.play import identify
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import Options, spelled
from scion.rules.systems import SYSTEMS
from scion.rules.together.answering import AnswerRoll, may_answer
from scion.rules.together.asking import AskForRoll
from scion.rules.together.board import current, rolls_here
from scion.rules.together.state import Entrant, Form, OpenRoll, Pace, Task
from scion.rules.together.verdicts import settled
from scion.world.text.dice.together import roll_lines
from scion.world.text.systems.choice import DICE_NAMES

UNITS = ("tick", "second", "minute", "hour", "day", "night", "week", "month", "year", "scene")
_INTERVAL = re.compile(r"(\d*)\s*(.*?)s?", re.IGNORECASE | re.DOTALL)


def read_task(
    context: Context, text: str, switches: tuple[str, ...]
) -> tuple[Task, Options, Words, str]:
    """A roll as +roll takes it: its task, dice options, other options and label."""
    own, dice = context.pools(), context.table.room_dice
    if dice not in SYSTEMS and not context.replies:
        context.replies.append(f"That is by Scion's dice, and not this room's {DICE_NAMES[dice]}.")
    # With no sheet, so that the typist's specialities are not imposed on others.
    reader = PoolReader(own.catalog, Character("", habits=own.character.habits))
    request, words = reader.request(text, switches)
    task = Task(spelled(request.terms) or "0", request.difficulty)
    return task, request.options, words, request.label


def read_pace(words: Words) -> Pace:
    pace = Pace(limit=words.number("limit", low=1))
    if (typed := words.value("every", "interval")) is None:
        return pace
    length, unit = _INTERVAL.fullmatch(typed).groups()  # type: ignore[union-attr]
    return pace.but(
        length=number(length or "1", "An interval", 1), unit=pick(unit, UNITS, "unit of time")
    )


def entrants(context: Context, keys: list[str], task: Task, **terms: object) -> dict[str, Entrant]:
    return {key: Entrant(identify(context.table, key), task).but(**terms) for key in keys}


def new_roll(context: Context, form: Form, label: str) -> OpenRoll:
    return OpenRoll(form, identify(context.table, context.user.key), label=label)


def open_roll(context: Context, roll: OpenRoll, options: Mapping[str, Options]) -> None:
    """Open a roll, and answer at once for those in `options` who are the typist's to play.

    The answers are results of their own, so that they can be rerolled without the asking.
    """
    table, sitting = context.table, context.sitting
    npcs = [key for key in table.npcs if key != context.me and context.user.controls(table, key)]
    for key, chosen in options.items():
        if chosen != Options() and key != context.me and key not in npcs:
            raise Refusal(f"{table[key].name} chooses their own dice options, with +answer.")
    opened = sitting.play(AskForRoll(roll)).number
    for group in ([context.me], npcs):
        roll = current(context.table, opened)
        answers = [
            AnswerRoll(key, opened, context.pools(key).terms(one.task.pool), options[key])
            for key, one in roll.entrants.items()
            if key in group and key in options and may_answer(roll, key)
        ]
        if answers:
            sitting.play(*answers)


def listing(context: Context, *forms: Form) -> list[str]:
    """The rolls of some kinds that are open here, and the latest even if it is settled."""
    rolls = [roll for roll in rolls_here(context.table) if roll.form in forms]
    shown = (roll for roll in rolls if roll is rolls[-1] or not settled(roll))
    return [line for roll in shown for line in roll_lines(roll, context.user)]
