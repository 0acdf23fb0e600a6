"""Rolls as other games' bots take them, where that could be misread here."""

import re
from collections.abc import Sequence

from scion.rules.values import Unreadable, fold
from scion.rules.values.limits import MAX_LABEL

_LABEL_MEANT_OTHERWISE = re.compile(
    r"(?:(?:diff(?:iculty)?|dc|tn|vs)[ .:=]*)?#?([+-]?\d+)? ?"
    r"(?:> ?(\w.*)|!(quiet|private|secret))?",
    re.IGNORECASE,
)
_POOLS_MEANT_OTHERWISE = {
    re.compile(pool, re.IGNORECASE): meant
    for pool, meant in {
        r"(.*[\w)]) ?/ ?(\d+)": r"\1 vs \2",
        r"(.*\+) ?(\d+) ?autos?(?:matic)?(?: succ\w*| sux)?": r"\1\2s",
        r"(.*[^ +-]) (wp|deed|auto|private|stunt ?\d|channel \w+)": r"\1, \2",
        r"(?!.*d ?10 ?>(?:= ?7| ?6)$)(.*[\w)]) ?>= ?(\d+)": r"\1 vs \2",
    }.items()
}


class Misread(Unreadable):
    """It rolls nothing, and gives the roll to type."""

    def __init__(self, why: str, roll: str, switches: Sequence[str] = (), name: str = "") -> None:
        meant = ", ".join([roll.strip()[:MAX_LABEL], *switches]) + (f"={name}" if name else "")
        super().__init__(f"{why}, type +roll {meant}")


def refuse_label_habits(roll: str, name: str, switches: Sequence[str], *, against: bool) -> None:
    """`roll` is all that stands before the label, `name`."""
    meant = _LABEL_MEANT_OTHERWISE.fullmatch(name)
    if meant and (meant[2] or meant[3] or (meant[1] and not against)):
        difficulty = f" vs {meant[1]}" if meant[1] and not against else ""
        privacy = [f"to {meant[2]}"] if meant[2] else ["private"] if meant[3] else []
        what = "a private roll" if privacy else "a difficulty"
        raise Misread(f"A label follows =. For {what}", roll + difficulty, [*switches, *privacy])


def refuse_pool_habits(pool: str, options: Sequence[str], vs: str, name: str) -> None:
    if fold(pool) in ("joinbattle", "jb", "init", "initiative"):
        raise Unreadable("To roll Join Battle and take your place in the ticks, type +joinbattle")
    for habit, ours in _POOLS_MEANT_OTHERWISE.items():
        if len(pool) <= MAX_LABEL and (match := habit.fullmatch(pool.strip())):
            why = "That is not a pool here. If it is what you mean"
            raise Misread(why, match.expand(ours) + vs, options, name)
