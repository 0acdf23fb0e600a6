"""Reading a scene's last poses again, and mending or withdrawing one's own."""

import re
from functools import partial

from scion.commands.context import Context
from scion.commands.storytelling.recap import find_log
from scion.rules.notation.words import number, plain_marks
from scion.rules.values import Refusal, Text, Unreadable, check_limit, quoted
from scion.rules.values.limits import MAX_LABEL
from scion.world.models import Pose
from scion.world.runtime.masks import as_strangers_see
from scion.world.runtime.messaging import tell, viewer_of
from scion.world.storytelling import logs, recording
from scion.world.storytelling.privacy import spans_open_to
from scion.world.text.document import Document
from scion.world.text.margin import off_the_margin
from scion.world.text.render.markups import MARKUPS
from scion.world.text.storytelling.speech import substitute

USUALLY_SHOWN, MOST_SHOWN = 3, 20


def latest(context: Context, typed: str) -> Document:
    count = number(typed, "The count of poses", 1, MOST_SHOWN) if typed else USUALLY_SHOWN
    log = find_log(context, "")
    found = logs.latest_poses(log, spans_open_to(context.user, log.number), count)
    if not found:
        return [f"{log} has no poses that you were there for."]
    shown = found
    while shown[1:] and sum(len(pose.text) for pose in shown) > logs.PAGE_CHARACTERS:
        shown = shown[1:]
    cut = [] if shown == found else [Text("+scene/log has the earlier ones, which are long.")]
    told = MARKUPS["text"].part(shown).expandtabs(4).splitlines()
    return [f"The latest poses of {log}.", *told, *cut]


def edit(context: Context, typed: str) -> None:
    """Replace some words in the typist's last pose. `typed` has its own quotes and dashes."""
    pose = recording.last_pose(context.table, context.user.key)
    typed_old, equals, typed_new = typed.partition("=")
    # The log has people as a stranger sees them.
    old, new = (
        as_strangers_see(context.caller, substitute(one.strip())) for one in (typed_old, typed_new)
    )
    if not (equals and old.strip()):
        raise Unreadable(Text("Give the words to change, as in: +scene/edit swrod=sword"))
    start, end = place_of(old, pose.text)
    if not new and pose.text[start - 1 : start] == " " and not pose.text[end : end + 1].isalnum():
        start -= 1  # A word that is taken out takes a space with it.
    text = off_the_margin(pose.text[:start] + new + pose.text[end:])
    if not text.strip():
        raise Refusal(Text("That would leave nothing. +scene/strike withdraws a pose."))
    if text == pose.text:
        raise Refusal("That would change nothing.")
    recording.change_pose(pose, text)
    was, now = (quoted(" ".join(one.split())) for one in (old, new))
    change = f"{was} is now {now}" if new.strip() else f"{was} is taken out"
    _tell_readers(
        context, pose, Text("{} edits a pose in the log: {}.", context.table[pose.by_key], change)
    )


def strike(context: Context) -> None:
    pose = recording.last_pose(context.table, context.user.key)
    context.replies += ["It said:", *pose.text.expandtabs(4).splitlines()]
    recording.change_pose(pose, "")
    _tell_readers(context, pose, Text("{} withdraws their last pose.", context.table[pose.by_key]))


def place_of(words: str, pose: str) -> tuple[int, int]:
    """Find the one place that is meant. Case, quotes and spacing count only to settle a doubt."""
    check_limit(len(words), MAX_LABEL, "characters to replace")
    plain = plain_marks(pose)
    pattern = r"\s+".join(map(re.escape, plain_marks(words).split()))
    places = [found.span() for found in re.finditer(pattern, plain, re.IGNORECASE)]

    def is_whole(start: int, end: int) -> bool:
        return not (pose[start - 1 : start].isalnum() or pose[end : end + 1].isalnum())

    places = [place for place in places if is_whole(*place)] or places
    places = [(start, end) for start, end in places if pose[start:end] == words] or places
    if not places:
        raise Refusal(
            "Your last pose has no {}. Only that pose can be edited, and never a result. "
            "+scene/last shows the latest.",
            quoted(words),
        )
    if places[1:]:
        raise Refusal(
            f"Your last pose has {quoted(words)} {len(places)} times. Give a word beside it too."
        )
    return places[0]


def _tell_readers(context: Context, pose: Pose, news: Text) -> None:
    """Tell the typist, and whoever is in the room and was there for the pose."""
    for character in context.in_room:
        spans = spans_open_to(viewer_of(character), pose.scene_id)
        if character is context.caller or any(span.holds(pose.at) for span in spans):
            context.afterwards.append(partial(tell, character, [news]))
