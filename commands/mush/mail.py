"""Mail in the manner of a MUSH, kept in the mailboxes of Evennia's mail contrib."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from evennia.accounts.models import AccountDB
from evennia.comms.models import Msg
from evennia.contrib.game_systems.mail import CmdMail
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET
from evennia.utils import create
from evennia.utils.ansi import raw, strip_ansi

from scion.commands.mush.base import PlayerCommand, ago, send
from scion.commands.mush.players import find_addressees, names_of
from scion.rules.values import Refusal, Unreadable, check_limit, quoted
from scion.rules.values.limits import MAX_LABEL
from scion.world.runtime.blocks import all_willing, those_to_answer
from scion.world.text.phrases import counted
from scion.world.text.storytelling.speech import substitute

UNREAD = {"key": "new", "category": "mail"}
SENT_TO = "scion_mail_to"
"""The category of a tag with the ids of all who were sent a mail, since each has their own copy."""
MOST_LISTED = 50
LONGEST_MAIL = 50_000
"""The limit on a mail's length in characters, including all that a reply quotes."""

_ADDRESS_OR_SLASH = re.compile(
    r"\b(?:(?:https?|ftp|telnet)://|www\.|[\w-]+\.(?:com|org|net|edu|io|gg)/)\S+|(?<!\\)(/)",
    re.IGNORECASE,
)


class Mail(PlayerCommand, CmdMail):
    """
    Write to players, whether or not they are connected

    Usage:
      @mail                                   lists your mail
      @mail <number>                          reads one
      @mail <name> [<name>...]=<subject>/<text>
      @mail/reply <number>=<text>             to its sender
      @mail/replyall <number>=<text>          and to all who had it
      @mail/forward <name>=<number>[/<text>]
      @mail/delete <number>

    The first / that is not in a web address ends the subject. To have one in
    it, type \\/. %r is a new line and %t a tab. +block stops someone's mail.

    Examples:
      @mail me=Friday/The pier, at eight.%rBring rope.
      @mail 1
      @mail/reply 1=And a lamp.
      @mail/replyall 1=Who has a boat?
      @mail/forward ben=1
      @mail/delete 1
    """

    key = "@mail"
    aliases = ["mail"]
    help_category = "Comms"
    own_switches = ("delete", "forward", "list", "read", "reply", "replyall")

    def answer(self, switch: str) -> Iterator[str]:
        if switch == "list" or not (switch or self.args):
            yield from self._list()
        elif switch == "delete":
            letter = self._numbered(self.args)
            yield f"Deleted mail {self.args}, {_heading(letter)}."
            letter.delete()
        elif switch == "read" or (not switch and self.rhs is None):
            letter = self._numbered(self.args)
            yield f"Mail {self.args}, {_heading(letter, _sent_to(letter))}:"
            yield strip_ansi(letter.message)
            _mark_read(letter)
        else:
            yield from self._write(switch, substitute(self.rhs or ""))

    def _switch(self) -> str:
        # The contrib's short form, which is the start of two switches here.
        return "reply" if self.switches in (["rep"], ["repl"]) else super()._switch()

    def _list(self) -> Iterator[str]:
        letters = self.get_all_mail()
        unread, total = set(_unread(self.caller).values_list("id", flat=True)), letters.count()
        if not total:
            yield "You have no mail. To send some: @mail <name>=<subject>/<text>"
        if older := max(0, total - MOST_LISTED):
            yield f"Older mail, up to number {older}, is not listed."
        for number, letter in enumerate(letters[older:], older + 1):
            yield f"{number}. {'Unread, ' if letter.id in unread else ''}{_heading(letter)}"

    def _numbered(self, typed: str) -> Any:
        """Find a mail by number. The contrib would give the last for one that is too high."""
        letters, typed = self.get_all_mail(), typed.strip()
        if not typed.isdecimal():
            raise Unreadable("Give the mail's number, as @mail lists it. See help @mail")
        if len(typed) > 9 or not 0 < int(typed) <= letters.count():
            raise Refusal(f"You have no mail numbered {quoted(typed)}. @mail lists what you have.")
        return letters[int(typed) - 1]

    def _write(self, switch: str, typed: str) -> Iterator[str]:
        if not typed.strip():
            raise Unreadable("Something must follow an = there. See help @mail")
        left_out: list[str] = []
        if switch == "forward":
            number, _, note = typed.partition("/")
            letter, addressees = self._numbered(number), self._addressees()
            subject, text = _quoting(letter, "FWD", note)
        elif switch:
            letter = self._numbered(self.lhs)
            group = letter.senders + (_sent_to(letter) if switch == "replyall" else [])
            addressees, left_out = those_to_answer(group, self.caller)
            subject, text = _quoting(letter, "RE", typed)
        else:
            letter, addressees = None, self._addressees()
            subject, text = map(raw, subject_and_text(typed))
        self.send_mail(addressees, subject, text, self.caller)
        if letter:
            _mark_read(letter)
        yield from (f"You mailed {names_of(addressees)}.", *left_out)

    def _addressees(self) -> list[Any]:
        return all_willing(find_addressees(self.lhs, self.caller), self.caller)

    def get_all_mail(self) -> Any:
        return super().get_all_mail().distinct().order_by("id")

    def send_mail(self, recipients: list[Any], subject: str, message: str, caller: Any) -> None:
        """Send mail. The contrib's version fails on empty text, and signs `Ana(account 2)`."""
        if not recipients:
            raise Refusal("Whoever sent that has left the game.")
        if not message.strip():
            raise Unreadable("The mail's text goes after the /.")
        subject = " ".join(subject.split()).replace("RE: RE:", "RE:")
        check_limit(len(message), LONGEST_MAIL, "characters in a mail, with what it quotes")
        with transaction.atomic():
            first, *copies = (
                create.create_message(caller, message, account, header=subject)
                for account in recipients
            )
            first.tags.add(**UNREAD)
            if copies:
                first.tags.add(" ".join(str(one.id) for one in recipients), SENT_TO)
            for tag in first.db_tags.all():  # Tagging each copy through its handler is slow.
                tag.msg_set.add(*copies)
        for account in recipients:
            send(account, f"You have new mail from {caller.key}. @mail lists it.")


def subject_and_text(typed: str) -> tuple[str, str]:
    """Split a new mail at its first bare slash, if what comes before that could be a subject."""
    first_line = typed.partition("\n")[0][: 2 * MAX_LABEL]
    slash = next((one.start() for one in _ADDRESS_OR_SLASH.finditer(first_line) if one[1]), None)
    if slash is None or slash > MAX_LABEL:
        return "", typed.replace("\\/", "/")
    return typed[:slash].replace("\\/", "/"), typed[slash + 1 :]


def _quoting(letter: Any, kind: str, note: str) -> tuple[str, str]:
    """Return the subject and text of a reply or a forward, as the contrib lays them out."""
    text = f"{raw(note)}\n---- Original Message ----\n{letter.message}"
    return f"{kind}: {letter.header or ''}", text


def _sent_to(letter: Any) -> list[Any]:
    """Return all who were sent a mail, or nobody if it went to only one."""
    ids = [int(one) for one in letter.tags.get(category=SENT_TO, default="").split()]
    accounts = AccountDB.objects.in_bulk(ids)
    return [accounts[one] for one in ids if one in accounts]


def _heading(letter: Any, sent_to: Sequence[Any] = ()) -> str:
    subject = strip_ansi(letter.header or "") or "no subject"
    to = f" to {names_of(sent_to)}" if sent_to else ""
    return f'"{subject}" from {names_of(letter.senders)}{to}, {ago(letter.date_created)}'


def _unread(account: Any) -> Any:
    return Msg.objects.get_by_tag(**UNREAD).filter(db_receivers_accounts=account)


def _mark_read(letter: Any) -> None:
    letter.tags.remove(**UNREAD)
    letter.tags.add("-", category="mail")


@receiver(SIGNAL_OBJECT_POST_PUPPET)
def _tell_of_unread_mail(sender: Any, account: Any, session: Any, **_: Any) -> None:
    has_our_mail = any(isinstance(command, Mail) for command in sender.cmdset.current)
    if has_our_mail and (unread := _unread(account).count()):
        send(account, f"You have {counted(unread, 'unread message')}. Type @mail", session)
