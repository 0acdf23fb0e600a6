"""The `page` command, which stores pages as Evennia's own does."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from evennia.server.signals import SIGNAL_ACCOUNT_POST_LOGIN
from evennia.utils import create
from evennia.utils.ansi import raw, strip_ansi

from scion.commands.mush.base import PlayerCommand, ago, send
from scion.commands.mush.players import find_addressees, names_of, player_called, sessions_seen_by
from scion.rules.values import Refusal, Unreadable, check_limit, listed
from scion.rules.values.limits import MOST_ADDRESSED
from scion.world.runtime.blocks import all_willing, those_to_answer
from scion.world.runtime.pages import TAG, pages_from, pages_to
from scion.world.text.phrases import counted
from scion.world.text.storytelling.speech import posed, substitute

MISSED = "scion_missed_pages"
USUALLY_LISTED, MOST_LISTED = 10, 50
LONGEST_LIST = 30_000


class Page(PlayerCommand):
    """
    Talk privately to players anywhere

    Usage:
      p <name> [<name>...]=<text>
      p <text>, or p =<text>    to those whom you last paged
      page/reply <text>         to everyone in the last page that you had
      page/last                 says whom you last paged
      page/list [<number>]      your latest pages, to and from

    Begin the text with : or ; to pose. %r is a new line and %t a tab.
    Someone who is not connected is told of the page when they return.
    +block stops someone's pages.

    Examples:
      p ana ben=Ready when you are.
      p :waves.
      page/list
    """

    key = "page"
    aliases = ["p", "tell"]
    locks = "cmd:not pperm(page_banned)"
    help_category = "Comms"
    arg_regex = r"^[\s/=:;]|$"
    own_switches = ("last", "list", "reply")

    def answer(self, switch: str) -> Iterator[str]:
        if switch == "last":
            yield f"You last paged {names_of(self._last_paged(required=True))}."
        elif switch == "reply":
            yield from self._reply()
        elif switch or not self.args:
            yield from self._history()
        else:
            addressees, typed = self._addressed()
            yield from self._page(all_willing(addressees, self.caller), typed)

    def _reply(self) -> Iterator[str]:
        page = pages_to(self.caller).exclude(db_sender_accounts=self.caller).first()
        if page is None:
            raise Unreadable("Nobody has paged you yet. Type p <name>=<text>")
        if not (group := [one for one in (*page.senders, *page.receivers) if one != self.caller]):
            raise Refusal("Whoever paged you has left the game.")
        words = self.lhs.replace(",", " ").split()[:MOST_ADDRESSED] if self.rhs is not None else []
        if words and all(player_called(word, self.caller) for word in words):
            raise Unreadable(
                f"page/reply takes no names, and would go to {names_of(group)}. "
                "Type p <name>=<text> or page/reply =<text>"
            )
        addressees, left_out = those_to_answer(group, self.caller)
        yield from self._page(addressees, self.args.removeprefix("="))
        yield from left_out

    def _addressed(self) -> tuple[list[Any], str]:
        if self.rhs is None or self.args.startswith((":", ";")):
            return self._addressed_without_equals()
        if self.lhs:
            return find_addressees(self.lhs, self.caller), self.rhs
        return self._last_paged(required=True), self.rhs

    def _addressed_without_equals(self) -> tuple[list[Any], str]:
        """Return the recipients and text of `p ben hi`. Refuse if it may be for the last paged."""
        word, _, rest = self.args.partition(" ")
        named = player_called(word, self.caller)
        if named in (None, self.caller):
            return self._last_paged(required=True), self.args
        if (last := self._last_paged()) not in ([], [named]):
            raise Unreadable(
                f"Is that for {named.key}, or for {names_of(last)}, whom you last paged? "
                f"Type p {named.key}=<text> or p =<text>"
            )
        return [named], rest

    def _last_paged(self, required: bool = False) -> list[Any]:
        sent = pages_from(self.caller).first()
        addressees = sent.receivers if sent else []
        if required and not addressees:
            raise Unreadable("You have not paged anyone yet. Type p <name>=<text>")
        return addressees

    def _page(self, addressees: list[Any], typed: str) -> Iterator[str]:
        sender, to, text = self.caller, names_of(addressees), substitute(typed.strip())
        if not text.strip():
            raise Unreadable(f"Page {to} with what?")
        several = len(addressees) > 1
        if pose := _pose(sender.key, text):
            heard = f"From afar (to {to}), {pose}" if several else f"From afar, {pose}"
            yield f"Long distance to {to}: {pose}"
        else:
            heard = f"{sender.key} pages{f' {to}' if several else ''}: {text}"
            yield f"You paged {to} with '{text}'"
        _keep(sender, addressees, pose or text)
        for account in addressees:
            send(account, heard)
        connected = {session.account for session in sessions_seen_by(sender)}
        if away := [account.key for account in addressees if account not in connected]:
            verb = "is" if len(away) == 1 else "are"
            yield f"{listed(away)} {verb} not connected, and can read it later."

    def _history(self) -> list[str]:
        if self.args and not (self.args.isdecimal() and len(self.args) < 9 and int(self.args)):
            raise Unreadable("Give the number of pages to show, such as: page/list 20")
        check_limit(count := int(self.args or USUALLY_LISTED), MOST_LISTED, "pages in a list")
        ours = (pages_from(self.caller), pages_to(self.caller))
        pages = {page.id: page for found in ours for page in found[:count]}
        lines: list[str] = []
        for _, page in sorted(pages.items(), reverse=True)[:count]:
            if sum(map(len, lines)) > LONGEST_LIST:
                return ["Earlier pages are left out, for length.", *lines]
            between = f"{names_of(page.senders)} to {names_of(page.receivers)}"
            lines.insert(0, f"{between}, {ago(page.date_created)}: {strip_ansi(page.message)}")
        return lines or ["You have no pages yet. Type p <name>=<text>"]


def _pose(name: str, text: str) -> str | None:
    """Return the text as a pose if it begins with : or ; and is not a smiley."""
    if len(text.split()[0]) <= 3 and text[1:].lstrip("-")[:1] in ")(":
        return None
    return {":": posed(name, text[1:]), ";": name + text[1:]}.get(text[0])


@transaction.atomic
def _keep(sender: Any, addressees: list[Any], text: str) -> None:
    readers = " or ".join(f"id({account.id})" for account in (sender, *addressees))
    locks = f"read:{readers} or perm(Admin)"
    create.create_message(sender, raw(text), addressees, locks, tags=[TAG])
    for account in addressees:
        if not account.sessions.count():
            account.attributes.add(MISSED, account.attributes.get(MISSED, 0) + 1)


def note_unanswered_pages(sender: Any, session: Any, **_: Any) -> None:
    """On logout, mark pages since the player's last input as missed, and warn their senders."""
    others = [one for one in sender.sessions.all() if one is not session] if sender else []
    # A client with no character yet is taking this one's place, and has seen nothing.
    if sender is None or not sender.pk or any(one.puppet for one in others):
        return
    heard = datetime.fromtimestamp(max(session.cmd_last, session.conn_time), UTC)
    pages = pages_to(sender).filter(db_date_created__gt=heard)
    if count := pages.count():
        sender.attributes.add(MISSED, sender.attributes.get(MISSED, 0) + count)
        for pager in {one for page in pages[:MOST_LISTED] for one in page.senders} - {sender}:
            send(pager, f"{sender.key} has disconnected, and may not have seen your page.")


@receiver(SIGNAL_ACCOUNT_POST_LOGIN)
def _tell_of_missed_pages(sender: Any, **_: Any) -> None:
    if missed := sender.attributes.get(MISSED):
        sender.attributes.remove(MISSED)
        listing = f"page/list {min(missed, MOST_LISTED)}"
        send(sender, f"You may have missed {counted(missed, 'page')}. To catch up, type {listing}")
