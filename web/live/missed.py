"""Catches the play page up on what it missed while it was disconnected.

Until the game noticed, all was sent, and is in an outbox. After that there is only what is stored.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.timesince import timesince
from evennia.utils.ansi import strip_ansi

from scion.rules.values import listed
from scion.rules.values.text import Text
from scion.world import journal
from scion.world.models import Entry, SceneLog
from scion.world.runtime.blocks import blocked_by
from scion.world.runtime.messaging import tell, viewer_of
from scion.world.runtime.pages import pages_to
from scion.world.storytelling import attendance, logs, recording
from scion.world.storytelling.privacy import open_to, spans_open_to
from scion.world.text.cleaning import printable
from scion.world.text.document import Document, Heading
from scion.world.text.margin import off_the_margin
from scion.world.text.phrases import counted
from scion.world.text.render.lines import labelled
from scion.world.text.render.markups import MARKUPS
from scion.world.text.results import describe_result

LONGEST_SECONDS = 24 * 60 * 60
MOST_TOLD, MOST_CHARACTERS = 30, 20_000

_Dated = tuple[datetime, Document]


def tell_what_was_missed(session: Any, seconds: float, mark: str) -> None:
    """Tell a page that has heard nothing since `mark`, `seconds` ago, and say what is lacking."""
    character = session.puppet
    if not (character and character.location and seconds >= 0):
        return
    now, viewer = timezone.now(), viewer_of(character)
    since = now - timedelta(seconds=min(seconds, LONGEST_SECONDS))
    unseen, gone = [], 0
    for outbox in session.account.ndb.scion_outboxes or ():
        if found := outbox.since(mark):
            unseen, gone = found
            since = max(since, outbox.closed or now)
    log = recording.running_log(character.location)
    log = log if log and logs.readable_by(viewer).contains(log) else None
    pages = list(_pages(session.account, since))
    latest = journal.latest_in(character.location.id, MOST_TOLD + 1)
    entries = [entry for entry in latest if entry.at > since]
    story = [*_results(character, entries), *(_poses(character, log, since) if log else ())]
    # Each has its own allowance, so that a long fight does not crowd out a page.
    told = sorted([*_latest(pages), *_latest(story)], key=lambda one: one[0])
    is_all = not gone and len(entries) <= MOST_TOLD and len(told) == len(pages) + len(story)
    if log and is_all and attendance.missed(viewer.key).get(log.number, since) > since:
        attendance.note_caught_up(log.number, viewer.key)
    if unseen or told:
        tell(character, [Heading("While you were cut off")])
    for message in unseen:
        session.data_out(**message)
    for _, lines in told:
        tell(character, lines)
    tell(character, _lacking(since, is_logged=bool(log), is_all=is_all))


def _results(character: Any, entries: list[Entry]) -> Iterator[_Dated]:
    viewer = viewer_of(character)
    for entry in open_to(viewer, entries):
        if lines := describe_result(entry.result, viewer):
            yield entry.at, lines


def _poses(character: Any, log: SceneLog, since: datetime) -> Iterator[_Dated]:
    spans = spans_open_to(viewer_of(character), log.number)
    for pose in logs.latest_poses(log, spans, MOST_TOLD + 1):
        if pose.at > since:
            yield pose.at, [*MARKUPS["text"].part([pose]).splitlines()]


def _pages(account: Any, since: datetime) -> Iterator[_Dated]:
    # The sender may have been blocked since, from another client.
    pages = pages_to(account).exclude(db_sender_accounts__in=blocked_by(account))
    for page in pages.filter(db_date_created__gt=since)[: MOST_TOLD + 1]:
        sender = listed(one.key for one in page.senders) or "Someone"
        to = listed("you" if one == account else one.key for one in page.receivers)
        text = f"{sender} paged {to}: {printable(strip_ansi(page.message))}"
        yield page.db_date_created, [*off_the_margin(text).splitlines()]


def _latest(missed: list[_Dated]) -> list[_Dated]:
    told = sorted(missed, key=lambda one: one[0])[-MOST_TOLD:]
    sizes = [sum(map(len, labelled(lines))) for _, lines in told]
    while len(told) > 1 and sum(sizes) > MOST_CHARACTERS:
        del told[0], sizes[0]
    return told


def _lacking(since: datetime, *, is_logged: bool, is_all: bool) -> Document:
    seconds = int((timezone.now() - since).total_seconds())
    span = counted(max(seconds, 1), "second") if seconds < 60 else timesince(since, depth=1)
    span = "over a day" if seconds >= LONGEST_SECONDS else " ".join(span.split())
    talk = "channels and talk that the log leaves out" if is_logged else "poses, talk and channels"
    lines: Document = [f"Not shown: any {talk}, in the last {span}."]
    if not is_all:
        also = Text(", and +scene/log the scene") if is_logged else ""
        lines.append(Text("There was more than fits here. page/list has your pages{}.", also))
    return lines
