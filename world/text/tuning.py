"""The wording of a tuned fight."""

from collections.abc import Iterable, Iterator

from scion.rules.forecast.search import LONGEST
from scion.rules.forecast.summary import Forecast
from scion.rules.forecast.tuning import Tuning, Verdict
from scion.rules.notation.words import items
from scion.rules.state.table import FOES
from scion.rules.values.text import Name, Text
from scion.world.text.document import Document, Heading, Paragraph, Role, indented
from scion.world.text.forecast import forecast_document, names, whole_percent

WIDEST_COMMAND, ROOM_IN_A_LINE = 74, 59
"""What is left of 78 columns after an indent, and then after a command's name."""
_FAILURES = {
    Verdict.TOO_HARD: (
        "It cannot be done with {who} alone: even at the weakest, the players win about {extreme}. "
        "Something else in the fight must change too."
    ),
    Verdict.TOO_EASY: (
        "It cannot be done with {who} alone: even at the strongest, the players win about "
        "{extreme}. They need another foe."
    ),
    Verdict.NONE_FOUND: (
        "It cannot be done with any change to {who} that was tried: each misses the chance, or "
        "makes the fight too long or too short. The nearest gives the players {chance}."
    ),
    Verdict.OUT_OF_TIME: (
        "It cannot be done in the time: the fight is too slow to play out often enough. The "
        "nearest so far gives the players {chance}. Make it so, and tune again from there."
    ),
}


def answer_document(answer: Forecast | Tuning) -> Document:
    if isinstance(answer, Forecast):
        return forecast_document(answer)
    goal = answer.goal
    title = Text("Tuning {} for {}", Name(goal.name, npc=True), whole_percent(goal.chance))
    lines = list(_lines(answer))
    verdict = Text.join([_verdict(answer, changed=bool(lines)), _how_to_type(answer, lines)])
    return [
        Heading(title),
        Paragraph(verdict, Role.PROSE, 1),
        *(Paragraph(line, depth=2) for line in lines),
        *map(indented, _cautions(answer)),
        *forecast_document(answer.forecast),
    ]


def _verdict(tuning: Tuning, *, changed: bool) -> Text:
    fitting = (
        "This gives the players {chance}, checked on fresh dice."
        if changed
        else "No change to {who} is needed: the players have {chance}, checked on fresh dice."
    )
    return Text(
        _FAILURES.get(tuning.verdict, fitting),
        who=Name(tuning.goal.name, npc=True),
        chance=whole_percent(tuning.forecast.wins(tuning.side)),
        extreme=whole_percent(tuning.extreme),
    )


def _how_to_type(tuning: Tuning, lines: list[Text]) -> str:
    if not lines:
        return ""
    how = (
        "First make the changes that you supposed. Then type"
        if tuning.builds_on_the_question
        else "Type"
    )
    wraps = any(len(str(line)) > WIDEST_COMMAND for line in lines)
    return f"{how}, with each command on one line:" if wraps else f"{how}:"


def _lines(tuning: Tuning) -> Iterator[Text]:
    goal = tuning.goal
    for changes in _packed(items(tuning.changes), ROOM_IN_A_LINE - len(goal.name)):
        yield Text("+sheet/set {}/{}", goal.name, changes)
    if tuning.more:
        stats = goal.stats or "<as you made them>"
        place = "" if goal.place is None else f", place {goal.place}"
        yield Text("+npc {} x{}={}{}", goal.name, len(tuning.more), stats, place)
    if goal.side != FOES:
        for more in _packed(tuning.more, ROOM_IN_A_LINE - len(goal.side)):
            yield Text("+battle/side {}={}", more, goal.side)
    for fewer in _packed(tuning.fewer, ROOM_IN_A_LINE):
        yield Text("+battle/remove {}", fewer)


def _packed(words: Iterable[str], width: int) -> list[str]:
    """Share a list out among commands, since one that is wrapped cannot be pasted."""
    lines: list[str] = []
    for word in words:
        if lines and len(longer := f"{lines[-1]}, {word}") <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _cautions(tuning: Tuning) -> Iterator[str | Text]:
    who = Name(tuning.goal.name, npc=True)
    if tuning.is_long:
        yield Text(
            "At least one fight in four takes over {} ticks, and nothing was found for {} that "
            "shortens it.",
            LONGEST,
            who,
        )
    if tuning.sidelined:
        yield Text(
            "{} can never matter against {}, for want of an attack that hits and hurts.",
            names(tuning.sidelined),
            who,
        )
    if frail := tuning.frail:
        falls = "falls" if len(frail) == 1 else "fall"
        yield Text("{} {} to almost any blow that {} lands.", names(frail), falls, who)
