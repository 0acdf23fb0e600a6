"""Which ratings in a posted sheet are the character's, and not a follower's or part of a story."""

import re
from dataclasses import dataclass

from scion.rules.notation.sheet_paste.labels import POWERS, Topic
from scion.rules.notation.sheet_paste.resolving import Certainty

FREE_TEXT = (Topic.LEDGER, Topic.PROSE, Topic.GEAR)
"""Where a trait is only a price, part of a story, or what an item is used with."""
APPENDICES = (Topic.BIRTHRIGHTS, *FREE_TEXT)
"""What usually follows the character's own traits."""

_UNKNOWN_LABEL = re.compile(r"[^\W\d][\w' ]*:")
_GROUP_LABELS = re.compile(
    r"(?:\W|primary|secondary|tertiary|physical|social|mental|knacks?)*", re.IGNORECASE
)


@dataclass
class Ownership:
    """How far the sheet has gone past the character's own traits."""

    past_attributes: bool = False
    """Whether the Attributes are done, and an appendix or someone else's have begun."""
    past_abilities: bool = False
    in_anothers_paragraph: bool = False
    """Whether this paragraph gives Attributes again, and so is about someone else."""

    def is_anothers_heading(self, topic: Topic | None) -> bool:
        """A follower's `Abilities:` and the like."""
        return self.in_anothers_paragraph and topic in (Topic.TRAITS, Topic.GROUP)

    def certainty(self, topic: Topic | None, before_ratings: str) -> Certainty:
        if topic in (*APPENDICES, *POWERS):
            return Certainty.DOUBTFUL
        if _UNKNOWN_LABEL.search(before_ratings[-200:]) and not only_group_labels(before_ratings):
            return Certainty.DOUBTFUL
        return Certainty.IMPLIED if self.past_attributes else Certainty.STATED


def only_group_labels(text: str) -> bool:
    """`Physical (Primary):`."""
    return _GROUP_LABELS.fullmatch(text[:80]) is not None
